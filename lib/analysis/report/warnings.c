// Turns the faults of a file's definitions into warnings that are placed in the .td file.
#include "analysis/report/warnings.h"

#include "analysis/report/allow_comments.h"
#include "analysis/report/definitions.h"
#include "analysis/report/needs.h"
#include "analysis/report/refusals.h"
#include "asmform/rule.h"
#include "format/report.h"

static Span step_span(const LoadedFile *loaded, const Definition *definition, const af_step *step) {
  const af_format *format = definition_format(definition);
  const af_rule *rule = format->rule;
  if (rule && (uintptr_t)step - (uintptr_t)rule->steps < rule->step_count * sizeof(*step)) {
    const RuleSource *sources = pointer_map_get(&loaded->rule_sources, rule);
    return syntax_span(sources[step - rule->steps].record, sources[step - rule->steps].slice);
  }
  return loaded_step_span(loaded, definition->record, (size_t)(step - format->steps));
}

// Returns where a property that the format lacks is declared, or else the format itself.
static Span fault_span(const LoadedFile *loaded, const Definition *definition, const Fault *fault) {
  if (fault->culprit)
    return step_span(loaded, definition, fault->culprit);
  const SyntaxRecord *rule = rule_record(loaded, definition_format(definition)->rule);
  if (rule)
    return syntax_span(rule, rule->subject);
  const OdsOp *op = definition->subject.op ? loaded_op(loaded, definition->subject.op) : NULL;
  for (size_t i = 0; op && fault->variable && i < op->property_count; i++) {
    Span span = td_string_span(op->properties[i].name_value, 0, strlen(fault->variable));
    if (!strcmp(op->properties[i].name, fault->variable) && span.source)
      return span;
  }
  return format_span(definition->record, record_string(definition->record, "assemblyFormat"));
}

// Returns the record of the user's own that stands for the definition.
static const Record *own_record(const LoadedFile *loaded, const Definition *definition) {
  const SummarySubject *subject = &definition->subject;
  bool is_declared_by_us = subject->def && !loaded_def(loaded, subject->def) &&
                           rule_origin(loaded, subject->def->format.rule) != FROM_USER;
  return is_declared_by_us ? dialect_record(loaded, subject->dialect) : definition->record;
}

// Names a place in a file that asmform ships by its path in asmform's source, since the user has
// no such file to open.
static const char *shipped_place(Arena *arena, Span span) {
  af_place place = source_place(span.source, span.begin);
  return string_format(arena, "lib/%s:%zu:%zu",
                       strstr(span.source->name, "asmform/") + strlen("asmform/"), place.line,
                       place.column);
}

static void add_note(Arena *arena, DefWarning *warning, Span span, const char *text) {
  VECTOR_PUSH(arena, &warning->notes, (WarningNote){span, text});
}

// The user can neither edit such a rule nor comment on it, so the warning stands at the def.
static DefWarning warn_of_shipped_rule(Analysis *analysis, const Definition *definition,
                                       const Fault *fault) {
  Arena *arena = analysis->results;
  const LoadedFile *loaded = analysis->loaded;
  Definition own = {definition->subject, own_record(loaded, definition)};
  DefWarning warning = warning_at(arena, &own, fault->warning, record_written_span(own.record));
  warning.shipped_place = shipped_place(arena, fault_span(loaded, definition, fault));
  add_note(arena, &warning, (Span){0}, fault->account);
  add_note(arena, &warning, (Span){0},
           string_format(arena, "mend its parser or printer in C++, which asmform describes at %s",
                         warning.shipped_place));
  return warning;
}

static DefWarning warn_at_culprit(Analysis *analysis, const Definition *definition,
                                  const Fault *fault) {
  Arena *arena = analysis->results;
  const LoadedFile *loaded = analysis->loaded;
  bool has_rule = rule_record(loaded, definition_format(definition)->rule);
  DefWarning warning =
      warning_about(arena, definition, fault->warning, fault_span(loaded, definition, fault),
                    has_rule ? "syntax" : "format");
  if (fault->victim)
    add_note(arena, &warning, step_span(loaded, definition, fault->victim), fault->victim_note);
  const SyntaxRecord *called = fault->culprit ? rule_record(loaded, fault->culprit->rule) : NULL;
  if (called && !called->file->is_shipped)
    add_note(arena, &warning, syntax_span(called, called->subject), "this rule serves it");
  add_note(arena, &warning, (Span){0}, fault->account);
  add_note(arena, &warning, (Span){0}, fault->repair);
  if (!fault->witness.size)
    add_note(arena, &warning, (Span){0}, "no text is read as this value, so there is no witness");
  return warning;
}

static DefWarning fault_warning(Analysis *analysis, const Definition *definition,
                                const Fault *fault) {
  bool is_shipped = rule_origin(analysis->loaded, definition_format(definition)->rule) != FROM_USER;
  DefWarning warning = is_shipped ? warn_of_shipped_rule(analysis, definition, fault)
                                  : warn_at_culprit(analysis, definition, fault);
  warning.message = string_format(analysis->results, "'%s' %s%s", warning.ir_name, fault->symptom,
                                  fault->witness.size ? "" : " when C++ builds it");
  warning.caveat = fault->caveat;
  warning.witness = fault->witness;
  warning.needs_locations = fault->needs_locations;
  return warning;
}

