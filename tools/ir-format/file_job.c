// Reads a file, finds its edits, and shows or makes them.
#include "ir-format/file_job.h"

#include "common/input.h"
#include "common/output.h"
#include "rewrite/layout/layout.h"

typedef struct FileJob {
  const Job *job;
  Arena *arena;
  const char *path;
  String bytes;   // All of the file.
  Source *source; // The same, past any byte-order mark.
  af_context *context;
  Edits edits;
} FileJob;

static bool read_file(FileJob *file) {
  Tool *tool = file->job->tool;
  Arena *lasting = tool->arena;
  af_source read;
  tool->arena = file->arena;
  bool was_read = input_read_editable(tool, file->path, &read);
  tool->arena = lasting;
  if (!was_read)
    return false;
  file->bytes = (String){read.text, read.size};
  file->source = source_create(file->arena, read);
  const char *fault = string_starts_with(file->bytes, "ML\xEFR")
                          ? "the file is MLIR bytecode"
                          : source_encoding_fault(file->source);
  return !fault || tool_error(tool, "cannot read '%s': %s", read.name, fault);
}

static void lay_out(void *data) {
  FileJob *file = data;
  file->edits = layout_edits(file->arena, file->context,
                             string_between(file->source->begin, file->source->end));
}

static bool find_layout_edits(FileJob *file) {
  Tool *tool = file->job->tool;
  file->context = dialects_create_context(&file->job->dialects, tool->diagnostics.handler,
                                          AF_ALLOW_UNREGISTERED);
  if (!file->context)
    return false;
  bool had_memory = heap_protect(&tool->heap, lay_out, file);
  af_context_destroy(file->context);
  if (!had_memory)
    heap_exhausted(&tool->heap);
  return true;
}

static af_context *create_context(void *user, Era era) {
  const Job *job = ((const FileJob *)user)->job;
  return dialects_create_context(era == OLD_DEFINITIONS ? &job->old_dialects : &job->dialects,
                                 job->tool->diagnostics.handler,
                                 AF_ALLOW_UNREGISTERED | AF_NO_WARNINGS);
}

static bool find_changed_lines(void *user, LineRanges *lines) {
  const FileJob *file = user;
  return revision_changed_lines(&file->job->revision, file->arena, file->path, lines);
}

// Without a dialect that failed to load, its ops would pass for unknown ones.
static bool has_lost_dialect(const DialectSet *set) {
  return set->projects && projects_have_failed(set->projects);
}

static bool find_migration_edits(FileJob *file, Totals *totals) {
  const Job *job = file->job;
  const Settings *settings = job->settings;
  MigrationOptions options = {.eras = {create_context, file},
                              .find_changed_lines = settings->revision ? find_changed_lines : NULL,
                              .diagnostics = &job->tool->diagnostics,
                              .severity =
                                  settings_warnings_are_errors(settings) ? AF_ERROR : AF_WARNING};
  Migration migration = migrate_file(file->arena, file->source, &options);
  if (has_lost_dialect(&job->dialects) || has_lost_dialect(&job->old_dialects))
    return tool_error(job->tool, "'%s' is left as it is, since a dialect could not be loaded",
                      file->source->name);
  file->edits = migration.edits;
  migration_counts_add(&totals->migrated, migration.counts);
  return true;
}

static String edited_text(const FileJob *file) {
  if (!file->edits.count)
    return file->bytes;
  Buffer text = {.arena = file->arena};
  buffer_reserve(&text, file->bytes.size);
  edits_apply(&file->edits, file->bytes, &text);
  return buffer_string(&text);
}

String process_file(void *user, Arena *arena, const char *path, Totals *totals) {
  const Job *job = user;
  const Settings *settings = job->settings;
  FileJob file = {.job = job, .arena = arena, .path = path};
  Buffer out = {.arena = arena};
  if (!read_file(&file) || !(settings_migrate(settings) ? find_migration_edits(&file, totals)
                                                        : find_layout_edits(&file))) {
    totals->failed_files++;
    return buffer_string(&out);
  }
  totals->changed_files += file.edits.count > 0;
  if (settings->shows_diff)
    edits_append_diff(&file.edits, file.source->name, file.bytes, &out);
  else if (settings->checks && file.edits.count)
    buffer_format(&out, "%s\n", file.source->name);
  else if (settings->edits_in_place && file.edits.count)
    totals->failed_files += !output_write_file(job->tool, path, edited_text(&file));
  else if (!settings->checks && !settings->edits_in_place)
    return edited_text(&file);
  return buffer_string(&out);
}
