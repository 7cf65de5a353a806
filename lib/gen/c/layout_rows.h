// Shorthands for writing the rows of a Layout.
#ifndef ASMFORM_GEN_C_LAYOUT_ROWS_H
#define ASMFORM_GEN_C_LAYOUT_ROWS_H

#include "gen/c/layout.h"

// clang-format off
#define CONSTANT(name) {#name, name}
#define LAYOUT(Type, fields, label) {#Type, sizeof(Type), fields, label, NULL}

#define MEMBER(Type, member) .name = #member, .offset = offsetof(Type, member)
#define NUMBER(Type, member) MEMBER(Type, member), .size = sizeof(((Type *)0)->member)
#define COUNT(Type, count) .count_name = #count, .count_offset = offsetof(Type, count)

#define UNSIGNED(Type, member) {NUMBER(Type, member), .kind = FIELD_UNSIGNED}
#define SIGNED(Type, member) {NUMBER(Type, member), .kind = FIELD_SIGNED}
#define CHOICE(Type, member, of) {NUMBER(Type, member), .kind = FIELD_CHOICE, .constants = (of)}
#define FLAGS(Type, member, of) {NUMBER(Type, member), .kind = FIELD_FLAGS, .constants = (of)}
#define TEXT(Type, member) {MEMBER(Type, member), .kind = FIELD_TEXT}
#define TEXTS(Type, member, count) {MEMBER(Type, member), COUNT(Type, count), .kind = FIELD_TEXTS}
#define INLINE(Type, member, of) {MEMBER(Type, member), .kind = FIELD_INLINE, .layout = &(of)}
#define POINTER(Type, member, of) {MEMBER(Type, member), .kind = FIELD_POINTER, .layout = &(of)}
#define ARRAY(Type, member, count, of) \
  {MEMBER(Type, member), COUNT(Type, count), .kind = FIELD_ARRAY, .layout = &(of)}
// clang-format on

#endif
