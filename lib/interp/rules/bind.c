// Binding a rule to a context: the hooks that it calls, and all that is the same each time it runs.
#include "interp/bind/hook_lookup.h"
#include "interp/bind/plan.h"
#include "interp/rules/planner.h"
#include "interp/rules/singles.h"
#include "interp/rules/starts.h"
#include "ir/context.h"

typedef struct CallWriter {
  Arena *arena;
  const af_op_schema *op;
  const af_rule *rule;
  VECTOR(af_step) steps;
  Buffer signature;
} CallWriter;

static const char *data_word(const CallWriter *writer, const af_variable *variable) {
  if (variable && variable->kind == AF_VARIABLE_PROPERTY &&
      writer->op->properties[variable->index].kind == AF_PROPERTY_NATIVE)
    return "property";
  return writer->op ? "attribute" : "parameter";
}

static const char *arity_suffix(const af_variable *variable, const af_step *use) {
  if (use->flags & AF_STEP_ITEM)
    return "";
  if (variable->flags & AF_VARIABLE_LIST)
    return "s";
  return variable->flags & AF_VARIABLE_OPTIONAL ? "?" : "";
}

// In the copy, the argument in each place is the part with that index.
static void write_argument(CallWriter *writer, const af_step *argument, uint32_t place) {
  static const struct {
    af_step_kind kind;
    const char *word;
  } sorts[] = {[AF_SORT_DATA] = {AF_STEP_PARAMETER, NULL},
               [AF_SORT_VALUE] = {AF_STEP_OPERAND, "operand"},
               [AF_SORT_TYPE] = {AF_STEP_OPERAND, "type"},
               [AF_SORT_REGION] = {AF_STEP_REGION, "region"},
               [AF_SORT_SUCCESSOR] = {AF_STEP_SUCCESSOR, "successor"}};
  buffer_append_text(&writer->signature, place ? " " : "");
  if (argument->kind == AF_STEP_STRING) {
    buffer_append_text(&writer->signature, "string");
    VECTOR_PUSH(writer->arena, &writer->steps, *argument);
    return;
  }
  const af_step *use = argument + (argument->kind == AF_STEP_REF);
  const af_variable *variable =
      use->kind == AF_STEP_VARIABLE ? &writer->rule->variables[use->index] : NULL;
  af_sort sort = variable ? variable->sort : AF_SORT_DATA;
  bool is_type = sort == AF_SORT_TYPE;
  if (use != argument) {
    buffer_append_text(&writer->signature, "ref:");
    VECTOR_PUSH(writer->arena, &writer->steps,
                (af_step){.kind = AF_STEP_REF, .nested = 1u + is_type});
  }
  if (sort == AF_SORT_DATA)
    buffer_append_text(&writer->signature, data_word(writer, variable));
  else
    buffer_format(&writer->signature, "%s%s", sorts[sort].word, arity_suffix(variable, use));
  if (is_type)
    VECTOR_PUSH(writer->arena, &writer->steps, (af_step){.kind = AF_STEP_TYPE, .nested = 1});
  VECTOR_PUSH(writer->arena, &writer->steps, (af_step){.kind = sorts[sort].kind, .index = place});
}

static void bind_call(af_context *context, const DialectBinding *dialect, const af_op_schema *op,
                      RuleBinding *binding, const af_step *custom) {
  Arena *arena = context->arena;
  CallWriter writer = {arena, op, binding->rule, .signature.arena = arena};
  VECTOR_PUSH(arena, &writer.steps, *custom);
  uint32_t place = 0;
  FOR_EACH_STEP (argument, steps_inside(custom))
    write_argument(&writer, argument, place++);
  writer.steps.items[0].nested = (uint32_t)writer.steps.count - 1;
  if (!binding->calls)
    binding->calls = NEW_ARRAY(arena, const af_step *, binding->rule->step_count);
  binding->calls[custom - binding->rule->steps] = writer.steps.items;
  bind_directive_hook(context, dialect, &binding->format, custom,
                      buffer_string(&writer.signature).data);
}

static LiteralText text_of(const af_step *step) {
  LiteralText literal = {string_from(step->text), .spacing = NO_SPACE};
  if (step->kind == AF_STEP_WHITESPACE)
    return literal;
  literal.wants_space[AFTER_WORD] = literal_needs_space(step->text, false);
  literal.wants_space[AFTER_PUNCTUATION] = literal_needs_space(step->text, true);
  if (literal_allows_space(step->text))
    literal.spacing = literal_is_keyword(step->text) ? AFTER_WORD : AFTER_PUNCTUATION;
  return literal;
}

static void survey_loop(const RuleBinding *binding, const af_step *each) {
  StepFacts *facts = step_facts(binding, each);
  for (const af_step *step = each; step != step_next(each); step++)
    facts->has_index |= step->kind == AF_STEP_VARIABLE && step->index == each->index;
  FOR_EACH_STEP (list, steps_inside(step_loop(each).lists))
    facts->has_singles |= !(step_variable(binding, list)->flags & AF_VARIABLE_LIST);
}

static void survey_steps(RuleBinding *binding) {
  const af_rule *rule = binding->rule;
  size_t anchor_end = 0;
  for (size_t i = 0; i < rule->step_count; i++) {
    const af_step *step = &rule->steps[i];
    if ((step->flags & AF_STEP_ANCHOR) && i >= anchor_end)
      anchor_end = i + 1 + step->nested;
    binding->facts[i].is_anchored = i < anchor_end;
    binding->has_conditions |= step->kind == AF_STEP_IF && !(step->flags & AF_STEP_PRINTER_ONLY);
    binding->has_prop_dict |= step->kind == AF_STEP_PROP_DICT;
    if (step->kind == AF_STEP_LITERAL || step->kind == AF_STEP_WHITESPACE)
      binding->facts[i].literal = text_of(step);
    if (step->kind == AF_STEP_LITERAL) {
      binding->format.plans[i].token = literal_token(step->text);
      binding->has_dimensions |= strcmp(step->text, "x") == 0;
    } else if (step->kind == AF_STEP_EACH) {
      survey_loop(binding, step);
    }
  }
}

