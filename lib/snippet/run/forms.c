// The functions of a snippet that choose which of their arguments to evaluate, and how often.
#include "snippet/run/datum.h"

#include "support/depth.h"

// `&&` stops at a false operand, and `||` at a true one. So does either after an unknown operand,
// since the answer is the same whichever that was.
static Datum logical(Run *run, const Instruction *call, Condition stops_at) {
  bool is_known = true;
  for (const Instruction *i = call + 1, *end = next_sibling(call); i < end; i = next_sibling(i)) {
    Condition operand = evaluate_condition(run, i);
    if (operand == stops_at)
      return datum_integer(operand == CONDITION_TRUE);
    if (operand == CONDITION_CRASH)
      return is_known ? datum_crash() : datum_unknown();
    is_known &= operand != CONDITION_UNKNOWN;
  }
  return is_known ? datum_integer(stops_at == CONDITION_FALSE) : datum_unknown();
}

Datum snippet_form_conjunction(Run *run, const Instruction *call) {
  return logical(run, call, CONDITION_FALSE);
}
Datum snippet_form_disjunction(Run *run, const Instruction *call) {
  return logical(run, call, CONDITION_TRUE);
}

Datum evaluate_negation(Run *run, const Instruction *call) {
  Condition operand = evaluate_condition(run, call + 1);
  return operand <= CONDITION_TRUE ? datum_integer(operand == CONDITION_FALSE)
                                   : datum_of_condition(operand);
}

Datum snippet_form_choice(Run *run, const Instruction *call) {
  Condition condition = evaluate_condition(run, call + 1);
  if (condition > CONDITION_TRUE)
    return datum_of_condition(condition);
  const Instruction *if_true = next_sibling(call + 1);
  return evaluate(run, condition == CONDITION_TRUE ? if_true : next_sibling(if_true));
}

static Datum call_lambda(Run *run, const Instruction *lambda, const Datum *arguments,
                         size_t count) {
  if (lambda->node.kind != AF_SNIPPET_LAMBDA)
    return datum_unknown();
  // Parameters past the last one that is used have no slot.
  for (size_t i = 0; i < count && (size_t)lambda->node.number + i < run->slot_count; i++)
    run->slots[(size_t)lambda->node.number + i] = arguments[i];
  return evaluate(run, lambda + 1);
}

Datum snippet_form_apply(Run *run, const Instruction *call) {
  size_t count = call->argument_count - 1;
  Datum *arguments = arena_allocate(run->arena, count * sizeof(Datum));
  if (evaluate_all(run, next_sibling(call + 1), arguments, count) == DATUM_CRASH)
    return datum_crash();
  return call_lambda(run, call + 1, arguments, count);
}

Datum apply_to_one(Run *run, const Instruction *call) {
  Datum argument = evaluate(run, next_sibling(call + 1));
  return argument.kind == DATUM_CRASH ? datum_crash() : call_lambda(run, call + 1, &argument, 1);
}

// ODS tests the element of a container with such a lambda. Shapes are many, but elements are few.
Datum apply_closed_lambda(Run *run, const Instruction *call) {
  Datum argument = evaluate(run, next_sibling(call + 1));
  if (argument.kind == DATUM_CRASH)
    return argument;
  if (argument.kind != DATUM_TYPE || argument.is_optional || (argument.node->flags & NODE_MUTABLE))
    return call_lambda(run, call + 1, &argument, 1);
  Answer *answer = answer_place(run->context->interpreter->snippets, call, argument.node);
  if (answer->question == call && answer->node == argument.node)
    return datum_integer(answer->value);
  Datum result = call_lambda(run, call + 1, &argument, 1);
  if (result.kind == DATUM_INTEGER && !result.is_optional && !result.is_unsigned && !result.width)
    *answer = (Answer){call, argument.node, .value = result.integer};
  return result;
}

