// Collects diagnostics, with their places as code hosts expect them.
#include "fmt-verify/log.h"

#include "common/output.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const char *portable_path(Arena *arena, const char *path) {
  char folder[PATH_MAX];
  char resolved[PATH_MAX];
  if (!getcwd(folder, sizeof(folder)) || !realpath(path, resolved))
    return string_copy(arena, string_from(path));
  size_t length = folder[1] ? strlen(folder) : 0;
  bool is_inside = strncmp(resolved, folder, length) == 0 && resolved[length] == '/';
  return string_copy(arena, string_from(is_inside ? resolved + length + 1 : resolved));
}

static size_t column_of(String line, const char *at) {
  size_t column = 1;
  for (size_t i = 0; i < line.size && line.data + i < at; i++)
    column += ((unsigned char)line.data[i] & 0xC0) != 0x80;
  return column;
}

static LoggedMessage log_message(Arena *arena, const af_diagnostic *diagnostic) {
  LoggedMessage message = {
      .text = {string_copy(arena, diagnostic->message), diagnostic->message.size}};
  Span span = diagnostic->span;
  if (!span.source)
    return message;
  String line = source_line(span.source, diagnostic->place.line);
  message.path = portable_path(arena, span.source->name);
  message.line = diagnostic->place.line;
  message.column = column_of(line, span.begin);
  message.end_column = column_of(line, span.end);
  return message;
}

static void log_diagnostic(void *user, const af_diagnostic *diagnostic) {
  Log *log = user;
  bool is_note = diagnostic->severity == AF_NOTE && log->entries.count;
  if (!is_note)
    log->is_forwarding = diagnostic->severity == AF_ERROR && !diagnostic->span.source;
  if (log->is_forwarding)
    log->terminal.handle(log->terminal.user, diagnostic);
  // Outside heap_protect(), the run has ended for want of memory, and no log will be written.
  if (!log->tool->heap.recovery)
    return;
  LoggedMessage message = log_message(log->arena, diagnostic);
  if (is_note)
    VECTOR_PUSH(log->arena, &VECTOR_LAST(&log->entries).notes, message);
  else
    VECTOR_PUSH(log->arena, &log->entries,
                (LogEntry){diagnostic->severity, message, .warning = log->current});
}

bool log_format_named(Tool *tool, const char *name, const LogFormat **format) {
  static const LogFormat formats[] = {{"sarif", log_as_sarif}, {"github", log_as_github_commands}};
  *format = NULL;
  for (size_t i = 0; i < COUNT_OF(formats); i++)
    if (strcmp(name, formats[i].name) == 0)
      *format = &formats[i];
  return *format || strcmp(name, "text") == 0 ||
         tool_error(tool, "--diagnostics-format takes 'text', 'sarif' or 'github', not '%s'", name);
}

Log *log_start(Tool *tool, const LogFormat *format) {
  Log *log = NEW(tool->arena, Log);
  *log = (Log){tool, arena_create(&tool->heap), format, .terminal = tool->diagnostics.handler};
  tool->diagnostics.handler = (af_diagnostic_handler){log_diagnostic, log};
  return log;
}

bool log_write(Log *log, const char *path) {
  log->tool->diagnostics.handler = log->terminal;
  String text = log->format->render(log);
  if (!text.data)
    report_out_of_memory(&log->tool->diagnostics);
  return text.data && output_write_file(log->tool, path, text);
}

String log_entry_text(Arena *arena, const LogEntry *entry) {
  Buffer text = {.arena = arena};
  buffer_append(&text, entry->message.text);
  for (size_t i = 0; i < entry->notes.count; i++)
    buffer_format(&text, "\nnote: %.*s", STRING_ARGS(entry->notes.items[i].text));
  return buffer_string(&text);
}
