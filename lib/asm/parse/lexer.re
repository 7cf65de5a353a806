// The lexer of MLIR's text form.
#include "asm/parse/lexer.h"

#include "support/float.h"

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;
  re2c:yyfill:enable = 0;
  re2c:flags:bit-vectors = 1;

  hex = [0-9a-fA-F];
  word = [a-zA-Z_] [a-zA-Z0-9_$.]*;
  reserved = "attributes" | "for" | "func" | "max" | "min" | "size" | "step" | "type";
*/

// Paths that call other functions are kept out of line, so that lex_token() need save no registers.
#define OUT_OF_LINE __attribute__((noinline))

// Each of these completes a token that has its beginning, and returns what lex_token() does.

static const char *finish(Token *token, af_token kind, const char *end) {
  token->kind = kind;
  token->end = end;
  return NULL;
}

static const char *keyword(Token *token, Keyword which, const char *end) {
  token->keyword = (uint8_t)which;
  return finish(token, AF_TOKEN_KEYWORD, end);
}

static const char *float_type(Token *token, FloatKind kind, const char *end) {
  token->float_kind = (uint8_t)kind;
  return keyword(token, KEYWORD_FLOAT_TYPE, end);
}

OUT_OF_LINE static const char *float_type_or_plain(Token *token, const char *end) {
  const FloatFormat *format = float_format_named(string_between(token->begin, end));
  bool is_in_every_version = format && format != &float_formats[FLOAT_F8E5M3FNU];
  return is_in_every_version ? float_type(token, (FloatKind)(format - float_formats), end)
                : keyword(token, KEYWORD_PLAIN, end);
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

// Starts after the opening quote. A string may hold megabytes of weights, and the C library goes over
// plain text with vector instructions.
OUT_OF_LINE static const char *string(Token *token, af_token kind, const char *cursor,
                                      const char *limit) {
  for (;;) {
    cursor += strcspn(cursor, "\"\\\n\v\f");
    const char *at = cursor, *marker;
    /*!re2c
      ["]                        { return finish(token, kind, cursor); }
      "\\" (["\\nt] | hex hex)   { token->has_escapes = true; continue; }
      "\\"                       { return fault(token, at, "unknown escape in string literal"); }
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

// Finds the end of the spaces a word at a time, as a loop over them would end unpredictably.
static const char *skip_indentation(const char *cursor, const char *limit) {
  for (uint64_t word; limit - cursor >= (ptrdiff_t)sizeof word; cursor += sizeof word) {
    memcpy(&word, cursor, sizeof word);
    word ^= UINT64_C(0x0101010101010101) * ' ';
    bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    if (word)
      return cursor + (is_little_endian ? __builtin_ctzll(word) : __builtin_clzll(word)) / 8;
  }
  return cursor;
}

const char *lex_token(const char *cursor, const char *limit, Token *token) {
  token->keyword = KEYWORD_NOT;
  token->has_escapes = false;
  cursor += *cursor == ' '; // Half of all tokens follow a space, so a branch would often miss.
  for (;;) {
    const char *begin = token->begin = cursor, *marker;
    /*!re2c
      [ \t\r]+    { continue; }
      [\n]        { cursor = skip_indentation(cursor, limit); continue; }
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

      "affine_map"      { return keyword(token, KEYWORD_AFFINE_MAP, cursor); }
      "affine_set"      { return keyword(token, KEYWORD_AFFINE_SET, cursor); }
      "array"           { return keyword(token, KEYWORD_ARRAY, cursor); }
      "ceildiv"         { return keyword(token, KEYWORD_CEILDIV, cursor); }
      "complex"         { return keyword(token, KEYWORD_COMPLEX, cursor); }
      "dense"           { return keyword(token, KEYWORD_DENSE, cursor); }
      "dense_resource"  { return keyword(token, KEYWORD_DENSE_RESOURCE, cursor); }
      "distinct"        { return keyword(token, KEYWORD_DISTINCT, cursor); }
      "false"           { return keyword(token, KEYWORD_FALSE, cursor); }
      "floordiv"        { return keyword(token, KEYWORD_FLOORDIV, cursor); }
      "index"           { return keyword(token, KEYWORD_INDEX, cursor); }
      "loc"             { return keyword(token, KEYWORD_LOC, cursor); }
      "memref"          { return keyword(token, KEYWORD_MEMREF, cursor); }
      "mod"             { return keyword(token, KEYWORD_MOD, cursor); }
      "none"            { return keyword(token, KEYWORD_NONE, cursor); }
      "offset"          { return keyword(token, KEYWORD_OFFSET, cursor); }
      "sparse"          { return keyword(token, KEYWORD_SPARSE, cursor); }
      "strided"         { return keyword(token, KEYWORD_STRIDED, cursor); }
      "symbol"          { return keyword(token, KEYWORD_SYMBOL, cursor); }
      "tensor"          { return keyword(token, KEYWORD_TENSOR, cursor); }
      "to"              { return keyword(token, KEYWORD_TO, cursor); }
      "true"            { return keyword(token, KEYWORD_TRUE, cursor); }
      "tuple"           { return keyword(token, KEYWORD_TUPLE, cursor); }
      "unit"            { return keyword(token, KEYWORD_UNIT, cursor); }
      "vector"          { return keyword(token, KEYWORD_VECTOR, cursor); }
      reserved          { return keyword(token, KEYWORD_RESERVED, cursor); }
      [su]? "i" [0-9]+  { return keyword(token, KEYWORD_INTEGER_TYPE, cursor); }
      "f32"             { return float_type(token, FLOAT_F32, cursor); }
      "f64"             { return float_type(token, FLOAT_F64, cursor); }
      [bt]? "f" [0-9] [0-9A-Z]*  { return float_type_or_plain(token, cursor); }
      word              { return keyword(token, KEYWORD_PLAIN, cursor); }

      [0-9]+ | "0x" hex+                       { return finish(token, AF_TOKEN_INTEGER, cursor); }
      [0-9]+ "." [0-9]* ([eE] [-+]? [0-9]+)?   { return finish(token, AF_TOKEN_FLOAT, cursor); }

      ["]         { return string(token, AF_TOKEN_STRING, cursor, limit); }
      "@" ["]     { return string(token, AF_TOKEN_AT_NAME, cursor, limit); }
      "@" word    { return finish(token, AF_TOKEN_AT_NAME, cursor); }
      "#"         { return name(token, AF_TOKEN_HASH_NAME, cursor, "invalid attribute name"); }
      "%"         { return name(token, AF_TOKEN_PERCENT_NAME, cursor, "invalid SSA name"); }
      "^"         { return name(token, AF_TOKEN_CARET_NAME, cursor, "invalid block name"); }
      "!"         { return name(token, AF_TOKEN_EXCLAMATION_NAME, cursor, "invalid type identifier"); }

      "@"  { return fault(token, cursor, "@ identifier expected to start with letter or '_'"); }
      "."  { return fault(token, cursor, "expected three consecutive dots for an ellipsis"); }
      *    { return fault(token, begin, "unexpected character"); }
    */
  }
}
