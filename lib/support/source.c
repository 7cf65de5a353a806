// Source files.
#include "support/source.h"

Source *source_create(Arena *arena, af_source file) {
  Source *source = NEW(arena, Source);
  source->name = string_copy(arena, string_from(file.name));
  source->begin = file.text;
  source->end = file.text + file.size;
  source->arena = arena;
  if (string_starts_with((String){file.text, file.size}, "\xEF\xBB\xBF"))
    source->begin += 3;
  return source;
}

const char *source_encoding_fault(const Source *source) {
  enum { SAMPLE_SIZE = 8 };
  String text = string_between(source->begin, source->end);
  if (string_starts_with(text, "\xFF\xFE") || string_starts_with(text, "\xFE\xFF"))
    return "the file is UTF-16 or UTF-32; save it as UTF-8";
  if (memchr(text.data, '\0', text.size < SAMPLE_SIZE ? text.size : SAMPLE_SIZE))
    return "the file is binary or UTF-16; expected UTF-8 text";
  return NULL;
}

static void index_lines(Source *source) {
  if (source->line_starts.count)
    return;
  size_t count = 1;
  for (const char *at = source->begin; (at = memchr(at, '\n', (size_t)(source->end - at))); at++)
    count++;
  VECTOR_RESERVE(source->arena, &source->line_starts, count);
  VECTOR_PUSH(source->arena, &source->line_starts, source->begin);
  for (const char *at = source->begin; (at = memchr(at, '\n', (size_t)(source->end - at))); at++)
    VECTOR_PUSH(source->arena, &source->line_starts, at + 1);
}

af_place source_place(Source *source, const char *at) {
  index_lines(source);
  const char **starts = source->line_starts.items;
  size_t low = 0;
  size_t high = source->line_starts.count;
  while (high - low > 1) {
    size_t middle = low + (high - low) / 2;
    *(starts[middle] <= at ? &low : &high) = middle;
  }
  size_t column = (size_t)(at - starts[low]) + (low ? 0 : source->skipped_columns);
  return (af_place){string_from(source->name), source->skipped_lines + low + 1, column + 1};
}

const char *source_pointer(Source *source, size_t line, size_t column) {
  index_lines(source);
  size_t index = line - 1 - source->skipped_lines;
  if (index >= source->line_starts.count || column == 0)
    return NULL;
  column -= index ? 0 : source->skipped_columns;
  String text = source_line(source, line);
  return column - 1 <= text.size ? text.data + column - 1 : NULL;
}

String source_line(Source *source, size_t line) {
  index_lines(source);
  line -= source->skipped_lines;
  const char *begin = source->line_starts.items[line - 1];
  const char *end =
      line < source->line_starts.count ? source->line_starts.items[line] - 1 : source->end;
  if (end > begin && end[-1] == '\r')
    end--;
  return string_between(begin, end);
}
