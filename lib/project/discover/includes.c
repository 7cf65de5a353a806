// Finding the file that each `include` means, with no include folders to go by. A project's file
// whose path ends in the included name shows a folder that the project's build must pass with -I.
#include "project/discover/survey.h"

static const char syntax_header[] = "asmform/Syntax.td";

size_t survey_nearness(const SurveyFile *a, const SurveyFile *b) {
  size_t shared = a->project == b->project;
  for (size_t i = 0; a->path[i] && a->path[i] == b->path[i]; i++)
    shared += a->path[i] == '/';
  return shared;
}

static SurveyFile *find_in(Survey *survey, const char *folder, const char *name, uint32_t project,
                           uint32_t standing) {
  const char *path = path_in(survey->arena, folder, name);
  SurveyFile *known = string_map_get(&survey->files_by_path, string_from(path));
  if (known || file_log_kind(survey->log, path) != PATH_FILE)
    return known;
  // A path with ".." in it, or one through a link, may be another name for a file that we have.
  known = string_map_get(&survey->files_by_name, string_from(path_name(name)));
  while (known && !path_is_same_file(known->path, path))
    known = known->namesake;
  return known ? known : survey_add_file(survey, path, project, standing);
}

static SurveyFile *find_outside(Survey *survey, Paths folders, const char *name) {
  SurveyFile *found = NULL;
  for (size_t i = 0; !found && i < folders.count; i++)
    found = find_in(survey, folders.items[i], name, 0, STANDING_OUTSIDE);
  return found;
}

// Returns the folder from which `name` leads to `path`, or NULL if there is none.
static const char *folder_before(Arena *arena, const char *path, const char *name) {
  if (strcmp(path, name) == 0)
    return ".";
  if (!string_ends_with(string_from(path), name))
    return NULL;
  size_t size = strlen(path) - strlen(name);
  return path[size - 1] == '/' ? string_copy(arena, (String){path, size - (size > 1)}) : NULL;
}

static bool is_better_match(const SurveyFile *includer, const SurveyFile *a, const SurveyFile *b) {
  size_t first = survey_nearness(includer, a), second = survey_nearness(includer, b);
  if (first != second)
    return first > second;
  return a->standing != b->standing ? a->standing < b->standing
                                    : strlen(a->path) <= strlen(b->path);
}

static SurveyFile *find_by_ending(Survey *survey, SurveyFile *includer, const char *name) {
  SurveyFile *best = NULL;
  const char *best_folder = NULL;
  for (SurveyFile *file = string_map_get(&survey->files_by_name, string_from(path_name(name)));
       file; file = file->namesake) {
    // A test's mock of one of MLIR's files must not stand in for it.
    bool is_hidden = file->standing & ~includer->standing & (STANDING_TEST | STANDING_TEST_INPUT) &&
                     string_starts_with(string_from(name), "mlir/");
    const char *folder = folder_before(survey->arena, file->path, name);
    if (file != includer && folder && !is_hidden &&
        (!best || is_better_match(includer, file, best))) {
      best = file;
      best_folder = folder;
    }
  }
  if (best)
    path_list_merge(survey->arena, &includer->folders, (Paths){&best_folder, 1});
  return best;
}

// For what the walk does not list: a file such as Ops.td.inc, or a path through a link.
static SurveyFile *find_above(Survey *survey, SurveyFile *includer, const char *name) {
  Arena *arena = survey->arena;
  const char *top = survey->options->folders.items[includer->project];
  for (const char *above = path_folder(arena, includer->path);; above = path_folder(arena, above)) {
    const char *folders[] = {above, path_in(arena, above, "include")};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
      SurveyFile *found = find_in(survey, folders[i], name, includer->project, includer->standing);
      if (found) {
        path_list_merge(arena, &includer->folders, (Paths){&folders[i], 1});
        return found;
      }
    }
    if (strlen(above) <= strlen(top) && (strcmp(top, ".") != 0 || strcmp(above, ".") == 0))
      return NULL;
  }
}

static SurveyFile *find_include(Survey *survey, SurveyFile *includer, const char *name) {
  bool is_outside = includer->standing & STANDING_OUTSIDE;
  SurveyFile *found = find_outside(survey, survey->options->include_folders, name);
  if (!found && includer->command)
    found = find_outside(survey, PATHS_OF(includer->command->folders), name);
  if (!found && !is_outside)
    found = find_by_ending(survey, includer, name);
  if (!found)
    found = find_outside(survey, PATHS_OF(survey->outer_folders), name);
  if (!found && is_outside)
    return find_in(survey, path_folder(survey->arena, includer->path), name, 0, STANDING_OUTSIDE);
  return found ? found : find_above(survey, includer, name);
}

