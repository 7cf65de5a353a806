// Splits the text of one .td file into tokens.
#include "tablegen/parse/lexer.h"

#include "support/characters.h"

#include <errno.h>
#include <stdlib.h>

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;
  re2c:define:YYCTXMARKER = context;
  re2c:yyfill:enable = 0;

  digit = [0-9];
  hex = [0-9a-fA-F];
  letter = [a-zA-Z_];
  tail = [a-zA-Z0-9_];
  word = letter tail*;
  // Digits may start a name, unless what follows them looks like the `x1` or `b1` of a number.
  numbered_word = digit+ ((letter \ [xb]) tail* | "x" ((tail \ hex) tail*)?
                                                | "b" ((tail \ [01]) tail*)?);
  string_body = ([^"\\\r\n\x00] | "\\" [\\'"tn])*;
  directive_end = [ \t\r\n\x00] | "//" | "/" "*";
*/

static _Noreturn void fail(TdLexer *lexer, const char *begin, const char *end, const char *message) {
  report_error(lexer->e->sink, (Span){lexer->cursor.source, begin, end}, "%s", message);
  note_hidden_character(lexer->e->sink, begin);
  td_stop(lexer->e);
}

// Block comments nest.
static const char *skip_block_comment(TdLexer *lexer, const char *begin) {
  const char *at = begin + 2;
  for (size_t depth = 1; depth; at++) {
    if (at >= lexer->cursor.source->end)
      fail(lexer, begin, begin + 2, "unterminated comment");
    if ((at[0] == '/' && at[1] == '*') || (at[0] == '*' && at[1] == '/'))
      depth = *at++ == '/' ? depth + 1 : depth - 1;
  }
  return at;
}

static const char *skip_line_comment(const char *at) { return at + strcspn(at, "\r\n"); }

static const char *skip_code(TdLexer *lexer, const char *begin) {
  const char *end = lexer->cursor.source->end;
  for (const char *at = begin + 2; (at = memchr(at, '}', (size_t)(end - at))); at++)
    if (at[1] == ']')
      return at + 2;
  fail(lexer, begin, begin + 2, "unterminated code block");
}

static _Noreturn void fail_in_string(TdLexer *lexer, const char *begin, const char *at) {
  if (at[0] == '\\' && at[1])
    fail(lexer, at + 1, at + 2,
         at[1] == '\n' || at[1] == '\r' ? "escaped newlines not supported in tblgen"
                                        : "invalid escape in string literal");
  fail(lexer, begin + 1, at,
       *at == '\n' || *at == '\r' ? "end of line in string literal"
                                  : "end of file in string literal");
}

static int64_t read_number(TdLexer *lexer, const char *begin, const char *end, int base) {
  errno = 0;
  const char *digits = base == 10 ? begin : begin + 2;
  int64_t integer =
      *begin == '-' ? strtoll(digits, NULL, base) : (int64_t)strtoull(digits, NULL, base);
  if (errno)
    fail(lexer, begin, end, "number out of range");
  return integer;
}

int td_scan_directive(const char **position) {
  const char *cursor = *position, *marker = cursor, *context = cursor;
  int kind;
  /*!re2c
    "#define" / directive_end { kind = TD_DIRECTIVE_DEFINE; goto found; }
    "#ifdef" / directive_end  { kind = TD_DIRECTIVE_IFDEF; goto found; }
    "#ifndef" / directive_end { kind = TD_DIRECTIVE_IFNDEF; goto found; }
    "#else" / directive_end   { kind = TD_DIRECTIVE_ELSE; goto found; }
    "#endif" / directive_end  { kind = TD_DIRECTIVE_ENDIF; goto found; }
    *                         { return TD_TOKEN_END; }
  */
found:
  (void)context;
  *position = cursor;
  return kind;
}

const char *td_scan_macro_name(const char *cursor) {
  /*!re2c
    word { return cursor; }
    *    { return cursor - 1; }
  */
}

void td_scan_blanks(TdLexer *lexer) {
  for (const char *cursor = lexer->cursor.at;;) {
    const char *begin = cursor;
    /*!re2c
      [ \t]+ { continue; }
      "//"   { cursor = skip_line_comment(cursor); continue; }
      "/" "*"   { cursor = skip_block_comment(lexer, begin); continue; }
      *      { lexer->cursor.at = begin; return; }
    */
  }
}

static void emit(TdLexer *lexer, int kind, const char *begin, const char *end) {
  lexer->token.kind = kind;
  lexer->token.span = (Span){lexer->cursor.source, begin, end};
  lexer->cursor.at = end;
}

#define EMIT(kind)                                                                                 \
  emit(lexer, kind, begin, cursor);                                                                \
  return
