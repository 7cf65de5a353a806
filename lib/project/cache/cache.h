// The cache on disk. One that is stale, damaged, read-only or shared by parallel runs changes the
// time taken and nothing else, so no function here reports anything.
#ifndef ASMFORM_PROJECT_CACHE_CACHE_H
#define ASMFORM_PROJECT_CACHE_CACHE_H

#include "project/cache/entry.h"

enum { CACHE_DEFAULT_SIZE_LIMIT = 32 << 20 };

typedef struct Cache {
  const char *folder;  // NULL for no cache. It is made when it is first written to.
  uint64_t size_limit; // In bytes.
} Cache;

// Returns the user's cache, as $XDG_CACHE_HOME, $HOME and $ASMFORM_CACHE_KIB give it.
Cache cache_of_user(Arena *arena);

// Appends a part of a key. No two different lists of parts give one key.
void cache_key_add(Buffer *key, const char *text);
void cache_key_add_paths(Buffer *key, Paths paths);
// Starts a key with what sets this build of asmform apart. `path` is the first file or folder that
// the entry is about.
Buffer cache_key_start(Arena *arena, const char *kind, const char *path);

// Returns the entry for `key`, in `arena`, if there is one and the files are as it saw them.
CacheEntry *cache_find(Arena *arena, Cache cache, const char *key);

// Gives `entry` the observations of `log`, which must last as long. Then stores it.
void cache_store(Cache cache, CacheEntry *entry, const FileLog *log);

#endif
