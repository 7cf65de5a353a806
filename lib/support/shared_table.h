// A hash table that any number of threads may search while one adds to it. A zeroed one is empty.
#ifndef ASMFORM_SUPPORT_SHARED_TABLE_H
#define ASMFORM_SUPPORT_SHARED_TABLE_H

#include "support/table.h"

#include <stdatomic.h>

typedef struct SharedSlot {
  uint64_t hash;
  void *_Atomic entry; // NULL in a free slot. It is written last.
} SharedSlot;

typedef struct SharedSlots {
  size_t capacity;
  struct SharedSlots *outgrown; // The smaller ones, which a search may still be in.
  SharedSlot items[];
} SharedSlots;

// Every search reads `slots`, so it shares no cache line with anything that is written.
typedef struct SharedTable {
  char gap_before[CACHE_LINE_SIZE - sizeof(void *)];
  SharedSlots *_Atomic slots;
  char gap_after[CACHE_LINE_SIZE - sizeof(void *)];
  size_t count;
} SharedTable;

// It may miss an entry that is being added, so search again under the lock before adding one.
static inline void *shared_table_find(const SharedTable *table, uint64_t hash, TableMatch *matches,
                                      const void *key) {
  const SharedSlots *slots = atomic_load_explicit(&table->slots, memory_order_acquire);
  if (!slots)
    return NULL;
  for (size_t mask = slots->capacity - 1, i = hash & mask;; i = (i + 1) & mask) {
    void *entry = atomic_load_explicit(&slots->items[i].entry, memory_order_acquire);
    if (!entry || (slots->items[i].hash == hash && matches(entry, key)))
      return entry;
  }
}

// For these three, the caller holds a lock.

static inline bool shared_table_is_full(const SharedTable *table) {
  return !table->slots || 3 * (table->count + 1) > 2 * table->slots->capacity;
}

void shared_table_grow(Arena *arena, SharedTable *table);
// Adds an entry that is not yet in the table. It allocates only if the table is full.
void shared_table_insert(Arena *arena, SharedTable *table, uint64_t hash, void *entry);

// Frees the slots that the table has outgrown. No other thread may be searching it.
void shared_table_trim(Arena *arena, SharedTable *table);

#endif
