// The lexer of MLIR's text form.
#include "asm/parse/lexer.h"

#include "asm/parse/runs.h"
#include "support/float.h"

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;
  re2c:yyfill:enable = 0;
  re2c:flags:bit-vectors = 1;

  hex = [0-9a-fA-F];
  reserved = "attributes" | "for" | "func" | "max" | "min" | "size" | "step" | "type";
*/

// Each of these completes a token that has its beginning, and returns what lex_token() does.

static const char *finish(Token *token, af_token kind, const char *end) {
  token->kind = kind;
  token->end = end;
  return NULL;
}

static const char *plain_word(Token *token, const char *cursor, const char *limit) {
  token->keyword = KEYWORD_PLAIN;
  return finish(token, AF_TOKEN_KEYWORD, skip_run(RUN_OF_WORD, cursor, limit));
}

// A word has this meaning only if it goes no further than `cursor`.
static inline const char *keyword(Token *token, Keyword which, const char *cursor,
                                  const char *limit) {
  if (run_includes(RUN_OF_WORD, *cursor))
    return plain_word(token, cursor, limit);
  token->keyword = (uint8_t)which;
  return finish(token, AF_TOKEN_KEYWORD, cursor);
}

static const char *float_type(Token *token, FloatKind kind, const char *cursor, const char *limit) {
  token->float_kind = (uint8_t)kind;
  return keyword(token, KEYWORD_FLOAT_TYPE, cursor, limit);
}

OUT_OF_LINE static const char *float_type_or_plain(Token *token, const char *cursor,
                                                   const char *limit) {
  const FloatFormat *format = float_format_named(string_between(token->begin, cursor));
  bool is_in_every_version = format && format != &float_formats[FLOAT_F8E5M3FNU];
  return is_in_every_version ? float_type(token, (FloatKind)(format - float_formats), cursor, limit)
                             : plain_word(token, cursor, limit);
}

// Starts after the point.
static const char *fraction(Token *token, const char *cursor, const char *limit) {
  const char *marker;
  cursor = skip_run(RUN_OF_DIGITS, cursor, limit);
  /*!re2c
    [eE] [-+]? [0-9]+  { return finish(token, AF_TOKEN_FLOAT, cursor); }
    *                  { return finish(token, AF_TOKEN_FLOAT, cursor - 1); }
  */
}

static const char *fault(Token *token, const char *at, const char *message) {
  token->begin = at;
  finish(token, AF_TOKEN_ERROR, at);
  return message;
}

// Starts after the `#`, `%`, `^` or `!`.
static const char *name(Token *token, af_token kind, const char *cursor, const char *if_missing) {
  /*!re2c
    [0-9]+ | [a-zA-Z$._-] [a-zA-Z0-9$._-]*  { return finish(token, kind, cursor); }
    *                                       { return fault(token, token->begin, if_missing); }
  */
}

// Starts after the opening quote.
OUT_OF_LINE static const char *string(Token *token, af_token kind, const char *cursor,
                                      const char *limit) {
  for (;;) {
    cursor = skip_run(RUN_OF_STRING, cursor, limit);
    const char *at = cursor, *marker;
    /*!re2c
      ["]                        { return finish(token, kind, cursor); }
      "\\" (["\\nt] | hex hex)   { token->has_escapes = true; continue; }
      "\\"                       { return fault(token, at, "unknown escape in string literal"); }
      [^\x00\n\v\f]              { continue; }
      *                          { if (!*at && at < limit) continue;
                                   return fault(token, at, "expected '\"' in string literal"); }
    */
  }
}

// Skips comments and all the blanks after them, so it recurses only once. A NUL before `limit` is a
// blank.
OUT_OF_LINE static const char *after_comments(Token *token, const char *cursor, const char *limit) {
  while (cursor[0] == '/' && cursor[1] == '/') {
    do
      cursor += 1 + strcspn(cursor + 1, "\r\n");
    while (!*cursor && cursor < limit);
    do
      cursor += strspn(cursor, " \t\r\n");
    while (!*cursor && cursor < limit && ++cursor);
  }
  return lex_token(cursor, limit, token);
}

