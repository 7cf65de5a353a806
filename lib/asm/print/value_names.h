// The names that values are printed with.
#ifndef ASMFORM_ASM_PRINT_VALUE_NAMES_H
#define ASMFORM_ASM_PRINT_VALUE_NAMES_H

#include "ir/ops/operation.h"

typedef enum NameKind {
  NAME_UNKNOWN, // The value is outside what is being printed.
  NAME_NUMBER,
  NAME_ARGUMENT, // `arg` and the number.
  NAME_TEXT,     // The number is an index into `texts`.
} NameKind;

typedef struct ValueName {
  unsigned kind : 2;
  unsigned number : 30;
  uint32_t member; // In a group of several results: 1 plus its place there. Else 0.
} ValueName;

typedef struct ValueNames {
  ValueName *by_id;
  VECTOR(String) texts;
} ValueNames;

// Names every value in `root`, as the af_print_flag bits ask. The names live in `arena`.
ValueNames name_values(Arena *arena, const af_op *root, unsigned flags);

// Appends the name with its `%`, and without its place in a group.
void value_name_append(Buffer *out, const ValueNames *names, ValueName name);

// Appends `name` as a valid identifier, in which `punctuation` is allowed.
void append_sanitized(Buffer *out, String name, const char *punctuation);

#endif
