// Reads `expected-error {{...}}` and its kin, and matches diagnostics against them.
#include "ir-roundtrip/expectations.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>

// The line of an expectation marked `@unknown`, and of a diagnostic that has no place.
#define NO_LINE SIZE_MAX

typedef struct Expectation {
  af_severity severity;
  size_t line;
  Span span;
  String text;
  const char *pattern;      // For `-re`: the text as a POSIX extended regular expression.
  const char *unchecked_op; // The op on its line whose verifier was not run.
  bool is_met;
  struct Expectation *next_on_line;
} Expectation;

struct Expectations {
  Tool *tool;
  Source *file;
  bool only_expected;
  bool has_failed;
  VECTOR(Expectation) all; // In the order written.
  Expectation **by_line;   // Lists, each in the order written.
  size_t line_count;
  Expectation *placeless;
};

static const char *const severity_names[] = {
    [AF_ERROR] = "error", [AF_WARNING] = "warning", [AF_NOTE] = "note", [AF_REMARK] = "remark"};

static bool skip(String *text, const char *prefix) {
  if (!string_starts_with(*text, prefix))
    return false;
  *text = string_between(text->data + strlen(prefix), text->data + text->size);
  return true;
}

static void skip_spaces(String *text) {
  while (skip(text, " "))
    continue;
}

static const char *find(String text, String wanted) {
  for (size_t i = 0; i + wanted.size <= text.size; i++)
    if (string_equal((String){text.data + i, wanted.size}, wanted))
      return text.data + i;
  return NULL;
}

// Moves `text` past the next `separator`, and returns whether there was one. `before` gets what was
// passed over, or all the text.
static bool cut(String *text, String separator, String *before) {
  const char *found = find(*text, separator);
  const char *end = text->data + text->size;
  *before = string_between(text->data, found ? found : end);
  *text = string_between(found ? found + separator.size : end, end);
  return found != NULL;
}

// Patterns.

static void append_literally(Buffer *pattern, String text) {
  for (size_t i = 0; i < text.size; i++) {
    if (text.data[i] && strchr("()^$|*+?.[\\{", text.data[i]))
      buffer_append_char(pattern, '\\');
    buffer_append_char(pattern, text.data[i]);
  }
}

// Returns a regcomp() or regexec() status. Nothing between the two may allocate from an arena.
static int run_pattern(const char *pattern, const char *text, char *reason, size_t reason_size) {
  regex_t compiled;
  int status = regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB);
  if (status) {
    regerror(status, &compiled, reason, reason_size);
    return status;
  }
  status = regexec(&compiled, text, 0, NULL, 0);
  regfree(&compiled);
  return status;
}

// In the text of an `-re` expectation, what stands between `{{` and `}}` is a regular expression.
static bool build_pattern(Expectations *e, Expectation *expectation) {
  Diagnostics *sink = &e->tool->diagnostics;
  Buffer pattern = {.arena = e->tool->arena};
  String part;
  for (String rest = expectation->text; cut(&rest, AF_STRING("{{"), &part);) {
    append_literally(&pattern, part);
    Span start = {e->file, rest.data - 2, rest.data};
    if (!cut(&rest, AF_STRING("}}"), &part))
      return report_error(sink, start, "found start of regex with no end '}}'");
    char reason[100] = "";
    run_pattern(string_copy(e->tool->arena, part), "", reason, sizeof(reason));
    if (*reason)
      return report_error(sink, expectation->span, "invalid regex: %s", reason);
    buffer_format(&pattern, "(%.*s)", STRING_ARGS(part));
  }
  append_literally(&pattern, part);
  expectation->pattern = buffer_string(&pattern).data;
  return true;
}

static bool matches(Expectations *e, const Expectation *expectation, String message) {
  if (!expectation->pattern)
    return find(message, expectation->text) != NULL;
  return run_pattern(expectation->pattern, string_copy(e->tool->arena, message), NULL, 0) == 0;
}

// Reading.

typedef struct Scan {
  size_t line;            // The one being read.
  size_t last_plain_line; // The last with no expectation.
  size_t first_waiting;   // Expectations from here on may be waiting for the next such line.
} Scan;

