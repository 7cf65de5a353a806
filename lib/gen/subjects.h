// The types, attributes and ops of a dialect, as one list.
#ifndef ASMFORM_GEN_SUBJECTS_H
#define ASMFORM_GEN_SUBJECTS_H

#include "format/summary.h"

typedef struct GenSubject {
  SummarySubject definition;
  const char *name;       // As IR spells it: `d.op`, `#d.tag` or `!d.box`.
  const char *class_name; // In C++.
  const char *summary, *description;
  const af_format *format;
} GenSubject;

typedef VECTOR(GenSubject) GenSubjects;

// Types come first, then attributes, then ops.
GenSubjects gen_subjects(Arena *arena, const LoadedFile *loaded, const af_dialect_schema *dialect);

// The same, with the types and attributes that only a syntax file declares.
GenSubjects gen_subjects_with_declared(Arena *arena, const LoadedFile *loaded,
                                       const af_dialect_schema *dialect);

// Returns the name of the operand, result, property, region, successor or parameter that a step
// stands for, or NULL if it is no variable.
const char *gen_variable_name(const GenSubject *subject, const af_step *step);

// Returns a step that can be a directive's argument as a format spells it, such as `type($x)`.
const char *gen_step_text(Arena *arena, const GenSubject *subject, const af_step *step);

// Returns the TypeDef or AttrDef that a C++ class is, or NULL if the file does not define it.
const af_def_schema *gen_class_def(const LoadedFile *loaded, const af_class *value_class,
                                   bool is_type);

// Returns the enum that a value is, or that its attribute wraps. Otherwise NULL.
const af_enum_schema *gen_codec_enum(const LoadedFile *loaded, const af_codec *codec);

const OdsDialect *gen_ods_dialect(const LoadedFile *loaded, const af_dialect_schema *dialect);

#endif
