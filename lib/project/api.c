// The public way to load dialects. All that it loads lives in the context's memory.
#include "asmform/hooks.h"
#include "asmform/load.h"
#include "ir/context.h"
#include "project/mlir_folder.h"
#include "project/newer_mlir.h"
#include "project/schemas.h"

#include <sys/stat.h>

static void pass_on(void *context, const af_diagnostic *diagnostic) {
  report_diagnostic(&((af_context *)context)->diagnostics, *diagnostic);
}

static bool load_file(af_context *context, const ProjectSet *set, Cache cache, const char *path) {
  const ProjectFile *file = projects_find_file(set, path);
  LoadOptions options = projects_load_options(set, file ? file->include_folders
                                                        : projects_index(set)->include_folders);
  options.td.reader = (TdReader){0};
  options.td.is_in_project = file != NULL;
  const CacheEntry *loaded = load_schemas(context->arena, cache, options, (Paths){&path, 1}, NULL);
  messages_report(context->arena, &context->diagnostics, loaded->messages, loaded->message_count,
                  AF_ERROR);
  bool ok = loaded->outcome == OUTCOME_WHOLE;
  for (size_t i = 0; ok && i < loaded->schemas.count; i++)
    ok = af_register_dialect(context, &loaded->schemas.items[i]);
  return ok;
}

static ProjectOptions copy_options(af_context *context, const af_load_options *given) {
  Arena *arena = context->arena;
  const char *mlir = default_mlir_folder(arena);
  const char *cache = given->cache_folder;
  Paths include_folders = {given->include_folders, given->include_folder_count};
  return (ProjectOptions){
      .discovery = {.include_folders = paths_copy(arena, include_folders),
                    .macros = paths_copy(arena, (Paths){given->macros, given->macro_count}),
                    .mlir_version = context_mlir_version(context),
                    .mlir_folder = mlir ? string_copy(arena, string_from(mlir)) : NULL},
      .syntax_files = paths_copy(arena, (Paths){given->syntax_files, given->syntax_file_count}),
      .handler = {pass_on, context},
      .cache = {cache ? string_copy(arena, string_from(cache)) : NULL, CACHE_DEFAULT_SIZE_LIMIT}};
}

bool af_load_dialects(af_context *context, const char *const *paths, size_t path_count,
                      const af_load_options *options) {
  CONTEXT_PROTECT(context, bool, af_load_dialects(context, paths, path_count, options));
  PathList folders = {0}, files = {0};
  for (size_t i = 0; i < path_count; i++) {
    struct stat status;
    PathList *list = stat(paths[i], &status) == 0 && S_ISDIR(status.st_mode) ? &folders : &files;
    VECTOR_PUSH(context->arena, list, paths[i]);
  }
  ProjectOptions project = copy_options(context, options ? options : &(af_load_options){0});
  project.discovery.folders = PATHS_OF(folders);
  const ProjectSet *set = projects_open(context->arena, &project);
  const ProjectSet *newer =
      set && !(context->flags & AF_BUILTIN_ONLY)
          ? newer_mlir_open(context->arena, &project, projects_index(set)->include_folders)
          : NULL;
  bool ok = set && (!newer || projects_register(newer, context)) && projects_register(set, context);
  for (size_t i = 0; ok && i < files.count; i++)
    ok = load_file(context, set, project.cache, files.items[i]);
  return ok;
}
