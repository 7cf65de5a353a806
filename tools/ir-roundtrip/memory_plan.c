// Arenas ask malloc() only for whole chunks, so threads can share one heap and seldom meet there.
// Then what one thread frees another reuses, and all arenas can lie side by side in huge pages.
#include "ir-roundtrip/memory_plan.h"

#include "support/crew.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
#include <malloc.h>

// malloc() gives a block a mapping of its own if it is past a threshold. That is usually
// MAPPED_SIZE here, and the most that it can be is LARGEST_MAPPED_SIZE.
enum { MAPPED_SIZE = 2 * HUGE_PAGE_SIZE, LARGEST_MAPPED_SIZE = 32 << 20 };

// Freeing the block leaves the heap that much larger.
static char *extend_heap(size_t size) {
  mallopt(M_MMAP_THRESHOLD, LARGEST_MAPPED_SIZE);
  char *block = malloc(size);
  mallopt(M_MMAP_THRESHOLD, MAPPED_SIZE);
  return block;
}

static void reserve_small_pages(void) {
  enum { LEAST_USED = 320 * 1024 };
  char *block = extend_heap(LEAST_USED);
  if (block)
    free(memory_fault_in(block, LEAST_USED));
}

// IR takes two or three times the size of its text. This much is nearly sure to be filled, so no
// huge page is left part empty.
static void reserve_huge_pages(size_t input_size) {
  enum { MOST_RESERVED = LARGEST_MAPPED_SIZE - 2 * HUGE_PAGE_SIZE };
  size_t expected = 2 * input_size - input_size / 4;
  size_t size = expected < MOST_RESERVED ? expected : MOST_RESERVED;
  char *block = extend_heap(size + HUGE_PAGE_SIZE);
  if (!block)
    return;
  size_t skipped = -(uintptr_t)block % HUGE_PAGE_SIZE;
  madvise(block + skipped, size / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE, MADV_HUGEPAGE);
  free(block);
}

void plan_memory(size_t input_size) {
  if (addresses_are_limited())
    return;
  mallopt(M_TOP_PAD, HUGE_PAGE_SIZE);
  mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_MAPPED_SIZE);
  if (input_size < HUGE_PAGE_SIZE) {
    reserve_small_pages();
    return;
  }
  mallopt(M_ARENA_MAX, 1);
  reserve_huge_pages(input_size);
}
#else
void plan_memory(size_t input_size) { (void)input_size; }
#endif
