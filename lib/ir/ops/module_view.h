// How a worker reads a module that belongs to another.
//
// Hooks get their context from an op, with af_op_context(). So a worker that verifies or prints
// part of a shared module opens a view of it: a copy of the module's header, which has that worker
// as its context and holds all that the module otherwise computes on demand. The view serves the
// thread that opened it.
#ifndef ASMFORM_IR_OPS_MODULE_VIEW_H
#define ASMFORM_IR_OPS_MODULE_VIEW_H

#include "ir/ops/operation.h"

typedef struct ModuleView {
  af_module header;
  const af_module *module;
} ModuleView;

// Lets other workers open views. The module's own worker calls it, and adds no ops afterwards.
static inline void module_share(af_module *module) { module->is_shared = true; }

// A thread has one view at a time. Returns false if memory ran out, having reported it.
bool module_view_open(ModuleView *view, const af_module *module, af_context *worker);
void module_view_close(ModuleView *view);

af_module *module_view_find(const af_module *module);

// Returns the header of this thread's view of the module, or the module itself if it has none.
static inline af_module *module_header(const af_module *module) {
  return module->is_shared ? module_view_find(module) : (af_module *)module;
}

#endif
