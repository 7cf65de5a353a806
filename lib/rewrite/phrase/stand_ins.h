// The texts that may take the place of a pattern. Each has a number of its own in it where it can,
// so that it can be followed through the printer.
#ifndef ASMFORM_REWRITE_PHRASE_STAND_INS_H
#define ASMFORM_REWRITE_PHRASE_STAND_INS_H

#include "rewrite/phrase/specimen.h"

typedef VECTOR(const char *) StandIns;

// Where a stand-in is wanted.
typedef struct Vacancy {
  Arena *arena;
  unsigned number;
  size_t value_count;      // Of the op so far. A function type may need as many inputs.
  const StandIns *defined; // Types and attributes of dialects that the op may need.
} Vacancy;

// Each of these returns the likeliest first.

StandIns stand_ins_for(const Vacancy *vacancy, Expected expected);
// For a number, or a builtin type or attribute, that starts with `head`, such as "memref".
StandIns stand_ins_with_head(const Vacancy *vacancy, String head);
// For what a parser reads without saying that it expects it: a number, a string or a word.
StandIns stand_ins_unannounced(const Vacancy *vacancy);

// Returns how the types and attributes start that the op's declaration asks for.
StandIns stand_ins_of_defs(Arena *arena, af_context *context, const af_op_schema *op);

#endif
