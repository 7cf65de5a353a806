// Finding a document's project, and choosing its units.
#include "lsp/workspace/projects.h"

#include "lsp/protocol/paths.h"

#include <sys/stat.h>
#include <unistd.h>

// Returns the file that one of `names` is in the nearest folder above `path`, or NULL.
static const char *find_above(Arena *arena, const char *path, const char *const *names) {
  for (size_t size = path[0] == '/' ? strlen(path) : 0; size; size--)
    for (const char *const *name = names; path[size - 1] == '/' && *name; name++) {
      const char *candidate = string_format(arena, "%.*s%s", (int)size, path, *name);
      struct stat status;
      if (stat(candidate, &status) == 0 && S_ISREG(status.st_mode))
        return candidate;
    }
  return NULL;
}

// The innermost folder that holds `path` comes first. Returns none if no folder holds it, unless it
// `is_homeless`: a dump of IR in /tmp is most likely from the project at hand.
static Paths find_folders(const Workspace *workspace, const char *path, bool is_homeless) {
  Arena *arena = workspace->files.scratch;
  PathList folders = {0};
  const char *own = NULL, *folder;
  const json_t *value;
  json_object_foreach(workspace->folders, folder, value) {
    if (access(folder, F_OK) != 0)
      continue;
    VECTOR_PUSH(arena, &folders, folder);
    if (path_is_inside(path, folder) && (!own || strlen(folder) > strlen(own)))
      own = folder;
  }
  PathList ordered = {0};
  if (own)
    VECTOR_PUSH(arena, &ordered, own);
  if (own || is_homeless)
    path_list_merge(arena, &ordered, PATHS_OF(folders));
  return PATHS_OF(ordered);
}

static ProjectFiles find_project_files(const Workspace *workspace, const char *path) {
  static const char *const flags[] = {"asmform-flags.txt", NULL};
  static const char *const commands[] = {"tablegen_compile_commands.yml",
                                         "build/tablegen_compile_commands.yml", NULL};
  Arena *arena = workspace->files.scratch;
  ProjectFiles found = {find_above(arena, path, flags),
                        .compile_commands = find_above(arena, path, commands)};
  found.folders = find_folders(workspace, path, !found.flags && !found.compile_commands);
  return found;
}

