// Diagnostics kept as data, for the formats that programs read.
#ifndef ASMFORM_TOOLS_LOG_H
#define ASMFORM_TOOLS_LOG_H

#include "analysis/report/warnings.h"
#include "common/tool.h"

// A message and its place. Columns count characters, from 1.
typedef struct LoggedMessage {
  String text;
  const char *path; // Relative to the current folder, if it is inside that. NULL is nowhere.
  size_t line, column, end_column;
} LoggedMessage;

typedef struct LogEntry {
  af_severity severity;
  LoggedMessage message;
  VECTOR(LoggedMessage) notes;
  const DefWarning *warning; // NULL unless it is of a named kind.
} LogEntry;

typedef struct Log Log;

typedef struct LogFormat {
  const char *name;
  String (*render)(const Log *log); // Gives a NULL `data` if memory ran out.
} LogFormat;

struct Log {
  Tool *tool;
  Arena *arena;
  const LogFormat *format;
  // The tool's own handler. It still gets the errors that are in no file, such as bad flags.
  af_diagnostic_handler terminal;
  bool is_forwarding;
  const DefWarning *current; // The warning that is being reported, or NULL.
  VECTOR(LogEntry) entries;
};

// Sets `format`, to NULL for plain text. Reports an unknown name.
bool log_format_named(Tool *tool, const char *name, const LogFormat **format);

// From now on, the tool's diagnostics go to the log.
Log *log_start(Tool *tool, const LogFormat *format);
// Ends that, and writes the log to `path`, or with NULL to standard output.
bool log_write(Log *log, const char *path);

// Returns the message, and then each note on a line of its own.
String log_entry_text(Arena *arena, const LogEntry *entry);

// In sarif.c and github.c.
String log_as_sarif(const Log *log);
String log_as_github_commands(const Log *log);

#endif
