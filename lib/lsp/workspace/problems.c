// From the library's diagnostics to the protocol's.
#include "lsp/workspace/problems.h"

#include "lsp/protocol/transport.h"

static void keep(void *user, const af_diagnostic *diagnostic) {
  Problems *problems = user;
  String message = diagnostic->message;
  LocatedText text = {diagnostic->span, {string_copy(problems->arena, message), message.size}};
  if (diagnostic->severity == AF_NOTE && problems->all.count)
    VECTOR_PUSH(problems->arena, &VECTOR_LAST(&problems->all).notes, text);
  else
    VECTOR_PUSH(problems->arena, &problems->all, (Problem){diagnostic->severity, .main = text});
}

af_diagnostic_handler problems_handler(Problems *problems) {
  return (af_diagnostic_handler){keep, problems};
}

const char *problem_text(Arena *arena, const Problem *problem, const char *origin) {
  LocatedText main = problem->main;
  if (!main.span.source)
    return string_format(arena, "%s%s%s", origin ? origin : "", origin ? ": " : "",
                         main.message.data);
  af_place place = source_place(main.span.source, main.span.begin);
  return string_format(arena, "%s:%zu:%zu: %s", place.file.data, place.line, place.column,
                       main.message.data);
}

const char *problems_first_error(Arena *arena, const Problems *problems) {
  for (size_t i = 0; i < problems->all.count; i++)
    if (problems->all.items[i].severity == AF_ERROR)
      return problem_text(arena, &problems->all.items[i], NULL);
  return NULL;
}

// A note goes into the message unless it has a place, and the client shows related information.
static void add_note(Files *files, Buffer *message, json_t *related, LocatedText note) {
  Arena *arena = files->scratch;
  if (note.span.source && related)
    json_array_append_new(related, json_pack("{soso}", "location", files_locate(files, note.span),
                                             "message", text_json(arena, note.message)));
  else
    buffer_format(message, "\nnote: %s", problem_text(arena, &(Problem){.main = note}, NULL));
}

json_t *problem_json(Files *files, const Problem *problem, Span span) {
  static const int severities[] = {
      [AF_ERROR] = 1, [AF_WARNING] = 2, [AF_NOTE] = 3, [AF_REMARK] = 4};
  Buffer message = {.arena = files->scratch};
  buffer_append(&message, problem->main.message);
  json_t *related = files->client.shows_related_information ? json_array() : NULL;
  if (problem->main.span.source && problem->main.span.source != span.source)
    add_note(files, &message, related, problem->main);
  for (size_t i = 0; i < problem->notes.count; i++)
    add_note(files, &message, related, problem->notes.items[i]);
  Range range = lines_range(files_view(files, span.source)->lines, span_text(span));
  return json_pack("{sosisssoso*}", "range", range_json(range), "severity",
                   severities[problem->severity], "source", "asmform", "message",
                   text_json(files->scratch, buffer_string(&message)), "relatedInformation",
                   related);
}
