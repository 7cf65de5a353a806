// Making a context that runs schemas.
#ifndef ASMFORM_INTERP_BIND_REGISTRY_H
#define ASMFORM_INTERP_BIND_REGISTRY_H

#include "interp/bind/binding.h"

// Returns a context with no dialects, or NULL if memory ran out. `stock` holds the hooks that serve
// any dialect.
af_context *registry_create_context(af_diagnostic_handler handler, uint32_t flags,
                                    const af_allocator *allocator, const af_dialect_hooks *stock);

// These are the DialectMethods of their names.
void registry_start_worker(af_context *worker);
bool registry_allows_threads(const af_context *context);

// What lib/ir and lib/asm call.
extern const DialectMethods interpreter_methods;

#endif
