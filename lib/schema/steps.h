// Walking the steps of a format, and what can be read off them.
#ifndef ASMFORM_SCHEMA_STEPS_H
#define ASMFORM_SCHEMA_STEPS_H

#include "asmform/schema.h"
#include "support/text.h"

// A run of steps that are siblings.
typedef struct Steps {
  const af_step *begin, *end;
} Steps;

static inline const af_step *step_next(const af_step *step) { return step + 1 + step->nested; }

static inline Steps steps_of_format(const af_format *format) {
  return format->steps ? (Steps){format->steps, format->steps + format->step_count} : (Steps){0};
}

static inline Steps steps_inside(const af_step *step) { return (Steps){step + 1, step_next(step)}; }

#define FOR_EACH_STEP(step, steps)                                                                 \
  for (const af_step *step = (steps).begin; (step) != (steps).end; (step) = step_next(step))

static inline size_t step_child_count(const af_step *step) {
  size_t count = 0;
  FOR_EACH_STEP (child, steps_inside(step))
    count++;
  return count;
}

typedef struct Group {
  Steps then_steps, else_steps;
  const af_step *anchor;
  bool inverted; // The anchor is in the else branch.
} Group;

Group step_group(const af_step *group);

// Returns the first of `steps` that is not whitespace, or `steps.end`.
const af_step *steps_first_parsed(Steps steps);

// Returns what a parser reads of a group once it has tried `guard`, the first step that it parses.
static inline Steps group_after_guard(Group group, const af_step *guard, bool is_present) {
  return is_present ? (Steps){step_next(guard), group.then_steps.end} : group.else_steps;
}

// Returns the operand or result that a step names, or NULL if it names neither.
const af_part_schema *step_value(const af_op_schema *op, const af_step *step);

// Returns the signature of a use of a custom directive, as af_directive_hook spells it. `op` is
// NULL in an attribute or type.
const char *step_signature(Arena *arena, const af_op_schema *op, const af_step *custom);

// Whether a generated printer puts a space between what it last wrote and this literal.
bool literal_needs_space(const char *literal, bool after_punctuation);
bool literal_is_keyword(const char *literal);
// Whether what follows this literal may be preceded by a space.
bool literal_allows_space(const char *literal);

#endif
