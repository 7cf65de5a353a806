// The language server.
//
// It has one thread. It handles messages while there are any (server.c), and checks documents when
// there are none. A document belongs to a project (projects.h), whose dialects are found in its
// folders (checkout.h) or named by flags. A .td file that is open or named is a unit (units.h).
// Dialects and units are loaded again when a file that they read has changed. Nothing of a .mlir
// file is kept: each check and each request reads it in a new context.
#ifndef ASMFORM_LSP_SERVER_H
#define ASMFORM_LSP_SERVER_H

#include "analysis/report/warnings.h"
#include "lsp/transport.h"
#include "project/discover/discover.h"

// A .td file that the project names.
typedef struct TdInput {
  const char *path;
  TdOptions options;
  bool is_dialect; // .mlir files are checked against it.
} TdInput;

// What a project's files and the server's command line say.
typedef struct Configuration {
  DiscoveryOptions discovery; // It may have no folders.
  VECTOR(TdInput) inputs;     // Of two definitions of an op, the later wins.
  TdOptions td_options;       // For any other .td file.
  uint32_t context_flags;
  unsigned parse_flags;
  WarningOptions warnings;
  bool hides_warnings, warnings_are_errors;
  // Registers the plugins and the bindings of stock hooks.
  void (*add_hooks)(const void *hooks, af_context *context);
  const void *hooks;
  VECTOR(const char *) files_read;
} Configuration;

// What a project is found by. Each may be missing.
typedef struct ProjectFiles {
  const char *flags, *compile_commands;
  Paths folders; // Those of the client's workspace, the document's own first.
} ProjectFiles;

typedef struct ServerOptions {
  Channel channel;
  int64_t client_process; // The server ends when that does. 0 is none.
  // Fills a zeroed configuration from `arena`, as far as it can, and reports what is wrong.
  void (*configure)(void *user, Arena *arena, af_diagnostic_handler handler, ProjectFiles files,
                    Configuration *configuration);
  void *user;
} ServerOptions;

// Serves until the client says `exit` or goes away. Returns whether it said `shutdown` first. Call
// it under heap_protect().
bool server_run(Heap *heap, const ServerOptions *options);

#endif
