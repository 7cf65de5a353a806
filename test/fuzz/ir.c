// The fuzz target for IR: parses, verifies, prints in every form, and completes at a cursor.
// RUN: %cc_internal %s %S/Inputs/harness.c %S/Inputs/replay.c %link -o %t
// RUN: %python %S/Inputs/seeds.py ir %t.seeds
// RUN: %t %t.seeds | FileCheck %s
// CHECK: {{[1-9][0-9]+}} valid, {{[1-9][0-9]+}} invalid
#include "Inputs/harness.h"
#include "asmform/completion.h"
#include "asmform/hooks.h"
#include "asmform/operations.h"

static void read_candidate(void *user, af_candidate_kind kind, af_string text, af_string detail,
                           size_t typed) {
  (void)user;
  (void)kind;
  fuzz_writer().write(NULL, text.data, typed);
  fuzz_writer().write(NULL, text.data, text.size + 1);
  fuzz_writer().write(NULL, detail.data, detail.size + 1);
}

static void print(const af_op *root, unsigned flags) {
  af_print_options options = {flags, .element_limit = 2, .hex_limit = 1, .resource_limit = 8};
  af_write_op(root, &options, fuzz_writer());
}

bool fuzz_one(Run *run) {
  // The options come from the input's hash, so that an input is a plain .mlir file.
  uint64_t choice = hash_string((String){run->input.text, run->input.size});
  af_context *context = af_context_create(run->sink.handler, AF_ALLOW_UNREGISTERED, NULL);
  for (size_t i = 0; i < run->file_count; i++)
    for (size_t j = 0; j < run->files[i].schema_count; j++)
      af_register_dialect(context, &run->files[i].schemas[j]);

  af_module *module =
      af_parse_module_with(context, run->input, &(af_parse_options){.flags = AF_PARSE_UNVERIFIED});
  bool is_valid = module && af_verify_op(af_module_root(module));
  if (is_valid) {
    print(af_module_root(module), 0);
    print(af_module_root(module), AF_PRINT_GENERIC | AF_PRINT_DEBUG_INFO);
  }
  if (module)
    print(af_module_root(module), choice % (2 * AF_PRINT_ELIDE_RESOURCES));
  if (choice >> 62 == 0)
    af_complete(context, run->input, (choice >> 16) % (run->input.size + 1),
                (af_completion_handler){read_candidate, NULL});
  af_context_destroy(context);
  return is_valid;
}
