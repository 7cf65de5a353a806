// Reads an op by its declarative format. Each step stores what it reads; once all have run, the op
// is put together.
#include "asm/parse/parser.h"
#include "interp/bind/plan.h"
#include "interp/codec/classes.h"
#include "interp/codec/codec.h"
#include "interp/codec/enum_syntax.h"
#include "interp/op/directive.h"
#include "interp/op/keyed_properties.h"
#include "interp/op/properties.h"
#include "interp/rules/rules.h"
#include "interp/step_depth.h"
#include "interp/step_trace.h"
#include "schema/steps.h"

// Inside an optional group, an optional attribute is required.
typedef enum Place { AT_TOP, IN_GROUP } Place;

static bool parse_steps(OpParse *parse, Steps steps, Place place);

ParsedValues *parsed_values(const OpParse *parse, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_OPERAND:
    return &parse->operands[step->index];
  case AF_STEP_RESULT:
    return &parse->results[step->index];
  case AF_STEP_OPERANDS:
    return &parse->operands[parse->schema->operand_count];
  default:
    return &parse->results[parse->schema->result_count];
  }
}

RegionList *parsed_regions(const OpParse *parse, const af_step *step) {
  return &parse->regions[step->kind == AF_STEP_REGION ? step->index : parse->schema->region_count];
}

BlockList *parsed_successors(const OpParse *parse, const af_step *step) {
  size_t all = parse->schema->successor_count;
  return &parse->successors[step->kind == AF_STEP_SUCCESSOR ? step->index : all];
}

static af_arity arity_of(const OpParse *parse, const af_step *step) {
  if (step->kind == AF_STEP_REGION)
    return parse->schema->regions[step->index].arity;
  if (step->kind == AF_STEP_SUCCESSOR)
    return parse->schema->successors[step->index].arity;
  const af_part_schema *value = step_value(parse->schema, step);
  return value ? value->arity : AF_VARIADIC;
}

static af_match match_if(bool ok, bool present) {
  if (!ok)
    return AF_FAILED;
  return present ? AF_PRESENT : AF_ABSENT;
}

// operand-groups ::= (`(` operands `)` (`,` `(` operands `)`)*)?
static bool parse_operand_groups(af_parser *parser, ParsedValues *values) {
  while (af_consume(parser, AF_TOKEN_LEFT_PAREN)) {
    size_t before = values->operands.count;
    if (!af_parse_operands(parser, AF_DELIMITER_NONE, &values->operands) ||
        !af_expect(parser, AF_TOKEN_RIGHT_PAREN))
      return false;
    AF_LIST_PUSH(parser, &values->group_sizes, (int64_t)(values->operands.count - before));
    if (!af_consume(parser, AF_TOKEN_COMMA))
      break;
  }
  return true;
}

static bool parse_operands(const OpParse *parse, const af_step *step) {
  af_parser *parser = parse->parser;
  ParsedValues *values = parsed_values(parse, step);
  values->position = af_parser_position(parser);
  af_arity arity = arity_of(parse, step);
  if (arity == AF_VARIADIC)
    return af_parse_operands(parser, AF_DELIMITER_NONE, &values->operands);
  if (arity == AF_VARIADIC_OF_VARIADIC)
    return parse_operand_groups(parser, values);
  af_operand operand;
  af_match match = arity == AF_OPTIONAL ? af_parse_optional_operand(parser, &operand)
                                        : match_if(af_parse_operand(parser, &operand), true);
  if (match == AF_PRESENT)
    af_operand_list_add(parser, &values->operands, operand);
  return match != AF_FAILED;
}

// type-groups ::= (`(` types? `)` (`,` `(` types? `)`)*)?
static bool parse_type_groups(af_parser *parser, af_type_list *types) {
  while (af_consume(parser, AF_TOKEN_LEFT_PAREN)) {
    if (!af_consume(parser, AF_TOKEN_RIGHT_PAREN) &&
        !(af_parse_types(parser, types) && af_expect(parser, AF_TOKEN_RIGHT_PAREN)))
      return false;
    if (!af_consume(parser, AF_TOKEN_COMMA))
      break;
  }
  return true;
}

