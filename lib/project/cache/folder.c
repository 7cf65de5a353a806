// Runs share the folder without locks. Any of them may delete any entry at any time.
#include "project/cache/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// It also matches the drafts that a killed run leaves behind. Nothing else is ever deleted.
static const char entry_pattern[] = "????????????????.entry*";

typedef struct StoredFile {
  const char *path;
  uint64_t size;
  struct timespec written;
} StoredFile;

// One reading of the folder, in a form that heap_protect() can run.
typedef struct Inventory {
  DIR *stream;
  const char *folder;
  Arena *arena;
  VECTOR(StoredFile) files;
  uint64_t size;
} Inventory;

static void take_inventory(void *data) {
  Inventory *inventory = data;
  for (const struct dirent *entry; (entry = readdir(inventory->stream));) {
    struct stat status;
    if (fnmatch(entry_pattern, entry->d_name, 0) != 0 ||
        fstatat(dirfd(inventory->stream), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
      continue;
    StoredFile file = {path_in(inventory->arena, inventory->folder, entry->d_name),
                       (uint64_t)status.st_size, status.st_mtim};
    VECTOR_PUSH(inventory->arena, &inventory->files, file);
    inventory->size += file.size;
  }
}

static int compare_ages(const void *first, const void *second) {
  struct timespec a = ((const StoredFile *)first)->written;
  struct timespec b = ((const StoredFile *)second)->written;
  if (a.tv_sec != b.tv_sec)
    return a.tv_sec < b.tv_sec ? -1 : 1;
  return (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

static void delete_oldest(Arena *arena, Cache cache) {
  Inventory inventory = {.stream = opendir(cache.folder), .folder = cache.folder, .arena = arena};
  if (!inventory.stream)
    return;
  heap_protect(arena->heap, take_inventory, &inventory);
  closedir(inventory.stream);
  if (inventory.size <= cache.size_limit)
    return;
  qsort(inventory.files.items, inventory.files.count, sizeof(StoredFile), compare_ages);
  for (size_t i = 0; inventory.size > cache.size_limit; i++) {
    unlink(inventory.files.items[i].path);
    inventory.size -= inventory.files.items[i].size;
  }
}

// The entries quote the user's files, so the folders are private.
static void make_folders(Arena *arena, const char *folder) {
  const char *parent = path_folder(arena, folder);
  if (access(parent, F_OK) != 0 && strcmp(parent, folder) != 0)
    make_folders(arena, parent);
  mkdir(folder, S_IRWXU);
}

void cache_folder_write(Arena *arena, Cache cache, const char *name, String bytes) {
  if (bytes.size > cache.size_limit)
    return;
  make_folders(arena, cache.folder);
  const char *path = path_in(arena, cache.folder, name);
  char *draft = string_format(arena, "%s.XXXXXX", path);
  int file = mkostemp(draft, O_CLOEXEC);
  if (file < 0)
    return;
  bool is_written = write(file, bytes.data, bytes.size) == (ssize_t)bytes.size;
  if (close(file) == 0 && is_written && rename(draft, path) == 0)
    delete_oldest(arena, cache);
  else
    unlink(draft);
}
