// Finds the printer's way through a rule. A step holds if the parser, reading what it writes, would
// give back what it took. A choice takes its first branch that holds.
#include "interp/def/defs.h"
#include "interp/rules/planner.h"

static bool plan_step(Planner *p, const af_step *step);

typedef struct Checkpoint {
  size_t actions, changes, shown_count;
} Checkpoint;

// What is planned from here to end_trial() can be undone.
static Checkpoint begin_trial(Planner *p) {
  p->trial_count++;
  return (Checkpoint){p->plan->actions.count, p->changes.count, p->shown_count};
}

// Returns `holds`.
static bool end_trial(Planner *p, Checkpoint point, bool holds) {
  p->trial_count--;
  if (holds) {
    p->changes.count = p->trial_count ? p->changes.count : 0;
    return true;
  }
  while (p->changes.count > point.changes) {
    Change change = p->changes.items[--p->changes.count];
    change.cell->progress = change.before;
  }
  p->plan->actions.count = point.actions;
  p->shown_count = point.shown_count;
  return false;
}

// Most steps are text, or a branch whose steps simply follow it, and need no call.
static bool plan_steps(Planner *p, Steps steps) {
  for (const af_step *step = steps.begin; step != steps.end; step++) {
    bool is_marked = step->flags & AF_STEP_ANCHOR;
    if (!is_marked && (step->kind == AF_STEP_LITERAL || step->kind == AF_STEP_WHITESPACE))
      planner_add(p, step, &step_facts(p->plan->rule, step)->literal);
    else if (!is_marked && step->kind == AF_STEP_BRANCH)
      continue;
    else if (!plan_step(p, step))
      return false;
    step += step->nested;
  }
  return true;
}

static bool plan_branch(Planner *p, const af_step *branch) {
  return plan_steps(p, (Steps){branch, step_next(branch)});
}

// If the last branch fails, so does the choice, and then a trial around it undoes both.
static bool plan_choice(Planner *p, const af_step *choice) {
  const af_step *branch = choice + 1;
  for (; step_next(branch) != step_next(choice); branch = step_next(branch)) {
    Checkpoint point = begin_trial(p);
    if (end_trial(p, point, plan_branch(p, branch)))
      return true;
  }
  return plan_branch(p, branch);
}

static bool plan_oilist(Planner *p, const af_step *oilist) {
  const af_step *separator = oilist + 1;
  Steps clauses = {step_next(separator), step_next(oilist)};
  bool is_first = true;
  FOR_EACH_STEP (clause, clauses) {
    Checkpoint point = begin_trial(p);
    if (end_trial(p, point, (is_first || plan_branch(p, separator)) && plan_branch(p, clause)))
      is_first = false;
    else if (clause->flags & AF_STEP_REQUIRED)
      return false;
  }
  return true;
}

// Loops.

// Grows with each item that is taken from the lists.
static size_t total_progress(Planner *p, Steps lists) {
  size_t total = 0;
  FOR_EACH_STEP (list, lists)
    total += planner_cell(p, list)->progress.cursor + planner_cell(p, list)->progress.is_taken;
  return total;
}

static bool has_items_left(Planner *p, Steps lists) {
  FOR_EACH_STEP (list, lists) {
    PlanCell *cell = planner_cell(p, list);
    bool is_list = cell->variable->flags & AF_VARIABLE_LIST;
    if (is_list ? planner_split(p, cell) && cell->progress.cursor < cell->things.count
                : !planner_is_used_up(p, cell))
      return true;
  }
  return false;
}

static bool plan_round(Planner *p, const af_step *each, size_t round) {
  Loop loop = step_loop(each);
  if (step_facts(p->plan->rule, each)->has_index)
    planner_declare_value(p, each->index, datum_integer((int64_t)round));
  FOR_EACH_STEP (list, steps_inside(loop.lists))
    if (list->flags & AF_STEP_ITEM)
      planner_cell(p, list)->mark = planner_cell(p, list)->progress.cursor;
  return (!round || plan_branch(p, loop.separator)) && plan_branch(p, loop.body);
}

// `wanted` is SIZE_MAX if the loop goes on for as long as it can.
static bool plan_rounds(Planner *p, const af_step *each, size_t wanted) {
  Steps lists = steps_inside(step_loop(each).lists);
  for (size_t round = 0; wanted != SIZE_MAX && round < wanted; round++)
    if (!plan_round(p, each, round))
      return false;
  for (size_t round = 0; wanted == SIZE_MAX && has_items_left(p, lists); round++) {
    Checkpoint point = begin_trial(p);
    size_t before = total_progress(p, lists);
    if (!end_trial(p, point, plan_round(p, each, round) && total_progress(p, lists) != before))
      break;
  }
  return true;
}

