#include "fmt-verify/witnesses.h"

#include "common/output.h"

#include <errno.h>
#include <sys/stat.h>

bool witnesses_prepare(const Witnesses *witnesses) {
  if (!witnesses->folder)
    return true;
  char *path = string_format(witnesses->tool->arena, "%s/", witnesses->folder);
  for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    if (mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST)
      return tool_error(witnesses->tool, "cannot make the folder '%s': %s", path, strerror(errno));
    *slash = '/';
  }
  return true;
}

bool witnesses_accept(void *user, const Record *def, size_t ordinal, const Fault *fault) {
  Witnesses *witnesses = user;
  Arena *arena = witnesses->tool->arena;
  char *name = string_copy(arena, record_name(def));
  String key = string_from(string_format(arena, "%s %s", name, fault->account));
  if (string_map_get(&witnesses->reported, key))
    return false;
  string_map_set(arena, &witnesses->reported, key, witnesses);
  if (!witnesses->folder || !fault->witness.size)
    return true;
  for (char *slash = name; (slash = strchr(slash, '/'));)
    *slash = '_';
  const char *number = ordinal > 1 ? string_format(arena, ".%zu", ordinal) : "";
  const char *path = string_format(arena, "%s/%s%s.mlir", witnesses->folder, name, number);
  witnesses->has_failed |= !output_write_file(witnesses->tool, path, fault->witness);
  return true;
}
