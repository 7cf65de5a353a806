// Remembers what the text of an op meant, so that one that differs only in the names of its
// operands is not parsed again.
//
// As in asm/parse/memo.h, it guesses where the text ends: with its line, or before a location. A
// wrong guess only costs time.
#ifndef ASMFORM_INTERP_OP_PARSED_H
#define ASMFORM_INTERP_OP_PARSED_H

#include "interp/op/format.h"

enum { LONGEST_PARSED_TEXT = 384, MOST_PARSED_NAMES = 16 };

typedef struct ParsedKey {
  const char *end; // Of the text. NULL if this one is not to be remembered.
  size_t side_effects, uncacheable_reads;
  uint64_t hash;
  size_t name_count, size;
  String names[MOST_PARSED_NAMES];
  char bytes[LONGEST_PARSED_TEXT + 2 * sizeof(void *)];
} ParsedKey;

// Reads the rest of the op if its text is known. Or else returns AF_ABSENT, and fills in `key`.
af_match parsed_recall(af_parser *parser, af_op_state *state, ParsedKey *key);
// Call it right after the op has been read.
void parsed_store(const OpParse *parse, const ParsedKey *key);

#endif
