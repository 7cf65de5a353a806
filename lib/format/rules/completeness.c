// Checks that a rule covers its definition, and adds the types that ODS makes it needless to write.
#include "format/rules/lowering.h"

#include "format/op_parser.h"

static bool has_flag(const RuleLowering *l, uint32_t variable, af_variable_flag flag) {
  return variable != NO_VARIABLE && (rule_variable(l, variable)->flags & flag);
}

static bool is_bound(const RuleLowering *l, af_variable_kind kind, size_t index) {
  return has_flag(l, rule_find_part(l, kind, index), AF_VARIABLE_BOUND) ||
         (kind < COUNT_OF(l->packs) && has_flag(l, l->packs[kind], AF_VARIABLE_BOUND));
}

static bool report_left_out(RuleLowering *l, const RuleScope *scope, uint32_t variable) {
  l->hint = "write it in the rule, or give it a value with set(...)";
  return rule_misfit(l, scope, scope->record->subject, "the rule leaves out '%s'",
                     rule_variable(l, variable)->name);
}

// A part that may be absent needs no text. An op that has it is then printed in generic form.
static bool bind_part(RuleLowering *l, const RuleScope *scope, af_variable_kind kind,
                      size_t index) {
  bool was_bound = is_bound(l, kind, index);
  uint32_t variable = rule_part(l, kind, index);
  rule_variable(l, variable)->flags |= AF_VARIABLE_BOUND;
  return was_bound || has_flag(l, variable, AF_VARIABLE_LIST | AF_VARIABLE_OPTIONAL) ||
         report_left_out(l, scope, variable);
}

static bool bind_parts(RuleLowering *l, const RuleScope *scope, af_variable_kind kind) {
  for (size_t i = 0; i < rule_part_count(l, kind); i++)
    if (!bind_part(l, scope, kind, i))
      return false;
  return true;
}

static void mark_written(const RuleLowering *l, FormatParts *parts, af_variable_kind kind) {
  for (size_t i = 0; i < parts->count; i++)
    if (is_bound(l, kind, i))
      parts->variables[i].type_binding = parts->variables[i].name;
}

// Finds the rules for types that a declarative format would use, had it written the same.
static void find_type_sources(const RuleLowering *l, OpFormatParser *p) {
  op_format_parser_init(p, l->arena, l->subject->sink, l->subject->op, NULL);
  mark_written(l, &p->operands, AF_VARIABLE_OPERAND_TYPE);
  mark_written(l, &p->results, AF_VARIABLE_RESULT_TYPE);
  for (size_t i = 0; i < p->core.variables.count; i++) {
    FormatVariable *variable = p->core.variables.items[i];
    if (variable->kind == AF_STEP_PROPERTY && is_bound(l, AF_VARIABLE_PROPERTY, variable->index))
      variable->binding = variable->name;
  }
  op_format_apply_traits(p);
}

static const char *code_of(const RuleLowering *l, const FormatTypeRule *rule) {
  bool is_property = rule->source && rule->source->kind == AF_STEP_PROPERTY;
  const char *self = is_property ? "$v0.getType()" : "$v0";
  Buffer code = {.arena = l->arena};
  const char *rest = rule->code.size ? rule->code.data : "$_self";
  for (const char *use; (use = strstr(rest, "$_self")); rest = use + strlen("$_self"))
    buffer_format(&code, "%.*s%s", (int)(use - rest), rest, self);
  buffer_append_text(&code, rest);
  return buffer_string(&code).data;
}

static bool add_derived_type(RuleLowering *l, const RuleScope *scope, uint32_t type,
                             const FormatTypeRule *rule) {
  String at = scope->record->subject;
  Target source = {0};
  if (rule->source && rule->source->kind == AF_STEP_PROPERTY)
    source = (Target){rule_part(l, AF_VARIABLE_PROPERTY, rule->source->index), AF_STEP_QUALIFIED};
  else if (rule->source)
    source.variable = rule_part(l,
                                rule->source->kind == AF_STEP_OPERAND ? AF_VARIABLE_OPERAND_TYPE
                                                                      : AF_VARIABLE_RESULT_TYPE,
                                rule->source->index);
  const char *code = code_of(l, rule);
  // One type of a list serves a single value.
  if (rule->source && has_flag(l, source.variable, AF_VARIABLE_LIST) && !rule->code.size &&
      !has_flag(l, type, AF_VARIABLE_LIST))
    code = "$v0[0]";
  size_t set = rule_open(l, scope, at, (af_step){.kind = AF_STEP_SET});
  return rule_close(l, set,
                    rule_take(l, scope, at, (Target){type, 0}) &&
                        lower_fixed_code(l, scope, at, code, &source, rule->source != NULL));
}

static bool derive_types(RuleLowering *l, const RuleScope *scope, const OpFormatParser *p,
                         af_variable_kind kind) {
  const FormatParts *parts = kind == AF_VARIABLE_OPERAND_TYPE ? &p->operands : &p->results;
  for (size_t i = 0; i < parts->count; i++) {
    FormatTypeRule rule;
    if (!is_bound(l, kind, i) &&
        op_format_find_type_rule(p, parts, i, kind == AF_VARIABLE_OPERAND_TYPE, &rule) &&
        !add_derived_type(l, scope, rule_part(l, kind, i), &rule))
      return false;
  }
  return true;
}

