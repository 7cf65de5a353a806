// transpose, which permutes a memref's sizes and strides.
#include "asmform/shapes.h"
#include "dialects/common/subscripts.h"
#include "dialects/memref/memref.h"

// transpose ::= value affine-map attr-dict `:` memref-type `to` type
bool memref_parse_transpose(af_parser *parser, af_op_state *state) {
  af_operand source;
  const af_attribute *map = af_parse_operand(parser, &source) ? af_parse_affine_map(parser) : NULL;
  const af_type *from = map && af_parse_op_attributes(parser, state)
                            ? af_parse_colon_type_of_kind(parser, AF_TYPE_MEMREF)
                            : NULL;
  if (!from || !af_resolve_operand(parser, state, source, from) || !af_expect_keyword(parser, "to"))
    return false;
  const af_type *to = af_parse_type(parser);
  return to && af_op_state_add_result(state, to) &&
         af_op_state_add_attribute(state, "permutation", map);
}

void memref_print_transpose(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  af_print(printer, " ");
  af_print_affine(printer, af_op_attribute(op, "permutation"));
  af_print_op_attributes(printer, op, (const char *const[]){"permutation", NULL});
  af_print(printer, " : ");
  af_print_value_types(printer, af_op_operands(op));
  af_print(printer, " to ");
  af_print_value_types(printer, af_op_results(op));
}

static af_integers permute(af_context *context, af_integers list, const af_attribute *map) {
  int64_t *permuted = af_new_integers(context, list.count);
  for (size_t i = 0; i < list.count; i++)
    permuted[i] = list.items[af_affine_expr_value(af_affine_expr_at(map, i))];
  return (af_integers){permuted, list.count};
}

// Returns the layout as an affine map, with its terms in the order that MLIR's simplifier gives.
static const af_attribute *layout_map(af_context *context, af_strides layout) {
  uint32_t symbols = layout.offset == AF_DYNAMIC;
  const af_affine_expr *offset =
      symbols ? af_make_affine_symbol(context, 0) : af_make_affine_constant(context, layout.offset);
  const af_affine_expr *sum = af_make_affine_constant(context, 0);
  bool offset_is_second = symbols && af_count_dynamic(layout.strides);
  for (uint32_t i = 0; i < layout.strides.count; i++) {
    int64_t stride = layout.strides.items[i];
    const af_affine_expr *factor = stride == AF_DYNAMIC ? af_make_affine_symbol(context, symbols++)
                                                        : af_make_affine_constant(context, stride);
    sum = af_make_affine_binary(
        context, AF_AFFINE_ADD, sum,
        af_make_affine_binary(context, AF_AFFINE_MUL, af_make_affine_dim(context, i), factor));
    if (offset_is_second ? i == 0 : i + 1 == layout.strides.count)
      sum = af_make_affine_binary(context, AF_AFFINE_ADD, sum, offset);
  }
  return af_make_affine_map(context, NULL, layout.strides.count, symbols, &sum, 1);
}

// Returns the type as MLIR compares it: with no layout if it is contiguous, and with a map
// if it has more than a single stride of 1.
static const af_type *canonical_type(af_context *context, const af_type *type) {
  af_strides layout = af_strides_of(context, type);
  af_integers shape = af_shape_of(type);
  if (layout.kind != AF_STRIDED || af_may_have_identity_layout(context, type))
    return type;
  const af_type *plain = af_make_memref_like(context, type, shape, NULL);
  if (!layout.offset && !af_count_dynamic(layout.strides) &&
      af_integers_equal(layout.strides, af_strides_of(context, plain).strides))
    return plain;
  return !shape.count
             ? type
             : af_make_memref_type(context, NULL, shape.items, shape.count, af_type_element(type),
                                   layout_map(context, layout), af_type_memory_space(type));
}

bool memref_verify_transpose(af_context *context, const af_op *op) {
  const af_attribute *map = af_op_attribute(op, "permutation");
  const af_type *source = af_part_type(op, "in"), *result = af_op_result_type(op, 0);
  if (af_affine_dim_count(map) != af_affine_expr_count(map) ||
      !af_affine_map_is_projected_permutation(map, false))
    return af_op_error(op, "expected a permutation map");
  if (af_affine_dim_count(map) != af_type_rank(source))
    return af_op_error(op, "expected a permutation map of same rank as the input");
  af_strides layout = af_strides_of(context, source), given = af_strides_of(context, result);
  if (layout.kind != AF_STRIDED || given.kind != AF_STRIDED)
    return true;
  layout.strides = permute(context, layout.strides, map);
  const af_type *expected = canonical_type(
      context,
      af_make_memref_like(context, source, permute(context, af_shape_of(source), map), &layout));
  return canonical_type(context, result) == expected ||
         af_op_error(
             op, "result type '%s' is not equivalent to the canonical transposed input type '%s'",
             af_type_text(context, result), af_type_text(context, expected));
}
