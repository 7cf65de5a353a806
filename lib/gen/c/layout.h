// The structs of a schema, described as data, so that one routine can write them all as C.
#ifndef ASMFORM_GEN_C_LAYOUT_H
#define ASMFORM_GEN_C_LAYOUT_H

#include "asmform/base.h"

typedef struct Layout Layout;

// A named value of an enum. A list of them ends in a zeroed one.
typedef struct Constant {
  const char *name;
  uint32_t value;
} Constant;

typedef enum FieldKind {
  FIELD_UNSIGNED, // uint32_t or uint64_t.
  FIELD_SIGNED,   // int64_t.
  FIELD_CHOICE,   // One of `constants`.
  FIELD_FLAGS,    // A union of `constants`.
  FIELD_TEXT,     // const char *.
  FIELD_INLINE,   // A struct of `layout`.
  FIELD_POINTER,  // Points to a struct of `layout`.
  FIELD_ARRAY,    // Points to structs of `layout`; another member counts them.
  FIELD_TEXTS,    // Points to strings; another member counts them.
} FieldKind;

typedef struct Field {
  const char *name;
  FieldKind kind;
  size_t offset, size;
  const Constant *constants;
  const Layout *layout;
  const char *count_name;
  size_t count_offset;
} Field;

struct Layout {
  const char *type_name;
  size_t size;
  const Field *fields; // Ends in a zeroed one.
  // The text field that the variables of a struct are named after; NULL for its owner's.
  const char *label;
  // Set if a pointer to this struct is the start of an array that knows its own length.
  size_t (*length)(const void *first);
};

extern const Layout dialect_schema_layout;

#endif
