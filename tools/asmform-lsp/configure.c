// Reads a project's files as the other tools read their flags, in a Tool of the project's own.
#include "asmform-lsp/configure.h"

#include "common/compile_commands.h"
#include "common/flags_file.h"
#include "common/includes.h"
#include "lsp/protocol/paths.h"
#include "project/mlir_folder.h"
#include "support/table.h"

#include <unistd.h>

bool command_line_prepare(CommandLine *command_line) {
  const Settings *settings = command_line->settings;
  command_line->project_folders = command_line->tool->project_folders;
  command_line->tool->project_folders = (StringList){0};
  DialectFlags hooks = {.plugins = settings->dialects.plugins,
                        .bindings = settings->dialects.bindings};
  return warning_flags_read(command_line->tool, &settings->warnings, &(WarningOptions){0}) &&
         dialects_load(command_line->tool, &hooks, &command_line->hooks);
}

// Makes a copy of the command line's list that can grow in another arena.
static StringList copy_list(Arena *arena, StringList list) {
  StringList copy = {0};
  for (size_t i = 0; i < list.count; i++)
    VECTOR_PUSH(arena, &copy, list.items[i]);
  return copy;
}

static void read_flags_file(Tool *tool, Settings *settings, const char *path, Configuration *c) {
  const char *argument = string_format(tool->arena, "@%s", path);
  ArgumentList words = {0};
  VECTOR_PUSH(tool->arena, &c->files_read, path);
  if (flags_expand(tool, argument, &words))
    options_parse(tool, settings, (StringList){&argument, 1, 1});
  for (size_t i = 0; i < words.count; i++) // One flags file may name others.
    if (words.items[i].file != VECTOR_LAST(&c->files_read))
      VECTOR_PUSH(tool->arena, &c->files_read, words.items[i].file);
}

// Opening a project must not run its code, so its flags give bindings but no plugins.
static const DialectSet *choose_hooks(Tool *tool, const Settings *settings, const DialectSet *own) {
  if (settings->dialects.plugins.count && !own->plugins.count)
    report_warning(&tool->diagnostics, (Span){0},
                   "'%s' is not loaded: only asmform-lsp's own command line may name a plugin",
                   settings->dialects.plugins.items[0]);
  DialectSet *hooks = NEW(tool->arena, DialectSet);
  hooks->plugins = own->plugins;
  return dialects_load(tool, &(DialectFlags){.bindings = settings->dialects.bindings}, hooks)
             ? hooks
             : own;
}

static void add_hooks(const void *hooks, af_context *context) { dialects_register(hooks, context); }

// As tool_td_options(), with the compile commands already read.
static TdOptions td_options(const Tool *tool, const CompileCommand *commands, size_t count) {
  Tool view = {.arena = tool->arena,
               .include_flags = copy_list(tool->arena, tool->include_flags),
               .macros = tool->macros,
               .mlir_version = tool->mlir_version};
  compile_commands_merge_folders(tool->arena, commands, count, &view.include_flags);
  TdOptions options;
  tool_td_options(&view, "", &options);
  return options;
}

static bool is_in_any(const char *path, Paths folders) {
  for (size_t i = 0; i < folders.count; i++)
    if (path_is_inside(path, folders.items[i]))
      return true;
  return false;
}

// Unless flags choose the dialects, the client's workspace is the project.
static Paths choose_folders(Tool *tool, const Settings *settings, Paths workspace) {
  PathList folders = {0};
  for (size_t i = 0; i < tool->project_folders.count; i++)
    VECTOR_PUSH(tool->arena, &folders, path_canonical(tool->arena, tool->project_folders.items[i]));
  tool->project_folders = (StringList){0};
  return folders.count || settings->dialects.files.count ? PATHS_OF(folders) : workspace;
}

static DiscoveryOptions discovery_options(Tool *tool, Paths folders, const TdOptions *td) {
  const char *mlir = default_mlir_folder(tool->arena); // It is the last of the include folders.
  return (DiscoveryOptions){
      .folders = folders,
      .include_folders = {td->include_folders, td->include_folder_count - (mlir != NULL)},
      .macros = PATHS_OF(tool->macros),
      .mlir_folder = mlir};
}