static bool parse_types(const OpParse *parse, const af_step *step) {
  af_parser *parser = parse->parser;
  const af_step *variable = step + 1;
  af_type_list *types = &parsed_values(parse, variable)->types;
  const af_type *type = NULL;
  switch (arity_of(parse, variable)) {
  case AF_VARIADIC:
    return af_parse_types(parser, types);
  case AF_VARIADIC_OF_VARIADIC:
    return parse_type_groups(parser, types);
  case AF_OPTIONAL:
    if (af_parse_optional_type(parser, &type) == AF_ABSENT)
      return true;
    break;
  case AF_SINGLE:
    type = step->flags & AF_STEP_QUALIFIED
               ? af_parse_type(parser)
               : class_parse_type(parser, step_value(parse->schema, variable)->type_class);
  }
  if (type)
    AF_LIST_PUSH(parser, types, type);
  return type != NULL;
}

const af_type *op_parse_function_type(af_parser *parser) {
  af_position start = af_parser_position(parser);
  const af_type *type = af_parse_type(parser);
  if (!type || type_kind(type) == AF_TYPE_FUNCTION)
    return type;
  af_parser_error(parser, start,
                  "invalid kind of type specified: expected builtin.function, but found '%s'",
                  af_type_text(parser->context, type));
  return NULL;
}

static bool parse_functional_type(const OpParse *parse, const af_step *step) {
  const af_type *type = op_parse_function_type(parse->parser);
  if (!type)
    return false;
  // The lists borrow the function's types. Nothing appends to them, as each is bound once.
  af_type_list *inputs = &parsed_values(parse, step + 1)->types;
  af_type_list *results = &parsed_values(parse, step + 2)->types;
  inputs->items = (const af_type **)af_type_inputs(type, &inputs->count);
  results->items = (const af_type **)af_type_results(type, &results->count);
  return true;
}

af_match op_parse_attribute(const OpParse *parse, const af_step *step, bool optional,
                            const af_attribute **value) {
  af_parser *parser = parse->parser;
  const af_property_schema *property = &parse->schema->properties[step->index];
  const af_codec *codec = property->codec;
  const af_type *type = parse->op->properties[step->index].value_type;
  if (step->flags & AF_STEP_BARE_ENUM)
    return parse_bare_enum(parser, codec, property->name, optional, value);
  if (codec->enumeration) {
    uint64_t number;
    af_match match =
        parse_enum_attribute(parser, codec->enumeration, property->name, optional, &number);
    if (match == AF_PRESENT)
      *value = codec_make_integer(parser->context, codec, number);
    return match;
  }
  if (property->flags & AF_PROPERTY_SYMBOL_NAME)
    *value = optional ? af_parse_optional_symbol_name(parser) : af_parse_symbol_name(parser);
  else if (optional)
    return class_parse_optional_attribute(parser, codec->value_class, type, value);
  else if (step->flags & AF_STEP_QUALIFIED)
    *value = class_parse_full_attribute(parser, codec->value_class, type);
  else
    *value = class_parse_attribute(parser, codec->value_class, type);
  return match_if(*value || optional, *value);
}

af_match op_parse_property(const OpParse *parse, const af_step *step, bool optional) {
  const af_property_schema *property = &parse->schema->properties[step->index];
  af_position start = af_parser_position(parse->parser);
  const af_attribute *value = NULL;
  af_match match = property->kind == AF_PROPERTY_ATTRIBUTE
                       ? op_parse_attribute(parse, step, optional, &value)
                       : codec_parse_property(parse->parser, property->codec, optional, &value);
  if (match == AF_PRESENT)
    parse->state->slots[step->index] = value;
  if (match == AF_FAILED && property->kind == AF_PROPERTY_NATIVE && !optional)
    af_parser_error(parse->parser, start, "invalid value for property %s, expected %s",
                    property->name, property->constraint ? property->constraint->summary : "");
  return match;
}