#define EMIT_NUMBER(kind, value)                                                                   \
  lexer->token.integer = value;                                                                    \
  EMIT(kind)

void td_scan(TdLexer *lexer) {
  const char *cursor = lexer->cursor.at, *marker = cursor;
  bool starts_line = cursor == lexer->cursor.source->begin;
  for (;;) {
    const char *begin = cursor;
    /*!re2c
      [ \t]+             { continue; }
      [\r\n] [ \t\r\n]*  { starts_line = true; continue; }
      "//"               { cursor = skip_line_comment(cursor); continue; }
      "/" "*"               { cursor = skip_block_comment(lexer, begin); continue; }
      [\x00]             { if (begin < lexer->cursor.source->end)
                             fail(lexer, begin, cursor, "NUL character is invalid in source");
                           cursor = begin;
                           EMIT(TD_TOKEN_END); }
      "#"                { cursor = begin;
                           int kind = starts_line ? td_scan_directive(&cursor) : TD_TOKEN_END;
                           cursor += !kind;
                           EMIT(kind ? kind : '#'); }
      [-+[\]{}()<>:;,.=?] { EMIT(*begin); }
      "..."              { EMIT(TD_TOKEN_ELLIPSIS); }
      ".."               { fail(lexer, begin, cursor, "invalid '..' punctuation"); }

      "assert"           { EMIT(TD_KEYWORD_ASSERT); }
      "bit"              { EMIT(TD_KEYWORD_BIT); }
      "bits"             { EMIT(TD_KEYWORD_BITS); }
      "class"            { EMIT(TD_KEYWORD_CLASS); }
      "code"             { EMIT(TD_KEYWORD_CODE); }
      "dag"              { EMIT(TD_KEYWORD_DAG); }
      "def"              { EMIT(TD_KEYWORD_DEF); }
      "defm"             { EMIT(TD_KEYWORD_DEFM); }
      "defset"           { EMIT(TD_KEYWORD_DEFSET); }
      "deftype"          { EMIT(TD_KEYWORD_DEFTYPE); }
      "defvar"           { EMIT(TD_KEYWORD_DEFVAR); }
      "dump"             { EMIT(TD_KEYWORD_DUMP); }
      "else"             { EMIT(TD_KEYWORD_ELSE); }
      "field"            { EMIT(TD_KEYWORD_FIELD); }
      "foreach"          { EMIT(TD_KEYWORD_FOREACH); }
      "if"               { EMIT(TD_KEYWORD_IF); }
      "in"               { EMIT(TD_KEYWORD_IN); }
      "include"          { EMIT(TD_DIRECTIVE_INCLUDE); }
      "int"              { EMIT(TD_KEYWORD_INT); }
      "let"              { EMIT(TD_KEYWORD_LET); }
      "list"             { EMIT(TD_KEYWORD_LIST); }
      "multiclass"       { EMIT(TD_KEYWORD_MULTICLASS); }
      "string"           { EMIT(TD_KEYWORD_STRING); }
      "then"             { EMIT(TD_KEYWORD_THEN); }

      "true"             { EMIT_NUMBER(TD_TOKEN_INTEGER, 1); }
      "false"            { EMIT_NUMBER(TD_TOKEN_INTEGER, 0); }
      "0x" hex+          { EMIT_NUMBER(TD_TOKEN_INTEGER, read_number(lexer, begin, cursor, 16)); }
      "0b" [01]+         { EMIT_NUMBER(TD_TOKEN_BINARY, read_number(lexer, begin, cursor, 2)); }
      [-+]? digit+       { EMIT_NUMBER(TD_TOKEN_INTEGER, read_number(lexer, begin, cursor, 10)); }
      digit+ / ("x" hex | "b" [01]) {
        EMIT_NUMBER(TD_TOKEN_INTEGER, read_number(lexer, begin, cursor, 10));
      }
      word | numbered_word {
        lexer->token.name = td_intern(lexer->e, string_between(begin, cursor));
        EMIT(TD_TOKEN_IDENTIFIER);
      }

      "$" word           { EMIT(TD_TOKEN_DAG_NAME); }
      "$"                { fail(lexer, begin, cursor, "invalid variable name"); }
      "!" [a-zA-Z]+      { EMIT(TD_TOKEN_OPERATOR); }
      "!"                { fail(lexer, begin, cursor, "invalid \"!operator\""); }
      ["] string_body ["] { EMIT(TD_TOKEN_STRING); }
      ["] string_body    { fail_in_string(lexer, begin, cursor); }
      "[{"               { cursor = skip_code(lexer, begin); EMIT(TD_TOKEN_CODE); }
      [\x80-\xFF]+       { fail(lexer, begin, cursor, "unexpected character"); }
      *                  { fail(lexer, begin, cursor, "unexpected character"); }
    */
  }
}
