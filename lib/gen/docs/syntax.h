// The syntax of an op, attribute or type as a grammar rule, for diagrams and EBNF to show.
#ifndef ASMFORM_GEN_DOCS_SYNTAX_H
#define ASMFORM_GEN_DOCS_SYNTAX_H

#include "gen/subjects.h"

typedef enum SyntaxKind {
  SYNTAX_TOKEN,    // `text`, as it is written in IR.
  SYNTAX_VARIABLE, // `text` names what stands there.
  SYNTAX_HOOK,     // `text` names C++ that the .td file does not describe.
  SYNTAX_SEQUENCE,
  SYNTAX_CHOICE,
  SYNTAX_OPTIONAL, // Has one item.
  SYNTAX_REPEAT,   // Its one item, once or more. `text` is the token between them, or NULL.
} SyntaxKind;

typedef struct Syntax {
  SyntaxKind kind;
  const char *text;
  VECTOR(const struct Syntax *) items;
} Syntax;

// Returns a sequence. None of the items of any sequence is a sequence.
const Syntax *syntax_of(Arena *arena, const GenSubject *subject);

#endif