static bool find_count(Planner *p, const af_step *count, size_t *wanted) {
  *wanted = SIZE_MAX;
  if (!count)
    return true;
  size_t shown_count = p->shown_count;
  Datum datum = count->kind == AF_STEP_VARIABLE
                    ? item_datum(&p->run, step_variable(p->plan->rule, count), count->flags,
                                 planner_take(p, count))
                    : planner_evaluate(p, count);
  p->shown_count = shown_count;
  *wanted = (size_t)datum.integer;
  return datum.kind == DATUM_INTEGER && *wanted <= SNIPPET_REPEAT_LIMIT;
}

// A loop gives the parser a list, if only an empty one. So it cannot write one that is absent.
static bool enter_lists(Planner *p, Steps lists) {
  FOR_EACH_STEP (list, lists) {
    PlanCell *cell = planner_cell(p, list);
    if (!(list->flags & AF_STEP_ITEM))
      continue;
    if (!planner_split(p, cell) && (cell->data || !(cell->variable->flags & AF_VARIABLE_SPARSE)))
      return false;
    Progress progress = cell->progress;
    progress.is_entered = true;
    planner_advance(p, cell, progress);
  }
  return true;
}

static bool plan_each(Planner *p, const af_step *each) {
  Loop loop = step_loop(each);
  size_t wanted;
  if (!find_count(p, loop.count, &wanted) || !enter_lists(p, steps_inside(loop.lists)))
    return false;
  size_t *marks = NEW_ARRAY(p->run.arena, size_t, loop.lists->nested);
  FOR_EACH_STEP (list, steps_inside(loop.lists)) {
    marks[list - loop.lists - 1] = planner_cell(p, list)->mark;
    planner_cell(p, list)->loop_count += (list->flags & AF_STEP_ITEM) != 0;
  }
  bool holds = plan_rounds(p, each, wanted);
  FOR_EACH_STEP (list, steps_inside(loop.lists)) {
    planner_cell(p, list)->mark = marks[list - loop.lists - 1];
    planner_cell(p, list)->loop_count -= (list->flags & AF_STEP_ITEM) != 0;
  }
  return holds;
}

// Conditions.

static bool is_excused(const Planner *p, Datum datum) {
  return datum.kind == DATUM_UNKNOWN && planner_lacks_names(p);
}

// The parser gives the arguments of two regions the same names, and the printer must have too.
static bool is_same_item(Planner *p, const af_variable *variable, const void *held, Datum datum) {
  const void *item;
  if (!datum_item(&p->run, variable, 0, datum, &item))
    return false;
  if (item == held || variable->kind != AF_VARIABLE_ARGUMENT || !item)
    return item == held;
  return planner_lacks_names(p) ||
         string_equal(planner_value_name(p, held), planner_value_name(p, item));
}

// One type serves all the values whose type it is, and all the members of a pack.
static bool plan_set_rest(Planner *p, PlanCell *cell, const af_step *value) {
  const af_variable *variable = cell->variable;
  Things rest = planner_take_rest(p, cell);
  if (!rest.count && variable->kind == AF_VARIABLE_OPERAND_TYPE)
    return true;
  Datum datum = planner_evaluate(p, value);
  if (datum.kind == DATUM_ATTRIBUTE && attribute_kind(datum.attribute) == AF_ATTRIBUTE_ARRAY)
    datum = datum_as_list(&p->run, datum);
  if (!datum_is_known(datum) || datum.kind == DATUM_NULL)
    return datum.kind == DATUM_NULL ? !rest.count : is_excused(p, datum);
  bool is_list = datum.kind == DATUM_LIST;
  bool repeats = variable->sort == AF_SORT_TYPE && variable->kind != AF_VARIABLE_RESULT_TYPE;
  if (is_list ? datum.list.count != rest.count : !repeats && rest.count != 1)
    return false;
  for (size_t i = 0; i < rest.count; i++)
    if (!is_same_item(p, variable, rest.items[i], is_list ? list_at(datum, i) : datum))
      return false;
  return true;
}

// Arguments that are set to operands are written with their names.
static bool plan_shadows(Planner *p, const af_step *set) {
  PlanCell *arguments = planner_cell(p, set + 1);
  Things region = p->cells[arguments->variable->index]->things;
  Things operands = planner_cell(p, set + 2)->things;
  if (!region.count || planner_take_rest(p, arguments).count != operands.count)
    return false;
  planner_add(p, set, region.items[0])->things = operands;
  return true;
}

