// The variables of a rule that is printing: what they hold, and how much of it is used up.
#include "interp/rules/answers.h"
#include "interp/rules/planner.h"

static PlanCell *new_cell(Planner *p, const af_variable *variable) {
  PlanCell *cell = arena_allocate(p->run.arena, sizeof *cell);
  *cell = (PlanCell){.variable = variable};
  return cell;
}

PlanCell *planner_declare(Planner *p, uint32_t variable) {
  return p->cells[variable] = new_cell(p, &p->plan->rule->rule->variables[variable]);
}

static const Datum *keep(Planner *p, Datum datum) {
  Datum *kept = arena_allocate(p->run.arena, sizeof *kept);
  *kept = datum;
  return kept;
}

void planner_declare_value(Planner *p, uint32_t variable, Datum value) {
  planner_declare(p, variable)->datum = keep(p, value);
}

static Planner start(af_context *context, Arena *arena, const RuleBinding *rule) {
  Planner p = {.plan = NEW(arena, RulePlan),
               .run = run_begin(context, arena),
               .cells = NEW_ARRAY(arena, PlanCell *, rule->rule->variable_count)};
  p.plan->rule = rule;
  return p;
}

static Things things_of_values(Planner *p, af_values values, bool of_types) {
  if (!of_types || !values.count)
    return (Things){(const void *const *)values.items, values.count};
  if (values.count == 1)
    return (Things){(const void *const *)&values.items[0]->type, 1};
  const void **types = (const void **)arena_allocate(p->run.arena, values.count * sizeof(void *));
  for (size_t i = 0; i < values.count; i++)
    types[i] = values.items[i]->type;
  return (Things){types, values.count};
}

// An index past the last part stands for all of them.
static af_step step_for(size_t index, size_t count, af_step_kind one, af_step_kind all) {
  return (af_step){.kind = index < count ? one : all, .index = (uint32_t)index};
}

static af_values operands_of(const Planner *p, const af_op *op, size_t index) {
  const uint16_t *variables = p->plan->rule->operand_variables;
  const PlanCell *loaded =
      variables && variables[index] != NO_SUCH_VARIABLE ? p->cells[variables[index]] : NULL;
  if (loaded)
    return (af_values){(const af_value *const *)loaded->things.items, loaded->things.count};
  af_range range = index < op->kind->schema->operand_count ? af_op_operand_range(op, index)
                                                           : (af_range){0, op->operand_count};
  return (af_values){op_operands(op) + range.first, range.count};
}

static af_values results_of(const af_op *op, size_t index) {
  size_t count = op->kind->schema->result_count;
  af_range range =
      index < count && count > 1 ? af_op_result_range(op, index) : (af_range){0, op->result_count};
  return (af_values){op_results(op) + range.first, range.count};
}

static void load_part(Planner *p, const af_op *op, PlanCell *cell) {
  const af_variable *variable = cell->variable;
  const af_op_schema *schema = op->kind->schema;
  size_t index = variable->index;
  af_step step;
  af_range range;
  switch (variable->kind) {
  case AF_VARIABLE_PROPERTY:
    cell->data = slot_data(variable, op_slots(op)[index]);
    cell->default_value = slot_data(variable, op->kind->binding->defaults[index].value);
    return;
  case AF_VARIABLE_DISCARDABLE:
    cell->data = af_attribute_find(op->attributes, string_from(variable->name));
    return;
  case AF_VARIABLE_REGION:
    step = step_for(index, schema->region_count, AF_STEP_REGION, AF_STEP_REGIONS);
    range = op_step_range(op, &step);
    cell->things = (Things){(const void *const *)op_regions(op) + range.first, range.count};
    return;
  case AF_VARIABLE_SUCCESSOR:
    step = step_for(index, schema->successor_count, AF_STEP_SUCCESSOR, AF_STEP_SUCCESSORS);
    range = op_step_range(op, &step);
    cell->things = (Things){(const void *const *)op_successors(op) + range.first, range.count};
    return;
  case AF_VARIABLE_OPERAND:
  case AF_VARIABLE_OPERAND_TYPE:
    cell->things = things_of_values(p, operands_of(p, op, index), variable->sort == AF_SORT_TYPE);
    return;
  default:
    cell->things = things_of_values(p, results_of(op, index), variable->sort == AF_SORT_TYPE);
  }
}

