// Source files and spans of them. Lines and columns are worked out only when asked for.
#ifndef ASMFORM_SUPPORT_SOURCE_H
#define ASMFORM_SUPPORT_SOURCE_H

#include "support/text.h"
#include "support/vector.h"

// The line that a place is in.
typedef struct LineMark {
  size_t index; // From 0.
  const char *start;
} LineMark;

typedef struct Source {
  const char *name;
  const char *begin; // Past the byte-order mark, if there is one.
  const char *end;   // Points at a NUL.
  Arena *arena;
  size_t skipped_lines, skipped_columns; // What comes before `begin`, if this is part of a file.
  VECTOR(LineMark) marks;                // At even distances, as far as places have been asked for.
} Source;

// `source` is NULL in a span that has no place.
typedef struct Span {
  Source *source;
  const char *begin, *end;
} Span;

// Borrows the text and copies the name. `arena` must not be rewound while the source is in use.
Source *source_create(Arena *arena, af_source file);

// Returns why the file is not UTF-8 text, such as "the file is UTF-16", or NULL if it seems to be.
const char *source_encoding_fault(const Source *source);

af_place source_place(Source *source, const char *at);
// The reverse of source_place(). Returns NULL if the file has no such place.
const char *source_pointer(Source *source, size_t line, size_t column);
// Returns a line, without its line ending. It must exist.
String source_line(Source *source, size_t line);

#endif
