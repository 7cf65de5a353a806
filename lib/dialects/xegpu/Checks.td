// What the verifiers of the xegpu dialect check, of the mistakes that are made by hand.

def : Check<"TensorDescType", "!$shape.empty()", "expected non-zero rank tensor">;
def : Check<"TensorDescType", "$elementType.isIntOrFloat()",
            "unsupported element type '${$elementType}': expected integer or float">;
def : Check<"RangeAttr", "$start.getInt() < $end.getInt()",
            "'end' : ${$end.getInt()} must be greater than 'start' : ${$start.getInt()}">;

def : Function<"TensorDescType.hasRank", "", "true">;
def : Function<"xegpu::rankOf", "$type", "$type.getShape().size()">;
def : Function<"xegpu::countOf", "$type", "product_of($type.getShape())">;
def : Function<"xegpu::blockCount", "$descriptor", [{
  auto encoding = $descriptor.getEncoding();
  return isa_and_nonnull<BlockTensorDescAttr>(encoding) ? encoding.getArrayLength().getInt() : 1;
}]>;

// Layouts.

def : Check<"LayoutAttr",
            "qualified($sg_layout) || qualified($inst_data) || qualified($lane_layout)",
            "expected at least one of sg_layout, inst_data or lane_layout">;
class SameRank<string a, string b> : Check<"LayoutAttr",
    "!qualified($" # a # ") || !qualified($" # b # ") || $" # a # ".size() == $" # b # ".size()",
    "expected " # a # " and " # b # " to have the same rank">;
class Needs<string data, string layout> : Check<"LayoutAttr",
    "!qualified($" # data # ") || qualified($" # layout # ")",
    "expected " # layout # " being used with " # data>;
def : SameRank<"sg_layout", "inst_data">;
def : SameRank<"sg_layout", "lane_layout">;
def : Needs<"sg_data", "sg_layout">;
def : SameRank<"sg_data", "sg_layout">;
def : Needs<"lane_data", "lane_layout">;
def : SameRank<"lane_data", "lane_layout">;
def : SameRank<"order", "sg_layout">;
def : SameRank<"order", "lane_layout">;

// Descriptors.

def : Check<"xegpu.create_nd_tdesc", [{
  isa<MemRefType>(type($source)) || (qualified($const_shape) && qualified($const_strides))
}], "expecting strides and shape to be present for integer source.">;
def : Check<"xegpu.create_nd_tdesc", [{
  !isa<MemRefType>(type($source)) || qualified($const_shape) ||
  rankOf(type($TensorDesc)) <= type($source).getRank()
}], "Expecting the TensorDesc rank is not greater than the ranks of shape, strides, offsets or the "
    # "memref source.">;
def : Check<"xegpu.create_nd_tdesc", [{
  !isa<MemRefType>(type($source)) ||
  type($source).getElementType() == type($TensorDesc).getElementType()
}], "TensorDesc should have the same element type with the source if it is a memref.">;
def : Check<"xegpu.update_nd_offset", "$const_offsets.size() == rankOf(type($TensorDesc))",
            "Invalid number of offsets.">;

// Loads and stores.

foreach hint = ["l1_hint", "l2_hint", "l3_hint"] in {
  defvar attribute = "qualified($" # hint # ")";
  def : Check<"xegpu.load xegpu.load_nd xegpu.prefetch xegpu.prefetch_nd",
              "!" # attribute # " || !to_string(" # attribute # ").contains('write_')",
              "invalid " # hint # ": ${" # attribute # "}">;
  def : Check<"xegpu.store xegpu.store_nd",
              "!" # attribute # " || !contains({CachePolicy::STREAMING, "
              # "CachePolicy::READ_INVALIDATE}, " # attribute # ".getValue())",
              "invalid " # hint # ": ${" # attribute # "}">;
}

// A flat vector with fewer elements than its descriptor is the share of one lane.
def : Function<"xegpu::isShare", "$value, $descriptor", [{
  isa<VectorType>($value) && $value.getRank() == 1 &&
  countOf($value) < countOf($descriptor) * blockCount($descriptor)
}]>;
def : Check<"xegpu.load_nd xegpu.store_nd", "isa<VectorType>(type($value))",
            "Invalid result, it should be a VectorType.">;
def : Check<"xegpu.store_nd", "blockCount(type($TensorDesc)) <= 1",
            "array length is not supported by store_nd.">;
def : Check<"xegpu.load_nd xegpu.store_nd", [{
  !isShare(type($value), type($TensorDesc)) ||
  countOf(type($TensorDesc)) * blockCount(type($TensorDesc)) % countOf(type($value)) == 0
}], "shape [${type($value).getShape()}] is not a valid distribution for tensor descriptor "
    # "'${type($TensorDesc)}'">;
def : Check<"xegpu.store_nd", [{
  isShare(type($value), type($TensorDesc)) ||
  type($value).getShape() == type($TensorDesc).getShape()
}], "Value shape [${type($value).getShape()}] is not consistent with tensor descriptor "
    # "'${type($TensorDesc)}'">;

// A load transposes its block, splits the rows if it packs them, and stacks the blocks.
def : Function<"xegpu::transposed", "$shape, $order", [{
  $order && all_of($order, [](auto i) { return i >= 0 && i < $shape.size(); })
      ? map_range($order, [](auto i) { return $shape[i]; }) : $shape
}]>;
def : Check<"xegpu.load_nd", [{
  auto descriptor = type($TensorDesc);
  auto loaded = type($value).getShape();
  if (isShare(type($value), descriptor))
    return true;
  auto block = transposed(descriptor.getShape(), qualified($transpose));
  auto packed = $_op.hasAttr("packed") && rankOf(descriptor) == 2
                    ? concat(block[0] / loaded.back(), block.drop_front(), loaded.back()) : block;
  return loaded == (blockCount(descriptor) > 1 ? concat(blockCount(descriptor), packed) : packed);
}], "Result shape [${type($value).getShape()}] is not consistent with tensor descriptor "
    # "'${type($TensorDesc)}'">;

// Products. Flat operands are the shares of one lane.

def : Function<"xegpu::areFlat", "$types",
               "all_of($types, [](auto t) { return t.getRank() == 1; })">;
def : Check<"xegpu.dpas", "!$acc || type($acc) == type($result)",
            "Expecting the acc type to be the same as result.">;
def : Check<"xegpu.dpas", [{
  areFlat({type($lhs), type($rhs), type($result)}) ||
  (rankOf(type($lhs)) == 2 && rankOf(type($result)) == 2 && rankOf(type($rhs)) > 1)
}], "expecting lhs and result to be a 2D vector, and rhs to be either 2D or 3D (packed) vector.">;
def : Check<"xegpu.dpas", [{
  rankOf(type($lhs)) == 1 ||
  type($lhs).getDimSize(1) == product_of(without_element(type($rhs).getShape(), 1))
}], "K-dimension mismatch.">;
def : Check<"xegpu.dpas", [{
  rankOf(type($lhs)) == 1 || type($lhs).getDimSize(0) == type($result).getDimSize(0)
}], "M-dimension mismatch.">;
def : Check<"xegpu.dpas", [{
  rankOf(type($lhs)) == 1 || type($rhs).getDimSize(1) == type($result).getDimSize(1)
}], "N-dimension mismatch.">;
