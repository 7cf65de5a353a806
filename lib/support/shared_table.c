// Entries never move within one array of slots. The table grows by publishing a larger copy.
#include "support/shared_table.h"

static size_t size_of_slots(size_t capacity) {
  return sizeof(SharedSlots) + capacity * sizeof(SharedSlot);
}

static void place(SharedSlots *slots, uint64_t hash, void *entry) {
  size_t mask = slots->capacity - 1;
  size_t i = hash & mask;
  while (slots->items[i].entry)
    i = (i + 1) & mask;
  slots->items[i].hash = hash;
  atomic_store_explicit(&slots->items[i].entry, entry, memory_order_release);
}

void shared_table_grow(Arena *arena, SharedTable *table) {
  SharedSlots *old = table->slots;
  size_t capacity = old ? 2 * old->capacity : 8;
  SharedSlots *grown = arena_allocate_zeroed(arena, 1, size_of_slots(capacity));
  grown->capacity = capacity;
  grown->outgrown = old;
  for (size_t i = 0; old && i < old->capacity; i++)
    if (old->items[i].entry)
      place(grown, old->items[i].hash, old->items[i].entry);
  table->slots = grown;
}

void shared_table_insert(Arena *arena, SharedTable *table, uint64_t hash, void *entry) {
  if (shared_table_is_full(table))
    shared_table_grow(arena, table);
  place(table->slots, hash, entry);
  table->count++;
}

void shared_table_trim(Arena *arena, SharedTable *table) {
  SharedSlots *slots = table->slots;
  while (slots && slots->outgrown) {
    SharedSlots *old = slots->outgrown;
    slots->outgrown = old->outgrown;
    arena_discard(arena, old, size_of_slots(old->capacity));
  }
}