Planner planner_for_op(af_context *context, Arena *arena, const RuleBinding *rule,
                       const af_op *op) {
  Planner p = start(context, arena, rule);
  p.plan->op = p.subject.op = op;
  const af_variable *variables = rule->rule->variables;
  for (size_t i = 0, count = rule->rule->variable_count; i < count; i++) {
    if (!is_part(&variables[i]))
      continue;
    PlanCell *cell = new_cell(&p, &variables[i]);
    load_part(&p, op, cell);
    p.cells[i] = cell;
  }
  return p;
}

Planner planner_for_parameters(af_context *context, Arena *arena, const RuleBinding *rule,
                               const DefBinding *def, const af_attribute *const *parameters,
                               const Node *node) {
  Planner p = start(context, arena, rule);
  if (node && node->family == NODE_TYPE)
    p.subject.type = (const af_type *)node;
  else
    p.subject.attribute = (const af_attribute *)node;
  for (uint32_t i = 0; i < rule->rule->variable_count; i++) {
    const af_variable *variable = &rule->rule->variables[i];
    if (!is_part(variable))
      continue;
    PlanCell *cell = planner_declare(&p, i);
    cell->data = parameters[variable->index];
    cell->default_value = def ? def->defaults[variable->index].value : NULL;
  }
  return p;
}

PlanCell *planner_arguments_cell(Planner *p, const af_step *use) {
  const af_variable *variable = step_variable(p->plan->rule, use);
  PlanCell *region = p->cells[variable->index];
  bool of_types = variable->sort == AF_SORT_TYPE;
  PlanCell **cell = of_types ? &region->argument_types : &region->arguments;
  if (!*cell) {
    const af_block *entry = region->things.count ? af_region_entry(region->things.items[0]) : NULL;
    *cell = new_cell(p, variable);
    (*cell)->things = things_of_values(p, af_block_arguments(entry), of_types);
  }
  // A local may stand for another region next time.
  if (is_part(region->variable))
    p->cells[use->index] = *cell;
  return *cell;
}

PlanCell *planner_declare_pack(Planner *p, const af_step *pack) {
  VECTOR(const void *) items = {0};
  for (const af_step *use = pack + 2; use->kind == AF_STEP_VARIABLE; use++) {
    const PlanCell *member = planner_cell(p, use);
    for (size_t i = member->progress.cursor; i < member->things.count; i++)
      VECTOR_PUSH(p->run.arena, &items, member->things.items[i]);
  }
  PlanCell *cell = planner_declare(p, pack[1].index);
  cell->things = (Things){items.items, items.count};
  return cell;
}

// Using up.

const af_attribute *planner_absent(Planner *p, const PlanCell *cell) {
  return data_when_absent(p->run.context, cell->variable, cell->default_value);
}

static const af_attribute *data_of(Planner *p, const PlanCell *cell) {
  return cell->data ? cell->data : planner_absent(p, cell);
}

bool planner_split(Planner *p, PlanCell *cell) {
  if (cell->variable->sort != AF_SORT_DATA)
    return true;
  if (!cell->is_split) {
    const af_attribute *data = data_of(p, cell);
    cell->is_list = data && data_split(&p->run, cell->variable->codec, data, &cell->things);
    cell->things = cell->is_list ? cell->things : (Things){0};
    cell->is_split = true;
  }
  return cell->is_list;
}

static bool is_empty_region(const PlanCell *cell, const void *item) {
  return cell->variable->sort == AF_SORT_REGION && !(cell->variable->flags & AF_VARIABLE_LIST) &&
         !((const af_region *)item)->first_block;
}

bool planner_is_used_up(Planner *p, PlanCell *cell) {
  Progress progress = cell->progress;
  if (cell->variable->sort != AF_SORT_DATA)
    return progress.cursor == cell->things.count || is_empty_region(cell, cell->things.items[0]);
  if (progress.is_taken || !cell->data ||
      (!progress.cursor && !progress.is_entered && cell->data == planner_absent(p, cell)))
    return true;
  bool is_sparse = cell->variable->flags & AF_VARIABLE_SPARSE;
  if (!(progress.is_entered || progress.cursor || is_sparse) || !planner_split(p, cell))
    return false;
  while (is_sparse && progress.cursor < cell->things.count &&
         is_empty_dictionary(cell->things.items[progress.cursor]))
    progress.cursor++;
  return progress.cursor == cell->things.count;
}

