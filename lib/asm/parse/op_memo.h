// Remembers what the text of an op meant, so that one that differs only in the names of its
// operands is not parsed again.
//
// As in memo.h, it guesses where the text ends: with its line, or before a location. A wrong guess
// only costs time. Syntax that depends on more than its text must count as a side effect.
#ifndef ASMFORM_ASM_PARSE_OP_MEMO_H
#define ASMFORM_ASM_PARSE_OP_MEMO_H

#include "asm/parse/op_parser.h"

// It is valid until the next op is read.
typedef struct KnownOp {
  const OpModel *model;
  const af_value *const *operands;
} KnownOp;

// Call it at the op's name. If the op's text is known, it reads that up to its location.
af_match op_memo_recall(af_parser *p, KnownOp *known);
// Call it once an op that was not known is made. `text` is from its name up to its location.
void op_memo_store(af_parser *p, const af_op *op, const af_op_state *state, String text);

#endif
