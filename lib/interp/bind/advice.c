// Advice for input that needs a dialect or a hook that is not there.
#include "interp/bind/advice.h"

#include "asm/parse/parser.h"
#include "support/spelling.h"

bool report_missing_hook(af_parser *parser, const OpBinding *op) {
  Diagnostics *sink = &af_parser_context(parser)->diagnostics;
  observe(parser->observer, (ParseEvent){.kind = PARSED_MISSING_HOOK});
  af_parser_error(parser, af_parser_name_position(parser), "cannot be parsed without %s",
                  op->format.missing);
  report_note(sink, (Span){0},
              "describe its syntax in a syntax file, which 'fmt-gen --gen-syntax' starts, and load "
              "that with --syntax");
  report_note(sink, (Span){0}, "or if a stock hook fits, give it with --bind NAME=STOCK");
  report_note(sink, (Span){0},
              "or fill in the skeleton that 'fmt-gen --gen-hooks' writes, and load it with "
              "--load-dialect-plugin");
  report_note(sink, (Span){0},
              "or pipe the input through 'your-opt --mlir-print-op-generic': generic form needs no "
              "hook");
  return false;
}

// `word` has no prefix, which would make any two short names seem alike.
static bool suggest_op(af_context *context, const DialectBinding *dialect, String word) {
  size_t prefix = dialect->dialect.name.size + 1;
  Spelling spelling = {.word = word};
  for (size_t i = 0; i < dialect->schemas.count; i++) {
    for (size_t k = 0; k < dialect->schemas.items[i]->op_count; k++) {
      String op = string_from(dialect->schemas.items[i]->ops[k].name);
      if (op.size > prefix)
        spelling_offer(&spelling, (String){op.data + prefix, op.size - prefix});
    }
  }
  if (spelling.nearest.size)
    report_note(&context->diagnostics, (Span){0}, "did you mean '%s.%s'?",
                dialect->dialect.name.data, spelling.nearest.data);
  return spelling.nearest.size;
}

static void suggest_files(af_context *context, String name, const DialectBinding *dialect) {
  Diagnostics *sink = &context->diagnostics;
  bool has_ops = dialect && dialect->dialect.has_ops;
  if (!name.size)
    report_note(sink, (Span){0},
                "write the dialect's prefix; if C++ gives the enclosing op a default dialect, a "
                "hook must give it too");
  else if (!dialect)
    report_note(
        sink, (Span){0},
        "load the .td file that defines '%.*s' with --dialect, or its checkout with --project",
        STRING_ARGS(name));
  else if (!has_ops)
    report_note(sink, (Span){0},
                "no loaded file defines ops of '%.*s'; load the one that does with --dialect",
                STRING_ARGS(name));
  else if (!string_is(name, "builtin"))
    report_note(sink, (Span){0}, "if another .td file defines it, load that too with --dialect");
}

void explain_unknown_name(af_context *context, String name) {
  const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
  String prefix = dot ? string_between(name.data, dot) : name;
  const DialectBinding *dialect = registry_find_dialect(context, prefix);
  if (!dialect || !dot ||
      !suggest_op(context, dialect, string_between(dot + 1, name.data + name.size)))
    suggest_files(context, prefix, dialect);
}
