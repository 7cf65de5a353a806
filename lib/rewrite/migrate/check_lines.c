// Reads directives: PREFIX, a suffix such as `-NEXT`, perhaps `{LITERAL}`, and a colon.
#include "rewrite/migrate/check_lines.h"

static bool is_prefix_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '-';
}

static const char *word_end(const char *at) {
  while (is_prefix_character(*at))
    at++;
  return at;
}

void find_prefixes(Arena *arena, String file, StringMap *prefixes) {
  for (const char *at = file.data; (at = strstr(at, "-check-prefix"));) {
    at = word_end(at);
    do {
      at += strspn(at, "=, \"'");
      String prefix = string_between(at, word_end(at));
      if (prefix.size)
        string_map_set(arena, prefixes, prefix, prefixes);
      at += prefix.size;
    } while (*at == ',');
  }
}

static bool is_likely_prefix(String word) {
  static const char *const others[] = {"RUN",    "COM",      "REQUIRES", "UNSUPPORTED", "XFAIL",
                                       "DEFINE", "REDEFINE", "TODO",     "FIXME",       "NOTE",
                                       "NB",     "XXX",      "WARNING"};
  for (size_t i = 0; i < COUNT_OF(others); i++)
    if (string_is(word, others[i]))
      return false;
  for (size_t i = 0; i < word.size; i++)
    if (word.data[i] >= 'a' && word.data[i] <= 'z')
      return false;
  return word.size && is_letter(word.data[0]);
}

// Removes the suffix from a directive, and returns it.
static const char *take_suffix(String *directive) {
  static const char *const suffixes[] = {"-SAME", "-NEXT",  "-LABEL", "-NOT",
                                         "-DAG",  "-EMPTY", "-COUNT-"};
  String stem = *directive;
  while (stem.size && is_digit(stem.data[stem.size - 1]))
    stem.size--;
  for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
    if (string_ends_with(stem, suffixes[i])) {
      directive->size = stem.size - strlen(suffixes[i]);
      return suffixes[i];
    }
  }
  return "";
}

static void add_line(Arena *arena, Script *script, CheckLine line, const char *suffix) {
  if (script->lines.count) {
    char separator = strcmp(suffix, "-SAME") == 0 ? BREAK_SAME : BREAK_NEXT;
    buffer_append_char(&script->text, separator);
    mask_append(&script->masked, (String){&separator, 1}, true);
  }
  line.offset = script->text.size;
  line.is_label = strcmp(suffix, "-LABEL") == 0;
  VECTOR_PUSH(arena, &script->lines, line);
  buffer_append(&script->text, line.text);
  mask_append(&script->masked, line.text, line.is_literal);
}

Scripts find_scripts(Arena *arena, const Lexemes *chunk, const StringMap *prefixes) {
  static const char modifier[] = "{LITERAL}";
  Scripts scripts = {0};
  StringMap by_prefix = {0};
  for (size_t i = 0; i < chunk->comments.count; i++) {
    String comment = chunk->comments.items[i];
    const char *start = comment.data + strspn(comment.data, "/ \t"), *colon = word_end(start);
    String prefix = string_between(start, colon);
    CheckLine line = {.is_literal = strncmp(colon, modifier, strlen(modifier)) == 0};
    colon += line.is_literal ? strlen(modifier) : 0;
    const char *suffix = take_suffix(&prefix);
    if (*colon != ':' || !(string_map_get(prefixes, prefix) || is_likely_prefix(prefix)))
      continue;
    Script *script = string_map_get(&by_prefix, prefix);
    if (!script) {
      script = NEW(arena, Script);
      script->text.arena = script->masked.text.arena = script->masked.marks.arena = arena;
      string_map_set(arena, &by_prefix, prefix, script);
      VECTOR_PUSH(arena, &scripts, script);
    }
    line.text = string_trim(string_between(colon + 1, comment.data + comment.size));
    add_line(arena, script, line, suffix);
  }
  return scripts;
}

const CheckLine *script_line_at(const Script *script, size_t offset) {
  size_t low = 1, high = script->lines.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (script->lines.items[middle].offset > offset)
      high = middle;
    else
      low = middle + 1;
  }
  return &script->lines.items[low - 1];
}

TakenLine script_take_line(String *text) {
  const char *stop = text->data, *end = stop + text->size;
  while (stop < end && *stop != BREAK_SAME && *stop != BREAK_NEXT)
    stop++;
  TakenLine line = {.text = string_trim(string_between(text->data, stop))};
  if (stop < end)
    line.next_break = *stop++;
  *text = string_between(stop, end);
  return line;
}

// Replacing lines.

// Returns the next `[[` or `{{` with what follows it up to a closing bracket, or an empty string.
static String take_pattern_start(String *text) {
  const char *start = text->data, *end = start + text->size;
  while (start < end && !string_starts_with(string_between(start, end), "[[") &&
         !string_starts_with(string_between(start, end), "{{"))
    start++;
  const char *stop = start;
  while (stop < end && *stop != ']' && *stop != '}')
    stop++;
  *text = string_between(stop, end);
  return string_between(start, stop);
}

// What looks like a pattern would change its meaning if it entered or left a {LITERAL} line.
static const char *find_literal_fault(String before, String after) {
  static const char needs_pattern[] = "it would need a pattern, which {LITERAL} forbids";
  if (before.size && !after.size)
    return needs_pattern; // EMPTY_PATTERN.
  while (before.size || after.size) {
    String old = take_pattern_start(&before);
    if (!string_equal(old, take_pattern_start(&after)))
      return old.size ? "its {LITERAL} text could be taken for a pattern" : needs_pattern;
  }
  return NULL;
}

const char *script_find_fault(const Script *script, String before, String after) {
  for (const CheckLine *line = script_line_at(script, (size_t)(before.data - script->text.data));;
       line++) {
    TakenLine old = script_take_line(&before), now = script_take_line(&after);
    if (old.next_break != now.next_break)
      return "its lines would have to change places";
    if (!line->is_literal && pattern_goes_past_end(now.text) && !pattern_goes_past_end(old.text))
      return "a pattern that ends in '$' would no longer end its line";
    const char *fault = line->is_literal ? find_literal_fault(old.text, now.text) : NULL;
    if (fault || !old.next_break)
      return fault;
  }
}
