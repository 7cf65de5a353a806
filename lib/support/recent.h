// A cache from bytes to bytes. It grows up to a bound, and when it is full there it forgets all.
#ifndef ASMFORM_SUPPORT_RECENT_H
#define ASMFORM_SUPPORT_RECENT_H

#include "support/text.h"

// A zeroed one is empty.
typedef struct Recent {
  uint32_t *slots;
  size_t slot_count;
  char *entries;
  size_t count, size, capacity; // Of the entries. The last two are in bytes.
} Recent;

enum { LARGEST_RECENT_ENTRY = 1024 }; // Its key and its value together.

// Returns the key's value, or NULL. A value is valid until the next one is added, and TEXT_PADDING
// bytes may be read after it.
const void *recent_find(const Recent *recent, String key, uint64_t hash);
// Returns room for the value of a key that is not there, or NULL if the two are too large. Pass the
// same arena each time.
void *recent_add(Arena *arena, Recent *recent, String key, uint64_t hash, size_t value_size);

#endif
