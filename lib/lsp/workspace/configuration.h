// What a project's files and the server's command line say. It is the tool that reads them.
#ifndef ASMFORM_LSP_WORKSPACE_CONFIGURATION_H
#define ASMFORM_LSP_WORKSPACE_CONFIGURATION_H

#include "analysis/report/warnings.h"
#include "project/discover/discover.h"

// A .td file that the project names.
typedef struct TdInput {
  const char *path;
  TdOptions options;
  bool is_dialect; // .mlir files are checked against it.
} TdInput;

typedef struct Configuration {
  DiscoveryOptions discovery; // It may have no folders.
  Paths syntax_files;         // Those that flags name.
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

typedef struct ConfigurationReader {
  // Fills a zeroed configuration from `arena`, as far as it can, and reports what is wrong.
  void (*read)(void *user, Arena *arena, af_diagnostic_handler handler, ProjectFiles files,
               Configuration *configuration);
  void *user;
} ConfigurationReader;

#endif
