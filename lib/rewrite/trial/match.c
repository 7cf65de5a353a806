// Matches a line's units by backtracking. It recurses once for each unit, so callers limit those.
#include "rewrite/trial/line.h"

enum { MOST_STEPS = 100000 };

typedef struct Matcher {
  Line line;
  String text;
  Greed greed;
  NamedValues values;
  String *matched;      // For each unit, the term that it took.
  size_t *fails_within; // For each that takes any text, in how many last places the rest fails.
  size_t steps_left;
} Matcher;

static bool match_from(Matcher *m, size_t index, size_t at);

static bool is_value_name_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '#';
}

// The values of an example do not have the names that they will have in the output.
static bool is_within_value(const Matcher *m, size_t at) {
  if (!is_value_name_character(m->text.data[at]))
    return false;
  while (at && is_value_name_character(m->text.data[at - 1]))
    at--;
  return at && m->text.data[at - 1] == '%';
}

static bool has_text_at(const Matcher *m, size_t at, String text) {
  return !text.size ||
         (text.size <= m->text.size - at && bytes_equal(m->text.data + at, text.data, text.size) &&
          !is_within_value(m, at));
}

// The unit takes any text from `at`.
static bool match_after_any(Matcher *m, size_t index, size_t at, bool takes_most) {
  size_t end = m->text.size + 1 - m->fails_within[index];
  for (size_t i = at; i < end && m->steps_left; i++)
    if (match_from(m, index + 1, takes_most ? at + end - 1 - i : i))
      return true;
  if (at < end)
    m->fails_within[index] += end - at;
  return false;
}

static bool match_after(Matcher *m, size_t index, size_t at) {
  return m->line.items[index].spills ? match_after_any(m, index, at, m->greed == TAKE_MOST)
                                     : match_from(m, index + 1, at);
}

static bool may_stand_for(const Matcher *m, String name, String value) {
  bool is_known = false;
  for (size_t i = 0; i < m->values.count; i++) {
    if (!string_equal(m->values.items[i].name, name))
      continue;
    if (string_equal(m->values.items[i].value, value))
      return true;
    is_known = true;
  }
  return !is_known;
}

// FileCheck lets a variable that is being defined take any value, even the wrong one.
static bool takes_any_value(const Matcher *m, const Unit *unit) {
  return m->greed == TAKE_MOST && unit->is_definition && !unit->spills;
}

static bool match_value(Matcher *m, size_t index, size_t at) {
  size_t end = at + 1;
  while (end < m->text.size && is_value_name_character(m->text.data[end]))
    end++;
  m->matched[index] = (String){m->text.data + at, end - at};
  const Unit *unit = &m->line.items[index];
  return (takes_any_value(m, unit) || may_stand_for(m, unit->name, m->matched[index])) &&
         match_after(m, index, end);
}

// Then it is a type or an attribute, and no value.
static bool has_sigil(const Unit *unit) {
  return string_starts_with(unit->source, "!") || string_starts_with(unit->source, "#");
}

// A term has blanks and commas only inside brackets or quotes.
static bool match_term(Matcher *m, size_t index, size_t at) {
  size_t depth = 0;
  bool is_quoted = false;
  m->matched[index] = (String){0};
  for (size_t end = at; end < m->text.size && m->steps_left; end++) {
    char c = m->text.data[end];
    is_quoted ^= c == '"';
    bool closes = !is_quoted && strchr(")]}>", c) && !(end && m->text.data[end - 1] == '-');
    if (!depth && !is_quoted && (closes || c == ' ' || c == ','))
      break;
    depth += (size_t)(!is_quoted && strchr("([{<", c)) - closes;
    if (!depth && !is_quoted && match_after(m, index, end + 1))
      return true;
  }
  return false;
}

// FileCheck does not go back to a line that has matched.
static bool match_next_line(Matcher *m, size_t index, size_t at) {
  if (match_after_any(m, index, at, false))
    return true;
  if (m->greed == TAKE_MOST)
    m->steps_left = 0;
  return false;
}

static bool match_from(Matcher *m, size_t index, size_t at) {
  if (index == m->line.count)
    return true;
  if (!m->steps_left)
    return false;
  m->steps_left--;
  const Unit *unit = &m->line.items[index];
  String rest = {m->text.data + at, m->text.size - at};
  switch (unit->kind) {
  case UNIT_TEXT:
    return has_text_at(m, at, unit->text) && match_after(m, index, at + unit->text.size);
  case UNIT_VALUE:
  case UNIT_TERM:
    return string_starts_with(rest, "%") ? !has_sigil(unit) && match_value(m, index, at)
                                         : unit->kind == UNIT_TERM && match_term(m, index, at);
  case UNIT_END:
    return !rest.size && match_after(m, index, at);
  case UNIT_BLANK:
  case UNIT_OPTIONAL_BLANK:
    return (string_starts_with(rest, " ") && match_after(m, index, at + 1)) ||
           (unit->kind == UNIT_OPTIONAL_BLANK && match_after(m, index, at));
  case UNIT_WILDCARD:
    return match_after_any(m, index, at, m->greed != TAKE_LEAST);
  case UNIT_BREAK:
    return match_next_line(m, index, at);
  }
  return false;
}

// A line may leave out the dialect.
static bool match(Arena *arena, Matcher *m) {
  m->matched = NEW_ARRAY(arena, String, m->line.count);
  m->fails_within = NEW_ARRAY(arena, size_t, m->line.count);
  m->steps_left = MOST_STEPS;
  const char *dot = memchr(m->text.data, '.', m->text.size);
  return match_from(m, 0, 0) || (dot && match_from(m, 0, (size_t)(dot + 1 - m->text.data)));
}

bool line_matches(Arena *arena, Line line, String text, Greed greed, NamedValues values) {
  ArenaMark mark = arena_mark(arena);
  Matcher m = {line, text, greed, .values = values};
  bool matches = match(arena, &m);
  for (size_t i = 0; matches && i < line.count; i++)
    matches = !m.matched[i].size || may_stand_for(&m, line.items[i].name, m.matched[i]);
  arena_rewind(arena, mark);
  return matches;
}

NamedValues line_find_values(Arena *arena, Line line, String text, Greed greed) {
  Matcher m = {line, text, .greed = greed};
  NamedValues values = {0};
  if (!match(arena, &m))
    return values;
  for (size_t i = 0; i < line.count; i++)
    if (m.matched[i].size && line.items[i].name.size)
      VECTOR_PUSH(arena, &values, (NamedValue){line.items[i].name, m.matched[i]});
  return values;
}