static void set_unit(const OpParse *parse, const af_step *step) {
  parse->state->slots[step->index] = af_make_unit(parse->parser->context);
}

void op_complete_region(const OpParse *parse, af_region *region) {
  if (parse->op->implicit_terminator)
    af_ensure_terminator(parse->parser, region, parse->op->implicit_terminator);
  else if (parse->op->is_single_block && !region->first_block)
    af_region_add_block(region);
}

// With `optional`, a single region counts as there only if it has a block.
static af_match parse_regions(const OpParse *parse, const af_step *step, bool optional) {
  af_parser *parser = parse->parser;
  bool is_list = arity_of(parse, step) != AF_SINGLE;
  if ((is_list || optional) && !af_next_is(parser, AF_TOKEN_LEFT_BRACE))
    return AF_ABSENT;
  do {
    af_region *region = region_create(parse->state->module);
    AF_LIST_PUSH(parser, parsed_regions(parse, step), region);
    if (!af_parse_region(parser, region, NULL, 0, false))
      return AF_FAILED;
    if (optional && !is_list && !region->first_block)
      return AF_ABSENT;
    op_complete_region(parse, region);
  } while (is_list && af_consume(parser, AF_TOKEN_COMMA));
  return AF_PRESENT;
}

static bool parse_successors(const OpParse *parse, const af_step *step) {
  af_parser *parser = parse->parser;
  bool is_list = arity_of(parse, step) != AF_SINGLE;
  if (is_list && !af_next_is(parser, AF_TOKEN_CARET_NAME))
    return true;
  do {
    af_block *block = af_parse_successor(parser);
    if (!block)
      return false;
    AF_LIST_PUSH(parser, parsed_successors(parse, step), block);
  } while (is_list && af_consume(parser, AF_TOKEN_COMMA));
  return true;
}

static bool is_refused_as_inherent(const OpParse *parse, String name) {
  if (!(parse->schema->flags & AF_OP_STRICT) || parse->op->format.rule)
    return false;
  size_t slot = op_kind_slot_named(parse->state->kind, name);
  return slot < parse->schema->property_count &&
         parse->schema->properties[slot].kind != AF_PROPERTY_NATIVE;
}

bool op_parse_attr_dict(const OpParse *parse, const af_step *step) {
  af_parser *parser = parse->parser;
  af_op_state *state = parse->state;
  af_position start = af_parser_position(parser);
  if (!(step->flags & AF_STEP_WITH_KEYWORD ? af_parse_op_attributes_with_keyword(parser, state)
                                           : af_parse_op_attributes(parser, state)))
    return false;
  for (size_t i = 0; i < state->attributes.count; i++) {
    af_named_attribute entry = {state->attributes.items[i].name, state->attributes.items[i].value};
    if (is_refused_as_inherent(parse, af_attribute_string(entry.name)))
      return af_parser_error(parser, start,
                             "inherent attribute '%s' cannot be parsed from attr-dict when strict "
                             "properties in assembly format is enabled",
                             af_attribute_string(entry.name).data);
    Complaint complaint = {.arena = parser->scratch};
    if (!properties_check_entry(parser->context, state->kind, entry, &complaint))
      return af_parser_error(parser, start, "'%s' op %s", parse->schema->name,
                             buffer_string(&complaint).data);
  }
  return true;
}

