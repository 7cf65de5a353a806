// Gives a parsed op's operands and results their types: those written, those that rules derive from
// others, and those inferred from the whole op.
#include "asm/parse/parser.h"
#include "asmform/snippet.h"
#include "interp/op/format.h"
#include "interp/rules/rules.h"
#include "interp/verify/verify.h"
#include "snippet/run/run.h"

// The types of one declared operand or result. One that is not a range serves all of its values.
typedef struct Types {
  const af_type *const *items;
  size_t count;
  bool is_range;
} Types;

static const af_type_rule *find_rule(const af_op_schema *schema, af_type_holder target,
                                     size_t index) {
  for (size_t i = 0; i < schema->type_rule_count; i++)
    if (schema->type_rules[i].target == target && schema->type_rules[i].target_index == index)
      return &schema->type_rules[i];
  return NULL;
}

static const af_part_schema *part_of(const OpParse *parse, af_type_holder holder, size_t index) {
  return holder == AF_HOLDER_OPERAND ? &parse->schema->operands[index]
                                     : &parse->schema->results[index];
}

static Types written_types(const OpParse *parse, af_type_holder holder, size_t index) {
  const ParsedValues *values = holder == AF_HOLDER_OPERAND ? parse->operands : parse->results;
  return (Types){values[index].types.items, values[index].types.count, true};
}

static bool is_value(af_type_holder holder) {
  return holder == AF_HOLDER_OPERAND || holder == AF_HOLDER_RESULT;
}

// A transformer may assume that its input meets its constraint, so that is checked first.
static bool check_source(const OpParse *parse, const af_type_rule *rule) {
  if (!rule->snippet || !is_value(rule->source))
    return true;
  af_parser *parser = parse->parser;
  const af_part_schema *source = part_of(parse, rule->source, rule->source_index);
  Types types = written_types(parse, rule->source, rule->source_index);
  for (size_t i = 0; i < types.count; i++)
    if (constraint_on_type(parser->context, source->constraint, types.items[i]) == TRUTH_FALSE)
      return af_parser_error(
          parser, af_parser_name_position(parser), "'%s' must be %s, but got '%s'", source->name,
          source->constraint->summary, af_type_text(parser->context, types.items[i]));
  return true;
}

static bool report_underivable(const OpParse *parse, const af_type_rule *rule, const char *why) {
  const char *name = part_of(parse, rule->target, rule->target_index)->name;
  return af_parser_error(parse->parser, af_parser_name_position(parse->parser),
                         "cannot work out the type of '%s': %s", name[0] ? name : "its result",
                         why);
}

// Applies a rule to the type of its source, which is NULL if that is absent or has none.
static bool derive(const OpParse *parse, const af_type_rule *rule, const af_type *source,
                   Types *types) {
  if (rule->source != AF_HOLDER_NONE && !source)
    return report_underivable(parse, rule, "what it is derived from is absent or has no type");
  SnippetTypes built = {&source, 1, false};
  Truth truth = rule->snippet ? snippet_build_types(parse->parser->context, rule->snippet,
                                                    (Subject){.type = source}, &built)
                              : TRUTH_TRUE;
  if (truth == TRUTH_FALSE)
    return report_underivable(parse, rule, "its rule does not apply to these types");
  if (truth == TRUTH_UNKNOWN) {
    report_underivable(parse, rule, "it depends on C++ that cannot be run");
    report_note(&parse->parser->context->diagnostics, (Span){0},
                "a type that lacks its hook can be neither built nor looked into; "
                "'fmt-verify --summary' lists those");
    return false;
  }
  const void *copy = arena_copy(parse->parser->scratch, (const void *)built.items,
                                built.count * sizeof(*built.items));
  *types = (Types){(const af_type *const *)copy, built.count, built.is_range};
  return true;
}

static const af_type *property_type(const OpParse *parse, size_t index) {
  return af_attribute_type(parse->state->slots[index]);
}

static bool types_of(const OpParse *parse, af_type_holder holder, size_t index, Types *types) {
  const af_type_rule *rule =
      parse->op->format.rule ? NULL : find_rule(parse->schema, holder, index);
  if (!rule) {
    *types = written_types(parse, holder, index);
    return true;
  }
  if (rule->source == AF_HOLDER_NONE)
    return derive(parse, rule, NULL, types);
  if (rule->source == AF_HOLDER_PROPERTY)
    return derive(parse, rule, property_type(parse, rule->source_index), types);
  *types = written_types(parse, rule->source, rule->source_index);
  af_arity arity = part_of(parse, rule->source, rule->source_index)->arity;
  bool copies = !rule->snippet || rule->snippet->kind == AF_SNIPPET_SELF;
  if (arity >= AF_VARIADIC && copies)
    return true;
  // An absent optional operand needs no type, so its source may be absent too.
  if (!types->count && holder == AF_HOLDER_OPERAND && !parse->op->whole.operands &&
      !parse->operands[index].operands.count)
    return true;
  return derive(parse, rule, types->count ? types->items[0] : NULL, types);
}

