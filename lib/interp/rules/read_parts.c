// Connects a rule's variables to the op or def that is being parsed, and to the hooks that it
// calls.
#include "asm/parse/op_parser.h"
#include "asmform/elements.h"
#include "interp/op/directive.h"
#include "interp/rules/reader.h"

static void start(Reader *r, af_parser *parser, const RuleBinding *rule, OpParse *op) {
  size_t count = rule->rule->variable_count;
  void **pointers = NEW_ARRAY(parser->scratch, void *, 2 * count);
  *r = (Reader){.parser = parser,
                .rule = rule,
                .op = op,
                .run = run_begin(parser->context, parser->scratch),
                .cells = (ReadCell **)pointers,
                .singles = (const void **)pointers + count,
                .error_count = parser->context->diagnostics.error_count};
}

static void add_item(Reader *r, ReadCell *cell, const void *item) {
  VECTOR_PUSH(r->run.arena, &cell->items, item);
}

// Where the parser of an op keeps what one variable stands for.
typedef struct Store {
  ParsedValues *values;
  RegionList *regions;
  BlockList *successors;
} Store;

static Store store_at(const OpParse *parse, af_sort sort, bool is_result, size_t index) {
  if (sort == AF_SORT_REGION)
    return (Store){.regions = &parse->regions[index]};
  if (sort == AF_SORT_SUCCESSOR)
    return (Store){.successors = &parse->successors[index]};
  return (Store){.values = &(is_result ? parse->results : parse->operands)[index]};
}

static Things stored_things(Reader *r, af_sort sort, Store store) {
  if (store.regions)
    return (Things){(const void *const *)store.regions->items, store.regions->count};
  if (store.successors)
    return (Things){(const void *const *)store.successors->items, store.successors->count};
  if (sort == AF_SORT_TYPE)
    return (Things){(const void *const *)store.values->types.items, store.values->types.count};
  const af_operand_list *operands = &store.values->operands;
  const void **values = NEW_ARRAY(r->run.arena, const void *, operands->count);
  for (size_t i = 0; i < operands->count; i++)
    values[i] = reader_new_value(r, operands->items[i]);
  return (Things){values, operands->count};
}

static void store_things(af_parser *parser, af_sort sort, Store store, Things things) {
  for (size_t i = 0; i < things.count; i++) {
    const void *item = things.items[i];
    if (store.regions)
      AF_LIST_PUSH(parser, store.regions, (af_region *)item);
    else if (store.successors)
      AF_LIST_PUSH(parser, store.successors, (af_block *)item);
    else if (sort == AF_SORT_TYPE)
      AF_LIST_PUSH(parser, &store.values->types, item);
    else
      af_operand_list_add(parser, &store.values->operands, ((const WrittenValue *)item)->name);
  }
}

// Ops.

static Store store_of(const Reader *r, const af_variable *variable) {
  return store_at(r->op, variable->sort, variable->kind == AF_VARIABLE_RESULT_TYPE,
                  variable->index);
}

// The results have only their names so far. A lone variadic part has all that the others leave.
static void load_result_names(Reader *r, ReadCell *cell) {
  const af_op_schema *schema = r->op->schema;
  size_t total = af_named_result_count(r->parser), index = cell->variable->index;
  af_range range = parts_range(schema->results, schema->result_count, index, total);
  for (size_t i = 0; i < range.count; i++) {
    af_operand name = af_named_result(r->parser, range.first + i);
    name.name = (String){name.name.data - 1, name.name.size + 1};
    add_item(r, cell, reader_new_value(r, name));
  }
}

// The rest of a declarative format may have read the operands whose types the rule gives.
static const ReadCell *operands_typed_by(Reader *r, const af_variable *types) {
  static const af_variable others = {
      "operands", AF_VARIABLE_OPERAND, AF_SORT_VALUE, AF_VARIABLE_LIST, 0, NULL};
  if (r->rule->operand_variables[types->index] != NO_SUCH_VARIABLE)
    return reader_part_cell(r, r->rule->operand_variables[types->index]);
  const ParsedValues *parsed = &r->op->operands[types->index];
  if (!parsed->position || !(types->flags & (AF_VARIABLE_LIST | AF_VARIABLE_OPTIONAL)))
    return NULL;
  ReadCell *cell = NEW(r->run.arena, ReadCell);
  *cell = (ReadCell){&others, .is_settled = true, .things.count = parsed->operands.count};
  return cell;
}

static void load_op_variable(Reader *r, ReadCell *cell) {
  const af_variable *variable = cell->variable;
  bool is_bound = variable->flags & AF_VARIABLE_BOUND;
  if (variable->kind == AF_VARIABLE_OPERAND_TYPE)
    cell->typed = operands_typed_by(r, variable);
  if (variable->kind == AF_VARIABLE_PROPERTY) {
    cell->default_value = slot_data(variable, r->op->op->defaults[variable->index].value);
    cell->rest.item = is_bound ? NULL : slot_data(variable, r->op->state->slots[variable->index]);
  } else if (variable->kind == AF_VARIABLE_RESULT) {
    load_result_names(r, cell);
  } else if (variable->sort != AF_SORT_DATA && !is_bound) {
    Things things = stored_things(r, variable->sort, store_of(r, variable));
    for (size_t i = 0; i < things.count; i++)
      add_item(r, cell, things.items[i]);
  }
}