// prop-dict ::= (`<` attribute `>`)? | keyed-properties
bool op_parse_prop_dict(const OpParse *parse) {
  af_parser *parser = parse->parser;
  const af_attribute *given = attribute_dictionary(parser->context, NULL, 0);
  bool is_open = af_consume(parser, AF_TOKEN_LESS);
  bool is_dictionary = is_open && (af_next_is(parser, AF_TOKEN_LEFT_BRACE) ||
                                   af_next_is(parser, AF_TOKEN_HASH_NAME));
  if ((parse->schema->flags & AF_OP_KEYED_PROPERTIES) && !is_dictionary)
    return op_parse_keyed_properties(parse, is_open);
  if (is_open) {
    Token first = parser->token;
    given = af_parse_attribute(parser, NULL);
    if (!given &&
        op_kind_slot_named(parse->state->kind, token_text(first)) < parse->schema->property_count &&
        !context_has(parser->context, MLIR_KEYED_PROPERTIES))
      parser_note_lack(parser, first.begin, MLIR_KEYED_PROPERTIES);
    if (!given || !af_expect(parser, AF_TOKEN_GREATER))
      return false;
  }
  Complaint complaint = {.arena = parser->scratch};
  return properties_set_parsed(parser->context, parse->state->kind, given, parse->state->slots,
                               &complaint) ||
         parser_error_at(parser, af_parser_name_position(parser),
                         "invalid properties %s for op %s: %s",
                         af_attribute_text(parser->context, given), parse->schema->name,
                         buffer_string(&complaint).data);
}

static af_match parse_custom(OpParse *parse, const af_step *step, bool is_guard) {
  const StepPlan *plan = step_plan(&parse->op->format, step);
  if (plan->rule)
    return rule_parse_op(parse, plan->rule, is_guard);
  FOR_EACH_STEP (argument, steps_inside(step))
    if (argument->kind == AF_STEP_OPERAND || argument->kind == AF_STEP_OPERANDS)
      parsed_values(parse, argument)->position = af_parser_position(parse->parser);
  return directive_parse(parse->parser, plan->hook, (af_directive){.step = step, .parse = parse});
}

// Reads the first element of a group, and says whether the group is there.
static af_match parse_guard(OpParse *parse, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return match_if(true, consume_literal(parse->parser, &parse->op->format, step));
  case AF_STEP_PROPERTY:
    return op_parse_property(parse, step, true);
  case AF_STEP_REGION:
    return parse_regions(parse, step, true);
  case AF_STEP_CUSTOM:
    return parse_custom(parse, step, true);
  default: {
    bool ok = parse_steps(parse, (Steps){step, step_next(step)}, IN_GROUP);
    return match_if(ok,
                    step->kind == AF_STEP_OPERAND && parsed_values(parse, step)->operands.count);
  }
  }
}

static bool parse_group(OpParse *parse, const af_step *step) {
  Group group = step_group(step);
  const af_step *first = steps_first_parsed(group.then_steps);
  trace_parser(parse->parser, first, STEP_BEGINS);
  af_match match = parse_guard(parse, first);
  trace_parser(parse->parser, first, STEP_ENDS);
  return match != AF_FAILED &&
         parse_steps(parse, group_after_guard(group, first, match == AF_PRESENT), IN_GROUP);
}

// Reads the literal of a clause, and returns that clause, or NULL.
static const af_step *consume_clause(const OpParse *parse, const af_step *oilist) {
  FOR_EACH_STEP (clause, steps_inside(oilist)) {
    trace_parser(parse->parser, clause + 1, STEP_BEGINS);
    bool is_there = consume_literal(parse->parser, &parse->op->format, clause + 1);
    trace_parser(parse->parser, clause + 1, STEP_ENDS);
    if (is_there)
      return clause;
  }
  return NULL;
}

