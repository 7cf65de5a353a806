// What the parts of the analysis share.
//
// A definition becomes a model (model.h): a row of knobs, each with values to choose from
// (values.h). The solver finds choices that are valid together (solver.h). Such an instance is
// built into a file (scene.h), printed and read back (trial.h). The search picks the instances to
// try and shrinks those that fail (explore.h, search.h). What the printer and the parser each did
// with the text then shows which element is at fault (blame.h).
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

  PointerMap models;   // From the schema of an op or def to its Model.
  PointerMap domains;  // See cached_domain().
  PointerMap verdicts; // From the same schemas.
  StringMap defs_by_name;
  unsigned model_depth; // How many models are being made, each for the sake of the last.
  struct StockValues *stock;
  struct Stagehands *stagehands;
  struct Bench *bench;
  const TdOptions *td; // Set until `wider` has been looked for. See companions.h.
  Analysis *wider;

  // The first error since analysis_forget_error().
  bool has_error;
  Buffer error;
  size_t error_offset; // In the text being read. SIZE_MAX if it has no place there.
};

static inline void analysis_forget_error(Analysis *analysis) { analysis->has_error = false; }

// Each public function starts with this, which lets the context allocate.
void analysis_enter(Analysis *analysis);

#endif
