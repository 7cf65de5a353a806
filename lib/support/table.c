// Hash tables.
#include "support/table.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *data, size_t size, uint64_t seed) {
  return XXH3_64bits_withSeed(data, size, seed);
}

static void place(Table *table, TableSlot slot) {
  size_t mask = table->capacity - 1;
  size_t i = slot.hash & mask;
  while (table->slots[i].entry)
    i = (i + 1) & mask;
  table->slots[i] = slot;
}

static void grow(Arena *arena, Table *table) {
  Table grown = {.count = table->count, .capacity = table->capacity ? 2 * table->capacity : 8};
  grown.slots = NEW_ARRAY(arena, TableSlot, grown.capacity);
  for (size_t i = 0; i < table->capacity; i++)
    if (table->slots[i].entry)
      place(&grown, table->slots[i]);
  arena_discard(arena, table->slots, table->capacity * sizeof(TableSlot));
  *table = grown;
}

void table_insert(Arena *arena, Table *table, uint64_t hash, void *entry) {
  if (3 * (table->count + 1) > 2 * table->capacity)
    grow(arena, table);
  place(table, (TableSlot){hash, entry});
  table->count++;
}

// Later entries of the same run move back over the hole, so that no tombstone is needed.
void table_remove(Table *table, TableSlot *slot) {
  size_t mask = table->capacity - 1;
  size_t hole = (size_t)(slot - table->slots);
  for (size_t i = (hole + 1) & mask; table->slots[i].entry; i = (i + 1) & mask) {
    if (((i - table->slots[i].hash) & mask) >= ((i - hole) & mask)) {
      table->slots[hole] = table->slots[i];
      hole = i;
    }
  }
  table->slots[hole].entry = NULL;
  table->count--;
}

bool table_clear_if_dense(Table *table) {
  enum { SLOTS_PER_REMOVAL = 16 };
  if (table->count <= table->capacity / SLOTS_PER_REMOVAL)
    return false;
  memset(table->slots, 0, table->capacity * sizeof(TableSlot));
  table->count = 0;
  return true;
}

static bool matches_anything(const void *entry, const void *key) {
  (void)entry;
  (void)key;
  return true;
}

bool table_has_hash(const Table *table, uint64_t hash) {
  return table_find_slot(table, hash, matches_anything, NULL);
}

static TableSlot *find_pointer(const PointerMap *map, const void *key) {
  return table_find_slot(&map->table, hash_pointer(0, key), matches_anything, NULL);
}

void *pointer_map_get(const PointerMap *map, const void *key) {
  const TableSlot *slot = find_pointer(map, key);
  return slot ? slot->entry : NULL;
}

void pointer_map_set(Arena *arena, PointerMap *map, const void *key, const void *value) {
  TableSlot *slot = find_pointer(map, key);
  if (slot)
    slot->entry = (void *)value;
  else
    table_insert(arena, &map->table, hash_pointer(0, key), (void *)value);
}

typedef struct StringEntry {
  String key;
  const void *value;
} StringEntry;

static bool matches_string(const void *entry, const void *key) {
  return string_equal(((const StringEntry *)entry)->key, *(const String *)key);
}

void *string_map_get(const StringMap *map, String key) {
  const StringEntry *entry = table_find(&map->table, hash_name(key), matches_string, &key);
  return entry ? (void *)entry->value : NULL;
}

void string_map_set(Arena *arena, StringMap *map, String key, const void *value) {
  uint64_t hash = hash_name(key);
  StringEntry *entry = table_find(&map->table, hash, matches_string, &key);
  if (!entry) {
    entry = NEW(arena, StringEntry);
    entry->key = key;
    table_insert(arena, &map->table, hash, entry);
  }
  entry->value = value;
}

bool string_map_next(const StringMap *map, size_t *cursor, String *key, const void **value) {
  while (*cursor < map->table.capacity) {
    const StringEntry *entry = map->table.slots[(*cursor)++].entry;
    if (entry) {
      *key = entry->key;
      *value = entry->value;
      return true;
    }
  }
  return false;
}