// With `takes_listed`, each file that the build gives to mlir-tblgen may hold a dialect, unless it
// is in one of `folders`, where that is known.
static void list_inputs(Tool *tool, StringList dialects, bool takes_listed, Paths folders,
                        Configuration *c) {
  CompileCommands commands = {0};
  for (size_t i = 0; i < tool->compile_commands.count; i++) {
    VECTOR_PUSH(tool->arena, &c->files_read, tool->compile_commands.items[i]);
    compile_commands_read(tool, tool->compile_commands.items[i], &commands);
  }
  c->td_options = td_options(tool, commands.items, commands.count);
  for (size_t i = 0; i < dialects.count; i++) {
    const char *path = dialects_find_file(tool, dialects.items[i], &c->td_options);
    VECTOR_PUSH(tool->arena, &c->inputs, (TdInput){path, c->td_options, true});
  }
  StringMap listed = {0}; // A file has an entry for each thing that is generated from it.
  for (size_t i = 0; i < commands.count; i++) {
    const char *path = commands.items[i].file;
    if (string_map_get(&listed, string_from(path)) ||
        is_in_any(path_canonical(tool->arena, path), folders))
      continue;
    string_map_set(tool->arena, &listed, string_from(path), path);
    VECTOR_PUSH(tool->arena, &c->inputs,
                (TdInput){path, td_options(tool, &commands.items[i], 1), takes_listed});
  }
}

static void apply_settings(Tool *tool, const Settings *settings, Configuration *c) {
  c->context_flags = (settings->allows_unregistered ? AF_ALLOW_UNREGISTERED : 0) |
                     (settings->builtin_only ? AF_BUILTIN_ONLY : 0) |
                     (settings->warnings.are_off ? AF_NO_WARNINGS : 0);
  c->parse_flags = settings->no_implicit_module ? AF_PARSE_NO_IMPLICIT_MODULE : 0;
  c->hides_warnings = settings->warnings.are_off;
  warning_flags_read(tool, &settings->warnings, &c->warnings);
  c->warnings_are_errors = c->warnings.are_errors;
}

// VS Code's extension names a database whether or not there has been a build.
static void add_tablegen_flags(Tool *tool, const Settings *settings, Configuration *c) {
  for (size_t i = 0; i < settings->extra_folders.count; i++)
    VECTOR_PUSH(tool->arena, &tool->include_flags, settings->extra_folders.items[i]);
  for (size_t i = 0; i < settings->databases.count; i++) {
    const char *path = settings->databases.items[i];
    VECTOR_PUSH(tool->arena, &c->files_read, path);
    if (access(path, F_OK) == 0)
      VECTOR_PUSH(tool->arena, &tool->compile_commands, path);
  }
}

void configure(void *user, Arena *arena, af_diagnostic_handler handler, ProjectFiles files,
               Configuration *configuration) {
  const CommandLine *command_line = user;
  const Tool *outer = command_line->tool;
  Tool tool = {.info = outer->info,
               .arena = arena,
               .include_flags = copy_list(arena, outer->include_flags),
               .macros = copy_list(arena, outer->macros),
               .compile_commands = copy_list(arena, outer->compile_commands),
               .project_folders = copy_list(arena, command_line->project_folders),
               .syntax_files = copy_list(arena, outer->syntax_files),
               .skips_unknown_flags = true};
  diagnostics_init(&tool.diagnostics, arena, handler);
  Settings settings = *command_line->settings;
  settings.dialects = (DialectFlags){.files = copy_list(arena, settings.dialects.files),
                                     .bindings = copy_list(arena, settings.dialects.bindings)};
  settings.databases = copy_list(arena, settings.databases);
  settings.extra_folders = copy_list(arena, settings.extra_folders);
  settings.warnings.names = copy_list(arena, settings.warnings.names);

  if (files.flags)
    read_flags_file(&tool, &settings, files.flags, configuration);
  Paths folders = choose_folders(&tool, &settings, files.folders);
  bool takes_listed =
      !settings.dialects.files.count && (!folders.count || tool.compile_commands.count);
  add_tablegen_flags(&tool, &settings, configuration);
  if (files.compile_commands && !tool.compile_commands.count &&
      !is_in_any(files.compile_commands, folders))
    VECTOR_PUSH(arena, &tool.compile_commands, files.compile_commands);
  apply_settings(&tool, &settings, configuration);
  list_inputs(&tool, settings.dialects.files, takes_listed, folders, configuration);
  configuration->discovery = discovery_options(&tool, folders, &configuration->td_options);
  configuration->discovery.mlir_version = (unsigned)tool.mlir_version;
  configuration->context_flags |=
      AF_MLIR_VERSION(tool_known_mlir_version(&tool, &configuration->td_options));
  configuration->syntax_files = PATHS_OF(tool.syntax_files);
  configuration->add_hooks = add_hooks;
  configuration->hooks = choose_hooks(&tool, &settings, &command_line->hooks);
}
