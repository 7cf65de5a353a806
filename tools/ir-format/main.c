// ir-format: lays .mlir files out.
#include "common/input.h"
#include "common/output.h"
#include "ir-format/files.h"
#include "ir-format/settings.h"
#include "ir-format/workers.h"
#include "rewrite/layout/layout.h"

#include <unistd.h>

typedef struct Job {
  Tool *tool;
  const Settings *settings;
  DialectSet dialects;
} Job;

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

static bool find_edits(FileJob *file) {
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

static String edited_text(const FileJob *file) {
  if (!file->edits.count)
    return file->bytes;
  Buffer text = {.arena = file->arena};
  buffer_reserve(&text, file->bytes.size);
  edits_apply(&file->edits, file->bytes, &text);
  return buffer_string(&text);
}

static String process_file(void *user, Arena *arena, const char *path, Totals *totals) {
  const Job *job = user;
  const Settings *settings = job->settings;
  FileJob file = {.job = job, .arena = arena, .path = path};
  Buffer out = {.arena = arena};
  if (!read_file(&file) || !find_edits(&file)) {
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

static bool check_settings(Tool *tool, const Settings *settings) {
  if (settings->edits_in_place && (settings->checks || settings->shows_diff))
    return tool_error(tool, "-i cannot be used with --%s, which changes no file",
                      settings->checks ? "check" : "diff");
  for (size_t i = 0; settings->edits_in_place && i < tool->inputs.count; i++)
    if (strcmp(tool->inputs.items[i], "-") == 0)
      return tool_error(tool, "-i needs a file or a folder; it cannot replace standard input");
  return settings->jobs >= 0 || tool_error(tool, "--jobs cannot be negative");
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  Job job = {.tool = tool, .settings = settings};
  if (!check_settings(tool, settings) || !dialects_load(tool, &settings->dialects, &job.dialects))
    return false;
  Work work = {.process = process_file, .user = &job, .jobs = (size_t)settings->jobs};
  bool found_all = files_collect(tool, &work.paths);
  work.shows_progress = work.paths.count > 1 && isatty(STDERR_FILENO);
  Totals totals = {0};
  return work_run(tool, &work, &totals) && found_all && !totals.failed_files &&
         !(settings->checks && totals.changed_files);
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "ir-format",
      .usage = "[options] [FILE.mlir or FOLDER]...",
      .summary = "Lays MLIR files out as MLIR's printer would, keeping their names and comments.",
      .options = ir_format_flags,
      .run = run,
  };
  Settings settings = {0};
  return tool_main(&info, &settings, argc, argv);
}