const void *planner_take(Planner *p, const af_step *use) {
  PlanCell *cell = planner_cell(p, use);
  Progress progress = cell->progress;
  const void *item;
  if (cell->variable->sort == AF_SORT_DATA && !(use->flags & AF_STEP_ITEM)) {
    if (progress.is_taken || progress.cursor)
      return NULL;
    item = data_of(p, cell);
    progress.is_taken = true;
    p->shown_count += cell->data && cell->data != planner_absent(p, cell);
  } else {
    if (progress.is_taken || !planner_split(p, cell) || progress.cursor == cell->things.count)
      return NULL;
    item = cell->things.items[progress.cursor++];
    p->shown_count += !is_empty_region(cell, item);
  }
  planner_advance(p, cell, progress);
  return item;
}

Things planner_take_rest(Planner *p, PlanCell *cell) {
  size_t first = cell->progress.cursor, count = cell->things.count - first;
  planner_advance(p, cell, (Progress){cell->things.count, .is_entered = true});
  return (Things){count ? cell->things.items + first : NULL, count};
}

// Evaluating.

bool planner_lacks_names(const Planner *p) {
  return !p->printer || !p->printer->ops || p->printer->ops->collector;
}

String planner_value_name(Planner *p, const af_value *value) {
  Buffer text = {.arena = p->run.arena};
  value_name_append(&text, p->printer->ops->names[value->id]);
  return (String){text.data + 1, text.size - 1};
}

static Datum names_of(Planner *p, Datum values) {
  if (values.kind == DATUM_NULL)
    return values;
  if (planner_lacks_names(p))
    return datum_unknown();
  if (values.kind == DATUM_VALUE)
    return datum_string(planner_value_name(p, values.value));
  if (values.kind != DATUM_LIST)
    return datum_misfit(values);
  Datum *names = NEW_ARRAY(p->run.arena, Datum, values.list.count);
  for (size_t i = 0; i < values.list.count; i++)
    names[i] = names_of(p, list_at(values, i));
  return datum_list(LIST_DATA, names, values.list.count);
}

static Datum variable_datum(Planner *p, const af_step *use) {
  PlanCell *cell = planner_cell(p, use);
  const af_variable *variable = cell->variable;
  if (use->flags & AF_STEP_ITEM) {
    size_t index = cell->loop_count ? cell->mark : cell->progress.cursor;
    bool is_there = planner_split(p, cell) && index < cell->things.count;
    return item_datum(&p->run, variable, use->flags, is_there ? cell->things.items[index] : NULL);
  }
  bool is_computed = variable->kind == AF_VARIABLE_LOCAL && !(variable->flags & AF_VARIABLE_BOUND);
  if (variable->sort == AF_SORT_DATA && !is_computed &&
      (use->flags & (AF_STEP_QUALIFIED | AF_STEP_AS_TYPE)))
    return item_datum(&p->run, variable, use->flags, data_of(p, cell));
  if (!cell->datum)
    cell->datum =
        keep(p, variable->sort == AF_SORT_DATA ? item_datum(&p->run, variable, 0, data_of(p, cell))
                                               : things_datum(&p->run, variable, cell->things));
  return *cell->datum;
}

static Datum name_datum(Planner *p, const af_step *use) {
  if (use->flags & AF_STEP_ITEM)
    return names_of(p, variable_datum(p, use));
  PlanCell *cell = planner_cell(p, use);
  if (!cell->names)
    cell->names = keep(p, names_of(p, variable_datum(p, use)));
  return *cell->names;
}

typedef struct Inputs {
  Planner *planner;
  const af_step *expression;
} Inputs;

static Datum evaluate_value(Planner *p, const af_step *value);

static Datum read_input(Run *run, void *user, size_t index) {
  (void)run;
  const Inputs *inputs = user;
  return evaluate_value(inputs->planner, expression_input(inputs->expression, index));
}

static Datum evaluate_value(Planner *p, const af_step *value) {
  if (value->kind == AF_STEP_VARIABLE)
    return value->flags & AF_STEP_NAME ? name_datum(p, value) : variable_datum(p, value);
  Inputs inputs = {p, value};
  Subject subject = p->subject;
  subject.prints_locations = prints_locations(p->printer);
  subject.input = read_input;
  subject.user = &inputs;
  return rule_expression_datum(&p->run, value, &subject);
}

Datum planner_evaluate(Planner *p, const af_step *value) {
  p->run.work = 0;
  return evaluate_value(p, value);
}
