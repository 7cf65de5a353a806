// Finds choices that are valid together, with the verifier as the judge. It starts from a guess,
// and keeps making whichever change leaves fewer rules broken.
#ifndef ASMFORM_ANALYSIS_INSTANCES_SOLVER_H
#define ASMFORM_ANALYSIS_INSTANCES_SOLVER_H

#include "analysis/instances/model.h"

// Sets the model's `parent` and `base`, or else its `obstacle`. Returns whether it has a base.
bool model_find_base(Model *model);
// Also sets its `variants` and `full`.
bool model_find_variants(Model *model);

// Returns why the subject has no instances that can be printed and read. If it has, returns NULL,
// and its model has its variants.
const char *subject_obstacle(Analysis *analysis, const SummarySubject *subject);

bool instance_is_valid(const Model *model, const Choice *instance);

// Sets one factor, and changes as few others as it can to keep the instance valid. It looks at no
// more than about `budget` instances. On failure, leaves the instance as it was.
bool instance_set(const Model *model, Instance instance, size_t factor, Choice choice,
                  size_t budget);

// Copies into the instance each choice in which the variant differs from the base. The result may
// be invalid.
void instance_apply(const Model *model, Instance instance, const Variant *variant);

// In type_guesses.c.

// Gives the types that the op's rules derive, to all factors but `fixed`.
void derive_types(const Model *model, Instance instance, size_t fixed);
// Sets a type factor, and makes the same change to the other types that resembled its old value.
// With `keeps_elements`, they take the new shape but keep their element types.
void spread_type(const Model *model, Instance instance, size_t factor, const af_type *type,
                 size_t fixed, bool keeps_elements);
// Returns a tensor or memref type with its first size unknown, or NULL.
const af_type *loosened_type(af_context *context, const af_type *type);
// Returns types for a factor that are made from those of the other factors.
Choices related_types(Arena *arena, const Model *model, const Choice *instance, size_t factor);
// Returns the dialects' typed attributes for a property, with the types of the operands and
// results.
Choices related_attributes(Arena *arena, const Model *model, const Choice *instance, size_t index);

#endif
