// Steps that many hand-written parsers take, with MLIR's errors.
#include "asmform/elements.h"
#include "asmform/op_parser.h"

const af_attribute *af_parse_attribute_of_kind(af_parser *parser, af_attribute_kind kind,
                                               const af_type *type) {
  af_position position = af_parser_position(parser);
  const af_attribute *attribute = af_parse_attribute(parser, type);
  if (!attribute || af_attribute_kind_of(attribute) == kind)
    return attribute;
  af_parser_error(parser, position, "invalid kind of attribute specified");
  return NULL;
}

static const char *const type_names[AF_TYPE_OPAQUE + 1] = {
    [AF_TYPE_INTEGER] = "integer",
    [AF_TYPE_INDEX] = "index",
    [AF_TYPE_NONE] = "none",
    [AF_TYPE_COMPLEX] = "complex",
    [AF_TYPE_TUPLE] = "tuple",
    [AF_TYPE_FUNCTION] = "function",
    [AF_TYPE_VECTOR] = "vector",
    [AF_TYPE_TENSOR] = "tensor",
    [AF_TYPE_UNRANKED_TENSOR] = "unranked_tensor",
    [AF_TYPE_MEMREF] = "memref",
    [AF_TYPE_UNRANKED_MEMREF] = "unranked_memref",
};

static const af_type *read_type(af_parser *parser, const af_type *(*read)(af_parser *parser),
                                af_type_kind kind) {
  af_position position = af_parser_position(parser);
  const af_type *type = read(parser);
  if (!type || af_type_kind_of(type) == kind)
    return type;
  if (kind <= AF_TYPE_OPAQUE && type_names[kind])
    af_parser_error(parser, position,
                    "invalid kind of type specified: expected builtin.%s, but found '%s'",
                    type_names[kind], af_type_text(af_parser_context(parser), type));
  else
    af_parser_error(parser, position, "invalid kind of type specified");
  return NULL;
}

const af_type *af_parse_type_of_kind(af_parser *parser, af_type_kind kind) {
  return read_type(parser, af_parse_type, kind);
}

const af_type *af_parse_colon_type_of_kind(af_parser *parser, af_type_kind kind) {
  return read_type(parser, af_parse_colon_type, kind);
}

bool af_parse_trailing_operands(af_parser *parser, af_operand_list *operands) {
  return !af_consume(parser, AF_TOKEN_COMMA) ||
         af_parse_operands(parser, AF_DELIMITER_NONE, operands);
}

bool af_add_operand_segments(af_parser *parser, af_op_state *state, const size_t *sizes,
                             size_t count) {
  af_context *context = af_parser_context(parser);
  int64_t *values = af_parser_allocate(parser, count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = (int64_t)sizes[i];
  const af_type *i32 = af_make_integer_type(context, NULL, 32, AF_SIGNLESS);
  return af_op_state_add_attribute(
      state, "operandSegmentSizes",
      af_make_dense_array_of_integers(context, NULL, i32, values, count));
}
