// Running part of a cmocka test with a heap of its own.
#ifndef ASMFORM_TEST_IN_HEAP_H
#define ASMFORM_TEST_IN_HEAP_H

#include "support/arena.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static inline void run_in_heap(void (*body)(void *heap)) {
  Heap heap;
  heap_init(&heap, NULL);
  assert_true(heap_protect(&heap, body, &heap));
  heap_release(&heap);
}

#endif
