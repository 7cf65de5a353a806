// What is worked out once for a format: its hooks, its tokens and its spaces.
#ifndef ASMFORM_INTERP_BIND_PLAN_H
#define ASMFORM_INTERP_BIND_PLAN_H

#include "interp/bind/binding.h"

// `op` is NULL for the format of an attribute or type.
FormatBinding plan_format(af_context *context, const DialectBinding *dialect,
                          const af_op_schema *op, const af_format *format);

af_token literal_token(const char *literal);
// Finds the hook of a CUSTOM step, or notes that the format lacks it.
void bind_directive_hook(af_context *context, const DialectBinding *dialect, FormatBinding *format,
                         const af_step *custom, const char *signature);

static inline bool expect_literal(af_parser *parser, const FormatBinding *format,
                                  const af_step *literal) {
  af_token token = step_plan(format, literal)->token;
  return token == AF_TOKEN_KEYWORD ? af_expect_keyword(parser, literal->text)
                                   : af_expect(parser, token);
}

static inline bool consume_literal(af_parser *parser, const FormatBinding *format,
                                   const af_step *literal) {
  af_token token = step_plan(format, literal)->token;
  return token == AF_TOKEN_KEYWORD ? af_consume_keyword(parser, literal->text)
                                   : af_consume(parser, token);
}

#endif
