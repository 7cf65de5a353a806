// Interned strings.
#include "support/name.h"

static bool matches_text(const void *entry, const void *key) {
  return string_equal(name_string(entry), *(const String *)key);
}

const Name *name_find(const NameTable *names, String text) {
  return table_find(&names->table, hash_string(text), matches_text, &text);
}

const Name *name_intern(NameTable *names, String text) {
  uint64_t hash = hash_string(text);
  Name *name = table_find(&names->table, hash, matches_text, &text);
  if (name)
    return name;
  if (text.size > UINT32_MAX)
    heap_exhausted(names->arena->heap);
  name = arena_allocate(names->arena, sizeof(Name) + text.size + 1);
  name->id = (uint32_t)names->table.count;
  name->size = (uint32_t)text.size;
  if (text.size)
    memcpy(name->text, text.data, text.size);
  name->text[text.size] = '\0';
  table_insert(names->arena, &names->table, hash, name);
  return name;
}
