// The fuzz target for syntax files. An input is the records of one, for the dialect Loom of a
// --dialect file. They are fitted to it, drawn, written as C, and run on sample instances.
//
// REQUIRES: mlir-td
// RUN: %cc_internal %s %S/Inputs/harness.c %S/Inputs/replay.c %link -o %t
// RUN: %python %S/Inputs/seeds.py syntax %t.seeds
// RUN: cd %root/test/rules/Inputs/version-1
// RUN: %t %t.seeds --include=%mlir_include --dialect=Loom.td | FileCheck %s
// CHECK: {{[1-9][0-9]+}} valid, {{[1-9][0-9]+}} invalid
#include "Inputs/harness.h"
#include "analysis/instances/samples.h"
#include "gen/c/tables.h"
#include "gen/docs/grammar.h"

static const char syntax_path[] = "syntax.td";

// The header comes from the library, before this is asked.
static bool read_input(void *user, const char *path, Arena *arena, String *text) {
  const af_source *input = user;
  Buffer file = {.arena = arena};
  buffer_append_text(&file, "include \"asmform/Syntax.td\"\n");
  buffer_append(&file, (String){input->text, input->size});
  *text = buffer_string(&file);
  return strcmp(path, syntax_path) == 0;
}

static void run_dialect(Run *run, const LoadedFile *loaded, const af_dialect_schema *dialect) {
  gen_c_dialect(&(Buffer){.arena = run->arena}, dialect);
  Analysis *analysis = analysis_create(run->arena, loaded);
  GenSubjects subjects = gen_subjects_with_declared(run->arena, loaded, dialect);
  for (size_t i = 0; i < subjects.count; i++) {
    grammar_of(run->arena, &subjects.items[i]);
    if (subjects.items[i].format->rule || subjects.items[i].format->step_count)
      analysis_samples(analysis, &subjects.items[i].definition);
  }
}

// The records are kept from one input to the next: evaluating OpBase.td would take most of the
// time.
bool fuzz_one(Run *run) {
  const char *paths[] = {syntax_path};
  LoadOptions options = {
      .td.reader = {read_input, &run->input}, .syntax_files = paths, .syntax_file_count = 1};
  for (size_t i = 0; i < run->file_count; i++) {
    if (!records_find_def(run->files[i].records, AF_STRING("Loom")))
      continue;
    LoadedFile loaded = {.records = run->files[i].records};
    VECTOR_PUSH(run->arena, &loaded.index.files, run->files[i].index.files.items[0]);
    load_definitions(run->arena, &run->sink, &options, &loaded);
    for (size_t k = 0; k < loaded.schema_count; k++)
      if (loaded_defines_dialect(&loaded, k))
        run_dialect(run, &loaded, &loaded.schemas[k]);
  }
  return !run->sink.error_count;
}
