// An allocator that keeps the last few blocks that were freed, and gives them out again.
//
// Each attempt at a task asks for the same few blocks, and another thread frees them. In malloc(),
// the two would often meet and put each other to sleep.
#ifndef ASMFORM_SUPPORT_BLOCK_POOL_H
#define ASMFORM_SUPPORT_BLOCK_POOL_H

#include "asmform/base.h"
#include "support/lock.h"

enum { POOLED_BLOCK_COUNT = 24 };

typedef struct KeptBlock {
  size_t size;
  struct PoolBlock *block;
} KeptBlock;

typedef struct BlockPool {
  af_allocator source;
  pthread_mutex_t lock;
  size_t count;
  KeptBlock kept[POOLED_BLOCK_COUNT]; // Oldest first.
} BlockPool;

// Returns the pool's allocator, which any thread may use.
af_allocator block_pool_init(BlockPool *pool, af_allocator source);
// Gives the kept blocks back to the source. All others must have been freed.
void block_pool_finish(BlockPool *pool);

#endif
