// Follows `include`, #define, #ifdef, #ifndef, #else and #endif between the lexer and the parser.
#include "tablegen/parse/lexer.h"

#include "support/depth.h"

static Span span_here(const TdLexer *lexer) {
  return (Span){lexer->cursor.source, lexer->cursor.at, lexer->cursor.at};
}

static void expect_end_of_line(TdLexer *lexer, Span directive, bool has_name) {
  td_scan_blanks(lexer);
  char next = *lexer->cursor.at;
  if (next && next != '\n' && next != '\r')
    td_fail(lexer->e, span_here(lexer), "only comments are supported after %.*s%s",
            STRING_ARGS(string_between(directive.begin, directive.end)), has_name ? " NAME" : "");
}

static const Name *read_macro_name(TdLexer *lexer, Span directive) {
  const char *begin = lexer->cursor.at += strspn(lexer->cursor.at, " \t");
  lexer->cursor.at = td_scan_macro_name(begin);
  if (lexer->cursor.at == begin)
    td_fail(lexer->e, span_here(lexer), "expected macro name after %.*s",
            STRING_ARGS(string_between(directive.begin, directive.end)));
  const Name *name = td_intern(lexer->e, string_between(begin, lexer->cursor.at));
  expect_end_of_line(lexer, directive, true);
  return name;
}

static bool has_open_condition(const TdLexer *lexer) {
  return lexer->conditions.count > lexer->cursor.outer_condition_count;
}

static _Noreturn void fail_without_endif(TdLexer *lexer) {
  lexer->cursor.at = lexer->cursor.source->end;
  report_error(lexer->e->sink, span_here(lexer), "reached EOF without matching #endif");
  report_note(lexer->e->sink, VECTOR_LAST(&lexer->conditions).span,
              "the latest preprocessor control is here");
  td_stop(lexer->e);
}

// Returns whether the macro is as the directive asks.
static bool open_condition(TdLexer *lexer, int kind, Span directive) {
  bool is_defined = pointer_map_get(&lexer->macros, read_macro_name(lexer, directive));
  VECTOR_PUSH(lexer->e->arena, &lexer->conditions, (TdCondition){.span = directive});
  return is_defined == (kind == TD_DIRECTIVE_IFDEF);
}

// Takes an #else or an #endif.
static void end_branch(TdLexer *lexer, int kind, Span directive) {
  Span word = {directive.source, directive.begin + 1, directive.end};
  if (!has_open_condition(lexer))
    td_fail(lexer->e, word,
            kind == TD_DIRECTIVE_ELSE ? "#else without #ifdef or #ifndef"
                                      : "#endif without #ifdef");
  TdCondition *condition = &VECTOR_LAST(&lexer->conditions);
  if (kind == TD_DIRECTIVE_ELSE && condition->has_else) {
    report_error(lexer->e->sink, word, "double #else");
    report_note(lexer->e->sink, condition->span, "previous #else is here");
    td_stop(lexer->e);
  }
  expect_end_of_line(lexer, directive, false);
  *condition = (TdCondition){directive, true};
  lexer->conditions.count -= kind == TD_DIRECTIVE_ENDIF;
}

// Skips lines up to and including the #else or #endif that ends the current branch.
static void skip_branch(TdLexer *lexer) {
  TdCursor *cursor = &lexer->cursor;
  const char *start = cursor->at;
  const char *known_end = pointer_map_get(&lexer->skips, start);
  if (known_end)
    cursor->at = known_end;
  for (size_t depth = lexer->conditions.count;;) {
    const char *newline = memchr(cursor->at, '\n', (size_t)(cursor->source->end - cursor->at));
    if (!newline)
      fail_without_endif(lexer);
    cursor->at = newline + 1;
    td_scan_blanks(lexer);
    Span directive = span_here(lexer);
    int kind = td_scan_directive(&cursor->at);
    directive.end = cursor->at;
    if (kind == TD_DIRECTIVE_IFDEF || kind == TD_DIRECTIVE_IFNDEF) {
      open_condition(lexer, kind, directive);
    } else if (kind == TD_DIRECTIVE_ELSE || kind == TD_DIRECTIVE_ENDIF) {
      bool is_last = lexer->conditions.count == depth;
      end_branch(lexer, kind, directive);
      if (is_last) {
        pointer_map_set(lexer->e->arena, &lexer->skips, start, newline);
        return;
      }
    }
  }
}

static void define_macro(TdLexer *lexer, Span directive) {
  const Name *name = read_macro_name(lexer, directive);
  if (pointer_map_get(&lexer->macros, name))
    report_warning(lexer->e->sink, directive, "duplicate definition of macro: %s", name->text);
  pointer_map_set(lexer->e->arena, &lexer->macros, name, name);
}

static void enter_include(TdLexer *lexer) {
  enum { STEPS_PER_SEARCH = 512 }; // A search may ask the file system each time.
  TdEvaluator *e = lexer->e;
  td_scan(lexer);
  Span span = lexer->token.span;
  if (lexer->token.kind != TD_TOKEN_STRING)
    td_fail(e, span, "expected filename after include");
  if (lexer->includers.count >= DEPTH_LIMIT) {
    report_error(e->sink, span, "includes nested deeper than the limit of %d", DEPTH_LIMIT);
    report_note(e->sink, (Span){0}, "a file that includes itself needs an #ifndef guard");
    td_stop(e);
  }
  Source *source = td_find_include(lexer, string_between(span.begin + 1, span.end - 1), span);
  td_spend(e, STEPS_PER_SEARCH + (size_t)(source->end - source->begin) / TD_UNIT_SIZE);
  VECTOR_PUSH(e->arena, &lexer->includers, lexer->cursor);
  lexer->cursor = (TdCursor){source, source->begin, lexer->conditions.count};
}

static void follow_directive(TdLexer *lexer, int kind, Span directive) {
  if (kind == TD_DIRECTIVE_INCLUDE) {
    enter_include(lexer);
  } else if (kind == TD_DIRECTIVE_DEFINE) {
    define_macro(lexer, directive);
  } else if (kind == TD_DIRECTIVE_IFDEF || kind == TD_DIRECTIVE_IFNDEF) {
    if (!open_condition(lexer, kind, directive))
      skip_branch(lexer);
  } else {
    end_branch(lexer, kind, directive);
    if (kind == TD_DIRECTIVE_ELSE)
      skip_branch(lexer);
  }
}

void td_lexer_advance(TdLexer *lexer) {
  for (;;) {
    td_scan(lexer);
    int kind = lexer->token.kind;
    if (kind >= TD_DIRECTIVE_INCLUDE) {
      follow_directive(lexer, kind, lexer->token.span);
      continue;
    }
    if (kind != TD_TOKEN_END)
      return;
    if (has_open_condition(lexer))
      fail_without_endif(lexer);
    if (!lexer->includers.count)
      return;
    lexer->cursor = lexer->includers.items[--lexer->includers.count];
  }
}

void td_lexer_start(TdLexer *lexer, af_source file) {
  lexer->e->here = &lexer->token.span;
  for (size_t i = 0; i < lexer->options->macro_count; i++) {
    const char *macro = lexer->options->macros[i];
    if (!*macro || *td_scan_macro_name(macro))
      td_fail(lexer->e, (Span){0}, "invalid macro name `%s` specified on command line", macro);
    const Name *name = td_intern(lexer->e, string_from(macro));
    pointer_map_set(lexer->e->arena, &lexer->macros, name, name);
  }
  Source *source = td_add_source(lexer, file, (Span){0});
  lexer->cursor = (TdCursor){source, source->begin, 0};
  td_lexer_advance(lexer);
}
