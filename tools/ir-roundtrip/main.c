// ir-roundtrip: parses, verifies and prints IR, as mlir-opt does with no passes.
#include "common/input.h"
#include "ir-roundtrip/complete.h"
#include "ir-roundtrip/job.h"
#include "ir/context.h"

static bool complete(const Job *job) {
  const char *cursor = find_cursor(job->tool, job->file, job->settings->cursor);
  if (!cursor)
    return false;
  const char *begin = job->file->begin;
  Chunks chunks = job->settings->input_marker ? job_chunks(job) : (Chunks){0};
  for (size_t i = 0; i < chunks.count && chunks.items[i].data <= cursor; i++)
    begin = chunks.items[i].data;
  af_context *context = dialects_create_context(&job->dialects, job->tool->diagnostics.handler,
                                                settings_context_flags(job->settings));
  bool succeeded = context && write_candidates(context, string_between(begin, cursor),
                                               output_writer(job->output));
  af_context_destroy(context);
  return succeeded;
}

static bool process_file(Job *job) {
  const Settings *settings = job->settings;
  if (settings->cursor)
    return complete(job);
  const char *level = settings->verify_diagnostics;
  if (level)
    job->expectations =
        expectations_read(job->tool, job->file, strcmp(level, "only-expected") == 0);
  bool succeeded = job_run(job);
  if (settings_show(settings, AF_WARNING))
    hook_names_warn(job->hook_names, &job->tool->diagnostics);
  if (job->has_given_up)
    return false;
  return level ? expectations_finish(job->expectations, settings->allows_unchecked) : succeeded;
}

static bool show_dialects(const Job *job) {
  af_context *context = dialects_create_context(&job->dialects, job->tool->diagnostics.handler,
                                                settings_context_flags(job->settings));
  if (!context)
    return false;
  Buffer line = {.arena = job->tool->arena};
  buffer_append_text(&line, "Available Dialects: ");
  context->methods->list_dialects(context, ",", &line);
  buffer_append_char(&line, '\n');
  af_context_destroy(context);
  return output_write_file(job->tool, "-", buffer_string(&line));
}

static bool refuse_in_place(const Job *job, const char *cause) {
  return tool_error(job->tool, "the output would replace '%s', but %s; write to another file",
                    job->settings->output, cause);
}

static bool write_output(Job *job, Output *output) {
  bool is_in_place = output_is_in_place(output);
  const char *loss = is_in_place ? settings_loss(job->settings, job->file) : NULL;
  if (loss)
    return refuse_in_place(job, loss);
  job->output = output;
  bool succeeded = process_file(job);
  if (output_has_failed(output))
    return output_commit(output); // Which reports it.
  if ((job->mapped && !mapped_input_check(job->mapped)) || !succeeded)
    return false;
  if (is_in_place && job->failed_chunks)
    return refuse_in_place(job, "it lacks the IR that has errors");
  return job->failed_chunks && !job->printed_chunks ? output_touch(output) : output_commit(output);
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  Job job = {.tool = tool, .settings = settings};
  const char *path = tool_single_input(tool);
  if (!path || !settings_check(tool, settings) ||
      !dialects_load(tool, &settings->dialects, &job.dialects))
    return false;
  if (settings->shows_dialects)
    return show_dialects(&job);
  af_source file;
  job.mapped = mapped_input_open(tool, path, &file);
  if (!job.mapped && !input_read_editable(tool, path, &file))
    return false;
  job.hook_names = hook_names_create(tool, &job.dialects);
  job.file = source_create(tool->arena, file);
  Output *output = output_open(tool, settings->output);
  return output && write_output(&job, output);
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "ir-roundtrip",
      .usage = "[options] [FILE.mlir]",
      .summary = "Parses, verifies and prints MLIR, as mlir-opt does when it is given no passes.",
      .options = ir_roundtrip_flags,
      .explain_unknown = settings_explain_unknown,
      .run = run,
  };
  Settings settings = settings_defaults();
  return tool_main(&info, &settings, argc, argv);
}
