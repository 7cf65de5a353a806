// One load, from its text to its records.
#include "tablegen/parse/parser.h"
#include "tablegen/version.h"

// Apart from td_load(), so that the jump clobbers none of its variables.
static bool parse(TdParser *p, af_source file) {
  if (setjmp(p->e->failure))
    return false;
  td_lexer_start(&p->lexer, file);
  td_parse_file(p);
  return true;
}

const Records *td_load(Arena *arena, Diagnostics *sink, const TdOptions *options, af_source file,
                       TdIndex *index) {
  TdEvaluator e;
  TdIndex unused = {0};
  td_evaluator_init(&e, arena, sink);
  e.records->mlir_version = td_mlir_version(e.scratch, options);
  TdParser p = {.e = &e, .lexer = {.e = &e, .options = options, .index = index ? index : &unused}};
  bool is_valid = parse(&p, file);
  arena_destroy(e.scratch);
  return is_valid ? e.records : NULL;
}
