// The frame that every tool runs in: its memory, its diagnostics, its flags and its exit status.
#ifndef ASMFORM_TOOLS_TOOL_H
#define ASMFORM_TOOLS_TOOL_H

#include "common/files_read.h"
#include "common/options.h"
#include "support/diagnostic.h"
#include "tablegen/load.h"

typedef struct Output Output;

// What a tool says about itself.
typedef struct ToolInfo {
  const char *name;
  const char *usage;     // What follows the name in --help.
  const char *summary;   // One sentence.
  const Option *options; // Ends in a zeroed row. The common ones, such as -I, are added.
  // Optional: reports a flag that is not in `options`, or returns false to leave it to the frame.
  bool (*explain_unknown)(Tool *tool, const char *flag);
  // Does the work. The tool exits with 0 exactly when this returns true and no write failed.
  bool (*run)(Tool *tool, void *settings);
} ToolInfo;

struct Tool {
  const ToolInfo *info;
  Heap heap;
  Arena *arena;
  Diagnostics diagnostics; // Its `handler` prints to standard error; pass that to the library.
  StringList inputs;       // The arguments that are not flags, or just "-".
  StringList include_flags, macros, compile_commands; // -I, -D, --compile-commands.
  StringList typed_flags;                             // For options_typed().
  StringList project_folders;                         // --project.
  StringList syntax_files;                            // --syntax.
  int64_t mlir_version;                               // --mlir-version, or 0.
  int64_t jobs;                                       // -j, or 0. See tool_jobs().
  bool disables_threading;
  struct ProjectSet *projects; // See tool_open_projects().
  bool lacks_projects;         // They could not be opened.
  TdReader td_reader;          // If it is set, dialects are loaded through it.
  bool shows_help, shows_version;
  bool colour;
  bool skips_unknown_flags; // Also those that no tool has.
  Output *outputs;          // Those still open.
  FilesRead *files_read;    // NULL in a tool that keeps no record.
};

// Reads the flags into `settings`, which holds the defaults, runs the tool under heap_protect(),
// frees everything, and returns the exit status.
int tool_main(const ToolInfo *info, void *settings, int argc, char **argv);

// Reports an error that is in no file, as `tool: error: ...`. Returns false.
bool tool_error(Tool *tool, const char *format, ...) AF_PRINTF(2);

// Writes a diagnostic as the tool's own handler does.
void tool_render_diagnostic(const Tool *tool, const af_diagnostic *diagnostic, af_writer writer);

// Returns how many threads or processes a large job may use.
size_t tool_jobs(const Tool *tool);

// Returns the only input, or reports that there are several and returns NULL.
const char *tool_single_input(Tool *tool);

#endif
