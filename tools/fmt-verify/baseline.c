// Reading, matching and writing a baseline.
//
//     baseline ::= comment-line* `asmform-baseline` version newline (comment-line | entry)*
//     entry    ::= name kind (`//` text)? newline
#include "fmt-verify/baseline.h"

#include "common/input.h"
#include "common/output.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define SIGNATURE "asmform-baseline"
#define VERSION "1"

static const char new_preamble[] =
    "// Known warnings of fmt-verify, one for each line. --update-baseline keeps comments.\n";

// A name is one word, so some bytes are written as `%XX`.
static String escape_name(Arena *arena, const char *name) {
  Buffer out = {.arena = arena};
  for (; *name; name++) {
    unsigned char c = (unsigned char)*name;
    if (c <= ' ' || c == '%' || c == '/' || c == '\x7F')
      buffer_format(&out, "%%%02X", c);
    else
      buffer_append_char(&out, *name);
  }
  return buffer_string(&out);
}

static String key_of(Arena *arena, String name, String kind) {
  return string_from(string_format(arena, "%.*s %.*s", STRING_ARGS(name), STRING_ARGS(kind)));
}

static void add_entry(Baseline *baseline, BaselineEntry entry) {
  Arena *arena = baseline->tool->arena;
  String key = key_of(arena, entry.name, entry.kind);
  BaselineEntry *earlier = string_map_get(&baseline->by_key, key);
  // Merging two branches can leave an entry twice.
  if (earlier) {
    buffer_format(&earlier->comments_above, "%.*s", STRING_ARGS(entry.comments_above));
    if (entry.after.size && !string_equal(entry.after, earlier->after))
      buffer_format(&earlier->comments_above, "%.*s\n", STRING_ARGS(entry.after));
    return;
  }
  BaselineEntry *added = arena_copy(arena, &entry, sizeof(entry));
  string_map_set(arena, &baseline->by_key, key, added);
  VECTOR_PUSH(arena, &baseline->entries, added);
}

// Removes the first word from `line`, and returns it.
static String take_word(String *line) {
  size_t size = 0;
  while (size < line->size && line->data[size] != ' ' && line->data[size] != '\t')
    size++;
  String word = {line->data, size};
  *line = string_trim((String){line->data + size, line->size - size});
  return word;
}

static bool check_signature(Diagnostics *sink, const BaselineEntry *line) {
  if (!string_is(line->name, SIGNATURE) || !line->kind.size)
    return report_error(sink, line->span,
                        "this is not a baseline: expected '" SIGNATURE " " VERSION "'");
  return string_is(line->kind, VERSION) ||
         report_error(sink, line->span,
                      "this baseline is of version %.*s, but only version " VERSION
                      " is known; upgrade asmform",
                      STRING_ARGS(line->kind));
}

static bool check_entry(Diagnostics *sink, const BaselineEntry *entry) {
  bool is_word = entry->kind.size && is_letter(entry->kind.data[0]);
  return (is_word && !strchr("<=>", *entry->name.data) &&
          (!entry->after.size || string_starts_with(entry->after, "//"))) ||
         report_error(sink, entry->span,
                      "expected a name and a kind of warning, such as 'my.op greedy-list'");
}

static bool parse_baseline(Baseline *baseline, Source *source) {
  Tool *tool = baseline->tool;
  Buffer comments = {.arena = tool->arena};
  bool has_signature = false;
  size_t line_count = source_place(source, source->end).line;
  for (size_t number = 1; number <= line_count; number++) {
    String line = string_trim(source_line(source, number));
    if (string_starts_with(line, "//"))
      buffer_format(&comments, "%.*s\n", STRING_ARGS(line));
    if (!line.size || string_starts_with(line, "//"))
      continue;
    BaselineEntry entry = {.span = {source, line.data, line.data + line.size},
                           .comments_above = comments};
    entry.name = take_word(&line);
    entry.kind = take_word(&line);
    entry.after = line;
    comments = (Buffer){.arena = tool->arena};
    if (!(has_signature ? check_entry : check_signature)(&tool->diagnostics, &entry))
      return false;
    if (has_signature) {
      add_entry(baseline, entry);
    } else {
      baseline->preamble = buffer_string(&entry.comments_above);
      baseline->after_signature = entry.after;
    }
    has_signature = true;
  }
  if (comments.size)
    *(has_signature ? &baseline->closing_comments : &baseline->preamble) = buffer_string(&comments);
  return true;
}

