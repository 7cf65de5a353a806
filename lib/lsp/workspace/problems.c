// From the library's diagnostics to the protocol's.
#include "lsp/workspace/problems.h"

#include "lsp/protocol/transport.h"

static void keep(void *user, const af_diagnostic *diagnostic) {
  Findings *findings = user;
  String message = diagnostic->message;
  Remark remark = {diagnostic->span, {string_copy(findings->arena, message), message.size}};
  if (diagnostic->severity == AF_NOTE && findings->all.count)
    VECTOR_PUSH(findings->arena, &VECTOR_LAST(&findings->all).notes, remark);
  else
    VECTOR_PUSH(findings->arena, &findings->all, (Finding){diagnostic->severity, .main = remark});
}

af_diagnostic_handler findings_handler(Findings *findings) {
  return (af_diagnostic_handler){keep, findings};
}

const char *finding_text(Arena *arena, const Finding *finding, const char *origin) {
  Remark main = finding->main;
  if (!main.span.source)
    return string_format(arena, "%s%s%s", origin ? origin : "", origin ? ": " : "",
                         main.message.data);
  af_place place = source_place(main.span.source, main.span.begin);
  return string_format(arena, "%s:%zu:%zu: %s", place.file.data, place.line, place.column,
                       main.message.data);
}

const char *findings_first_error(Arena *arena, const Findings *findings) {
  for (size_t i = 0; i < findings->all.count; i++)
    if (findings->all.items[i].severity == AF_ERROR)
      return finding_text(arena, &findings->all.items[i], NULL);
  return NULL;
}

// A note goes into the message unless it has a place, and the client shows related information.
static void add_note(Files *files, Buffer *message, json_t *related, Remark note) {
  Arena *arena = files->scratch;
  if (note.span.source && related)
    json_array_append_new(related, json_pack("{soso}", "location", files_locate(files, note.span),
                                             "message", text_json(arena, note.message)));
  else
    buffer_format(message, "\nnote: %s", finding_text(arena, &(Finding){.main = note}, NULL));
}

json_t *finding_json(Files *files, const Finding *finding, Span span) {
  static const int severities[] = {
      [AF_ERROR] = 1, [AF_WARNING] = 2, [AF_NOTE] = 3, [AF_REMARK] = 4};
  Buffer message = {.arena = files->scratch};
  buffer_append(&message, finding->main.message);
  json_t *related = files->client.shows_related_information ? json_array() : NULL;
  if (finding->main.span.source && finding->main.span.source != span.source)
    add_note(files, &message, related, finding->main);
  for (size_t i = 0; i < finding->notes.count; i++)
    add_note(files, &message, related, finding->notes.items[i]);
  Range range = lines_range(files_view(files, span.source)->lines, span_text(span));
  return json_pack("{sosisssoso*}", "range", range_json(range), "severity",
                   severities[finding->severity], "source", "asmform", "message",
                   text_json(files->scratch, buffer_string(&message)), "relatedInformation",
                   related);
}
