// Chunked bump allocation. Under AddressSanitizer, all that is not allocated is poisoned.
#define _DEFAULT_SOURCE // NOLINT: for madvise().
#include "support/arena.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef ASMFORM_SANITIZE
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16, DOUBLING_LIMIT = 32 * 1024, LAST_CHUNK_SIZE = DOUBLING_LIMIT };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
enum { RED_ZONE = 0, DOUBLING_LIMIT = 256 * 1024, LAST_CHUNK_SIZE = 16 * 1024 * 1024 };
#endif

// Advice that a system lacks is no advice.
#ifndef MADV_HUGEPAGE
#define MADV_HUGEPAGE MADV_NORMAL
#endif
#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE MADV_NORMAL
#endif

// Many arenas hold next to nothing, so the first chunk is tiny. From the second, chunks double. In
// a small job they soon stop, since the unused end of each arena's last would be much of the whole.
// In a large one, those that follow DOUBLING_LIMIT hold several huge pages.
enum { LARGE_JOB_SIZE = 16 * 1024 * 1024 };
enum { TINY_CHUNK_SIZE = 2 * 1024, SECOND_CHUNK_SIZE = 32 * 1024 };
enum { SMALL_JOB_CHUNK_SIZE = 64 * 1024 };
enum { FAULT_IN_SIZE = SMALL_JOB_CHUNK_SIZE };

struct ArenaBlock {
  ArenaBlock *older, *newer; // `newer` and `serial` are kept for large blocks only.
  size_t serial;
  size_t size;
  char data[];
};

static void advise(char *block, size_t size, int advice) {
  size_t offset = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
  madvise(block - offset, offset + size, advice);
}

// In a large job, faulting memory in by small pages takes as long as all the work.
static void *prefer_huge_pages(char *block, size_t size) {
  if (block && size / 2 >= HUGE_PAGE_SIZE)
    advise(block, size, MADV_HUGEPAGE);
  return block;
}

void *memory_fault_in(void *block, size_t size) {
  if (size >= FAULT_IN_SIZE)
    advise(block, size, MADV_POPULATE_WRITE);
  return block;
}

static void *resize_with_libc(void *user, void *block, size_t size) {
  (void)user;
  if (size)
    return prefer_huge_pages(realloc(block, size), size);
  free(block);
  return NULL;
}

void heap_init(Heap *heap, const af_allocator *allocator) {
  *heap = (Heap){.allocator = allocator ? *allocator : (af_allocator){resize_with_libc, NULL}};
}

void heap_release(Heap *heap) {
  while (heap->arenas)
    arena_destroy(heap->arenas);
}

bool heap_protect(Heap *heap, void (*body)(void *data), void *data) {
  jmp_buf recovery;
  jmp_buf *const outer = heap->recovery;
  if (setjmp(recovery)) {
    heap->recovery = outer;
    return false;
  }
  heap->recovery = &recovery;
  body(data);
  heap->recovery = outer;
  return true;
}

_Noreturn void heap_exhausted(Heap *heap) { longjmp(*heap->recovery, 1); }

static void *heap_resize(Heap *heap, void *memory, size_t size) {
  void *resized = heap->allocator.resize(heap->allocator.user, memory, size);
  if (!resized && size)
    heap_exhausted(heap);
  return resized;
}

static ArenaBlock *resize_block(Heap *heap, ArenaBlock *block, size_t size) {
  if (size > SIZE_MAX / 2)
    heap_exhausted(heap);
  size_t old_size = block ? block->size : 0;
  block = heap_resize(heap, block, sizeof(ArenaBlock) + size);
  block->size = size;
  heap->size += size - old_size;
  return block;
}

static void free_block(Heap *heap, ArenaBlock *block) {
  if (!block)
    return;
  ASAN_UNPOISON_MEMORY_REGION(block->data, block->size);
  heap->size -= block->size;
  heap_resize(heap, block, 0);
}

Arena *arena_create(Heap *heap) {
  Arena *arena = heap_resize(heap, NULL, sizeof(Arena));
  *arena = (Arena){.heap = heap, .following = heap->arenas};
  if (heap->arenas)
    heap->arenas->previous = arena;
  heap->arenas = arena;
  return arena;
}

static void free_since(Arena *arena, ArenaMark mark);

void arena_destroy(Arena *arena) {
  if (!arena)
    return;
  Heap *heap = arena->heap;
  free_since(arena, (ArenaMark){0});
  free_block(heap, arena->spare);
  *(arena->previous ? &arena->previous->following : &heap->arenas) = arena->following;
  if (arena->following)
    arena->following->previous = arena->previous;
  heap_resize(heap, arena, 0);
}

static void link_large(Arena *arena, ArenaBlock *block) {
  *(block->newer ? &block->newer->older : &arena->large) = block;
  if (block->older)
    block->older->newer = block;
}

static void free_large(Arena *arena, ArenaBlock *block) {
  *(block->newer ? &block->newer->older : &arena->large) = block->older;
  if (block->older)
    block->older->newer = block->newer;
  free_block(arena->heap, block);
}

