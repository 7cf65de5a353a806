// Cuts a line into units.
#include "rewrite/trial/line.h"

#include "rewrite/phrase/patterns.h"

typedef struct Scanner {
  String source;
  const char *masked, *marks;
  bool skips_builtins;
  size_t at;
} Scanner;

static bool has_mark(const Scanner *s, size_t at, Mark mark) {
  return at < s->source.size && (Mark)s->marks[at] == mark;
}

static size_t mark_end(const Scanner *s, size_t at, Mark mark) {
  while (has_mark(s, at, mark))
    at++;
  return at;
}

static size_t word_end(const Scanner *s, size_t at) {
  while (has_mark(s, at, MARK_TEXT) && (is_letter(s->masked[at]) || is_digit(s->masked[at]) ||
                                        (s->masked[at] && strchr("_.$", s->masked[at]))))
    at++;
  return at;
}

static bool is_end_of_line(const Scanner *s, size_t at) {
  return has_mark(s, at, MARK_PATTERN) && s->masked[at] == ';';
}

// Takes in the patterns that are part of a name.
static size_t name_end(const Scanner *s, size_t at) {
  at = word_end(s, at);
  while (has_mark(s, at, MARK_PATTERN) && !is_end_of_line(s, at))
    at = word_end(s, at + 1);
  return at;
}

static Unit take(Scanner *s, UnitKind kind, size_t end) {
  Unit unit = {kind, {s->source.data + s->at, end - s->at}, .text = {s->masked + s->at, 0}};
  while (kind == UNIT_TEXT && unit.text.size < unit.source.size && unit.text.data[unit.text.size])
    unit.text.size++;
  s->at = end;
  return unit;
}

static Unit named(Unit unit) {
  unit.name = pattern_name(unit.source);
  unit.is_definition =
      unit.name.size && unit.name.size < unit.source.size && unit.name.data[unit.name.size] == ':';
  return unit;
}

static Unit take_value(Scanner *s) {
  size_t start = s->at + has_mark(s, s->at, MARK_TEXT), end = name_end(s, start);
  if (s->masked[end] == '#')
    end = name_end(s, end + 1);
  bool spills = end == start && has_mark(s, end, MARK_SPILL);
  Unit unit = take(s, UNIT_VALUE, spills ? mark_end(s, end, MARK_SPILL) : end);
  unit.spills = spills;
  return named(unit);
}

// word `<` ... `>`
static Unit take_builtin(Scanner *s, size_t opener) {
  size_t end = opener, depth = 0;
  bool is_plain = true, spills = false;
  do {
    char c = s->masked[end];
    depth += (size_t)(c == '<') - (size_t)(c == '>' && s->masked[end - 1] != '-');
    is_plain &= has_mark(s, end, MARK_TEXT) && c != '#';
    spills |= has_mark(s, end, MARK_WILDCARD) || has_mark(s, end, MARK_SPILL);
    end++;
  } while (end < s->source.size && depth && s->masked[end] != BREAK_SAME);
  if (depth || !spills)
    return take(s, is_plain && !depth ? UNIT_TEXT : UNIT_TERM, end);
  size_t head_size = opener + 1 - s->at;
  Unit unit = take(s, UNIT_TEXT, end - has_mark(s, end - 1, MARK_TEXT));
  unit.text.size = head_size;
  unit.spills = true;
  return unit;
}

// An alias is a term, and the name of a dialect's type or attribute is text.
static Unit take_sigil(Scanner *s) {
  size_t end = word_end(s, s->at + 1);
  if (memchr(s->masked + s->at, '.', end - s->at) || s->masked[end] == '<')
    return take(s, UNIT_TEXT, end);
  return take(s, UNIT_TERM, name_end(s, end));
}

static Unit take_text(Scanner *s) {
  char c = s->masked[s->at];
  if (c == BREAK_SAME)
    return take(s, UNIT_BREAK, s->at + 1);
  if (c == '#' || c == '!')
    return take_sigil(s);
  size_t end = s->at;
  while (has_mark(s, end, MARK_TEXT) && (s->masked[end] == ' ' || s->masked[end] == '\t'))
    end++;
  if (end > s->at)
    return take(s, UNIT_BLANK, end);
  end = word_end(s, s->at);
  if (s->skips_builtins && s->at && is_letter(c) && s->masked[end] == '<')
    return take_builtin(s, end);
  bool is_arrow = c == '-' && s->masked[s->at + 1] == '>' && has_mark(s, s->at + 1, MARK_TEXT);
  return take(s, UNIT_TEXT, end > s->at ? end : s->at + 1 + is_arrow);
}

static Unit take_pattern(Scanner *s, Mark mark) {
  size_t end = mark_end(s, s->at, mark);
  if (is_end_of_line(s, s->at))
    return take(s, UNIT_END, end);
  if (mark == MARK_WILDCARD) {
    bool takes_any = memchr(s->source.data + s->at, '.', end - s->at);
    return take(s, takes_any ? UNIT_WILDCARD : UNIT_OPTIONAL_BLANK, end);
  }
  Unit unit = take(s, mark == MARK_SPILL ? UNIT_TEXT : UNIT_TERM, end);
  unit.text.size = 0;
  unit.spills = mark == MARK_SPILL;
  return named(unit);
}

static Unit take_unit(Scanner *s) {
  Mark mark = (Mark)s->marks[s->at];
  if (mark == MARK_ESCAPE)
    return take(s, UNIT_TEXT, mark_end(s, s->at + 1, MARK_ESCAPED));
  if (s->masked[s->at] == '%')
    return take_value(s);
  return mark == MARK_TEXT ? take_text(s) : take_pattern(s, mark);
}

Line line_read(Arena *arena, String source, bool skips_builtins) {
  MaskedText masked = {.text = {.arena = arena}, .marks = {.arena = arena}};
  mask_append(&masked, source, false);
  Scanner s = {source, buffer_string(&masked.text).data, masked.marks.data, skips_builtins, 0};
  Line line = {0};
  while (s.at < source.size)
    VECTOR_PUSH(arena, &line, take_unit(&s));
  return line;
}