static bool plan_set(Planner *p, const af_step *set) {
  const af_step *use = set + 1;
  PlanCell *cell = planner_cell(p, use);
  const af_variable *variable = cell->variable;
  bool is_item = use->flags & AF_STEP_ITEM;
  if (variable->kind == AF_VARIABLE_ARGUMENT && !is_item && use[1].kind == AF_STEP_VARIABLE &&
      step_variable(p->plan->rule, use + 1)->kind == AF_VARIABLE_OPERAND)
    return plan_shadows(p, set);
  if (variable->sort != AF_SORT_DATA && !is_item)
    return plan_set_rest(p, cell, use + 1);
  if (!is_item && (cell->progress.is_taken || cell->progress.cursor))
    return false;
  Datum datum = planner_evaluate(p, use + 1);
  size_t shown_count = p->shown_count;
  const void *held = planner_take(p, use), *item;
  p->shown_count = shown_count;
  if (is_item && !held)
    return false;
  if (!datum_is_known(datum))
    return is_excused(p, datum);
  if (variable->sort != AF_SORT_DATA)
    return is_same_item(p, variable, held, datum);
  return datum_item(&p->run, variable, use->flags, datum, &item) &&
         (item || is_item ? item : planner_absent(p, cell)) == held;
}

static bool plan_drop(Planner *p, const af_step *use) {
  size_t shown_count = p->shown_count;
  PlanCell *cell = planner_cell(p, use);
  if (use->flags & AF_STEP_ITEM)
    planner_take(p, use);
  else if (cell->variable->sort == AF_SORT_DATA)
    planner_advance(p, cell, (Progress){.is_taken = true});
  else
    planner_take_rest(p, cell);
  p->shown_count = shown_count;
  return true;
}

static bool plan_condition(Planner *p, const af_step *step) {
  Datum holds = datum_condition(planner_evaluate(p, step + 1));
  return holds.kind == DATUM_INTEGER ? holds.integer : is_excused(p, holds);
}

// Scopes.

static bool fill_local(Planner *p, PlanCell *cell, Datum datum) {
  const af_variable *variable = cell->variable;
  if (variable->sort == AF_SORT_DATA)
    return datum_item(&p->run, variable, 0, datum, (const void **)&cell->data);
  if (datum.kind != DATUM_LIST)
    datum = datum_list(LIST_DATA, arena_copy(p->run.arena, &datum, sizeof datum),
                       datum.kind != DATUM_NULL);
  const void **items = NEW_ARRAY(p->run.arena, const void *, datum.list.count);
  for (size_t i = 0; i < datum.list.count; i++)
    if (!datum_item(&p->run, variable, 0, list_at(datum, i), &items[i]) || !items[i])
      return false;
  cell->things = (Things){items, datum.list.count};
  return true;
}

static bool plan_let(Planner *p, const af_step *let) {
  Datum datum = planner_evaluate(p, let + 2);
  if (!(step_variable(p->plan->rule, let + 1)->flags & AF_VARIABLE_BOUND)) {
    planner_declare_value(p, let[1].index, datum);
    return plan_branch(p, step_scope(let));
  }
  PlanCell *local = planner_declare(p, let[1].index);
  // What is made of names is text, which has no aliases. Any will do to find those of the rest.
  if (is_excused(p, datum))
    datum = local->variable->flags & AF_VARIABLE_LIST ? datum_null() : datum_string(AF_STRING("_"));
  return datum_is_known(datum) && fill_local(p, local, datum) && plan_branch(p, step_scope(let)) &&
         planner_is_used_up(p, local);
}

static bool plan_match(Planner *p, const af_step *match) {
  const DefBinding *def = matched_def(p->run.context, match);
  size_t shown_count = p->shown_count;
  const Node *node = planner_take(p, match + 1);
  p->shown_count = shown_count;
  if (node && (match->flags & AF_STEP_AS_TYPE))
    node = (const Node *)item_type(step_variable(p->plan->rule, match + 1), node);
  if (!def || !node || def_of(p->run.context, node) != def)
    return false;
  size_t count = def->kind.schema->parameter_count;
  for (size_t i = 0; i < count; i++) {
    PlanCell *local = planner_declare(p, match[2 + i].index);
    local->data = node_child(node, i);
    local->default_value = def->defaults[i].value;
  }
  if (!plan_branch(p, step_scope(match)))
    return false;
  for (size_t i = 0; i < count; i++)
    if (!planner_is_used_up(p, planner_cell(p, match + 2 + i)))
      return false;
  return true;
}

static bool plan_pack(Planner *p, const af_step *step) {
  PlanCell *pack = planner_declare_pack(p, step);
  if (!plan_branch(p, step_scope(step)))
    return false;
  if (!pack->progress.cursor)
    return true;
  for (const af_step *member = step + 2; member->kind == AF_STEP_VARIABLE; member++)
    planner_take_rest(p, planner_cell(p, member));
  return planner_is_used_up(p, pack);
}

