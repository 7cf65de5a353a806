// Finds split markers as mlir-opt does: by all but their last two characters, so that a near miss
// can be pointed out.
#include "ir-roundtrip/chunks.h"

enum { CHECKED_SIZE = 2 };

static const char *find(const char *at, const char *end, String wanted) {
  for (; (at = memchr(at, wanted.data[0], (size_t)(end - at))); at++)
    if ((size_t)(end - at) >= wanted.size && memcmp(at, wanted.data, wanted.size) == 0)
      return at;
  return NULL;
}

// A marker must be followed by something, and not by a `0`.
static bool is_marker(const char *at, const char *end, String marker) {
  return (size_t)(end - at) > marker.size && memcmp(at, marker.data, marker.size) == 0 &&
         at[marker.size] != '0';
}

Chunks split_into_chunks(Tool *tool, Source *file, String marker) {
  String stem = {marker.data, marker.size - (marker.size > CHECKED_SIZE ? CHECKED_SIZE : 0)};
  Chunks chunks = {0};
  const char *begin = file->begin;
  for (const char *at = begin; (at = find(at, file->end, stem));) {
    if (is_marker(at, file->end, marker)) {
      VECTOR_PUSH(tool->arena, &chunks, string_between(begin, at));
      begin = at += marker.size;
    } else {
      at += stem.size;
      report_warning(&tool->diagnostics, (Span){file, at, at}, "near miss with file split marker");
    }
  }
  if (begin < file->end)
    VECTOR_PUSH(tool->arena, &chunks, string_between(begin, file->end));
  return chunks;
}
