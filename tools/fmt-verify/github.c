// Diagnostics as the workflow commands of GitHub Actions, which show them on the lines of a diff.
#include "fmt-verify/log.h"

static void append_escaped(Buffer *out, String text, const char *reserved) {
  for (size_t i = 0; i < text.size; i++) {
    if (strchr(reserved, text.data[i]))
      buffer_format(out, "%%%02X", (unsigned char)text.data[i]);
    else
      buffer_append_char(out, text.data[i]);
  }
}

// command ::= `::` level ` ` (name `=` value) (`,` name `=` value)* `::` message
static void append_command(Buffer *out, const LogEntry *entry) {
  static const char *const levels[] = {
      [AF_ERROR] = "error", [AF_WARNING] = "warning", [AF_NOTE] = "notice", [AF_REMARK] = "notice"};
  const LoggedMessage *message = &entry->message;
  buffer_format(out, "::%s ", levels[entry->severity]);
  if (message->path) {
    buffer_append_text(out, "file=");
    append_escaped(out, string_from(message->path), "%\r\n:,");
    buffer_format(out, ",line=%zu,col=%zu,endColumn=%zu,", message->line, message->column,
                  message->end_column);
  }
  buffer_format(out,
                "title=%s::", entry->warning ? warning_name(entry->warning->kind) : "fmt-verify");
  append_escaped(out, log_entry_text(out->arena, entry), "%\r\n");
  buffer_append_char(out, '\n');
}

String log_as_github_commands(const Log *log) {
  Buffer out = {.arena = log->arena};
  for (size_t i = 0; i < log->entries.count; i++)
    append_command(&out, &log->entries.items[i]);
  return buffer_string(&out);
}
