// One skeleton from `fmt-gen --gen-hooks`, filled in. The others were deleted.
#include "asmform/hooks.h"

enum { AWAITED, PRODUCED }; // The directive's arguments.

// ordering ::= `ordering` `(` (`(` `)` | operands) `->` type `)`
static af_match parse_ordering(af_parser *parser, af_directive *directive) {
  af_operand_list awaited = {0};
  if (!af_expect_keyword(parser, "ordering") || !af_expect(parser, AF_TOKEN_LEFT_PAREN))
    return AF_FAILED;
  bool has_list = af_consume(parser, AF_TOKEN_LEFT_PAREN)
                      ? af_expect(parser, AF_TOKEN_RIGHT_PAREN)
                      : af_parse_operands(parser, AF_DELIMITER_NONE, &awaited);
  const af_type *type =
      has_list && af_expect(parser, AF_TOKEN_ARROW) ? af_parse_type(parser) : NULL;
  if (!type || !af_expect(parser, AF_TOKEN_RIGHT_PAREN))
    return AF_FAILED;
  for (size_t i = 0; i < awaited.count; i++)
    af_directive_add_operand(directive, AWAITED, awaited.items[i]);
  af_directive_add_type(directive, PRODUCED, type);
  return AF_PRESENT;
}

static void print_ordering(af_printer *printer, const af_directive *directive) {
  af_values awaited = af_directive_values(directive, AWAITED);
  af_print(printer, awaited.count ? " ordering(" : " ordering(()");
  af_print_values(printer, awaited);
  af_print(printer, " -> ");
  af_print_type(printer, af_directive_type(directive, PRODUCED, 0));
  af_print(printer, ")");
}

static const af_directive_hook directives[] = {
    {"TokenOrdering", "operands type", parse_ordering, print_ordering},
    {0},
};

static const af_dialect_hooks ml_program_hooks = {.dialect = "ml_program",
                                                  .directives = directives};
static const af_dialect_hooks *const hooks[] = {&ml_program_hooks};
AF_API const af_plugin asmform_plugin_hooks = {
    .abi_version = AF_ABI_VERSION, .hooks = hooks, .hook_count = 1};
