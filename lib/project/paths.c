// Paths, and lists of them.
#include "project/paths.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

void path_list_merge(Arena *arena, PathList *list, Paths paths) {
  for (size_t i = 0; i < paths.count; i++) {
    size_t at = 0;
    while (at < list->count && strcmp(list->items[at], paths.items[i]) != 0)
      at++;
    if (at == list->count)
      VECTOR_PUSH(arena, list, paths.items[i]);
  }
}

Paths paths_copy(Arena *arena, Paths paths) {
  const char **items = NEW_ARRAY(arena, const char *, paths.count);
  for (size_t i = 0; i < paths.count; i++)
    items[i] = string_copy(arena, string_from(paths.items[i]));
  return (Paths){items, paths.count};
}

const char *path_in(Arena *arena, const char *folder, const char *name) {
  if (strcmp(folder, ".") == 0 || name[0] == '/')
    return string_copy(arena, string_from(name));
  return string_format(arena, "%s%s%s", folder,
                       string_ends_with(string_from(folder), "/") ? "" : "/", name);
}

const char *path_folder(Arena *arena, const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? string_copy(arena, string_between(path, slash + (slash == path))) : ".";
}

const char *path_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *path_resolved(Arena *arena, const char *path) {
  char resolved[PATH_MAX];
  return realpath(path, resolved) ? string_copy(arena, string_from(resolved)) : NULL;
}

bool path_is_same_file(const char *a, const char *b) {
  struct stat first;
  struct stat second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}