static bool parse_oilist(OpParse *parse, const af_step *step) {
  af_parser *parser = parse->parser;
  bool *seen = NEW_ARRAY(parser->scratch, bool, step->nested + 1u);
  for (bool is_first = true;; is_first = false) {
    bool is_separated =
        step->text && !is_first && consume_literal(parser, &parse->op->format, step);
    const af_step *clause = consume_clause(parse, step);
    if (!clause)
      return !is_separated ||
             af_parser_error(parser, NULL, "expected oilist clause after separator");
    if (step->text && !is_first && !is_separated)
      return af_parser_error(parser, NULL, "expected '%s' between oilist clauses", step->text);
    if (seen[clause - step])
      return af_parser_error(
          parser, af_parser_name_position(parser),
          "`%s` clause can appear at most once in the expansion of the oilist directive",
          clause[1].text);
    seen[clause - step] = true;
    if (!parse_steps(parse, (Steps){clause + 2, step_next(clause)}, AT_TOP))
      return false;
  }
}

static bool parse_variable(const OpParse *parse, const af_step *step, Place place) {
  if (step_plan(&parse->op->format, step)->is_silent) {
    set_unit(parse, step);
    return true;
  }
  const af_property_schema *property = &parse->schema->properties[step->index];
  bool optional = place == AT_TOP && property->kind == AF_PROPERTY_ATTRIBUTE &&
                  (property->flags & AF_PROPERTY_OPTIONAL);
  return op_parse_property(parse, step, optional) != AF_FAILED;
}

static bool parse_step(OpParse *parse, const af_step *step, Place place) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return expect_literal(parse->parser, &parse->op->format, step);
  case AF_STEP_OPERAND:
  case AF_STEP_OPERANDS:
    return parse_operands(parse, step);
  case AF_STEP_TYPE:
    return parse_types(parse, step);
  case AF_STEP_FUNCTIONAL_TYPE:
    return parse_functional_type(parse, step);
  case AF_STEP_PROPERTY:
    return parse_variable(parse, step, place);
  case AF_STEP_REGION:
  case AF_STEP_REGIONS:
    return parse_regions(parse, step, false) != AF_FAILED;
  case AF_STEP_SUCCESSOR:
  case AF_STEP_SUCCESSORS:
    return parse_successors(parse, step);
  case AF_STEP_ATTR_DICT:
    return op_parse_attr_dict(parse, step);
  case AF_STEP_PROP_DICT:
    return op_parse_prop_dict(parse);
  case AF_STEP_GROUP:
    return parse_group(parse, step);
  case AF_STEP_OILIST:
    return parse_oilist(parse, step);
  case AF_STEP_CUSTOM:
    return parse_custom(parse, step, false) != AF_FAILED;
  default:
    return true;
  }
}

static bool parse_steps(OpParse *parse, Steps steps, Place place) {
  if (!parser_enter_steps(parse->parser))
    return false;
  bool ok = true;
  for (const af_step *step = steps.begin; ok && step != steps.end; step = step_next(step)) {
    trace_parser(parse->parser, step, STEP_BEGINS);
    ok = parse_step(parse, step, place);
    trace_parser(parse->parser, step, STEP_ENDS);
  }
  parser_leave_steps(parse->parser);
  return ok;
}

// A single region that was not written is empty.
static void add_regions(const OpParse *parse) {
  af_op_state *state = parse->state;
  size_t count = parse->schema->region_count;
  for (size_t i = 0; i <= count; i++) {
    const RegionList *list = &parse->regions[i];
    if (i < count && !list->count && parse->schema->regions[i].arity == AF_SINGLE &&
        !parse->op->whole.regions)
      af_op_state_add_region(state);
    for (size_t k = 0; k < list->count; k++)
      VECTOR_PUSH(state->arena, &state->regions, list->items[k]);
  }
}

static void add_successors(const OpParse *parse) {
  for (size_t i = 0; i <= parse->schema->successor_count; i++)
    for (size_t k = 0; k < parse->successors[i].count; k++)
      af_op_state_add_successor(parse->state, parse->successors[i].items[k]);
}

