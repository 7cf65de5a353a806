// A choice takes its first branch that holds, so the printer mostly goes one way through a rule.
// If that way is a plain sequence of text and singles, it is planned with no cells and no trials.
// Whatever is unusual about an op is left to plan.c, which would find the same plan for the rest.
#include "interp/rules/planner.h"
#include "interp/rules/singles.h"
#include "ir/context.h"

// Finding the sequence.

typedef struct Survey {
  Arena *arena;
  RuleBinding *rule;
  bool *is_taken; // For each variable.
} Survey;

static bool take_single(Survey *survey, const af_step *use) {
  const af_variable *variable = step_variable(survey->rule, use);
  if (!is_single(variable) || variable->kind == AF_VARIABLE_RESULT ||
      survey->is_taken[use->index] || !(variable->flags & AF_VARIABLE_BOUND))
    return false;
  survey->is_taken[use->index] = true;
  return variable->sort != AF_SORT_DATA ||
         !(syntax_codec(variable, use->flags)->rule || (use->flags & AF_STEP_AS_TYPE));
}

static bool is_plain_leaf(Survey *survey, const af_step *step) {
  if (step->kind == AF_STEP_SET)
    return step_variable(survey->rule, step + 1)->sort == AF_SORT_TYPE &&
           take_single(survey, step + 1);
  if (step->kind == AF_STEP_VARIABLE)
    return take_single(survey, step);
  return step->kind == AF_STEP_LITERAL || step->kind == AF_STEP_WHITESPACE ||
         step->kind == AF_STEP_ATTR_DICT;
}

static bool add_first_way(Survey *survey, Steps steps) {
  FOR_EACH_STEP (step, steps) {
    if (step->flags & AF_STEP_ANCHOR)
      return false;
    survey->rule->last_step = step;
    if (step->kind == AF_STEP_BRANCH || step->kind == AF_STEP_CHOICE) {
      Steps first = {step + 1, step_next(step->kind == AF_STEP_CHOICE ? step + 1 : step)};
      if (!add_first_way(survey, first))
        return false;
    } else if (is_plain_leaf(survey, step)) {
      VECTOR_PUSH(survey->arena, &survey->rule->sequence, step);
    } else {
      return false;
    }
  }
  return true;
}

void rule_find_sequence(af_context *context, RuleBinding *binding) {
  const af_rule *rule = binding->rule;
  Survey survey = {context->arena, binding, NEW_ARRAY(context->arena, bool, rule->variable_count)};
  bool is_whole = add_first_way(&survey, steps_of_rule(rule));
  for (size_t i = 0; i < rule->variable_count; i++) {
    const af_variable *variable = &rule->variables[i];
    if (is_part(variable))
      is_whole &= variable->flags & AF_VARIABLE_BOUND ? survey.is_taken[i] : is_single(variable);
  }
  binding->sequence.count = is_whole ? binding->sequence.count : 0;
}

// Planning it.

// Whether the op has nothing for a dictionary of this rule, or for want of one.
static bool leaves_nothing(const RuleBinding *rule, const af_op *op, const af_step *custom) {
  if (custom && !custom_passes(custom, AF_STEP_ATTR_DICT) &&
      !custom_passes(custom, AF_STEP_PROP_DICT))
    return true;
  for (size_t i = 0; i < op->slot_count; i++)
    if (op_slots(op)[i] && !rule_binds_slot(rule, i))
      return false;
  return !op->attributes;
}

static bool set_holds(af_printer *printer, const RulePlan *plan, const void *const *items,
                      const af_step *set) {
  const af_rule *rule = plan->rule->rule;
  if (!singles_suffice(rule, items, set + 2))
    return false;
  Run run = run_begin(printer->context, printer->scratch);
  Subject subject = {.op = plan->op, .prints_locations = prints_locations(printer)};
  Datum type = singles_evaluate(&run, rule, items, &subject, set + 2);
  return type.kind == DATUM_TYPE && type.type == items[set[1].index];
}

const RulePlan *plan_sequence(af_printer *printer, const RuleBinding *rule, const af_op *op,
                              const af_step *custom) {
  Arena *arena = printer->scratch;
  const void **items =
      leaves_nothing(rule, op, custom) ? singles_of_op(arena, rule->rule, op) : NULL;
  if (!items)
    return NULL;
  RulePlan *plan = arena_allocate(arena, sizeof *plan);
  size_t room = rule->sequence.count;
  *plan = (RulePlan){rule, op, .actions = {arena_allocate(arena, room * sizeof(Action)), 0, room}};
  for (size_t i = 0; i < room; i++) {
    const af_step *step = rule->sequence.items[i];
    if (step->kind != AF_STEP_SET) {
      const void *item =
          step->kind == AF_STEP_VARIABLE ? items[step->index] : &step_facts(rule, step)->literal;
      plan->actions.items[plan->actions.count++] = (Action){.step = step, .item = item};
    } else if (!set_holds(printer, plan, items, step)) {
      return NULL;
    }
  }
  return plan;
}
