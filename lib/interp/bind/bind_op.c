// Binding an op's schema to a context.
#include "interp/bind/hook_lookup.h"
#include "interp/bind/plan.h"
#include "interp/codec/codec.h"
#include "interp/rules/rules.h"
#include "interp/verify/checks.h"
#include "ir/context.h"
#include "ir/ops/operation.h"
#include "schema/steps.h"
#include "snippet/run/run.h"
#include "snippet/snippet.h"

static const struct {
  const char *name;
  OpTrait trait;
} core_traits[] = {
    {"IsTerminator", OP_TERMINATOR},
    {"NoTerminator", OP_NO_TERMINATOR},
    {"IsIsolatedFromAbove", OP_ISOLATED_FROM_ABOVE},
    {"HasOnlyGraphRegion", OP_GRAPH_REGIONS},
    {"SymbolTable", OP_SYMBOL_TABLE},
    {"SymbolOpInterface", OP_SYMBOL},
    {"TokenProducerTrait", OP_PRODUCES_TOKENS},
    {"TokenConsumerTrait", OP_CONSUMES_TOKENS},
};

static const af_trait *find_trait(const af_op_schema *op, const char *name) {
  return schema_find_trait(op->traits, op->trait_count, name);
}

static Default zero_segments(af_context *context, size_t count) {
  const int64_t *zeros = NEW_ARRAY(context->arena, int64_t, count);
  return (Default){segment_sizes_attribute(context, zeros, count), true};
}

static Default property_default(af_context *context, const af_op_schema *op,
                                const af_property_schema *property) {
  switch (property->kind) {
  case AF_PROPERTY_OPERAND_SEGMENTS:
    return zero_segments(context, op->operand_count);
  case AF_PROPERTY_RESULT_SEGMENTS:
    return zero_segments(context, op->result_count);
  default:
    if ((property->flags & AF_PROPERTY_HAS_DEFAULT) && !property->default_value)
      return (Default){0};
    return codec_default(context, property->codec, property->default_value, IN_PROPERTY);
  }
}

static void bind_properties(af_context *context, OpBinding *op, OpKind *kind) {
  size_t count = op->schema->property_count;
  const af_attribute **names = NEW_ARRAY(context->arena, const af_attribute *, count);
  op->defaults = NEW_ARRAY(context->arena, Default, count);
  op->properties = NEW_ARRAY(context->arena, PropertyPlan, count);
  op->operand_segments = op->result_segments = -1;
  for (size_t i = 0; i < count; i++) {
    const af_property_schema *property = &op->schema->properties[i];
    names[i] = af_make_string(context, string_from(property->name));
    op->defaults[i] = property_default(context, op->schema, property);
    op->has_defaults |= op->defaults[i].value && !(property->flags & AF_PROPERTY_OPTIONAL);
    if (property->kind == AF_PROPERTY_OPERAND_SEGMENTS)
      op->operand_segments = (int)i;
    if (property->kind == AF_PROPERTY_RESULT_SEGMENTS)
      op->result_segments = (int)i;
  }
  kind->slot_count = count;
  kind->slot_names = names;
}

static void lacks(af_context *context, OpBinding *op, const char *what, const char *which) {
  if (!op->format.missing)
    op->format.missing = string_format(context->arena, "%s '%s'", what, which);
}

static void plan_value_type(af_context *context, OpBinding *op, size_t index) {
  const af_property_schema *property = &op->schema->properties[index];
  if (property->value_type && snippet_build_type(context, property->value_type, (Subject){0},
                                                 &op->properties[index].value_type) != TRUTH_TRUE)
    lacks(context, op, "the C++ that builds the type of attribute", property->name);
}

static void plan_property(af_context *context, OpBinding *op, size_t index, bool is_argument) {
  const af_property_schema *property = &op->schema->properties[index];
  PropertyPlan *plan = &op->properties[index];
  plan->in_format = true;
  if (is_argument)
    return;
  if (!codec_is_known(property->codec))
    lacks(context, op, "the C++ parser and printer of property", property->name);
  plan_value_type(context, op, index);
}

