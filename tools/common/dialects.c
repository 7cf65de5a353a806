// Loading the dialects that flags name, and registering them.
#include "common/dialects.h"

#include "common/includes.h"
#include "common/input.h"
#include "common/projects.h"
#include "dialects/registry.h"
#include "ir/context.h"
#include "project/schemas.h"

#include <unistd.h>

const char *dialects_find_file(Tool *tool, const char *path, const TdOptions *options) {
  if (path[0] == '/' || access(path, F_OK) == 0)
    return path;
  for (size_t i = 0; i < options->include_folder_count; i++) {
    const char *candidate = string_format(tool->arena, "%s/%s", options->include_folders[i], path);
    if (access(candidate, F_OK) == 0)
      return candidate;
  }
  return path;
}

// Serves the text of a file that can be read only once, and leaves the rest to `next`.
typedef struct PipeReader {
  af_source file;
  TdReader next;
} PipeReader;

static bool read_pipe_or_file(void *user, const char *path, Arena *arena, String *text) {
  const PipeReader *reader = user;
  if (strcmp(path, reader->file.name) != 0)
    return reader->next.read(reader->next.user, path, arena, text);
  *text = (String){reader->file.text, reader->file.size};
  return true;
}

static bool load_td_file(Tool *tool, const char *written, DialectSet *set) {
  LoadOptions options = {0};
  if (!tool_load_options(tool, written, &options))
    return false;
  const char *path = dialects_find_file(tool, written, &options.td);
  PipeReader pipe = {.next = options.td.reader};
  options.td.reader = tool->td_reader;
  struct stat status;
  if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
    if (!input_read(tool, path, &pipe.file))
      return false;
    path = pipe.file.name;
    options.td.reader = (TdReader){read_pipe_or_file, &pipe};
  }
  const CacheEntry *loaded =
      load_schemas(tool->arena, cache_of_user(tool->arena), options, (Paths){&path, 1}, NULL);
  tool_note_files_read(tool, loaded);
  messages_report(tool->arena, &tool->diagnostics, loaded->messages, loaded->message_count,
                  AF_ERROR);
  for (size_t i = 0; i < loaded->schemas.count; i++)
    VECTOR_PUSH(tool->arena, &set->schemas, &loaded->schemas.items[i]);
  return loaded->outcome == OUTCOME_WHOLE;
}

static bool add_binding(Tool *tool, const char *text, DialectSet *set) {
  const char *equal = strrchr(text, '=');
  if (!equal || equal == text || !equal[1])
    return tool_error(tool, "--bind takes NAME=STOCK, not '%s'", text);
  const char *name = string_copy(tool->arena, string_between(text, equal));
  VECTOR_PUSH(tool->arena, &set->bindings, (HookBinding){name, equal + 1});
  return true;
}

bool dialects_load(Tool *tool, const DialectFlags *flags, DialectSet *set) {
  TdOptions td;
  if (!tool_td_options(tool, "", &td))
    return false;
  set->mlir_version = tool_known_mlir_version(tool, &td);
  set->newer_mlir = set->mlir_version > OLDEST_MLIR ? tool_open_newer_mlir(tool, &td) : NULL;
  set->builtins = builtin_store_create(tool->arena);
  set->projects = tool->projects;
  bool loaded = true;
  for (size_t i = 0; i < flags->bindings.count; i++)
    loaded &= add_binding(tool, flags->bindings.items[i], set);
  for (size_t i = 0; i < flags->plugins.count; i++)
    loaded &= plugin_open(tool, flags->plugins.items[i], &set->plugins);
  for (size_t i = 0; i < flags->files.count; i++)
    loaded &= load_td_file(tool, flags->files.items[i], set);
  if (!loaded || !(set->plugins.count || set->bindings.count))
    return loaded;
  // Only a context can tell whether it takes these.
  af_context *trial = dialects_create_context(set, tool->diagnostics.handler, 0);
  af_context_destroy(trial);
  return trial != NULL;
}

bool dialects_register(const DialectSet *set, af_context *context) {
  bool ok = (!set->newer_mlir || (context->flags & AF_BUILTIN_ONLY) ||
             projects_register(set->newer_mlir, context)) &&
            (!set->projects || projects_register(set->projects, context));
  for (size_t i = 0; ok && i < set->plugins.count; i++)
    ok = af_register_plugin(context, set->plugins.items[i]);
  for (size_t i = 0; ok && i < set->schemas.count; i++)
    ok = af_register_dialect(context, set->schemas.items[i]);
  for (size_t i = 0; ok && i < set->bindings.count; i++)
    ok = af_bind_stock_hook(context, set->bindings.items[i].name, set->bindings.items[i].stock);
  return ok;
}

af_context *dialects_create_context(const DialectSet *set, af_diagnostic_handler handler,
                                    uint32_t flags) {
  flags |= AF_MLIR_VERSION(set->mlir_version);
  af_context *context = builtin_create_context(handler, flags, NULL, set->builtins);
  if (context && dialects_register(set, context))
    return context;
  af_context_destroy(context);
  return NULL;
}
