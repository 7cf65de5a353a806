// Gathers the warnings of all files, and decides which to report.
#include "fmt-verify/report.h"

#include "analysis/examples/examples.h"
#include "fmt-verify/witnesses.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { LISTED_DEF_LIMIT = 4 };

static bool checks_examples(const Report *report) {
  return report->settings->checks_examples ||
         report->options.shows_kind[WARNING_BAD_EXAMPLE] == SWITCH_ON;
}

static bool prepare_baseline(Report *report) {
  Tool *tool = report->tool;
  const Settings *settings = report->settings;
  if (settings->updates_baseline && (!settings->baseline || settings->warnings.are_off))
    return tool_error(tool, settings->baseline ? "--update-baseline cannot be combined with -w"
                                               : "--update-baseline needs --baseline FILE");
  if (!settings->baseline)
    return true;
  for (Warning kind = 0; kind < WARNING_COUNT; kind++)
    report->baseline.is_checked[kind] = warning_is_enabled(&report->options, kind);
  report->baseline.is_checked[WARNING_BAD_EXAMPLE] &= checks_examples(report);
  return baseline_read(tool, settings->baseline, settings->updates_baseline, &report->baseline);
}

bool report_prepare(Report *report, Tool *tool, const Settings *settings) {
  report->tool = tool;
  report->settings = settings;
  report->record_names.arena = tool->arena;
  report->confirmer = (Confirmer){.tool = tool, .command = settings->confirming_tool};
  WarningOptions from_flags = {0};
  if (!warning_flags_read(tool, &settings->warnings, &from_flags))
    return false;
  // A baseline makes errors of new warnings, but not of those that it has no name for.
  report->promotes_unnamed = from_flags.are_errors;
  report->options.are_errors = settings->baseline != NULL;
  return warning_flags_read(tool, &settings->warnings, &report->options) &&
         prepare_baseline(report) &&
         (!settings->confirming_tool || confirmer_check(&report->confirmer));
}

// Returns a key that is equal for warnings of one kind at one place, however the file was named.
static const char *place_key(Arena *arena, const DefWarning *warning) {
  if (warning->shipped_place || !warning->span.source)
    return string_format(arena, "%d %s", warning->kind,
                         warning->shipped_place ? warning->shipped_place : warning->ir_name);
  char resolved[PATH_MAX];
  const char *path = warning->span.source->name;
  af_place place = source_place(warning->span.source, warning->span.begin);
  return string_format(arena, "%d %zu:%zu %s", warning->kind, place.line, place.column,
                       realpath(path, resolved) ? resolved : path);
}

static bool is_new(Report *report, const char *key) {
  if (string_map_get(&report->seen, string_from(key)))
    return false;
  string_map_set(report->tool->arena, &report->seen, string_from(key), report);
  return true;
}

static void add_warnings(Report *report, DefWarnings found) {
  Arena *arena = report->tool->arena;
  for (size_t i = 0; i < found.count; i++) {
    const DefWarning *warning = &found.items[i];
    if (is_new(report, string_format(arena, "%s %s", warning->ir_name, place_key(arena, warning))))
      VECTOR_PUSH(arena, &report->warnings, warning_copy(arena, warning));
  }
}

static void add_examples(Report *report, ExampleResults results) {
  add_warnings(report, results.warnings);
  for (size_t i = 0; i < results.visits.count; i++) {
    const ExampleVisit *visit = &results.visits.items[i];
    if (is_new(report,
               string_format(report->tool->arena, "%s example %zu", visit->owner, visit->ordinal)))
      ++*(visit->is_checked ? &report->checked_example_count : &report->skipped_example_count);
  }
}

void report_add_file(Report *report, Analysis *analysis, const LoadedFile *loaded,
                     Diagnostics *sink) {
  add_warnings(report, analysis_find_warnings(analysis, sink, &report->options));
  if (checks_examples(report) && warning_is_enabled(&report->options, WARNING_BAD_EXAMPLE))
    add_examples(report, analysis_check_examples(analysis));
  for (size_t i = 0; report->settings->baseline && i < loaded->schema_count; i++)
    if (analysis_warns_of(analysis, &loaded->schemas[i]))
      baseline_add_checked_dialect(&report->baseline, loaded->schemas[i].name);
}

// Returns the warnings that are not refuted, known or in a silenced group.
static DefWarnings select_warnings(Report *report) {
  DefWarnings selected = {0};
  for (size_t i = 0; i < report->warnings.count; i++) {
    DefWarning *warning = &report->warnings.items[i];
    if (report->confirmer.command && warning->kind != WARNING_BAD_EXAMPLE) {
      Confirmation confirmation = confirm_warning(&report->confirmer, warning);
      report->confirmations[confirmation]++;
      if (confirmation == REFUTED)
        continue;
    }
    if (report->settings->baseline && baseline_find(&report->baseline, warning))
      report->known_count++;
    else if (!report->options.hides[warning_certainty(warning)])
      VECTOR_PUSH(report->tool->arena, &selected, *warning);
  }
  return selected;
}

// The warnings of one kind at one place. There are several if the place is in a base class.
typedef struct SharedFault {
  VECTOR(DefWarning *) warnings;
  DefWarning *shown; // The first that is certain, or else the first.
  size_t index;      // In source order.
} SharedFault;

typedef VECTOR(SharedFault *) SharedFaults;

