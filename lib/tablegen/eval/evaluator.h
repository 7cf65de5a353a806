// The state of one load, how it fails, and the limits on its work.
//
// TableGen is evaluated by substitution. A class is a record whose fields are expressions over its
// template arguments and its other fields. Deriving from it copies the fields and replaces the
// arguments; completing a def replaces the references to fields. An operator folds as soon as its
// operands allow. Values are immutable and know what they mention, so all that a substitution
// cannot change is shared without being visited.
//
// The language gives nothing to recover at after an error, and a load holds only arena memory. So
// td_fail() reports and jumps straight back to td_load(), and no function here returns failure.
#ifndef ASMFORM_TABLEGEN_EVAL_EVALUATOR_H
#define ASMFORM_TABLEGEN_EVAL_EVALUATOR_H

#include "support/name.h"
#include "tablegen/records.h"

enum {
  // Evaluation takes a few levels for each level that the user sees, as in a recursive class.
  TD_EVALUATION_DEPTH_LIMIT = 10000,
  TD_VALUE_DEPTH_LIMIT = 4096,
  TD_LIST_LIMIT = 1 << 22,
  // The parts of one value, counting a shared part each time. A string is one part per unit.
  TD_VALUE_SIZE_LIMIT = 1 << 24,
  TD_SUPERCLASS_LIMIT = 4096,
  TD_FILE_SIZE_LIMIT = 1 << 30,
  // A step is one node visited, or one unit made or scanned. Each byte of source allows some more.
  TD_STEP_LIMIT = 1 << 25,
  TD_STEPS_PER_SOURCE_BYTE = 32,
  TD_STEPS_PER_DUMP = 256,
  TD_UNIT_SIZE = 16,
  TD_SMALL_INT_COUNT = 256,
};

typedef struct TdType TdType;

struct Records {
  NameTable names;
  VECTOR(const Record *) defs;
  VECTOR(const Record *) classes;
  PointerMap defs_by_name, classes_by_name;
  unsigned mlir_version;
};

typedef struct TdEvaluator {
  Arena *arena;
  Arena *scratch; // Used as a stack.
  Diagnostics *sink;
  Records *records;
  jmp_buf failure;
  const Span *here; // The token being read: the place of an error that has no better one.

  size_t steps;
  size_t total_limit; // Grows with each file.
  size_t step_limit;  // At most that. It grows with each token, and td_begin_statement() lowers it.
  unsigned depth;
  uint32_t last_stamp;
  size_t anonymous_count;
  struct TdDefset *defset; // The innermost one that is open.

  // What is made once and shared.
  Table types, ancestries, layouts, instances;
  const TdType *bit_type, *int_type, *string_type, *dag_type, *any_record_type;
  const struct TdLayout *no_fields;
  const struct TdAncestry *no_bases;
  const TdValue *unset, *bits[2], *small_ints[TD_SMALL_INT_COUNT], *empty_string;
  const TdValue *in_progress; // Stands for a field while its own value is worked out.

} TdEvaluator;

void td_evaluator_init(TdEvaluator *e, Arena *arena, Diagnostics *sink);

// Ends the load, after an error has been reported.
_Noreturn void td_stop(TdEvaluator *e);
_Noreturn void td_fail(TdEvaluator *e, Span span, const char *format, ...) AF_PRINTF(3);
// These report at `record`, with the `defm`s that made it, or at the current token if it is NULL.
void td_report_in(TdEvaluator *e, const Record *record, const char *format, ...) AF_PRINTF(3);
_Noreturn void td_fail_in(TdEvaluator *e, const Record *record, const char *format, ...)
    AF_PRINTF(3);

static inline void td_spend(TdEvaluator *e, size_t steps) {
  e->steps += steps;
  if (e->steps > e->step_limit)
    td_fail(e, *e->here, "evaluation takes more than the limit of %d steps", TD_STEP_LIMIT);
}

// Allows more work, for `size` bytes of source that have just been read.
static inline void td_earn(TdEvaluator *e, size_t size) {
  e->step_limit += size * TD_STEPS_PER_SOURCE_BYTE;
  if (e->step_limit > e->total_limit)
    e->step_limit = e->total_limit;
}

// What earlier statements left unspent is forfeit, so a runaway stops as soon in any size of file.
static inline void td_begin_statement(TdEvaluator *e) {
  if (e->step_limit > e->steps + TD_STEP_LIMIT)
    e->step_limit = e->steps + TD_STEP_LIMIT;
}

// Uninitialised memory that counts as work.
static inline void *td_allocate(TdEvaluator *e, size_t size) {
  td_spend(e, size / TD_UNIT_SIZE);
  return arena_allocate(e->arena, size);
}

// Goes one level down in evaluating `record`, which may be NULL.
static inline void td_enter(TdEvaluator *e, const Record *record) {
  td_spend(e, 1);
  if (++e->depth > TD_EVALUATION_DEPTH_LIMIT)
    td_fail_in(e, record, "evaluation nested deeper than the limit of %d",
               TD_EVALUATION_DEPTH_LIMIT);
}

static inline void td_leave(TdEvaluator *e) { e->depth--; }

static inline const Name *td_intern(TdEvaluator *e, String text) {
  return name_intern(&e->records->names, text);
}

#endif
