// Open addressing over one block. An entry is the size of its key, the key, and the value.
#include "support/recent.h"

typedef struct RecentSlot {
  uint32_t check;  // More bits of the hash, so that a miss need not read an entry.
  uint32_t offset; // Of the entry, from the first slot. 0 in a free slot.
} RecentSlot;

// No entry takes less than twice the room that there is for each slot, so half the slots are free.
enum { ROOM_PER_SLOT = 32, SMALLEST_ENTRY = 2 * ROOM_PER_SLOT };
enum { FEWEST_SLOTS = 1 << 8, MOST_SLOTS = 1 << 15 };

static size_t aligned(size_t size) {
  return (size + ARENA_ALIGNMENT - 1) & -(size_t)ARENA_ALIGNMENT;
}

static size_t block_size(size_t slot_count) {
  return slot_count * (sizeof(RecentSlot) + ROOM_PER_SLOT);
}

const void *recent_find(const Recent *recent, String key, uint64_t hash) {
  size_t mask = recent->slot_count - 1;
  for (size_t i = hash & mask; recent->slots && recent->slots[i].offset; i = (i + 1) & mask) {
    const size_t *entry = (const size_t *)((const char *)recent->slots + recent->slots[i].offset);
    if (recent->slots[i].check == hash >> 32 &&
        string_equal((String){(const char *)(entry + 1), *entry}, key))
      return (const char *)(entry + 1) + aligned(key.size);
  }
  return NULL;
}

static void start_afresh(Arena *arena, Recent *recent) {
  if (recent->slot_count < MOST_SLOTS) {
    size_t count = recent->slots ? 2 * recent->slot_count : FEWEST_SLOTS;
    RecentSlot *slots = arena_allocate(arena, block_size(count));
    arena_discard(arena, recent->slots, block_size(recent->slot_count));
    recent->slots = slots;
    recent->slot_count = count;
  }
  memset(recent->slots, 0, recent->slot_count * sizeof(RecentSlot));
  recent->next = (char *)(recent->slots + recent->slot_count);
  recent->end = (char *)recent->slots + block_size(recent->slot_count);
}

void *recent_add(Arena *arena, Recent *recent, String key, uint64_t hash, size_t value_size) {
  if (key.size + value_size > LARGEST_RECENT_ENTRY)
    return NULL;
  size_t size = sizeof key.size + aligned(key.size) + aligned(value_size);
  size = size < SMALLEST_ENTRY ? SMALLEST_ENTRY : size;
  if (!recent->slots || size > (size_t)(recent->end - recent->next))
    start_afresh(arena, recent);
  size_t mask = recent->slot_count - 1, i = hash & mask;
  while (recent->slots[i].offset)
    i = (i + 1) & mask;
  recent->slots[i] =
      (RecentSlot){(uint32_t)(hash >> 32), (uint32_t)(recent->next - (char *)recent->slots)};
  size_t *entry = (size_t *)recent->next;
  recent->next += size;
  *entry = key.size;
  memcpy(entry + 1, key.data, key.size);
  return (char *)(entry + 1) + aligned(key.size);
}
