// Instances as text for people and for MLIR's own tools.
#ifndef ASMFORM_ANALYSIS_REPORT_WITNESS_H
#define ASMFORM_ANALYSIS_REPORT_WITNESS_H

#include "analysis/search/trial.h"

// Returns the instance alone, as the trial printed it.
String instance_text(Arena *arena, const Model *model, const Trial *trial);

// Returns a printed file without the module around it.
String unwrap_file(Arena *arena, String file);

// Returns a file in generic form that reads as the instance. Its `data` is NULL if there is none,
// as for a list parameter that can be made empty only in C++. It may run trials. For `twin`, see
// test_module_carrying().
String write_witness(Arena *arena, const Model *model, const Choice *instance, const Node *twin);

// Returns a constraint of the op that cannot be run on this instance of it, or NULL.
const af_constraint *undecided_constraint(const Model *model, const af_op *op);

// Whether a rule by which the parser works out types cannot be run on this instance.
bool has_undecided_rule(const Model *model, const af_op *op);

// Returns the C++ that might reject the op or something around it, as a phrase, or NULL.
const char *unseen_verifier(Arena *arena, const Model *model, const af_op *op);

// In spelling.c. Returns the text after the `.` of an attribute or type, written for its parser
// rather than as its printer would. Each `variant` makes other choices where the format leaves any.
String spell_def(Arena *arena, const Model *model, const Node *value, unsigned variant);

#endif
