// A hook of each kind, for Hooked.td.
#include "asmform/elements.h"
#include "asmform/hooks.h"

#include <stdio.h>

static const af_attribute *make_i64(af_context *context, int64_t value) {
  return af_make_integer(context, NULL, af_make_integer_type(context, NULL, 64, AF_SIGNLESS),
                         value);
}

static int64_t type_bits(const af_type *type) {
  return af_attribute_integer(af_type_parameter(type, 0));
}

// Directives.

// bytes ::= integer `bytes`
static af_match parse_bytes(af_parser *parser, af_directive *directive) {
  int64_t bytes;
  if (af_parse_sized_integer(parser, 32, 0, &bytes) != AF_PRESENT ||
      !af_expect_keyword(parser, "bytes"))
    return AF_FAILED;
  af_directive_set_attribute(directive, 0, make_i64(af_parser_context(parser), bytes * 8));
  return AF_PRESENT;
}

static void print_bytes(af_printer *printer, const af_directive *directive) {
  af_print_integer(printer, af_attribute_integer(af_directive_attribute(directive, 0)) / 8);
  af_print(printer, " bytes");
}

// if-other ::= (keyword type)?
static af_match parse_if_other(af_parser *parser, af_directive *directive) {
  const af_type *type = af_directive_type(directive, 1, 0);
  if (af_consume_keyword(parser, af_attribute_string(af_directive_attribute(directive, 2)).data))
    type = af_parse_type(parser);
  if (!type)
    return AF_FAILED;
  af_directive_add_type(directive, 0, type);
  return AF_PRESENT;
}

static void print_if_other(af_printer *printer, const af_directive *directive) {
  if (af_directive_type(directive, 0, 0) == af_directive_type(directive, 1, 0))
    return;
  af_print_text(printer, af_attribute_string(af_directive_attribute(directive, 2)));
  af_print(printer, " ");
  af_print_type(printer, af_directive_type(directive, 0, 0));
}

// terms ::= operand (`+` operand)*
static af_match parse_terms(af_parser *parser, af_directive *directive) {
  do {
    af_operand term;
    if (!af_parse_operand(parser, &term))
      return AF_FAILED;
    af_directive_add_operand(directive, 0, term);
  } while (af_consume(parser, AF_TOKEN_PLUS));
  return AF_PRESENT;
}

static void print_sum(af_printer *printer, af_values terms) {
  for (size_t i = 0; i < terms.count; i++) {
    af_print(printer, i ? " + " : "");
    af_print_value(printer, terms.items[i]);
  }
}

static void print_terms(af_printer *printer, const af_directive *directive) {
  print_sum(printer, af_directive_values(directive, 0));
}

// bias ::= `+` terms
static af_match parse_bias(af_parser *parser, af_directive *directive) {
  return af_consume(parser, AF_TOKEN_PLUS) ? parse_terms(parser, directive) : AF_ABSENT;
}

static void print_bias(af_printer *printer, const af_directive *directive) {
  af_print(printer, "+ ");
  print_terms(printer, directive);
}

// rows ::= (`|` terms)*
static af_match parse_rows(af_parser *parser, af_directive *directive) {
  while (af_consume(parser, AF_TOKEN_VERTICAL_BAR)) {
    if (parse_terms(parser, directive) == AF_FAILED)
      return AF_FAILED;
    af_directive_end_group(directive, 0);
  }
  return AF_PRESENT;
}

static void print_rows(af_printer *printer, const af_directive *directive) {
  const af_attribute *sizes = af_directive_groups(directive, 0);
  for (size_t i = 0, first = 0; i < af_elements_count(sizes); i++) {
    size_t size = (size_t)af_elements_integer(sizes, i);
    af_print(printer, i ? " | " : "| ");
    print_sum(printer, af_values_slice(af_directive_values(directive, 0), first, size));
    first += size;
  }
}