static void add_warnings(Analysis *analysis, const Definition *definition,
                         const WarningOptions *options, DefWarnings *warnings) {
  Arena *arena = analysis->results;
  const BrokenCpp *broken = loaded_broken_cpp(analysis->loaded, definition->record);
  if (broken && warning_is_enabled(options, WARNING_BROKEN_CPP)) {
    DefWarning warning =
        warning_about(arena, definition, WARNING_BROKEN_CPP, broken->span, broken->part);
    warning.message = broken->message;
    VECTOR_PUSH(arena, warnings, warning);
  }
  if (definition->subject.op)
    add_refusal_warnings(analysis, definition, options, warnings);
  const Verdict *verdict = analysis_search(analysis, &definition->subject);
  for (size_t i = 0; i < verdict->fault_count; i++)
    if (warning_is_enabled(options, verdict->faults[i].warning))
      VECTOR_PUSH(arena, warnings, fault_warning(analysis, definition, &verdict->faults[i]));
}

DefWarnings analysis_find_warnings(Analysis *analysis, Diagnostics *sink,
                                   const WarningOptions *options) {
  analysis_enter(analysis);
  DefWarnings warnings = {0};
  Definitions definitions = own_definitions(analysis);
  for (size_t i = 0; i < definitions.count; i++) {
    WarningOptions own_options = *options;
    read_allow_comments(sink, own_record(analysis->loaded, &definitions.items[i]), &own_options);
    const SyntaxRecord *rule =
        rule_record(analysis->loaded, definition_format(&definitions.items[i])->rule);
    if (rule && rule->record != definitions.items[i].record)
      read_allow_comments(sink, rule->record, &own_options);
    add_warnings(analysis, &definitions.items[i], &own_options, &warnings);
  }
  return warnings;
}

static const char *copy_text(Arena *arena, const char *text) {
  return text ? string_copy(arena, string_from(text)) : NULL;
}

// Returns the span in a source that holds only its first line.
static Span copy_span(Arena *arena, Span span) {
  if (!span.source)
    return span;
  size_t line = source_place(span.source, span.begin).line;
  String text = source_line(span.source, line);
  const char *copy = string_copy(arena, text);
  Source *source = source_create(arena, (af_source){span.source->name, copy, text.size});
  source->skipped_lines = line - 1;
  size_t begin = (size_t)(span.begin - text.data);
  size_t end = (size_t)(span.end - text.data);
  return (Span){source, copy + (begin < text.size ? begin : text.size),
                copy + (end < text.size ? end : text.size)};
}

DefWarning warning_copy(Arena *arena, const DefWarning *warning) {
  DefWarning copy = {
      .kind = warning->kind,
      .dialect = copy_text(arena, warning->dialect),
      .def_name = copy_text(arena, warning->def_name),
      .ir_name = copy_text(arena, warning->ir_name),
      .span = copy_span(arena, warning->span),
      .shipped_place = copy_text(arena, warning->shipped_place),
      .message = copy_text(arena, warning->message),
      .caveat = copy_text(arena, warning->caveat),
      .witness = {string_copy(arena, warning->witness), warning->witness.size},
      .needs_locations = warning->needs_locations,
  };
  for (size_t i = 0; i < warning->notes.count; i++) {
    const WarningNote *note = &warning->notes.items[i];
    VECTOR_PUSH(arena, &copy.notes,
                (WarningNote){copy_span(arena, note->span), copy_text(arena, note->text)});
  }
  return copy;
}

void warning_report(Diagnostics *sink, af_severity severity, const DefWarning *warning) {
  sink->message.size = 0;
  buffer_format(&sink->message, "%s%s [-W%s]", warning->message,
                warning->caveat ? ", unless C++ rules that out" : "", warning_name(warning->kind));
  report_diagnostic(sink, (af_diagnostic){.severity = severity,
                                          .span = warning->span,
                                          .message = buffer_string(&sink->message)});
  for (size_t i = 0; i < warning->notes.count; i++)
    report_note(sink, warning->notes.items[i].span, "%s", warning->notes.items[i].text);
  if (warning->caveat)
    report_note(sink, (Span){0}, "%s", warning->caveat);
}

void analysis_warn(Analysis *analysis, Diagnostics *sink, const WarningOptions *options) {
  DefWarnings warnings = analysis_find_warnings(analysis, sink, options);
  for (size_t i = 0; i < warnings.count; i++) {
    const DefWarning *warning = &warnings.items[i];
    Certainty certainty = warning_certainty(warning);
    if (!options->hides[certainty])
      warning_report(sink, warning_severity(options, warning->kind, certainty), warning);
  }
}

static bool is_supplied(void *user, const SummarySubject *subject, Need need) {
  analysis_enter(user);
  return need_is_supplied(analysis_context(user), subject, need);
}

static const char *why_not_searched(void *user, const SummarySubject *subject, bool *is_in_part) {
  Analysis *analysis = user;
  const void *key = subject->op ? (const void *)subject->op : subject->def;
  if (!pointer_map_get(&analysis->verdicts, key) && !analysis_warns_of(analysis, subject->dialect))
    return "its dialect is only included";
  const Verdict *verdict = analysis_search(analysis, subject);
  *is_in_part = verdict->was_exercised;
  return verdict->why_not_searched;
}

SummaryOracle analysis_oracle(Analysis *analysis) {
  return (SummaryOracle){is_supplied, why_not_searched, analysis};
}
