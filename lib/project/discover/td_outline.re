// A lexer that never fails, and over it just enough grammar to find the heads of statements.
#include "project/discover/td_outline.h"

// One character of punctuation is its own kind.
enum { END, NAME = 128, STRING, OTHER, INCLUDE, CLASS, MULTICLASS, DEF, VARIABLE, LET };

typedef struct Scanner {
  Arena *arena;
  const char *at, *end;
  int token;
  String text; // Of a name, or of a string without its quotes.
  TdOutline outline;
  StringMap used;
} Scanner;

static const char *skip_past(const Scanner *s, const char *at, const char *closer) {
  const char *found = strstr(at, closer);
  return found ? found + strlen(closer) : s->end;
}

// Block comments nest.
static const char *skip_block_comment(const Scanner *s, const char *at) {
  for (size_t depth = 1; depth && at < s->end; at++)
    if ((at[0] == '/' && at[1] == '*') || (at[0] == '*' && at[1] == '/'))
      depth = *at++ == '/' ? depth + 1 : depth - 1;
  return at;
}

static int scan(Scanner *s) {
  for (const char *marker = s->at;;) {
    s->text.data = s->at;
    /*!re2c
      re2c:yyfill:enable = 0;
      re2c:define:YYCTYPE = "unsigned char";
      re2c:define:YYCURSOR = s->at;
      re2c:define:YYMARKER = marker;
      line = [^\r\n\x00]*;

      [\x00]                   { s->at--; return END; }
      [ \t\r\n]+               { continue; }
      "//" [ \t]* "RUN:" line  { s->outline.has_run_line = true; continue; }
      "//" line                { continue; }
      "/" "*"                  { s->at = skip_block_comment(s, s->at); continue; }
      "#" ("define" | "ifdef" | "ifndef") [ \t] line { continue; }
      "[{"                     { s->at = skip_past(s, s->at, "}]"); return OTHER; }
      ["] ([^"\\\r\n\x00] | "\\" [^\r\n\x00])* ["] { return STRING; }
      [$!] [a-zA-Z0-9_]+       { return OTHER; }
      "{{" | "{%" | "${" | "@" { s->outline.has_placeholder = true; return OTHER; }
      "include"                { return INCLUDE; }
      "class"                  { return CLASS; }
      "multiclass"             { return MULTICLASS; }
      "def" | "defm"           { return DEF; }
      "defvar" | "deftype"     { return VARIABLE; }
      "let"                    { return LET; }
      [a-zA-Z0-9_]+            { return NAME; }
      [[\]{}()<>:;=]           { return *s->text.data; }
      *                        { return OTHER; }
    */
  }
}

static void advance(Scanner *s) {
  s->token = scan(s);
  s->text = s->token == STRING ? string_between(s->text.data + 1, s->at - 1)
                               : string_between(s->text.data, s->at);
  bool is_capital = s->token == NAME && s->text.data[0] >= 'A' && s->text.data[0] <= 'Z';
  if (is_capital && !string_map_get(&s->used, s->text)) {
    string_map_set(s->arena, &s->used, s->text, s);
    VECTOR_PUSH(s->arena, &s->outline.uses, s->text);
  }
}

static bool consume(Scanner *s, int token) {
  if (s->token != token)
    return false;
  advance(s);
  return true;
}

// No statement holds one of these, so a missing bracket costs only the statement that lacks it.
static bool starts_statement(int token) {
  return token == END || token == INCLUDE || token == CLASS || token == MULTICLASS || token == DEF;
}

// head ::= (`<` parameters `>`)? (`:` (name (`<` arguments `>`)?)*)?  |  `=` value
static void scan_head(Scanner *s, Declaration *declaration) {
  int depth = 0;
  for (bool has_parents = false; !starts_statement(s->token); advance(s)) {
    if (!depth && (s->token == '{' || s->token == ';'))
      return;
    if (s->token == '<' || s->token == '[' || s->token == '(')
      depth++;
    else if (depth && (s->token == '>' || s->token == ']' || s->token == ')'))
      depth--;
    else if (!depth && s->token == ':')
      has_parents = true;
    else if (s->token == NAME && !depth && has_parents)
      VECTOR_PUSH(s->arena, &declaration->parents, s->text);
    else if (s->token == NAME && depth <= 1)
      VECTOR_PUSH(s->arena, &declaration->arguments, s->text);
  }
}

// let ::= `let` name `=` value `;`
static void scan_let(Scanner *s, Declaration *declaration) {
  String field = s->text;
  if (!consume(s, NAME) || !consume(s, '='))
    return;
  declaration->has_format |= string_is(field, "assemblyFormat");
  String value = s->text;
  if (!consume(s, STRING) || s->token != ';')
    return;
  if (string_is(field, "name"))
    declaration->dialect_name = value;
  else if (string_is(field, "cppNamespace"))
    declaration->cpp_namespace = value;
}

// body ::= `{` ... `}`
static void scan_body(Scanner *s, Declaration *declaration, bool is_multiclass) {
  for (size_t depth = consume(s, '{'); depth;) {
    if (is_multiclass && consume(s, DEF)) {
      scan_head(s, declaration);
    } else if (starts_statement(s->token)) {
      return;
    } else if (consume(s, LET)) {
      scan_let(s, declaration);
    } else {
      depth += s->token == '{';
      depth -= s->token == '}';
      advance(s);
    }
  }
}

// declaration ::= keyword name? head body?
static void scan_declaration(Scanner *s) {
  int keyword = s->token;
  advance(s);
  Declaration declaration = {.is_def = keyword == DEF};
  String name = s->text;
  if (consume(s, NAME))
    declaration.name = name;
  scan_head(s, &declaration);
  scan_body(s, &declaration, keyword == MULTICLASS);
  VECTOR_PUSH(s->arena, &s->outline.declarations, declaration);
}

TdOutline td_outline_scan(Arena *arena, String text) {
  Scanner s = {.arena = arena, .at = text.data, .end = text.data + text.size};
  for (advance(&s); s.token != END;) {
    if (consume(&s, INCLUDE)) {
      if (s.token == STRING)
        VECTOR_PUSH(arena, &s.outline.includes, s.text);
    } else if (starts_statement(s.token) || s.token == VARIABLE) {
      scan_declaration(&s);
    } else {
      advance(&s);
    }
  }
  return s.outline;
}
