#include "dialects/common/parse_steps.h"

const af_attribute *expect_attribute(af_parser *parser, af_attribute_kind kind,
                                     const af_type *type) {
  af_position position = af_parser_position(parser);
  const af_attribute *attribute = af_parse_attribute(parser, type);
  if (!attribute || af_attribute_kind_of(attribute) == kind)
    return attribute;
  af_parser_error(parser, position, "invalid kind of attribute specified");
  return NULL;
}

static const af_type *read_type(af_parser *parser, const af_type *(*read)(af_parser *parser),
                                af_type_kind kind) {
  af_position position = af_parser_position(parser);
  const af_type *type = read(parser);
  if (!type || af_type_kind_of(type) == kind)
    return type;
  af_parser_error(
      parser, position, "invalid kind of type specified: expected builtin.%s, but found '%s'",
      kind == AF_TYPE_VECTOR ? "vector" : "memref", af_type_text(af_parser_context(parser), type));
  return NULL;
}

const af_type *expect_type(af_parser *parser, af_type_kind kind) {
  return read_type(parser, af_parse_type, kind);
}

const af_type *expect_colon_type(af_parser *parser, af_type_kind kind) {
  return read_type(parser, af_parse_colon_type, kind);
}

bool parse_trailing_operands(af_parser *parser, af_operand_list *operands) {
  return !af_consume(parser, AF_TOKEN_COMMA) ||
         af_parse_operands(parser, AF_DELIMITER_NONE, operands);
}
