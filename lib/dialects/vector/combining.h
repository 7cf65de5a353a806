// The `kind` attribute of the ops that reduce: how they combine two elements.
#ifndef ASMFORM_DIALECTS_VECTOR_COMBINING_H
#define ASMFORM_DIALECTS_VECTOR_COMBINING_H

#include "asmform/hooks.h"

// Whether the op's kind applies to values of this type.
bool can_combine(const af_op *op, const af_type *element);

// Gives the op the kind `add`, unless it has one.
bool add_default_kind(af_parser *parser, af_op_state *state);

// Returns a case of an enum of the vector dialect, given the C++ class of its attribute.
const af_attribute *make_vector_enum(af_parser *parser, const char *class_name, int64_t value);

#endif
