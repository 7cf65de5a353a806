// Open addressing. The slots are small, so that they stay in the processor's cache: each has some
// bits of a hash, and under those the place of an entry. A free one is 0.
#include "support/recent.h"

// The key follows it, and then the value.
typedef struct Entry {
  uint32_t hash;
  uint16_t key_size, size; // The second is of the whole entry.
} Entry;

enum { FEWEST_SLOTS = 1 << 6, SMALLEST_CAPACITY = 2048, LARGEST_CAPACITY = 1 << 21 };
// A place is the offset of a key, in units of the alignment.
enum { PLACE_MASK = LARGEST_CAPACITY / ARENA_ALIGNMENT - 1 };
// Past a small size, a cache grows only along with the job.
enum { SMALL_CAPACITY = 128 * 1024, HEAP_PER_CACHE_BYTE = 48 };

const void *recent_find(const Recent *recent, String key, uint64_t hash) {
  if (!recent->slots)
    return NULL;
  size_t mask = recent->slot_count - 1;
  for (size_t i = hash & mask; recent->slots[i]; i = (i + 1) & mask) {
    if ((recent->slots[i] ^ (uint32_t)hash) > PLACE_MASK)
      continue;
    const char *bytes = recent->entries + (size_t)(recent->slots[i] & PLACE_MASK) * ARENA_ALIGNMENT;
    if (string_equal((String){bytes, ((const Entry *)bytes)[-1].key_size}, key))
      return bytes + arena_aligned(key.size);
  }
  return NULL;
}

static void place(Recent *recent, size_t offset) {
  uint32_t hash = ((const Entry *)(recent->entries + offset))->hash;
  size_t mask = recent->slot_count - 1, i = hash & mask;
  while (recent->slots[i])
    i = (i + 1) & mask;
  recent->slots[i] =
      (hash & ~(uint32_t)PLACE_MASK) | (uint32_t)((offset + sizeof(Entry)) / ARENA_ALIGNMENT);
}

static void add_slots(Arena *arena, Recent *recent) {
  size_t slot_count = recent->slots ? 2 * recent->slot_count : FEWEST_SLOTS;
  uint32_t *slots = NEW_ARRAY(arena, uint32_t, slot_count);
  arena_discard(arena, recent->slots, recent->slot_count * sizeof(uint32_t));
  recent->slots = slots;
  recent->slot_count = slot_count;
  for (size_t at = 0; at < recent->size; at += ((const Entry *)(recent->entries + at))->size)
    place(recent, at);
}

static void make_room(Arena *arena, Recent *recent) {
  size_t capacity = recent->capacity;
  if (capacity < SMALL_CAPACITY ||
      (capacity < LARGEST_CAPACITY && capacity < arena->heap->size / HEAP_PER_CACHE_BYTE)) {
    size_t grown = capacity ? 2 * capacity : SMALLEST_CAPACITY;
    recent->entries = arena_resize(arena, recent->entries, capacity, grown);
    recent->capacity = grown;
    return;
  }
  memset(recent->slots, 0, recent->slot_count * sizeof(uint32_t));
  recent->count = recent->size = 0;
}

void *recent_add(Arena *arena, Recent *recent, String key, uint64_t hash, size_t value_size) {
  if (key.size + value_size > LARGEST_RECENT_ENTRY)
    return NULL;
  size_t size = sizeof(Entry) + arena_aligned(key.size) + arena_aligned(value_size);
  if (recent->size + size + TEXT_PADDING >= recent->capacity)
    make_room(arena, recent);
  if (2 * recent->count >= recent->slot_count)
    add_slots(arena, recent);
  Entry *entry = (Entry *)(recent->entries + recent->size);
  *entry = (Entry){(uint32_t)hash, (uint16_t)key.size, (uint16_t)size};
  place(recent, recent->size);
  recent->count++;
  recent->size += size;
  bytes_copy((char *)(entry + 1), key.data, key.size);
  return (char *)(entry + 1) + arena_aligned(key.size);
}
