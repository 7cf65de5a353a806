// Growth of vectors.
#include "support/vector.h"

void *vector_grow_slowly(Arena *arena, void *items, size_t *capacity, size_t needed,
                         size_t item_size) {
  size_t grown = *capacity ? 2 * *capacity : VECTOR_FIRST_CAPACITY;
  if (grown < needed)
    grown = needed;
  size_t size;
  if (__builtin_mul_overflow(grown, item_size, &size))
    heap_exhausted(arena->heap);
  items = *capacity ? arena_resize(arena, items, *capacity * item_size, size)
                    : arena_allocate(arena, size);
  *capacity = grown;
  return items;
}