// Notes what the steps bind. `parent` is the kind of the step that holds them.
static void survey_steps(af_context *context, OpBinding *op, Steps steps, af_step_kind parent) {
  bool in_type = parent == AF_STEP_TYPE || parent == AF_STEP_FUNCTIONAL_TYPE;
  FOR_EACH_STEP (step, steps) {
    op->has_prop_dict |= step->kind == AF_STEP_PROP_DICT;
    op->whole.operands |= step->kind == AF_STEP_OPERANDS && !in_type;
    op->whole.operand_types |= step->kind == AF_STEP_OPERANDS && in_type;
    op->whole.result_types |= step->kind == AF_STEP_RESULTS;
    op->whole.regions |= step->kind == AF_STEP_REGIONS;
    if (step->kind == AF_STEP_PROPERTY)
      plan_property(context, op, step->index, parent == AF_STEP_CUSTOM);
    else if (step->kind != AF_STEP_REF)
      survey_steps(context, op, steps_inside(step), step->kind);
  }
}

// Notes which properties the format writes, or makes unnecessary.
static void plan_properties(af_context *context, OpBinding *op) {
  const af_op_schema *schema = op->schema;
  survey_steps(context, op, steps_of_format(&schema->format), AF_STEP_BRANCH);
  if (op->has_prop_dict && (schema->flags & AF_OP_KEYED_PROPERTIES))
    for (size_t i = 0; i < schema->property_count; i++)
      if (!op->properties[i].in_format)
        plan_value_type(context, op, i);
  if (op->operand_segments >= 0)
    op->properties[op->operand_segments].is_implied = !op->whole.operands;
  if (op->result_segments >= 0)
    op->properties[op->result_segments].is_implied = !op->whole.result_types;
  // `prop-dict` writes the sizes of groups, although the parser counts them too.
  for (size_t i = 0; i < schema->operand_count && !op->whole.operands; i++)
    if (schema->operands[i].arity == AF_VARIADIC_OF_VARIADIC)
      op->properties[schema->operands[i].segments].is_implied = !op->has_prop_dict;
}

static bool has_function(const void *context, const char *name) {
  return snippet_is_supplied((af_context *)context, name);
}

static const char *first_unknown_rule(af_context *context, const af_type_rule *rules,
                                      size_t count) {
  const char *unknown = NULL;
  for (size_t i = 0; i < count && !unknown; i++)
    unknown = snippet_first_unsupplied(rules[i].snippet, has_function, context);
  return unknown;
}

static void check_inference(af_context *context, OpBinding *op) {
  const af_op_schema *schema = op->schema;
  if (op->parser_infers && !op->hooks.infer_results && !schema->result_types &&
      !op->format.missing &&
      (!schema->inference_count ||
       first_unknown_rule(context, schema->inference, schema->inference_count)))
    op->format.missing = "a hook that infers its result types";
}

static void check_type_rules(af_context *context, OpBinding *op) {
  const af_op_schema *schema = op->schema;
  const char *unknown = first_unknown_rule(context, schema->type_rules, schema->type_rule_count);
  if (unknown)
    lacks(context, op, "a hook, since its types depend on the C++", unknown);
  op->parser_infers = schema->flags & AF_OP_PARSER_INFERS;
  check_inference(context, op);
}

// A rule writes an attribute with no type if a format would.
static void plan_rule_properties(af_context *context, OpBinding *op, const af_rule *rule) {
  for (size_t i = 0; i < rule->variable_count; i++) {
    const af_variable *variable = &rule->variables[i];
    if (variable->kind != AF_VARIABLE_PROPERTY || !(variable->flags & AF_VARIABLE_BOUND))
      continue;
    const af_snippet *value_type = op->schema->properties[variable->index].value_type;
    PropertyPlan *plan = &op->properties[variable->index];
    plan->in_format |= op->format.rule != NULL;
    if (value_type)
      snippet_build_type(context, value_type, (Subject){0}, &plan->value_type);
  }
}

// Forgets what was planned for a declarative format that cannot run.
static void use_rule(af_context *context, OpBinding *op, const RuleBinding *rule) {
  uint32_t flags = rule->rule->flags;
  op->format = (FormatBinding){.missing = rule->format.missing, .rule = rule};
  op->hooks.parse = NULL;
  op->hooks.print = NULL;
  op->has_prop_dict = false;
  memset(&op->whole, 0, sizeof op->whole);
  op->properties = NEW_ARRAY(context->arena, PropertyPlan, op->schema->property_count);
  plan_rule_properties(context, op, rule->rule);
  if (op->operand_segments >= 0)
    op->properties[op->operand_segments].is_implied = !(flags & AF_RULE_JOINS_OPERANDS);
  if (op->result_segments >= 0)
    op->properties[op->result_segments].is_implied =
        !(flags & (AF_RULE_JOINS_RESULTS | AF_RULE_INFERS_RESULTS));
  op->parser_infers = flags & AF_RULE_INFERS_RESULTS;
  check_inference(context, op);
}

