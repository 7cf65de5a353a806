// Lowers `custom<Name>(...)` in a rule: another rule is written out in place, and a hook is called.
#include "format/rules/lowering.h"

static bool add_member(RuleLowering *l, const RuleScope *caller, const RuleElement *argument,
                       uint32_t pack, bool is_first) {
  Target member;
  if (!resolve_target(l, caller, argument, &member))
    return false;
  af_variable *joined = rule_variable(l, pack);
  const af_variable *variable = rule_variable(l, member.variable);
  if (is_first)
    joined->sort = variable->sort;
  if (variable->sort != joined->sort || variable->sort == AF_SORT_DATA ||
      (rule_as_taken(l, member).flags & AF_STEP_ITEM))
    return rule_misfit(l, caller, argument->source,
                       "'%s...' joins only whole operands, types, regions or successors, all of "
                       "one kind",
                       joined->name);
  rule_variable(l, member.variable)->flags |= AF_VARIABLE_BOUND;
  rule_declare(l, caller, argument->source, member.variable);
  return true;
}

// Opens a PACK for `count` arguments, and moves past them.
static bool open_pack(RuleLowering *l, const RuleScope *caller, RuleName *name,
                      const RuleElement **argument, size_t count) {
  name->argument = NULL;
  name->variable = rule_add_local(l, name->name, AF_SORT_TYPE, NULL);
  rule_variable(l, name->variable)->flags |= AF_VARIABLE_LIST;
  String at = caller->record->subject;
  rule_open(l, caller, at, (af_step){.kind = AF_STEP_PACK});
  rule_declare(l, caller, at, name->variable);
  for (size_t i = 0; i < count; i++, *argument = (*argument)->next)
    if (!add_member(l, caller, *argument, name->variable, i == 0))
      return false;
  return true;
}

bool lower_called_rule(RuleLowering *l, const RuleScope *caller, const RuleElement *call,
                       SyntaxRecord *rule) {
  const RuleElement *tree = syntax_tree(l->arena, l->subject->sink, rule);
  if (!tree)
    return rule_misfit(l, caller, call->source, "the rule that it calls has an error");
  RuleScope scope = {.record = rule, .caller = caller, .call = call};
  scope.is_nested = caller->is_nested;
  size_t step = l->steps.count, count = rule->parameters.count;
  RuleName *names = NEW_ARRAY(l->arena, RuleName, count);
  const RuleElement *argument = call->first;
  for (size_t i = 0; i < count; i++) {
    names[i] = (RuleName){rule->parameters.items[i], argument, caller, NO_VARIABLE, scope.names};
    scope.names = &names[i];
    if (i != rule->pack)
      argument = argument->next;
    else if (!open_pack(l, caller, &names[i], &argument, rule_child_count(call) + 1 - count))
      return false;
  }
  bool ok = lower_branch(l, &scope, tree->kind == RULE_SEQUENCE ? tree->first : tree);
  return rule_close(l, step, ok);
}

// A constant goes to a hook as a `string` does in a format, whatever C++ it is.
static bool lower_string(RuleLowering *l, const RuleScope *scope, const RuleElement *written,
                         const RuleElement *argument) {
  af_step step = {.kind = AF_STEP_STRING};
  if (argument->argument) {
    step = *argument->argument;
  } else {
    String code = rule_plain_code(l->arena, argument->text);
    step.text = lower_text(l->lowering, code.data);
    step.snippet = lower_snippet(l->lowering, l->subject->scope, code);
  }
  rule_open(l, scope, written->source, step);
  return true;
}

// Any other value goes as a `ref`.
static bool lower_hook_argument(RuleLowering *l, const RuleScope *scope,
                                const RuleElement *written) {
  const RuleScope *home = scope;
  const RuleElement *argument = rule_follow(&home, written);
  af_step_kind given = argument->argument ? argument->argument->kind : AF_STEP_VARIABLE;
  if (given == AF_STEP_STRING || (argument->kind == RULE_EXPRESSION && !argument->first))
    return lower_string(l, scope, written, argument);
  if (given == AF_STEP_REF || rule_is_directive(argument, "ref") ||
      argument->kind == RULE_EXPRESSION || argument->kind == RULE_LITERAL) {
    size_t step = rule_open(l, scope, written->source, (af_step){.kind = AF_STEP_REF});
    return rule_close(l, step, lower_value(l, scope, written));
  }
  Target target;
  return resolve_target(l, scope, written, &target) && rule_take(l, scope, written->source, target);
}

static bool lower_hook_call(RuleLowering *l, const RuleScope *scope, const RuleElement *call) {
  const char *name = lower_text(l->lowering, string_copy(l->arena, call->text));
  size_t step = rule_open(l, scope, call->source, (af_step){.kind = AF_STEP_CUSTOM, .text = name});
  FOR_EACH_ELEMENT (argument, call)
    if (!lower_hook_argument(l, scope, argument))
      return false;
  return rule_close(l, step, true);
}

bool lower_call(RuleLowering *l, const RuleScope *scope, const RuleElement *call) {
  const SyntaxFiles *files = l->subject->files;
  SyntaxFile *file = scope->record->file;
  // A stock rule means the stock rules that it calls, whatever else has their names.
  static const SyntaxFiles no_files = {0};
  SyntaxRecord *rule = scope->record->is_stock
                           ? syntax_find_stock_rule(file, call->text, rule_child_count(call))
                           : syntax_find_rule(files, file, call->text, rule_child_count(call));
  if (!rule) {
    const SyntaxRecord *namesake = syntax_find_rule(&no_files, file, call->text, SIZE_MAX);
    return namesake ? rule_misfit(l, scope, call->source, "the rule '%.*s' takes (%s)",
                                  STRING_ARGS(call->text),
                                  record_string(namesake->record, "parameters").data)
                    : lower_hook_call(l, scope, call);
  }
  for (const RuleScope *outer = scope; outer->caller; outer = outer->caller) {
    if (outer->record == rule) {
      l->hint = "text that nests can be a type, an attribute or a CxxStruct that holds itself";
      return rule_misfit(l, scope, call->source, "the rule '%.*s' calls itself",
                         STRING_ARGS(call->text));
    }
  }
  return lower_called_rule(l, scope, call, rule);
}