static SharedFaults merge_warnings(Arena *arena, DefWarnings warnings) {
  SharedFaults faults = {0};
  StringMap by_place = {0};
  for (size_t i = 0; i < warnings.count; i++) {
    DefWarning *warning = &warnings.items[i];
    String key = string_from(place_key(arena, warning));
    SharedFault *fault = string_map_get(&by_place, key);
    if (!fault) {
      fault = NEW(arena, SharedFault);
      *fault = (SharedFault){.shown = warning, .index = i};
      string_map_set(arena, &by_place, key, fault);
      VECTOR_PUSH(arena, &faults, fault);
    }
    VECTOR_PUSH(arena, &fault->warnings, warning);
    if (fault->shown->caveat && !warning->caveat)
      fault->shown = warning;
  }
  return faults;
}

static int compare_gravity(const void *left, const void *right) {
  const SharedFault *a = *(const SharedFault *const *)left;
  const SharedFault *b = *(const SharedFault *const *)right;
  if (warning_certainty(a->shown) != warning_certainty(b->shown))
    return warning_certainty(a->shown) == CERTAIN ? -1 : 1;
  if (a->shown->kind != b->shown->kind)
    return a->shown->kind < b->shown->kind ? -1 : 1;
  return (a->index > b->index) - (a->index < b->index);
}

static void note_sharers(Arena *arena, const SharedFault *fault) {
  size_t count = fault->warnings.count;
  Buffer text = {.arena = arena};
  buffer_format(&text, "%zu defs share this fault:", count);
  for (size_t i = 0; i < count && i < LISTED_DEF_LIMIT; i++)
    buffer_format(&text, "%s '%s'", i ? "," : "", fault->warnings.items[i]->ir_name);
  if (count > LISTED_DEF_LIMIT)
    buffer_format(&text, " and %zu more", count - LISTED_DEF_LIMIT);
  VECTOR_PUSH(arena, &fault->shown->notes, (WarningNote){.text = buffer_string(&text).data});
}

typedef struct Totals {
  size_t warnings, errors, uncertain;
} Totals;

static Totals report_warnings(Report *report, DefWarnings warnings) {
  Tool *tool = report->tool;
  SharedFaults faults = merge_warnings(tool->arena, warnings);
  if (faults.count && !report->settings->keeps_source_order)
    qsort((void *)faults.items, faults.count, sizeof(SharedFault *), compare_gravity);
  Totals totals = {.warnings = faults.count};
  for (size_t i = 0; i < faults.count; i++) {
    const DefWarning *warning = faults.items[i]->shown;
    if (faults.items[i]->warnings.count > 1)
      note_sharers(tool->arena, faults.items[i]);
    af_severity severity =
        warning_severity(&report->options, warning->kind, warning_certainty(warning));
    if (report->log)
      report->log->current = warning;
    warning_report(&tool->diagnostics, severity, warning);
    totals.errors += severity == AF_ERROR;
    totals.uncertain += warning_certainty(warning) == UNCERTAIN;
  }
  if (report->log)
    report->log->current = NULL;
  return totals;
}

static void append_count(Buffer *line, size_t count, const char *what) {
  if (count)
    buffer_format(line, "; %zu %s", count, what);
}

// A run that has nothing to say stays silent.
static void print_totals(const Report *report, Totals totals) {
  Buffer line = {.arena = report->tool->arena};
  append_count(&line, totals.errors,
               totals.errors == 1 ? "treated as an error" : "treated as errors");
  append_count(&line, totals.uncertain, "that C++ may rule out");
  append_count(&line, report->confirmations[CONFIRMED], "confirmed by your tool");
  append_count(&line, report->confirmations[REFUTED], "ruled out by your tool");
  append_count(&line, report->confirmations[UNTRIED], "not tried in your tool");
  if (checks_examples(report))
    buffer_format(&line, "; %zu example%s checked, %zu skipped", report->checked_example_count,
                  plural(report->checked_example_count), report->skipped_example_count);
  if (report->stale_count)
    buffer_format(&line, "; %zu stale, which --update-baseline removes", report->stale_count);
  if (!totals.warnings && !line.size)
    return;
  append_count(&line, report->known_count, "more in the baseline");
  fprintf(stderr, "%zu warning%s%s\n", totals.warnings, plural(totals.warnings),
          buffer_string(&line).data);
}

static bool update_baseline(Report *report, DefWarnings warnings) {
  Baseline *baseline = &report->baseline;
  if (report->is_partial)
    return tool_error(report->tool, "'%s' is not updated, since there were errors", baseline->path);
  size_t old_count = baseline->entries.count;
  for (size_t i = 0; i < warnings.count; i++)
    if (!baseline_find(baseline, &warnings.items[i]))
      baseline_add(baseline, &warnings.items[i]);
  size_t dropped;
  if (!baseline_write(baseline, &dropped))
    return false;
  fprintf(stderr, "%s: %zu added, %zu removed, %zu in all\n", baseline->path,
          baseline->entries.count - old_count, dropped, baseline->entries.count - dropped);
  return true;
}

bool report_finish(Report *report) {
  const Settings *settings = report->settings;
  // A definition that has an error may be what a record matches.
  if (!report->is_partial && warning_is_enabled(&report->options, WARNING_UNMATCHED_RECORD))
    add_warnings(report, record_names_unmatched(&report->record_names));
  DefWarnings warnings = select_warnings(report);
  bool is_written = !settings->witness_folder ||
                    witnesses_write(report->tool, settings->witness_folder, warnings);
  if (settings->updates_baseline)
    return update_baseline(report, warnings) && is_written;
  Totals totals = report_warnings(report, warnings);
  if (settings->baseline && !report->is_partial)
    report->stale_count = baseline_report_stale(&report->baseline);
  // A log on standard output stands alone, in case the two streams are merged.
  if (!report->log || settings->output)
    print_totals(report, totals);
  return is_written && !totals.errors;
}