static bool leaves_results_to_inference(const RuleLowering *l, const OpFormatParser *p) {
  const af_op_schema *op = l->subject->op_schema;
  bool are_derived = true;
  for (size_t i = 0; i < op->result_count; i++) {
    FormatTypeRule rule;
    if (is_bound(l, AF_VARIABLE_RESULT_TYPE, i))
      return false;
    are_derived &= op_format_find_type_rule(p, &p->results, i, false, &rule);
  }
  return op->result_count &&
         (op->result_types ||
          (!are_derived && ods_find_trait(l->subject->op->traits, "InferTypeOpInterface")));
}

static bool check_properties(RuleLowering *l, const RuleScope *scope) {
  const OdsOp *op = l->subject->op;
  for (size_t i = 0; i < op->property_count; i++) {
    const OdsProperty *property = &op->properties[i];
    bool has_place = l->has_prop_dict || (l->has_attr_dict && !property->is_native);
    if (!has_place && !property->is_optional && !property->default_value &&
        !is_bound(l, AF_VARIABLE_PROPERTY, i))
      return report_left_out(l, scope, rule_part(l, AF_VARIABLE_PROPERTY, i));
  }
  return true;
}

// The types of the arguments that a rule names are its to give.
static bool check_arguments(RuleLowering *l, const RuleScope *scope) {
  for (uint32_t i = 0; i < l->variables.count; i++) {
    const af_variable *arguments = rule_variable(l, i);
    if (arguments->kind != AF_VARIABLE_ARGUMENT || !has_flag(l, i, AF_VARIABLE_BOUND) ||
        is_bound(l, AF_VARIABLE_ARGUMENT_TYPE, arguments->index))
      continue;
    l->hint = "write their types in the rule, or give them with set(...) before the region";
    return rule_misfit(l, scope, scope->record->subject, "the rule leaves out 'type(%s)'",
                       arguments->name);
  }
  return true;
}

bool rule_complete_op(RuleLowering *l, const RuleScope *scope) {
  OpFormatParser p;
  find_type_sources(l, &p);
  bool infers = leaves_results_to_inference(l, &p);
  l->flags |= infers ? AF_RULE_INFERS_RESULTS : 0;
  if (has_flag(l, l->packs[AF_VARIABLE_OPERAND], AF_VARIABLE_BOUND))
    l->flags |= AF_RULE_JOINS_OPERANDS;
  if (has_flag(l, l->packs[AF_VARIABLE_RESULT_TYPE], AF_VARIABLE_BOUND))
    l->flags |= AF_RULE_JOINS_RESULTS;
  for (size_t i = 0; i < rule_part_count(l, AF_VARIABLE_REGION); i++)
    rule_variable(l, rule_part(l, AF_VARIABLE_REGION, i))->flags |= AF_VARIABLE_BOUND;
  return derive_types(l, scope, &p, AF_VARIABLE_OPERAND_TYPE) &&
         (infers || (derive_types(l, scope, &p, AF_VARIABLE_RESULT_TYPE) &&
                     bind_parts(l, scope, AF_VARIABLE_RESULT_TYPE))) &&
         bind_parts(l, scope, AF_VARIABLE_OPERAND) &&
         bind_parts(l, scope, AF_VARIABLE_OPERAND_TYPE) &&
         bind_parts(l, scope, AF_VARIABLE_SUCCESSOR) && check_properties(l, scope) &&
         check_arguments(l, scope);
}

bool rule_complete_def(RuleLowering *l, const RuleScope *scope) {
  const af_def_schema *def = l->subject->def;
  for (size_t i = 0; i < rule_part_count(l, AF_VARIABLE_PARAMETER); i++)
    if (!(def && (def->parameters[i].flags & AF_PARAMETER_SELF_TYPE)) &&
        !bind_part(l, scope, AF_VARIABLE_PARAMETER, i))
      return false;
  return true;
}

// The rest of the format writes what it does not pass.
static bool may_bind(const RuleLowering *l, uint32_t variable) {
  switch (rule_variable(l, variable)->kind) {
  case AF_VARIABLE_LOCAL:
    for (size_t i = 0; i < COUNT_OF(l->packs); i++)
      if (l->packs[i] == variable)
        return false;
    return true;
  case AF_VARIABLE_ARGUMENT:
  case AF_VARIABLE_ARGUMENT_TYPE:
    return true;
  case AF_VARIABLE_PROPERTY:
  case AF_VARIABLE_DISCARDABLE:
    return l->has_attr_dict;
  default:
    return false;
  }
}

bool rule_complete_directive(RuleLowering *l, const RuleScope *scope) {
  for (uint32_t i = 0; i < l->variables.count; i++) {
    af_variable variable = *rule_variable(l, i);
    if (l->variables.items[i].is_given && !bind_part(l, scope, variable.kind, variable.index))
      return false;
    if (!l->variables.items[i].is_given && has_flag(l, i, AF_VARIABLE_BOUND) && !may_bind(l, i))
      return rule_misfit(l, scope, scope->record->subject,
                         "the rule binds '%s', which the format does not give it to bind",
                         variable.name);
  }
  return check_arguments(l, scope);
}
