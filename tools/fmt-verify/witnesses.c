// Names and writes the files of witnesses.
#include "fmt-verify/witnesses.h"

#include "common/output.h"

#include <errno.h>
#include <sys/stat.h>

static bool make_folder(Tool *tool, const char *folder) {
  char *path = string_format(tool->arena, "%s/", folder);
  for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    if (mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST)
      return tool_error(tool, "cannot make the folder '%s': %s", path, strerror(errno));
    *slash = '/';
  }
  return true;
}

// Returns `NAME` for a def's first witness, and then `NAME.2` and so on. Defs of one name in
// several dialects share the numbers.
static const char *take_file_name(Arena *arena, StringMap *counts, const char *def_name) {
  char *name = string_copy(arena, string_from(def_name));
  for (char *slash = name; (slash = strchr(slash, '/'));)
    *slash = '_';
  size_t *count = string_map_get(counts, string_from(name));
  if (!count) {
    count = NEW(arena, size_t);
    string_map_set(arena, counts, string_from(name), count);
  }
  return ++*count > 1 ? string_format(arena, "%s.%zu", name, *count) : name;
}

bool witnesses_write(Tool *tool, const char *folder, DefWarnings warnings) {
  StringMap counts = {0};
  bool is_written = make_folder(tool, folder);
  for (size_t i = 0; is_written && i < warnings.count; i++) {
    const DefWarning *warning = &warnings.items[i];
    if (!warning->witness.size)
      continue;
    const char *name = take_file_name(tool->arena, &counts, warning->def_name);
    is_written = output_write_file(tool, string_format(tool->arena, "%s/%s.mlir", folder, name),
                                   warning->witness);
  }
  return is_written;
}
