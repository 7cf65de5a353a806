// String slices and text buffers.
#include "support/text.h"

#include "support/digits.h"
#include "support/vector.h"

#include <ctype.h>
#include <stdio.h>

int string_compare(String a, String b) {
  size_t common = a.size < b.size ? a.size : b.size;
  if (common && *a.data != *b.data)
    return (unsigned char)*a.data - (unsigned char)*b.data;
  int order = common ? memcmp(a.data, b.data, common) : 0;
  return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool string_starts_with(String string, const char *prefix) {
  size_t size = strlen(prefix);
  return size <= string.size && string_is((String){string.data, size}, prefix);
}

bool string_ends_with(String string, const char *suffix) {
  size_t size = strlen(suffix);
  return !size ||
         (size <= string.size && memcmp(string.data + string.size - size, suffix, size) == 0);
}

int64_t string_find(String text, String part) {
  for (size_t i = 0; i + part.size <= text.size; i++)
    if (string_equal((String){text.data + i, part.size}, part))
      return (int64_t)i;
  return -1;
}

static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

String string_trim(String string) {
  while (string.size && is_space(string.data[0]))
    string = (String){string.data + 1, string.size - 1};
  while (string.size && is_space(string.data[string.size - 1]))
    string.size--;
  return string;
}

String string_take_line(String *text) {
  const char *newline = memchr(text->data, '\n', text->size);
  String line = {text->data, newline ? (size_t)(newline - text->data) : text->size};
  size_t taken = line.size + (newline != NULL);
  *text = (String){text->data + taken, text->size - taken};
  return line;
}

bool text_contains_any(const char *text, const char *const *phrases, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (strstr(text, phrases[i]))
      return true;
  return false;
}

char *string_copy(Arena *arena, String string) {
  char *copy = arena_allocate(arena, string.size + 1);
  if (string.size)
    memcpy(copy, string.data, string.size);
  copy[string.size] = '\0';
  return copy;
}

char *string_format(Arena *arena, const char *format, ...) {
  Buffer buffer = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&buffer, format, arguments);
  va_end(arguments);
  return buffer.data;
}

OUT_OF_LINE void buffer_grow(Buffer *buffer, size_t extra) {
  enum { SMALLEST = 32 };
  size_t needed = buffer->size + extra + 1;
  buffer->data = vector_grow(buffer->arena, buffer->data, &buffer->capacity,
                             needed < SMALLEST ? SMALLEST : needed, 1);
}

OUT_OF_LINE void buffer_append_slowly(Buffer *buffer, String string) {
  if (!string.size)
    return;
  memcpy(buffer_reserve(buffer, string.size), string.data, string.size);
  buffer->size += string.size;
}

static inline void append_group(Buffer *buffer, uint64_t group, size_t skipped) {
  group_write(buffer_reserve(buffer, GROUP_DIGITS), group, skipped);
  buffer->size += GROUP_DIGITS - skipped;
}

OUT_OF_LINE static void append_groups(Buffer *buffer, uint64_t value) {
  buffer_append_unsigned(buffer, value / GROUP_LIMIT);
  append_group(buffer, digit_group(value % GROUP_LIMIT), 0);
}

void buffer_append_unsigned(Buffer *buffer, uint64_t value) {
  if (value >= GROUP_LIMIT) {
    append_groups(buffer, value);
    return;
  }
  uint64_t group = digit_group(value);
  append_group(buffer, group, group_leading_zeros(group));
}

void buffer_append_signed(Buffer *buffer, int64_t value) {
  if (value < 0)
    buffer_append_char(buffer, '-');
  buffer_append_unsigned(buffer, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(buffer, format, arguments);
  va_end(arguments);
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) {
  va_list measuring;
  va_copy(measuring, arguments);
  char *end = buffer_reserve(buffer, 0);
  size_t room = buffer->capacity - buffer->size;
  int size = vsnprintf(end, room, format, measuring);
  va_end(measuring);
  if (size < 0)
    heap_exhausted(buffer->arena->heap);
  if ((size_t)size >= room)
    vsnprintf(buffer_reserve(buffer, (size_t)size), (size_t)size + 1, format, arguments);
  buffer->size += (size_t)size;
}

String buffer_string(Buffer *buffer) {
  *buffer_reserve(buffer, 0) = '\0';
  return (String){buffer->data, buffer->size};
}

static bool write_to_buffer(void *buffer, const char *data, size_t size) {
  buffer_append(buffer, (String){data, size});
  return true;
}

af_writer buffer_writer(Buffer *buffer) { return (af_writer){write_to_buffer, buffer}; }

const char *string_excerpt(Arena *arena, String text, size_t length) {
  Buffer line = {.arena = arena};
  text = string_trim(text);
  size_t i = 0;
  for (; i < text.size && (line.size < length || (text.data[i] & 0xC0) == 0x80); i++) {
    unsigned char c = (unsigned char)text.data[i];
    if (!isspace(c) && iscntrl(c))
      buffer_format(&line, "\\%02X", c);
    else if (!isspace(c))
      buffer_append_char(&line, (char)c);
    else if (line.data[line.size - 1] != ' ')
      buffer_append_char(&line, ' ');
  }
  buffer_append_text(&line, i < text.size ? "..." : "");
  return buffer_string(&line).data;
}

bool string_matches_wildcards(String pattern, String text) {
  size_t at = 0, after_star = 0, retry = 0;
  for (size_t i = 0; i < text.size;) {
    if (at < pattern.size && pattern.data[at] == '*') {
      after_star = ++at;
      retry = i;
    } else if (at < pattern.size && pattern.data[at] == text.data[i]) {
      at++;
      i++;
    } else if (after_star) {
      at = after_star;
      i = ++retry;
    } else {
      return false;
    }
  }
  while (at < pattern.size && pattern.data[at] == '*')
    at++;
  return at == pattern.size;
}
