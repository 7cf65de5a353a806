// The layout of a memref as an offset and a stride for each dimension.
#include "asmform/shapes.h"

static bool mentions_dimension(const af_affine_expr *expr) {
  return expr && (af_affine_expr_kind(expr) == AF_AFFINE_DIM ||
                  mentions_dimension(af_affine_expr_left(expr)) ||
                  mentions_dimension(af_affine_expr_right(expr)));
}

// Adds `factor` times the expression to the strides and the offset. A symbol is dynamic. Returns
// false if the expression divides.
static bool add_terms(const af_affine_expr *expr, int64_t factor, int64_t *strides,
                      int64_t *offset) {
  const af_affine_expr *left = af_affine_expr_left(expr), *right = af_affine_expr_right(expr);
  int64_t value = af_affine_expr_value(expr);
  switch (af_affine_expr_kind(expr)) {
  case AF_AFFINE_DIM:
    strides[value] = af_add_extents(strides[value], factor);
    return true;
  case AF_AFFINE_SYMBOL:
    *offset = af_add_extents(*offset, af_multiply_extents(AF_DYNAMIC, factor));
    return true;
  case AF_AFFINE_CONSTANT:
    *offset = af_add_extents(*offset, af_multiply_extents(value, factor));
    return true;
  case AF_AFFINE_ADD:
    return add_terms(left, factor, strides, offset) && add_terms(right, factor, strides, offset);
  case AF_AFFINE_MUL: {
    bool is_constant = af_affine_expr_kind(right) == AF_AFFINE_CONSTANT;
    factor = af_multiply_extents(factor, is_constant ? af_affine_expr_value(right) : AF_DYNAMIC);
    return add_terms(is_constant || mentions_dimension(left) ? left : right, factor, strides,
                     offset);
  }
  default:
    return false;
  }
}

// As in MLIR, the strides outside an empty dimension are dynamic.
static void fill_contiguous(af_integers shape, int64_t *strides) {
  int64_t stride = 1;
  for (size_t i = shape.count; i--;) {
    strides[i] = stride;
    stride = shape.items[i] > 0 ? af_multiply_extents(stride, shape.items[i]) : AF_DYNAMIC;
  }
}

// A dialect's layout stands for its affine map, if that is known.
static const af_attribute *layout_of(af_context *context, const af_type *memref) {
  const af_attribute *layout = af_type_layout(memref);
  if (af_attribute_kind_of(layout) != AF_ATTRIBUTE_DIALECT)
    return layout;
  const af_attribute *map = af_attribute_call(context, layout, "getAffineMap").attribute;
  bool fits = af_attribute_kind_of(map) == AF_ATTRIBUTE_AFFINE_MAP &&
              af_affine_dim_count(map) == af_type_rank(memref);
  return fits ? map : layout;
}

af_strides af_strides_of(af_context *context, const af_type *memref) {
  const af_attribute *layout = layout_of(context, memref);
  af_attribute_kind kind = af_attribute_kind_of(layout);
  af_integers shape = af_shape_of(memref);
  int64_t *strides = af_new_integers(context, shape.count);
  af_strides result = {AF_STRIDED, 0, {strides, shape.count}};
  if (kind == AF_ATTRIBUTE_STRIDED) {
    result.offset = af_attribute_offset(layout);
    result.strides.items = af_attribute_strides(layout, &result.strides.count);
  } else if (!layout || af_affine_map_is_identity(layout)) {
    fill_contiguous(shape, strides);
  } else if (kind != AF_ATTRIBUTE_AFFINE_MAP) {
    result.kind = AF_STRIDES_UNKNOWN;
  } else if (af_affine_expr_count(layout) != 1 ||
             !add_terms(af_affine_cancel_divisions(context, af_affine_expr_at(layout, 0)), 1,
                        strides, &result.offset)) {
    result.kind = AF_NOT_STRIDED;
  }
  return result;
}

bool af_may_have_identity_layout(af_context *context, const af_type *memref) {
  const af_attribute *layout = layout_of(context, memref);
  if (af_attribute_kind_of(layout) == AF_ATTRIBUTE_AFFINE_MAP)
    return af_affine_map_is_identity(layout);
  if (af_attribute_kind_of(layout) != AF_ATTRIBUTE_STRIDED)
    return true;
  size_t rank;
  const int64_t *strides = af_attribute_strides(layout, &rank);
  return rank == 1 && strides[0] == 1 && !af_attribute_offset(layout);
}

const af_type *af_make_memref_like(af_context *context, const af_type *like, af_integers shape,
                                   const af_strides *layout) {
  const af_attribute *strided =
      layout
          ? af_make_strided(context, layout->offset, layout->strides.items, layout->strides.count)
          : NULL;
  return af_make_memref_type(context, NULL, shape.items, shape.count, af_type_element(like),
                             strided, af_type_memory_space(like));
}