static bool plan_unmarked(Planner *p, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_BRANCH:
    return plan_steps(p, steps_inside(step));
  case AF_STEP_INDENT:
    return planner_add(p, step, NULL) && plan_steps(p, steps_inside(step)) &&
           planner_add(p, NULL, NULL);
  case AF_STEP_CHOICE:
    return plan_choice(p, step);
  case AF_STEP_OILIST:
    return plan_oilist(p, step);
  case AF_STEP_EACH:
    return plan_each(p, step);
  case AF_STEP_SET:
    return plan_set(p, step);
  case AF_STEP_DROP:
    return plan_drop(p, step + 1);
  case AF_STEP_IF:
    return plan_condition(p, step);
  case AF_STEP_LET:
    return plan_let(p, step);
  case AF_STEP_MATCH:
    return plan_match(p, step);
  case AF_STEP_PACK:
    return plan_pack(p, step);
  default:
    return planner_plan_leaf(p, step);
  }
}

static bool plan_step(Planner *p, const af_step *step) {
  size_t shown_count = p->shown_count;
  return plan_unmarked(p, step) &&
         (!(step->flags & AF_STEP_ANCHOR) || p->shown_count != shown_count);
}

// The whole rule.

static bool plan_rule(Planner *p) {
  enum { USUAL_ACTION_COUNT = 32 };
  const af_rule *rule = p->plan->rule->rule;
  if (p->plan->rule->format.missing)
    return false;
  VECTOR_RESERVE(p->run.arena, &p->plan->actions, USUAL_ACTION_COUNT);
  if (!plan_steps(p, steps_of_rule(rule)))
    return false;
  for (size_t i = 0; i < rule->variable_count; i++) {
    const af_variable *variable = &rule->variables[i];
    bool may_be_left =
        variable->kind == AF_VARIABLE_PROPERTY || variable->kind == AF_VARIABLE_DISCARDABLE;
    if (is_part(variable) && (variable->flags & AF_VARIABLE_BOUND) && !may_be_left &&
        !planner_is_used_up(p, p->cells[i]))
      return false;
    // The region was written without its arguments' types.
    const PlanCell *region = is_part(variable) ? p->cells[i] : NULL;
    if (region && region->arguments && region->arguments->progress.cursor &&
        !(region->argument_types && planner_is_used_up(p, region->argument_types)))
      return false;
  }
  return true;
}

static const af_step *planned(const RulePlan *plan, af_step_kind kind) {
  for (size_t i = plan->actions.count; i--;)
    if (plan->actions.items[i].step && plan->actions.items[i].step->kind == kind)
      return plan->actions.items[i].step;
  return NULL;
}

const RulePlan *rule_plan_op(af_printer *printer, const RuleBinding *rule, const af_op *op,
                             const af_step *custom) {
  const RulePlan *usual = rule->sequence.count ? plan_sequence(printer, rule, op, custom) : NULL;
  if (usual)
    return usual;
  Planner p = planner_for_op(printer->context, printer->scratch, rule, op);
  p.printer = printer;
  p.custom = custom;
  if (!plan_rule(&p))
    return NULL;
  const af_step *attr_dict = planned(p.plan, AF_STEP_ATTR_DICT);
  bool has_prop_dict = rule->has_prop_dict && planned(p.plan, AF_STEP_PROP_DICT);
  if (!planner_gather_leftovers(&p, attr_dict ? attr_dict->flags : AF_STEP_HIDE_DEFAULTS,
                                has_prop_dict))
    return NULL;
  return (attr_dict || !p.plan->attributes.count) && (has_prop_dict || !p.plan->properties.count)
             ? p.plan
             : NULL;
}

const af_region *rule_plan_model(const RulePlan *plan) {
  const af_region *model = NULL;
  for (size_t i = 0; i < plan->actions.count; i++) {
    const af_step *step = plan->actions.items[i].step;
    if (!step)
      continue;
    // A SET that is left in a plan gives the region's arguments other names.
    if (step->kind == AF_STEP_LOCATION || step->kind == AF_STEP_SET)
      return NULL;
    if (step->kind == AF_STEP_IMPLIED && is_part(step_variable(plan->rule, step + 1)))
      model = plan->actions.items[i].item;
  }
  return model;
}

const RulePlan *rule_plan_parameters(af_printer *printer, const RuleBinding *rule,
                                     const DefBinding *def, const af_attribute *const *parameters,
                                     const Node *node) {
  Planner p =
      planner_for_parameters(printer->context, printer->scratch, rule, def, parameters, node);
  p.printer = printer;
  return plan_rule(&p) ? p.plan : NULL;
}
