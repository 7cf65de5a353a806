// What the C++ verifiers of the nvgpu dialect check. Its syntax is all declarative.
include "asmform/Syntax.td"
def : SyntaxFor<"nvgpu", "::mlir::nvgpu">;

def : Function<"nvgpu::isShared", "$memref", [{
  auto space = $memref.getMemorySpace();
  if (isa_and_nonnull<IntegerAttr>(space)) return space.getInt() == 3;
  return space && to_string(space) == "#gpu.address_space<workgroup>";
}]>;
defvar Shared = "must have a memory space attribute of IntegerAttr(3) or "
                "gpu::AddressSpaceAttr(Workgroup)";

//===- Copies ---------------------------------------------------------------------------------===//

class CopyCheck<string condition, string message>
    : Check<"nvgpu.device_async_copy", condition, message>;
def : Function<"nvgpu::endsInUnitStride", "$memref", [{
  auto layout = dyn_cast<StridedLayoutAttr>($memref.getLayout());
  return !layout || layout.getStrides().empty() || layout.getStrides().back() == 1;
}]>;
let namesOp = 0 in {
def : CopyCheck<"endsInUnitStride(type($src))",
                "source memref most minor dim must have unit stride">;
def : CopyCheck<"endsInUnitStride(type($dst))",
                "destination memref most minor dim must have unit stride">;
def : CopyCheck<"isShared(type($dst))", !strconcat("destination memref ", Shared)>;
def : CopyCheck<"type($src).getElementType() == type($dst).getElementType()",
                "source and destination must have the same element type">;
}
def : CopyCheck<"$srcIndices.size() == type($src).getRank()",
                "expected ${type($src).getRank()} source indices, got ${$srcIndices.size()}">;
def : CopyCheck<"$dstIndices.size() == type($dst).getRank()",
                "expected ${type($dst).getRank()} destination indices, got ${$dstIndices.size()}">;

//===- Matrices -------------------------------------------------------------------------------===//

class LoadCheck<string condition, string message> : Check<"nvgpu.ldmatrix", condition, message> {
  let namesOp = 0;
}
def : LoadCheck<"isShared(type($srcMemref))",
                !strconcat("expected nvgpu.ldmatrix srcMemref ", Shared)>;
def : LoadCheck<"type($res).getElementTypeBitWidth() <= 32",
                "nvgpu.ldmatrix works for 32b or lower">;
def : LoadCheck<"!$transpose || type($res).getElementTypeBitWidth() == 16",
                "nvgpu.ldmatrix transpose works only at 16b granularity">;
def : LoadCheck<"type($res).getRank() == 2", "results must be 2 dimensional vector">;
def : LoadCheck<"type($res).getDimSize(1) == 32 / type($res).getElementTypeBitWidth()",
                "expected vector register shape[1] = ${32 / type($res).getElementTypeBitWidth()}">;
def : LoadCheck<"type($res).getDimSize(0) == $numTiles",
                "expected vector register shape[0] and numTiles to match">;

// A warp of 32 threads holds each matrix, as tiles of 8 rows and 128 bits, or 256 for f64. A sparse
// matrix A has half of its elements.
def : Function<"nvgpu::productFault", "$a, $b, $c, $shape, $density, $isTF32", [{
  auto element = $a.getElementType();
  auto m = $shape[0].getInt();
  auto n = $shape[1].getInt();
  auto k = $shape[2].getInt();
  if (element.isF64() && $density == 2) return "f64 is not supported for sparse mode";
  if (!contains({"f64", "f32", "bf16", "f16", "i8", "i4"}, to_string(element)) &&
      !element.isInteger(8) && !element.isInteger(4))
    return "expected input data type (i4,i8,f16,bf16,tf32,f64) supported by nvgpu.mma." +
           ($density == 2 ? "sp.sync" : "sync");
  auto row = element.isF64() ? 1 : 32 / element.getWidth();
  auto steps = k / (4 * row);
  auto matrices = zip({"A", "B", "C"}, {$a, $b, $c}, {m * k, k * n, m * n}, {$density, 1, 1},
                      {m / 8 * steps, steps * (n / 8), m / 8 * (n / 8)}, {row, row, 2});
  auto flat = filter(matrices, [](auto x) { return x[1].getRank() != 2; });
  if (!flat.empty()) return "matrix" + flat[0][0] + " must be 2 dimensional vector";
  auto odd = filter(matrices, [](auto x) { return x[1].getNumElements() * 32 != x[2] / x[3]; });
  if (!odd.empty())
    return "expected " + to_string(odd[0][2]) + " warp-wide matrix " + odd[0][0] + " elements";
  if ($isTF32 && !element.isF32()) return "expected tf32 tensor cores only for F32 operands";
  auto bent = filter(matrices, [](auto x) { return x[1].getShape() != {x[4] / x[3], x[5]}; });
  return bent.empty() ? "" : "expected matrix " + bent[0][0] + " to be shaped (" +
                             to_string(bent[0][4]) + " x " + to_string(bent[0][5]) + ")";
}]>;
class ProductCheck<string op, string density,
                   string fault = "productFault(type($matrixA), type($matrixB), type($matrixC), "
                                  "qualified($mmaShape), " # density #
                                  ", $_op.hasAttr('tf32Enabled'))">
    : Check<op, fault # ".empty()", "${" # fault # "}">;
def : Check<"nvgpu.mma.sp.sync", "contains({0, 1}, $sparsitySelector)",
            "sparsity selector should be 0 or 1">;
def : ProductCheck<"nvgpu.mma.sync", "1">;
def : ProductCheck<"nvgpu.mma.sp.sync", "2">;

//===- The tensor memory accelerator ----------------------------------------------------------===//

let namesOp = 0 in
multiclass TransferChecks<string op, string memref> {
  def : Check<op, memref # ".getElementType() == "
                  "type($tensorMapDescriptor).getTensor().getElementType()",
              "the element type of tensor map descriptor and memref must be same">;
  def : Check<op, "isShared(" # memref # ")",
              "the destination memref has incorrect address space, it must be shared memory "
              "address space.">;
  def : Check<op, memref # ".hasStaticShape()", "the destination memref must be static shaped">;
  def : Check<op, memref # ".getRank() == type($tensorMapDescriptor).getTensor().getRank()",
              "the shape of tensor map descriptor and memref must have same rank">;
  def : Check<op, "$coordinates.size() == " # memref # ".getRank()",
              "number of coordinates do not match with the rank of tensor descriptor map.">;
}
defm : TransferChecks<"nvgpu.tma.async.load", "type($dst)">;
defm : TransferChecks<"nvgpu.tma.async.store", "type($src)">;
