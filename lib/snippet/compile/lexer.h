// The tokens of the C++ that ODS embeds.
#ifndef ASMFORM_SNIPPET_COMPILE_LEXER_H
#define ASMFORM_SNIPPET_COMPILE_LEXER_H

#include "support/text.h"
#include "support/vector.h"

typedef enum CppTokenKind {
  CPP_END,
  CPP_IDENTIFIER, // Also keywords, and placeholders such as `$_self`.
  CPP_INTEGER,
  CPP_FLOAT,
  CPP_STRING,      // Also a character, which is a string of one.
  CPP_PUNCTUATION, // `>>` is two of these, since it may close two templates.
  CPP_OTHER,
} CppTokenKind;

typedef struct CppToken {
  CppTokenKind kind;
  String text;
} CppToken;

// Returns all tokens of `code`, which a NUL must follow. The last is CPP_END.
const CppToken *cpp_tokenize(Arena *arena, String code);

#endif
