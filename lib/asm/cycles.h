// The recursive types and attributes that are being read or written, innermost last.
#ifndef ASMFORM_ASM_CYCLES_H
#define ASMFORM_ASM_CYCLES_H

#include "support/vector.h"

typedef VECTOR(const void *) Cycles;

// Returns false if `node` is there already. The depth limit keeps the search short.
static inline bool cycle_enter(Arena *arena, Cycles *cycles, const void *node) {
  for (size_t i = 0; i < cycles->count; i++)
    if (cycles->items[i] == node)
      return false;
  VECTOR_PUSH(arena, cycles, node);
  return true;
}

static inline void cycle_leave(Cycles *cycles) { cycles->count -= cycles->count > 0; }

#endif