ReadCell *reader_part_cell(Reader *r, size_t variable) {
  if (r->cells[variable])
    return r->cells[variable];
  ReadCell *cell = reader_declare(r, (uint32_t)variable);
  load_op_variable(r, cell);
  const void *item = r->singles[variable];
  r->singles[variable] = NULL;
  if (item)
    reader_give(r, &(af_step){.index = (uint32_t)variable}, item);
  if (item && cell->variable->sort == AF_SORT_VALUE)
    cell->position = ((const WrittenValue *)item)->name.name.data;
  return cell;
}

static void store_group_sizes(Reader *r, size_t slot, const af_attribute *sizes) {
  const af_op_schema *schema = r->op->schema;
  for (size_t i = 0; i < schema->operand_count; i++) {
    bool is_sized = schema->operands[i].arity == AF_VARIADIC_OF_VARIADIC &&
                    schema->operands[i].segments == slot;
    for (size_t k = 0; is_sized && k < af_elements_count(sizes); k++)
      AF_LIST_PUSH(r->parser, &r->op->operands[i].group_sizes, af_elements_integer(sizes, k));
  }
}

static bool store_attribute(Reader *r, ReadCell *cell) {
  const af_variable *variable = cell->variable;
  af_op_state *state = r->op->state;
  bool is_property = variable->kind == AF_VARIABLE_PROPERTY;
  const char *name = is_property ? r->op->schema->properties[variable->index].name : variable->name;
  // A generated parser gives a directive the property itself, which the dictionary then replaces.
  bool may_replace =
      is_property && !r->op->op->format.rule && !(state->kind->traits & OP_NO_PROPERTIES);
  if (reader_dictionary_entry(r, variable))
    return !cell->is_written || may_replace ||
           af_parser_error(r->parser, af_parser_name_position(r->parser),
                           "attribute '%s' occurs more than once in the attribute list", name);
  const af_attribute *data;
  if (!reader_data(r, cell, &data))
    return false;
  if (!is_property)
    return !data || af_op_state_add_attribute(state, name, data);
  if (!data && !cell->default_value)
    data = data_when_absent(r->run.context, variable, NULL);
  if (data || !state->slots[variable->index])
    state->slots[variable->index] = data_slot(r->run.context, variable, data);
  store_group_sizes(r, variable->index, data);
  return true;
}

// A pack's operands were written where the pack was.
static af_position position_of(const Reader *r, const ReadCell *cell) {
  for (const Share *share = cell->shares; !cell->position && share; share = share->next)
    if (share->pack->position)
      return share->pack->position;
  return cell->position ? cell->position : af_parser_name_position(r->parser);
}

static bool store_op_variable(Reader *r, ReadCell *cell) {
  const af_variable *variable = cell->variable;
  if (variable->sort == AF_SORT_DATA)
    return store_attribute(r, cell);
  Things things;
  if (!reader_things(r, cell, &things))
    return false;
  Store store = store_of(r, variable);
  if (variable->kind == AF_VARIABLE_OPERAND)
    store.values->position = position_of(r, cell);
  if (variable->sort != AF_SORT_TYPE) {
    store_things(r->parser, variable->sort, store, things);
    return true;
  }
  // The list borrows the cell's types. Nothing appends to it, as each is bound once.
  store.values->types.items = (const af_type **)things.items;
  store.values->types.count = things.count;
  return true;
}

// Returns false if the variable needs its cell after all.
static bool store_single(Reader *r, size_t index) {
  const af_variable *variable = &r->rule->rule->variables[index];
  const void *item = r->singles[index];
  if (!item || (variable->sort == AF_SORT_DATA && reader_dictionary_entry(r, variable)))
    return false;
  if (variable->sort == AF_SORT_DATA) {
    r->op->state->slots[variable->index] = item;
    store_group_sizes(r, variable->index, item);
    return true;
  }
  ParsedValues *values = store_of(r, variable).values;
  if (variable->sort == AF_SORT_TYPE) {
    values->types.items = arena_copy(r->run.arena, (const void *)&item, sizeof item);
    values->types.count = 1;
  } else {
    af_operand name = ((const WrittenValue *)item)->name;
    values->position = name.name.data;
    af_operand_list_add(r->parser, &values->operands, name);
  }
  return true;
}

af_match rule_parse_op(OpParse *parse, const RuleBinding *rule, bool is_optional) {
  Reader r;
  start(&r, parse->parser, rule, parse);
  for (size_t i = 0; i < rule->loaded.count; i++)
    reader_part_cell(&r, rule->loaded.items[i]);
  af_match match = reader_run(&r, is_optional);
  for (size_t i = 0; match == AF_PRESENT && i < rule->stored.count; i++) {
    size_t variable = rule->stored.items[i];
    if (!store_single(&r, variable) && !store_op_variable(&r, reader_part_cell(&r, variable)))
      return AF_FAILED;
  }
  return match;
}

