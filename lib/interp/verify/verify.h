// The checks that ODS generates from what an op or def declares.
#ifndef ASMFORM_INTERP_VERIFY_VERIFY_H
#define ASMFORM_INTERP_VERIFY_VERIFY_H

#include "interp/verify/traits.h"

// The steps of checks.h. Only verify_predicate() takes a trait.
TraitVerifier verify_counts, verify_types_and_attributes, verify_predicate,
    verify_region_constraints, verify_successor_constraints, verify_defaults;

// Tests a constraint, which may be NULL, and remembers the answer.
Truth constraint_on_type(af_context *context, const af_constraint *constraint, const af_type *type);
Truth constraint_on_attribute(af_context *context, const af_constraint *constraint,
                              const af_attribute *attribute);

// Checks the constraints on the parameters of a TypeDef or AttrDef.
bool ods_verify_parameters(af_context *context, const DefKind *kind,
                           const af_attribute *const *parameters, Complaint *complaint);

#endif
