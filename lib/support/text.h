// String slices, and a buffer to build text in.
#ifndef ASMFORM_SUPPORT_TEXT_H
#define ASMFORM_SUPPORT_TEXT_H

#include "support/arena.h"
#include "support/bytes.h"
#include "support/inlining.h"

#include <stdarg.h>
#include <string.h>

typedef af_string String;

// The two arguments that printf's "%.*s" takes.
#define STRING_ARGS(string) (int)(string).size, (string).data ? (string).data : ""

// ASCII alone, whatever the locale.
static inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

static inline String string_from(const char *text) { return (String){text, strlen(text)}; }

static inline String string_between(const char *begin, const char *end) {
  return (String){begin, (size_t)(end - begin)};
}

static inline bool string_equal(String a, String b) {
  return a.size == b.size && bytes_equal(a.data, b.data, a.size);
}

// These two are for searches, in which the first letter rules out most candidates.

static inline bool string_is(String a, const char *text) {
  return a.size ? *a.data == *text && string_equal(a, string_from(text)) : !*text;
}

static inline bool text_equal(const char *a, const char *b) {
  return *a == *b && strcmp(a, b) == 0;
}

// Orders by bytes, as strcmp() does.
int string_compare(String a, String b);
bool string_starts_with(String string, const char *prefix);
bool string_ends_with(String string, const char *suffix);
// `*` in the pattern stands for any text.
bool string_matches_wildcards(String pattern, String text);
// Where `part` first is in `text`, or -1.
int64_t string_find(String text, String part);
// Drops white space from both ends.
String string_trim(String string);
// Removes the first line from `text`, and returns it without its line feed.
String string_take_line(String *text);
bool text_contains_any(const char *text, const char *const *phrases, size_t count);

// The ending of a noun that follows this number.
static inline const char *plural(size_t count) { return count == 1 ? "" : "s"; }

// These return text that ends in a NUL.
char *string_copy(Arena *arena, String string);
char *string_format(Arena *arena, const char *format, ...) AF_PRINTF(2);

// Returns about `length` bytes of the text at most, on one line, and not cut inside a UTF-8
// sequence.
const char *string_excerpt(Arena *arena, String text, size_t length);

// Start one as `(Buffer){.arena = arena}`.
typedef struct Buffer {
  Arena *arena;
  char *data;
  size_t size, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t extra);

// Returns room for `extra` bytes at the end. The caller adds what it writes there to `size`.
static inline char *buffer_reserve(Buffer *buffer, size_t extra) {
  if (extra >= buffer->capacity - buffer->size)
    buffer_grow(buffer, extra);
  return buffer->data + buffer->size;
}

void buffer_append_slowly(Buffer *buffer, String string);

// The usual path makes no call, and so saves no registers.
static inline void buffer_append(Buffer *buffer, String string) {
  size_t size = buffer->size;
  if (string.size > FEW_BYTES || string.size >= buffer->capacity - size) {
    buffer_append_slowly(buffer, string);
    return;
  }
  buffer->size = size + string.size;
  bytes_copy(buffer->data + size, string.data, string.size);
}

enum { TEXT_PADDING = 32 };

// For a text after which TEXT_PADDING more bytes may be read. It is copied in whole pieces, so the
// processor need not guess its size.
static inline void buffer_append_padded(Buffer *buffer, String string) {
  char *to = buffer_reserve(buffer, string.size + TEXT_PADDING);
  buffer->size += string.size;
  size_t done = 0;
  do
    memcpy(to + done, string.data + done, TEXT_PADDING);
  while ((done += TEXT_PADDING) < string.size);
}

static inline void buffer_append_text(Buffer *buffer, const char *text) {
  buffer_append(buffer, string_from(text));
}

static inline void buffer_append_char(Buffer *buffer, char c) {
  *buffer_reserve(buffer, 1) = c;
  buffer->size++;
}

void buffer_append_unsigned(Buffer *buffer, uint64_t value);
void buffer_append_signed(Buffer *buffer, int64_t value);
void buffer_format(Buffer *buffer, const char *format, ...) AF_PRINTF(2);
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments);

// Returns the text so far, followed by a NUL. It is valid until the buffer next changes.
String buffer_string(Buffer *buffer);
// Returns a writer that appends to `buffer`.
af_writer buffer_writer(Buffer *buffer);

#endif