static void read_file(Survey *survey, SurveyFile *file) {
  String text;
  if (!file_log_read(survey->log, file->path, survey->arena, &text) ||
      source_encoding_fault(
          source_create(survey->arena, (af_source){file->path, text.data, text.size}))) {
    file->is_stray = true;
    return;
  }
  file->outline = td_outline_scan(survey->arena, text);
  for (size_t i = 0; i < file->outline.includes.count; i++) {
    const char *name = string_copy(survey->arena, file->outline.includes.items[i]);
    if (strcmp(name, syntax_header) == 0) {
      file->kind = PROJECT_FILE_SYNTAX;
      continue;
    }
    SurveyFile *included = find_include(survey, file, name);
    if (included) {
      VECTOR_PUSH(survey->arena, &file->includes, included);
      VECTOR_PUSH(survey->arena, &included->includers, file);
    }
  }
  if (file->outline.has_run_line || (file->standing & STANDING_TEST_INPUT))
    file->kind = PROJECT_FILE_TEST;
}

// A build of another checkout, or one that cannot be read, tells us nothing.
static void read_database(Survey *survey, const char *path) {
  Diagnostics silent;
  diagnostics_init(&silent, survey->arena, (af_diagnostic_handler){0});
  String text;
  CompileCommands commands = {0};
  if (!file_log_read(survey->log, path, survey->arena, &text) ||
      !compile_commands_parse(survey->arena, &silent,
                              source_create(survey->arena, (af_source){path, text.data, text.size}),
                              &commands))
    return;
  for (size_t i = 0; i < commands.count; i++) {
    const CompileCommand *command = &commands.items[i];
    SurveyFile *file =
        string_map_get(&survey->files_by_name, string_from(path_name(command->file)));
    while (file && !path_is_same_file(file->path, command->file))
      file = file->namesake;
    if (!file || file->command)
      continue;
    file->command = command;
    path_list_merge(survey->arena, &survey->outer_folders, PATHS_OF(command->folders));
  }
}

// A syntax file may get its header through another.
static void spread_syntax_kind(Survey *survey) {
  SurveyFiles found = {0};
  for (size_t i = 0; i < survey->files.count; i++)
    if (survey->files.items[i]->kind == PROJECT_FILE_SYNTAX)
      VECTOR_PUSH(survey->arena, &found, survey->files.items[i]);
  for (size_t i = 0; i < found.count; i++) {
    SurveyFiles includers = found.items[i]->includers;
    for (size_t k = 0; k < includers.count; k++) {
      if (includers.items[k]->kind != PROJECT_FILE_ROOT)
        continue;
      includers.items[k]->kind = PROJECT_FILE_SYNTAX;
      VECTOR_PUSH(survey->arena, &found, includers.items[k]);
    }
  }
}

void survey_read_files(Survey *survey) {
  for (size_t i = 0; i < survey->databases.count; i++)
    read_database(survey, survey->databases.items[i]);
  const char *mlir = survey->options->mlir_folder;
  path_list_merge(survey->arena, &survey->outer_folders, PATHS_OF(survey->mlir_folders));
  path_list_merge(survey->arena, &survey->outer_folders, (Paths){&mlir, mlir != NULL});
  for (size_t i = 0; i < survey->files.count; i++)
    read_file(survey, survey->files.items[i]);
  spread_syntax_kind(survey);
}

SurveyFiles survey_reach(Survey *survey, SurveyFile *file) {
  SurveyFiles *reached = &survey->reached;
  if (reached->count && reached->items[0] == file && survey_has_reached(survey, file))
    return *reached;
  reached->count = 0;
  file->mark = ++survey->mark;
  VECTOR_PUSH(survey->arena, reached, file);
  for (size_t i = 0; i < reached->count; i++) {
    SurveyFiles includes = reached->items[i]->includes;
    for (size_t k = 0; k < includes.count; k++) {
      if (survey_has_reached(survey, includes.items[k]))
        continue;
      includes.items[k]->mark = survey->mark;
      VECTOR_PUSH(survey->arena, reached, includes.items[k]);
    }
  }
  return *reached;
}

Paths survey_include_folders(Survey *survey, SurveyFiles roots) {
  PathList folders = {0};
  path_list_merge(survey->arena, &folders, survey->options->include_folders);
  for (size_t i = 0; i < roots.count; i++)
    if (roots.items[i]->command)
      path_list_merge(survey->arena, &folders, PATHS_OF(roots.items[i]->command->folders));
  for (size_t i = 0; i < roots.count; i++) {
    SurveyFiles files = survey_reach(survey, roots.items[i]);
    for (size_t k = 0; k < files.count; k++)
      path_list_merge(survey->arena, &folders, PATHS_OF(files.items[k]->folders));
  }
  path_list_merge(survey->arena, &folders, PATHS_OF(survey->outer_folders));
  return PATHS_OF(folders);
}
