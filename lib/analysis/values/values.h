// The types and attributes that are known to meet a constraint. Nothing is guessed: a value for
// which the constraint cannot be run is left out.
#ifndef ASMFORM_ANALYSIS_VALUES_VALUES_H
#define ASMFORM_ANALYSIS_VALUES_VALUES_H

#include "analysis/analysis.h"
#include "interp/codec/codec.h"

// A value that a factor can take. Most are types or attributes, where NULL means absent.
typedef const void *Choice;
typedef VECTOR(Choice) Choices;

// Adds the choice unless it is there.
void choices_add(Arena *arena, Choices *choices, Choice choice);

typedef struct Domain {
  Choices all;      // The plainest first.
  Choices distinct; // Without those that are spelt like an earlier one, as `i64` is like `i32`.
} Domain;

// value_types.c and value_attributes.c. The constraint and the class may be NULL.
const Domain *domain_of_types(Analysis *analysis, const af_constraint *constraint,
                              const af_class *type_class);
const Domain *domain_of_attributes(Analysis *analysis, const af_constraint *constraint,
                                   const af_class *attribute_class);
// In placeholders.c. For an op's part whose domain is empty: values that its constraint does not
// rule out. They exercise the format, but can prove no fault.
const Domain *domain_of_placeholders(Analysis *analysis, const af_constraint *constraint,
                                     const af_class *value_class, bool of_types);
// value_codecs.c: the values of a property or parameter, as the attributes that hold them.
const Domain *domain_of_codec(Analysis *analysis, const af_codec *codec,
                              const af_constraint *constraint, CodecUse use);

#endif
