// The syntax `%memref[%i, %j]`.
#ifndef ASMFORM_DIALECTS_COMMON_SUBSCRIPTS_H
#define ASMFORM_DIALECTS_COMMON_SUBSCRIPTS_H

#include "asmform/hooks.h"

typedef struct Subscripted {
  af_operand memref;
  af_operand_list indices;
} Subscripted;

bool parse_subscripted(af_parser *parser, Subscripted *access);
// Appends the memref, which has this type, and then its indices to the op's operands.
bool resolve_subscripted(af_parser *parser, af_op_state *state, const Subscripted *access,
                         const af_type *type);
// Writes the op's operand `first` and the indices after it. Returns the number of the next operand.
size_t print_subscripted(af_printer *printer, const af_op *op, size_t first);

#endif
