// Enum values to text and back.
#include "schema/enums.h"

#include "schema/steps.h"

const af_enum_case *enum_find_value(const af_enum_schema *enumeration, uint64_t value) {
  for (size_t i = 0; i < enumeration->case_count; i++)
    if (enumeration->cases[i].value == value)
      return &enumeration->cases[i];
  return NULL;
}

static const af_enum_case *find_keyword(const af_enum_schema *enumeration, String text) {
  for (size_t i = 0; i < enumeration->case_count; i++)
    if (string_is(text, enumeration->cases[i].keyword))
      return &enumeration->cases[i];
  return NULL;
}

// Cuts the text before the first separator, and the separator, off `rest`. After the last piece,
// `rest` has no data.
static String take_piece(String *rest, String separator) {
  String piece = *rest;
  *rest = (String){0};
  for (size_t i = 0; separator.size && i + separator.size <= piece.size; i++) {
    if (memcmp(piece.data + i, separator.data, separator.size) == 0) {
      *rest = string_between(piece.data + i + separator.size, piece.data + piece.size);
      piece.size = i;
      break;
    }
  }
  return string_trim(piece);
}

bool enum_from_text(const af_enum_schema *enumeration, String text, uint64_t *value) {
  const af_enum_case *whole = find_keyword(enumeration, text);
  *value = whole ? whole->value : 0;
  if (whole || !(enumeration->flags & AF_ENUM_BITS))
    return whole != NULL;
  String separator = string_trim(string_from(enumeration->separator));
  do {
    const af_enum_case *bits = find_keyword(enumeration, take_piece(&text, separator));
    if (!bits || !bits->value)
      return false;
    *value |= bits->value;
  } while (text.data);
  return true;
}

bool af_enum_from_text(const af_enum_schema *enumeration, af_string text, uint64_t *value) {
  return enum_from_text(enumeration, text, value);
}

// Text that is cut to fit its room, as by snprintf().
typedef struct Spelt {
  char *text;
  size_t room, length;
} Spelt;

static void spell(Spelt *out, const char *separator, const char *keyword) {
  const char *pieces[] = {out->length ? separator : "", keyword};
  for (size_t i = 0; i < COUNT_OF(pieces); i++)
    for (const char *c = pieces[i]; *c; c++, out->length++)
      if (out->length < out->room)
        out->text[out->length] = *c;
}

static void spell_bits(Spelt *out, const af_enum_schema *enumeration, uint64_t value) {
  bool groups_first = enumeration->flags & AF_ENUM_PRIMARY_GROUPS;
  for (size_t i = enumeration->case_count; groups_first && i--;) {
    const af_enum_case *group = &enumeration->cases[i];
    if (group->is_group && (value & group->value) == group->value) {
      spell(out, enumeration->separator, group->keyword);
      value &= ~group->value;
    }
  }
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *bits = &enumeration->cases[i];
    if (bits->value && (value & bits->value) == bits->value)
      spell(out, enumeration->separator, bits->keyword);
  }
}

size_t af_enum_to_text(const af_enum_schema *enumeration, uint64_t value, char *text, size_t size) {
  Spelt out = {text, size, 0};
  const af_enum_case *found;
  if (value && (enumeration->flags & AF_ENUM_BITS))
    spell_bits(&out, enumeration, value);
  else if ((found = enum_find_value(enumeration, value)))
    spell(&out, "", found->keyword);
  if (size)
    text[out.length < size ? out.length : size - 1] = '\0';
  return out.length;
}

void enum_append_text(Buffer *out, const af_enum_schema *enumeration, uint64_t value) {
  size_t size = af_enum_to_text(enumeration, value, NULL, 0) + 1;
  out->size += af_enum_to_text(enumeration, value, buffer_reserve(out, size), size);
}

bool enum_case_is_keyword(const af_enum_case *enum_case) {
  static const char keyword_characters[] =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.";
  const char *text = enum_case->keyword;
  return literal_is_keyword(text) && !text[strspn(text, keyword_characters)];
}
