// ir-roundtrip: parses, verifies and prints IR, as mlir-opt does with no passes.
#include "common/input.h"
#include "common/output.h"
#include "common/unmatched_hooks.h"
#include "ir-roundtrip/chunks.h"
#include "ir-roundtrip/complete.h"
#include "ir-roundtrip/expectations.h"
#include "ir-roundtrip/roundtrip.h"
#include "ir-roundtrip/settings.h"
#include "ir/context.h"

static const char usual_marker[] = "// -----";

typedef struct Job {
  Tool *tool;
  const Settings *settings;
  DialectSet dialects;
  HookNames *hook_names;
  Source *file;
  Output *output;
  af_writer writer; // To `output`.
  uint64_t written_size;
  Expectations *expectations; // NULL without --verify-diagnostics.
  bool is_hiding;             // The notes that now arrive belong to a diagnostic that is not shown.
  bool has_given_up;
  size_t printed_chunks, failed_chunks;
} Job;

static bool write_and_count(void *user, const char *data, size_t size) {
  Job *job = user;
  job->written_size += size;
  af_writer writer = output_writer(job->output);
  return writer.write(writer.user, data, size);
}

// The printer limits what aliases expand to in one chunk, and a file may have many.
static bool is_past_limit(const Job *job) {
  enum { SPARE_SIZE = 1 << 28, SIZE_PER_SOURCE_BYTE = 1024 };
  uint64_t source_size = (uint64_t)(job->file->end - job->file->begin);
  return job->written_size > SPARE_SIZE + SIZE_PER_SOURCE_BYTE * source_size;
}

static bool write_text(const Job *job, const char *text) {
  return job->writer.write(job->writer.user, text, strlen(text));
}

static bool process_module(const Job *job, const af_module *module, String chunk) {
  const Settings *settings = job->settings;
  const af_op *root = af_module_root(module);
  if (job->expectations)
    expectations_note_unchecked(job->expectations, root, chunk);
  if (settings->verifies_roundtrip &&
      !verify_roundtrip(&job->dialects, settings_context_flags(settings), root))
    return false;
  af_print_options options = settings_print_options(settings);
  return af_write_op(root, &options, job->writer) && write_text(job, "\n");
}

static void show_diagnostic(void *user, const af_diagnostic *diagnostic) {
  Job *job = user;
  if (diagnostic->severity != AF_NOTE)
    job->is_hiding = !settings_show(job->settings, diagnostic->severity);
  if (!job->is_hiding)
    report_diagnostic(&job->tool->diagnostics, *diagnostic);
}

// Each chunk has a context of its own. `text` is a copy of `chunk` that ends in a NUL.
static bool process_chunk(Job *job, String chunk, const char *text, af_place start) {
  af_diagnostic_handler handler = job->expectations ? expectations_handler(job->expectations)
                                                    : (af_diagnostic_handler){show_diagnostic, job};
  af_context *context =
      dialects_create_context(&job->dialects, handler, settings_context_flags(job->settings));
  af_parse_options options = {settings_parse_flags(job->settings), start.line, start.column};
  af_source source = {job->file->name, text, chunk.size};
  af_module *module = context ? af_parse_module_with(context, source, &options) : NULL;
  bool succeeded = module && process_module(job, module, chunk);
  if (context)
    hook_names_look_in(job->hook_names, context);
  af_context_destroy(context);
  job->printed_chunks += succeeded;
  job->failed_chunks += !succeeded;
  return succeeded;
}

static Chunks split_file(const Job *job) {
  const char *marker = *job->settings->input_marker ? job->settings->input_marker : usual_marker;
  return split_into_chunks(job->tool, job->file, string_from(marker));
}

// A chunk that fails does not stop the others.
static bool process_chunks(Job *job) {
  const Settings *settings = job->settings;
  Chunks chunks = split_file(job);
  Buffer text = {.arena = job->tool->arena};
  bool succeeded = true;
  for (size_t i = 0; i < chunks.count; i++) {
    if (is_past_limit(job)) {
      job->has_given_up = true;
      return tool_error(job->tool,
                        "the output is larger than the limit once its aliases are expanded");
    }
    if (i)
      succeeded &=
          write_text(job, settings->output_marker ? settings->output_marker : usual_marker) &&
          write_text(job, "\n");
    text.size = 0;
    buffer_append(&text, chunks.items[i]);
    af_place start = i ? source_place(job->file, chunks.items[i].data) : (af_place){0};
    succeeded &= process_chunk(job, chunks.items[i], buffer_string(&text).data, start);
  }
  return succeeded;
}

static bool complete(const Job *job) {
  const char *cursor = find_cursor(job->tool, job->file, job->settings->cursor);
  if (!cursor)
    return false;
  const char *begin = job->file->begin;
  Chunks chunks = job->settings->input_marker ? split_file(job) : (Chunks){0};
  for (size_t i = 0; i < chunks.count && chunks.items[i].data <= cursor; i++)
    begin = chunks.items[i].data;
  af_context *context = dialects_create_context(&job->dialects, job->tool->diagnostics.handler,
                                                settings_context_flags(job->settings));
  bool succeeded = context && write_candidates(context, string_between(begin, cursor), job->writer);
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
  String all = string_between(job->file->begin, job->file->end);
  bool succeeded = settings->input_marker ? process_chunks(job)
                                          : process_chunk(job, all, all.data, (af_place){0});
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
  job->writer = (af_writer){write_and_count, job};
  bool succeeded = process_file(job);
  if (output_has_failed(output))
    return output_commit(output); // Which reports it.
  if (!succeeded)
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
  if (!input_read_editable(tool, path, &file))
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
