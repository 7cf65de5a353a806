// A specimen is a text that is made from a phrase, and that the real parser reads on its own.
#ifndef ASMFORM_REWRITE_PHRASE_SPECIMEN_H
#define ASMFORM_REWRITE_PHRASE_SPECIMEN_H

#include "rewrite/compare/named_ir.h"
#include "rewrite/phrase/phrase.h"

// The old definitions or the new, with the aliases that the chunk has defined.
typedef struct Side {
  af_context *context;
  StringMap type_aliases, attribute_aliases; // By name, with no `#` or `!`.
} Side;

// A stretch of a specimen's text.
typedef struct Stretch {
  uint32_t begin, end;
  const Piece *piece; // NULL if it was made up to fill what a pattern hides.
} Stretch;

typedef struct Specimen {
  Subject subject;
  String text; // It ends in a NUL.
  VECTOR(Stretch) stretches;
} Specimen;

// Whether some of it stands for text that the phrase hides.
bool specimen_has_fills(const Specimen *specimen);
// Whether some of it is a guess at what a pattern matches.
bool specimen_is_made_up(const Specimen *specimen);

typedef struct Expected {
  Expectation what;
  const char *spelling;
} Expected;

typedef struct Reading {
  Observer observer;
  NamedIr ir;
  bool is_complete; // The parser read one op, type or attribute, and that is all of the text.
  bool wants_more;  // It failed only for want of more text, or would have taken more.
  const char *error;
  VECTOR(ParseEvent) aliases; // Those that the text uses.
  VECTOR(Expected) expected;  // What the parser looked for at the end, in order.
} Reading;

// Each operand becomes a block argument. Free the result's `ir`.
void specimen_parse(Arena *arena, const Side *side, Subject subject, String text, Reading *result);

// Prints what was read, with the names and aliases of the specimen. Returns
// NULL data if it cannot be printed.
String specimen_print(Arena *arena, const Side *side, const NamedIr *ir, bool is_generic,
                      const ParseEvent *aliases, size_t alias_count);

#endif
