// Handing each attribute named `dialect.*` to that dialect's verifier. These report their errors.
#ifndef ASMFORM_INTERP_VERIFY_DIALECT_ATTRIBUTES_H
#define ASMFORM_INTERP_VERIFY_DIALECT_ATTRIBUTES_H

#include "interp/bind/binding.h"

bool verify_dialect_attributes(af_context *context, const af_op *op);

// For an attribute of a function's argument or result.
bool verify_signature_attribute(af_context *context, const af_op *function, bool is_result,
                                size_t index, af_named_attribute attribute);

#endif
