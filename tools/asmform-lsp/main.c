// asmform-lsp: a language server for .mlir and .td files.
#include "asmform-lsp/configure.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

// The protocol gets descriptors of its own. Then a plugin that prints cannot corrupt it, nor a
// flags file that names `-` consume it.
static bool take_streams(Tool *tool, ServerOptions *options) {
  options->input = dup(STDIN_FILENO);
  options->output = dup(STDOUT_FILENO);
  int nothing = open("/dev/null", O_RDONLY);
  return (options->input >= 0 && options->output >= 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
          dup2(STDERR_FILENO, STDOUT_FILENO) >= 0) ||
         tool_error(tool, "cannot use standard input and output: %s", strerror(errno));
}

static bool run(Tool *tool, void *settings) {
  if (strcmp(tool->inputs.items[0], "-") != 0)
    return tool_error(tool, "unexpected argument '%s': an editor sends the files",
                      tool->inputs.items[0]);
  CommandLine command_line = {tool, .settings = settings};
  ServerOptions options = {.configure = configure, .user = &command_line};
  return take_streams(tool, &options) && command_line_prepare(&command_line) &&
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
  return tool_main(&info, &(Settings){0}, argc, argv);
}
