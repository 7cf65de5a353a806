// Diagnostics about a format: placing them in the .td file, and the notes that say what to do.
#include "format/report.h"

#include "support/spelling.h"

enum { LISTED_VARIABLES = 8 };

Span format_span(const Record *record, String slice) {
  const TdValue *format = record_field(record, "assemblyFormat");
  size_t begin = (size_t)(slice.data - td_string(format).data);
  Span span = td_string_span(format, begin, begin + slice.size);
  if (!span.source)
    span = record_field_span(record, "assemblyFormat");
  return span.source ? span : record_span(record);
}

bool span_is_in_def(const Record *record, Span span) {
  // A def can use only what precedes it, so what follows its name is its own text.
  Span def = record_span(record);
  return span.source == def.source && span.begin >= def.begin &&
         !record_instantiation_count(record);
}

void format_note_def(Diagnostics *sink, const Record *record, Span span) {
  if (!span_is_in_def(record, span))
    report_note(sink, record_written_span(record), "in the format of '%.*s'",
                STRING_ARGS(record_name(record)));
}

bool format_error(FormatParser *p, String at, const char *message, ...) {
  if (p->trial) {
    p->trial->fault = p->trial->fault.data ? p->trial->fault : at;
    return false;
  }
  p->error_span = format_span(p->record, at);
  va_list arguments;
  va_start(arguments, message);
  report_list(p->sink, AF_ERROR, p->error_span, message, arguments);
  va_end(arguments);
  return false;
}

void format_note(FormatParser *p, String at, const char *message, ...) {
  if (p->trial)
    return;
  va_list arguments;
  va_start(arguments, message);
  report_list(p->sink, AF_NOTE, at.data ? format_span(p->record, at) : (Span){0}, message,
              arguments);
  va_end(arguments);
}

String format_end(const FormatParser *p) {
  return (String){p->previous.data + p->previous.size, 0};
}

bool format_error_rebound(FormatParser *p, String at, String first, const char *message) {
  format_error(p, at, "%s", message);
  format_note(p, first, "first bound here");
  return false;
}

void format_note_declaration(FormatParser *p, const FormatVariable *variable) {
  Span span = td_string_span(variable->declaration, 0, variable->name.size);
  if (span.source)
    report_note(p->sink, span, "'%.*s' is declared here", STRING_ARGS(variable->name));
}

static void list_unbound_variables(FormatParser *p) {
  Buffer list = {.arena = p->arena};
  size_t count = 0;
  for (size_t i = 0; i < p->variables.count; i++) {
    const FormatVariable *variable = p->variables.items[i];
    if (!variable->name.size || variable->binding.data || variable->type_binding.data)
      continue;
    if (count++ == LISTED_VARIABLES) {
      buffer_append_text(&list, ", ...");
      break;
    }
    buffer_format(&list, "%s'$%.*s'", count > 1 ? ", " : "", STRING_ARGS(variable->name));
  }
  if (count)
    format_note(p, NOWHERE, "not bound so far: %s", buffer_string(&list).data);
}

void format_suggest_variable(FormatParser *p, String name) {
  Spelling spelling = {.word = name};
  for (size_t i = 0; i < p->variables.count; i++)
    spelling_offer(&spelling, p->variables.items[i]->name);
  if (spelling.nearest.size)
    format_note(p, NOWHERE, "did you mean '$%.*s'?", STRING_ARGS(spelling.nearest));
  else
    list_unbound_variables(p);
}

static void offer_directives(Spelling *spelling, const FormatDirective *rows,
                             FormatContext context) {
  for (; rows->name; rows++)
    if (rows->contexts & context)
      spelling_offer(spelling, string_from(rows->name));
}

static bool suggest_for_identifier(FormatParser *p, String word, FormatContext context) {
  Spelling spelling = {.word = word};
  offer_directives(&spelling, p->front_end->directives, context);
  offer_directives(&spelling, format_shared_directives, context);
  if (format_find_variable(p, word))
    format_note(p, NOWHERE, "did you mean '$%.*s'?", STRING_ARGS(word));
  else if (spelling.nearest.size)
    format_note(p, NOWHERE, "did you mean '%.*s'?", STRING_ARGS(spelling.nearest));
  else
    return false;
  return true;
}

static bool is_valid_literal(FormatParser *p, String text) {
  const char *closed = string_format(p->arena, "%.*s`", STRING_ARGS(text));
  return !format_literal_fault((String){closed, text.size});
}

void format_suggest_element(FormatParser *p, FormatContext context) {
  String text = p->token.text;
  if (p->token.kind == FORMAT_TOKEN_IDENTIFIER && suggest_for_identifier(p, text, context))
    return;
  if (string_is(text, "-") && text.data[1] == '>')
    text.size = 2;
  if (format_at(p, '^'))
    format_note(p, NOWHERE, "'^' may only follow an element of an optional group");
  else if (context == IN_TOP_LEVEL && !format_at(p, '?') && is_valid_literal(p, text))
    format_note(p, NOWHERE, "to match this text in the IR, write `%.*s` in backticks",
                STRING_ARGS(text));
}
