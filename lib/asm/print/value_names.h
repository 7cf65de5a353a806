// The names that values are printed with.
#ifndef ASMFORM_ASM_PRINT_VALUE_NAMES_H
#define ASMFORM_ASM_PRINT_VALUE_NAMES_H

#include "ir/ops/operation.h"

typedef enum NameKind {
  NAME_UNKNOWN, // The value is outside what is being printed.
  NAME_NUMBER,
  NAME_ARGUMENT, // `arg` and the number.
  NAME_TEXT,     // The number is the size of the text.
} NameKind;

typedef struct ValueName {
  union {
    const char *text;
    const struct Counters *origin; // What the number counts from, or NULL for 0.
  };
  uint32_t number;
  unsigned kind : 2;
  unsigned member : 30; // In a group of several results: 1 plus its place there. Else 0.
} ValueName;

// The text has no `%`.
static inline ValueName value_name_of_text(String text) {
  return (ValueName){.kind = NAME_TEXT, .text = text.data, .number = (uint32_t)text.size};
}

// Names every value in `root`, as the af_print_flag bits ask, and returns the names by the ids of
// the values. They last as long as both `arena` and the module.
ValueName *name_values(Arena *arena, const af_op *root, unsigned flags);

// Appends the name with its `%`, and without its place in a group.
void value_name_append(Buffer *out, ValueName name);

// Appends `name` as a valid identifier, in which `punctuation` is allowed.
void append_sanitized(Buffer *out, String name, const char *punctuation);

#endif
