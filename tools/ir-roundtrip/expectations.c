// Reads `expected-error {{...}}` and its kin, and matches diagnostics against them.
#define _GNU_SOURCE // NOLINT: for memmem().
#include "ir-roundtrip/expectations.h"

#include "ir-roundtrip/trie.h"
#include "support/regex.h"

#include <ctype.h>
#include <stdlib.h>

// The line of an expectation marked `@unknown`, and of a diagnostic that has no place.
#define NO_LINE SIZE_MAX

// What regular expressions may spend in one run, and for each byte of the file and of a message.
enum { WORK_LIMIT = 1 << 25, WORK_PER_BYTE = 64 };

// The index compares a key at each place in a message, so it holds only the start of a long one.
enum { LONGEST_KEY = 1024 };

typedef struct Expectation {
  af_severity severity;
  size_t line;
  Span span;
  String text;
  Regex *regex; // For `-re`.
  String key;   // Text that every matching message holds.
  bool is_met;
  size_t last_tried;                 // The number of the diagnostic.
  struct Expectation *next_with_key; // On its line.
} Expectation;

// What is known of one line, or of the unknown location.
typedef struct Line {
  Trie expected; // From a key to a list of expectations.
  bool expects_more_than_notes;
  const char *unchecked_op;       // The op on this line whose verifier was not run.
  const char *unchecked_in_chunk; // Such an op in this line's chunk.
} Line;

