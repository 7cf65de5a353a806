// Loading the singles of an op, and evaluating expressions over them.
#include "interp/rules/singles.h"

#include "interp/rules/answers.h"

static const void *item_of(const af_variable *variable, const af_op *op) {
  if (variable->kind == AF_VARIABLE_PROPERTY)
    return op_slots(op)[variable->index];
  bool is_operand =
      variable->kind == AF_VARIABLE_OPERAND || variable->kind == AF_VARIABLE_OPERAND_TYPE;
  af_range range = (is_operand ? af_op_operand_range : af_op_result_range)(op, variable->index);
  if (range.count != 1 ||
      (!is_operand && op->kind->schema->result_count == 1 && op->result_count != 1))
    return NULL;
  const af_value *value = (is_operand ? op_operands(op) : op_results(op))[range.first];
  return variable->sort == AF_SORT_TYPE ? (const void *)value->type : value;
}

const void **singles_of_op(Arena *arena, const af_rule *rule, const af_op *op) {
  const void **items = (const void **)arena_allocate(arena, rule->variable_count * sizeof *items);
  for (size_t i = 0; i < rule->variable_count; i++) {
    const af_variable *variable = &rule->variables[i];
    items[i] = is_single(variable) ? item_of(variable, op) : NULL;
    if (!items[i] && is_part(variable))
      return NULL;
  }
  return items;
}

bool singles_suffice(const af_rule *rule, const void *const *items, const af_step *value) {
  for (const af_step *step = value; step != step_next(value); step++)
    if (step->kind == AF_STEP_VARIABLE &&
        (!items[step->index] || rule->variables[step->index].sort == AF_SORT_VALUE))
      return false;
  return true;
}

typedef struct Inputs {
  const af_rule *rule;
  const void *const *items;
  const Subject *subject;
  const af_step *expression;
} Inputs;

static Datum read_input(Run *run, void *user, size_t index) {
  const Inputs *inputs = user;
  const af_step *input = expression_input(inputs->expression, index);
  if (input->kind == AF_STEP_VARIABLE)
    return item_datum(run, &inputs->rule->variables[input->index], input->flags,
                      inputs->items[input->index]);
  Subject subject = *inputs->subject;
  return singles_evaluate(run, inputs->rule, inputs->items, &subject, input);
}

Datum singles_evaluate(Run *run, const af_rule *rule, const void *const *items, Subject *subject,
                       const af_step *value) {
  if (value->kind == AF_STEP_VARIABLE)
    return item_datum(run, &rule->variables[value->index], value->flags, items[value->index]);
  Inputs inputs = {rule, items, subject, value};
  subject->input = read_input;
  subject->user = &inputs;
  return rule_expression_datum(run, value, subject);
}
