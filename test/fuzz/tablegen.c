// The fuzz target for TableGen: evaluates a file, reads its definitions, and writes its records.
// RUN: %cc_internal %s %S/Inputs/harness.c %S/Inputs/replay.c %link -o %t
// RUN: %python %S/Inputs/seeds.py tablegen %t.seeds
// RUN: %t %t.seeds | FileCheck %s
// CHECK: {{[1-9][0-9]*}} valid, {{[1-9][0-9]+}} invalid
#include "Inputs/harness.h"
#include "gen/c/tables.h"
#include "tablegen/json.h"

// The only file that there is to include is the input itself, as "self".
static bool read_self(void *user, const char *path, Arena *arena, String *text) {
  (void)arena;
  const af_source *input = user;
  *text = (String){input->text, input->size};
  return strcmp(path, "self") == 0;
}

bool fuzz_one(Run *run) {
  LoadOptions options = {.td = {.reader = {read_self, &run->input}, .track_references = true}};
  LoadedFile loaded;
  bool is_valid = load_dialects(run->arena, &run->sink, &options, run->input, &loaded);
  if (loaded.records)
    records_write_json(loaded.records, fuzz_writer());
  for (size_t i = 0; i < loaded.schema_count; i++)
    gen_c_dialect(&(Buffer){.arena = run->arena}, &loaded.schemas[i]);
  return is_valid;
}
