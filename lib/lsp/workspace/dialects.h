// What .mlir files need of some loaded .td files. It is small, and outlives their records.
#ifndef ASMFORM_LSP_WORKSPACE_DIALECTS_H
#define ASMFORM_LSP_WORKSPACE_DIALECTS_H

#include "format/load.h"
#include "lsp/workspace/files.h"

// Where an op, attribute or type is defined.
typedef struct DefPlace {
  const char *path;
  Range range;
} DefPlace;

// How well a load went, from worst to best.
typedef enum Health {
  HEALTH_UNREADABLE, // TableGen refused all its files,
  HEALTH_PARTIAL,    // or some of them.
  HEALTH_FAULTY,     // Some definitions have errors, and are left out.
  HEALTH_WHOLE,
} Health;

typedef struct Dialects {
  Arena *arena; // The load's `schema_arena`.
  Health health;
  VECTOR(af_dialect_schema) schemas;
  StringMap places; // By "dialect.DefName".
} Dialects;

Dialects *dialects_create(Heap *heap);
// Adds the dialect `name` of a file that has records or, with NULL, each that the file defines.
void dialects_add(Files *files, Dialects *dialects, const LoadedFile *file, const char *name);

// While a .td file is being typed, .mlir files keep its last good state. Returns whether `latest`
// should take the place of `kept`, which may be NULL.
bool dialects_supersede(const Dialects *latest, const Dialects *kept);

#endif
