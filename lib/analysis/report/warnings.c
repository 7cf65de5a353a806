// Reports faults as warnings in the .td file, unless a flag or a comment silences them.
#include "analysis/search/search.h"

#include "analysis/analysis.h"
#include "analysis/report/needs.h"
#include "format/report.h"
#include "support/spelling.h"

#include <stdlib.h>

static const char *const warning_names[WARNING_COUNT] = {
    [WARNING_PRINTER_CRASH] = "printer-crash",
    [WARNING_EMPTY_LIST] = "empty-list",
    [WARNING_GLUED_TOKENS] = "glued-tokens",
    [WARNING_GREEDY_LIST] = "greedy-list",
    [WARNING_AMBIGUOUS_OPTIONAL] = "ambiguous-optional",
    [WARNING_UNREADABLE_VALUE] = "unreadable-value",
    [WARNING_DROPPED_DATA] = "dropped-data",
    [WARNING_AMBIGUOUS_END] = "ambiguous-end",
    [WARNING_GREEDY_VALUE] = "greedy-value",
    [WARNING_LOST_TYPE] = "lost-type",
    [WARNING_DROPPED_DEFAULT] = "dropped-default",
    [WARNING_EMPTY_REGION] = "empty-region",
    [WARNING_COMPATIBLE_SHAPES] = "compatible-shapes",
    [WARNING_TYPED_STRING] = "typed-string",
};

const char *warning_name(Warning warning) { return warning_names[warning]; }

Warning warning_named(String name, String *nearest) {
  Spelling spelling = {.word = name};
  Warning warning = 0;
  for (; warning < WARNING_COUNT && !string_is(name, warning_names[warning]); warning++)
    spelling_offer(&spelling, string_from(warning_names[warning]));
  *nearest = spelling.nearest;
  return warning;
}

// A file's own dialects are those that it adds an op, attribute or type to. A file that only
// includes others has that of its last op, or else of its last attribute or type.
static bool is_own_dialect(const LoadedFile *loaded, const af_dialect_schema *schema) {
  const Ods *ods = loaded->ods;
  const OdsDialect *dialect = ods->dialects.items[schema - loaded->schemas];
  const Source *file = loaded->index.files.items[0].source;
  const OdsDialect *last = NULL;
  bool has_own = false;
  for (size_t i = 0; i < ods->defs.count + ods->ops.count; i++) {
    const OdsOp *op = i < ods->defs.count ? NULL : ods->ops.items[i - ods->defs.count];
    last = op ? op->dialect : ods->defs.items[i]->dialect;
    if (record_written_span(op ? op->record : ods->defs.items[i]->record).source != file)
      continue;
    if (last == dialect)
      return true;
    has_own = true;
  }
  return !has_own && last == dialect;
}

bool analysis_warns_of(const Analysis *analysis, const af_dialect_schema *dialect) {
  return is_own_dialect(analysis->loaded, dialect);
}

typedef struct Definition {
  SummarySubject subject;
  const Record *record;
} Definition;

typedef struct Reporter {
  Analysis *analysis;
  Diagnostics *sink;
  const WarningOptions *options;
} Reporter;

// allow-list ::= name (`,` name)* `)`
static void read_allow_list(const Reporter *reporter, Source *source, const char *at,
                            bool *is_silenced) {
  do {
    at += strspn(at, " \t");
    String name = {at, strcspn(at, " \t,)\r\n")};
    String nearest;
    Warning warning = warning_named(name, &nearest);
    if (warning < WARNING_COUNT) {
      is_silenced[warning] = true;
    } else {
      report_warning(reporter->sink, (Span){source, at, at + name.size}, "unknown warning '%.*s'",
                     STRING_ARGS(name));
      if (nearest.size)
        report_note(reporter->sink, (Span){0}, "did you mean '%.*s'?", STRING_ARGS(nearest));
    }
    at += name.size;
    at += strspn(at, " \t");
  } while (*at++ == ',');
}

// Reads each `// asmform: allow(NAME, ...)` among the comment lines right above `def`.
static void read_allow_comments(const Reporter *reporter, Span def, bool *is_silenced) {
  static const char *const words[] = {"asmform:", "allow("};
  for (size_t line = def.source ? source_place(def.source, def.begin).line : 0; line > 1; line--) {
    String text = string_trim(source_line(def.source, line - 1));
    if (!string_starts_with(text, "//"))
      return;
    const char *at = text.data + strspn(text.data, "/");
    for (size_t i = 0; at && i < COUNT_OF(words); i++) {
      at += strspn(at, " \t");
      at = strncmp(at, words[i], strlen(words[i])) ? NULL : at + strlen(words[i]);
    }
    if (at)
      read_allow_list(reporter, def.source, at, is_silenced);
  }
}

static Span step_span(const LoadedFile *loaded, const Definition *definition, const af_step *step) {
  const SummarySubject *subject = &definition->subject;
  const af_format *format = subject->op ? &subject->op->format : &subject->def->format;
  return loaded_step_span(loaded, definition->record, (size_t)(step - format->steps));
}

