// Hashing, the one hash table, and the two maps built on it. A zeroed table or map is empty.
#ifndef ASMFORM_SUPPORT_TABLE_H
#define ASMFORM_SUPPORT_TABLE_H

#include "support/text.h"

uint64_t hash_bytes(const void *data, size_t size, uint64_t seed);

static inline uint64_t hash_string(String string) {
  return hash_bytes(string.data, string.size, 0);
}

// Folds one word into a hash. With `hash` fixed, no two words give the same result.
static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
  return hash ^ (hash >> 32);
}

static inline uint64_t hash_pointer(uint64_t hash, const void *pointer) {
  return hash_word(hash, (uintptr_t)pointer);
}

static inline uint64_t load_piece(const char *bytes, size_t size) {
  uint64_t piece = 0;
  memcpy(&piece, bytes, size);
  return piece;
}

// A quicker hash, for what is mostly short. As in bytes.h, two pieces cover such a name.
static inline uint64_t hash_name(String name) {
  const char *data = name.data;
  size_t size = name.size;
  if (size > 16 || size < 2)
    return hash_string(name);
  uint64_t seed = hash_word(0, size);
  if (size >= 8)
    return hash_word(hash_word(seed, load_piece(data, 8)), load_piece(data + size - 8, 8));
  uint64_t ends = size >= 4 ? load_piece(data, 4) << 32 ^ load_piece(data + size - 4, 4)
                            : load_piece(data, 2) << 16 ^ load_piece(data + size - 2, 2);
  return hash_word(hash_word(seed, ends), 0);
}

typedef struct TableSlot {
  uint64_t hash;
  void *entry; // NULL in a free slot.
} TableSlot;

// A set of entries that the caller hashes and compares. Open addressing, linear probing.
typedef struct Table {
  TableSlot *slots;
  size_t count, capacity;
} Table;

typedef bool TableMatch(const void *entry, const void *key);

// Returns the slot of the entry with this hash that `matches` the key, or NULL.
static inline TableSlot *table_find_slot(const Table *table, uint64_t hash, TableMatch *matches,
                                         const void *key) {
  if (!table->count)
    return NULL;
  size_t mask = table->capacity - 1;
  for (size_t i = hash & mask; table->slots[i].entry; i = (i + 1) & mask)
    if (table->slots[i].hash == hash && matches(table->slots[i].entry, key))
      return &table->slots[i];
  return NULL;
}

static inline void *table_find(const Table *table, uint64_t hash, TableMatch *matches,
                               const void *key) {
  const TableSlot *slot = table_find_slot(table, hash, matches, key);
  return slot ? slot->entry : NULL;
}

// For a search that is soon to come.
static inline void table_prefetch(const Table *table, uint64_t hash) {
  if (table->count)
    __builtin_prefetch(&table->slots[hash & (table->capacity - 1)]);
}

// Whether any entry has this hash.
bool table_has_hash(const Table *table, uint64_t hash);

// Adds an entry that is not yet in the table.
void table_insert(Arena *arena, Table *table, uint64_t hash, void *entry);
void table_remove(Table *table, TableSlot *slot);
// Removes all entries, unless they are so few that it is quicker to remove each. Says which.
bool table_clear_if_dense(Table *table);

// Maps pointers to non-NULL pointers. Since hash_pointer() is one-to-one, the hash is the key.
typedef struct PointerMap {
  Table table;
} PointerMap;

void *pointer_map_get(const PointerMap *map, const void *key);
void pointer_map_set(Arena *arena, PointerMap *map, const void *key, const void *value);

// Maps strings to pointers. Keys are borrowed.
typedef struct StringMap {
  Table table;
} StringMap;

void *string_map_get(const StringMap *map, String key);
void string_map_set(Arena *arena, StringMap *map, String key, const void *value);
// Gives the entries in no particular order. Start `cursor` at 0. Returns false after the last.
bool string_map_next(const StringMap *map, size_t *cursor, String *key, const void **value);

#endif
