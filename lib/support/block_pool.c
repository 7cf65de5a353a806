// A block is reused only for a request of just its size.
#include "support/block_pool.h"

#include <string.h>

// AddressSanitizer must see each block freed.
#ifdef ASMFORM_SANITIZE
enum { LARGEST_KEPT = 0 };
#else
enum { LARGEST_KEPT = 128 * 1024 };
#endif

typedef struct PoolBlock {
  size_t size;
  _Alignas(max_align_t) char data[];
} PoolBlock;

static void free_block(const BlockPool *pool, PoolBlock *block) {
  if (block)
    pool->source.resize(pool->source.user, block, 0);
}

// The caller holds the lock.
static PoolBlock *remove_kept(BlockPool *pool, size_t index) {
  KeptBlock *kept = &pool->kept[index];
  PoolBlock *block = kept->block;
  memmove(kept, kept + 1, (--pool->count - index) * sizeof *kept);
  return block;
}

// Returns the newest of this size, or NULL.
static PoolBlock *take(BlockPool *pool, size_t size) {
  PoolBlock *block = NULL;
  pthread_mutex_lock(&pool->lock);
  for (size_t i = pool->count; !block && i--;)
    if (pool->kept[i].size == size)
      block = remove_kept(pool, i);
  pthread_mutex_unlock(&pool->lock);
  return block;
}

// Returns a block that there is now no room for, or NULL.
static PoolBlock *keep(BlockPool *pool, PoolBlock *block) {
  if (!block || block->size > LARGEST_KEPT)
    return block;
  KeptBlock kept = {block->size, block};
  pthread_mutex_lock(&pool->lock);
  PoolBlock *oldest = pool->count == POOLED_BLOCK_COUNT ? remove_kept(pool, 0) : NULL;
  pool->kept[pool->count++] = kept;
  pthread_mutex_unlock(&pool->lock);
  return oldest;
}

static void *resize(void *user, void *memory, size_t size) {
  BlockPool *pool = user;
  PoolBlock *block = memory ? (PoolBlock *)((char *)memory - offsetof(PoolBlock, data)) : NULL;
  if (!size) {
    free_block(pool, keep(pool, block));
    return NULL;
  }
  PoolBlock *kept = block ? NULL : take(pool, size);
  block = kept ? kept : pool->source.resize(pool->source.user, block, sizeof(PoolBlock) + size);
  if (!block)
    return NULL;
  block->size = size;
  return block->data;
}

af_allocator block_pool_init(BlockPool *pool, af_allocator source) {
  pool->source = source;
  pool->count = 0;
  lock_init(&pool->lock);
  return (af_allocator){resize, pool};
}

void block_pool_finish(BlockPool *pool) {
  while (pool->count)
    free_block(pool, pool->kept[--pool->count].block);
  pthread_mutex_destroy(&pool->lock);
}
