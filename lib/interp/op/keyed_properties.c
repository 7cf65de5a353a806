// Reads and writes `prop-dict` as `<key = value, flag>`, each value in its own syntax.
#include "interp/op/keyed_properties.h"

#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "interp/codec/codec.h"
#include "interp/op/properties.h"

// Segment sizes, and a property whose parser is C++, are written as their attributes.
static bool is_written_as_attribute(const af_property_schema *property) {
  return property->kind != AF_PROPERTY_ATTRIBUTE &&
         (property->kind != AF_PROPERTY_NATIVE || !codec_is_known(property->codec));
}

static const af_attribute *parse_value(const OpParse *parse, size_t slot) {
  af_parser *parser = parse->parser;
  const af_property_schema *property = &parse->schema->properties[slot];
  const af_attribute *value = NULL;
  if ((property->flags & AF_PROPERTY_UNIT) && !af_next_is(parser, AF_TOKEN_EQUAL))
    return af_make_unit(parser->context);
  if (!af_expect(parser, AF_TOKEN_EQUAL))
    return NULL;
  if (!is_written_as_attribute(property))
    return op_parse_property(parse, &(af_step){.index = (uint32_t)slot}, false) == AF_PRESENT
               ? parse->state->slots[slot]
               : NULL;
  af_position start = af_parser_position(parser);
  Complaint complaint = {.arena = parser->scratch};
  const af_attribute *given = af_parse_attribute(parser, NULL);
  if (given)
    value = properties_convert(parser->context, parse->state->kind, slot, given, &complaint);
  if (given && !value)
    af_parser_error(parser, start, "%s", buffer_string(&complaint).data);
  return value;
}

static bool parse_entry(const OpParse *parse, bool *seen) {
  af_position start = af_parser_position(parse->parser);
  String key;
  if (!af_parse_keyword(parse->parser, &key))
    return false;
  size_t slot = op_kind_slot_named(parse->state->kind, key);
  if (slot == parse->schema->property_count || seen[slot] || parse->op->properties[slot].in_format)
    return af_parser_error(parse->parser, start,
                           "duplicate or unknown property in properties dictionary: %.*s",
                           STRING_ARGS(key));
  seen[slot] = true;
  return (parse->state->slots[slot] = parse_value(parse, slot));
}

// keyed-properties ::= (`<` (entry (`,` entry)*)? `>`)?
// entry ::= key (`=` value)?
bool op_parse_keyed_properties(const OpParse *parse, bool is_open) {
  af_parser *parser = parse->parser;
  bool *seen = NEW_ARRAY(parser->scratch, bool, parse->schema->property_count + 1);
  for (bool is_first = true; is_open && !af_consume(parser, AF_TOKEN_GREATER); is_first = false)
    if ((!is_first && !af_expect(parser, AF_TOKEN_COMMA)) || !parse_entry(parse, seen))
      return false;
  for (size_t i = 0; i < parse->schema->property_count; i++) {
    const af_property_schema *property = &parse->schema->properties[i];
    if (!seen[i] && properties_is_required(parse->op, i))
      return parser_error_at(parser, af_parser_name_position(parser),
                             "properties dictionary is missing required attribute: %s",
                             property->name);
  }
  return true;
}

void op_print_keyed_property(af_printer *printer, const af_op *op, size_t slot) {
  const af_property_schema *property = &op->kind->schema->properties[slot];
  const af_attribute *value = op_slots(op)[slot];
  print_text(printer, property->name);
  if ((property->flags & AF_PROPERTY_UNIT) && attribute_kind(value) == AF_ATTRIBUTE_UNIT)
    return;
  print_text(printer, " = ");
  if (is_written_as_attribute(property))
    af_print_attribute(printer, value);
  else if (property->kind == AF_PROPERTY_ATTRIBUTE)
    op_print_attribute(printer, op, &(af_step){.index = (uint32_t)slot}, value);
  else
    codec_print(printer, property->codec, IN_PROPERTY, false, value);
}
