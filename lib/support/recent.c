// Open addressing over one block. An entry is the size of its key, the key, and the value.
#include "support/recent.h"

typedef struct RecentSlot {
  uint32_t hash;
  uint32_t key; // Its offset from the first entry. 0 in a free slot.
} RecentSlot;

enum { ROOM_PER_SLOT = 32, FEWEST_SLOTS = 1 << 6, MOST_SLOTS = 1 << 16 };
// Past a small size, a cache grows only along with the job.
enum { SMALL_SIZE = 128 * 1024, HEAP_PER_CACHE_BYTE = 48 };

static size_t aligned(size_t size) {
  return (size + ARENA_ALIGNMENT - 1) & -(size_t)ARENA_ALIGNMENT;
}

static size_t block_size(size_t slot_count) {
  return slot_count * (sizeof(RecentSlot) + ROOM_PER_SLOT);
}

static char *entries_of(const Recent *recent) {
  return (char *)(recent->slots + recent->slot_count);
}

const void *recent_find(const Recent *recent, String key, uint64_t hash) {
  if (!recent->slots)
    return NULL;
  size_t mask = recent->slot_count - 1;
  for (size_t i = hash & mask; recent->slots[i].key; i = (i + 1) & mask) {
    const char *bytes = entries_of(recent) + recent->slots[i].key;
    if (recent->slots[i].hash == (uint32_t)hash &&
        string_equal((String){bytes, ((const size_t *)bytes)[-1]}, key))
      return bytes + aligned(key.size);
  }
  return NULL;
}

static void place(Recent *recent, RecentSlot slot) {
  size_t mask = recent->slot_count - 1, i = slot.hash & mask;
  while (recent->slots[i].key)
    i = (i + 1) & mask;
  recent->slots[i] = slot;
}

static void grow(Arena *arena, Recent *recent) {
  Recent grown = *recent;
  grown.slot_count = recent->slots ? 2 * recent->slot_count : FEWEST_SLOTS;
  grown.slots = arena_allocate(arena, block_size(grown.slot_count));
  memset(grown.slots, 0, grown.slot_count * sizeof(RecentSlot));
  for (size_t i = 0; i < recent->slot_count; i++)
    if (recent->slots[i].key)
      place(&grown, recent->slots[i]);
  if (recent->slots)
    memcpy(entries_of(&grown), entries_of(recent), recent->size);
  arena_discard(arena, recent->slots, block_size(recent->slot_count));
  *recent = grown;
}

static bool may_grow(const Arena *arena, const Recent *recent) {
  size_t size = block_size(recent->slot_count);
  return size < SMALL_SIZE ||
         (recent->slot_count < MOST_SLOTS && size < arena->heap->size / HEAP_PER_CACHE_BYTE);
}

static void forget_all(Recent *recent) {
  memset(recent->slots, 0, recent->slot_count * sizeof(RecentSlot));
  recent->count = recent->size = 0;
}

void *recent_add(Arena *arena, Recent *recent, String key, uint64_t hash, size_t value_size) {
  if (key.size + value_size > LARGEST_RECENT_ENTRY)
    return NULL;
  size_t size = sizeof key.size + aligned(key.size) + aligned(value_size);
  if (3 * recent->count >= 2 * recent->slot_count ||
      recent->size + size > recent->slot_count * ROOM_PER_SLOT) {
    if (may_grow(arena, recent))
      grow(arena, recent);
    else
      forget_all(recent);
  }
  size_t *entry = (size_t *)(entries_of(recent) + recent->size);
  place(recent, (RecentSlot){(uint32_t)hash, (uint32_t)(recent->size + sizeof key.size)});
  recent->count++;
  recent->size += size;
  *entry = key.size;
  bytes_copy((char *)(entry + 1), key.data, key.size);
  return (char *)(entry + 1) + aligned(key.size);
}
