// Gives the schemas of one load what syntax files say of them.
#ifndef ASMFORM_FORMAT_RULES_ATTACH_H
#define ASMFORM_FORMAT_RULES_ATTACH_H

#include "format/rules/lower.h"

typedef struct SyntaxAttacher {
  Lowering *lowering;
  SyntaxReader reader;
  SyntaxFiles given;   // The user's.
  PointerMap *sources; // See RuleSubject.
} SyntaxAttacher;

// Before any definition is lowered: finds each dialect's files, and makes known the classes and
// functions that they declare.
void syntax_declare(const SyntaxAttacher *attacher);
// After all are lowered: adds the defs that only C++ has, and all the rules.
void syntax_attach(const SyntaxAttacher *attacher);

#endif
