// Starting and ending a tool, and printing its diagnostics.
#include "common/tool.h"

#include "common/includes.h"
#include "common/output.h"
#include "project/project.h"
#include "support/crew.h"
#include "support/mlir_version.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Invocation {
  Tool tool;
  void *settings;
  StringList arguments;
  bool succeeded;
} Invocation;

static bool write_to_stderr(void *user, const char *data, size_t size) {
  (void)user;
  return fwrite(data, 1, size, stderr) == size;
}

void tool_render_diagnostic(const Tool *tool, const af_diagnostic *diagnostic, af_writer writer) {
  af_diagnostic shown = *diagnostic;
  if (!shown.place.file.size && !shown.is_at_location && shown.severity != AF_NOTE)
    shown.place = (af_place){.file = string_from(tool->info->name)};
  af_diagnostic_render(&shown, tool->colour, writer);
}

static void print_diagnostic(void *tool, const af_diagnostic *diagnostic) {
  tool_render_diagnostic(tool, diagnostic, (af_writer){write_to_stderr, NULL});
}

static bool wants_colour(void) {
  const char *terminal = getenv("TERM");
  const char *refusal = getenv("NO_COLOR");
  return isatty(STDERR_FILENO) && !(refusal && *refusal) &&
         !(terminal && strcmp(terminal, "dumb") == 0);
}

bool tool_error(Tool *tool, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_list(&tool->diagnostics, AF_ERROR, (Span){0}, format, arguments);
  va_end(arguments);
  return false;
}

size_t tool_jobs(const Tool *tool) {
  if (tool->disables_threading)
    return 1;
  return tool->jobs > LARGEST_CREW ? LARGEST_CREW
         : tool->jobs              ? (size_t)tool->jobs
                                   : crew_usual_size();
}

const char *tool_single_input(Tool *tool) {
  if (tool->inputs.count == 1)
    return tool->inputs.items[0];
  tool_error(tool, "expected one input file, but got '%s' and '%s'", tool->inputs.items[0],
             tool->inputs.items[1]);
  return NULL;
}

static bool show_version(Tool *tool) {
  TdOptions options;
  return tool_td_options(tool, "", &options) &&
         output_write_file(
             tool, "-",
             string_from(string_format(tool->arena, "%s %s\n%s\n", tool->info->name, af_version(),
                                       tool_describe_mlir(tool, &options))));
}

static bool perform(Tool *tool, void *settings, StringList arguments) {
  if (!options_parse(tool, settings, arguments))
    return false;
  if (tool->mlir_version && (tool->mlir_version < OLDEST_MLIR || tool->mlir_version > NEWEST_MLIR))
    return tool_error(tool, "--mlir-version takes a number from %d to %d, not %lld", OLDEST_MLIR,
                      NEWEST_MLIR, (long long)tool->mlir_version);
  if (tool->jobs < 0)
    return tool_error(tool, "--jobs cannot be negative");
  if (tool->shows_help)
    return output_write_file(tool, "-", options_help(tool));
  if (tool->shows_version)
    return show_version(tool);
  if (!tool->inputs.count)
    VECTOR_PUSH(tool->arena, &tool->inputs, "-");
  return tool->info->run(tool, settings) &&
         !(tool->projects && projects_have_failed(tool->projects));
}

static void invoke(void *data) {
  Invocation *invocation = data;
  Tool *tool = &invocation->tool;
  tool->arena = arena_create(&tool->heap);
  // An arena of its own, so that a message survives whatever the tool rewinds.
  diagnostics_init(&tool->diagnostics, arena_create(&tool->heap), tool->diagnostics.handler);
  tool->files_read = NEW(tool->arena, FilesRead);
  tool->files_read->arena = arena_create(&tool->heap);
  invocation->succeeded = perform(tool, invocation->settings, invocation->arguments);
  if (invocation->succeeded && fflush(stdout) != 0)
    invocation->succeeded = tool_error(tool, "cannot write '<stdout>': %s", strerror(errno));
}

// A file that is opened takes the lowest free descriptor. If standard error were closed,
// diagnostics would go into that file. Each stand-in is open the wrong way round, so using it still
// fails.
static bool occupy_closed_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0 &&
        open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
      return false;
  return true;
}

int tool_main(const ToolInfo *info, void *settings, int argc, char **argv) {
  if (!occupy_closed_streams())
    return EXIT_FAILURE;
  // A write that fails is an error to report, not a reason to be killed.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);

  Invocation invocation = {
      .tool = {.info = info, .colour = wants_colour()},
      .settings = settings,
      .arguments = {.items = (const char **)argv + 1, .count = argc ? (size_t)argc - 1 : 0}};
  Tool *tool = &invocation.tool;
  tool->diagnostics.handler = (af_diagnostic_handler){print_diagnostic, tool};
  heap_init(&tool->heap, NULL);
  if (!heap_protect(&tool->heap, invoke, &invocation))
    report_out_of_memory(&tool->diagnostics);
  while (tool->outputs)
    output_discard(tool->outputs);
  heap_release(&tool->heap);
  return invocation.succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
