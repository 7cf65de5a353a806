// The checks of the gpu dialect that are one condition each.

class PlainCheck<string names, string condition, string text> : Check<names, condition, text> {
  let namesOp = 0;
}

// Types and attributes.

def : Check<"MMAMatrixType", "contains({'AOp', 'BOp', 'COp'}, $operand)",
            "operand expected to be one of AOp, BOp or COp">;
def : Check<"MMAMatrixType", "$shape.size() == 2",
            "MMAMatrixType must have exactly two dimensions">;
def : Check<"MMAMatrixType", [{
  $elementType.isF16() || $elementType.isF32() || $elementType.isF64() ||
  $elementType.isInteger(32) || ($elementType.isInteger(8) && !$elementType.isSignless())
}], "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64">;

def : Check<"KernelMetadataAttr", "!qualified($name).getValue().empty()",
            "the kernel name can't be empty">;
def : Check<"KernelMetadataAttr",
            "!$arg_attrs || all_of($arg_attrs, [](auto a) { return isa<DictionaryAttr>(a); })",
            "all attributes in the array must be a dictionary attribute">;

// Only C++ knows which attributes promise to be targets, but none of builtin's does.
def : Check<"ObjectAttr", "!isOfDialect($target, 'builtin')",
            "the target attribute must implement or promise the `gpu::TargetAttrInterface`">;
def : Check<"SelectObjectAttr", "!$target || !isa<IntegerAttr>($target) || $target.getInt() >= 0",
            "the object index must be positive">;
def : Check<"SelectObjectAttr",
            "!$target || isa<IntegerAttr>($target) || !isOfDialect($target, 'builtin')",
            "the target attribute must be a GPU Target attribute">;

// Memory.

def : Check<"gpu.alloc", "$dynamicSizes.size() == type($memref).getNumDynamicDims()",
            "incorrect number of dynamic sizes, has ${$dynamicSizes.size()}, expected "
            "${type($memref).getNumDynamicDims()}">;
def : Check<"gpu.alloc", [{
  auto layout = type($memref).getLayout();
  if (isa<StridedLayoutAttr>(layout))
    return $symbolOperands.size() ==
           count(concat(layout.getStrides(), layout.getOffset()), ShapedType::kDynamic);
  return !isa<AffineMapAttr>(layout) || $symbolOperands.size() == layout.getNumSymbols();
}], "symbol operand count does not equal memref symbol count">;

def : Check<"gpu.memcpy", "type($src).getElementType() == type($dst).getElementType()",
            "arguments have incompatible element type">;
def : Check<"gpu.memcpy", "succeeded(verifyCompatibleShape(type($src), type($dst)))",
            "arguments have incompatible shape">;

def : Check<"gpu.dynamic_shared_memory", [{
  type($resultMemref).getMemorySpace() == AddressSpaceAttr::get(AddressSpace::Workgroup)
}], "address space must be address_space<workgroup>">;
def : Check<"gpu.dynamic_shared_memory", "!type($resultMemref).hasStaticShape()",
            "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>">;

// Subgroups.

// `add` and `mul` take any number, `minnumf` and its like floats, and the rest integers.
def : PlainCheck<"gpu.all_reduce gpu.subgroup_reduce", [{
  if (!qualified($op))
    return true;
  auto name = stringifyAllReduceOperation($op);
  return name == "add" || name == "mul" ||
         name.ends_with("f") == isa<FloatType>(getElementTypeOrSelf(type($result)));
}], "`${stringifyAllReduceOperation($op)}` reduction operation is not compatible with type "
    "'${type($result)}'">;
def : Check<"gpu.subgroup_reduce",
            "!qualified($cluster_size) || isPowerOf2_32($cluster_size)",
            "cluster size ${$cluster_size} is not a power of two">;
def : Check<"gpu.subgroup_reduce", "$cluster_stride == 1 || qualified($cluster_size)",
            "cluster stride can only be specified if cluster size is specified">;
def : Check<"gpu.subgroup_reduce", "isPowerOf2_32($cluster_stride)",
            "cluster stride ${$cluster_stride} is not a power of two">;

def : Check<"gpu.rotate", "$offset < $width", "offset must be in the range [0, ${$width})">;

def : Check<"gpu.subgroup_broadcast", "!$lane || $broadcast_type == BroadcastType::specific_lane",
            "lane can only be specified for `specific_lane` broadcast">;
def : Check<"gpu.subgroup_broadcast", "$lane || $broadcast_type != BroadcastType::specific_lane",
            "lane must be specified for `specific_lane` broadcast">;

def : PlainCheck<"gpu.subgroup_mma_compute", [{
  type($opA).operand == "AOp" && type($opB).operand == "BOp" && type($opC).operand == "COp"
}], "operands must be in the order AOp, BOp, COp">;
def : PlainCheck<"gpu.subgroup_mma_compute", [{
  auto a = type($opA).shape;
  auto b = type($opB).shape;
  return a[1] == b[0] && equal(type($opC).shape, {a[0], b[1]});
}], "operand shapes do not satisfy matmul constraints">;
