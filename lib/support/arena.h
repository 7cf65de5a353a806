// All memory lives in arenas, and all arenas of one job belong to one heap.
//
// Allocation never returns NULL. When memory runs out it jumps to the innermost heap_protect(), and
// nothing leaks, because the heap still owns every arena. So code between the two must hold no
// other resource.
#ifndef ASMFORM_SUPPORT_ARENA_H
#define ASMFORM_SUPPORT_ARENA_H

#include "asmform/base.h"

#include <setjmp.h>

typedef struct Arena Arena;
typedef struct ArenaBlock ArenaBlock;

typedef struct Heap {
  af_allocator allocator;
  Arena *arenas;
  jmp_buf *recovery; // NULL outside heap_protect().
  size_t size;       // Bytes now held by all arenas.
  size_t input_size; // Of all the text that the job will read, or 0 if that is not known.
} Heap;

struct Arena {
  char *next, *end; // The free part of the newest chunk.
  Heap *heap;
  ArenaBlock *chunks; // Shared by small allocations, newest first.
  ArenaBlock *spare;  // A chunk kept by arena_rewind() for reuse.
  ArenaBlock *large;  // One block for each large allocation, newest first.
  size_t large_count; // Large allocations ever made.
  Arena *previous, *following;
};

typedef struct ArenaMark {
  char *next;
  ArenaBlock *chunk;
  size_t large_count;
} ArenaMark;

enum { CACHE_LINE_SIZE = 64, HUGE_PAGE_SIZE = 2 * 1024 * 1024 };
enum { ARENA_ALIGNMENT = 8, ARENA_LARGE_SIZE = 16 * 1024 };

// A NULL `allocator` means the C library's.
void heap_init(Heap *heap, const af_allocator *allocator);
// Destroys every arena that is left.
void heap_release(Heap *heap);
// Runs `body`. Returns false if memory ran out, in which case `body` stopped part-way.
bool heap_protect(Heap *heap, void (*body)(void *data), void *data);
_Noreturn void heap_exhausted(Heap *heap);

// For memory that is about to be written in full: one call costs less than a fault for each page.
// Returns `block`.
void *memory_fault_in(void *block, size_t size);

Arena *arena_create(Heap *heap);
void arena_destroy(Arena *arena);

static inline size_t arena_aligned(size_t size) {
  return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

void *arena_allocate_slowly(Arena *arena, size_t size);

// Returns uninitialised memory. Like all that follows, it is never NULL, even for size 0.
static inline void *arena_allocate(Arena *arena, size_t size) {
#ifndef ASMFORM_SANITIZE
  if (size < ARENA_LARGE_SIZE && size < (size_t)(arena->end - arena->next)) {
    char *memory = arena->next;
    arena->next += arena_aligned(size);
    return memory;
  }
#endif
  return arena_allocate_slowly(arena, size);
}

void *arena_allocate_zeroed(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *data, size_t size);

// As realloc(). `old_size` is the size that `memory` was last given; `memory` may be NULL.
void *arena_resize(Arena *arena, void *memory, size_t old_size, size_t new_size);
// Gives an allocation back early. A small one stays until the arena goes, unless it is the latest.
void arena_discard(Arena *arena, void *memory, size_t size);

// arena_rewind() frees all that was allocated since arena_mark(). That includes the new storage of
// any older vector, table or buffer that grew in between.
static inline ArenaMark arena_mark(const Arena *arena) {
  return (ArenaMark){arena->next, arena->chunks, arena->large_count};
}

void arena_rewind_slowly(Arena *arena, ArenaMark mark);

static inline void arena_rewind(Arena *arena, ArenaMark mark) {
#ifndef ASMFORM_SANITIZE
  if (arena->chunks == mark.chunk && arena->large_count == mark.large_count) {
    arena->next = mark.next;
    return;
  }
#endif
  arena_rewind_slowly(arena, mark);
}

// Zeroed objects.
#define NEW(arena, Type) ((Type *)arena_allocate_zeroed(arena, 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_allocate_zeroed(arena, count, sizeof(Type)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
