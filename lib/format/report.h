// Diagnostics about a format: placing them in the .td file, and the notes that say what to do.
#ifndef ASMFORM_FORMAT_REPORT_H
#define ASMFORM_FORMAT_REPORT_H

#include "format/parser.h"

// Where `slice`, a part of the record's `assemblyFormat`, was written.
Span format_span(const Record *record, String slice);

// Whether `span` is the def's own text, rather than that of a base class or a multiclass.
bool span_is_in_def(const Record *record, Span span);
// If `span` lies outside the def, adds a note that names the def.
void format_note_def(Diagnostics *sink, const Record *record, Span span);

#define NOWHERE ((String){0})

// `at` is a slice of the format or, for a note, NOWHERE. An error returns false.
bool format_error(FormatParser *p, String at, const char *message, ...) AF_PRINTF(3);
void format_note(FormatParser *p, String at, const char *message, ...) AF_PRINTF(3);

// The place just past the last token. What a format lacks is reported there.
String format_end(const FormatParser *p);

// Reports that `at` binds again what `first` bound.
bool format_error_rebound(FormatParser *p, String at, String first, const char *message);
void format_note_declaration(FormatParser *p, const FormatVariable *variable);

// Adds a note that offers the variable with the nearest name, or else lists those still unbound.
void format_suggest_variable(FormatParser *p, String name);
// Adds a note on what the current token, which starts no element, was likely meant to be.
void format_suggest_element(FormatParser *p, FormatContext context);

#endif
