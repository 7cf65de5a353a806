// Reporting diagnostics.
#include "support/diagnostic.h"

void diagnostics_init(Diagnostics *sink, Arena *arena, af_diagnostic_handler handler) {
  *sink = (Diagnostics){.handler = handler, .message = {.arena = arena}};
}

void report_diagnostic(Diagnostics *sink, af_diagnostic diagnostic) {
  sink->count++;
  sink->error_count += diagnostic.severity == AF_ERROR;
  if (!sink->handler.handle)
    return;
  if (diagnostic.span.source)
    diagnostic.place = source_place(diagnostic.span.source, diagnostic.span.begin);
  sink->handler.handle(sink->handler.user, &diagnostic);
}

void report_list(Diagnostics *sink, af_severity severity, Span span, const char *format,
                 va_list arguments) {
  sink->message.size = 0;
  buffer_format_list(&sink->message, format, arguments);
  String message = buffer_string(&sink->message);
  report_diagnostic(sink, (af_diagnostic){.severity = severity, .span = span, .message = message});
}

bool report_error(Diagnostics *sink, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_list(sink, AF_ERROR, span, format, arguments);
  va_end(arguments);
  return false;
}

void report_warning(Diagnostics *sink, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_list(sink, AF_WARNING, span, format, arguments);
  va_end(arguments);
}

void report_note(Diagnostics *sink, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_list(sink, AF_NOTE, span, format, arguments);
  va_end(arguments);
}

void report_out_of_memory(Diagnostics *sink) {
  String message = AF_STRING("out of memory: the system's limit was reached");
  report_diagnostic(sink, (af_diagnostic){.severity = AF_ERROR, .message = message});
}

af_severity af_diagnostic_severity(const af_diagnostic *diagnostic) { return diagnostic->severity; }

af_string af_diagnostic_message(const af_diagnostic *diagnostic) { return diagnostic->message; }

af_place af_diagnostic_place(const af_diagnostic *diagnostic) { return diagnostic->place; }
