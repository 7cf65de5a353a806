// The protocol's positions: lines count from 0, and so do columns, in UTF-16 code units.
#ifndef ASMFORM_LSP_PROTOCOL_POSITIONS_H
#define ASMFORM_LSP_PROTOCOL_POSITIONS_H

#include "support/text.h"
#include "support/vector.h"

#include <jansson.h>

typedef struct Position {
  size_t line, character;
} Position;

typedef struct Range {
  Position start, end;
} Range;

// The lines of a text. Each ends in LF, CRLF or CR.
typedef struct Lines {
  String text;
  VECTOR(const char *) starts;
  size_t skipped_units; // What the first line has before `text`.
  // The last answer. The next is counted from there, since a whole file may be one line.
  const char *last_at;
  Position last;
} Lines;

Lines *lines_create(Arena *arena, String text);
Range lines_range(Lines *lines, String slice);

// Returns the byte at a position, or NULL if that is malformed. One past the end of its line, or of
// the text, stands for that end.
const char *text_at(String text, const json_t *position);

json_t *range_json(Range range);

#endif
