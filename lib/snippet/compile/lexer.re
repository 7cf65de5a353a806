// The tokens of the C++ that ODS embeds.
#include "snippet/compile/lexer.h"

static CppTokenKind scan(const char **begin, const char **end) {
  const unsigned char *cursor = (const unsigned char *)*end, *marker;
  CppTokenKind kind;
  for (;;) {
    *begin = (const char *)cursor;
    /*!re2c
      re2c:define:YYCTYPE = "unsigned char";
      re2c:define:YYCURSOR = cursor;
      re2c:define:YYMARKER = marker;
      re2c:yyfill:enable = 0;

      comment = "//" [^\n\x00]* | "/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/";
      exponent = [eE] [+-]? [0-9]+;
      float = (([0-9]+ "." [0-9]* | "." [0-9]+) exponent? | [0-9]+ exponent) [fF]?;
      integer = ([0-9]+ | '0x' [0-9a-fA-F]+ | '0b' [01]+) [uUlL]*;
      pair = "::" | "->" | "&&" | "||" | "==" | "!=" | "<=" | ">=" | "<<";

      [ \t\r\n]+ | comment { continue; }
      "\x00" { kind = CPP_END; break; }
      [a-zA-Z_$] [a-zA-Z_0-9]* { kind = CPP_IDENTIFIER; break; }
      integer { kind = CPP_INTEGER; break; }
      float { kind = CPP_FLOAT; break; }
      ["] ([^"\\\n\x00] | [\\] [^\x00])* ["] { kind = CPP_STRING; break; }
      ['] ([^'\\\n\x00] | [\\] [^\x00]) ['] { kind = CPP_STRING; break; }
      pair | [+\-*/%&|^~!<>=?:;,.(){}[\]] { kind = CPP_PUNCTUATION; break; }
      "/*" ([^*\x00] | "*"+ [^*/\x00])* { kind = CPP_OTHER; break; }
      ["] ([^"\\\n\x00] | [\\] [^\x00])* { kind = CPP_OTHER; break; }
      "++" | "--" { kind = CPP_OTHER; break; }
      * { kind = CPP_OTHER; break; }
    */
  }
  *end = (const char *)cursor;
  return kind;
}

const CppToken *cpp_tokenize(Arena *arena, String code) {
  VECTOR(CppToken) tokens = {0};
  const char *begin, *end = code.data;
  CppTokenKind kind;
  do {
    kind = scan(&begin, &end);
    VECTOR_PUSH(arena, &tokens, (CppToken){kind, string_between(begin, end)});
  } while (kind != CPP_END);
  return tokens.items;
}
