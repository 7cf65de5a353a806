// ir-format: lays .mlir files out, or carries them over a change of format.
#include "common/old_dialects.h"
#include "ir-format/file_job.h"
#include "ir-format/files.h"

#include <stdio.h>
#include <unistd.h>

static bool check_settings(Tool *tool, const Settings *settings) {
  if (settings->edits_in_place && (settings->checks || settings->shows_diff))
    return tool_error(tool, "-i cannot be used with --%s, which changes no file",
                      settings->checks ? "check" : "diff");
  for (size_t i = 0; settings->edits_in_place && i < tool->inputs.count; i++)
    if (strcmp(tool->inputs.items[i], "-") == 0)
      return tool_error(tool, "-i needs a file or a folder; it cannot replace standard input");
  if (settings->revision && (settings->old_paths.count || settings->old_syntax_files.count))
    return tool_error(tool, "--from and --since cannot be used together");
  if (settings->revision && !tool->project_folders.count && !settings->dialects.files.count)
    return tool_error(tool, "--since needs --project or --dialect");
  return true;
}

static bool load_old_dialects(Job *job) {
  Tool *tool = job->tool;
  const Settings *settings = job->settings;
  if (!settings->revision)
    return old_dialects_load(tool, &settings->dialects, settings->old_paths,
                             settings->old_syntax_files, &job->old_dialects);
  const char *path = tool->project_folders.count ? tool->project_folders.items[0]
                                                 : settings->dialects.files.items[0];
  if (!revision_open(tool, path, settings->revision, &job->revision))
    return false;
  if (tool->project_folders.count > 1 && !job->revision.old_texts.table.count)
    report_warning(&tool->diagnostics, (Span){0},
                   "--since looks only in the repository of the first project, '%s', where no .td "
                   "file has changed",
                   path);
  return old_dialects_load_through(tool, &settings->dialects, revision_reader(&job->revision),
                                   &job->old_dialects);
}

static void show_counts(const Settings *settings, Totals totals) {
  MigrationCounts counts = totals.migrated;
  fprintf(stderr,
          "ir-format: %s %zu op%s, %zu type%s or attribute%s and %zu CHECK line%s in %zu file%s",
          settings->checks || settings->shows_diff ? "would migrate" : "migrated", counts.ops,
          plural(counts.ops), counts.defs, plural(counts.defs), plural(counts.defs),
          counts.check_lines, plural(counts.check_lines), totals.changed_files,
          plural(totals.changed_files));
  if (counts.left)
    fprintf(stderr, "; %zu left as %s", counts.left, counts.left == 1 ? "it was" : "they were");
  fputc('\n', stderr);
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  Job job = {.tool = tool, .settings = settings};
  if (!check_settings(tool, settings) || !dialects_load(tool, &settings->dialects, &job.dialects) ||
      (settings_migrate(settings) && !load_old_dialects(&job)))
    return false;
  Work work = {.process = process_file, .user = &job};
  bool found_all = files_collect(tool, settings->edits_in_place, &work.paths);
  work.shows_progress = work.paths.count > 1 && isatty(STDERR_FILENO);
  Totals totals = {0};
  bool did_all = work_run(tool, &work, &totals) && found_all && !totals.failed_files;
  if (settings_migrate(settings))
    show_counts(settings, totals);
  return did_all && !(settings->checks && totals.changed_files) &&
         !(settings_warnings_are_errors(settings) && totals.migrated.left);
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "ir-format",
      .usage = "[options] [FILE.mlir or FOLDER]...",
      .summary =
          "Lays MLIR files out, or carries them and their CHECK lines over a change of format.",
      .options = ir_format_flags,
      .run = run,
  };
  Settings settings = {0};
  return tool_main(&info, &settings, argc, argv);
}
