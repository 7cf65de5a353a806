// String values. Each holds its text, and how it was made from other strings or from the source.
// Following that back to a span costs nothing until a diagnostic asks.
#include "tablegen/eval/value.h"

static char *text_of(TdValue *string) { return (char *)(string->items + string->count); }

static TdValue *new_string(TdEvaluator *e, TdOrigin origin, size_t count, size_t size) {
  if (size / TD_UNIT_SIZE >= TD_VALUE_SIZE_LIMIT)
    td_fail(e, *e->here, "string is longer than the limit of %d bytes",
            TD_VALUE_SIZE_LIMIT * TD_UNIT_SIZE);
  TdValue *string = td_allocate(e, sizeof(TdValue) + count * sizeof(TdValue *) + size + 1);
  *string = (TdValue){.form = TD_STRING,
                      .variant = (uint8_t)origin,
                      .is_concrete = true,
                      .free_level = TD_NO_LOCAL,
                      .weight = (uint32_t)(1 + size / TD_UNIT_SIZE),
                      .count = (uint32_t)count,
                      .type = e->string_type,
                      .string = {.size = (uint32_t)size}};
  text_of(string)[size] = '\0';
  return string;
}

const TdValue *td_make_string(TdEvaluator *e, String text) {
  TdValue *string = new_string(e, TD_COMPUTED, 0, text.size);
  memcpy(text_of(string), text.data, text.size);
  return string;
}

// How many bytes of source at `at` stand for one byte of the string.
static size_t written_size(TdOrigin origin, const char *at) {
  return (origin == TD_ESCAPED ? at[0] == '\\' : at[0] == '\r' && at[1] == '\n') ? 2 : 1;
}

static void decode(TdValue *string, Span span) {
  char *out = text_of(string);
  for (const char *at = span.begin; at < span.end;) {
    size_t size = written_size(string->variant, at);
    at += size;
    char last = at[-1];
    *out++ = (char)(size == 2 && last == 'n' ? '\n' : size == 2 && last == 't' ? '\t' : last);
  }
  *out = '\0';
  string->string.size = (uint32_t)(out - text_of(string));
}

const TdValue *td_make_literal(TdEvaluator *e, Span span, TdOrigin origin, bool is_code) {
  size_t size = (size_t)(span.end - span.begin);
  TdValue *string = new_string(e, origin, 0, size);
  string->is_code = is_code;
  string->source = span.source;
  string->string.offset = (uint32_t)(span.begin - span.source->begin);
  if (memchr(span.begin, origin == TD_ESCAPED ? '\\' : '\r', size))
    decode(string, span);
  else
    memcpy(text_of(string), span.begin, size);
  return string;
}

TdValue *td_join_strings(TdEvaluator *e, const TdValue *const *parts, size_t count) {
  size_t size = 0;
  for (size_t i = 0; i < count; i++)
    size += parts[i]->string.size;
  TdValue *string = new_string(e, TD_JOINED, count, size);
  char *out = text_of(string);
  for (size_t i = 0; i < count; i++) {
    String part = td_text(parts[i]);
    memcpy(out, part.data, part.size);
    out += part.size;
    string->items[i] = parts[i];
    string->is_code |= parts[i]->is_code;
  }
  return string;
}

TdValue *td_slice_string(TdEvaluator *e, const TdValue *string, size_t offset, size_t size) {
  TdValue *slice = new_string(e, TD_SLICED, 1, size);
  slice->items[0] = string;
  slice->string.offset = (uint32_t)offset;
  slice->is_code = string->is_code;
  memcpy(text_of(slice), td_text(string).data + offset, size);
  return slice;
}

// Returns the part that holds byte `*offset`, and makes that relative to it. The end of the string
// belongs to the last part that is not empty.
static const TdValue *part_at(const TdValue *joined, size_t *offset) {
  bool is_end = *offset == joined->string.size;
  size_t i = 0;
  for (; i + 1 < joined->count && *offset + !is_end > joined->items[i]->string.size; i++)
    *offset -= joined->items[i]->string.size;
  return joined->items[i];
}

static const char *advance(const TdValue *literal, const char *at, size_t count) {
  while (count--)
    at += written_size(literal->variant, at);
  return at;
}

// Returns the string, made from no others, that byte `*begin` comes from. Makes `*begin` relative
// to that, and cuts `*size` down to the bytes that come from it too.
static const TdValue *origin_of(const TdValue *string, size_t *begin, size_t *size) {
  for (;;) {
    if (*size > string->string.size - *begin)
      *size = string->string.size - *begin;
    if (!string->count)
      return string;
    *begin += string->string.offset;
    string = string->variant == TD_SLICED ? string->items[0] : part_at(string, begin);
  }
}

Span td_string_span(const TdValue *string, size_t begin, size_t end) {
  if (td_kind(string) != TD_STRING || begin > string->string.size)
    return (Span){0};
  size_t size = end > begin ? end - begin : 0;
  string = origin_of(string, &begin, &size);
  if (!string->source)
    return (Span){0};
  const char *first = advance(string, string->source->begin + string->string.offset, begin);
  return (Span){string->source, first, advance(string, first, size)};
}

bool td_string_offset(const TdValue *string, const char *at, size_t *offset) {
  if (td_kind(string) != TD_STRING)
    return false;
  size_t done = 0;
  do {
    size_t begin = done, size = SIZE_MAX;
    const TdValue *origin = origin_of(string, &begin, &size);
    Span span = td_string_span(origin, begin, begin + size);
    if (span.source && (uintptr_t)span.begin <= (uintptr_t)at &&
        (uintptr_t)at <= (uintptr_t)span.end) {
      for (*offset = done; span.begin < at; ++*offset)
        span.begin = advance(origin, span.begin, 1);
      return true;
    }
    done += size;
  } while (done < string->string.size);
  return false;
}
