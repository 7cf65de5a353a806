// The checks that ODS generates. Hooks' verifiers run after them, elsewhere.
#ifndef ASMFORM_INTERP_VERIFY_VERIFY_H
#define ASMFORM_INTERP_VERIFY_VERIFY_H

#include "interp/bind/binding.h"

// Works out the checks of a kind of op, for its binding.
const struct OpChecks *ods_plan_checks(af_context *context, const DialectBinding *dialect,
                                       const af_op_schema *schema);

// These report their own errors. The first two run before the op's regions are verified, and the
// last after; it need not be called unless ods_verifies_regions() holds.
bool ods_verify_constraints(af_context *context, const af_op *op);
bool ods_verify_traits(af_context *context, const af_op *op);
bool ods_verify_regions(af_context *context, const af_op *op);
bool ods_verifies_regions(const struct OpChecks *checks);

// Checks that no attribute with a default is missing. It runs last, since MLIR has no such check.
bool ods_verify_defaults(const af_op *op);

// Tests a constraint, which may be NULL, and remembers the answer.
Truth constraint_on_type(af_context *context, const af_constraint *constraint, const af_type *type);
Truth constraint_on_attribute(af_context *context, const af_constraint *constraint,
                              const af_attribute *attribute);

// Checks the constraints on the parameters of a TypeDef or AttrDef.
bool ods_verify_parameters(af_context *context, const DefKind *kind,
                           const af_attribute *const *parameters, Complaint *complaint);

#endif
