// Finds the lines that separate chunks.
#include "source/chunks.h"

// More dashes make a banner.
static bool is_marker(String line) {
  line = string_trim(line);
  return string_starts_with(line, "// -----") && !string_starts_with(line, "// ------");
}

String chunk_take(String *rest) {
  const char *begin = rest->data, *end = begin + rest->size, *at = begin;
  for (const char *slash; (slash = memchr(at, '/', (size_t)(end - at)));) {
    const char *line = slash, *newline = memchr(slash, '\n', (size_t)(end - slash));
    while (line > at && line[-1] != '\n')
      line--;
    at = newline ? newline + 1 : end;
    if (is_marker(string_between(line, at))) {
      *rest = string_between(at, end);
      return string_between(begin, at);
    }
  }
  *rest = string_between(end, end);
  return string_between(begin, end);
}
