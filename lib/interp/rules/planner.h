// The state of a rule that is finding its way to print an op, an attribute or a type.
#ifndef ASMFORM_INTERP_RULES_PLANNER_H
#define ASMFORM_INTERP_RULES_PLANNER_H

#include "asm/print/op_printer.h"
#include "interp/rules/things.h"

// How much of a variable the way so far has used up.
typedef struct Progress {
  size_t cursor;   // The next item.
  bool is_taken;   // As a whole.
  bool is_entered; // A loop has gone through it, if only to find it empty.
} Progress;

// What one variable holds. A local gets a new cell each time that it is declared.
typedef struct PlanCell {
  const af_variable *variable;
  const af_attribute *data, *default_value;
  Things things; // Of data, only once it `is_split`.
  bool is_split, is_list;
  Progress progress;
  struct PlanCell *arguments, *argument_types; // Of a region.
  size_t mark;                                 // Where the current round of a loop began.
  unsigned loop_count;                         // How many open loops take its items.
  const Datum *datum, *names;                  // What expressions see, once one has looked.
} PlanCell;

// One thing to write.
typedef struct Action {
  const af_step *step; // NULL for the end of an INDENT.
  const void *item;    // For a CUSTOM, its af_directive; for a literal, its LiteralText.
  Things things;       // For a use of a whole list.
  unsigned region_flags;
} Action;

struct RulePlan {
  const RuleBinding *rule;
  const af_op *op; // Or NULL.
  VECTOR(Action) actions;
  af_named_list attributes, properties; // What is left for the dictionaries.
};

typedef struct Change {
  PlanCell *cell;
  Progress before;
} Change;

typedef struct Planner {
  RulePlan *plan;
  af_printer *printer;   // NULL for a rule that has no text.
  const af_step *custom; // The directive that the rule serves, or NULL.
  Run run;
  Subject subject;
  PlanCell **cells;       // For each variable.
  VECTOR(Change) changes; // To undo, if the way fails.
  unsigned trial_count;   // How many open choices and rounds may yet undo changes.
  size_t shown_count;     // How many things taken so far are neither absent, empty nor a default.
} Planner;

static inline bool prints_locations(const af_printer *printer) {
  return printer && printer->ops && (printer->ops->flags & AF_PRINT_DEBUG_INFO);
}

// A rule that serves a directive answers for the op's other attributes only if it is passed them.
static inline bool custom_passes(const af_step *custom, af_step_kind dictionary) {
  FOR_EACH_STEP (argument, steps_inside(custom))
    if (argument->kind == dictionary)
      return true;
  return false;
}

static inline bool rule_binds_slot(const RuleBinding *rule, size_t slot) {
  uint16_t variable = rule->slot_variables[slot];
  return variable != NO_SUCH_VARIABLE &&
         (rule->rule->variables[variable].flags & AF_VARIABLE_BOUND);
}

// plan_sequence.c

// Fills in the `sequence` of an op's rule.
void rule_find_sequence(af_context *context, RuleBinding *binding);
// As rule_plan_op(), but NULL only says that the rule's sequence does not serve.
const RulePlan *plan_sequence(af_printer *printer, const RuleBinding *rule, const af_op *op,
                              const af_step *custom);

// plan_cells.c

Planner planner_for_op(af_context *context, Arena *arena, const RuleBinding *rule, const af_op *op);
Planner planner_for_parameters(af_context *context, Arena *arena, const RuleBinding *rule,
                               const DefBinding *def, const af_attribute *const *parameters,
                               const Node *node);
// Only planner_cell() needs it.
PlanCell *planner_arguments_cell(Planner *p, const af_step *use);

static inline PlanCell *planner_cell(Planner *p, const af_step *use) {
  return p->cells[use->index] ? p->cells[use->index] : planner_arguments_cell(p, use);
}

// Gives a local a new cell.
PlanCell *planner_declare(Planner *p, uint32_t variable);
// Declares the local of a PACK, with all that its members have left.
PlanCell *planner_declare_pack(Planner *p, const af_step *pack);

// Gives a computed local its value.
void planner_declare_value(Planner *p, uint32_t variable, Datum value);

static inline void planner_advance(Planner *p, PlanCell *cell, Progress progress) {
  if (p->trial_count)
    VECTOR_PUSH(p->run.arena, &p->changes, (Change){cell, cell->progress});
  cell->progress = progress;
}

// Returns false if data is absent or no list.
bool planner_split(Planner *p, PlanCell *cell);
// What the parser would give the data if the text did not.
const af_attribute *planner_absent(Planner *p, const PlanCell *cell);
bool planner_is_used_up(Planner *p, PlanCell *cell);
// Takes the next item, or data as a whole. Returns NULL if there is none.
const void *planner_take(Planner *p, const af_step *use);
// Takes all the items that are left of what is not data.
Things planner_take_rest(Planner *p, PlanCell *cell);

Datum planner_evaluate(Planner *p, const af_step *value);
// Values have no names while aliases are collected, so then a condition may not be known.
bool planner_lacks_names(const Planner *p);
String planner_value_name(Planner *p, const af_value *value);

// plan_leaves.c

static inline Action *planner_add(Planner *p, const af_step *step, const void *item) {
  VECTOR_PUSH(p->run.arena, &p->plan->actions, (Action){.step = step, .item = item});
  return &VECTOR_LAST(&p->plan->actions);
}

// Plans a step that holds no other text. Returns false if it does not hold.
bool planner_plan_leaf(Planner *p, const af_step *step);
// Gathers the op's attributes and properties that the way has not used up. Returns false if one is
// used in part.
bool planner_gather_leftovers(Planner *p, uint32_t flags, bool has_prop_dict);

#endif
