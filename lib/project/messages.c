// Keeping diagnostics as plain data, and turning them back.
#include "project/messages.h"

#include <inttypes.h>

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void keep(void *user, const af_diagnostic *diagnostic) {
  HeldMessages *messages = user;
  Arena *arena = messages->arena;
  HeldMessage message = {.text = string_copy(arena, diagnostic->message),
                         .severity = diagnostic->severity};
  Span span = diagnostic->span;
  if (span.source) {
    String line = source_line(span.source, diagnostic->place.line);
    message.file = string_copy(arena, diagnostic->place.file);
    message.source_line = string_copy(arena, line);
    message.line = diagnostic->place.line;
    message.begin = smaller((size_t)(span.begin - line.data), strlen(message.source_line));
    message.end = smaller((size_t)(span.end - line.data), strlen(message.source_line));
  }
  VECTOR_PUSH(arena, &messages->list, message);
}

af_diagnostic_handler messages_handler(HeldMessages *messages) {
  return (af_diagnostic_handler){keep, messages};
}

static Span message_span(Arena *arena, const HeldMessage *message) {
  if (!message->file)
    return (Span){0};
  const char *line = message->source_line;
  Source *source = source_create(arena, (af_source){message->file, line, strlen(line)});
  source->skipped_lines = message->line - 1;
  return (Span){source, line + message->begin, line + message->end};
}

void messages_report(Arena *arena, Diagnostics *sink, const HeldMessage *messages, size_t count,
                     af_severity error_severity) {
  for (size_t i = 0; i < count; i++) {
    const HeldMessage *message = &messages[i];
    af_severity severity = message->severity == AF_ERROR ? error_severity : message->severity;
    report_diagnostic(sink, (af_diagnostic){.severity = severity,
                                            .span = message_span(arena, message),
                                            .message = string_from(message->text)});
  }
}

// The notes tell apart the defs that share a faulty base class.
static String identify(Arena *arena, const HeldMessage *messages, size_t count) {
  Buffer key = {.arena = arena};
  for (const HeldMessage *m = messages; m < messages + count; m++)
    buffer_format(&key, "%s:%" PRIu64 ":%" PRIu64 ":%s\n", m->file ? m->file : "", m->line,
                  m->begin, m->text);
  return buffer_string(&key);
}

void messages_report_unseen(Arena *arena, Diagnostics *sink, const HeldMessages *messages,
                            StringMap *seen) {
  for (size_t i = 0, count = 0; i < messages->list.count; i += count) {
    const HeldMessage *first = &messages->list.items[i];
    for (count = 1; i + count < messages->list.count && first[count].severity == AF_NOTE;)
      count++;
    String key = identify(arena, first, count);
    if (!string_map_get(seen, key))
      messages_report(messages->arena, sink, first, count, AF_ERROR);
    string_map_set(arena, seen, key, seen);
  }
}