// guarded ::= region `catch` successor `with` dictionary
static af_match parse_guarded(af_parser *parser, af_directive *directive) {
  if (!af_parse_region(parser, af_directive_add_region(directive, 0), NULL, 0, false) ||
      !af_expect_keyword(parser, "catch"))
    return AF_FAILED;
  af_block *handler = af_parse_successor(parser);
  if (!handler || !af_expect_keyword(parser, "with"))
    return AF_FAILED;
  af_directive_add_successor(directive, 1, handler);
  af_directive_set_attribute(directive, 2, af_parse_attribute(parser, NULL));
  return AF_PRESENT;
}

static void print_guarded(af_printer *printer, const af_directive *directive) {
  af_print_region(printer, af_directive_region(directive, 0, 0), 0);
  af_print(printer, " catch ");
  af_print_successor(printer, af_directive_successor(directive, 1, 0));
  af_print(printer, " with ");
  af_print_attribute(printer, af_directive_attribute(directive, 2));
}

// Ops.

// number ::= `=` integer attr-dict
static bool parse_number(af_parser *parser, af_op_state *state) {
  af_context *context = af_parser_context(parser);
  int64_t value;
  return af_expect(parser, AF_TOKEN_EQUAL) && af_parse_integer(parser, &value) &&
         af_op_state_add_attribute(state, "value", make_i64(context, value)) &&
         af_parse_op_attributes(parser, state) &&
         af_op_state_add_result(state, af_make_integer_type(context, NULL, 32, AF_SIGNLESS));
}

static int64_t number_of(const af_op *op) {
  return af_attribute_integer(af_op_attribute(op, "value"));
}

static void print_number(af_printer *printer, const af_op *op) {
  af_print(printer, " = ");
  af_print_integer(printer, number_of(op));
  af_print_op_attributes(printer, op, (const char *const[]){"value", NULL});
}

static bool verify_number(af_context *context, const af_op *op) {
  (void)context;
  return number_of(op) >= 0 || af_op_error(op, "must not be negative");
}

static void name_number(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  char name[32];
  int size = snprintf(name, sizeof(name), "n%lld", (long long)number_of(op));
  af_name_value(namer, af_op_result(op, 0), (af_string){name, (size_t)size});
}

static const char *infer_widen(af_context *context, af_op_state *state) {
  unsigned width = af_type_width(af_value_type(af_op_state_operands(state).items[0]));
  if (width > 32)
    return "cannot widen past 64 bits";
  af_op_state_add_result(state, af_make_integer_type(context, NULL, 2 * width, AF_SIGNLESS));
  return NULL;
}

static void name_scope(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  af_name_value(namer, af_block_argument(af_region_entry(af_op_region(op, 0)), 0),
                AF_STRING("self"));
}

static bool verify_scope(af_context *context, const af_op *op) {
  (void)context;
  return af_block_first_op(af_region_entry(af_op_region(op, 0))) ||
         af_op_error(op, "must hold an op");
}

static bool verify_use(af_context *context, const af_op *op) {
  const af_attribute *name = af_op_attribute(op, "name");
  return af_lookup_symbol(op, name) ||
         af_op_error(op, "finds no %s", af_attribute_text(context, name));
}

// Types and attributes.

static const char *verify_word(af_context *context, const af_type *type) {
  (void)context;
  return type_bits(type) > 0 ? NULL : "a word must have a byte";
}

static const char *alias_word(af_context *context, const af_type *type) {
  (void)context;
  return type_bits(type) == 8 ? "byte" : NULL;
}

static int64_t ratio_part(const af_attribute *ratio, size_t index) {
  return af_attribute_integer(af_attribute_parameter(ratio, index));
}

// ratio ::= `<` integer `/` integer `>`
static const af_attribute *parse_ratio(af_parser *parser, const af_type *type) {
  (void)type;
  af_context *context = af_parser_context(parser);
  int64_t over, under;
  if (!af_expect(parser, AF_TOKEN_LESS) || !af_parse_integer(parser, &over) ||
      !af_expect(parser, AF_TOKEN_SLASH) || !af_parse_integer(parser, &under) ||
      !af_expect(parser, AF_TOKEN_GREATER))
    return NULL;
  const af_attribute *parameters[] = {make_i64(context, over), make_i64(context, under)};
  return af_make_dialect_attribute(context, parser, "hooked", "RatioAttr", parameters, 2);
}

