// Reporting errors, warnings and notes to a handler. The library itself never prints.
#ifndef ASMFORM_SUPPORT_DIAGNOSTIC_H
#define ASMFORM_SUPPORT_DIAGNOSTIC_H

#include "support/source.h"

struct af_diagnostic {
  af_severity severity;
  af_place place;
  Span span; // No source when the place is in no file that we hold.
  String message;
  bool is_at_location; // The place comes from a location in IR, so it is shown even if unknown.
  bool is_trace;       // A `called from` note, which is part of showing a location.
};

typedef struct Diagnostics {
  af_diagnostic_handler handler; // With a NULL `handle`, diagnostics are only counted.
  Buffer message;
  size_t count, error_count;
} Diagnostics;

void diagnostics_init(Diagnostics *sink, Arena *arena, af_diagnostic_handler handler);

// Always returns false, so that a rule can fail with `return report_error(...)`.
bool report_error(Diagnostics *sink, Span span, const char *format, ...) AF_REPORTS(3);
void report_warning(Diagnostics *sink, Span span, const char *format, ...) AF_REPORTS(3);
// Adds to the error or warning just reported.
void report_note(Diagnostics *sink, Span span, const char *format, ...) AF_REPORTS(3);
void report_list(Diagnostics *sink, af_severity severity, Span span, const char *format,
                 va_list arguments);

// Hands over a finished diagnostic. Its place is filled in from its span, if that has a source.
void report_diagnostic(Diagnostics *sink, af_diagnostic diagnostic);
// For use when heap_protect() has failed: it allocates nothing.
void report_out_of_memory(Diagnostics *sink);

#endif
