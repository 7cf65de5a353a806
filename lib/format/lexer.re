// The lexer of the format language.
#include "format/lexer.h"

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;
  re2c:yyfill:enable = 0;

  initial = [a-zA-Z_];
  word = initial [a-zA-Z0-9_]*;
  // As in mlir-tblgen, a quote after any backslash is escaped, even after two of them.
  string_body = ([^"\\\x00] | "\\"+ [^\\\x00])*;
  directive = "attr-dict" | "attr-dict-with-keyword" | "custom" | "enum" | "functional-type"
            | "oilist" | "operands" | "params" | "prop-dict" | "qualified" | "ref" | "regions"
            | "results" | "struct" | "successors" | "type";
*/

static FormatToken token(FormatTokenKind kind, const char *begin, const char *end) {
  return (FormatToken){kind, string_between(begin, end), NULL};
}

static FormatToken fault(const char *message, const char *begin, const char *end) {
  return (FormatToken){FORMAT_TOKEN_ERROR, string_between(begin, end), message};
}

FormatToken format_lex(const char *cursor, const char *end) {
  for (;;) {
    const char *begin = cursor;
    /*!re2c
      [ \t\r\n]+             { continue; }
      [\x00]                 { if (begin < end) continue;
                               return token(FORMAT_TOKEN_END, end, end); }
      directive              { return token(FORMAT_TOKEN_DIRECTIVE, begin, cursor); }
      word [a-zA-Z0-9_-]*    { return token(FORMAT_TOKEN_IDENTIFIER, begin, cursor); }
      [:,=<>?()*|^]          { return token(FORMAT_TOKEN_PUNCTUATION, begin, cursor); }
      "$" word               { return token(FORMAT_TOKEN_VARIABLE, begin, cursor); }
      "$"                    { return fault("expected variable name", begin, cursor); }
      "`" [^`\x00]* "`"      { return token(FORMAT_TOKEN_LITERAL, begin, cursor); }
      "`" [^`\x00]*          { return fault("unexpected end of file in literal", begin, cursor); }
      ["] string_body ["]    { return token(FORMAT_TOKEN_STRING, begin, cursor); }
      ["] string_body "\\"*  { return fault("unexpected end of file in string", begin, cursor); }
      [\x80-\xFF]+           { return fault("unexpected character", begin, cursor); }
      *                      { return fault("unexpected character", begin, cursor); }
    */
  }
}

const char *format_literal_fault(String text) {
  const char *cursor = text.data, *marker = cursor;
  /*!re2c
    (initial [a-zA-Z0-9_$.]* | [:,=<>()[\]{}?+*-] | "->" | "...") "`" { return NULL; }
    [^`\x00] "`" {
      return "single character literal must be a letter or one of '_:,=<>()[]{}?+-*'";
    }
    initial { return "keywords should contain only alphanum, '_', '$', or '.' characters"; }
    *       { return "valid keyword starts with a letter or '_'"; }
  */
}