static bool add_results(const OpParse *parse) {
  const af_op_schema *schema = parse->schema;
  size_t first = parse->op->whole.result_types ? schema->result_count : 0;
  for (size_t i = first; i <= schema->result_count; i++) {
    Types types;
    if (!types_of(parse, AF_HOLDER_RESULT, i, &types))
      return false;
    af_op_state_add_results(parse->state, types.items, types.count);
  }
  return true;
}

static bool resolve(const OpParse *parse, const af_operand_list *operands, Types types,
                    af_position position) {
  if (!types.is_range)
    return af_resolve_operands_as(parse->parser, parse->state, operands->items, operands->count,
                                  types.items[0]);
  return af_resolve_operands(parse->parser, parse->state, operands->items, operands->count,
                             types.items, types.count,
                             position ? position : af_parser_name_position(parse->parser));
}

// For a format that has `operands` or `type(operands)`: one list of each, whatever their sources.
static bool resolve_together(const OpParse *parse) {
  size_t count = parse->schema->operand_count;
  ParsedValues all = parse->operands[count];
  for (size_t i = 0; i < count; i++) {
    const af_operand_list *operands = &parse->operands[i].operands;
    for (size_t k = 0; k < operands->count; k++)
      af_operand_list_add(parse->parser, &all.operands, operands->items[k]);
    Types types = {0};
    if (!parse->op->whole.operand_types && !types_of(parse, AF_HOLDER_OPERAND, i, &types))
      return false;
    if (count == 1 && types.count && !types.is_range)
      return resolve(parse, &all.operands, types, NULL);
    for (size_t k = 0; k < types.count; k++)
      AF_LIST_PUSH(parse->parser, &all.types, types.items[k]);
  }
  return resolve(parse, &all.operands, (Types){all.types.items, all.types.count, true},
                 all.position);
}

static bool add_operands(const OpParse *parse) {
  if (parse->op->whole.operands || parse->op->whole.operand_types)
    return resolve_together(parse);
  for (size_t i = 0; i < parse->schema->operand_count; i++) {
    Types types;
    if (!types_of(parse, AF_HOLDER_OPERAND, i, &types) ||
        !resolve(parse, &parse->operands[i].operands, types, parse->operands[i].position))
      return false;
  }
  return true;
}

static const af_type *inference_source(const OpParse *parse, const af_type_rule *rule,
                                       const af_type **inferred) {
  const af_op_state *state = parse->state;
  switch (rule->source) {
  case AF_HOLDER_OPERAND:
    return rule->source_index < state->operands.count
               ? state->operands.items[rule->source_index]->type
               : NULL;
  case AF_HOLDER_RESULT:
    return inferred[rule->source_index];
  case AF_HOLDER_PROPERTY:
    return property_type(parse, rule->source_index);
  default:
    return NULL;
  }
}

static bool infer_by_hook(const OpParse *parse) {
  af_context *context = af_parser_context(parse->parser);
  ArenaMark mark = arena_mark(context->scratch);
  const char *fault = parse->op->hooks.infer_results(context, parse->state);
  if (fault)
    af_parser_error(parse->parser, af_parser_name_position(parse->parser), "%s", fault);
  arena_rewind(context->scratch, mark);
  return !fault;
}

static bool infer_results(const OpParse *parse) {
  const af_op_schema *schema = parse->schema;
  if (parse->op->hooks.infer_results)
    return infer_by_hook(parse);
  if (op_infers_by_rule(parse->op))
    return rule_infer_results(parse->parser, parse->state);
  const af_type **inferred =
      NEW_ARRAY(parse->parser->scratch, const af_type *, schema->result_count);
  for (size_t i = 0; i < schema->inference_count; i++) {
    const af_type_rule *rule = &schema->inference[i];
    Types types;
    if (!derive(parse, rule, inference_source(parse, rule, inferred), &types))
      return false;
    if (types.count != 1)
      return report_underivable(parse, rule, "its rule does not give one type");
    inferred[rule->target_index] = types.items[0];
  }
  return af_op_state_add_results(parse->state, inferred, schema->result_count);
}

bool op_resolve_types(const OpParse *parse) {
  const af_op_schema *schema = parse->schema;
  for (size_t i = 0; !parse->op->format.rule && i < schema->type_rule_count; i++)
    if (!check_source(parse, &schema->type_rules[i]))
      return false;
  if (parse->op->parser_infers)
    return add_operands(parse) && infer_results(parse);
  return add_results(parse) && add_operands(parse);
}
