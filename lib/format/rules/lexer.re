// The tokens that rules add to those of formats: comments, and names with `.` or `::`.
#include "format/rules/parser.h"

FormatToken rule_lex(const char *cursor, const char *end) {
  for (;;) {
    const char *begin = cursor, *marker = cursor;
    /*!re2c
      re2c:define:YYCTYPE = "unsigned char";
      re2c:define:YYCURSOR = cursor;
      re2c:define:YYMARKER = marker;
      re2c:yyfill:enable = 0;

      word = [a-zA-Z_] [a-zA-Z0-9_-]*;

      [ \t\r\n]+ | "//" [^\n\x00]* { continue; }
      "::"? word (("::" | ".") word)* {
        return (FormatToken){FORMAT_TOKEN_IDENTIFIER, string_between(begin, cursor), NULL};
      }
      * { return format_lex(begin, end); }
    */
  }
}