static void bind_format(af_context *context, OpBinding *op) {
  const af_op_schema *schema = op->schema;
  op->format = plan_format(context, op->dialect, schema, &schema->format);
  op->is_single_block = find_trait(schema, "SingleBlock");
  const af_trait *terminator = find_trait(schema, "SingleBlockImplicitTerminator");
  const char *terminator_name =
      terminator && terminator->argument_count ? terminator->arguments[0] : "";
  if (*terminator_name)
    op->implicit_terminator = registry_resolve_op(context, schema, terminator_name);
  if (schema->format.syntax == AF_SYNTAX_HAND_WRITTEN && !op->hooks.parse)
    op->format.missing =
        op->hooks.parts
            ? string_format(
                  context->arena,
                  "a hook for its hand-written format; the one that there is takes the parts '%s'",
                  op->hooks.parts)
            : "a hook for its hand-written format";
  if (schema->format.syntax != AF_SYNTAX_DECLARATIVE)
    return;
  if (terminator && !op->implicit_terminator)
    lacks(context, op, "the definition of its implicit terminator", terminator_name);
  plan_properties(context, op);
  for (size_t i = 0; i < schema->format.step_count; i++)
    if (op->format.plans[i].rule)
      plan_rule_properties(context, op, op->format.plans[i].rule->rule);
  check_type_rules(context, op);
}

static const af_trait *bind_parents(af_context *context, const af_op_schema *schema) {
  const af_trait *trait = find_trait(schema, "HasParent");
  if (!trait || !trait->argument_count)
    return NULL;
  const char **names = NEW_ARRAY(context->arena, const char *, trait->argument_count);
  for (size_t i = 0; i < trait->argument_count; i++) {
    names[i] = registry_resolve_op(context, schema, trait->arguments[i]);
    if (!names[i])
      return NULL;
  }
  af_trait *bound = arena_copy(context->arena, trait, sizeof *trait);
  bound->arguments = names;
  return bound;
}

// A rule or a hook stands in for a declarative format only if that cannot run, so that edits to
// the format take effect.
static void choose_syntax(af_context *context, OpBinding *op) {
  const af_format *format = &op->schema->format;
  if (format->syntax == AF_SYNTAX_DECLARATIVE && !op->format.missing) {
    op->hooks.parse = NULL;
    op->hooks.print = NULL;
    return;
  }
  const RuleBinding *rule = rule_precedes(format->rule, op->hooks.parse)
                                ? rule_bind(context, op->dialect, op->schema, format->rule)
                                : NULL;
  if (rule && !(rule->format.missing && op->hooks.parse))
    use_rule(context, op, rule);
  else if (op->hooks.parse)
    op->format = (FormatBinding){0};
}

static void choose_hooks(OpBinding *op) {
  af_op_hooks *hooks = &op->hooks;
  if (rule_precedes(op->schema->result_types, hooks->infer_results))
    hooks->infer_results = NULL;
  if (rule_precedes(op->schema->value_names, hooks->name_values || hooks->result_name)) {
    hooks->result_name = rule_fixed_result_name(op->schema);
    hooks->name_values = hooks->result_name ? NULL : rule_name_values;
  }
}

// ODS names the results of an op that has several, unless the op says that it names them itself.
static bool ods_names_results(const af_op_schema *schema) {
  bool any_named = false;
  for (size_t i = 0; i < schema->result_count; i++)
    any_named |= schema->results[i].name && schema->results[i].name[0];
  return schema->result_count > 1 && any_named && !find_trait(schema, "OpAsmOpInterface");
}

