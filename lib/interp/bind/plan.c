// Planning a format. mlir-tblgen decides where spaces go as it generates the printer, so they
// depend on the format alone, not on which of its optional parts an op has.
#include "interp/bind/plan.h"

#include "asm/parse/lexer.h"
#include "interp/bind/hook_lookup.h"
#include "interp/rules/rules.h"
#include "ir/context.h"
#include "schema/steps.h"

// What the previous element means for the space before the next.
typedef struct Spacing {
  bool allows_space, after_punctuation;
} Spacing;

static const Spacing after_value = {.allows_space = true};

typedef struct Planner {
  const af_op_schema *op;
  FormatBinding *format;
  Spacing spacing;
} Planner;

static void plan_steps(Planner *planner, Steps steps);

static bool is_unit(const af_op_schema *op, const af_step *step) {
  return op && step->kind == AF_STEP_PROPERTY &&
         (op->properties[step->index].flags & AF_PROPERTY_UNIT);
}

static void plan_literal(Planner *planner, const af_step *step) {
  Spacing before = planner->spacing;
  step_plan(planner->format, step)->space_before =
      before.allows_space && literal_needs_space(step->text, before.after_punctuation);
  planner->spacing = (Spacing){literal_allows_space(step->text), !literal_is_keyword(step->text)};
}

static void plan_whitespace(Planner *planner, const af_step *step) {
  if (planner->op && step->text[0] == '\n')
    return;
  planner->spacing.allows_space = false;
  if (planner->op || !step->text[0])
    planner->spacing.after_punctuation = !step->text[0];
}

static void plan_group(Planner *planner, const af_step *step) {
  Group group = step_group(step);
  step_plan(planner->format, group.anchor)->is_silent = is_unit(planner->op, group.anchor) &&
                                                        group.anchor != group.then_steps.begin &&
                                                        group.anchor != group.else_steps.begin;
  Spacing before = planner->spacing;
  plan_steps(planner, group.then_steps);
  if (!planner->op)
    planner->spacing = before;
  plan_steps(planner, group.else_steps);
}

static void plan_clause(Planner *planner, const af_step *clause) {
  if (clause->nested == 2 && is_unit(planner->op, clause + 2))
    step_plan(planner->format, clause + 2)->is_silent = true;
  plan_steps(planner, steps_inside(clause));
}

static void plan_value(Planner *planner, const af_step *step) {
  step_plan(planner->format, step)->space_before =
      planner->spacing.allows_space || !planner->spacing.after_punctuation;
  planner->spacing = after_value;
}

static void plan_steps(Planner *planner, Steps steps) {
  FOR_EACH_STEP (step, steps) {
    if (step_plan(planner->format, step)->is_silent)
      continue;
    switch (step->kind) {
    case AF_STEP_LITERAL:
      plan_literal(planner, step);
      break;
    case AF_STEP_WHITESPACE:
      plan_whitespace(planner, step);
      break;
    case AF_STEP_GROUP:
      plan_group(planner, step);
      break;
    case AF_STEP_OILIST:
      FOR_EACH_STEP (clause, steps_inside(step))
        plan_clause(planner, clause);
      break;
    case AF_STEP_ATTR_DICT:
    case AF_STEP_PROP_DICT:
      planner->spacing.after_punctuation = false;
      break;
    default:
      plan_value(planner, step);
    }
  }
}

af_token literal_token(const char *literal) {
  if (literal_is_keyword(literal))
    return AF_TOKEN_KEYWORD;
  Token token;
  lex_token(literal, literal + strlen(literal), &token);
  return token.kind;
}

void bind_directive_hook(af_context *context, const DialectBinding *dialect, FormatBinding *format,
                         const af_step *custom, const char *signature) {
  const char *other;
  const af_directive_hook *hook =
      find_directive_hook(context->registry, dialect, custom->text, signature, &other);
  step_plan(format, custom)->hook = hook;
  if (hook || format->missing)
    return;
  format->missing =
      other ? string_format(context->arena, "a hook for custom<%s> that takes (%s), not (%s)",
                            custom->text, signature, other)
            : string_format(context->arena, "a hook for custom<%s>", custom->text);
}

// A stock hook that merely has the directive's name comes after any rule.
static void bind_directive(af_context *context, const DialectBinding *dialect, Planner *planner,
                           const af_step *custom) {
  FormatBinding *format = planner->format;
  StepPlan *plan = step_plan(format, custom);
  const char *missing = format->missing;
  bind_directive_hook(context, dialect, format, custom,
                      step_signature(context->arena, planner->op, custom));
  bool is_chosen = plan->hook && !is_stock_directive(context->registry, plan->hook, custom->text);
  if (!rule_precedes(custom->rule, is_chosen))
    return;
  const RuleBinding *rule = rule_bind(context, dialect, planner->op, custom->rule);
  if (rule->format.missing && plan->hook)
    return;
  *plan = (StepPlan){.rule = rule};
  format->missing = missing ? missing : rule->format.missing;
  format->calls_rules = true;
}

FormatBinding plan_format(af_context *context, const DialectBinding *dialect,
                          const af_op_schema *op, const af_format *format) {
  FormatBinding binding = {.steps = format->steps,
                           .plans = NEW_ARRAY(context->arena, StepPlan, format->step_count)};
  Planner planner = {op, &binding, after_value};
  for (size_t i = 0; i < format->step_count; i++) {
    if (format->steps[i].kind == AF_STEP_LITERAL ||
        (format->steps[i].kind == AF_STEP_OILIST && format->steps[i].text))
      binding.plans[i].token = literal_token(format->steps[i].text);
    else if (format->steps[i].kind == AF_STEP_CUSTOM)
      bind_directive(context, dialect, &planner, &format->steps[i]);
  }
  plan_steps(&planner, steps_of_format(format));
  return binding;
}