static bool is_same_path(const char *a, const char *b) {
  return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool are_same_files(const ProjectFiles *a, const ProjectFiles *b) {
  bool are_same = is_same_path(a->flags, b->flags) &&
                  is_same_path(a->compile_commands, b->compile_commands) &&
                  a->folders.count == b->folders.count;
  for (size_t i = 0; are_same && i < a->folders.count; i++)
    are_same = is_same_path(a->folders.items[i], b->folders.items[i]);
  return are_same;
}

static const char *copy_path(Arena *arena, const char *path) {
  return path ? string_copy(arena, string_from(path)) : NULL;
}

void show_message(Workspace *workspace, af_severity severity, const char *text) {
  enum { ERROR_MESSAGE = 1, WARNING_MESSAGE = 2 };
  transport_call(workspace->transport, NULL, "window/showMessage",
                 json_pack("{siso}", "type", severity == AF_ERROR ? ERROR_MESSAGE : WARNING_MESSAGE,
                           "message", text_json(workspace->files.scratch, string_from(text))));
}

static void show_problems(Workspace *workspace, const Project *project, const Problems *problems) {
  const char *origin =
      project->files.flags ? project->files.flags : project->files.compile_commands;
  for (size_t i = 0; i < problems->all.count; i++) {
    const Problem *problem = &problems->all.items[i];
    show_message(workspace, problem->severity,
                 problem_text(workspace->files.scratch, problem, origin));
  }
}

static Project *create_project(Workspace *workspace, ProjectFiles found) {
  Files *files = &workspace->files;
  Arena *arena = arena_create(files->heap);
  Project *project = NEW(arena, Project);
  *project =
      (Project){.arena = arena,
                .files = {copy_path(arena, found.flags), copy_path(arena, found.compile_commands),
                          paths_copy(arena, found.folders)},
                .may_have_new_files = true,
                .dependencies.arena = arena,
                .revision = ++files->last_revision,
                .next = workspace->projects};
  Configuration *configuration = &project->configuration;
  Problems problems = {.arena = files->scratch};
  workspace->configuration.read(workspace->configuration.user, arena, problems_handler(&problems),
                                project->files, configuration);
  show_problems(workspace, project, &problems);
  for (size_t i = 0; i < configuration->files_read.count; i++)
    dependencies_add(files, &project->dependencies, configuration->files_read.items[i]);
  for (size_t i = 0; i < configuration->inputs.count; i++)
    configuration->inputs.items[i].path =
        path_canonical(arena, configuration->inputs.items[i].path);
  project->checkout = (Checkout){files, arena, configuration->discovery,
                                 .syntax_files = configuration->syntax_files};
  return workspace->projects = project;
}

void workspace_note_disk_change(Workspace *workspace) {
  for (Project *project = workspace->projects; project; project = project->next)
    project->may_have_new_files = true;
}

// Returns whether the project's files are not those that they were.
static bool discover_files(Workspace *workspace, Project *project) {
  Problems problems = {.arena = workspace->files.scratch};
  project->may_have_new_files = false;
  bool has_changed = checkout_discover(&project->checkout, problems_handler(&problems));
  show_problems(workspace, project, &problems);
  for (Unit *unit = project->units; unit && has_changed; unit = unit->next)
    unit->revision = 0;
  return has_changed;
}

void workspace_find_project(Workspace *workspace, Document *document) {
  ProjectFiles found = find_project_files(workspace, document->path);
  Project *project = workspace->projects; // The newest comes first.
  while (project && !are_same_files(&project->files, &found))
    project = project->next;
  if (!project || dependencies_have_changed(&workspace->files, &project->dependencies))
    project = create_project(workspace, found);
  bool has_moved = project != document->project;
  if (has_moved) {
    document->project = project;
    document->unit = NULL;
    document->awaits_search = false;
  }
  if ((project->may_have_new_files && discover_files(workspace, project)) || has_moved)
    for (Document *other = workspace->files.documents; other; other = other->next)
      other->may_be_stale = true;
}

Unit *project_unit(Files *files, Project *project, const char *path) {
  Unit **link = &project->units;
  while (*link && strcmp((*link)->path, path) != 0)
    link = &(*link)->next;
  return *link ? *link
               : (*link = unit_create(files, &project->configuration, &project->checkout, path));
}

static bool is_in_use(const Files *files, const Unit *unit) {
  for (const Document *document = files->documents; document; document = document->next)
    if (document->unit == unit || strcmp(document->path, unit->path) == 0)
      return true;
  return false;
}

static UnitList named_dialects(Files *files, Project *project) {
  UnitList units = {0};
  for (size_t i = 0; i < project->configuration.inputs.count; i++) {
    const TdInput *input = &project->configuration.inputs.items[i];
    if (!input->is_dialect)
      continue;
    Unit *unit = project_unit(files, project, input->path);
    unit->is_named = true;
    unit_refresh(files, unit, false);
    if (!is_in_use(files, unit))
      unit_drop_load(unit);
    VECTOR_PUSH(files->scratch, &units, unit);
  }
  return units;
}

// With none named, the open .td files serve that the checkout does not have, such as unsaved ones.
UnitList project_dialects(Files *files, Project *project) {
  UnitList units = named_dialects(files, project);
  if (units.count)
    return units;
  for (Document *document = files->documents; document; document = document->next)
    if (document->is_td && document->project == project &&
        !checkout_find_file(&project->checkout, document->path)) {
      project_load_document(files, document);
      VECTOR_PUSH(files->scratch, &units, document->unit);
    }
  return units;
}

// Some files lean on what their includer has defined. They are checked as part of that one.
void project_load_document(Files *files, Document *document) {
  const ProjectFile *file = checkout_find_file(&document->project->checkout, document->path);
  const char *root = file ? path_canonical(files->scratch, file->root) : document->path;
  Unit *own = document->unit = project_unit(files, document->project, root);
  unit_refresh(files, own, true);
  UnitList units = own->stands_alone ? (UnitList){0} : named_dialects(files, document->project);
  for (size_t i = 0; i < units.count && document->unit == own; i++) {
    if (units.items[i] == own ||
        !dependencies_include(&units.items[i]->dependencies, document->path))
      continue;
    document->unit = units.items[i];
    unit_refresh(files, document->unit, true);
  }
}

static void collect_units(const Files *files, Project *project, bool is_alive) {
  for (Unit **link = &project->units; *link;) {
    Unit *unit = *link;
    bool is_used = is_alive && is_in_use(files, unit);
    if (!is_used)
      unit_drop_load(unit);
    if (is_used || (is_alive && unit->is_named)) {
      link = &unit->next;
    } else {
      *link = unit->next;
      unit_destroy(unit);
    }
  }
}

void workspace_collect(Workspace *workspace) {
  for (Project **link = &workspace->projects; *link;) {
    Project *project = *link;
    const Document *member = workspace->files.documents;
    while (member && member->project != project)
      member = member->next;
    collect_units(&workspace->files, project, member != NULL);
    if (member) {
      link = &project->next;
    } else {
      *link = project->next;
      checkout_release(&project->checkout);
      arena_destroy(project->arena);
    }
  }
}
