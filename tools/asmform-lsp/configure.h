// A project's configuration: the server's command line, and then the project's own files.
#ifndef ASMFORM_TOOLS_CONFIGURE_H
#define ASMFORM_TOOLS_CONFIGURE_H

#include "common/dialects.h"
#include "common/warning_flags.h"
#include "lsp/server.h"

typedef struct Settings {
  DialectFlags dialects;
  WarningFlags warnings;
  bool allows_unregistered, builtin_only, no_implicit_module;
  StringList databases, extra_folders; // More of --compile-commands and -I.
  int64_t client_process;
  const char *log_level;
  bool is_pretty, ignored;
} Settings;

extern const Option asmform_lsp_flags[];

typedef struct CommandLine {
  Tool *tool;
  const Settings *settings;
  StringList project_folders; // Taken from the tool, since it is the server that opens them.
  DialectSet hooks;
} CommandLine;

// Opens the plugins, and reports what is wrong with the flags.
bool command_line_prepare(CommandLine *command_line);

// The function of a ConfigurationReader, whose `user` is a CommandLine.
void configure(void *user, Arena *arena, af_diagnostic_handler handler, ProjectFiles files,
               Configuration *configuration);

#endif