// Attributes and types.

af_match rule_parse_parameters(af_parser *parser, const RuleBinding *rule, const DefBinding *def,
                               const af_attribute **parameters, bool is_optional) {
  Reader r;
  start(&r, parser, rule, NULL);
  const af_variable *variables = rule->rule->variables;
  for (size_t i = 0; i < rule->rule->variable_count; i++) {
    if (!is_part(&variables[i]))
      continue;
    reader_declare(&r, (uint32_t)i)->default_value =
        def ? def->defaults[variables[i].index].value : NULL;
    if (!(variables[i].flags & AF_VARIABLE_BOUND))
      r.cells[i]->rest.item = parameters[variables[i].index];
  }
  af_match match = reader_run(&r, is_optional);
  for (size_t i = 0; match == AF_PRESENT && i < rule->rule->variable_count; i++) {
    const af_attribute *data;
    if (!is_part(&variables[i]) || !(variables[i].flags & AF_VARIABLE_BOUND))
      continue;
    if (!reader_data(&r, r.cells[i], &data))
      return AF_FAILED;
    if (data || !parameters[variables[i].index])
      parameters[variables[i].index] =
          data ? data : data_when_absent(parser->context, &variables[i], r.cells[i]->default_value);
  }
  return match;
}

af_match rule_parse_value(af_parser *parser, const af_codec *codec, bool is_optional,
                          const af_attribute **value) {
  const RuleBinding *rule = rule_of_codec(parser->context, codec);
  *value = NULL;
  if (!rule->format.missing)
    return rule_parse_parameters(parser, rule, NULL, value, is_optional);
  af_parser_error(parser, NULL, "cannot read a '%s' without %s", codec->cpp_name,
                  rule->format.missing);
  return AF_FAILED;
}

// Hooks.

// The op would be refused later, but first a hook might blame something else.
static bool check_type_count(Reader *r, const ReadCell *types, size_t count) {
  const ReadCell *values = types->typed;
  return !values || !values->is_complete || !types->is_complete || values->items.count == count ||
         af_parser_error(
             r->parser, position_of(r, values),
             "number of operands and types do not match: got %zu operands and %zu types",
             values->items.count, count);
}

static bool pass_reference(Reader *r, const af_step *value, af_directive *call, size_t place) {
  static const af_codec any_data = {.kind = AF_CODEC_UNKNOWN};
  static const af_variable any = {.codec = &any_data};
  const af_variable *variable =
      value->kind == AF_STEP_VARIABLE ? step_variable(r->rule, value) : &any;
  if (variable->sort == AF_SORT_DATA)
    return datum_item(&r->run, variable, value->flags, reader_evaluate(r, value),
                      (const void **)&call->parameters[place]);
  Things things;
  ReadCell *cell = reader_cell(r, value);
  if (!reader_things(r, cell, &things) || !check_type_count(r, cell, things.count))
    return false;
  if (value->flags & AF_STEP_ITEM)
    things = cell->mark < things.count ? (Things){things.items + cell->mark, 1} : (Things){0};
  store_things(r->parser, variable->sort, store_at(call->parse, variable->sort, false, place),
               things);
  return true;
}

static bool take_argument(Reader *r, const af_step *use, const af_directive *call, size_t place) {
  af_sort sort = step_variable(r->rule, use)->sort;
  if (sort == AF_SORT_DATA)
    return !call->parameters[place] || reader_give(r, use, call->parameters[place]);
  Things things = stored_things(r, sort, store_at(call->parse, sort, false, place));
  for (size_t i = 0; i < things.count; i++)
    if (!reader_give(r, use, things.items[i]))
      return false;
  return true;
}

af_match reader_call_hook(Reader *r, const af_step *custom) {
  Arena *arena = r->run.arena;
  OpParse parts = {.parser = r->parser,
                   .state = r->op ? r->op->state : NULL,
                   .operands = NEW_ARRAY(arena, ParsedValues, custom->nested),
                   .regions = NEW_ARRAY(arena, RegionList, custom->nested),
                   .successors = NEW_ARRAY(arena, BlockList, custom->nested)};
  af_directive call = {.step = r->rule->calls[custom - r->rule->rule->steps],
                       .parse = &parts,
                       .parameters = NEW_ARRAY(arena, const af_attribute *, custom->nested)};
  size_t place = 0;
  FOR_EACH_STEP (argument, steps_inside(custom)) {
    if (argument->kind == AF_STEP_REF && !pass_reference(r, argument + 1, &call, place))
      return AF_FAILED;
    place++;
  }
  af_match match = directive_parse(r->parser, step_plan(&r->rule->format, custom)->hook, call);
  place = 0;
  FOR_EACH_STEP (argument, steps_inside(custom)) {
    if (match == AF_PRESENT && argument->kind == AF_STEP_VARIABLE &&
        !take_argument(r, argument, &call, place))
      return AF_FAILED;
    place++;
  }
  return match;
}
