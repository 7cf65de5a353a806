// Interned strings: two names from one table are equal exactly when their pointers are.
#ifndef ASMFORM_SUPPORT_NAME_H
#define ASMFORM_SUPPORT_NAME_H

#include "support/table.h"

typedef struct Name {
  uint32_t id; // Counts from 0 in order of creation, so that it can index an array.
  uint32_t size;
  char text[]; // Ends in a NUL.
} Name;

// Start one as `(NameTable){.arena = arena}`.
typedef struct NameTable {
  Arena *arena;
  Table table;
} NameTable;

const Name *name_intern(NameTable *names, String text);
// Returns NULL if `text` was never interned.
const Name *name_find(const NameTable *names, String text);

static inline String name_string(const Name *name) { return (String){name->text, name->size}; }

#endif