// Returns where a property that the format lacks is declared, or else the format itself.
static Span fault_span(const LoadedFile *loaded, const Definition *definition, const Fault *fault) {
  if (fault->culprit)
    return step_span(loaded, definition, fault->culprit);
  const OdsOp *op = definition->subject.op ? loaded_op(loaded, definition->subject.op) : NULL;
  for (size_t i = 0; op && fault->variable && i < op->property_count; i++) {
    Span span = td_string_span(op->properties[i].name_value, 0, strlen(fault->variable));
    if (!strcmp(op->properties[i].name, fault->variable) && span.source)
      return span;
  }
  return format_span(definition->record, record_string(definition->record, "assemblyFormat"));
}

static void report_fault(const Reporter *reporter, const Definition *definition,
                         const Fault *fault) {
  Diagnostics *sink = reporter->sink;
  const LoadedFile *loaded = reporter->analysis->loaded;
  const SummarySubject *subject = &definition->subject;
  const char *name = subject->op ? subject->op->name
                                 : string_format(reporter->analysis->arena, "%c%s.%s",
                                                 subject->is_type ? '!' : '#',
                                                 subject->dialect->name, subject->def->mnemonic);
  Span span = fault_span(loaded, definition, fault);
  report_warning(sink, span, "'%s' %s [-W%s]", name, fault->symptom, warning_name(fault->warning));
  format_note_def(sink, definition->record, span);
  if (fault->victim)
    report_note(sink, step_span(loaded, definition, fault->victim), "%s", fault->victim_note);
  report_note(sink, (Span){0}, "%s", fault->account);
  report_note(sink, (Span){0}, "%s", fault->repair);
  if (fault->caveat)
    report_note(sink, (Span){0}, "%s", fault->caveat);
  if (!fault->witness.size)
    report_note(sink, (Span){0}, "no instance of it can be read, so no file can be a witness");
}

static void report_definition(const Reporter *reporter, const Definition *definition) {
  const WarningOptions *options = reporter->options;
  bool is_silenced[WARNING_COUNT];
  memcpy(is_silenced, options->is_silenced, sizeof(is_silenced));
  read_allow_comments(reporter, record_span(definition->record), is_silenced);
  for (size_t i = 0; i < record_instantiation_count(definition->record); i++)
    read_allow_comments(reporter, record_instantiation(definition->record, i), is_silenced);
  const Verdict *verdict = analysis_search(reporter->analysis, &definition->subject);
  size_t ordinal = 0;
  for (size_t i = 0; i < verdict->fault_count; i++) {
    const Fault *fault = &verdict->faults[i];
    if (!is_silenced[fault->warning] &&
        (!options->accept || options->accept(options->user, definition->record, ++ordinal, fault)))
      report_fault(reporter, definition, fault);
  }
}

static int compare_definitions(const void *left, const void *right) {
  size_t a = record_index(((const Definition *)left)->record);
  size_t b = record_index(((const Definition *)right)->record);
  return (a > b) - (a < b);
}

void analysis_warn(Analysis *analysis, Diagnostics *sink, const WarningOptions *options) {
  const LoadedFile *loaded = analysis->loaded;
  VECTOR(Definition) list = {0};
  for (size_t i = 0; i < loaded->schema_count; i++) {
    const af_dialect_schema *dialect = &loaded->schemas[i];
    if (!is_own_dialect(loaded, dialect))
      continue;
    for (size_t j = 0; j < dialect->op_count; j++)
      VECTOR_PUSH(analysis->arena, &list,
                  (Definition){{dialect, &dialect->ops[j], NULL, false},
                               loaded_op(loaded, &dialect->ops[j])->record});
    for (size_t j = 0; j < dialect->attribute_count + dialect->type_count; j++) {
      bool is_type = j >= dialect->attribute_count;
      const af_def_schema *def =
          is_type ? &dialect->types[j - dialect->attribute_count] : &dialect->attributes[j];
      VECTOR_PUSH(analysis->arena, &list,
                  (Definition){{dialect, NULL, def, is_type}, loaded_def(loaded, def)->record});
    }
  }
  if (list.count)
    qsort(list.items, list.count, sizeof(Definition), compare_definitions);
  for (size_t i = 0; i < list.count; i++)
    report_definition(&(Reporter){analysis, sink, options}, &list.items[i]);
}

static bool is_supplied(void *user, const SummarySubject *subject, Need need) {
  analysis_enter(user);
  return need_is_supplied(analysis_context(user), subject, need);
}

static const char *why_not_searched(void *user, const SummarySubject *subject, bool *is_in_part) {
  Analysis *analysis = user;
  const void *key = subject->op ? (const void *)subject->op : subject->def;
  if (!pointer_map_get(&analysis->verdicts, key) &&
      !is_own_dialect(analysis->loaded, subject->dialect))
    return "its dialect is only included";
  const Verdict *verdict = analysis_search(analysis, subject);
  *is_in_part = verdict->was_exercised;
  return verdict->why_not_searched;
}

SummaryOracle analysis_oracle(Analysis *analysis) {
  return (SummaryOracle){is_supplied, why_not_searched, analysis};
}