struct Expectations {
  Tool *tool;
  Source *file;
  bool only_expected;
  bool has_failed;
  VECTOR(Expectation) all; // In the order written.
  Line **lines;            // NULL for those of which nothing is expected.
  size_t line_count;
  Line *placeless;
  size_t diagnostic_count;
  RegexWork work;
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
  return memmem(text.data, text.size, wanted.data, wanted.size);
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

static bool is_past_limit(const Expectations *e) { return e->work.steps > e->work.limit; }

static Regex *compile(Expectations *e, const Expectation *expectation, const char *pattern) {
  RegexFault fault;
  Regex *regex = regex_compile(e->tool->arena, pattern, &e->work, &fault);
  if (!regex)
    report_error(&e->tool->diagnostics, expectation->span, "%s%s",
                 fault.is_limit ? "" : "invalid regex: ", fault.reason);
  return regex;
}

// In the text of an `-re` expectation, what stands between `{{` and `}}` is a regular expression.
// The longest piece of the rest is the key.
static bool build_regex(Expectations *e, Expectation *expectation) {
  Buffer pattern = {.arena = e->tool->arena};
  String rest = expectation->text, part;
  expectation->key.size = 0;
  for (;;) {
    bool has_more = cut(&rest, AF_STRING("{{"), &part);
    append_literally(&pattern, part);
    if (part.size > expectation->key.size)
      expectation->key = part;
    if (!has_more)
      break;
    Span start = {e->file, rest.data - 2, rest.data};
    if (!cut(&rest, AF_STRING("}}"), &part))
      return report_error(&e->tool->diagnostics, start, "found start of regex with no end '}}'");
    if (!compile(e, expectation, string_copy(e->tool->arena, part)))
      return false;
    buffer_format(&pattern, "(%.*s)", STRING_ARGS(part));
  }
  expectation->regex = compile(e, expectation, pattern.size ? buffer_string(&pattern).data : "()");
  return expectation->regex;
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
  expectation.key = expectation.text = (String){text.data, text.size - 2};
  if (is_pattern && !build_regex(e, &expectation))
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
static Line **line_slot(Expectations *e, size_t line) {
  if (line == NO_LINE)
    return &e->placeless;
  return line <= e->line_count ? &e->lines[line] : NULL;
}

// A diagnostic meets only the first expectation that fits it, so repeats of one are left out.
static void index_expectations(Expectations *e) {
  Arena *arena = e->tool->arena;
  e->lines = NEW_ARRAY(arena, Line *, e->line_count + 1);
  StringMap seen = {0};
  for (size_t i = 0; i < e->all.count; i++) {
    Expectation *x = &e->all.items[i];
    Line **line = line_slot(e, x->line);
    String identity = string_from(string_format(arena, "%zu %d %d %.*s", x->line, x->severity,
                                                x->regex != NULL, STRING_ARGS(x->text)));
    if (!line || string_map_get(&seen, identity))
      continue;
    string_map_set(arena, &seen, identity, x);
    if (!*line)
      *line = NEW(arena, Line);
    (*line)->expects_more_than_notes |= x->severity != AF_NOTE;
    x->key.size = x->key.size < LONGEST_KEY ? x->key.size : LONGEST_KEY;
    void **list = trie_insert(arena, &(*line)->expected, x->key);
    x->next_with_key = *list;
    *list = x;
  }
}

Expectations *expectations_read(Tool *tool, Source *file, bool only_expected) {
  Expectations *e = NEW(tool->arena, Expectations);
  *e = (Expectations){.tool = tool, .file = file, .only_expected = only_expected};
  e->line_count = source_place(file, file->end).line;
  e->work.limit = WORK_LIMIT + WORK_PER_BYTE * (size_t)(file->end - file->begin);
  Scan scan = {.last_plain_line = 1};
  while (scan.line < e->line_count && !is_past_limit(e))
    read_line(e, source_line(file, ++scan.line), &scan);
  settle_waiting(e, &scan);
  index_expectations(e);
  return e;
}

// Matching.

static Line *line_at(Expectations *e, af_place place) {
  if (place.file.size && !string_is(place.file, e->file->name))
    return NULL;
  Line **line = line_slot(e, place.file.size ? place.line : NO_LINE);
  return line ? *line : NULL;
}

typedef struct Match {
  Expectations *expectations;
  const af_diagnostic *diagnostic;
  Expectation *first;     // That fits the diagnostic.
  Expectation *near_miss; // The last that would fit, but for its severity.
} Match;

// Tries the expectations whose key the message holds.
static void try_expectations(void *user, void *list) {
  Match *match = user;
  Expectations *e = match->expectations;
  for (Expectation *x = list; x && x->last_tried != e->diagnostic_count && !is_past_limit(e);
       x = x->next_with_key) {
    x->last_tried = e->diagnostic_count;
    String message = match->diagnostic->message;
    bool fits = x->regex ? regex_search(x->regex, message, &e->work)
                         : x->key.size == x->text.size || find(message, x->text);
    if (is_past_limit(e))
      report_error(&e->tool->diagnostics, x->span,
                   "matching regexes takes more than the limit of %zu steps", e->work.limit);
    else if (fits && x->severity == match->diagnostic->severity)
      match->first = match->first && match->first < x ? match->first : x;
    else if (fits)
      match->near_miss = match->near_miss && match->near_miss > x ? match->near_miss : x;
  }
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
  if (is_past_limit(e))
    return;
  e->diagnostic_count++;
  e->work.limit += WORK_PER_BYTE * diagnostic->message.size;
  Match match = {.expectations = e, .diagnostic = diagnostic};
  const Line *line = line_at(e, diagnostic->place);
  if (line)
    trie_find_in(&line->expected, diagnostic->message, try_expectations, &match);
  if (match.first)
    match.first->is_met = true;
  if (match.first || e->only_expected || is_extra(diagnostic) || is_past_limit(e))
    return;
  const Expectation *near_miss = match.near_miss;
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
  Line *line = af_op_is_unchecked(op) ? line_at(e, af_op_place(op)) : NULL;
  if (line && line->expects_more_than_notes && !line->unchecked_op)
    search->last_found = line->unchecked_op = string_copy(e->tool->arena, af_op_name(op));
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
    if (e->lines[line])
      e->lines[line]->unchecked_in_chunk = search.last_found;
}

// Returns the name of the op whose C++ verifier might have met the expectation, or NULL.
static const char *unchecked_op(Expectations *e, const Expectation *expectation) {
  Line **line = line_slot(e, expectation->line);
  if (!line)
    return NULL;
  return expectation->severity == AF_NOTE ? (*line)->unchecked_in_chunk : (*line)->unchecked_op;
}

static void report_unmet(Expectations *e, const Expectation *expectation) {
  Diagnostics *sink = &e->tool->diagnostics;
  e->has_failed = true;
  report_error(sink, expectation->span, "expected %s \"%.*s\" was not produced",
               severity_names[expectation->severity], STRING_ARGS(expectation->text));
  if (unchecked_op(e, expectation))
    report_note(sink, (Span){0},
                "'%s' has a C++ verifier, which asmform does not run; --allow-unchecked skips "
                "such expectations",
                unchecked_op(e, expectation));
}

bool expectations_finish(Expectations *e, bool allow_unchecked) {
  if (is_past_limit(e))
    return false;
  size_t skipped = 0;
  for (size_t i = 0; i < e->all.count; i++) {
    const Expectation *expectation = &e->all.items[i];
    if (expectation->is_met)
      continue;
    if (unchecked_op(e, expectation) && allow_unchecked)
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
