// One pass over the tokens of a JSON text. It checks nothing, since jansson will.
#include "lsp/protocol/json_repair.h"

#include "support/coding.h"

#include <jansson.h>

enum { ESCAPE_SIZE = 6 };
typedef enum Half { NO_SURROGATE, HIGH_SURROGATE, LOW_SURROGATE } Half;

static Half surrogate_at(const char *at, const char *end) {
  char unit[2];
  if (end - at < ESCAPE_SIZE || at[0] != '\\' || at[1] != 'u' ||
      !hex_decode((String){at + 2, 4}, unit))
    return NO_SURROGATE;
  unsigned kind = (unsigned char)unit[0] & 0xFC;
  return kind == 0xD8 ? HIGH_SURROGATE : kind == 0xDC ? LOW_SURROGATE : NO_SURROGATE;
}

// These two copy the token at `at`, and return its end.

static const char *copy_string(Buffer *out, const char *at, const char *end) {
  const char *copied = at++;
  while (at < end && *at != '"') {
    Half half = surrogate_at(at, end);
    if (half == HIGH_SURROGATE && surrogate_at(at + ESCAPE_SIZE, end) == LOW_SURROGATE) {
      at += ESCAPE_SIZE + ESCAPE_SIZE;
    } else if (half != NO_SURROGATE) {
      buffer_append(out, string_between(copied, at));
      buffer_append_text(out, "\\uFFFD");
      copied = at += ESCAPE_SIZE;
    } else {
      at += *at == '\\' && at + 1 < end ? 2 : 1;
    }
  }
  at += at < end;
  buffer_append(out, string_between(copied, at));
  return at;
}

static const char *copy_number(Buffer *out, const char *begin, const char *end) {
  const char *at = begin + 1;
  while (at < end && *at && strchr("0123456789+-.eE", *at))
    at++;
  json_error_t error;
  json_t *number = json_loadb(begin, (size_t)(at - begin), JSON_DECODE_ANY, &error);
  if (!number && json_error_code(&error) == json_error_numeric_overflow)
    buffer_append_signed(out, *begin == '-' ? INT64_MIN : INT64_MAX);
  else
    buffer_append(out, string_between(begin, at));
  json_decref(number);
  return at;
}

static void note_value(RepairedJson *found, String key, String value, size_t depth) {
  if (depth == 1 && string_is(key, "\"id\""))
    found->id = value;
  if (depth == 1 && string_is(key, "\"method\""))
    found->method = value;
  if (string_is(key, "\"uri\"") && !found->uri.size)
    found->uri = value;
}

RepairedJson json_repair(Arena *arena, String text) {
  RepairedJson result = {0};
  Buffer out = {.arena = arena};
  String last = {0}, key = {0};
  size_t depth = 0;
  for (const char *at = text.data, *end = at + text.size; at < end;) {
    const char *begin = at;
    if (*at == '"' || *at == '-' || is_digit(*at)) {
      at = (*at == '"' ? copy_string : copy_number)(&out, at, end);
      last = string_between(begin, at);
      note_value(&result, key, last, depth);
      key = (String){0};
      continue;
    }
    depth += (size_t)(*at == '{' || *at == '[') - (size_t)(*at == '}' || *at == ']');
    if ((unsigned char)*at > ' ')
      key = *at == ':' ? last : (String){0};
    buffer_append_char(&out, *at++);
  }
  result.text = buffer_string(&out);
  return result;
}
