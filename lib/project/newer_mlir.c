// Each built-in dialect is loaded again from those of its files that the newer MLIR still has.
#include "project/newer_mlir.h"

#include "dialects/registry.h"
#include "tablegen/version.h"

#include <unistd.h>

static Paths roots_in(Arena *arena, const char *folder, const BuiltinDialect *dialect) {
  PathList roots = {0};
  for (const char *const *file = dialect->files; *file; file++) {
    const char *path = path_in(arena, folder, *file);
    if (access(path, F_OK) == 0)
      VECTOR_PUSH(arena, &roots, path);
  }
  return PATHS_OF(roots);
}

// A folder of the user's is believed to be of the version that they give.
static bool is_newer(MlirIncludes found, const DiscoveryOptions *options) {
  bool is_ours = found.folder == options->mlir_folder ||
                 (options->mlir_folder && path_is_same_file(found.folder, options->mlir_folder));
  return found.version > OLDEST_MLIR || (options->mlir_version > OLDEST_MLIR && !is_ours);
}

ProjectSet *newer_mlir_open(Arena *arena, const ProjectOptions *options, Paths folders) {
  MlirIncludes found = td_find_mlir(
      arena, &(TdOptions){.include_folders = folders.items, .include_folder_count = folders.count});
  if (!found.folder || !is_newer(found, &options->discovery))
    return NULL;
  VECTOR(ProjectDialect) dialects = {0};
  for (const BuiltinDialect *builtin = builtin_dialects; builtin->files; builtin++) {
    ProjectDialect dialect = {.name = builtin->deferred.name,
                              .cpp_namespace = builtin->deferred.cpp_namespace,
                              .roots = roots_in(arena, found.folder, builtin),
                              .include_folders = folders};
    if (dialect.roots.count)
      VECTOR_PUSH(arena, &dialects, dialect);
  }
  return projects_of_dialects(arena, options, dialects.items, dialects.count);
}
