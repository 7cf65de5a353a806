// Calling the hook of a custom directive.
#ifndef ASMFORM_INTERP_OP_DIRECTIVE_H
#define ASMFORM_INTERP_OP_DIRECTIVE_H

#include "interp/bind/binding.h"

// The values, types, regions or blocks that a rule passes as one argument.
typedef struct GivenParts {
  const void *const *items;
  size_t count;
} GivenParts;

// In a declarative format, exactly one of `parse`, `op` and `parameters` is set. A rule passes all
// its data as `parameters`, and the rest through `parse` or `given`.
struct af_directive {
  af_context *context;
  const af_step *step;
  struct OpParse *parse;           // An op being parsed.
  const af_op *op;                 // An op being printed.
  const af_attribute **parameters; // An attribute or type, being parsed if `is_parsing`.
  GivenParts *given;               // For each argument, while a rule prints.
  bool is_parsing;
  bool misused; // The hook gave back something that does not fit an argument.
};

// A failure is always reported.
af_match directive_parse(af_parser *parser, const af_directive_hook *hook, af_directive directive);
void directive_print(af_printer *printer, const af_directive_hook *hook, af_directive directive);

#endif
