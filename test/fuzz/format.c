// The fuzz target for formats. An input is the name of an op, attribute or type from a --dialect
// file, a space, and a format to give it. A valid format is lowered, and then prints and parses
// sample instances.
// REQUIRES: mlir-td
// RUN: %cc_internal %s %S/Inputs/harness.c %S/Inputs/replay.c %link -o %t
// RUN: %python %S/Inputs/seeds.py format %t.seeds %examples/tally/Tally.td
// RUN: %t %t.seeds --include=%mlir_include --dialect=%examples/tally/Tally.td | FileCheck %s
// CHECK: {{[1-9][0-9]*}} valid, {{[1-9][0-9]+}} invalid
#include "format/format.h"
#include "Inputs/harness.h"
#include "analysis/instances/samples.h"
#include "gen/subjects.h"
#include "tablegen/eval/record.h"

// Returns the text as a TableGen string with a place in a file, or NULL if it cannot be one.
static const TdValue *evaluate_text(Run *run, const char *text) {
  String file = string_from(string_format(run->arena, "def F { string f = [{%s}]; }", text));
  const Records *records = td_load(run->arena, &run->sink, &(TdOptions){0},
                                   (af_source){"format", file.data, file.size}, NULL);
  const TdValue *value =
      records ? record_field(records_find_def(records, AF_STRING("F")), "f") : NULL;
  return td_kind(value) == TD_STRING ? value : NULL;
}

// Records are read-only to all but this target: evaluating OpBase.td for each input would leave no
// time for formats.
static const TdValue **format_slot(const Record *record) {
  for (size_t i = 0; i < record_field_count(record); i++)
    if (string_is(record_field_name_at(record, i), "assemblyFormat"))
      return &record->values.items[i];
  return NULL;
}

static void run_samples(Run *run, const LoadedFile *loaded, const Record *record) {
  Analysis *analysis = analysis_create(run->arena, loaded);
  for (size_t i = 0; i < loaded->schema_count; i++) {
    GenSubjects subjects = gen_subjects(run->arena, loaded, &loaded->schemas[i]);
    for (size_t j = 0; j < subjects.count; j++) {
      const SummarySubject *subject = &subjects.items[j].definition;
      const char *name = subject->op ? subject->op->def_name : subject->def->def_name;
      if (string_is(record_name(record), name))
        analysis_samples(analysis, subject);
    }
  }
}

static bool try_format(Run *run, const LoadedFile *file, const Record *record) {
  const OdsOp *op = ods_op_of(file->ods, record);
  const OdsDef *def = ods_def_of(file->ods, record);
  if (!(op && format_check_op(run->arena, &run->sink, op, NULL)) &&
      !(def && format_check_def(run->arena, &run->sink, def, NULL)))
    return false;
  LoadedFile loaded = {.index = file->index, .records = file->records};
  load_definitions(run->arena, &run->sink, &(LoadOptions){0}, &loaded);
  run_samples(run, &loaded, record);
  return true;
}

bool fuzz_one(Run *run) {
  String name = {run->input.text, strcspn(run->input.text, " ")};
  for (size_t i = 0; i < run->file_count; i++) {
    const Record *record = records_find_def(run->files[i].records, name);
    const TdValue **slot = format_slot(record);
    const TdValue *format = slot ? evaluate_text(run, name.data + name.size) : NULL;
    if (!format)
      continue;
    const TdValue *original = *slot;
    *slot = format;
    bool is_valid = try_format(run, &run->files[i], record);
    *slot = original;
    return is_valid;
  }
  return false;
}
