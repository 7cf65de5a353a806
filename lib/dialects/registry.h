// The dialects that are compiled in.
#ifndef ASMFORM_DIALECTS_REGISTRY_H
#define ASMFORM_DIALECTS_REGISTRY_H

#include "asmform/hooks.h"
#include "schema/deferred.h"
#include "support/text.h"

// One of MLIR's dialects, which the build generated from its folder here.
typedef struct BuiltinDialect {
  DeferredDialect deferred;
  String image;
  const char *const *files; // Those of MLIR that define it, as they are included. It ends in NULL.
} BuiltinDialect;

// The build writes these two. Each ends in a zeroed row.
extern const BuiltinDialect builtin_dialects[];
extern const af_dialect_hooks *const builtin_dialect_hooks[];

// Returns the `files` of a dialect, or an empty list if it is not built in.
const char *const *builtin_dialect_files(String name);

// The `load` of each row.
Schemas builtin_dialect_load(const DeferredDialect *dialect, Arena *arena);

// Keeps each dialect unpacked, for a program that makes a context for every chunk or file. It
// belongs to one thread, but attempts on others may use what it has unpacked.
typedef struct BuiltinStore BuiltinStore;
BuiltinStore *builtin_store_create(Arena *arena);
// As af_context_create(). `store` must outlive the context. If it is NULL, the context unpacks its
// own dialects.
af_context *builtin_create_context(af_diagnostic_handler handler, uint32_t flags,
                                   const af_allocator *allocator, BuiltinStore *store);

extern const af_dialect_schema builtin_schema;
extern const af_dialect_hooks builtin_hooks;
extern const af_dialect_hooks stock_hooks;

#endif
