// The two versions of the definitions that are compared.
#ifndef ASMFORM_REWRITE_COMPARE_ERAS_H
#define ASMFORM_REWRITE_COMPARE_ERAS_H

#include "asmform/context.h"
#include "support/arena.h"

typedef enum Era { OLD_DEFINITIONS, NEW_DEFINITIONS } Era;

typedef struct Eras {
  // Returns a context that allows unregistered dialects, or NULL if memory ran out.
  af_context *(*create_context)(void *user, Era era);
  void *user;
} Eras;

// Runs `body` with a fresh context of each era. Neither reports anything, and if memory runs out in
// either, it is the heap_protect() of `heap` that fails.
void eras_run(Eras eras, Heap *heap, void (*body)(void *data, af_context *old, af_context *current),
              void *data);

#endif
