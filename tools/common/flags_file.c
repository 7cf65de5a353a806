// Reading flags files.
#include "common/flags_file.h"

#include "common/input.h"

#include <ctype.h>

// Flags files may name each other. This bounds both a cycle and a blow-up.
enum { FLAGS_FILE_LIMIT = 100 };

typedef struct Expansion {
  Tool *tool;
  ArgumentList *list;
  unsigned file_count;
} Expansion;

static bool expand(Expansion *e, Argument argument, Span span);

static const char *skip_space_and_comments(const char *at, const char *end) {
  while (at < end && (isspace((unsigned char)*at) || *at == '#'))
    at += *at == '#' ? strcspn(at, "\n") : 1;
  return at;
}

// word ::= (plain | `\` any | `'` [^']* `'` | `"` ([^"\] | `\` any)* `"`)+
// Starts at `span->begin`, and sets `span->end`.
static const char *read_word(Tool *tool, Span *span) {
  const char *end = span->source->end;
  Buffer word = {.arena = tool->arena};
  const char *quote = NULL;
  const char *at = span->begin;
  for (; at < end && (quote || !isspace((unsigned char)*at)); at++) {
    if (quote ? *at == *quote : *at == '"' || *at == '\'') {
      quote = quote ? NULL : at;
      continue;
    }
    if (*at == '\\' && at + 1 < end && !(quote && *quote == '\''))
      at++;
    buffer_append_char(&word, *at);
  }
  span->end = at;
  if (!quote)
    return buffer_string(&word).data;
  report_error(&tool->diagnostics, (Span){span->source, quote, quote + 1}, "unterminated quote");
  return NULL;
}

static bool expand_file(Expansion *e, const char *path) {
  Source *source = input_read_text(e->tool, path);
  if (!source)
    return false;
  Span span = {.source = source, .end = source->begin};
  while ((span.begin = skip_space_and_comments(span.end, source->end)) < source->end) {
    const char *word = read_word(e->tool, &span);
    if (!word || !expand(e, (Argument){word, path}, span))
      return false;
  }
  return true;
}

static bool expand(Expansion *e, Argument argument, Span span) {
  if (argument.text[0] != '@' || !argument.text[1]) {
    VECTOR_PUSH(e->tool->arena, e->list, argument);
    return true;
  }
  if (++e->file_count > FLAGS_FILE_LIMIT)
    return report_error(&e->tool->diagnostics, span,
                        "more flags files than the limit of %d; does one name itself?",
                        FLAGS_FILE_LIMIT);
  return expand_file(e, path_beside(e->tool->arena, argument.file, argument.text + 1));
}

bool flags_expand(Tool *tool, const char *argument, ArgumentList *list) {
  return expand(&(Expansion){.tool = tool, .list = list}, (Argument){argument, NULL}, (Span){0});
}