const char *lex_token(const char *cursor, const char *limit, Token *token) {
  token->keyword = KEYWORD_NOT;
  token->has_escapes = false;
  while (*cursor == ' ') // Half of all tokens follow a space.
    cursor++;
  for (;;) {
    const char *begin = token->begin = cursor, *marker;
    /*!re2c
      [ \t\r]+    { continue; }
      [\n]        { cursor = skip_run(RUN_OF_SPACES, cursor, limit); continue; }
      "//"        { return after_comments(token, begin, limit); }
      [\x00]      { if (begin < limit) continue;
                    return finish(token, AF_TOKEN_END, limit); }

      "->"   { return finish(token, AF_TOKEN_ARROW, cursor); }
      ":"    { return finish(token, AF_TOKEN_COLON, cursor); }
      ","    { return finish(token, AF_TOKEN_COMMA, cursor); }
      "..."  { return finish(token, AF_TOKEN_ELLIPSIS, cursor); }
      "="    { return finish(token, AF_TOKEN_EQUAL, cursor); }
      "<"    { return finish(token, AF_TOKEN_LESS, cursor); }
      ">"    { return finish(token, AF_TOKEN_GREATER, cursor); }
      "{"    { return finish(token, AF_TOKEN_LEFT_BRACE, cursor); }
      "}"    { return finish(token, AF_TOKEN_RIGHT_BRACE, cursor); }
      "("    { return finish(token, AF_TOKEN_LEFT_PAREN, cursor); }
      ")"    { return finish(token, AF_TOKEN_RIGHT_PAREN, cursor); }
      "["    { return finish(token, AF_TOKEN_LEFT_SQUARE, cursor); }
      "]"    { return finish(token, AF_TOKEN_RIGHT_SQUARE, cursor); }
      "-"    { return finish(token, AF_TOKEN_MINUS, cursor); }
      "+"    { return finish(token, AF_TOKEN_PLUS, cursor); }
      "?"    { return finish(token, AF_TOKEN_QUESTION, cursor); }
      "/"    { return finish(token, AF_TOKEN_SLASH, cursor); }
      "*"    { return finish(token, AF_TOKEN_STAR, cursor); }
      "|"    { return finish(token, AF_TOKEN_VERTICAL_BAR, cursor); }
      "{-#"  { return finish(token, AF_TOKEN_METADATA_BEGIN, cursor); }
      "#-}"  { return finish(token, AF_TOKEN_METADATA_END, cursor); }

      "affine_map"      { return keyword(token, KEYWORD_AFFINE_MAP, cursor, limit); }
      "affine_set"      { return keyword(token, KEYWORD_AFFINE_SET, cursor, limit); }
      "array"           { return keyword(token, KEYWORD_ARRAY, cursor, limit); }
      "ceildiv"         { return keyword(token, KEYWORD_CEILDIV, cursor, limit); }
      "complex"         { return keyword(token, KEYWORD_COMPLEX, cursor, limit); }
      "dense"           { return keyword(token, KEYWORD_DENSE, cursor, limit); }
      "dense_resource"  { return keyword(token, KEYWORD_DENSE_RESOURCE, cursor, limit); }
      "distinct"        { return keyword(token, KEYWORD_DISTINCT, cursor, limit); }
      "false"           { return keyword(token, KEYWORD_FALSE, cursor, limit); }
      "floordiv"        { return keyword(token, KEYWORD_FLOORDIV, cursor, limit); }
      "index"           { return keyword(token, KEYWORD_INDEX, cursor, limit); }
      "loc"             { return keyword(token, KEYWORD_LOC, cursor, limit); }
      "memref"          { return keyword(token, KEYWORD_MEMREF, cursor, limit); }
      "mod"             { return keyword(token, KEYWORD_MOD, cursor, limit); }
      "none"            { return keyword(token, KEYWORD_NONE, cursor, limit); }
      "offset"          { return keyword(token, KEYWORD_OFFSET, cursor, limit); }
      "sparse"          { return keyword(token, KEYWORD_SPARSE, cursor, limit); }
      "strided"         { return keyword(token, KEYWORD_STRIDED, cursor, limit); }
      "symbol"          { return keyword(token, KEYWORD_SYMBOL, cursor, limit); }
      "tensor"          { return keyword(token, KEYWORD_TENSOR, cursor, limit); }
      "to"              { return keyword(token, KEYWORD_TO, cursor, limit); }
      "true"            { return keyword(token, KEYWORD_TRUE, cursor, limit); }
      "tuple"           { return keyword(token, KEYWORD_TUPLE, cursor, limit); }
      "unit"            { return keyword(token, KEYWORD_UNIT, cursor, limit); }
      "vector"          { return keyword(token, KEYWORD_VECTOR, cursor, limit); }
      reserved          { return keyword(token, KEYWORD_RESERVED, cursor, limit); }
      [su]? "i" [0-9]+  { return keyword(token, KEYWORD_INTEGER_TYPE, cursor, limit); }
      "f32"             { return float_type(token, FLOAT_F32, cursor, limit); }
      "f64"             { return float_type(token, FLOAT_F64, cursor, limit); }
      [bt]? "f" [0-9] [0-9A-Z]*  { return float_type_or_plain(token, cursor, limit); }
      [a-zA-Z_]         { return plain_word(token, cursor, limit); }

      [0-9]+ | "0x" hex+  { return finish(token, AF_TOKEN_INTEGER, cursor); }
      [0-9]+ "."          { return fraction(token, cursor, limit); }

      ["]            { return string(token, AF_TOKEN_STRING, cursor, limit); }
      "@" ["]        { return string(token, AF_TOKEN_AT_NAME, cursor, limit); }
      "@" [a-zA-Z_]  { cursor = skip_run(RUN_OF_WORD, cursor, limit);
                       return finish(token, AF_TOKEN_AT_NAME, cursor); }

      "#"  { return name(token, AF_TOKEN_HASH_NAME, cursor, "invalid attribute name"); }
      "%"  { return name(token, AF_TOKEN_PERCENT_NAME, cursor, "invalid SSA name"); }
      "^"  { return name(token, AF_TOKEN_CARET_NAME, cursor, "invalid block name"); }
      "!"  { return name(token, AF_TOKEN_EXCLAMATION_NAME, cursor, "invalid type identifier"); }

      "@"  { return fault(token, cursor, "@ identifier expected to start with letter or '_'"); }
      "."  { return fault(token, cursor, "expected three consecutive dots for an ellipsis"); }
      *    { return fault(token, begin, "unexpected character"); }
    */
  }
}
