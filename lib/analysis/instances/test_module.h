// A whole file around one instance: what holds it, the values and blocks that it uses, and what
// follows it.
#ifndef ASMFORM_ANALYSIS_INSTANCES_TEST_MODULE_H
#define ASMFORM_ANALYSIS_INSTANCES_TEST_MODULE_H

#include "analysis/instances/model.h"
#include "ir/ops/operation.h"

typedef struct TestModule {
  af_module *module; // Free it with af_module_free(). NULL if the instance cannot be built.
  af_op *op;         // The instance, or the op that carries it.
} TestModule;

// The test module is not verified.
TestModule test_module_build(const Model *model, const Choice *instance);
// The same for a type or attribute that is already made. `twin` is NULL, or a different value that
// prints as the same text. The module then also has two fused locations, one holding each value.
// After a round trip they are one location, which makes the loss visible in printed IR.
TestModule test_module_carrying(Analysis *analysis, const Node *value, const Node *twin,
                                const Placement *placement);

// Returns what the op of such a test module carries.
const Node *carried_value(const Model *model, const af_op *carrier);

// Returns the type or attribute, or NULL if the choices are not valid.
const Node *def_instance(const Model *model, const Choice *instance);

#endif
