// Choosing among the deferred dialects that share a name.
#include "interp/bind/deferred.h"

#include "interp/bind/binding.h"
#include "ir/context.h"

bool registry_defer(af_context *context, const DeferredDialect *dialect) {
  CONTEXT_PROTECT(context, bool, registry_defer(context, dialect));
  if (!registry_check_unused(context, dialect->name))
    return false;
  VECTOR_PUSH(context_shared_arena(context), &context->registry->deferred, dialect);
  return true;
}

// The cursor goes from newest to oldest twice: for the dialect, and then for its extensions.
const DeferredDialect *registry_next_deferred(const af_context *context, String name,
                                              size_t *cursor) {
  size_t count = context->registry->deferred.count;
  while (*cursor < 2 * count) {
    bool wants_extension = *cursor >= count;
    const DeferredDialect *dialect =
        context->registry->deferred.items[count - 1 - (*cursor)++ % count];
    if (dialect->is_extension != wants_extension || !string_is(name, dialect->name))
      continue;
    if (!wants_extension)
      *cursor = count;
    return dialect;
  }
  return NULL;
}

bool registry_has_replaced(const af_context *context, String name) {
  const DeferredDialect *oldest = NULL, *newest = NULL;
  for (size_t i = 0; i < context->registry->deferred.count; i++) {
    const DeferredDialect *dialect = context->registry->deferred.items[i];
    if (dialect->is_extension || !string_is(name, dialect->name))
      continue;
    oldest = oldest ? oldest : dialect;
    newest = dialect;
  }
  return oldest && strcmp(oldest->cpp_namespace, newest->cpp_namespace) != 0;
}