// The line of an expectation marked `@below`, until it is known.
#define LINE_BELOW (SIZE_MAX - 1)

// target ::= `@` (`+` digits | `-` digits | `above` | `below` | `unknown`)
static bool read_target(String *text, const Scan *scan, size_t *line) {
  *line = scan->line;
  if (!skip(text, "@"))
    return true;
  if (skip(text, "above")) {
    *line = scan->last_plain_line;
  } else if (skip(text, "below")) {
    *line = LINE_BELOW;
  } else if (skip(text, "unknown")) {
    *line = NO_LINE;
  } else {
    bool is_below = skip(text, "+");
    if ((!is_below && !skip(text, "-")) || !isdigit((unsigned char)*text->data))
      return false;
    char *end;
    uint32_t offset = (uint32_t)strtoul(text->data, &end, 10);
    *text = string_between(end, text->data + text->size);
    *line = is_below ? *line + offset : offset < *line ? *line - offset : 0;
  }
  return true;
}

// expectation ::= `expected-` severity `-re`? target? `{{` text `}}`, at the end of a line
// `text` starts after `expected-`.
static bool read_expectation(Expectations *e, String text, const Scan *scan) {
  Expectation expectation = {
      .span = {e->file, text.data - strlen("expected-"), text.data + text.size}};
  size_t severity = 0;
  while (severity < COUNT_OF(severity_names) && !skip(&text, severity_names[severity]))
    severity++;
  bool is_pattern = skip(&text, "-re");
  skip_spaces(&text);
  if (severity == COUNT_OF(severity_names) || !read_target(&text, scan, &expectation.line))
    return false;
  skip_spaces(&text);
  if (!skip(&text, "{{") || !string_ends_with(text, "}}"))
    return false;
  expectation.severity = (af_severity)severity;
  expectation.text = (String){text.data, text.size - 2};
  if (is_pattern && !build_pattern(e, &expectation))
    e->has_failed = true;
  else
    VECTOR_PUSH(e->tool->arena, &e->all, expectation);
  return true;
}

static void settle_waiting(Expectations *e, Scan *scan) {
  for (; scan->first_waiting < e->all.count; scan->first_waiting++)
    if (e->all.items[scan->first_waiting].line == LINE_BELOW)
      e->all.items[scan->first_waiting].line = scan->line;
}

static void read_line(Expectations *e, String line, Scan *scan) {
  String before;
  for (line = string_trim(line); cut(&line, AF_STRING("expected-"), &before);)
    if (read_expectation(e, line, scan))
      return;
  scan->last_plain_line = scan->line;
  settle_waiting(e, scan);
}

// Returns NULL for a line that the file does not have.
static Expectation **list_for(Expectations *e, size_t line) {
  if (line == NO_LINE)
    return &e->placeless;
  return line <= e->line_count ? &e->by_line[line] : NULL;
}

Expectations *expectations_read(Tool *tool, Source *file, bool only_expected) {
  Expectations *e = NEW(tool->arena, Expectations);
  *e = (Expectations){.tool = tool, .file = file, .only_expected = only_expected};
  e->line_count = source_place(file, file->end).line;
  Scan scan = {.last_plain_line = 1};
  while (scan.line < e->line_count)
    read_line(e, source_line(file, ++scan.line), &scan);
  settle_waiting(e, &scan);

  e->by_line = NEW_ARRAY(tool->arena, Expectation *, e->line_count + 1);
  for (size_t i = e->all.count; i-- > 0;) {
    Expectation **list = list_for(e, e->all.items[i].line);
    if (list) {
      e->all.items[i].next_on_line = *list;
      *list = &e->all.items[i];
    }
  }
  return e;
}

// Matching.

static Expectation *first_expected_at(Expectations *e, af_place place) {
  if (place.file.size && !string_is(place.file, e->file->name))
    return NULL;
  Expectation **list = list_for(e, place.file.size ? place.line : NO_LINE);
  return list ? *list : NULL;
}

