// All that verifies an op, as lists that are made once for each kind: what ODS generates, its
// traits, its hooks and its Check records. They are in the order of MLIR's generated class.
#ifndef ASMFORM_INTERP_VERIFY_CHECKS_H
#define ASMFORM_INTERP_VERIFY_CHECKS_H

#include "interp/verify/traits.h"

typedef struct OpCheck {
  TraitVerifier *verify;
  const af_trait *trait;
  // It looks only at the op's likeness, unless a snippet counts an uncacheable read.
  bool is_local;
} OpCheck;

typedef VECTOR(OpCheck) CheckList;

typedef struct OpChecks {
  CheckList before_regions, after_regions;
  size_t constraint_count; // The first so many of `before_regions` end with what ODS states.
  CheckList for_alike;     // What is left of `before_regions` once an op that is alike has passed.
} OpChecks;

// The binding must have its hooks and defaults.
const OpChecks *checks_plan(af_context *context, const OpBinding *op);

// These report their own errors.
bool checks_before_regions(af_context *context, const af_op *op);
bool checks_after_regions(af_context *context, const af_op *op);
// Only the counts, the structural traits and the constraints.
bool checks_of_constraints(af_context *context, const af_op *op);

#endif
