// The old dialects are loaded as the new ones are, while the tool points at other files.
#include "common/old_dialects.h"

#include "tablegen/version.h"

// What differs for the old dialects.
typedef struct Sources {
  StringList project_folders, syntax_files;
  TdReader reader;
  const char *mlir_folder; // If it is set, it decides the version too.
} Sources;

static bool load_with(Tool *tool, const DialectFlags *flags, Sources sources, DialectSet *old) {
  Tool saved = *tool;
  if (sources.reader.read || sources.project_folders.count || sources.syntax_files.count ||
      sources.mlir_folder)
    tool->projects = NULL;
  if (sources.mlir_folder) {
    tool->mlir_version = 0;
    tool->include_flags = (StringList){0};
    VECTOR_PUSH(tool->arena, &tool->include_flags, sources.mlir_folder);
    for (size_t i = 0; i < saved.include_flags.count; i++)
      VECTOR_PUSH(tool->arena, &tool->include_flags, saved.include_flags.items[i]);
  }
  if (sources.project_folders.count)
    tool->project_folders = sources.project_folders;
  if (sources.syntax_files.count)
    tool->syntax_files = sources.syntax_files;
  tool->td_reader = sources.reader;
  bool loaded = dialects_load(tool, flags, old);
  tool->projects = saved.projects;
  tool->project_folders = saved.project_folders;
  tool->syntax_files = saved.syntax_files;
  tool->td_reader = saved.td_reader;
  tool->include_flags = saved.include_flags;
  tool->mlir_version = saved.mlir_version;
  return loaded;
}

static bool has_dialect(const ProjectSet *projects, const char *name) {
  const ProjectIndex *index = projects_index(projects);
  for (size_t i = 0; i < index->dialect_count; i++)
    if (strcmp(index->dialects[i].name, name) == 0)
      return true;
  return false;
}

// Two files of one dialect that share an op are two versions of one file.
static bool has_version_of(const DialectSet *set, const af_dialect_schema *schema) {
  for (size_t i = 0; i < set->schemas.count; i++) {
    const af_dialect_schema *other = set->schemas.items[i];
    for (size_t a = 0, b = 0; a < schema->op_count && b < other->op_count;) {
      int order = strcmp(schema->ops[a].name, other->ops[b].name);
      if (!order)
        return true;
      a += order < 0;
      b += order > 0;
    }
  }
  return false;
}

// Returns the folder of MLIR's includes that `path` is, or that holds it under `mlir`; or NULL.
static const char *mlir_folder_of(Arena *arena, const char *path) {
  const char *folder = path_resolved(arena, path);
  const char *inside = folder ? string_format(arena, "%s/mlir/", folder) : "";
  for (const char *at = inside; (at = strstr(at, "/mlir/")); at++) {
    folder = string_copy(arena, string_between(inside, at));
    if (td_is_mlir_folder(arena, folder))
      return folder;
  }
  return NULL;
}

bool old_dialects_load(Tool *tool, const DialectFlags *flags, StringList paths,
                       StringList syntax_files, DialectSet *old) {
  DialectFlags files = {0};
  StringList folders = {0};
  const char *mlir_folder = NULL;
  for (size_t i = 0; i < paths.count; i++) {
    const char *around = mlir_folder_of(tool->arena, paths.items[i]);
    mlir_folder = mlir_folder ? mlir_folder : around;
    if (around && path_is_same_file(around, paths.items[i]))
      continue;
    struct stat status;
    bool is_folder = stat(paths.items[i], &status) == 0 && S_ISDIR(status.st_mode);
    VECTOR_PUSH(tool->arena, is_folder ? &folders : &files.files, paths.items[i]);
  }
  bool has_folders = folders.count;
  for (size_t i = folders.count; has_folders && i < tool->project_folders.count; i++)
    VECTOR_PUSH(tool->arena, &folders, tool->project_folders.items[i]);
  Sources sources = {
      .project_folders = folders, .syntax_files = syntax_files, .mlir_folder = mlir_folder};
  if (!load_with(tool, flags, sources, old))
    return false;
  DialectSet overlay = {0};
  if (files.files.count && !load_with(tool, &files, sources, &overlay))
    return false;
  size_t kept = 0;
  for (size_t i = 0; i < old->schemas.count; i++) {
    const af_dialect_schema *schema = old->schemas.items[i];
    if (!(has_folders && has_dialect(old->projects, schema->name)) &&
        !has_version_of(&overlay, schema))
      old->schemas.items[kept++] = schema;
  }
  old->schemas.count = kept;
  for (size_t i = 0; i < overlay.schemas.count; i++)
    VECTOR_PUSH(tool->arena, &old->schemas, overlay.schemas.items[i]);
  return true;
}

bool old_dialects_load_through(Tool *tool, const DialectFlags *flags, TdReader reader,
                               DialectSet *old) {
  return load_with(tool, flags, (Sources){.reader = reader}, old);
}
