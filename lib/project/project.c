// A set of projects: its index, and the dialects that have been loaded so far.
#include "project/project.h"

#include "project/messages.h"
#include "project/roots.h"

typedef struct Slot {
  DeferredDialect deferred; // First, so that its address is the slot's.
  ProjectSet *set;
  const ProjectDialect *dialect;
  bool is_loaded;
  Schemas schemas;
} Slot;

struct ProjectSet {
  Arena *arena;
  ProjectOptions options;
  Diagnostics sink;
  FileLog log;
  ProjectIndex index;
  VECTOR(Slot) slots;
};

LoadOptions projects_load_options(const ProjectSet *set, Paths include_folders) {
  const ProjectOptions *options = &set->options;
  return (LoadOptions){
      .td = {.include_folders = include_folders.items,
             .include_folder_count = include_folders.count,
             .macros = options->discovery.macros.items,
             .macro_count = options->discovery.macros.count,
             .reader = options->reader.read ? options->reader : (TdReader){td_read_file, NULL},
             .is_in_project = true}};
}

static void load_slot(void *data) {
  Slot *slot = data;
  ProjectSet *set = slot->set;
  Arena *records = arena_create(set->arena->heap);
  Messages held = {.arena = records};
  Diagnostics holder;
  diagnostics_init(&holder, records, messages_handler(&held));
  LoadOptions options = projects_load_options(set, slot->dialect->include_folders);
  options.schema_arena = set->arena;
  if (!set->options.reader.read)
    options.td.reader = file_log_reader(&set->log);
  bool is_whole = false, has_ops = false;
  LoadedFiles files = load_roots(records, &holder, &options, slot->dialect->roots, &is_whole);
  VECTOR(af_dialect_schema) schemas = {0};
  for (size_t i = 0; i < files.count; i++) {
    for (size_t k = 0; k < files.items[i].schema_count; k++) {
      const af_dialect_schema *schema = &files.items[i].schemas[k];
      if (strcmp(schema->name, slot->dialect->name) != 0)
        continue;
      VECTOR_PUSH(set->arena, &schemas, *schema);
      has_ops |= schema->op_count != 0;
    }
  }
  bool is_usable = is_whole || has_ops || slot->deferred.is_extension;
  messages_report(records, &set->sink, held.list.items, held.list.count,
                  is_usable ? AF_WARNING : AF_ERROR);
  slot->schemas = (Schemas){schemas.items, schemas.count};
  slot->is_loaded = true;
  arena_destroy(records);
}

// The set's memory is not the context's, so a lack of it is passed on.
static Schemas load_deferred(const DeferredDialect *dialect, Arena *arena) {
  Slot *slot = (Slot *)dialect;
  if (!slot->is_loaded && !heap_protect(slot->set->arena->heap, load_slot, slot))
    heap_exhausted(arena->heap);
  return slot->schemas;
}

static void add_slot(ProjectSet *set, const ProjectDialect *dialect) {
  bool is_extension = dialect->flags & PROJECT_DIALECT_EXTENSION;
  if (dialect->flags & PROJECT_DIALECT_SHADOWED)
    return;
  DeferredDialect deferred = {dialect->name, dialect->cpp_namespace, is_extension, load_deferred};
  VECTOR_PUSH(set->arena, &set->slots,
              (Slot){.deferred = deferred, .set = set, .dialect = dialect});
}

// So that one file has one path, however its project's folder was written.
static Paths tidy_folders(Arena *arena, Paths folders) {
  const char **tidy = NEW_ARRAY(arena, const char *, folders.count);
  for (size_t i = 0; i < folders.count; i++) {
    String folder = string_from(folders.items[i]);
    while (folder.size > 1 && folder.data[folder.size - 1] == '/')
      folder.size--;
    tidy[i] = string_copy(arena, folder);
  }
  return (Paths){tidy, folders.count};
}

ProjectSet *projects_open(Arena *arena, const ProjectOptions *options) {
  ProjectSet *set = NEW(arena, ProjectSet);
  *set = (ProjectSet){.arena = arena, .options = *options, .log.arena = arena};
  diagnostics_init(&set->sink, arena, options->handler);
  set->options.discovery.folders = tidy_folders(arena, options->discovery.folders);
  if (!discover(arena, &set->sink, &set->log, &set->options.discovery, &set->index))
    return NULL;
  for (size_t i = 0; i < set->index.dialect_count; i++)
    add_slot(set, &set->index.dialects[i]);
  return set;
}

const ProjectIndex *projects_index(const ProjectSet *set) { return &set->index; }

const ProjectFile *projects_find_file(const ProjectSet *set, const char *path) {
  for (size_t i = 0; i < set->index.file_count; i++) {
    const ProjectFile *file = &set->index.files[i];
    if (strcmp(path_name(file->path), path_name(path)) == 0 && path_is_same_file(file->path, path))
      return file;
  }
  return NULL;
}

const DeferredDialect *projects_next_deferred(const ProjectSet *set, size_t *cursor) {
  return *cursor < set->slots.count ? &set->slots.items[(*cursor)++].deferred : NULL;
}

bool projects_have_failed(const ProjectSet *set) { return set->sink.error_count; }

bool projects_are_stale(ProjectSet *set) {
  Observations seen = set->log.observations;
  return set->log.is_unsteady ||
         !observations_hold(set->arena->heap, seen.items, seen.count, &(bool){false});
}