static ArenaBlock *large_block_of(void *memory) {
  return (ArenaBlock *)((char *)memory - offsetof(ArenaBlock, data));
}

// A job on IR, which states its input, has many arenas. Loading a .td file has one that counts.
static bool is_large_job(const Heap *heap) {
  if (!heap->input_size)
    return heap->size > HUGE_PAGE_SIZE;
  return heap->size > LARGE_JOB_SIZE || heap->input_size > LARGE_JOB_SIZE;
}

static ArenaBlock *create_chunk(const Arena *arena, size_t needed) {
  Heap *heap = arena->heap;
  size_t last = arena->chunks ? arena->chunks->size : 0;
  if (last < SECOND_CHUNK_SIZE)
    return resize_block(heap, NULL,
                        !last && needed < TINY_CHUNK_SIZE ? TINY_CHUNK_SIZE : SECOND_CHUNK_SIZE);
  if (is_large_job(heap) || last < SMALL_JOB_CHUNK_SIZE)
    return resize_block(heap, NULL, last < DOUBLING_LIMIT ? 2 * last : LAST_CHUNK_SIZE);
  ArenaBlock *chunk = resize_block(heap, NULL, SMALL_JOB_CHUNK_SIZE);
  memory_fault_in(chunk->data, chunk->size);
  return chunk;
}

// Makes room for `needed` bytes. A spare chunk is large enough, since a tiny one is never kept.
static void add_chunk(Arena *arena, size_t needed) {
  ArenaBlock *chunk = arena->spare ? arena->spare : create_chunk(arena, needed);
  arena->spare = NULL;
  ASAN_POISON_MEMORY_REGION(chunk->data, chunk->size);
  chunk->older = arena->chunks;
  arena->chunks = chunk;
  arena->next = chunk->data;
  arena->end = chunk->data + chunk->size;
}

static size_t padded_size(size_t size) { return arena_aligned(size + RED_ZONE); }

void *arena_allocate_slowly(Arena *arena, size_t size) {
  if (size >= ARENA_LARGE_SIZE) {
    ArenaBlock *block = resize_block(arena->heap, NULL, size);
    block->older = arena->large;
    block->newer = NULL;
    block->serial = arena->large_count++;
    link_large(arena, block);
    return block->data;
  }
  size_t padded = padded_size(size);
  if (padded >= (size_t)(arena->end - arena->next))
    add_chunk(arena, padded);
  char *memory = arena->next;
  arena->next += padded;
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  return memory;
}

void *arena_allocate_zeroed(Arena *arena, size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total))
    heap_exhausted(arena->heap);
  return memset(memory_fault_in(arena_allocate(arena, total), total), 0, total);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_allocate(arena, size);
  return size ? memcpy(copy, data, size) : copy;
}

void *arena_resize(Arena *arena, void *memory, size_t old_size, size_t new_size) {
  if (old_size >= ARENA_LARGE_SIZE && new_size >= ARENA_LARGE_SIZE) {
    ArenaBlock *block = resize_block(arena->heap, large_block_of(memory), new_size);
    link_large(arena, block);
    return block->data;
  }
  void *moved = arena_allocate(arena, new_size);
  if (old_size)
    memcpy(moved, memory, old_size < new_size ? old_size : new_size);
  arena_discard(arena, memory, old_size);
  return moved;
}

void arena_discard(Arena *arena, void *memory, size_t size) {
  if (size >= ARENA_LARGE_SIZE)
    free_large(arena, large_block_of(memory));
  else if (size && (char *)memory + padded_size(size) == arena->next)
    arena->next = memory;
}

static void retire_chunk(Arena *arena) {
  ArenaBlock *chunk = arena->chunks;
  arena->chunks = chunk->older;
  if (chunk->size == TINY_CHUNK_SIZE) {
    free_block(arena->heap, chunk);
    return;
  }
  free_block(arena->heap, arena->spare);
  arena->spare = chunk;
  ASAN_POISON_MEMORY_REGION(chunk->data, chunk->size);
}

static void free_since(Arena *arena, ArenaMark mark) {
  while (arena->large && arena->large->serial >= mark.large_count)
    free_large(arena, arena->large);
  while (arena->chunks != mark.chunk)
    retire_chunk(arena);
  arena->next = mark.next;
  arena->end = mark.chunk ? mark.chunk->data + mark.chunk->size : NULL;
  ASAN_POISON_MEMORY_REGION(arena->next, (size_t)(arena->end - arena->next));
}

void arena_rewind_slowly(Arena *arena, ArenaMark mark) {
  // Keeping a chunk lets an arena that is emptied over and over stay on the inline path. It is the
  // only one if there is just one, and otherwise the spare one.
  ArenaBlock *only = arena->chunks;
  if (!mark.chunk && only && !only->older && !arena->spare)
    mark = (ArenaMark){only->data, only, mark.large_count};
  free_since(arena, mark);
  if (!arena->chunks && arena->spare)
    add_chunk(arena, 0);
}
