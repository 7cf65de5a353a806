// Runs the rules that have no text: result types, the names of values, aliases,
// simplifications and checks.
#include "asm/parse/parser.h"
#include "interp/op/properties.h"
#include "interp/rules/planner.h"
#include "interp/rules/singles.h"

// Making types and attributes rewinds the context's scratch memory, so these rules have their own.
static Arena *rule_arena(af_context *context) {
  Interpreter *interpreter = context->interpreter;
  if (!interpreter->rule_arena)
    interpreter->rule_arena = arena_create(&context->heap);
  return interpreter->rule_arena;
}

// Such a rule is its values, inside the PACKs that they need. Returns the first.
static const af_step *enter_packs(Planner *p, const af_step *step) {
  for (; step->kind == AF_STEP_PACK; step = step_scope(step) + 1)
    planner_declare_pack(p, step);
  return step;
}

// Returns a list of types, or else a datum of another kind.
static Datum infer(af_context *context, Arena *arena, const af_op *op) {
  RuleBinding rule = {.rule = op->kind->schema->result_types};
  Planner p = planner_for_op(context, arena, &rule, op);
  Datum types = datum_to_list(&p.run, planner_evaluate(&p, enter_packs(&p, rule.rule->steps)));
  for (size_t i = 0; types.kind == DATUM_LIST && i < types.list.count; i++)
    if (list_at(types, i).kind != DATUM_TYPE)
      return datum_crash();
  return types;
}

// Returns the op that a state would make, less its results. It is in no block.
static const af_op *preview(af_context *context, const af_op_state *state) {
  const OpKind *kind = state->kind;
  size_t pointers = state->operands.count + kind->slot_count + state->regions.count;
  af_op *op = arena_allocate_zeroed(state->arena, 1, sizeof(af_op) + pointers * sizeof(void *));
  *op = (af_op){.kind = kind,
                .block = NEW(state->arena, af_block),
                .location = state->location,
                .operand_count = (uint32_t)state->operands.count,
                .region_count = (uint32_t)state->regions.count,
                .slot_count = (unsigned)kind->slot_count & INT32_MAX};
  op->block->module = state->module->whole;
  for (size_t i = 0; i < state->operands.count; i++)
    op_operands(op)[i] = state->operands.items[i];
  for (size_t i = 0; i < kind->slot_count; i++)
    op_slots(op)[i] = state->slots[i];
  for (size_t i = 0; i < state->regions.count; i++)
    op_regions(op)[i] = state->regions.items[i];
  for (size_t i = 0; i < state->attributes.count; i++)
    properties_set_inherent(context, kind, state->attributes.items[i].name,
                            state->attributes.items[i].value, op_slots(op));
  properties_complete(context, kind, op_slots(op));
  return op;
}

bool rule_infer_results(af_parser *parser, af_op_state *state) {
  af_context *context = parser->context;
  Datum types = infer(context, state->arena, preview(context, state));
  for (size_t i = 0; types.kind == DATUM_LIST && i < types.list.count; i++)
    VECTOR_PUSH(state->arena, &state->result_types, list_at(types, i).type);
  if (types.kind == DATUM_LIST)
    return true;
  const af_rule *rule = state->kind->schema->result_types;
  const char *call = rule_undefined_call(context, state->arena, rule->steps, rule->step_count);
  return af_parser_error(parser, af_parser_name_position(parser),
                         "cannot work out the types of its results%s%s", call ? ": " : "",
                         call ? call : "");
}

bool rule_inferred_types(af_context *context, Arena *arena, const af_op *op, af_types *types) {
  Arena *own = rule_arena(context);
  ArenaMark mark = arena_mark(own);
  Datum list = infer(context, own, op);
  size_t count = list.kind == DATUM_LIST ? list.list.count : 0;
  const af_type **items = NEW_ARRAY(arena, const af_type *, count);
  for (size_t i = 0; i < count; i++)
    items[i] = list_at(list, i).type;
  *types = (af_types){items, count};
  arena_rewind(own, mark);
  return list.kind == DATUM_LIST;
}

bool rule_infers_these_results(af_printer *printer, const af_op *op) {
  Datum types = infer(printer->context, printer->scratch, op);
  if (types.kind != DATUM_LIST || types.list.count != op->result_count)
    return false;
  for (size_t i = 0; i < op->result_count; i++)
    if (list_at(types, i).type != op_results(op)[i]->type)
      return false;
  return true;
}

// Those of all its blocks, in order.
static Things arguments_of(Planner *p, const PlanCell *region) {
  VECTOR(const void *) all = {0};
  const af_block *block = region->things.count ? af_region_entry(region->things.items[0]) : NULL;
  for (; block; block = block->next) {
    af_values arguments = af_block_arguments(block);
    for (size_t i = 0; i < arguments.count; i++)
      VECTOR_PUSH(p->run.arena, &all, arguments.items[i]);
  }
  return (Things){all.items, all.count};
}

// `named` has the values that an earlier record has named. It is NULL if there is just one record.
static void give_names(Run *run, Things values, const Datum *given, af_namer *namer,
                       PointerMap *named) {
  bool is_array =
      given->kind == DATUM_ATTRIBUTE && attribute_kind(given->attribute) == AF_ATTRIBUTE_ARRAY;
  Datum names = is_array ? datum_as_list(run, *given) : *given;
  size_t count = names.kind == DATUM_LIST ? names.list.count : 1;
  for (size_t i = 0; i < count && i < values.count; i++) {
    String name;
    if (!datum_text(names.kind == DATUM_LIST ? list_at(names, i) : names, &name) ||
        (named && pointer_map_get(named, values.items[i])))
      continue;
    af_name_value(namer, values.items[i], name);
    if (named)
      pointer_map_set(run->arena, named, values.items[i], namer);
  }
}