static uint32_t traits_of(const OpBinding *op) {
  const af_op_schema *schema = op->schema;
  const af_op_hooks *hooks = &op->hooks;
  uint32_t traits = 0;
  for (size_t i = 0; i < COUNT_OF(core_traits); i++)
    traits |= find_trait(schema, core_traits[i].name) ? core_traits[i].trait : 0;
  if (find_trait(schema, "RegionKindInterface") && !(traits & OP_GRAPH_REGIONS))
    traits |= OP_CHOOSES_REGION_KINDS;
  bool has_format = schema->format.syntax == AF_SYNTAX_DECLARATIVE || op->format.rule;
  if (hooks->print || (has_format && !op->format.missing))
    traits |= OP_CUSTOM_PRINTER;
  if (!hooks->print && (op->format.rule || op->format.calls_rules || op_infers_by_rule(op)))
    traits |= OP_PLANS_PRINTING;
  if (hooks->name_values || hooks->result_name || op->names_results)
    traits |= OP_NAMES_VALUES;
  if (op->checks->after_regions.count)
    traits |= OP_VERIFIES_REGIONS;
  if (schema->flags & AF_OP_NO_PROPERTIES)
    traits |= OP_NO_PROPERTIES;
  if (hooks->verify_symbol_uses)
    traits |= OP_USES_SYMBOLS;
  if (((schema->flags & AF_OP_HAS_VERIFIER) && !hooks->verify) ||
      ((schema->flags & AF_OP_HAS_REGION_VERIFIER) && !hooks->verify_regions) ||
      (!hooks->verify_symbol_uses && find_trait(schema, "SymbolUserOpInterface")))
    traits |= OP_UNCHECKED;
  return traits;
}

static bool are_single(const af_part_schema *parts, size_t count, int segments) {
  for (size_t i = 0; i < count; i++)
    if (parts[i].arity != AF_SINGLE)
      return false;
  return segments < 0;
}

static bool is_plain_rule(const af_rule *rule) {
  return !rule || !(rule_has_step(rule, AF_STEP_LOCATION) || rule_depends_on_names(rule));
}

// A hook may look at anything, but the stock ones look only at their arguments.
static bool are_plain_steps(const Registry *registry, const StepPlan *plans, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const RuleBinding *rule = plans[i].rule;
    const af_directive_hook *hook = plans[i].hook;
    if (hook && !is_stock_directive(registry, hook, hook->name))
      return false;
    if (rule && !(is_plain_rule(rule->rule) &&
                  are_plain_steps(registry, rule->format.plans, rule->rule->step_count)))
      return false;
  }
  return true;
}

static bool has_plain_syntax(const Registry *registry, const OpBinding *op) {
  const af_op_schema *schema = op->schema;
  if (schema->region_count || schema->successor_count || op->format.missing || op->hooks.parse ||
      op->hooks.print ||
      (op->parser_infers && (op->hooks.infer_results || !is_plain_rule(schema->result_types))))
    return false;
  return op->format.rule ? are_plain_steps(registry, &(StepPlan){.rule = op->format.rule}, 1)
                         : are_plain_steps(registry, op->format.plans, schema->format.step_count);
}

static NameIndex index_values(Arena *arena, const af_op_schema *schema) {
  size_t operand_count = schema->operand_count, count = operand_count + schema->result_count;
  String *names = NEW_ARRAY(arena, String, count);
  for (size_t i = 0; i < count; i++)
    names[i] = string_from(i < operand_count ? schema->operands[i].name
                                             : schema->results[i - operand_count].name);
  return name_index_create(names, count);
}

void op_bind(af_context *context, OpKind *kind) {
  const DialectBinding *dialect = (const DialectBinding *)kind->dialect;
  const af_op_schema *schema = dialect && strlen(kind->name.data) == kind->name.size
                                   ? registry_find_op(dialect, kind->name.data)
                                   : NULL;
  if (!schema)
    return;
  OpBinding *op = NEW(context->arena, OpBinding);
  op->schema = schema;
  op->dialect = dialect;
  op->value_index = index_values(context->arena, schema);
  op->hooks = find_op_hooks(context->registry, dialect, schema);
  op->methods = find_methods(context, context->arena, dialect, (MethodOwner){.op = schema});
  choose_hooks(op);
  bind_properties(context, op, kind);
  bind_format(context, op);
  op->checks = checks_plan(context, op);
  op->parents = bind_parents(context, schema);
  choose_syntax(context, op);
  op->has_single_operands =
      are_single(schema->operands, schema->operand_count, op->operand_segments);
  op->has_single_results = are_single(schema->results, schema->result_count, op->result_segments);
  op->has_plain_syntax = has_plain_syntax(context->registry, op);
  op->names_results = ods_names_results(schema);
  const char *inner =
      op->hooks.default_dialect ? op->hooks.default_dialect : schema->default_dialect;
  // An op that lacks its hook is read in generic form, whose regions have no default dialect.
  kind->default_dialect = string_from(inner && !op->format.missing ? inner : "");
  kind->traits = traits_of(op);
  kind->binding = op;
  kind->schema = schema;
}