static void set_segment_sizes(const OpParse *parse, int slot, bool of_results) {
  if (slot < 0 || !parse->op->properties[slot].is_implied)
    return;
  const af_op_schema *schema = parse->schema;
  const af_part_schema *parts = of_results ? schema->results : schema->operands;
  size_t count = of_results ? schema->result_count : schema->operand_count;
  int64_t *sizes = NEW_ARRAY(parse->parser->scratch, int64_t, count);
  for (size_t i = 0; i < count; i++) {
    size_t size = of_results ? parse->results[i].types.count : parse->operands[i].operands.count;
    sizes[i] = parts[i].arity == AF_SINGLE ? 1 : (int64_t)size;
  }
  parse->state->slots[slot] = segment_sizes_attribute(parse->parser->context, sizes, count);
}

static void set_group_sizes(const OpParse *parse) {
  for (size_t i = 0; i < parse->schema->operand_count && !parse->op->whole.operands; i++) {
    const af_integer_list *sizes = &parse->operands[i].group_sizes;
    if (parse->schema->operands[i].arity == AF_VARIADIC_OF_VARIADIC)
      parse->state->slots[parse->schema->operands[i].segments] =
          segment_sizes_attribute(parse->parser->context, sizes->items, sizes->count);
  }
}

// Whether the slot has sizes that the op's rule works out, and never writes in `attr-dict`.
static bool holds_hidden_segments(const OpBinding *op, size_t slot) {
  if (((int)slot != op->operand_segments && (int)slot != op->result_segments) ||
      !op->properties[slot].is_implied)
    return false;
  const af_rule *rule = op->format.rule->rule;
  for (size_t i = 0; i < rule->step_count; i++)
    if (rule->steps[i].kind == AF_STEP_ATTR_DICT && (rule->steps[i].flags & AF_STEP_SHOW_SEGMENTS))
      return false;
  return true;
}

// With no properties, what the format reads goes in one list with what `attr-dict` reads. So do
// the sizes of segments that a hand-written parser works out.
static bool check_given_once(const OpParse *parse) {
  const af_op_state *state = parse->state;
  bool has_one_list = state->kind->traits & OP_NO_PROPERTIES;
  for (size_t i = 0; (has_one_list || parse->op->format.rule) && i < state->attributes.count; i++) {
    String name = af_attribute_string(state->attributes.items[i].name);
    size_t slot = op_kind_slot_named(state->kind, name);
    if (slot < state->kind->slot_count && state->slots[slot] &&
        (has_one_list || holds_hidden_segments(parse->op, slot)))
      return af_parser_error(parse->parser, af_parser_name_position(parse->parser),
                             "attribute '%s' occurs more than once in the attribute list",
                             name.data);
  }
  return true;
}

bool op_run_parser(af_parser *parser, const OpBinding *op, af_op_state *state) {
  const af_op_schema *schema = op->schema;
  Arena *scratch = parser->scratch;
  ParsedValues *values =
      NEW_ARRAY(scratch, ParsedValues, schema->operand_count + schema->result_count + 2);
  RegionList all_regions = {0}; // Most ops declare none, and need only this entry.
  BlockList all_successors = {0};
  OpParse parse = {
      .parser = parser,
      .state = state,
      .op = op,
      .schema = schema,
      .operands = values,
      .results = values + schema->operand_count + 1,
      .regions = schema->region_count ? NEW_ARRAY(scratch, RegionList, schema->region_count + 1)
                                      : &all_regions,
      .successors = schema->successor_count
                        ? NEW_ARRAY(scratch, BlockList, schema->successor_count + 1)
                        : &all_successors,
  };
  if (op->format.rule ? rule_parse_op(&parse, op->format.rule, false) == AF_FAILED
                      : !parse_steps(&parse, steps_of_format(&schema->format), AT_TOP))
    return false;
  add_regions(&parse);
  add_successors(&parse);
  set_segment_sizes(&parse, op->operand_segments, false);
  set_segment_sizes(&parse, op->result_segments, true);
  if (!op->format.rule)
    set_group_sizes(&parse);
  return op_resolve_types(&parse) && check_given_once(&parse);
}