// `count` is that of the op's parts of this kind.
static uint16_t *variables_of_parts(Arena *arena, const af_rule *rule, af_variable_kind kind,
                                    size_t count) {
  uint16_t *variables = NEW_ARRAY(arena, uint16_t, count);
  for (size_t i = 0; i < count; i++)
    variables[i] = NO_SUCH_VARIABLE;
  for (size_t i = 0; i < rule->variable_count; i++)
    if (rule->variables[i].kind == kind && rule->variables[i].index < count)
      variables[rule->variables[i].index] = (uint16_t)i;
  return variables;
}

static bool is_mentioned(const af_rule *rule, size_t variable) {
  for (size_t i = 0; i < rule->step_count; i++)
    if (rule->steps[i].kind == AF_STEP_VARIABLE && rule->steps[i].index == variable)
      return true;
  return false;
}

// A rule that mentions only the type of a result has a variable for the result too.
static void list_parts(Arena *arena, RuleBinding *binding) {
  const af_rule *rule = binding->rule;
  for (size_t i = 0; i < rule->variable_count; i++) {
    const af_variable *variable = &rule->variables[i];
    bool is_result = variable->kind == AF_VARIABLE_RESULT;
    if (!is_part(variable) || (is_result && !is_mentioned(rule, i)))
      continue;
    bool is_stored = (variable->flags & AF_VARIABLE_BOUND) && !is_result;
    if (is_stored)
      VECTOR_PUSH(arena, &binding->stored, (uint16_t)i);
    if (!is_stored || !is_single(variable))
      VECTOR_PUSH(arena, &binding->loaded, (uint16_t)i);
  }
}

static bool depends_on_names(const af_rule *rule, const af_step *step) {
  return (step->flags & AF_STEP_NAME) || (step->kind == AF_STEP_VARIABLE &&
                                          rule->variables[step->index].kind == AF_VARIABLE_RESULT);
}

bool rule_depends_on_names(const af_rule *rule) {
  for (size_t i = 0; i < rule->step_count; i++)
    if (depends_on_names(rule, &rule->steps[i]))
      return true;
  return false;
}

bool rule_has_step(const af_rule *rule, af_step_kind kind) {
  for (size_t i = 0; i < rule->step_count; i++)
    if (rule->steps[i].kind == kind)
      return true;
  return false;
}

static bool may_imply_region(const af_op_schema *op, const af_rule *rule) {
  return op->region_count == 1 && op->regions->arity == AF_SINGLE && !op->successor_count &&
         rule_has_step(rule, AF_STEP_IMPLIED) && !rule_has_step(rule, AF_STEP_CUSTOM) &&
         !rule_depends_on_names(rule);
}

const RuleBinding *rule_bind(af_context *context, const DialectBinding *dialect,
                             const af_op_schema *op, const af_rule *rule) {
  Arena *arena = context->arena;
  RuleBinding *binding = NEW(arena, RuleBinding);
  binding->rule = rule;
  binding->format =
      (FormatBinding){.steps = rule->steps, .plans = NEW_ARRAY(arena, StepPlan, rule->step_count)};
  binding->facts = NEW_ARRAY(arena, StepFacts, rule->step_count);
  if (rule->misfit)
    binding->format.missing = string_format(arena, "a rule that fits (%s)", rule->misfit);
  if (op) {
    // One more stands for all the operands.
    binding->operand_variables =
        variables_of_parts(arena, rule, AF_VARIABLE_OPERAND, op->operand_count + 1);
    binding->slot_variables =
        variables_of_parts(arena, rule, AF_VARIABLE_PROPERTY, op->property_count);
    binding->may_imply_region = may_imply_region(op, rule);
    list_parts(arena, binding);
    rule_find_sequence(context, binding);
  }
  survey_steps(binding);
  rule_find_starts(context->scratch, binding);
  for (size_t i = 0; i < rule->step_count; i++)
    if (rule->steps[i].kind == AF_STEP_CUSTOM)
      bind_call(context, dialect, op, binding, &rule->steps[i]);
  return binding;
}

static bool is_defined(const void *context, const char *name) {
  return snippet_is_supplied((af_context *)context, name);
}

const char *rule_undefined_call(af_context *context, Arena *arena, const af_step *steps,
                                size_t count) {
  for (size_t i = 0; i < count; i++) {
    const char *name = snippet_first_unsupplied(steps[i].snippet, is_defined, context);
    if (name)
      return string_format(arena, "its rule calls '%s', which nothing defines", name);
  }
  return NULL;
}

const RuleBinding *rule_of_codec(af_context *context, const af_codec *codec) {
  PointerMap *cache = &context->interpreter->rule_lookups;
  const RuleBinding *binding = pointer_map_get(cache, codec->rule);
  if (!binding) {
    static const DialectBinding no_dialect = {0};
    const DialectBinding *dialect =
        registry_find_dialect(context, string_from(codec->rule->dialect));
    binding = rule_bind(context, dialect ? dialect : &no_dialect, NULL, codec->rule);
    pointer_map_set(context->arena, cache, codec->rule, binding);
  }
  return binding;
}
