// The dialects of a context that are loaded when the input first names them.
#ifndef ASMFORM_INTERP_BIND_DEFERRED_H
#define ASMFORM_INTERP_BIND_DEFERRED_H

#include "asmform/context.h"
#include "schema/deferred.h"
#include "support/text.h"

// Adds a dialect, which must outlive the context. It replaces an earlier one of its name, unless
// it is an extension. Schemas from af_register_dialect() come before those of any deferred dialect.
bool registry_defer(af_context *context, const DeferredDialect *dialect);

// Gives the deferred dialects that make up `name`: the newest that is no extension, then each
// extension, then NULL. Start `cursor` at 0.
const DeferredDialect *registry_next_deferred(const af_context *context, String name,
                                              size_t *cursor);

// Whether the dialect of this name has replaced one from another C++ namespace.
bool registry_has_replaced(const af_context *context, String name);

#endif
