// Getting the schemas of .td files, from the cache if it has them.
#include "project/schemas.h"

#include "project/roots.h"
#include "tablegen/version.h"

// Every member of LoadOptions that can change a schema or a message must be here.
static const char *make_key(Arena *arena, const LoadOptions *options, Paths roots,
                            const char *name) {
  const TdOptions *td = &options->td;
  Buffer key =
      cache_key_start(arena, td->is_in_project ? "project dialect" : "file", roots.items[0]);
  cache_key_add(&key, name);
  cache_key_add(&key, string_format(arena, "%u", td_mlir_version(arena, td)));
  cache_key_add_paths(&key, roots);
  cache_key_add_paths(&key, (Paths){td->include_folders, td->include_folder_count});
  cache_key_add_paths(&key, (Paths){td->macros, td->macro_count});
  cache_key_add_paths(&key, (Paths){options->syntax_files, options->syntax_file_count});
  return buffer_string(&key).data;
}

static Schemas choose_schemas(Arena *arena, LoadedFiles files, const char *name) {
  VECTOR(af_dialect_schema) chosen = {0};
  for (const LoadedFile *file = files.items; files.count--; file++)
    for (size_t i = 0; i < file->schema_count; i++)
      if (name ? strcmp(file->schemas[i].name, name) == 0 : loaded_defines_dialect(file, i))
        VECTOR_PUSH(arena, &chosen, file->schemas[i]);
  return (Schemas){chosen.items, chosen.count};
}

static bool has_ops(Schemas schemas) {
  for (size_t i = 0; i < schemas.count; i++)
    if (schemas.items[i].op_count)
      return true;
  return false;
}

static void fill_entry(Arena *arena, const LoadOptions *options, Paths roots, const char *name,
                       CacheEntry *entry) {
  Arena *records = arena_create(arena->heap);
  HeldMessages held = {.arena = arena};
  Diagnostics sink;
  diagnostics_init(&sink, records, messages_handler(&held));
  bool has_every_root = false;
  LoadedFiles files = load_roots(records, &sink, options, roots, &has_every_root);
  if (!name && files.count && !files.items[0].schema_count)
    report_error(&sink, (Span){0}, "'%s' defines no dialect", roots.items[0]);
  entry->schemas = choose_schemas(arena, files, name);
  entry->messages = held.list.items;
  entry->message_count = held.list.count;
  if (sink.error_count)
    entry->outcome = has_every_root || has_ops(entry->schemas) ? OUTCOME_INCOMPLETE : OUTCOME_LOST;
  arena_destroy(records);
}

const CacheEntry *load_schemas(Arena *arena, Cache cache, LoadOptions options, Paths roots,
                               const char *name) {
  if (options.td.reader.read)
    cache.folder = NULL;
  const char *key = make_key(arena, &options, roots, name);
  CacheEntry *entry = cache_find(arena, cache, key);
  if (entry)
    return entry;
  FileLog log = {.arena = arena};
  if (!options.td.reader.read)
    options.td.reader = file_log_reader(&log);
  options.schema_arena = arena;
  entry = NEW(arena, CacheEntry);
  entry->key = key;
  fill_entry(arena, &options, roots, name, entry);
  cache_store(cache, entry, &log);
  return entry;
}
