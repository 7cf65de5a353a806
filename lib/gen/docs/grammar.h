// The syntax of an op, attribute or type as a grammar rule, for diagrams and EBNF to show.
#ifndef ASMFORM_GEN_DOCS_GRAMMAR_H
#define ASMFORM_GEN_DOCS_GRAMMAR_H

#include "gen/subjects.h"

typedef enum GrammarKind {
  GRAMMAR_TOKEN,    // `text`, as it is written in IR.
  GRAMMAR_VARIABLE, // `text` names what stands there.
  GRAMMAR_HOOK,     // `text` names C++ that the .td file does not describe.
  GRAMMAR_SEQUENCE,
  GRAMMAR_CHOICE,
  GRAMMAR_OPTIONAL, // Has one item.
  GRAMMAR_REPEAT,   // Its one item, once or more. `text` is the token between them, or NULL.
} GrammarKind;

typedef struct Grammar {
  GrammarKind kind;
  const char *text;
  VECTOR(const struct Grammar *) items;
} Grammar;

// Returns a sequence. None of the items of any sequence is a sequence.
const Grammar *grammar_of(Arena *arena, const GenSubject *subject);

#endif
