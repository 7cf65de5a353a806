// What may come at a cursor in a format.
#ifndef ASMFORM_FORMAT_COMPLETE_H
#define ASMFORM_FORMAT_COMPLETE_H

#include "ods/definitions.h"

// A place in the format of an op, attribute or type.
typedef struct FormatCursor {
  const Record *record; // NULL if the place is in no format.
  size_t offset;
} FormatCursor;

// Finds the format that the source text at `at` is part of. If defs share that text through a base
// class, the first of them is taken.
FormatCursor format_cursor_at(const Ods *ods, const char *at);

typedef struct FormatCandidate {
  const char *text; // `$name`, or a directive.
  const char *noun; // Such as "operand" or "directive".
} FormatCandidate;

typedef struct FormatCompletion {
  VECTOR(FormatCandidate) candidates; // Variables first.
  size_t typed; // Each candidate starts with this many bytes before the cursor, and replaces them.
} FormatCompletion;

// Offers nothing if the format has an error before the cursor.
FormatCompletion format_complete(Arena *arena, const Ods *ods, FormatCursor cursor);

#endif
