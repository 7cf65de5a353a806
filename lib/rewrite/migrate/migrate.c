// Migrates a file chunk by chunk. Each chunk has a context for each era.
#include "rewrite/migrate/migrate.h"

#include "rewrite/migrate/check_lines.h"
#include "rewrite/migrate/checks.h"
#include "rewrite/migrate/code.h"
#include "source/chunks.h"

void migration_counts_add(MigrationCounts *sum, MigrationCounts more) {
  sum->ops += more.ops;
  sum->defs += more.defs;
  sum->check_lines += more.check_lines;
  sum->left += more.left;
}

static size_t count_lines(String text) {
  size_t count = 0;
  for (size_t i = 0; i < text.size; i++)
    count += text.data[i] == '\n';
  return count;
}

static void keep_edit(const Chunk *chunk, String old, String replacement) {
  FileMigration *migration = chunk->migration;
  if (string_equal(old, replacement))
    return;
  old.data = chunk->in_file + (old.data - chunk->text.data);
  replacement.data = string_copy(migration->arena, replacement);
  VECTOR_PUSH(migration->arena, &migration->result.edits, (Edit){old, replacement});
}

// The edit of an op covers its regions, but a diff should show only the lines that change.
static void keep_changed_lines(const Chunk *chunk, Edit edit) {
  size_t breaks = count_lines(edit.old);
  for (breaks = breaks == count_lines(edit.replacement) ? breaks : 0; breaks; breaks--) {
    String old = string_take_line(&edit.old);
    keep_edit(chunk, old, string_take_line(&edit.replacement));
  }
  keep_edit(chunk, edit.old, edit.replacement);
}

static void migrate_chunk(void *data, af_context *old, af_context *current) {
  Chunk *chunk = data;
  chunk->carrier = (Carrier){.old = {.context = old},
                             .new_side = {.context = current},
                             .translator = {.arena = chunk->arena, .new_context = current}};
  chunk->outline = outline_build(chunk->arena, old, chunk->text);
  read_code(chunk);
  Edits edits = migrate_code(chunk, migrate_checks(chunk));
  if (!edits.count)
    return;
  for (size_t i = 0; i < edits.count; i++)
    keep_changed_lines(chunk, edits.items[i]);
  migration_counts_add(&chunk->migration->result.counts, chunk->counts);
}

Migration migrate_file(Arena *arena, Source *file, const MigrationOptions *options) {
  FileMigration migration = {.arena = arena, .file = file, .options = options};
  String rest = string_between(file->begin, file->end);
  find_prefixes(arena, rest, &migration.prefixes);
  while (rest.size) {
    String text = chunk_take(&rest);
    Chunk chunk = {&migration, arena_create(arena->heap), arena_create(arena->heap),
                   .in_file = text.data};
    chunk.text = (String){string_copy(chunk.arena, text), text.size};
    eras_run(options->eras, arena->heap, migrate_chunk, &chunk);
    arena_destroy(chunk.scratch);
    arena_destroy(chunk.arena);
  }
  return migration.result;
}
