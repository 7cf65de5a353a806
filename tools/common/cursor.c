// Reading LINE:COL.
#include "common/cursor.h"

#include <stdlib.h>

const char *find_cursor(Tool *tool, Source *file, const char *place) {
  char *end;
  size_t line = strtoul(place, &end, 10);
  size_t column = *end == ':' ? strtoul(end + 1, &end, 10) : 0;
  if (!line || !column || *end) {
    report_error(&tool->diagnostics, (Span){0}, "--complete-at takes LINE:COL, not '%s'", place);
    return NULL;
  }
  const char *cursor = source_pointer(file, line, column);
  if (!cursor)
    report_error(&tool->diagnostics, (Span){0}, "'%s' has no line %zu, column %zu", file->name,
                 line, column);
  return cursor;
}