static void name_by_cells(af_context *context, Arena *arena, const af_op *op, af_namer *namer) {
  RuleBinding rule = {.rule = op->kind->schema->value_names};
  Planner p = planner_for_op(context, arena, &rule, op);
  Steps sets = {enter_packs(&p, rule.rule->steps), rule.rule->steps + rule.rule->step_count};
  PointerMap named = {0};
  FOR_EACH_STEP (set, sets) {
    const PlanCell *cell = planner_cell(&p, set + 1);
    Things values = cell->variable->kind == AF_VARIABLE_ARGUMENT
                        ? arguments_of(&p, p.cells[cell->variable->index])
                        : cell->things;
    Datum names = values.count ? planner_evaluate(&p, set + 2) : datum_null();
    give_names(&p.run, values, &names, namer, step_next(sets.begin) == sets.end ? NULL : &named);
  }
}

// Returns false unless there is just one record, and it has only singles.
static bool name_by_singles(af_context *context, Arena *arena, const af_op *op, af_namer *namer) {
  const af_rule *rule = op->kind->schema->value_names;
  const af_step *set = rule->steps;
  bool is_alone = set->kind == AF_STEP_SET && 1 + set->nested == rule->step_count;
  const void **items = is_alone ? singles_of_op(arena, rule, op) : NULL;
  if (!items || !singles_suffice(rule, items, set + 2))
    return false;
  Run run = run_begin(context, arena);
  Datum name = singles_evaluate(&run, rule, items, &(Subject){.op = op}, set + 2);
  if (name.kind == DATUM_STRING)
    af_name_value(namer, items[set[1].index], name.text);
  else
    give_names(&run, (Things){&items[set[1].index], 1}, &name, namer, NULL);
  return true;
}

const char *rule_fixed_result_name(const af_op_schema *op) {
  const af_rule *rule = op->value_names;
  if (rule->step_count != 3 || rule->variable_count != 1 || !rule->steps[2].snippet)
    return NULL;
  const af_variable *named = &rule->variables[0];
  bool is_first = named->kind == AF_VARIABLE_RESULT && !named->index &&
                  (op->result_count == 1 || op->results[0].arity == AF_SINGLE);
  return is_first && rule->steps[2].snippet->kind == AF_SNIPPET_STRING
             ? rule->steps[2].snippet->text
             : NULL;
}

void rule_name_values(af_context *context, const af_op *op, af_namer *namer) {
  Arena *arena = rule_arena(context);
  ArenaMark mark = arena_mark(arena);
  if (!name_by_singles(context, arena, op, namer))
    name_by_cells(context, arena, op, namer);
  arena_rewind(arena, mark);
}

String rule_alias(af_context *context, const DefBinding *def, const Node *node) {
  RuleBinding rule = {.rule = def->kind.schema->alias};
  Arena *arena = rule_arena(context);
  ArenaMark mark = arena_mark(arena);
  Planner p = planner_for_parameters(context, arena, &rule, def,
                                     (const af_attribute *const *)node_children(node), node);
  String name = AF_STRING("");
  datum_text(planner_evaluate(&p, rule.rule->steps), &name);
  name = af_attribute_string(af_make_string(context, name));
  arena_rewind(arena, mark);
  return name;
}

const Node *rule_simplify(af_context *context, const DefBinding *def, const Node *node) {
  RuleBinding rule = {.rule = def->kind.schema->simplification};
  Arena *arena = rule_arena(context);
  ArenaMark mark = arena_mark(arena);
  Planner p = planner_for_parameters(context, arena, &rule, def,
                                     (const af_attribute *const *)node_children(node), node);
  Datum simpler = planner_evaluate(&p, rule.rule->steps);
  const Node *other = def->kind.is_type ? (const Node *)datum_as_type(simpler)
                                        : (const Node *)datum_as_attribute(simpler);
  arena_rewind(arena, mark);
  return other ? other : node;
}

// Returns the first IF that does not hold, or NULL. One that only C++ could answer is skipped.
static const af_step *failed_check(Planner *p, const af_rule *rule, String *message) {
  FOR_EACH_STEP (check, ((Steps){enter_packs(p, rule->steps), rule->steps + rule->step_count})) {
    Datum holds = datum_condition(planner_evaluate(p, check + 1));
    if (holds.kind == DATUM_UNKNOWN || (holds.kind == DATUM_INTEGER && holds.integer))
      continue;
    if (!datum_text(planner_evaluate(p, step_next(check + 1)), message))
      *message = AF_STRING("has a part that its verifier cannot read");
    return check;
  }
  return NULL;
}

bool rule_check_op(af_context *context, const af_op *op) {
  RuleBinding rule = {.rule = op->kind->schema->checks};
  Arena *arena = rule_arena(context);
  ArenaMark mark = arena_mark(arena);
  Planner p = planner_for_op(context, arena, &rule, op);
  String message;
  const af_step *failed = failed_check(&p, rule.rule, &message);
  if (failed)
    (failed->flags & AF_STEP_QUALIFIED ? af_op_error : af_op_plain_error)(op, "%.*s",
                                                                          STRING_ARGS(message));
  arena_rewind(arena, mark);
  return !failed;
}

const char *rule_check_instance(af_context *context, const DefBinding *def, const Node *node) {
  RuleBinding rule = {.rule = def->kind.schema->checks};
  Arena *arena = rule_arena(context);
  ArenaMark mark = arena_mark(arena);
  Planner p = planner_for_parameters(context, arena, &rule, def,
                                     (const af_attribute *const *)node_children(node), node);
  String message;
  const char *fault =
      failed_check(&p, rule.rule, &message) ? string_copy(context->arena, message) : NULL;
  arena_rewind(arena, mark);
  return fault;
}
