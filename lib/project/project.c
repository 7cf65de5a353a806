// A set of projects: its index, and the dialects that have been loaded so far.
#include "project/project.h"

#include "interp/bind/deferred.h"
#include "project/schemas.h"
#include "support/crew.h"

typedef struct Slot {
  DeferredDialect deferred; // First, so that its address is the slot's.
  ProjectSet *set;
  const ProjectDialect *dialect;
  const CacheEntry *_Atomic loaded; // NULL until the dialect is needed.
} Slot;

struct ProjectSet {
  Arena *arena;
  ProjectOptions options;
  Diagnostics sink;
  bool ignores_faults;
  ProjectIndex index;
  Paths syntax_files; // Those of the index, and then those of the options.
  VECTOR(Slot) slots;
  VECTOR(const CacheEntry *) entries;
};

LoadOptions projects_load_options(const ProjectSet *set, Paths include_folders) {
  const ProjectOptions *options = &set->options;
  return (LoadOptions){
      .td = {.include_folders = include_folders.items,
             .include_folder_count = include_folders.count,
             .macros = options->discovery.macros.items,
             .macro_count = options->discovery.macros.count,
             .reader = options->reader.read ? options->reader : (TdReader){td_read_file, NULL},
             .mlir_version = options->discovery.mlir_version,
             .is_in_project = true},
      .syntax_files = set->syntax_files.items,
      .syntax_file_count = set->syntax_files.count};
}

static bool has_file(const void *set, const char *path) { return projects_find_file(set, path); }

LoadOptions projects_dialect_options(const ProjectSet *set, const ProjectDialect *dialect) {
  LoadOptions options = projects_load_options(set, dialect->include_folders);
  bool is_extension = dialect->flags & PROJECT_DIALECT_EXTENSION;
  options.subject = (LoadSubject){dialect->name, is_extension ? has_file : NULL, set};
  return options;
}

static void load_slot(void *data) {
  Slot *slot = data;
  ProjectSet *set = slot->set;
  const ProjectDialect *dialect = slot->dialect;
  LoadOptions options = projects_dialect_options(set, dialect);
  options.td.reader = set->options.reader;
  const CacheEntry *loaded =
      load_schemas(set->arena, set->options.cache, options, dialect->roots, dialect->name);
  VECTOR_PUSH(set->arena, &set->entries, loaded);
  bool is_lost = loaded->outcome == OUTCOME_LOST && !slot->deferred.is_extension;
  if (!set->ignores_faults)
    messages_report(set->arena, &set->sink, loaded->messages, loaded->message_count,
                    is_lost ? AF_ERROR : AF_WARNING);
  slot->loaded = loaded;
}

// The set's memory is not the context's, so a lack of it is passed on. Loading may report faults,
// so no attempt does it.
static Schemas load_deferred(const DeferredDialect *dialect, Arena *arena) {
  Slot *slot = (Slot *)dialect;
  if (!slot->loaded)
    abandon_attempt();
  if (!slot->loaded && !heap_protect(slot->set->arena->heap, load_slot, slot))
    heap_exhausted(arena->heap);
  return slot->loaded->schemas;
}

static void add_slot(ProjectSet *set, const ProjectDialect *dialect) {
  bool is_extension = dialect->flags & PROJECT_DIALECT_EXTENSION;
  if (dialect->flags & PROJECT_DIALECT_SHADOWED)
    return;
  DeferredDialect deferred = {dialect->name, dialect->cpp_namespace, is_extension,
                              .load = load_deferred};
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

static const CacheEntry *find_index(ProjectSet *set) {
  Arena *arena = set->arena;
  const DiscoveryOptions *options = &set->options.discovery;
  Buffer key =
      cache_key_start(arena, "index", options->folders.count ? options->folders.items[0] : "");
  cache_key_add_paths(&key, options->folders);
  cache_key_add_paths(&key, options->include_folders);
  cache_key_add_paths(&key, options->macros);
  cache_key_add(&key, options->mlir_folder);
  cache_key_add(&key, string_format(arena, "%u", options->mlir_version));
  CacheEntry *entry = cache_find(arena, set->options.cache, buffer_string(&key).data);
  if (entry)
    return entry;
  FileLog log = {.arena = arena};
  ProjectIndex *index = NEW(arena, ProjectIndex);
  if (!discover(arena, &set->sink, &log, options, index))
    return NULL;
  entry = NEW(arena, CacheEntry);
  *entry = (CacheEntry){.key = buffer_string(&key).data, .index = index};
  cache_store(set->options.cache, entry, &log);
  return entry;
}

static ProjectSet *create_set(Arena *arena, const ProjectOptions *options) {
  ProjectSet *set = NEW(arena, ProjectSet);
  *set = (ProjectSet){.arena = arena, .options = *options, .syntax_files = options->syntax_files};
  diagnostics_init(&set->sink, arena, options->handler);
  return set;
}

ProjectSet *projects_of_dialects(Arena *arena, const ProjectOptions *options,
                                 const ProjectDialect *dialects, size_t count) {
  ProjectSet *set = create_set(arena, options);
  for (size_t i = 0; i < count; i++)
    add_slot(set, &dialects[i]);
  return set;
}

ProjectSet *projects_open(Arena *arena, const ProjectOptions *options) {
  ProjectSet *set = create_set(arena, options);
  set->options.discovery.folders = tidy_folders(arena, options->discovery.folders);
  const CacheEntry *entry = find_index(set);
  if (!entry)
    return NULL;
  VECTOR_PUSH(arena, &set->entries, entry);
  set->index = *entry->index;
  PathList syntax_files = {0};
  for (size_t i = 0; i < set->index.syntax_files.count; i++)
    VECTOR_PUSH(arena, &syntax_files, set->index.syntax_files.items[i]);
  for (size_t i = 0; i < options->syntax_files.count; i++)
    VECTOR_PUSH(arena, &syntax_files, options->syntax_files.items[i]);
  set->syntax_files = PATHS_OF(syntax_files);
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

bool projects_register(const ProjectSet *set, af_context *context) {
  bool ok = true;
  for (size_t i = 0; ok && i < set->slots.count; i++)
    ok = registry_defer(context, &set->slots.items[i].deferred);
  return ok;
}

void projects_ignore_faults(ProjectSet *set) { set->ignores_faults = true; }

const CacheEntry *projects_entry_at(const ProjectSet *set, size_t index) {
  return index < set->entries.count ? set->entries.items[index] : NULL;
}

bool projects_have_failed(const ProjectSet *set) { return set->sink.error_count; }

bool projects_are_stale(ProjectSet *set) {
  for (size_t i = 0; i < set->entries.count; i++) {
    const CacheEntry *entry = set->entries.items[i];
    if (!observations_hold(set->arena->heap, entry->observations, entry->observation_count,
                           &(bool){false}))
      return true;
  }
  return false;
}
