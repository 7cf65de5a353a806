// The hooks of the wasmssa dialect.
#include "dialects/registry.h"

// custom<UnquotedSymbol>($name): MLIR prints a global's name with no quotes, even if it needs them.

static af_match parse_unquoted_symbol(af_parser *parser, af_directive *directive) {
  const af_attribute *name = af_parse_symbol_name(parser);
  if (!name)
    return AF_FAILED;
  af_directive_set_attribute(directive, 0, name);
  return AF_PRESENT;
}

static void print_unquoted_symbol(af_printer *printer, const af_directive *directive) {
  af_print(printer, "@");
  af_print_text(printer, af_attribute_string(af_directive_attribute(directive, 0)));
}

static const af_directive_hook directives[] = {
    {"UnquotedSymbol", "attribute", parse_unquoted_symbol, print_unquoted_symbol},
    {0},
};

const af_dialect_hooks wasmssa_hooks = {.dialect = "wasmssa", .directives = directives};
