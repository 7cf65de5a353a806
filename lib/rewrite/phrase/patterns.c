// Finds patterns as FileCheck does.
#include "rewrite/phrase/patterns.h"

#include "support/vector.h"

typedef struct Pattern {
  String text;     // With its brackets. It has NULL data if there is no pattern.
  String variable; // Empty unless it is in square brackets.
  String regex;    // It has NULL data in the use of a variable.
} Pattern;

static Pattern read_regex(const char *at, const char *end) {
  for (const char *close = at + 2; close + 1 < end && *close != '\n' && *close != '\r'; close++)
    if (close[0] == '}' && close[1] == '}')
      return (Pattern){string_between(at, close + 2), .regex = string_between(at + 2, close)};
  return (Pattern){0};
}

static Pattern read_variable(const char *at, const char *end) {
  const char *colon = NULL;
  size_t depth = 0;
  for (const char *close = at + 2; close + 1 < end && *close != '\n' && *close != '\r'; close++) {
    if (!depth && close[0] == ']' && close[1] == ']')
      return (Pattern){string_between(at, close + 2), string_between(at + 2, colon ? colon : close),
                       colon ? string_between(colon + 1, close) : (String){0}};
    colon = !colon && *close == ':' ? close : colon;
    depth += (size_t)(*close == '[') - (size_t)(*close == ']' && depth);
    close += *close == '\\';
  }
  return (Pattern){0};
}

// Returns the first pattern at or after `at`. A bracket that opens and never closes ends the
// search. FileCheck takes the first brace of `{{{.*}}` into the regex, where it stands for itself.
static Pattern next_pattern(const char *at, const char *end) {
  for (; at + 3 < end; at++) {
    if (at[0] == '{' && at[1] == '{' && at[2] != '{')
      return read_regex(at, end);
    if (at[0] == '[' && at[1] == '[' && at[2] != '[')
      return read_variable(at, end);
  }
  return (Pattern){0};
}

#define FOR_EACH_PATTERN(pattern, string)                                                          \
  for (Pattern pattern = next_pattern((string).data, (string).data + (string).size);               \
       (pattern).text.data; (pattern) = next_pattern((pattern).text.data + (pattern).text.size,    \
                                                     (string).data + (string).size))

static bool is_open_ended(String regex) {
  regex.size -= string_ends_with(regex, "?") || string_ends_with(regex, "$");
  return string_ends_with(regex, ".*") || string_ends_with(regex, ".+");
}

// Masking.

static bool is_blank_regex(String regex) {
  return string_is(regex, "^") || string_starts_with(regex, "[[:space:]]") ||
         string_starts_with(regex, " *") || string_starts_with(regex, " +") ||
         string_starts_with(regex, "^ ") || string_is(regex, " ?");
}

static bool is_name_character(char c) {
  return is_letter(c) || is_digit(c) || (c && strchr("_.$%@^#!", c));
}

// A wildcard completes a name or a number, as in `%{{.*}}` and `i{{.*}}`, but not a whole word,
// such as the name of a dialect's type. Nor does it join a value to the word that is `next`.
static bool completes_token(String masked, char next) {
  static const char *const stems[] = {"i", "si", "ui", "f", "bf", "tf", "x"};
  const char *end = masked.data + masked.size, *start = end;
  while (start > masked.data && is_name_character(start[-1]))
    start--;
  for (size_t i = 0; i < COUNT_OF(stems); i++)
    if (string_is(string_between(start, end), stems[i]))
      return true;
  if (start == end || (*start == '%' && end - start > 1 && is_letter(next)))
    return false;
  bool is_def = (*start == '!' || *start == '#') && memchr(start, '.', (size_t)(end - start));
  return !(is_letter(*start) || is_def) || end[-1] == '_' || end[-1] == '.';
}

static void append_masked(MaskedText *masked, char c, Mark mark, size_t count) {
  memset(buffer_reserve(&masked->text, count), c, count);
  memset(buffer_reserve(&masked->marks, count), (int)mark, count);
  masked->text.size += count;
  masked->marks.size += count;
}

// Returns false unless the regex matches only one text.
static bool mask_escape(MaskedText *masked, Pattern pattern) {
  size_t start = masked->text.size;
  append_masked(masked, '\0', MARK_ESCAPED, pattern.text.size);
  masked->marks.data[start] = MARK_ESCAPE;
  char *out = masked->text.data + start;
  const char *end = pattern.regex.data + pattern.regex.size;
  for (const char *at = pattern.regex.data; at < end; at++) {
    if (*at == '[' && at + 2 < end && at[2] == ']') {
      *out++ = at[1];
      at += 2;
    } else if (*at == '\\' && at + 1 < end) {
      *out++ = *++at;
    } else if (!strchr(".*+?[(|^$", *at)) {
      *out++ = *at;
    } else {
      masked->text.size = masked->marks.size = start;
      return false;
    }
  }
  return true;
}

