// Calling the hook of a custom directive.
#ifndef ASMFORM_INTERP_OP_DIRECTIVE_H
#define ASMFORM_INTERP_OP_DIRECTIVE_H

#include "interp/bind/binding.h"

// Exactly one of `parse`, `op` and `parameters` is set.
struct af_directive {
  af_context *context;
  const af_step *step;
  struct OpParse *parse;           // An op being parsed.
  const af_op *op;                 // An op being printed.
  const af_attribute **parameters; // An attribute or type, being parsed if `is_parsing`.
  bool is_parsing;
  bool misused; // The hook gave back something that does not fit an argument.
};

// A failure is always reported.
af_match directive_parse(af_parser *parser, const FormatBinding *format, af_directive directive);
void directive_print(af_printer *printer, const FormatBinding *format, af_directive directive);

#endif
