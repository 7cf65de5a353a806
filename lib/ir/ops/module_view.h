// How a worker uses a module that belongs to the first.
//
// Hooks get their context from an op, with af_op_context(). So for an attempt each worker has a
// view of the module: a second header, which has that worker as its context. It holds the ops that
// the worker adds, and all that a module works out on demand.
#ifndef ASMFORM_IR_OPS_MODULE_VIEW_H
#define ASMFORM_IR_OPS_MODULE_VIEW_H

#include "ir/ops/operation.h"
#include "ir/workers.h"

// Gives each worker a view, if it has none yet. Call it before a relay.
void module_share(af_module *module);
// An attempt starts with this. The view lasts as long as the module.
af_module *module_view_open(const af_module *module, af_context *worker);

// Returns the view for this thread's attempt, or else the module itself.
static inline af_module *module_header(const af_module *module) {
  const af_context *worker = module->views ? attempting_worker() : NULL;
  return worker ? &module->views[worker->member] : (af_module *)module;
}

#endif
