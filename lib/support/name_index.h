// Finds one of a few fixed names, mostly with one comparison. It is inline, so that the compiler
// does most of the work for a constant name.
#ifndef ASMFORM_SUPPORT_NAME_INDEX_H
#define ASMFORM_SUPPORT_NAME_INDEX_H

#include "support/text.h"

enum { NAME_BUCKET_COUNT = 32 };

// A zeroed one is empty.
typedef struct NameIndex {
  const String *names;
  size_t count;
  uint8_t starts[NAME_BUCKET_COUNT]; // No name of a bucket comes before its start.
} NameIndex;

static inline size_t name_bucket(String name) {
  return name.size ? (3 * name.size + (size_t)name.data[0] + (size_t)name.data[name.size - 1]) %
                         NAME_BUCKET_COUNT
                   : 0;
}

// The index borrows `names`.
static inline NameIndex name_index_create(const String *names, size_t count) {
  NameIndex index = {names, count, {0}};
  size_t last_start = count < UINT8_MAX ? count : UINT8_MAX;
  memset(index.starts, (int)last_start, sizeof index.starts);
  for (size_t i = last_start; i--;)
    index.starts[name_bucket(names[i])] = (uint8_t)i;
  return index;
}

// Returns the place of the first name that is equal, or else the count.
static inline size_t name_index_find(const NameIndex *index, String name) {
  size_t i = index->starts[name_bucket(name)];
  while (i < index->count && !string_equal(name, index->names[i]))
    i++;
  return i;
}

#endif
