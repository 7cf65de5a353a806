// Making a context that runs schemas.
#ifndef ASMFORM_INTERP_BIND_REGISTRY_H
#define ASMFORM_INTERP_BIND_REGISTRY_H

#include "interp/bind/binding.h"

// Returns a context with no dialects, or NULL if memory ran out. `stock` holds the hooks that serve
// any dialect.
af_context *registry_create_context(af_diagnostic_handler handler, uint32_t flags,
                                    const af_allocator *allocator, const af_dialect_hooks *stock);

// As context_add_worker(), for a context that runs schemas.
af_context *registry_add_worker(af_context *first, af_diagnostic_handler handler);

// What lib/ir and lib/asm call.
extern const DialectMethods interpreter_methods;

#endif
