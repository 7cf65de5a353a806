// What can be read off the steps of a format.
#include "schema/steps.h"

Group step_group(const af_step *group) {
  const af_step *then_branch = group + 1;
  const af_step *else_branch = step_next(then_branch);
  Group result = {.then_steps = steps_inside(then_branch)};
  if (else_branch != step_next(group))
    result.else_steps = steps_inside(else_branch);
  FOR_EACH_STEP (step, result.then_steps)
    if (step->flags & AF_STEP_ANCHOR)
      result.anchor = step;
  result.inverted = !result.anchor;
  FOR_EACH_STEP (step, result.else_steps)
    if (step->flags & AF_STEP_ANCHOR)
      result.anchor = step;
  return result;
}

const af_step *steps_first_parsed(Steps steps) {
  FOR_EACH_STEP (step, steps)
    if (step->kind != AF_STEP_WHITESPACE)
      return step;
  return steps.end;
}

const af_part_schema *step_value(const af_op_schema *op, const af_step *step) {
  if (step->kind == AF_STEP_OPERAND)
    return &op->operands[step->index];
  return step->kind == AF_STEP_RESULT ? &op->results[step->index] : NULL;
}

static void append_argument(Buffer *out, const af_op_schema *op, const af_step *step) {
  static const char *const suffixes[] = {[AF_SINGLE] = "",
                                         [AF_OPTIONAL] = "?",
                                         [AF_VARIADIC] = "s",
                                         [AF_VARIADIC_OF_VARIADIC] = "-groups"};
  static const char *const words[AF_STEP_STRUCT + 1] = {
      [AF_STEP_PARAMETER] = "parameter", [AF_STEP_OPERANDS] = "operands",
      [AF_STEP_REGIONS] = "regions",     [AF_STEP_SUCCESSORS] = "successors",
      [AF_STEP_ATTR_DICT] = "attr-dict", [AF_STEP_PROP_DICT] = "prop-dict",
      [AF_STEP_STRING] = "string"};
  switch (step->kind) {
  case AF_STEP_REF:
    buffer_append_text(out, "ref:");
    append_argument(out, op, step + 1);
    break;
  case AF_STEP_TYPE: {
    const af_part_schema *value = step_value(op, step + 1);
    buffer_format(out, "type%s", suffixes[value ? value->arity : AF_VARIADIC]);
    break;
  }
  case AF_STEP_OPERAND:
    buffer_format(out, "operand%s", suffixes[op->operands[step->index].arity]);
    break;
  case AF_STEP_REGION:
    buffer_format(out, "region%s", suffixes[op->regions[step->index].arity]);
    break;
  case AF_STEP_SUCCESSOR:
    buffer_format(out, "successor%s", suffixes[op->successors[step->index].arity]);
    break;
  case AF_STEP_PROPERTY:
    buffer_append_text(out, op->properties[step->index].kind == AF_PROPERTY_ATTRIBUTE ? "attribute"
                                                                                      : "property");
    break;
  default:
    buffer_append_text(out, words[step->kind] ? words[step->kind] : "?");
  }
}

const char *step_signature(Arena *arena, const af_op_schema *op, const af_step *custom) {
  Buffer out = {.arena = arena};
  FOR_EACH_STEP (argument, steps_inside(custom)) {
    if (out.size)
      buffer_append_char(&out, ' ');
    append_argument(&out, op, argument);
  }
  return buffer_string(&out).data;
}

bool literal_needs_space(const char *literal, bool after_punctuation) {
  if (literal[1] && strcmp(literal, "->") != 0)
    return true;
  return !strchr(after_punctuation ? ">)}]," : "<>(){}[],", literal[0]);
}

bool literal_is_keyword(const char *literal) {
  char lower = (char)(literal[0] | 0x20);
  return literal[0] == '_' || (lower >= 'a' && lower <= 'z');
}

bool literal_allows_space(const char *literal) { return literal[1] || !strchr("<({[", literal[0]); }
