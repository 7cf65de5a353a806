// What the parts of the analysis share.
//
// The search for round-trip faults is combinatorial testing:
//
// 1. An op, attribute or type is described by a model (instances/model.h): a list of factors, the
//    things that can vary, such as the number of operands. Each has values to choose from
//    (values/values.h).
// 2. The solver finds choices that are valid together (instances/solver.h). That is an instance.
// 3. A trial builds a module around an instance (instances/test_module.h), prints it and reads it
//    back (search/trial.h).
// 4. The search picks the instances to try, and shrinks those that fail (search/explore.h).
// 5. Comparing what each element of the format wrote with what it read shows which one is at fault
//    (search/blame.h).
#ifndef ASMFORM_ANALYSIS_ANALYSIS_H
#define ASMFORM_ANALYSIS_ANALYSIS_H

#include "analysis/instances/samples.h"
#include "interp/bind/binding.h"
#include "ir/context.h"

enum { BLOCK_CLASS_COUNT = 64 };

struct Analysis {
  Arena *results;                       // The caller's.
  Arena *arena;                         // Holds all else, the context's memory included.
  void *free_blocks[BLOCK_CLASS_COUNT]; // What the context gave back, by the log of its size.
  const LoadedFile *loaded;
  af_context *context;
  const char *foreign; // The name of a dialect that is not registered.

  PointerMap own_dialects; // A set of OdsDialect: those that get warnings.
  PointerMap models;       // From the schema of an op or def to its Model.
  PointerMap domains;      // See cached_domain().
  PointerMap verdicts;     // From the schema of an op or def to its Verdict.
  StringMap defs_by_name;
  unsigned model_depth; // Making one model may need another. This is the depth of that recursion.
  struct SeedValues *seeds;
  struct HelperOps *helper_ops;
  struct TrialRunner *runner;
  const TdOptions *td; // NULL once companion files have been looked for. See companions.h.
  Analysis *with_companions;

  // The first error since analysis_forget_error().
  bool has_error;
  Buffer error;
  size_t error_offset; // In the text being read. SIZE_MAX if it has no place there.
};

static inline void analysis_forget_error(Analysis *analysis) { analysis->has_error = false; }

// Makes the context jump to the caller's heap_protect() if memory runs out. Each public function
// starts with this.
void analysis_enter(Analysis *analysis);

#endif
