// Turning a diagnostic into text: its place, its message, the source line and a caret.
// Nothing here allocates, so that running out of memory can be shown too.
#include "support/diagnostic.h"

#include <stdio.h>

// How much of a long line is shown on each side of the caret.
enum { WINDOW = 120, TAB_WIDTH = 8 };

typedef struct Renderer {
  af_writer writer;
  bool colour;
  bool failed;
  size_t size;
  char pending[1024];
} Renderer;

static const struct {
  const char *label, *colour;
} severities[] = {
    [AF_ERROR] = {"error: ", "\033[1;31m"},
    [AF_WARNING] = {"warning: ", "\033[1;35m"},
    [AF_NOTE] = {"note: ", "\033[1;36m"},
    [AF_REMARK] = {"remark: ", "\033[1;34m"},
};

static void flush(Renderer *r) {
  r->failed |= !r->writer.write(r->writer.user, r->pending, r->size);
  r->size = 0;
}

static void put_char(Renderer *r, char c) {
  if (r->size == sizeof(r->pending))
    flush(r);
  r->pending[r->size++] = c;
}

static void put(Renderer *r, String text) {
  for (size_t i = 0; i < text.size; i++)
    put_char(r, text.data[i]);
}

static void set_colour(Renderer *r, const char *escape) {
  if (r->colour)
    put(r, string_from(escape));
}

static void put_place(Renderer *r, af_place place, bool is_at_location) {
  if (!place.file.size) {
    put(r, string_from(is_at_location ? "<unknown>:0: " : ""));
    return;
  }
  char numbers[48] = "";
  if (place.line || place.column || is_at_location)
    snprintf(numbers, sizeof(numbers), ":%zu:%zu", place.line, place.column);
  put(r, place.file);
  put(r, string_from(numbers));
  put(r, AF_STRING(": "));
}

static bool continues_character(char c) { return ((unsigned char)c & 0xC0) == 0x80; }

// How many columns the byte takes on a terminal, when it starts at `column`.
static size_t width_of(char c, size_t column) {
  if (c == '\t')
    return TAB_WIDTH - column % TAB_WIDTH;
  return continues_character(c) ? 0 : 1;
}

static void put_source_text(Renderer *r, String text, size_t column) {
  for (size_t i = 0; i < text.size; i++) {
    char c = text.data[i];
    size_t width = width_of(c, column);
    column += width;
    if ((unsigned char)c >= ' ' && c != '\x7F')
      put_char(r, c);
    else
      for (; width; width--)
        put_char(r, ' ');
  }
}

static void put_caret(Renderer *r, String text, size_t indent, Span span) {
  size_t column = 0;
  for (; column < indent; column++)
    put_char(r, ' ');
  const char *end = text.data + text.size;
  const char *at = text.data;
  for (; at < span.begin && at < end; at++)
    for (size_t width = width_of(*at, column); width; width--, column++)
      put_char(r, ' ');
  set_colour(r, "\033[1;32m");
  put_char(r, '^');
  for (size_t caret = column; at < span.end && at < end; at++)
    for (size_t width = width_of(*at, column); width; width--, column++)
      if (column != caret)
        put_char(r, '~');
  set_colour(r, "\033[0m");
  put_char(r, '\n');
}

static void put_excerpt(Renderer *r, String line, Span span) {
  const char *begin = line.data;
  const char *end = line.data + line.size;
  if (line.size > (size_t)2 * WINDOW) {
    begin = span.begin - begin > WINDOW ? span.begin - WINDOW : begin;
    end = end - span.begin > WINDOW ? span.begin + WINDOW : end;
    while (begin < span.begin && continues_character(*begin))
      begin++;
    while (end > span.begin && continues_character(*end))
      end--;
  }
  String before = string_from(begin > line.data ? "..." : "");
  put(r, before);
  put_source_text(r, string_between(begin, end), before.size);
  put(r, string_from(end < line.data + line.size ? "...\n" : "\n"));
  put_caret(r, string_between(begin, end), before.size, span);
}

// A message may quote a type that aliases have made huge. A note is whole, since it may be a
// `dump`.
static void put_message(Renderer *r, const af_diagnostic *diagnostic) {
  enum { SHOWN_AT_EACH_END = 8192 };
  String message = diagnostic->message;
  if (diagnostic->severity == AF_NOTE || message.size <= (size_t)2 * SHOWN_AT_EACH_END) {
    put(r, message);
    return;
  }
  const char *end = message.data + message.size;
  const char *gap = message.data + SHOWN_AT_EACH_END, *rest = end - SHOWN_AT_EACH_END;
  while (gap > message.data && continues_character(*gap))
    gap--;
  while (rest < end && continues_character(*rest))
    rest++;
  put(r, string_between(message.data, gap));
  put(r, AF_STRING(" ... "));
  put(r, string_between(rest, end));
}

bool af_diagnostic_render(const af_diagnostic *diagnostic, bool colour, af_writer writer) {
  Renderer r = {.writer = writer, .colour = colour};
  set_colour(&r, "\033[1m");
  put_place(&r, diagnostic->place, diagnostic->is_at_location);
  set_colour(&r, severities[diagnostic->severity].colour);
  put(&r, string_from(severities[diagnostic->severity].label));
  set_colour(&r, "\033[0;1m");
  put_message(&r, diagnostic);
  set_colour(&r, "\033[0m");
  put_char(&r, '\n');
  Span span = diagnostic->span;
  if (span.source)
    put_excerpt(&r, source_line(span.source, diagnostic->place.line), span);
  flush(&r);
  return !r.failed;
}
