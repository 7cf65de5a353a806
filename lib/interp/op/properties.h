// Filling an op's property slots from dictionaries.
#ifndef ASMFORM_INTERP_OP_PROPERTIES_H
#define ASMFORM_INTERP_OP_PROPERTIES_H

#include "interp/bind/binding.h"

// These four are the DialectMethods of the same names.
bool properties_set(af_context *context, const OpKind *kind, const af_attribute *properties,
                    const af_attribute **slots, Complaint *complaint);
bool properties_check_inherent(af_context *context, const OpKind *kind,
                               const af_attribute *attributes, Complaint *complaint);
bool properties_set_inherent(af_context *context, const OpKind *kind, const af_attribute *name,
                             const af_attribute *value, const af_attribute **slots);
void properties_complete(af_context *context, const OpKind *kind, const af_attribute **slots);

// As properties_set(), for `prop-dict`. That must hold all that the rest of the format does not,
// and nothing else.
bool properties_set_parsed(af_context *context, const OpKind *kind, const af_attribute *properties,
                           const af_attribute **slots, Complaint *complaint);

// Checks one entry of an attribute dictionary, if it names an inherent attribute.
bool properties_check_entry(af_context *context, const OpKind *kind, af_named_attribute entry,
                            Complaint *complaint);

// Returns what a slot holds for the attribute that generic form gives it, or complains.
const af_attribute *properties_convert(af_context *context, const OpKind *kind, size_t slot,
                                       const af_attribute *given, Complaint *complaint);
// Whether `prop-dict` must have an entry for the slot.
bool properties_is_required(const OpBinding *op, size_t slot);

#endif
