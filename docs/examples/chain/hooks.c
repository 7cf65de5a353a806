// The hooks of Chain.td. `fmt-gen --gen-h` writes chain.h, with their prototypes and the accessors.
#include "chain.h"

// path ::= (`/` integer)+
af_match chain_parse_custom_path(af_parser *parser, af_directive *directive) {
  af_integer_list path = {0};
  do {
    int64_t index;
    if (!af_expect(parser, AF_TOKEN_SLASH) || !af_parse_integer(parser, &index))
      return AF_FAILED;
    AF_LIST_PUSH(parser, &path, index);
  } while (af_peek(parser) == AF_TOKEN_SLASH);
  af_context *context = af_parser_context(parser);
  const af_type *i64 = af_make_integer_type(context, NULL, 64, AF_SIGNLESS);
  af_directive_set_attribute(
      directive, 0, af_make_dense_array_of_integers(context, NULL, i64, path.items, path.count));
  return AF_PRESENT;
}

void chain_print_custom_path(af_printer *printer, const af_directive *directive) {
  const af_attribute *path = af_directive_attribute(directive, 0);
  for (size_t i = 0; i < af_elements_count(path); i++) {
    af_print(printer, "/");
    af_print_integer(printer, af_elements_integer(path, i));
  }
}

// walk ::= argument `in` operand attr-dict `:` type region
bool chain_parse_walk_op(af_parser *parser, af_op_state *state) {
  af_argument each;
  af_operand head;
  if (!af_parse_argument(parser, 0, &each) || !af_expect_keyword(parser, "in") ||
      !af_parse_operand(parser, &head) || !af_parse_op_attributes(parser, state))
    return false;
  each.type = af_parse_colon_type(parser);
  return each.type && af_resolve_operand(parser, state, head, each.type) &&
         af_parse_region(parser, af_op_state_add_region(state), &each, 1, false);
}

void chain_print_walk_op(af_printer *printer, const af_op *op) {
  const af_region *body = chain_walk_op_body(op);
  af_print(printer, " ");
  af_print_value(printer, af_block_argument(af_region_entry(body), 0));
  af_print(printer, " in ");
  af_print_value(printer, chain_walk_op_head(op));
  af_print_op_attributes(printer, op, NULL);
  af_print(printer, " : ");
  af_print_type(printer, af_value_type(chain_walk_op_head(op)));
  af_print(printer, " ");
  af_print_region(printer, body, AF_REGION_HIDE_ARGUMENTS);
}

// The printer relies on this: generic form could give the body any arguments.
bool chain_verify_walk_op(af_context *context, const af_op *op) {
  const af_type *type = af_value_type(chain_walk_op_head(op));
  af_values arguments = af_block_arguments(af_region_entry(chain_walk_op_body(op)));
  return (arguments.count == 1 && af_value_type(arguments.items[0]) == type) ||
         af_op_error(op, "body must have one argument of type '%s'", af_type_text(context, type));
}

static bool parse_field(af_parser *parser, void *user) {
  af_attribute_list *fields = user;
  const af_attribute *field =
      af_make_type_attribute(af_parser_context(parser), af_parse_type(parser));
  AF_LIST_PUSH(parser, fields, field);
  return field != NULL;
}

static bool parse_fields(af_parser *parser, const af_type *record) {
  af_position start = af_parser_position(parser);
  af_attribute_list fields = {0};
  if (!af_parse_list(parser, AF_DELIMITER_BRACE, parse_field, &fields, " in fields"))
    return false;
  const af_attribute *list = af_make_array(af_parser_context(parser), fields.items, fields.count);
  return af_type_set_parameter(record, 1, list) ||
         af_parser_error(parser, start, "a record of this name has other fields");
}

// record ::= `<` name (`{` types `}`)? `>`
// The name alone identifies a record, so it exists before its fields, and they can mention it.
const af_type *chain_parse_record_type(af_parser *parser) {
  af_context *context = af_parser_context(parser);
  af_string name;
  if (!af_expect(parser, AF_TOKEN_LESS) || !af_parse_keyword_or_string(parser, &name))
    return NULL;
  const af_attribute *parameters[] = {af_make_string(context, name), NULL};
  const af_type *record =
      af_make_dialect_type(context, parser, "chain", "RecordType", parameters, 2);
  if (record && af_parser_enter_cycle(parser, record)) {
    bool has_fields = parse_fields(parser, record);
    af_parser_leave_cycle(parser);
    if (!has_fields)
      return NULL;
  }
  return record && af_expect(parser, AF_TOKEN_GREATER) ? record : NULL;
}

void chain_print_record_type(af_printer *printer, const af_type *type) {
  af_print(printer, "<");
  af_print_keyword_or_string(printer, chain_record_type_name(type));
  if (af_printer_enter_cycle(printer, type)) {
    af_print(printer, " {");
    for (size_t i = 0; i < chain_record_type_fields_count(type); i++) {
      af_print(printer, i ? ", " : "");
      af_print_type(printer, chain_record_type_fields(type, i));
    }
    af_print(printer, "}");
    af_printer_leave_cycle(printer);
  }
  af_print(printer, ">");
}

static const af_directive_hook directives[] = {
    {"Path", "attribute", chain_parse_custom_path, chain_print_custom_path},
    {0},
};

static const af_op_hooks ops[] = {
    {.name = "chain.walk",
     .parse = chain_parse_walk_op,
     .print = chain_print_walk_op,
     .verify = chain_verify_walk_op},
    {0},
};

static const af_type_hooks types[] = {
    {.name = "RecordType",
     .parse = chain_parse_record_type,
     .print = chain_print_record_type,
     .mutable_count = 1},
    {0},
};

const af_dialect_hooks chain_hooks = {
    .dialect = "chain", .directives = directives, .ops = ops, .types = types};

#ifdef ASMFORM_PLUGIN
static const af_dialect_hooks *const hooks[] = {&chain_hooks};
AF_API const af_plugin asmform_plugin_hooks = {
    .abi_version = AF_ABI_VERSION, .hooks = hooks, .hook_count = 1};
#endif
