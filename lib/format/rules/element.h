// The tree that the text of a rule parses into. It names no definition yet, so one tree serves all
// the ops that its record matches, and all the places that call it.
#ifndef ASMFORM_FORMAT_RULES_ELEMENT_H
#define ASMFORM_FORMAT_RULES_ELEMENT_H

#include "asmform/schema.h"
#include "support/text.h"

typedef enum RuleElementKind {
  RULE_LITERAL,    // `text` is what the backticks hold.
  RULE_VARIABLE,   // `text` is its name, with no `$`.
  RULE_WORD,       // A name that is no variable, such as an attribute's.
  RULE_EXPRESSION, // `text` is C++. Holds the variables that it mentions.
  RULE_TEMPLATE,   // `text` has an EXPRESSION, which it holds, in each `${...}`.
  RULE_SEQUENCE,
  RULE_CHOICE,    // Holds SEQUENCEs.
  RULE_DIRECTIVE, // Holds its arguments. For `custom`, `text` is the name.
  RULE_PATTERN,   // `text` is a C++ class. Holds a pattern for each of its parts.
  RULE_ARGUMENT,  // An argument that a declarative format gives to a rule.
} RuleElementKind;

typedef struct RuleElement {
  RuleElementKind kind;
  uint32_t flags; // AF_STEP_ANCHOR, and the flags that its options stand for.
  String source;  // The slice of the rule that it was parsed from.
  String text;
  const struct RuleDirective *directive;
  const af_step *argument;
  struct RuleElement *separator; // A SEQUENCE, from the `<...>` of `each` or `oilist`; or NULL.
  struct RuleElement *count;     // Likewise.
  struct RuleElement *first, *last, *next;
} RuleElement;

#define FOR_EACH_ELEMENT(child, parent)                                                            \
  for (const RuleElement *child = (parent)->first; child; child = child->next)

static inline size_t rule_child_count(const RuleElement *parent) {
  size_t count = 0;
  FOR_EACH_ELEMENT (child, parent)
    count++;
  return count;
}

#endif
