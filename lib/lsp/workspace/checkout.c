// A ProjectSet loads each dialect once and for all. An editor outlives many edits, so this takes
// only the set's index, and loads the dialects itself.
#include "lsp/workspace/checkout.h"

#include "interp/bind/deferred.h"
#include "lsp/workspace/problems.h"
#include "project/roots.h"

// Loading.

static Health health_of(LoadedFiles files, bool has_every_root, const Diagnostics *sink) {
  if (!has_every_root)
    return files.count ? HEALTH_PARTIAL : HEALTH_UNREADABLE;
  return sink->error_count ? HEALTH_FAULTY : HEALTH_WHOLE;
}

static void load(CheckoutDialect *dialect) {
  Files *files = dialect->checkout->files;
  dialect->dependencies.arena = arena_create(files->heap);
  Heap heap; // With a heap of its own, a load leaves nothing behind.
  heap_init(&heap, NULL);
  heap.recovery = files->heap->recovery;
  Problems problems = {.arena = arena_create(&heap)};
  Diagnostics sink;
  diagnostics_init(&sink, problems.arena, problems_handler(&problems));

  Dialects *latest = dialects_create(files->heap);
  LoadOptions options = projects_dialect_options(dialect->checkout->set, dialect->found);
  options.schema_arena = latest->arena;
  options.td.reader = files_reader(&(FileReader){files, .dependencies = &dialect->dependencies});
  bool has_every_root = false;
  LoadedFiles loaded =
      load_roots(problems.arena, &sink, &options, dialect->found->roots, &has_every_root);
  latest->health = health_of(loaded, has_every_root, &sink);
  dialect->error = problems_first_error(dialect->dependencies.arena, &problems);

  Dialects *dropped = latest;
  if (dialects_supersede(latest, dialect->dialects)) {
    for (size_t i = 0; i < loaded.count; i++)
      dialects_add(files, latest, &loaded.items[i], dialect->deferred.name);
    dropped = dialect->dialects;
    dialect->dialects = latest;
  }
  if (dropped)
    arena_destroy(dropped->arena);
  heap_release(&heap);
}

static Schemas load_deferred(const DeferredDialect *deferred, Arena *arena) {
  (void)arena;
  CheckoutDialect *dialect = (CheckoutDialect *)deferred;
  dialect->is_needed = true;
  if (!dialect->dependencies.arena)
    load(dialect);
  const Dialects *dialects = dialect->dialects;
  return dialects ? (Schemas){dialects->schemas.items, dialects->schemas.count} : (Schemas){0};
}

static void outdate(CheckoutDialect *dialect) {
  if (dialect->dependencies.arena)
    arena_destroy(dialect->dependencies.arena);
  dialect->dependencies = (Dependencies){0};
  dialect->error = NULL;
  dialect->checkout->revision++;
}

void checkout_refresh(Checkout *checkout) {
  for (size_t i = 0; i < checkout->dialects.count; i++) {
    CheckoutDialect *dialect = checkout->dialects.items[i];
    dialect->is_needed = false;
    if (dependencies_have_changed(checkout->files, &dialect->dependencies))
      outdate(dialect);
  }
}

void checkout_register(const Checkout *checkout, af_context *context) {
  for (size_t i = 0; i < checkout->dialects.count; i++)
    if (checkout->dialects.items[i]->found)
      registry_defer(context, &checkout->dialects.items[i]->deferred);
}

// Discovery.

static uint64_t hash_text(uint64_t hash, const char *text) {
  return hash_bytes(text, strlen(text) + 1, hash);
}

static uint64_t hash_paths(uint64_t hash, Paths paths) {
  for (size_t i = 0; i < paths.count; i++)
    hash = hash_text(hash, paths.items[i]);
  return hash_word(hash, paths.count);
}

static uint64_t fingerprint_of(const ProjectIndex *index) {
  uint64_t hash = hash_paths(hash_paths(1, index->syntax_files), index->include_folders);
  for (size_t i = 0; i < index->dialect_count; i++) {
    const ProjectDialect *dialect = &index->dialects[i];
    hash = hash_text(hash_word(hash, dialect->flags), dialect->name);
    hash = hash_paths(hash_paths(hash, dialect->roots), dialect->include_folders);
  }
  for (size_t i = 0; i < index->file_count; i++) {
    const ProjectFile *file = &index->files[i];
    hash = hash_paths(hash_text(hash_text(hash, file->path), file->root), file->include_folders);
  }
  return hash;
}

// A dialect that was there before keeps its entry, and so its last good state.
static CheckoutDialect *entry_for(Checkout *checkout, const ProjectDialect *found) {
  bool is_extension = found->flags & PROJECT_DIALECT_EXTENSION;
  for (size_t i = 0; i < checkout->dialects.count; i++) {
    CheckoutDialect *dialect = checkout->dialects.items[i];
    const DeferredDialect *old = &dialect->deferred;
    if (!dialect->found && old->is_extension == is_extension &&
        strcmp(old->name, found->name) == 0 &&
        strcmp(old->cpp_namespace, found->cpp_namespace) == 0)
      return dialect;
  }
  Arena *arena = checkout->arena;
  CheckoutDialect *dialect = NEW(arena, CheckoutDialect);
  dialect->deferred =
      (DeferredDialect){.name = string_copy(arena, string_from(found->name)),
                        .cpp_namespace = string_copy(arena, string_from(found->cpp_namespace)),
                        .is_extension = is_extension,
                        .load = load_deferred};
  dialect->checkout = checkout;
  VECTOR_PUSH(arena, &checkout->dialects, dialect);
  return dialect;
}

bool checkout_discover(Checkout *checkout, af_diagnostic_handler handler) {
  if (!checkout->options.folders.count ||
      (checkout->set_arena && !(checkout->set && projects_are_stale(checkout->set))))
    return false;
  if (checkout->set_arena)
    arena_destroy(checkout->set_arena);
  checkout->set_arena = arena_create(checkout->files->heap);
  ProjectOptions options = {checkout->options, handler, .cache = cache_of_user(checkout->set_arena),
                            .syntax_files = checkout->syntax_files};
  checkout->set = projects_open(checkout->set_arena, &options);
  const ProjectIndex *index = checkout->set ? projects_index(checkout->set) : &(ProjectIndex){0};

  uint64_t fingerprint = fingerprint_of(index);
  bool has_changed = fingerprint != checkout->fingerprint;
  checkout->fingerprint = fingerprint;
  checkout->revision += has_changed;
  for (size_t i = 0; i < checkout->dialects.count; i++) {
    checkout->dialects.items[i]->found = NULL;
    if (has_changed)
      outdate(checkout->dialects.items[i]);
  }
  for (size_t i = 0; i < index->dialect_count; i++)
    if (!(index->dialects[i].flags & PROJECT_DIALECT_SHADOWED))
      entry_for(checkout, &index->dialects[i])->found = &index->dialects[i];
  return has_changed;
}

void checkout_release(Checkout *checkout) {
  for (size_t i = 0; i < checkout->dialects.count; i++) {
    CheckoutDialect *dialect = checkout->dialects.items[i];
    outdate(dialect);
    if (dialect->dialects)
      arena_destroy(dialect->dialects->arena);
  }
  if (checkout->set_arena)
    arena_destroy(checkout->set_arena);
}

const ProjectFile *checkout_find_file(const Checkout *checkout, const char *path) {
  return checkout->set ? projects_find_file(checkout->set, path) : NULL;
}