static void report_unexpected(Expectations *e, const af_diagnostic *diagnostic) {
  af_diagnostic error = *diagnostic;
  error.severity = AF_ERROR;
  error.message =
      string_from(string_format(e->tool->arena, "unexpected %s: %.*s",
                                severity_names[diagnostic->severity], STRING_ARGS(error.message)));
  report_diagnostic(&e->tool->diagnostics, error);
}

// No test written for MLIR expects a call stack, or asmform's own advice, which has no place.
static bool is_extra(const af_diagnostic *diagnostic) {
  return diagnostic->is_trace || (diagnostic->severity == AF_NOTE && !diagnostic->place.file.size &&
                                  !diagnostic->is_at_location);
}

static void check_diagnostic(void *user, const af_diagnostic *diagnostic) {
  Expectations *e = user;
  const Expectation *near_miss = NULL;
  for (Expectation *x = first_expected_at(e, diagnostic->place); x; x = x->next_on_line) {
    if (!matches(e, x, diagnostic->message))
      continue;
    if (x->severity == diagnostic->severity) {
      x->is_met = true;
      return;
    }
    near_miss = x;
  }
  if (e->only_expected || is_extra(diagnostic))
    return;
  e->has_failed = true;
  if (near_miss)
    report_error(&e->tool->diagnostics, near_miss->span,
                 "'%s' diagnostic emitted when expecting a '%s'",
                 severity_names[diagnostic->severity], severity_names[near_miss->severity]);
  else
    report_unexpected(e, diagnostic);
}

af_diagnostic_handler expectations_handler(Expectations *expectations) {
  return (af_diagnostic_handler){check_diagnostic, expectations};
}

typedef struct UncheckedSearch {
  Expectations *expectations;
  const char *last_found;
} UncheckedSearch;

static af_walk note_if_unchecked(void *user, const af_op *op) {
  UncheckedSearch *search = user;
  Expectations *e = search->expectations;
  if (af_op_is_unchecked(op))
    for (Expectation *x = first_expected_at(e, af_op_place(op)); x; x = x->next_on_line)
      if (x->severity != AF_NOTE && !x->unchecked_op)
        search->last_found = x->unchecked_op = string_copy(e->tool->arena, af_op_name(op));
  return AF_WALK_ENTER;
}

void expectations_note_unchecked(Expectations *e, const af_op *root, String chunk) {
  UncheckedSearch search = {.expectations = e};
  af_op_walk(root, note_if_unchecked, &search);
  if (!search.last_found)
    return;
  // The notes of such an error may be expected anywhere in the chunk.
  size_t last_line = source_place(e->file, chunk.data + chunk.size).line;
  for (size_t line = source_place(e->file, chunk.data).line; line <= last_line; line++)
    for (Expectation *x = e->by_line[line]; x; x = x->next_on_line)
      if (x->severity == AF_NOTE)
        x->unchecked_op = search.last_found;
}

static void report_unmet(Expectations *e, const Expectation *expectation) {
  Diagnostics *sink = &e->tool->diagnostics;
  e->has_failed = true;
  report_error(sink, expectation->span, "expected %s \"%.*s\" was not produced",
               severity_names[expectation->severity], STRING_ARGS(expectation->text));
  if (expectation->unchecked_op)
    report_note(sink, (Span){0},
                "'%s' has a C++ verifier, which asmform does not run; --allow-unchecked skips "
                "such expectations",
                expectation->unchecked_op);
}

bool expectations_finish(Expectations *e, bool allow_unchecked) {
  size_t skipped = 0;
  for (size_t i = 0; i < e->all.count; i++) {
    const Expectation *expectation = &e->all.items[i];
    if (expectation->is_met)
      continue;
    if (expectation->unchecked_op && allow_unchecked)
      skipped++;
    else
      report_unmet(e, expectation);
  }
  if (skipped)
    report_note(&e->tool->diagnostics, (Span){0},
                "skipped %zu expectation%s on ops with unchecked C++ verifiers", skipped,
                skipped == 1 ? "" : "s");
  return !e->has_failed;
}
