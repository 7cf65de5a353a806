// Making a context that knows the dialects that are compiled in.
#include "dialects/registry.h"
#include "interp/bind/registry.h"

// These stay registered under AF_BUILTIN_ONLY, and serve a dialect's own .td file if it is loaded.
static const af_dialect_hooks *const hooks[] = {
    &builtin_hooks,       &affine_hooks, &vector_hooks, &arith_hooks,  &cf_hooks,    &complex_hooks,
    &bufferization_hooks, &func_hooks,   &memref_hooks, &tensor_hooks, &index_hooks, &scf_hooks,
};

af_context *af_context_create(af_diagnostic_handler handler, uint32_t flags,
                              const af_allocator *allocator) {
  af_context *context = registry_create_context(handler, flags, allocator, &stock_hooks);
  bool ok = context && af_register_dialect(context, &builtin_schema);
  for (size_t i = 0; ok && i < COUNT_OF(hooks); i++)
    ok = af_register_hooks(context, hooks[i]);
  for (size_t i = 0; ok && !(flags & AF_BUILTIN_ONLY) && builtin_schemas[i]; i++)
    ok = af_register_dialect(context, builtin_schemas[i]);
  if (ok)
    return context;
  af_context_destroy(context);
  return NULL;
}
