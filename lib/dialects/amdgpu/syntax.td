// What the amdgpu dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"amdgpu", "::mlir::amdgpu">;

// 16x16x4
def : Rule<"MNKDimensionList", "$m, $n, $k", [{ int($m) `` `x` `` int($n) `` `x` `` int($k) }]>;

//===- Memory ---------------------------------------------------------------------------------===//

// Whether a memref lies in the space with this number or name. One that has no space is in 0.
def : Function<"amdgpu::liesIn", "$memref, $numbers, $name", [{
  auto space = $memref.getMemorySpace();
  if (!space) return contains($numbers, 0);
  return isa<IntegerAttr>(space) ? contains($numbers, space.getInt()) : to_string(space) == $name;
}]>;
def : Function<"amdgpu::isGlobal", "$t", "liesIn($t, {0, 1}, '#gpu.address_space<global>')">;
def : Function<"amdgpu::isWorkgroup", "$t", "liesIn($t, {3}, '#gpu.address_space<workgroup>')">;
def : Function<"amdgpu::isFat", "$t", "liesIn($t, {7}, '#amdgpu.address_space<fat_raw_buffer>')">;
def : Function<"amdgpu::lengthOf", "$type", "isa<VectorType>($type) ? $type.getNumElements() : 1">;
def : Function<"amdgpu::widthOf", "$type", "getElementTypeOrSelf($type).getIntOrFloatBitWidth()">;

def : Check<"amdgpu.raw_buffer_*", "isGlobal(type($memref))",
            "Buffer ops must operate on a memref in global memory">;
def : Check<"amdgpu.raw_buffer_*", "$indices.size() == type($memref).getRank()",
            "Expected ${type($memref).getRank()} indices to memref">;

def : Check<"amdgpu.gather_to_lds", "type($src).getElementType() == type($dst).getElementType()",
            "source and destination element types must match">;
def : Check<"amdgpu.gather_to_lds",
            "contains({8, 16, 32, 96, 128}, lengthOf($transferType) * widthOf($transferType))",
            "Transfering type size must be 8, 16, 32, 96 or 128 bits">;
def : Check<"amdgpu.gather_to_lds", "isGlobal(type($src)) || isFat(type($src))",
            "source memory address space must be global or fat raw buffer">;
def : Check<"amdgpu.gather_to_lds", "isWorkgroup(type($dst))",
            "destination memory address space must be Workgroup">;
def : Check<"amdgpu.transpose_load", "isWorkgroup(type($src))",
            "source memory address space must be Workgroup">;
def : Check<"amdgpu.make_dma_base amdgpu.make_gather_dma_base", "isWorkgroup(type($lds))",
            "lds memref must have workgroup address space attribute.">;
def : Check<"amdgpu.make_dma_base amdgpu.make_gather_dma_base", "isGlobal(type($global))",
            "global memref must have global address space attribute.">;

//===- Arithmetic -----------------------------------------------------------------------------===//

def : Check<"amdgpu.packed_scaled_trunc amdgpu.packed_stoch_round_fp8 amdgpu.packed_trunc_2xfp8",
            "!$existing || $existing.getType() == type($res)",
            "existing values must have same type as result">;
def : Check<"amdgpu.permlane_swap", "contains({16, 32}, $row_length)",
            "row_length attribute must either be 16 or 32.">;

def : Function<"amdgpu::holdsFloats", "$type", "isa<FloatType>(getElementTypeOrSelf($type))">;
def : Function<"amdgpu::holdsSmallFloats", "$type", "holdsFloats($type) && widthOf($type) <= 8">;
// An i32 or i64 packs bytes.
def : Function<"amdgpu::valueCount", "$type",
               "lengthOf($type) * (holdsFloats($type) ? 1 : max(1, widthOf($type) / 8))">;

def : Check<"amdgpu.mfma", "!holdsSmallFloats(type($sourceA)) || holdsSmallFloats(type($sourceB))",
            "expected both source operands to have small-float elements if one does">;
def : Check<"amdgpu.mfma", "holdsSmallFloats(type($sourceA)) || type($sourceA) == type($sourceB)",
            "expected both non-small-float source operand types to match exactly">;
def : Check<"amdgpu.mfma", "lengthOf(type($sourceA)) == lengthOf(type($sourceB))",
            "expected both small-float source vectors to have the same length">;
// A wave has 64 lanes.
def : Check<"amdgpu.mfma", "valueCount(type($sourceA)) == $m * $k * $blocks / 64",
            "expected ${$m * $k * $blocks / 64} source values for this operation but got "
            "${valueCount(type($sourceA))}">;
def : Check<"amdgpu.mfma", "lengthOf(type($destC)) == $m * $n * $blocks / 64",
            "expected ${$m * $n * $blocks / 64} result values for this operation but got "
            "${lengthOf(type($destC))}">;

def : Check<"amdgpu.wmma", "lengthOf(type($sourceA)) == lengthOf(type($sourceB))",
            "source vectors have different lengths: '${type($sourceA)}' vs. '${type($sourceB)}'">;
def : Check<"amdgpu.wmma", "holdsFloats(type($sourceA)) == holdsFloats(type($destC))", [{expected ${
  holdsFloats(type($destC)) ? "float sources with float" : "int sources with int"
} destination}]>;
def : Check<"amdgpu.wmma", "holdsSmallFloats(type($sourceA)) || type($sourceA) == type($sourceB)",
            "source element types must match (except for fp8/bf8) but have '${type($sourceA)}' "
            "and '${type($sourceB)}'">;
def : Check<"amdgpu.sparse_mfma", "lengthOf(type($sourceB)) == 2 * lengthOf(type($sourceA))",
            "expected dense source operand to have exactly double the number of elements of the "
            "sparse source operand">;
