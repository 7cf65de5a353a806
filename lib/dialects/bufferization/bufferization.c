// The bufferization dialect.
#include "asmform/elements.h"
#include "dialects/common/shapes.h"
#include "dialects/registry.h"

static bool is_tensor(const af_type *type) {
  af_type_kind kind = af_type_kind_of(type);
  return kind == AF_TYPE_TENSOR || kind == AF_TYPE_UNRANKED_TENSOR;
}

static bool is_memref(const af_type *type) {
  af_type_kind kind = af_type_kind_of(type);
  return kind == AF_TYPE_MEMREF || kind == AF_TYPE_UNRANKED_MEMREF;
}

// The declared operands of alloc_tensor.
enum { SIZES, COPY, SIZE_HINT, SEGMENT_COUNT };

static const af_type *parse_tensor_type(af_parser *parser) {
  af_position position = af_parser_position(parser);
  const af_type *type = af_parse_type(parser);
  if (!type || is_tensor(type))
    return type;
  af_parser_error(parser, position, "invalid kind of type specified");
  return NULL;
}

// alloc-tensor ::= `(` values `)` (`copy` `(` value `)`)? (`size_hint` `=` value)? attr-dict
//                  `:` tensor-type
static bool parse_alloc_tensor(af_parser *parser, af_op_state *state) {
  af_operand_list sizes = {0};
  af_operand copy, hint;
  if (!af_expect(parser, AF_TOKEN_LEFT_PAREN) ||
      !af_parse_operands(parser, AF_DELIMITER_NONE, &sizes) ||
      !af_expect(parser, AF_TOKEN_RIGHT_PAREN))
    return false;
  bool has_copy = af_consume_keyword(parser, "copy");
  if (has_copy && (!af_expect(parser, AF_TOKEN_LEFT_PAREN) || !af_parse_operand(parser, &copy) ||
                   !af_expect(parser, AF_TOKEN_RIGHT_PAREN)))
    return false;
  bool has_hint = af_consume_keyword(parser, "size_hint");
  if ((has_hint && (!af_expect(parser, AF_TOKEN_EQUAL) || !af_parse_operand(parser, &hint))) ||
      !af_parse_op_attributes(parser, state) || !af_expect(parser, AF_TOKEN_COLON))
    return false;
  af_context *context = af_parser_context(parser);
  const af_type *type = parse_tensor_type(parser), *index = af_make_index_type(context);
  return type && af_resolve_operands_as(parser, state, sizes.items, sizes.count, index) &&
         af_resolve_operands_as(parser, state, &copy, has_copy, type) &&
         af_resolve_operands_as(parser, state, &hint, has_hint, index) &&
         af_op_state_add_result(state, type) &&
         af_add_operand_segments(parser, state, (size_t[]){sizes.count, has_copy, has_hint},
                                 SEGMENT_COUNT);
}

static void print_alloc_tensor(af_printer *printer, const af_op *op) {
  af_values copy = declared_operands(op, COPY), hint = declared_operands(op, SIZE_HINT);
  af_print(printer, "(");
  af_print_values(printer, declared_operands(op, SIZES));
  af_print(printer, copy.count ? ") copy(" : "");
  af_print_values(printer, copy);
  af_print(printer, hint.count ? ") size_hint=" : ")");
  af_print_values(printer, hint);
  af_print_op_attributes(printer, op, (const char *const[]){"operandSegmentSizes", NULL});
  af_print(printer, " : ");
  af_print_value_types(printer, af_op_results(op));
}

static bool verify_alloc_tensor(af_context *context, const af_op *op) {
  (void)context;
  af_values sizes = declared_operands(op, SIZES), copy = declared_operands(op, COPY);
  if (!copy.count)
    return af_verify_dynamic_sizes(op, sizes);
  if (sizes.count)
    return af_op_plain_error(op, "dynamic sizes not needed when copying a tensor");
  return af_value_type(copy.items[0]) == af_op_result_type(op, 0) ||
         af_op_plain_error(op, "expected that `copy` and return type match");
}

// The declared operands of dealloc.
enum { MEMREFS, CONDITIONS, RETAINED };

static const char *infer_dealloc(af_context *context, af_op_state *state) {
  const af_type *flag = af_make_bool_type(context);
  int64_t count =
      af_elements_integer(af_op_state_attribute(state, "operandSegmentSizes"), RETAINED);
  for (int64_t i = 0; i < count && (size_t)i < af_op_state_operands(state).count; i++)
    af_op_state_add_result(state, flag);
  return NULL;
}

static bool verify_dealloc(af_context *context, const af_op *op) {
  (void)context;
  if (declared_operands(op, MEMREFS).count != declared_operands(op, CONDITIONS).count)
    return af_op_error(op, "must have the same number of conditions as memrefs to deallocate");
  return declared_operands(op, RETAINED).count == af_op_results(op).count ||
         af_op_error(
             op, "must have the same number of updated conditions (results) as retained operands");
}

static bool verify_materialize(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_op_operand_type(op, 0), *target = af_op_operand_type(op, 1);
  const af_type *result = af_op_result_type(op, 0);
  bool to_memref = is_memref(target), is_writable = af_op_attribute(op, "writable");
  if (!to_memref && !is_tensor(target))
    return af_op_error(op, "'dest' must be a tensor or a memref");
  if (!to_memref && !result)
    return af_op_error(op, "tensor 'dest' implies exactly one tensor result");
  if (!to_memref && result != target)
    return af_op_error(op, "result and 'dest' types must match");
  if (to_memref && result)
    return af_op_error(op, "memref 'dest' implies zero results");
  if (!to_memref && af_op_attribute(op, "restrict"))
    return af_op_error(op, "'restrict' is valid only for memref destinations");
  if (is_writable != to_memref)
    return af_op_error(
        op, "'writable' must be specified if and only if the destination is of memref type");
  bool both_or_neither = af_type_is_ranked(source) == af_type_is_ranked(target);
  if (both_or_neither && af_type_rank(source) != af_type_rank(target))
    return af_op_error(op, "rank mismatch between source and destination shape");
  return (both_or_neither && af_shapes_compatible(source, target)) ||
         af_op_error(op, "source/destination shapes are incompatible");
}

// A dialect's own tensor and buffer types are matched by its C++.
static bool verify_conversion(af_context *context, const af_op *op) {
  (void)context;
  const af_type *from = af_op_operand_type(op, 0), *to = af_op_result_type(op, 0);
  if (!af_type_is_shaped(from) || !af_type_is_shaped(to))
    return true;
  bool same_shape = af_integers_equal(af_shape_of(from), af_shape_of(to));
  if (same_shape && af_type_element(from) == af_type_element(to))
    return true;
  af_op_plain_error(op, "%s do not match", same_shape ? "element types" : "shapes");
  return af_op_error(op, "failed to verify that specified tensor and buffer types match");
}

static const af_op_hooks ops[] = {
    {"bufferization.alloc_tensor", .parse = parse_alloc_tensor, .print = print_alloc_tensor,
     .verify = verify_alloc_tensor},
    {"bufferization.dealloc", .infer_results = infer_dealloc, .verify = verify_dealloc},
    {"bufferization.materialize_in_destination", .verify = verify_materialize},
    {"bufferization.to_buffer", .verify_before_traits = verify_conversion},
    {"bufferization.to_tensor", .verify_before_traits = verify_conversion},
    {0},
};

const af_dialect_hooks bufferization_hooks = {.dialect = "bufferization", .ops = ops};
