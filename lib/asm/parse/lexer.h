// The tokens of MLIR's text form.
#ifndef ASMFORM_ASM_PARSE_LEXER_H
#define ASMFORM_ASM_PARSE_LEXER_H

#include "asmform/parser.h"
#include "support/text.h"

// Which AF_TOKEN_KEYWORD it is. MLIR's "bare identifier" is KEYWORD_PLAIN alone.
typedef enum Keyword {
  KEYWORD_NOT, // The token is of another kind.
  KEYWORD_PLAIN,
  KEYWORD_RESERVED, // One that MLIR's lexer knows but its parser has no rule for, such as `func`.
  KEYWORD_AFFINE_MAP,
  KEYWORD_AFFINE_SET,
  KEYWORD_ARRAY,
  KEYWORD_CEILDIV,
  KEYWORD_DENSE,
  KEYWORD_DENSE_RESOURCE,
  KEYWORD_DISTINCT,
  KEYWORD_FALSE,
  KEYWORD_FLOORDIV,
  KEYWORD_LOC,
  KEYWORD_MOD,
  KEYWORD_OFFSET,
  KEYWORD_SPARSE,
  KEYWORD_STRIDED,
  KEYWORD_SYMBOL,
  KEYWORD_TO,
  KEYWORD_TRUE,
  KEYWORD_UNIT,
  KEYWORD_INTEGER_TYPE, // This and all below start a type.
  KEYWORD_FLOAT_TYPE,
  KEYWORD_COMPLEX,
  KEYWORD_INDEX,
  KEYWORD_MEMREF,
  KEYWORD_NONE,
  KEYWORD_TENSOR,
  KEYWORD_TUPLE,
  KEYWORD_VECTOR,
} Keyword;

typedef struct Token {
  af_token kind;
  uint8_t keyword;    // A Keyword.
  uint8_t float_kind; // The FloatKind of a KEYWORD_FLOAT_TYPE.
  bool has_escapes;   // Of a string or a quoted `@` name.
  const char *begin, *end;
} Token;

// Reads the token at or after `cursor`, in text that ends in the NUL at `limit`. For an
// AF_TOKEN_ERROR it returns the message, and the token begins at the fault; otherwise NULL.
const char *lex_token(const char *cursor, const char *limit, Token *token);

// Returns the spelling of a punctuation token, or a description of another.
const char *token_spelling(af_token kind);

static inline String token_text(Token token) { return string_between(token.begin, token.end); }

// Returns the contents of a string, or the name of an `@` token. It is a slice of the source, or in
// `arena` if it had escapes.
String token_string_value(Arena *arena, Token token);

// Returns whether the text would be read as one AF_TOKEN_KEYWORD.
bool text_is_keyword(String text);

#endif
