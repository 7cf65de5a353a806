// The tree that a format parses into. Its nodes have the kinds, flags and nesting of the steps in
// asmform/schema.h, so lowering it is a walk in source order.
#ifndef ASMFORM_FORMAT_ELEMENT_H
#define ASMFORM_FORMAT_ELEMENT_H

#include "asmform/schema.h"
#include "tablegen/records.h"

// An operand, result, attribute, property, region, successor or parameter that a format may name.
typedef struct FormatVariable {
  af_step_kind kind;
  uint32_t index;             // Among those of its kind.
  bool is_optional;           // It may be absent or empty, or has a default.
  String name;                // Empty if it has none.
  const TdValue *declaration; // Its name where the def declares it, or NULL.
  // The slices of the format that bind it and its type. Their `data` is NULL until then.
  String binding, type_binding;
} FormatVariable;

typedef struct FormatElement {
  af_step_kind kind;
  uint32_t flags;
  String source; // The slice of the format that it was parsed from.
  String text;   // As the `text` of a step.
  FormatVariable *variable;
  struct FormatElement *first, *last; // Its children.
  struct FormatElement *next;
} FormatElement;

#define FOR_EACH_CHILD(child, parent)                                                              \
  for (const FormatElement *child = (parent)->first; child; child = child->next)

static inline bool format_is_literal(const FormatElement *element, const char *text) {
  return element && element->kind == AF_STEP_LITERAL && string_is(element->text, text);
}

static inline bool format_is_anchor(const FormatElement *element) {
  return (element->flags & AF_STEP_ANCHOR) != 0;
}

// Returns the element marked `^`, in whichever branch of the group it is.
static inline const FormatElement *format_group_anchor(const FormatElement *group) {
  FOR_EACH_CHILD (branch, group)
    FOR_EACH_CHILD (element, branch)
      if (format_is_anchor(element))
        return element;
  return NULL;
}

#endif
