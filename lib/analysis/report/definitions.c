// Lists and names the definitions of a file's own dialects.
#include "analysis/report/definitions.h"

#include "format/report.h"

#include <stdlib.h>

static int compare_definitions(const void *left, const void *right) {
  size_t a = record_index(((const Definition *)left)->record);
  size_t b = record_index(((const Definition *)right)->record);
  return (a > b) - (a < b);
}

const af_format *definition_format(const Definition *definition) {
  const SummarySubject *subject = &definition->subject;
  return subject->op ? &subject->op->format : &subject->def->format;
}

const SyntaxRecord *rule_record(const LoadedFile *loaded, const af_rule *rule) {
  const RuleSource *sources = rule ? pointer_map_get(&loaded->rule_sources, rule) : NULL;
  return sources ? sources->record : NULL;
}

RuleOrigin rule_origin(const LoadedFile *loaded, const af_rule *rule) {
  const SyntaxRecord *record = rule_record(loaded, rule);
  if (!record || !record->file->is_shipped)
    return FROM_USER;
  return record->file->is_pack ? FROM_PACK : FROM_BUILT_IN_DIALECT;
}

const Record *dialect_record(const LoadedFile *loaded, const af_dialect_schema *dialect) {
  return loaded->ods->dialects.items[dialect - loaded->schemas]->record;
}

// Adds the types and attributes that only a syntax file declares. Their record is their rule's.
static void add_declared(Analysis *analysis, const af_dialect_schema *dialect, Definitions *list) {
  const LoadedFile *loaded = analysis->loaded;
  // A project that only adds to one of MLIR's dialects does not answer for the rest of it.
  bool owns_built_in = loaded_is_about(loaded, dialect->name, dialect_record(loaded, dialect));
  for (size_t i = 0; i < dialect->attribute_count + dialect->type_count; i++) {
    bool is_type = i >= dialect->attribute_count;
    const af_def_schema *def =
        is_type ? &dialect->types[i - dialect->attribute_count] : &dialect->attributes[i];
    const SyntaxRecord *rule = rule_record(loaded, def->format.rule);
    RuleOrigin origin = rule_origin(loaded, def->format.rule);
    if (rule && !loaded_def(loaded, def) &&
        (origin == FROM_USER || (origin == FROM_BUILT_IN_DIALECT && owns_built_in)))
      VECTOR_PUSH(analysis->arena, list, (Definition){{dialect, NULL, def, is_type}, rule->record});
  }
}

Definitions own_definitions(Analysis *analysis) {
  const LoadedFile *loaded = analysis->loaded;
  Definitions list = {0};
  for (size_t i = 0; i < loaded->schema_count; i++) {
    const af_dialect_schema *dialect = &loaded->schemas[i];
    if (!analysis_warns_of(analysis, dialect))
      continue;
    for (size_t j = 0; j < dialect->op_count; j++)
      VECTOR_PUSH(analysis->arena, &list,
                  (Definition){{dialect, &dialect->ops[j], NULL, false},
                               loaded_op(loaded, &dialect->ops[j])->record});
    for (size_t j = 0; j < dialect->attribute_count + dialect->type_count; j++) {
      bool is_type = j >= dialect->attribute_count;
      const af_def_schema *def =
          is_type ? &dialect->types[j - dialect->attribute_count] : &dialect->attributes[j];
      const OdsDef *ods = loaded_def(loaded, def);
      if (ods)
        VECTOR_PUSH(analysis->arena, &list,
                    (Definition){{dialect, NULL, def, is_type}, ods->record});
    }
  }
  size_t kept = 0;
  for (size_t i = 0; i < list.count; i++)
    if (loaded_is_about(loaded, list.items[i].subject.dialect->name, list.items[i].record))
      list.items[kept++] = list.items[i];
  list.count = kept;
  if (list.count)
    qsort(list.items, list.count, sizeof(Definition), compare_definitions);
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (analysis_warns_of(analysis, &loaded->schemas[i]))
      add_declared(analysis, &loaded->schemas[i], &list);
  return list;
}

const char *definition_ir_name(Arena *arena, const Definition *definition) {
  const SummarySubject *subject = &definition->subject;
  if (subject->op)
    return subject->op->name;
  if (!subject->def)
    return subject->dialect->name;
  return string_format(arena, "%c%s.%s", subject->is_type ? '!' : '#', subject->dialect->name,
                       subject->def->mnemonic ? subject->def->mnemonic : subject->def->class_name);
}

DefWarning warning_at(Arena *arena, const Definition *definition, Warning kind, Span span) {
  return (DefWarning){.kind = kind,
                      .dialect = definition->subject.dialect->name,
                      .def_name = definition->subject.def ? definition->subject.def->def_name
                                                          : record_name(definition->record).data,
                      .ir_name = definition_ir_name(arena, definition),
                      .span = span};
}

DefWarning warning_about(Arena *arena, const Definition *definition, Warning kind, Span span,
                         const char *part) {
  DefWarning warning = warning_at(arena, definition, kind, span);
  if (!span_is_in_def(definition->record, span))
    VECTOR_PUSH(arena, &warning.notes,
                (WarningNote){record_written_span(definition->record),
                              string_format(arena, "in the %s of '%s'", part, warning.def_name)});
  return warning;
}
