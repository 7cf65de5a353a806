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

// Counting line breaks is much quicker than listing them. Those of one block fit in a byte, so
// the compiler counts many at once.
enum { BLOCK_SIZE = 240, BYTES_PER_MARK = 8 * BLOCK_SIZE };

static inline unsigned char count_breaks(const char *block, size_t size) {
  unsigned char breaks = 0;
  for (size_t i = 0; i < size; i++)
    breaks += block[i] == '\n';
  return breaks;
}

static LineMark move_mark(LineMark mark, const char *from, size_t size) {
  size_t breaks = 0, done = 0;
  for (; size - done >= BLOCK_SIZE; done += BLOCK_SIZE)
    breaks += count_breaks(from + done, BLOCK_SIZE);
  breaks += count_breaks(from + done, size - done);
  if (!breaks)
    return mark;
  const char *start = from + size;
  while (start > from && start[-1] != '\n')
    start--;
  return (LineMark){mark.index + breaks, start};
}

// Returns false if the marks have reached the end.
static bool add_mark(Source *source) {
  size_t offset = source->marks.count * BYTES_PER_MARK;
  if (offset > (size_t)(source->end - source->begin))
    return false;
  LineMark mark = {0, source->begin};
  if (offset)
    mark = move_mark(VECTOR_LAST(&source->marks), source->begin + offset - BYTES_PER_MARK,
                     BYTES_PER_MARK);
  VECTOR_PUSH(source->arena, &source->marks, mark);
  return true;
}

af_place source_place(Source *source, const char *at) {
  size_t offset = (size_t)(at - source->begin), rest = offset % BYTES_PER_MARK;
  while (source->marks.count <= offset / BYTES_PER_MARK)
    add_mark(source);
  LineMark line = move_mark(source->marks.items[offset / BYTES_PER_MARK], at - rest, rest);
  size_t column = (size_t)(at - line.start) + (line.index ? 0 : source->skipped_columns);
  return (af_place){string_from(source->name), source->skipped_lines + line.index + 1, column + 1};
}

// Returns NULL if there is no such line.
static const char *line_start(Source *source, size_t index) {
  if (!index)
    return source->begin;
  while ((!source->marks.count || VECTOR_LAST(&source->marks).index < index) && add_mark(source))
    continue;
  size_t low = 0, high = source->marks.count;
  while (high - low > 1) {
    size_t middle = low + (high - low) / 2;
    *(source->marks.items[middle].index < index ? &low : &high) = middle;
  }
  const char *at = source->begin + low * BYTES_PER_MARK;
  for (size_t i = source->marks.items[low].index; at && i < index; i++) {
    at = memchr(at, '\n', (size_t)(source->end - at));
    at = at ? at + 1 : NULL;
  }
  return at;
}

const char *source_pointer(Source *source, size_t line, size_t column) {
  size_t index = line - 1 - source->skipped_lines;
  if (column == 0 || !line_start(source, index))
    return NULL;
  column -= index ? 0 : source->skipped_columns;
  String text = source_line(source, line);
  return column - 1 <= text.size ? text.data + column - 1 : NULL;
}

String source_line(Source *source, size_t line) {
  line -= source->skipped_lines;
  const char *begin = line_start(source, line - 1), *next = line_start(source, line);
  const char *end = next ? next - 1 : source->end;
  if (end > begin && end[-1] == '\r')
    end--;
  return string_between(begin, end);
}
