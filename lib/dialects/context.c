// Making a context that knows the dialects that are compiled in.
#include "ir/context.h"
#include "dialects/registry.h"
#include "interp/bind/deferred.h"
#include "interp/bind/registry.h"
#include "schema/image.h"

Schemas builtin_dialect_load(const DeferredDialect *dialect, Arena *arena) {
  return (Schemas){image_read(arena, ((const BuiltinDialect *)dialect)->image), 1};
}

const char *const *builtin_dialect_files(String name) {
  static const char *const of_builtin[] = {"mlir/IR/BuiltinOps.td", NULL};
  static const char *const none[] = {NULL};
  for (const BuiltinDialect *dialect = builtin_dialects; dialect->files; dialect++)
    if (string_is(name, dialect->deferred.name))
      return dialect->files;
  return string_is(name, "builtin") ? of_builtin : none;
}

// The hooks stay registered under AF_BUILTIN_ONLY, and serve a dialect's .td file if it is loaded.
af_context *af_context_create(af_diagnostic_handler handler, uint32_t flags,
                              const af_allocator *allocator) {
  af_context *context = registry_create_context(handler, flags, allocator, &stock_hooks);
  bool ok = context && af_register_dialect(context, &builtin_schema) &&
            af_register_hooks(context, &builtin_hooks);
  for (size_t i = 0; ok && builtin_dialect_hooks[i]; i++)
    ok = af_register_hooks(context, builtin_dialect_hooks[i]);
  if (ok)
    context->registry->builtin_hook_count = context->registry->hooks.count;
  for (size_t i = 0; ok && !(flags & AF_BUILTIN_ONLY) && builtin_dialects[i].files; i++)
    ok = registry_defer(context, &builtin_dialects[i].deferred);
  if (ok)
    return context;
  af_context_destroy(context);
  return NULL;
}
