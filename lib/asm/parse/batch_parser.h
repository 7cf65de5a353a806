// Cutting a long block into batches, and parsing them on several threads.
#ifndef ASMFORM_ASM_PARSE_BATCH_PARSER_H
#define ASMFORM_ASM_PARSE_BATCH_PARSER_H

#include "asm/parse/op_parser.h"
#include "ir/ops/batches.h"

// Only parser_end_full_batch() needs these.
void parser_pay_for_attempt(af_parser *p);
bool parse_after_batch(af_parser *p, af_block *block, const char **batch_start);

// Call it after each item of a block, with where its latest batch starts. If that is full, it ends
// the batch, and may go on to parse many more ops. Returns false after an error in those.
static inline bool parser_end_full_batch(af_parser *p, af_block *block, const char **batch_start) {
  if (p->ops->paid_end && p->token.begin > p->ops->paid_end)
    parser_pay_for_attempt(p);
  return p->token.begin - *batch_start < BATCH_SIZE || parse_after_batch(p, block, batch_start);
}

#endif
