// Between pointers into UTF-8 text and positions.
#include "lsp/protocol/positions.h"

static bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

// The first byte of a character carries all its code units.
static size_t units_of(char byte) {
  return is_continuation(byte) ? 0 : (unsigned char)byte >= 0xF0 ? 2 : 1;
}

static size_t count_units(const char *begin, const char *end) {
  size_t count = 0;
  for (; begin < end; begin++)
    count += units_of(*begin);
  return count;
}

// Returns NULL on the last line.
static const char *next_line(const char *at, const char *end) {
  for (; at < end; at++)
    if (*at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n')))
      return at + 1;
  return NULL;
}

Lines *lines_create(Arena *arena, String text) {
  Lines *lines = NEW(arena, Lines);
  lines->text = text;
  lines->last_at = text.data;
  for (const char *at = text.data; at; at = next_line(at, text.data + text.size))
    VECTOR_PUSH(arena, &lines->starts, at);
  return lines;
}

static Position position_of(Lines *lines, const char *at) {
  size_t low = 0, high = lines->starts.count;
  while (high - low > 1) {
    size_t middle = low + (high - low) / 2;
    *(lines->starts.items[middle] <= at ? &low : &high) = middle;
  }
  if (low != lines->last.line) {
    lines->last = (Position){low, 0};
    lines->last_at = lines->starts.items[low];
  }
  lines->last.character += count_units(lines->last_at, at);
  lines->last.character -= count_units(at, lines->last_at);
  lines->last_at = at;
  return (Position){low, lines->last.character + (low ? 0 : lines->skipped_units)};
}

Range lines_range(Lines *lines, String slice) {
  Position start = position_of(lines, slice.data);
  return (Range){start, position_of(lines, slice.data + slice.size)};
}

static bool read_count(const json_t *object, const char *key, size_t *count) {
  const json_t *number = json_object_get(object, key);
  *count = (size_t)json_integer_value(number);
  return json_is_integer(number) && json_integer_value(number) >= 0;
}

const char *text_at(String text, const json_t *position) {
  size_t line, units;
  if (!read_count(position, "line", &line) || !read_count(position, "character", &units))
    return NULL;
  const char *at = text.data, *end = at + text.size;
  for (; line && at; line--)
    at = next_line(at, end);
  if (!at)
    return end;
  for (; at < end && *at != '\n' && *at != '\r' && units_of(*at) <= units; at++)
    units -= units_of(*at);
  return at;
}

static json_t *position_json(Position position) {
  return json_pack("{sIsI}", "line", (json_int_t)position.line, "character",
                   (json_int_t)position.character);
}

json_t *range_json(Range range) {
  return json_pack("{soso}", "start", position_json(range.start), "end", position_json(range.end));
}
