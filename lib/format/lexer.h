// The tokens of the format language, for ops, attributes and types alike.
#ifndef ASMFORM_FORMAT_LEXER_H
#define ASMFORM_FORMAT_LEXER_H

#include "support/text.h"

typedef enum FormatTokenKind {
  FORMAT_TOKEN_END,
  FORMAT_TOKEN_ERROR,
  FORMAT_TOKEN_DIRECTIVE, // A word that either front end reserves.
  FORMAT_TOKEN_IDENTIFIER,
  FORMAT_TOKEN_LITERAL,
  FORMAT_TOKEN_STRING,
  FORMAT_TOKEN_VARIABLE,
  FORMAT_TOKEN_PUNCTUATION,
} FormatTokenKind;

typedef struct FormatToken {
  FormatTokenKind kind;
  String text;       // A slice of the format, with any quotes or `$`.
  const char *fault; // What is wrong with an error token.
} FormatToken;

// Returns the first token at or after `cursor`. `end` points at the NUL after the format.
FormatToken format_lex(const char *cursor, const char *end);

// Returns why `text`, which its closing backtick follows, is no keyword or punctuation, or NULL.
const char *format_literal_fault(String text);

#endif
