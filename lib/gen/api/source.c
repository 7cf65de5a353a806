// Names, comments and signatures in generated C.
#include "gen/api/source.h"

#include "gen/c/spelling.h"

enum { LINE_WIDTH = 100 };

static bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

// Whether a word starts at a letter that is not the first: `Op` in `AddOp`, `LLVMOp` and `I32Op`.
static bool starts_word(const char *at) {
  return is_upper(*at) &&
         (is_lower(at[-1]) || ((is_upper(at[-1]) || is_digit(at[-1])) && is_lower(at[1])));
}

static char *snake_case(CSource *source, const char *format, va_list arguments) {
  Buffer text = {.arena = source->arena};
  buffer_format_list(&text, format, arguments);
  Buffer name = {.arena = source->arena};
  buffer_format(&name, "%s_", source->prefix);
  const char *words = c_identifier(source->arena, buffer_string(&text));
  for (const char *c = words; *c; c++) {
    if ((*c == '_' || (c > words && starts_word(c))) && name.data[name.size - 1] != '_')
      buffer_append_char(&name, '_');
    if (*c != '_')
      buffer_append_char(&name, (char)(is_upper(*c) ? *c - 'A' + 'a' : *c));
  }
  return string_copy(source->arena, buffer_string(&name));
}

// Every name has an underscore, which rules out most of what C, C++ and their headers reserve.
static bool is_reserved(String name) {
  static const char *const keywords[] = {"and_eq",           "co_await",     "co_return",
                                         "co_yield",         "const_cast",   "dynamic_cast",
                                         "not_eq",           "or_eq",        "xor_eq",
                                         "static_cast",      "thread_local", "static_assert",
                                         "reinterpret_cast", "typeof_unqual"};
  for (size_t i = 0; i < COUNT_OF(keywords); i++)
    if (string_is(name, keywords[i]))
      return true;
  return string_ends_with(name, "_t");
}

static const char *claim(CSource *source, const char *wanted) {
  if (is_reserved(string_from(wanted)))
    wanted = string_format(source->arena, "%s_", wanted);
  size_t *uses = string_map_get(&source->names, string_from(wanted));
  const char *name = wanted;
  while (string_map_get(&source->names, string_from(name)))
    name = string_format(source->arena, "%s_%zu", wanted, ++*uses + 1);
  string_map_set(source->arena, &source->names, string_from(name), NEW(source->arena, size_t));
  return name;
}

const char *source_name(CSource *source, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *name = snake_case(source, format, arguments);
  va_end(arguments);
  return claim(source, name);
}

const char *source_constant(CSource *source, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *name = snake_case(source, format, arguments);
  va_end(arguments);
  for (char *c = name; *c; c++)
    *c = (char)(is_lower(*c) ? *c - 'a' + 'A' : *c);
  return claim(source, name);
}

static bool is_library_prefix(String prefix) {
  return string_starts_with(prefix, "af_") || string_starts_with(prefix, "AF_") ||
         string_starts_with(prefix, "asmform_") || string_starts_with(prefix, "_");
}

CSource source_begin(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect) {
  Arena *arena = out->arena;
  CSource source = {arena, out, loaded, dialect, .subjects = gen_subjects(arena, loaded, dialect)};
  source.prefix = source.stem = c_identifier(arena, string_from(dialect->name));
  if (is_library_prefix(string_from(string_format(arena, "%s_", source.stem))))
    source.prefix = string_format(arena, "dialect_%s", source.stem + strspn(source.stem, "_"));
  static const char *const fixed[] = {"schema", "register", "hooks"};
  for (size_t i = 0; i < COUNT_OF(fixed); i++)
    claim(&source, string_format(arena, "%s_%s", source.stem, fixed[i]));
  return source;
}

const char *source_literal(CSource *source, const char *text) {
  Buffer literal = {.arena = source->arena};
  c_append_literal(&literal, string_from(text));
  return buffer_string(&literal).data;
}

void source_comment(CSource *source, const char *mark, const char *format, ...) {
  static const char spaces[] = " \t\r\n";
  Buffer text = {.arena = source->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&text, format, arguments);
  va_end(arguments);

  Buffer line = {.arena = source->arena};
  const char *word = buffer_string(&text).data;
  for (word += strspn(word, spaces); *word;) {
    size_t size = strcspn(word, spaces);
    buffer_format(&line, " %.*s", (int)size, word);
    word += size + strspn(word + size, spaces);
    if (*word && strlen(mark) + line.size + 1 + strcspn(word, spaces) <= LINE_WIDTH)
      continue;
    buffer_append_text(source->out, mark);
    c_append_comment_text(source->out, buffer_string(&line));
    buffer_append_char(source->out, '\n');
    line.size = 0;
  }
}

void source_signature(CSource *source, const char *result, const char *name,
                      const char *parameters) {
  const char *space = string_ends_with(string_from(result), "*") ? "" : " ";
  bool fits = strlen(result) + strlen(name) + strlen(parameters) + strlen(" () {") <= LINE_WIDTH;
  buffer_format(source->out, "%s%s%s(%s%s)", result, space, name, fits ? "" : "\n    ", parameters);
}
