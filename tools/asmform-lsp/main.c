// asmform-lsp: a language server for .mlir and .td files.
#include "asmform-lsp/configure.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

// The protocol gets descriptors of its own. Then a plugin that prints cannot corrupt it, nor a
// flags file that names `-` consume it.
static bool take_streams(Tool *tool, Channel *channel) {
  channel->input = dup(STDIN_FILENO);
  channel->output = dup(STDOUT_FILENO);
  int nothing = open("/dev/null", O_RDONLY);
  return (channel->input >= 0 && channel->output >= 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
          dup2(STDERR_FILENO, STDOUT_FILENO) >= 0) ||
         tool_error(tool, "cannot use standard input and output: %s", strerror(errno));
}

static bool read_log_level(Tool *tool, const char *name, LogLevel *level) {
  static const char *const names[] = {
      [LOG_ERROR] = "error", [LOG_INFO] = "info", [LOG_VERBOSE] = "verbose"};
  for (*level = LOG_ERROR; *level < COUNT_OF(names); ++*level)
    if (strcmp(name, names[*level]) == 0)
      return true;
  return tool_error(tool, "--log takes error, info or verbose, not '%s'", name);
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  if (strcmp(tool->inputs.items[0], "-") != 0)
    return tool_error(tool, "unexpected argument '%s': an editor sends the files",
                      tool->inputs.items[0]);
  CommandLine command_line = {tool, .settings = settings};
  ServerOptions options = {
      {.is_pretty = settings->is_pretty}, settings->client_process, {configure, &command_line}};
  return read_log_level(tool, settings->log_level, &options.channel.log_level) &&
         take_streams(tool, &options.channel) && command_line_prepare(&command_line) &&
         server_run(&tool->heap, &options);
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "asmform-lsp",
      .usage = "[options]",
      .summary = "Serves .mlir and .td files to an editor, over standard input and output.",
      .options = asmform_lsp_flags,
      .run = run,
  };
  return tool_main(&info, &(Settings){.log_level = "error"}, argc, argv);
}
