// TableGen's tokens, from a file and all that it includes, after preprocessing.
#ifndef ASMFORM_TABLEGEN_PARSE_LEXER_H
#define ASMFORM_TABLEGEN_PARSE_LEXER_H

#include "tablegen/eval/evaluator.h"
#include "tablegen/load.h"

// One character of punctuation is its own kind, such as '<'.
typedef enum TdTokenKind {
  TD_TOKEN_END = 0,
  TD_TOKEN_IDENTIFIER = 128,
  TD_TOKEN_DAG_NAME, // $name
  TD_TOKEN_OPERATOR, // !name
  TD_TOKEN_INTEGER,  // Also `true` and `false`.
  TD_TOKEN_BINARY,   // 0b101
  TD_TOKEN_STRING,
  TD_TOKEN_CODE, // [{ text }]
  TD_TOKEN_ELLIPSIS,

  TD_KEYWORD_ASSERT,
  TD_KEYWORD_BIT,
  TD_KEYWORD_BITS,
  TD_KEYWORD_CLASS,
  TD_KEYWORD_CODE,
  TD_KEYWORD_DAG,
  TD_KEYWORD_DEF,
  TD_KEYWORD_DEFM,
  TD_KEYWORD_DEFSET,
  TD_KEYWORD_DEFTYPE,
  TD_KEYWORD_DEFVAR,
  TD_KEYWORD_DUMP,
  TD_KEYWORD_ELSE,
  TD_KEYWORD_FIELD,
  TD_KEYWORD_FOREACH,
  TD_KEYWORD_IF,
  TD_KEYWORD_IN,
  TD_KEYWORD_INT,
  TD_KEYWORD_LET,
  TD_KEYWORD_LIST,
  TD_KEYWORD_MULTICLASS,
  TD_KEYWORD_STRING,
  TD_KEYWORD_THEN,

  // The preprocessor takes these, so the parser never sees them.
  TD_DIRECTIVE_INCLUDE,
  TD_DIRECTIVE_DEFINE,
  TD_DIRECTIVE_IFDEF,
  TD_DIRECTIVE_IFNDEF,
  TD_DIRECTIVE_ELSE,
  TD_DIRECTIVE_ENDIF,
} TdTokenKind;

typedef struct TdToken {
  int kind;
  Span span;
  const Name *name; // Of an identifier.
  int64_t integer;
} TdToken;

// Where reading has got to in one file.
typedef struct TdCursor {
  Source *source;
  const char *at;
  size_t outer_condition_count; // Those that were open when the file was entered.
} TdCursor;

// An #ifdef or #ifndef that awaits its #endif.
typedef struct TdCondition {
  Span span; // Its latest directive.
  bool has_else;
} TdCondition;

typedef struct TdLexer {
  TdEvaluator *e;
  const TdOptions *options;
  TdIndex *index;
  TdToken token;
  TdCursor cursor;
  VECTOR(TdCursor) includers;
  VECTOR(TdCondition) conditions;
  PointerMap macros;
  PointerMap skips;  // From the start of a skipped region to its end, so it is scanned once.
  StringMap sources; // By path, and by the name in an `include` that a search folder satisfied.
} TdLexer;

// preprocessor.c

// Reads the first token.
void td_lexer_start(TdLexer *lexer, af_source file);
void td_lexer_advance(TdLexer *lexer);

// includes.c

Source *td_add_source(TdLexer *lexer, af_source file, Span included_at);
Source *td_find_include(TdLexer *lexer, String name, Span span);

// lexer.re

// Reads one token of the current file.
void td_scan(TdLexer *lexer);
// Skips blanks and comments, but not the end of the line.
void td_scan_blanks(TdLexer *lexer);
// Returns the directive that starts at `*cursor` and moves past it, or returns TD_TOKEN_END.
int td_scan_directive(const char **cursor);
// Returns the end of the macro name that starts at `cursor`, or `cursor` if there is none.
const char *td_scan_macro_name(const char *cursor);

#endif