static void mask_pattern(MaskedText *masked, Pattern pattern, char next) {
  bool is_regex = pattern.text.data[0] == '{';
  bool is_wildcard = is_regex && pattern.regex.size <= 3 && pattern.regex.data[0] == '.' &&
                     is_open_ended(pattern.regex);
  size_t size = pattern.text.size;
  if (is_regex && string_is(pattern.regex, "$")) {
    append_masked(masked, ';', MARK_PATTERN, size); // No op goes on past this.
  } else if ((is_regex && is_blank_regex(pattern.regex)) ||
             (is_wildcard && !completes_token(buffer_string(&masked->text), next))) {
    append_masked(masked, ' ', MARK_WILDCARD, size);
  } else if (!is_regex || !mask_escape(masked, pattern)) {
    bool is_value = pattern.regex.data ? string_starts_with(pattern.regex, "%")
                                       : string_map_get(&masked->values, pattern.variable) != NULL;
    if (!is_regex && pattern.regex.data)
      string_map_set(masked->text.arena, &masked->values, pattern.variable,
                     is_value ? masked : NULL);
    Mark mark = is_open_ended(pattern.regex) ? MARK_SPILL : MARK_PATTERN;
    append_masked(masked, is_value ? '%' : '_', mark, 1);
    append_masked(masked, '_', mark, size - 1);
  }
}

static void mask_plain(MaskedText *masked, String text) {
  append_masked(masked, ' ', MARK_TEXT, text.size);
  memcpy(masked->text.data + masked->text.size - text.size, text.data, text.size);
}

void mask_append(MaskedText *masked, String text, bool is_literal) {
  const char *copied = text.data;
  if (!is_literal) {
    FOR_EACH_PATTERN(pattern, text) {
      mask_plain(masked, string_between(copied, pattern.text.data));
      copied = pattern.text.data + pattern.text.size;
      mask_pattern(masked, pattern, copied < text.data + text.size ? *copied : '\0');
    }
  }
  mask_plain(masked, string_between(copied, text.data + text.size));
}

// Writing.

void pattern_append_literal(Buffer *out, String text) {
  for (size_t i = 0; i < text.size; i++) {
    char c = text.data[i];
    if ((c == '[' || c == '{') && out->size && out->data[out->size - 1] == c) {
      out->size--;
      buffer_format(out, "{{\\%c\\%c}}", c, c);
    } else {
      buffer_append_char(out, c);
    }
  }
}

void pattern_prepare_for(Buffer *out, char next) {
  if ((next == '[' || next == '{') && out->size && out->data[out->size - 1] == next) {
    out->size--;
    buffer_format(out, "{{\\%c}}", next);
  }
}

void pattern_append_wildcard(Buffer *out) {
  pattern_prepare_for(out, '{');
  buffer_append_text(out, WILDCARD);
}

String pattern_name(String text) {
  Pattern pattern = next_pattern(text.data, text.data + text.size);
  return pattern.text.data ? pattern.variable : text;
}

static Pattern final_pattern(String text) {
  FOR_EACH_PATTERN(pattern, text) {
    if (pattern.text.data + pattern.text.size == text.data + text.size)
      return pattern;
  }
  return (Pattern){0};
}

bool pattern_ends_in_wildcard(String text) {
  return string_ends_with(text, ".*}}") || string_ends_with(text, ".+}}");
}

bool pattern_ends_in_capture(String text) {
  return string_ends_with(text, "]]") && is_open_ended(final_pattern(text).regex);
}

bool pattern_goes_past_end(String text) {
  const char *end = text.data + text.size;
  FOR_EACH_PATTERN(pattern, text) {
    if (string_ends_with(pattern.regex, "$") && !string_ends_with(pattern.regex, "\\$") &&
        pattern.text.data + pattern.text.size < end)
      return true;
  }
  return false;
}

// The definitions in the original of those variables that it does not use before it defines them.
static StringMap leading_definitions(Arena *arena, String original) {
  StringMap seen = {0}, definitions = {0};
  FOR_EACH_PATTERN(pattern, original) {
    if (!pattern.variable.size || string_map_get(&seen, pattern.variable))
      continue;
    string_map_set(arena, &seen, pattern.variable, arena);
    if (pattern.regex.data)
      string_map_set(arena, &definitions, pattern.variable,
                     arena_copy(arena, &pattern, sizeof(pattern)));
  }
  return definitions;
}

String pattern_order_variables(Arena *arena, String original, String rewritten) {
  StringMap definitions = leading_definitions(arena, original), defined = {0};
  Buffer out = {.arena = arena};
  const char *copied = rewritten.data;
  FOR_EACH_PATTERN(pattern, rewritten) {
    const Pattern *definition = string_map_get(&definitions, pattern.variable);
    if (!definition)
      continue;
    buffer_append(&out, string_between(copied, pattern.text.data));
    copied = pattern.text.data + pattern.text.size;
    if (string_map_get(&defined, pattern.variable))
      buffer_format(&out, "[[%.*s]]", STRING_ARGS(pattern.variable));
    else
      buffer_append(&out, definition->text);
    string_map_set(arena, &defined, pattern.variable, definition);
  }
  buffer_append(&out, string_between(copied, rewritten.data + rewritten.size));
  return defined.table.count == definitions.table.count ? buffer_string(&out) : (String){0};
}
