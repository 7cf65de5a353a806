// Making a context that knows the dialects that are compiled in.
#include "ir/context.h"
#include "dialects/registry.h"
#include "interp/bind/deferred.h"
#include "interp/bind/registry.h"
#include "schema/image.h"
#include "support/vector.h"

Schemas builtin_dialect_load(const DeferredDialect *dialect, Arena *arena) {
  return *(const Schemas *)image_read(arena, ((const BuiltinDialect *)dialect)->image);
}

const char *const *builtin_dialect_files(String name) {
  static const char *const of_builtin[] = {"mlir/IR/BuiltinOps.td", NULL};
  static const char *const none[] = {NULL};
  for (const BuiltinDialect *dialect = builtin_dialects; dialect->files; dialect++)
    if (string_is(name, dialect->deferred.name))
      return dialect->files;
  return string_is(name, "builtin") ? of_builtin : none;
}

typedef struct StoredDialect {
  DeferredDialect deferred; // First, so that its address is this one's.
  const BuiltinDialect *dialect;
  Arena *arena;
  Schemas schemas;
  atomic_bool is_unpacked;
} StoredDialect;

struct BuiltinStore {
  VECTOR(StoredDialect) dialects;
};

static void unpack(void *data) {
  StoredDialect *stored = data;
  stored->schemas = builtin_dialect_load(&stored->dialect->deferred, stored->arena);
  stored->is_unpacked = true;
}

// The store's memory is not the context's, so a lack of it is passed on.
static Schemas load_stored(const DeferredDialect *dialect, Arena *arena) {
  StoredDialect *stored = (StoredDialect *)dialect;
  if (stored->is_unpacked)
    return stored->schemas;
  abandon_attempt();
  if (!heap_protect(stored->arena->heap, unpack, stored))
    heap_exhausted(arena->heap);
  return stored->schemas;
}

BuiltinStore *builtin_store_create(Arena *arena) {
  BuiltinStore *store = NEW(arena, BuiltinStore);
  for (const BuiltinDialect *dialect = builtin_dialects; dialect->files; dialect++) {
    StoredDialect stored = {.deferred = dialect->deferred, .dialect = dialect, .arena = arena};
    stored.deferred.load = load_stored;
    VECTOR_PUSH(arena, &store->dialects, stored);
  }
  return store;
}

// The hooks stay registered under AF_BUILTIN_ONLY, and serve a dialect's .td file if it is loaded.
af_context *builtin_create_context(af_diagnostic_handler handler, uint32_t flags,
                                   const af_allocator *allocator, BuiltinStore *store) {
  af_context *context = registry_create_context(handler, flags, allocator, &stock_hooks);
  bool ok = context && af_register_dialect(context, &builtin_schema) &&
            af_register_hooks(context, &builtin_hooks);
  for (size_t i = 0; ok && builtin_dialect_hooks[i]; i++)
    ok = af_register_hooks(context, builtin_dialect_hooks[i]);
  if (ok)
    context->registry->builtin_hook_count = context->registry->hooks.count;
  for (size_t i = 0; ok && !(flags & AF_BUILTIN_ONLY) && builtin_dialects[i].files; i++)
    ok = registry_defer(context,
                        store ? &store->dialects.items[i].deferred : &builtin_dialects[i].deferred);
  if (ok)
    return context;
  af_context_destroy(context);
  return NULL;
}

af_context *af_context_create(af_diagnostic_handler handler, uint32_t flags,
                              const af_allocator *allocator) {
  return builtin_create_context(handler, flags, allocator, NULL);
}