static void print_ratio(af_printer *printer, const af_attribute *ratio) {
  af_print_format(printer, "<%lld/%lld>", (long long)ratio_part(ratio, 0),
                  (long long)ratio_part(ratio, 1));
}

static const char *verify_ratio(af_context *context, const af_attribute *ratio) {
  (void)context;
  return ratio_part(ratio, 1) ? NULL : "a ratio cannot divide by zero";
}

static const char *alias_ratio(af_context *context, const af_attribute *ratio) {
  (void)context;
  return ratio_part(ratio, 0) == 1 && ratio_part(ratio, 1) == 2 ? "half" : NULL;
}

// The dialect that reads its own.

// fixed ::= `q` `<` integer `>`
static const af_type *parse_own_type(af_parser *parser) {
  int64_t bits;
  if (!af_expect_keyword(parser, "q") || !af_expect(parser, AF_TOKEN_LESS) ||
      !af_parse_integer(parser, &bits) || !af_expect(parser, AF_TOKEN_GREATER))
    return NULL;
  const af_attribute *parameter = make_i64(af_parser_context(parser), bits);
  return af_make_dialect_type(af_parser_context(parser), parser, "own", "FixedType", &parameter, 1);
}

static void print_own_type(af_printer *printer, const af_type *type) {
  af_print_format(printer, "q<%lld>", (long long)type_bits(type));
}

// mark ::= keyword | string
static const af_attribute *parse_own_attribute(af_parser *parser, const af_type *type) {
  (void)type;
  af_context *context = af_parser_context(parser);
  af_string text;
  if (!af_parse_keyword_or_string(parser, &text))
    return NULL;
  const af_attribute *parameter = af_make_string(context, text);
  return af_make_dialect_attribute(context, parser, "own", "MarkAttr", &parameter, 1);
}

static void print_own_attribute(af_printer *printer, const af_attribute *mark) {
  af_print_keyword_or_string(printer, af_attribute_string(af_attribute_parameter(mark, 0)));
}

static const af_directive_hook directives[] = {
    {"Bytes", "parameter", parse_bytes, print_bytes},
    {"IfOther", "type ref:type string", parse_if_other, print_if_other},
    {"Terms", "operands", parse_terms, print_terms},
    {"Bias", "operand?", parse_bias, print_bias},
    {"Rows", "operand-groups", parse_rows, print_rows},
    {"Guarded", "region successor attr-dict", parse_guarded, print_guarded},
    {0},
};

static const af_op_hooks ops[] = {
    {.name = "hooked.number",
     .parse = parse_number,
     .print = print_number,
     .verify = verify_number,
     .name_values = name_number},
    {.name = "hooked.widen", .infer_results = infer_widen},
    {.name = "hooked.scope",
     .verify_regions = verify_scope,
     .name_values = name_scope,
     .default_dialect = "hooked"},
    {.name = "hooked.use", .verify_symbol_uses = verify_use},
    {0},
};

static const af_type_hooks types[] = {
    {.name = "WordType", .verify = verify_word, .alias = alias_word},
    {0},
};

static const af_attribute_hooks attributes[] = {
    {.name = "RatioAttr",
     .parse = parse_ratio,
     .print = print_ratio,
     .verify = verify_ratio,
     .alias = alias_ratio},
    {0},
};

static const af_dialect_hooks hooked = {.dialect = "hooked",
                                        .directives = directives,
                                        .ops = ops,
                                        .types = types,
                                        .attributes = attributes};

static const af_dialect_hooks own = {.dialect = "own",
                                     .parse_type = parse_own_type,
                                     .print_type = print_own_type,
                                     .parse_attribute = parse_own_attribute,
                                     .print_attribute = print_own_attribute};

static const af_dialect_hooks *const hooks[] = {&hooked, &own};
AF_API const af_plugin asmform_plugin_hooks = {
    .abi_version = AF_ABI_VERSION, .hooks = hooks, .hook_count = 2};