// A function reads no slots but its own, so each call can have a fresh set.
Datum evaluate_recursion(Run *run, const Instruction *call) {
  if (!call->target || run->depth >= DEPTH_LIMIT || !run_spend(run, 1 + run->slot_count))
    return datum_unknown();
  Datum *arguments = NEW_ARRAY(run->arena, Datum, call->argument_count);
  if (evaluate_all(run, call + 1, arguments, call->argument_count) == DATUM_CRASH)
    return datum_crash();
  Datum *slots = run->slots;
  run->slots = NEW_ARRAY(run->arena, Datum, run->slot_count);
  Datum result = call_lambda(run, call->target + 1, arguments, call->argument_count);
  run->slots = slots;
  return result;
}

static Datum call_on_element(Run *run, const Instruction *call, Datum list, size_t index) {
  Datum element = list_at(list, index);
  return call_lambda(run, next_sibling(call + 1), &element, 1);
}

// Whether the lambda gives `wanted` for some element.
static Datum search(Run *run, const Instruction *call, bool wanted) {
  Datum list = datum_as_list(run, evaluate(run, call + 1));
  if (!datum_is_known(list))
    return list;
  bool is_known = true;
  for (size_t i = 0; i < list.list.count; i++) {
    if (!run_spend(run, 1))
      return datum_unknown();
    ArenaMark mark = arena_mark(run->arena);
    Datum answer = datum_condition(call_on_element(run, call, list, i));
    if (!run->subject->input) // Whoever gives inputs may keep what they allocated.
      arena_rewind(run->arena, mark);
    if (answer.kind == DATUM_CRASH)
      return is_known ? answer : datum_unknown();
    if (answer.kind == DATUM_UNKNOWN)
      is_known = false;
    else if (answer.integer == wanted)
      return datum_integer(true);
  }
  return is_known ? datum_integer(false) : datum_unknown();
}

static Datum opposite(Datum answer) {
  return datum_is_known(answer) ? datum_integer(!answer.integer) : answer;
}

Datum snippet_form_any_of(Run *run, const Instruction *call) { return search(run, call, true); }
Datum snippet_form_none_of(Run *run, const Instruction *call) {
  return opposite(search(run, call, true));
}
Datum snippet_form_all_of(Run *run, const Instruction *call) {
  return opposite(search(run, call, false));
}

Datum snippet_form_map_range(Run *run, const Instruction *call) {
  Datum list = datum_as_list(run, evaluate(run, call + 1));
  if (!datum_is_known(list))
    return list;
  if (!run_spend(run, list.list.count))
    return datum_unknown();
  Datum *items = NEW_ARRAY(run->arena, Datum, list.list.count);
  for (size_t i = 0; i < list.list.count; i++)
    if (!datum_is_known(items[i] = call_on_element(run, call, list, i)))
      return items[i];
  return datum_list(LIST_DATA, items, list.list.count);
}

Datum snippet_form_filter(Run *run, const Instruction *call) {
  Datum list = datum_as_list(run, evaluate(run, call + 1));
  if (!datum_is_known(list))
    return list;
  if (!run_spend(run, list.list.count))
    return datum_unknown();
  Datum *kept = NEW_ARRAY(run->arena, Datum, list.list.count);
  size_t count = 0;
  for (size_t i = 0; i < list.list.count; i++) {
    Datum answer = datum_condition(call_on_element(run, call, list, i));
    if (!datum_is_known(answer))
      return answer;
    if (answer.integer)
      kept[count++] = list_at(list, i);
  }
  return datum_list(LIST_DATA, kept, count);
}

Datum snippet_form_count_if(Run *run, const Instruction *call) {
  Datum kept = snippet_form_filter(run, call);
  return datum_is_known(kept) ? datum_integer((int64_t)kept.list.count) : kept;
}

// accumulate(list, first, [](auto so_far, auto element) { ... })
Datum snippet_form_accumulate(Run *run, const Instruction *call) {
  const Instruction *first = next_sibling(call + 1);
  Datum list = datum_as_list(run, evaluate(run, call + 1));
  if (!datum_is_known(list))
    return list;
  if (!run_spend(run, list.list.count))
    return datum_unknown();
  Datum so_far = evaluate(run, first);
  for (size_t i = 0; i < list.list.count && datum_is_known(so_far); i++)
    so_far = call_lambda(run, next_sibling(first), (Datum[]){so_far, list_at(list, i)}, 2);
  return so_far;
}
