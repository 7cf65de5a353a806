// C's spelling of strings, comments and names.
#include "gen/c/spelling.h"

static bool is_name_character(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static bool is_printable(char c) { return c >= ' ' && c <= '~'; }

// A second question mark could begin a trigraph.
static bool repeats_question_mark(String text, size_t i) {
  return i > 0 && text.data[i] == '?' && text.data[i - 1] == '?';
}

void c_append_literal(Buffer *out, String text) {
  buffer_append_char(out, '"');
  for (size_t i = 0; i < text.size; i++) {
    char c = text.data[i];
    if (c == '"' || c == '\\' || repeats_question_mark(text, i))
      buffer_format(out, "\\%c", c);
    else if (c == '\n')
      buffer_append_text(out, "\\n");
    else if (is_printable(c))
      buffer_append_char(out, c);
    else
      buffer_format(out, "\\%03o", (unsigned char)c);
  }
  buffer_append_char(out, '"');
}

static bool completes_comment_mark(String text, size_t i) {
  return i > 0 && (memcmp(&text.data[i - 1], "*/", 2) == 0 || //
                   memcmp(&text.data[i - 1], "/*", 2) == 0);
}

// U+202A to U+202E and U+2066 to U+2069 reorder what an editor shows, and compilers warn of them.
static bool starts_direction_control(String text, size_t i) {
  const unsigned char *at = (const unsigned char *)text.data + i;
  return text.size - i >= 3 && at[0] == 0xE2 &&
         ((at[1] == 0x80 && at[2] >= 0xAA && at[2] <= 0xAE) ||
          (at[1] == 0x81 && at[2] >= 0xA6 && at[2] <= 0xA9));
}

void c_append_comment_text(Buffer *out, String text) {
  char last = ' ';
  for (size_t i = 0; i < text.size; i++) {
    char c = text.data[i];
    if (starts_direction_control(text, i)) {
      c = ' ';
      i += 2;
    } else if (completes_comment_mark(text, i) || repeats_question_mark(text, i)) {
      buffer_append_char(out, ' ');
    } else if ((unsigned char)c < ' ' || c == '\x7F') {
      c = ' ';
    }
    buffer_append_char(out, c);
    if (c != ' ')
      last = c;
  }
  if (last == '\\') // It would join the next line to the comment.
    buffer_append_char(out, '.');
}

const char *c_identifier(Arena *arena, String text) {
  Buffer name = {.arena = arena};
  for (size_t i = 0; i < text.size; i++) {
    if (!is_name_character(text.data[i]))
      continue;
    if (name.size ? !is_name_character(text.data[i - 1]) : is_digit(text.data[i]))
      buffer_append_char(&name, '_');
    buffer_append_char(&name, text.data[i]);
  }
  return name.size ? buffer_string(&name).data : "unnamed";
}
