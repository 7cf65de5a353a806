// A dialect that is known by name, and whose schemas are made only when the input names it.
#ifndef ASMFORM_SCHEMA_DEFERRED_H
#define ASMFORM_SCHEMA_DEFERRED_H

#include "asmform/schema.h"
#include "support/arena.h"

typedef struct Schemas {
  const af_dialect_schema *items;
  size_t count;
} Schemas;

typedef struct DeferredDialect {
  const char *name;
  const char *cpp_namespace; // It tells which dialect to load for a trait that names a C++ class.
  bool is_extension;         // It adds to the dialect of its name, rather than replace it.
  // The schemas must live as long as `arena`, the context's. There are none if it cannot be loaded.
  Schemas (*load)(const struct DeferredDialect *dialect, Arena *arena);
  bool is_builtin; // Its schemas are all that MLIR 22 has.
} DeferredDialect;

#endif
