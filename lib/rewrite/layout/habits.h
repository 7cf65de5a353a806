// The spacing of custom syntax is whatever its printer does. A habit is what one printer puts
// between two kinds of token, in one place. It is learned from one op, and holds for all like it.
#ifndef ASMFORM_REWRITE_LAYOUT_HABITS_H
#define ASMFORM_REWRITE_LAYOUT_HABITS_H

#include "rewrite/layout/conventions.h"
#include "source/outline.h"
#include "support/table.h"

typedef struct Habit {
  Space space; // The conventional one, until the habit is learned.
  bool is_learned;
  bool breaks_line;       // The printer starts a line here,
  uint32_t indent;        // this much deeper than the op.
  uint32_t region_indent; // Before a region: how much deeper than the op its `}` is.
  bool is_in_body;        // It belongs to a dialect's type or attribute, not to an op.
  uint32_t attempts;      // How many chunks have been asked for a sample of it,
  uint32_t last_attempt;  // and the number of the last.
} Habit;

// Each gap has a rule: a Space, or else this plus the index of a habit.
enum { FIRST_HABIT_RULE = SPACE_EITHER + 2 };
// A rule for the gaps in `4 x ? x f32`.
enum { DIMENSION_RULE = FIRST_HABIT_RULE - 1 };

typedef struct Habits {
  Arena *arena;
  VECTOR(Habit) all;
  PointerMap rules;                // From the hash of a place to its rule.
  VECTOR(struct Bracket) brackets; // Those that are open, in the item that is being read.
} Habits;

// Returns NULL if the rule is builtin.
static inline Habit *rule_habit(const Habits *habits, uint32_t rule) {
  return rule >= FIRST_HABIT_RULE ? &habits->all.items[rule - FIRST_HABIT_RULE] : NULL;
}

// Sets `rules[i]` for the gap before each lexeme of an item's own text but the first. Before the
// `<` of a dialect's type or attribute stands a habit that is learned only if the body can be
// parsed.
void habits_find_rules(Habits *habits, const Outline *outline, const OutlineItem *item,
                       uint32_t *rules);

// Learns from the printed text of one op, which starts with its name, or of one alias definition.
// Each region is an empty pair of braces. `parsed_names` holds the names of the types and
// attributes whose bodies come from a printer; the rest is the author's text.
void habits_learn(Habits *habits, Arena *scratch, String printed, const StringMap *parsed_names);

#endif
