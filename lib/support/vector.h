// The one growable array. A zeroed vector is empty; its storage belongs to an arena.
#ifndef ASMFORM_SUPPORT_VECTOR_H
#define ASMFORM_SUPPORT_VECTOR_H

#include "support/arena.h"

#define VECTOR(Type)                                                                               \
  struct {                                                                                         \
    Type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

// These take a pointer to the vector, and evaluate it more than once. Pass the same arena each
// time.

// Makes room for `extra` more items.
#define VECTOR_RESERVE(arena, vector, extra)                                                       \
  ((vector)->capacity - (vector)->count >= (extra)                                                 \
       ? (void)0                                                                                   \
       : (void)((vector)->items =                                                                  \
                    vector_grow(arena, (void *)(vector)->items, &(vector)->capacity,               \
                                (vector)->count + (extra), sizeof(*(vector)->items))))

// Appends an item. Computing the item must not change the same vector.
#define VECTOR_PUSH(arena, vector, ...)                                                            \
  (VECTOR_RESERVE(arena, vector, 1), (vector)->items[(vector)->count] = (__VA_ARGS__),             \
   (void)(vector)->count++)

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])

enum { VECTOR_FIRST_CAPACITY = 4 };

void *vector_grow_slowly(Arena *arena, void *items, size_t *capacity, size_t needed,
                         size_t item_size);

// Most vectors are short-lived, and never outgrow their first storage.
static inline void *vector_grow(Arena *arena, void *items, size_t *capacity, size_t needed,
                                size_t item_size) {
  if (*capacity || needed > VECTOR_FIRST_CAPACITY || item_size > ARENA_LARGE_SIZE)
    return vector_grow_slowly(arena, items, capacity, needed, item_size);
  items = arena_allocate(arena, VECTOR_FIRST_CAPACITY * item_size);
  *capacity = VECTOR_FIRST_CAPACITY;
  return items;
}

#endif
