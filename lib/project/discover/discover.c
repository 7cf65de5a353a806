// Running the steps of discovery, and keeping what they found.
#include "project/discover/survey.h"

static const char *copy_text(Arena *arena, const char *text) {
  return string_copy(arena, string_from(text));
}

static void keep_dialects(Arena *arena, ProjectDialects found, ProjectIndex *index) {
  ProjectDialect *dialects = NEW_ARRAY(arena, ProjectDialect, found.count);
  for (size_t i = 0; i < found.count; i++) {
    ProjectDialect *dialect = &dialects[i];
    *dialect = found.items[i];
    dialect->name = copy_text(arena, dialect->name);
    dialect->cpp_namespace = copy_text(arena, dialect->cpp_namespace);
    dialect->roots = paths_copy(arena, dialect->roots);
    dialect->include_folders = paths_copy(arena, dialect->include_folders);
  }
  index->dialects = dialects;
  index->dialect_count = found.count;
}

static void keep_files(Arena *arena, Survey *survey, ProjectIndex *index) {
  ProjectFile *files = NEW_ARRAY(arena, ProjectFile, survey->files.count);
  SurveyFiles own = {0};
  PathList syntax_files = {0};
  for (size_t i = 0; i < survey->files.count; i++) {
    SurveyFile *file = survey->files.items[i];
    if (file->standing & STANDING_OUTSIDE)
      continue;
    Paths folders = survey_include_folders(survey, (SurveyFiles){&file->root, 1, 1});
    files[own.count] = (ProjectFile){copy_text(arena, file->path),
                                     copy_text(arena, file->root->path),
                                     paths_copy(arena, folders),
                                     file->kind,
                                     file->project,
                                     file->is_stray};
    VECTOR_PUSH(survey->arena, &own, file);
  }
  for (size_t i = own.count; i--;)
    if (own.items[i]->kind == PROJECT_FILE_SYNTAX)
      VECTOR_PUSH(survey->arena, &syntax_files, own.items[i]->path);
  index->files = files;
  index->file_count = own.count;
  index->syntax_files = paths_copy(arena, PATHS_OF(syntax_files));
  index->include_folders = paths_copy(arena, survey_include_folders(survey, own));
}

bool discover(Arena *arena, Diagnostics *sink, FileLog *log, const DiscoveryOptions *options,
              ProjectIndex *index) {
  Survey survey = {.arena = arena_create(arena->heap), .log = log, .options = options};
  bool is_readable = true;
  for (uint32_t i = 0; i < options->folders.count; i++)
    is_readable &= survey_walk(&survey, sink, i);
  if (is_readable) {
    survey_read_files(&survey);
    survey_find_roots(&survey);
    keep_dialects(arena, survey_find_dialects(&survey), index);
    keep_files(arena, &survey, index);
  }
  arena_destroy(survey.arena);
  return is_readable;
}
