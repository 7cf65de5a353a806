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

static DefWarning fault_warning(Analysis *analysis, const Definition *definition,
                                const Fault *fault) {
  Arena *arena = analysis->results;
  bool has_rule = rule_record(analysis->loaded, definition_format(definition)->rule);
  DefWarning warning = warning_about(arena, definition, fault->warning,
                                     fault_span(analysis->loaded, definition, fault),
                                     has_rule ? "syntax" : "format");
  warning.message = string_format(arena, "'%s' %s%s", warning.ir_name, fault->symptom,
                                  fault->witness.size ? "" : " when C++ builds it");
  warning.caveat = fault->caveat;
  warning.witness = fault->witness;
  warning.needs_locations = fault->needs_locations;
  if (fault->victim)
    VECTOR_PUSH(
        arena, &warning.notes,
        (WarningNote){step_span(analysis->loaded, definition, fault->victim), fault->victim_note});
  const SyntaxRecord *called =
      fault->culprit ? rule_record(analysis->loaded, fault->culprit->rule) : NULL;
  if (called)
    VECTOR_PUSH(arena, &warning.notes,
                (WarningNote){syntax_span(called, called->subject), "this rule serves it"});
  VECTOR_PUSH(arena, &warning.notes, (WarningNote){.text = fault->account});
  VECTOR_PUSH(arena, &warning.notes, (WarningNote){.text = fault->repair});
  if (!fault->witness.size)
    VECTOR_PUSH(arena, &warning.notes,
                (WarningNote){.text = "no text is read as this value, so there is no witness"});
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
    read_allow_comments(sink, definitions.items[i].record, &own_options);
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
