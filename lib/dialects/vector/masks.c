// vector.mask, and the ops that make masks.
#include "asmform/elements.h"
#include "dialects/vector/maskable.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

bool verify_vector_create_mask(af_context *context, const af_op *op) {
  (void)context;
  size_t rank = af_type_rank(af_op_result_type(op, 0)), count = af_op_operands(op).count;
  if (!rank)
    return count == 1 || af_op_error(op, "must specify exactly one operand for 0-D create_mask");
  return count == rank ||
         af_op_error(op, "must specify an operand for each result vector dimension");
}

bool verify_vector_constant_mask(af_context *context, const af_op *op) {
  (void)context;
  const af_type *type = af_op_result_type(op, 0);
  const af_attribute *sizes = af_op_attribute(op, "mask_dim_sizes");
  size_t count = af_elements_count(sizes), zeros = 0;
  if (!af_type_rank(type) && count != 1)
    return af_op_plain_error(op, "array attr must have length 1 for 0-D vectors");
  if (!af_type_rank(type))
    return (uint64_t)af_elements_integer(sizes, 0) <= 1 ||
           af_op_plain_error(op, "mask dim size must be either 0 or 1 for 0-D vectors");
  if (count != af_type_rank(type))
    return af_op_error(op, "must specify array attr of size equal vector result rank");
  for (size_t i = 0; i < count; i++) {
    int64_t size = af_elements_integer(sizes, i);
    if (size < 0 || size > size_at(type, i))
      return af_op_error(op, "array attr of size out of bounds of vector result dimension size");
    if (is_scalable_at(type, i) && size && size != size_at(type, i))
      return af_op_error(op, "only supports 'none set' or 'all set' scalable dimensions");
    zeros += !size;
  }
  return !zeros || zeros == count ||
         af_op_error(op, "expected all mask dim sizes to be zeros, as a result of conjunction with "
                         "zero mask dim");
}

// vector.mask

// One op alone in the region has its results yielded.
static bool add_yield(af_parser *parser, af_region *region) {
  af_block *block = af_region_entry(region);
  const af_op *masked = af_block_first_op(block);
  if (!masked || af_op_next(masked) || af_op_is(masked, "vector.yield")) {
    af_ensure_terminator(parser, region, "vector.yield");
    return true;
  }
  af_op_state *yield = af_nested_op_state(parser, "vector.yield");
  for (size_t i = 0; yield && i < af_op_results(masked).count; i++)
    af_op_state_add_operand(yield, af_op_result(masked, i));
  return yield && af_op_create(yield, block);
}

// mask ::= operand (`,` operand)? region dictionary? `:` type (`->` types)?
bool parse_vector_mask(af_parser *parser, af_op_state *state) {
  af_operand mask, passthru;
  if (!af_parse_operand(parser, &mask))
    return false;
  bool has_passthru = af_consume(parser, AF_TOKEN_COMMA);
  af_region *region = af_op_state_add_region(state);
  const af_type *mask_type = NULL;
  af_type_list results = {0};
  if ((has_passthru && !af_parse_operand(parser, &passthru)) ||
      !af_parse_region(parser, region, NULL, 0, false) || !add_yield(parser, region) ||
      !af_parse_op_attributes(parser, state) || !(mask_type = af_parse_colon_type(parser)) ||
      !af_parse_optional_arrow_types(parser, &results) ||
      !af_resolve_operand(parser, state, mask, mask_type))
    return false;
  if (has_passthru && !results.count)
    return af_parser_error(parser, af_parser_name_position(parser),
                           "expects a result if passthru operand is provided");
  return (!has_passthru || af_resolve_operand(parser, state, passthru, results.items[0])) &&
         af_op_state_add_results(state, results.items, results.count);
}

static const af_op *first_inner_op(const af_op *op) {
  return af_block_first_op(af_region_entry(af_op_region(op, 0)));
}

void print_vector_mask(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  af_print(printer, " { ");
  af_print_op(printer, first_inner_op(op));
  af_print(printer, " }");
  af_print_op_attributes(printer, op, NULL);
  af_print(printer, " : ");
  af_print_type(printer, af_op_operand_type(op, 0));
  if (af_op_results(op).count) {
    af_print(printer, " -> ");
    af_print_value_types(printer, af_op_results(op));
  }
}

static af_datum mask_like(af_context *context, const af_type *vector) {
  const af_type *i1 = af_make_bool_type(context);
  return af_datum_type(is_vector(vector) ? af_make_type_with_element(context, NULL, vector, i1)
                                         : NULL);
}

af_datum source_mask(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return mask_like(context, af_part_type(arguments[0].op, "source"));
}

af_datum vector_mask(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return mask_like(context, af_part_type(arguments[0].op, "vector"));
}

af_datum gather_mask(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return mask_like(context, af_part_type(arguments[0].op, "indices"));
}

af_datum result_mask(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return mask_like(context, af_op_result_type(arguments[0].op, 0));
}

static bool verify_masked_results(const af_op *op, const af_op *masked, const af_op *yield) {
  size_t count = af_op_results(op).count, vectors = 0;
  if (af_op_results(masked).count != count)
    return af_op_error(op,
                       "expects number of results to match maskable operation number of results");
  for (size_t i = 0; i < count; i++)
    if (af_op_result(masked, i) != af_op_operand(yield, i))
      return af_op_error(op, "expects all the results from the MaskableOpInterface to match all "
                             "the values returned by the terminator");
  for (size_t i = 0; i < count; i++) {
    if (af_op_result_type(masked, i) != af_op_result_type(op, i))
      return af_op_error(op, "expects result type to match maskable operation result type");
    vectors += is_vector(af_op_result_type(op, i));
  }
  return vectors <= 1 || af_op_error(op, "multiple vector results not supported");
}

static bool verify_mask_operands(af_context *context, const af_op *op, const af_op *masked) {
  const af_type *expected = af_op_call(masked, "getExpectedMaskType").type;
  const af_type *passthru = af_part_type(op, "passthru");
  if (expected && expected != af_part_type(op, "mask"))
    return af_op_error(op, "expects a '%s' mask for the maskable operation",
                       af_type_text(context, expected));
  if (!passthru)
    return true;
  af_datum takes_passthru = af_op_call(masked, "supportsPassthru");
  if (takes_passthru.kind == AF_DATUM_INTEGER && !takes_passthru.integer)
    return af_op_error(op, "doesn't expect a passthru argument for this maskable operation");
  if (af_op_results(op).count != 1)
    return af_op_error(op, "expects result when passthru argument is provided");
  return passthru == af_op_result_type(op, 0) ||
         af_op_error(op, "expects passthru type to match result type");
}

bool verify_vector_mask(af_context *context, const af_op *op) {
  const af_op *masked = first_inner_op(op), *yield = af_region_terminator(af_op_region(op, 0));
  if (af_op_next(af_op_next(masked)))
    return af_op_error(op, "expects only one operation to mask");
  if (!af_op_is(yield, "vector.yield"))
    return af_op_error(op, "expects a terminator within the mask region");
  if (af_op_operands(yield).count != af_op_results(op).count)
    return af_op_error(op, "expects number of results to match mask region yielded values");
  if (masked == yield)
    return true;
  if (!af_op_has_trait(masked, "MaskableOpInterface"))
    return af_op_error(op, "expects a MaskableOpInterface within the mask region");
  return verify_masked_results(op, masked, yield) && verify_mask_operands(context, op, masked);
}