bool baseline_read(Tool *tool, const char *path, bool may_be_new, Baseline *baseline) {
  baseline->tool = tool;
  baseline->path = path;
  baseline->preamble = string_from(new_preamble);
  if (access(path, F_OK) != 0 && errno == ENOENT)
    return may_be_new ||
           tool_error(tool, "there is no baseline '%s'; --update-baseline makes it", path);
  af_source file;
  if (!(may_be_new ? input_read_editable : input_read)(tool, path, &file))
    return false;
  Source *source = source_create(tool->arena, file);
  const char *fault = source_encoding_fault(source);
  return fault ? tool_error(tool, "cannot read '%s': %s", path, fault)
               : parse_baseline(baseline, source);
}

void baseline_add_checked_dialect(Baseline *baseline, const char *dialect) {
  Arena *arena = baseline->tool->arena;
  string_map_set(arena, &baseline->checked_dialects, escape_name(arena, dialect), baseline);
}

bool baseline_find(Baseline *baseline, const DefWarning *warning) {
  Arena *arena = baseline->tool->arena;
  BaselineEntry *entry =
      string_map_get(&baseline->by_key, key_of(arena, escape_name(arena, warning->ir_name),
                                               string_from(warning_name(warning->kind))));
  if (entry)
    entry->is_found = true;
  return entry != NULL;
}

void baseline_add(Baseline *baseline, const DefWarning *warning) {
  Arena *arena = baseline->tool->arena;
  add_entry(baseline, (BaselineEntry){.name = escape_name(arena, warning->ir_name),
                                      .comments_above = {.arena = arena},
                                      .kind = string_from(warning_name(warning->kind)),
                                      .is_found = true});
}

static bool is_stale(const Baseline *baseline, const BaselineEntry *entry) {
  Warning kind = warning_named(entry->kind, &(String){0});
  if (entry->is_found || kind == WARNING_COUNT || !baseline->is_checked[kind])
    return false;
  const char *dialect = entry->name.data + (*entry->name.data == '#' || *entry->name.data == '!');
  return string_map_get(&baseline->checked_dialects, (String){dialect, strcspn(dialect, ". \t")});
}

size_t baseline_report_stale(const Baseline *baseline) {
  Tool *tool = baseline->tool;
  size_t count = 0;
  for (size_t i = 0; i < baseline->entries.count; i++) {
    const BaselineEntry *entry = baseline->entries.items[i];
    if (!is_stale(baseline, entry))
      continue;
    const char *message =
        string_format(tool->arena, "stale entry: '%.*s' no longer has the fault '%.*s'",
                      STRING_ARGS(entry->name), STRING_ARGS(entry->kind));
    report_diagnostic(&tool->diagnostics, (af_diagnostic){.severity = AF_REMARK,
                                                          .span = entry->span,
                                                          .message = string_from(message)});
    count++;
  }
  return count;
}

static int compare_entries(const void *left, const void *right) {
  const BaselineEntry *a = *(const BaselineEntry *const *)left;
  const BaselineEntry *b = *(const BaselineEntry *const *)right;
  int order = string_compare(a->name, b->name);
  return order ? order : string_compare(a->kind, b->kind);
}

bool baseline_write(Baseline *baseline, size_t *dropped) {
  if (baseline->entries.count)
    qsort((void *)baseline->entries.items, baseline->entries.count, sizeof(BaselineEntry *),
          compare_entries);
  Buffer out = {.arena = baseline->tool->arena};
  buffer_format(&out, "%.*s" SIGNATURE " " VERSION "%s%.*s\n", STRING_ARGS(baseline->preamble),
                baseline->after_signature.size ? " " : "", STRING_ARGS(baseline->after_signature));
  *dropped = 0;
  for (size_t i = 0; i < baseline->entries.count; i++) {
    const BaselineEntry *entry = baseline->entries.items[i];
    if (is_stale(baseline, entry))
      ++*dropped;
    else
      buffer_format(&out, "%.*s%.*s %.*s%s%.*s\n", STRING_ARGS(entry->comments_above),
                    STRING_ARGS(entry->name), STRING_ARGS(entry->kind),
                    entry->after.size ? " " : "", STRING_ARGS(entry->after));
  }
  buffer_append(&out, baseline->closing_comments);
  return output_write_file(baseline->tool, baseline->path, buffer_string(&out));
}
