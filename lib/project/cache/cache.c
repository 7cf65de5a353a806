// An entry is a file named by the hash of its key. It holds a checksum, and then an image. It is
// written under another name and renamed, so a reader sees all of one version or of another.
#include "project/cache/cache.h"

#include "gen/c/image_writer.h"
#include "project/cache/build_id.h"
#include "project/cache/folder.h"
#include "schema/image.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

Cache cache_of_user(Arena *arena) {
  const char *base = getenv("XDG_CACHE_HOME");
  const char *home = getenv("HOME");
  const char *limit = getenv("ASMFORM_CACHE_KIB");
  Cache cache = {.size_limit = CACHE_DEFAULT_SIZE_LIMIT};
  if (limit && is_digit(*limit)) {
    uint64_t kib = strtoull(limit, NULL, 10);
    cache.size_limit = kib < UINT64_MAX >> 10 ? kib << 10 : UINT64_MAX;
  }
  if (cache.size_limit && base && base[0] == '/')
    cache.folder = path_in(arena, base, "asmform");
  else if (cache.size_limit && home && home[0] == '/')
    cache.folder = path_in(arena, home, ".cache/asmform");
  return cache;
}

void cache_key_add(Buffer *key, const char *text) {
  buffer_append_unsigned(key, text ? strlen(text) + 1 : 0);
  buffer_append_char(key, ':');
  buffer_append_text(key, text ? text : "");
}

void cache_key_add_paths(Buffer *key, Paths paths) {
  for (size_t i = 0; i < paths.count; i++)
    cache_key_add(key, paths.items[i]);
  buffer_append_char(key, ';');
}

// The observations alone decide whether an entry holds. The current folder is in the key only so
// that two checkouts, each called ".", do not keep replacing each other's entries.
Buffer cache_key_start(Arena *arena, const char *kind, const char *path) {
  Buffer key = {.arena = arena};
  char current[PATH_MAX];
  String id = build_id();
  buffer_append_unsigned(&key, hash_string(id));
  cache_key_add(&key, kind);
  cache_key_add(&key, path[0] == '/' ? NULL : getcwd(current, sizeof current));
  return key;
}

static bool is_usable(Cache cache) { return cache.folder && build_id().size; }

static const char *name_for(Arena *arena, const char *key) {
  return string_format(arena, "%016" PRIx64 ".entry", hash_string(string_from(key)));
}

static void write_entry(Heap *heap, Cache cache, const CacheEntry *entry) {
  Arena *arena = arena_create(heap);
  Buffer bytes = {.arena = arena};
  uint64_t checksum = 0;
  buffer_append(&bytes, (String){(const char *)&checksum, sizeof checksum});
  image_write(&bytes, &cache_entry_layout, entry);
  checksum = hash_bytes(bytes.data + sizeof checksum, bytes.size - sizeof checksum, 0);
  memcpy(bytes.data, &checksum, sizeof checksum);
  cache_folder_write(arena, cache, name_for(arena, entry->key), buffer_string(&bytes));
  arena_destroy(arena);
}

static CacheEntry *read_entry(Arena *arena, const char *path) {
  String bytes;
  uint64_t checksum = 0;
  if (!td_read_file(NULL, path, arena, &bytes) || bytes.size < sizeof checksum)
    return NULL;
  memcpy(&checksum, bytes.data, sizeof checksum);
  String image = {bytes.data + sizeof checksum, bytes.size - sizeof checksum};
  return hash_string(image) == checksum ? image_read(arena, image) : NULL;
}

CacheEntry *cache_find(Arena *arena, Cache cache, const char *key) {
  if (!is_usable(cache))
    return NULL;
  ArenaMark mark = arena_mark(arena);
  CacheEntry *entry = read_entry(arena, path_in(arena, cache.folder, name_for(arena, key)));
  bool has_new_stamps = false;
  if (!entry || strcmp(entry->key, key) != 0 ||
      !observations_hold(arena->heap, entry->observations, entry->observation_count,
                         &has_new_stamps)) {
    arena_rewind(arena, mark);
    return NULL;
  }
  if (has_new_stamps)
    write_entry(arena->heap, cache, entry);
  return entry;
}

void cache_store(Cache cache, CacheEntry *entry, const FileLog *log) {
  entry->observations = log->observations.items;
  entry->observation_count = log->observations.count;
  if (is_usable(cache) && !log->is_unsteady)
    write_entry(log->arena->heap, cache, entry);
}
