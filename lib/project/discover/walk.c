// Walking a project's folders for its .td files, its builds and its own copy of MLIR.
#include "project/discover/survey.h"

#include <errno.h>
#include <fnmatch.h>

enum { FOLDER_LIMIT = 200000 };

static const struct {
  const char *pattern;
  Standing standing;
} folder_names[] = {
    {"example", STANDING_EXAMPLE},   {"examples", STANDING_EXAMPLE},
    {"samples", STANDING_EXAMPLE},   {"tutorial*", STANDING_EXAMPLE},
    {"doc", STANDING_EXAMPLE},       {"docs", STANDING_EXAMPLE},
    {"test", STANDING_TEST},         {"tests", STANDING_TEST},
    {"*[-_]test", STANDING_TEST},    {"*[-_]tests", STANDING_TEST},
    {"unittest*", STANDING_TEST},    {"testdata", STANDING_TEST},
    {"template", STANDING_TEST},     {"templates", STANDING_TEST},
    {"Inputs", STANDING_TEST_INPUT},
};

// Bazel's links lead to its outputs, and to another view of the project itself.
static const char *const skipped_folders[] = {".*", "node_modules", "__pycache__", "site-packages"};
static const char skipped_links[] = "bazel-*";

static const char database_name[] = "tablegen_compile_commands.yml";

typedef struct Folder {
  const char *path;
  uint32_t standing;
  bool is_link;
} Folder;

typedef struct Walk {
  Survey *survey;
  uint32_t project;
  // Links wait until all else is done, so that a folder is known by its own path.
  VECTOR(Folder) folders, links;
  StringMap visited; // By identity.
} Walk;

SurveyFile *survey_add_file(Survey *survey, const char *path, uint32_t project, uint32_t standing) {
  SurveyFile *file = string_map_get(&survey->files_by_path, string_from(path));
  if (file)
    return file;
  file = NEW(survey->arena, SurveyFile);
  *file = (SurveyFile){.path = path, .project = project, .standing = standing, .root = file};
  string_map_set(survey->arena, &survey->files_by_path, string_from(path), file);
  VECTOR_PUSH(survey->arena, &survey->files, file);
  return file;
}

static void add_td_file(Walk *walk, Folder folder, const char *name) {
  Survey *survey = walk->survey;
  size_t count = survey->files.count;
  SurveyFile *file = survey_add_file(survey, path_in(survey->arena, folder.path, name),
                                     walk->project, folder.standing);
  if (survey->files.count == count)
    return;
  file->namesake = string_map_get(&survey->files_by_name, string_from(name));
  string_map_set(survey->arena, &survey->files_by_name, string_from(name), file);
}

static void add_folder(Walk *walk, Folder parent, FolderEntry entry) {
  for (size_t i = 0; i < COUNT_OF(skipped_folders); i++)
    if (fnmatch(skipped_folders[i], entry.name, 0) == 0)
      return;
  Arena *arena = walk->survey->arena;
  Folder folder = {path_in(arena, parent.path, entry.name), parent.standing, entry.is_link};
  for (size_t i = 0; i < COUNT_OF(folder_names); i++)
    if (fnmatch(folder_names[i].pattern, entry.name, FNM_CASEFOLD) == 0)
      folder.standing |= folder_names[i].standing;
  if (!entry.is_link)
    VECTOR_PUSH(arena, &walk->folders, folder);
  else if (fnmatch(skipped_links, entry.name, 0) != 0)
    VECTOR_PUSH(arena, &walk->links, folder);
}

static bool has_entry(const Listing *listing, const char *name) {
  for (size_t i = 0; i < listing->entries.count; i++)
    if (strcmp(listing->entries.items[i].name, name) == 0)
      return true;
  return false;
}

static bool holds_file(Survey *survey, const char *folder, const char *name) {
  return file_log_kind(survey->log, path_in(survey->arena, folder, name)) == PATH_FILE;
}

// Takes the include folders of an llvm-project, or of an installed MLIR, if `folder` is one.
static bool take_mlir(Survey *survey, const char *folder) {
  Arena *arena = survey->arena;
  if (holds_file(survey, folder, "mlir/IR/OpBase.td")) {
    VECTOR_PUSH(arena, &survey->mlir_folders, folder);
    return true;
  }
  if (!holds_file(survey, folder, "mlir/include/mlir/IR/OpBase.td"))
    return false;
  VECTOR_PUSH(arena, &survey->mlir_folders, path_in(arena, folder, "mlir/include"));
  VECTOR_PUSH(arena, &survey->mlir_folders, path_in(arena, folder, "llvm/include"));
  return true;
}

// Whether a folder below the project's own may hold the project's sources.
static bool holds_sources(Survey *survey, const char *folder, const Listing *listing) {
  return !has_entry(listing, "CMakeCache.txt") && !has_entry(listing, "pyvenv.cfg") &&
         !has_entry(listing, database_name) &&
         !(has_entry(listing, "mlir") && take_mlir(survey, folder));
}

static bool is_first_visit(Walk *walk, const Listing *listing) {
  Arena *arena = walk->survey->arena;
  String key = {arena_copy(arena, &listing->identity, sizeof(uint64_t)), sizeof(uint64_t)};
  if (string_map_get(&walk->visited, key))
    return false;
  string_map_set(arena, &walk->visited, key, walk);
  return true;
}

static void visit(Walk *walk, Folder folder, const Listing *listing, bool is_top) {
  Survey *survey = walk->survey;
  if (!is_first_visit(walk, listing))
    return;
  if (has_entry(listing, database_name))
    VECTOR_PUSH(survey->arena, &survey->databases,
                path_in(survey->arena, folder.path, database_name));
  if (!is_top && !holds_sources(survey, folder.path, listing))
    return;
  if (!is_top && has_entry(listing, ".git"))
    folder.standing |= STANDING_VENDORED;
  for (size_t i = 0; i < listing->entries.count; i++) {
    FolderEntry entry = listing->entries.items[i];
    if (entry.kind == PATH_FOLDER)
      add_folder(walk, folder, entry);
    else if (entry.kind == PATH_FILE && string_ends_with(string_from(entry.name), ".td"))
      add_td_file(walk, folder, entry.name);
  }
}

// Whether a link leads to a folder that holds the project, and so to all its neighbours.
static bool leads_above(const Walk *walk, const char *link) {
  Survey *survey = walk->survey;
  const char *target = path_resolved(survey->arena, link);
  const char *top = path_resolved(survey->arena, survey->options->folders.items[walk->project]);
  return !target || !top ||
         string_starts_with(string_from(top), path_in(survey->arena, target, ""));
}

bool survey_walk(Survey *survey, Diagnostics *sink, uint32_t project) {
  Walk walk = {.survey = survey, .project = project};
  const char *top = survey->options->folders.items[project];
  Listing listing;
  if (!file_log_list(survey->log, top, survey->arena, &listing))
    return report_error(sink, (Span){0}, "cannot read the project '%s': %s", top, strerror(errno));
  visit(&walk, (Folder){.path = top}, &listing, true);
  for (size_t folders = 0, links = 0; folders < walk.folders.count || links < walk.links.count;) {
    if (walk.folders.count > FOLDER_LIMIT)
      return report_error(sink, (Span){0}, "'%s' has more folders than a project's limit of %d",
                          top, FOLDER_LIMIT);
    Folder folder =
        folders < walk.folders.count ? walk.folders.items[folders++] : walk.links.items[links++];
    if (!(folder.is_link && leads_above(&walk, folder.path)) &&
        file_log_list(survey->log, folder.path, survey->arena, &listing))
      visit(&walk, folder, &listing, false);
  }
  return true;
}
