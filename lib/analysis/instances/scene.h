// A whole file around one instance: what holds it, the values and blocks that it uses, and what
// follows it.
#ifndef ASMFORM_ANALYSIS_INSTANCES_SCENE_H
#define ASMFORM_ANALYSIS_INSTANCES_SCENE_H

#include "analysis/instances/model.h"
#include "ir/ops/operation.h"

typedef struct Scene {
  af_module *module; // Free it with af_module_free(). NULL if the instance cannot be built.
  af_op *op;         // The instance, or the op that carries it.
} Scene;

// The scene is not verified.
Scene scene_build(const Model *model, const Choice *instance);
// The same for a type or attribute that is already made. `twin` is NULL, or another value that
// prints as the same text. Then the scene also has two locations that differ only in holding one or
// the other.
Scene scene_carry(Analysis *analysis, const Node *value, const Node *twin, const Setting *setting);

// Returns what the op of such a scene carries.
const Node *carried_value(const Model *model, const af_op *carrier);

// Returns the type or attribute, or NULL if the choices are not valid.
const Node *def_instance(const Model *model, const Choice *instance);

#endif
