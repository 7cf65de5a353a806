#include "analysis/instances/solver.h"

#include "analysis/instances/scene.h"
#include "interp/verify/traits.h"
#include "snippet/run/run.h"

enum {
  UNBUILDABLE = 1000,
  BASE_BUDGET = 3000,
  PRESENCE_BUDGET = 200, // To put in an optional part.
  VARIANT_BUDGET = 12,   // To try another value.
};
#define NO_KNOB SIZE_MAX

// Without segment sizes, the lists of an op are all of one length.
static size_t count_uneven_lists(const Model *model, const Choice *instance, size_t begin,
                                 size_t end, const af_part_schema *parts) {
  size_t uneven = 0;
  size_t first = NO_KNOB;
  for (size_t k = begin; k < end; k += PART_KNOBS) {
    if (parts[model_knob(model, k)->index].arity == AF_SINGLE)
      continue;
    first = first == NO_KNOB ? k : first;
    uneven += instance_count(instance, k) != instance_count(instance, first);
  }
  return uneven;
}

static size_t count_uneven(const Model *model, const Choice *instance) {
  const af_op_schema *op = model->kind->schema;
  size_t uneven = 0;
  if (model->kind->binding->operand_segments < 0)
    uneven += count_uneven_lists(model, instance, 0, model->result_knobs, op->operands);
  if (model->kind->binding->result_segments < 0)
    uneven +=
        count_uneven_lists(model, instance, model->result_knobs, model->region_knobs, op->results);
  return uneven;
}

static bool breaks(af_context *context, const af_constraint *constraint, Subject self) {
  return constraint && snippet_test(context, constraint->predicate, self) == TRUTH_FALSE;
}

// The verifier stops at the first broken rule. This goes on, so that the solver can see progress.
static size_t count_broken_rules(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  size_t broken = 0;
  for (size_t i = 0; i < schema->trait_count; i++) {
    const af_trait *trait = &schema->traits[i];
    const KnownTrait *known =
        trait->kind == AF_TRAIT_PREDICATE ? NULL : known_trait_named(trait->name);
    broken += known ? known->verify && !known->verify(context, op, trait)
                    : breaks(context, trait->constraint, (Subject){.op = op});
  }
  for (size_t i = 0; i < op->region_count; i++) {
    size_t part = i < schema->region_count ? i : schema->region_count - 1;
    broken += breaks(context, schema->regions[part].constraint,
                     (Subject){.region = op_regions(op)[i], .op = op});
  }
  return broken;
}

// Returns 0 exactly if the instance is valid.
static size_t cost_of(const Model *model, const Choice *instance) {
  if (model->def)
    return !def_instance(model, instance);
  size_t uneven = count_uneven(model, instance);
  if (uneven)
    return UNBUILDABLE + uneven;
  Scene scene = scene_build(model, instance);
  if (!scene.module)
    return UNBUILDABLE;
  size_t cost = af_verify_op(af_module_root(scene.module))
                    ? 0
                    : 1 + count_broken_rules(model->analysis->context, scene.op);
  af_module_free(scene.module);
  return cost;
}

bool instance_is_valid(const Model *model, const Choice *instance) {
  return !cost_of(model, instance);
}

typedef struct Solver {
  const Model *model;
  Arena *arena;
  size_t fixed; // A knob that must stay, or NO_KNOB.
  size_t budget;
  Instance best, guess;
  size_t cost; // Of `best`.
  uint64_t random;
} Solver;

// Takes the guess if it is better.
static bool consider(Solver *solver) {
  const Model *model = solver->model;
  if (!solver->budget || !solver->cost ||
      !memcmp((void *)solver->guess, (void *)solver->best, model->knobs.count * sizeof(Choice)))
    return false;
  solver->budget--;
  size_t cost = cost_of(model, solver->guess);
  if (cost >= solver->cost)
    return false;
  solver->cost = cost;
  instance_assign(model, solver->best, solver->guess);
  return true;
}

static void set_all_counts(const Model *model, Instance instance, size_t knob, size_t fixed) {
  for (size_t k = 0; k < model->region_knobs; k += PART_KNOBS)
    for (size_t i = 0; k != fixed && i < model_knob(model, k)->domain.count; i++)
      if (model_knob(model, k)->domain.items[i] == instance[knob])
        instance[k] = instance[knob];
}

// Tries the choice with what the rules derive from it, and then with more that goes along.
static bool consider_choice(Solver *solver, size_t knob, Choice choice) {
  const Model *model = solver->model;
  KnobKind kind = model_knob(model, knob)->kind;
  size_t ways = kind == KNOB_TYPE ? 3 : 1 + (kind == KNOB_COUNT);
  size_t kept = solver->fixed == NO_KNOB ? knob : solver->fixed;
  for (size_t way = 0; way < ways; way++) {
    instance_assign(model, solver->guess, solver->best);
    if (way && kind == KNOB_TYPE)
      spread_type(model, solver->guess, knob, choice, solver->fixed, way == 2);
    solver->guess[knob] = choice;
    if (way && kind == KNOB_COUNT)
      set_all_counts(model, solver->guess, knob, solver->fixed);
    derive_types(model, solver->guess, kept);
    if (consider(solver))
      return true;
  }
  return false;
}

typedef enum Reach { REACH_RELATED, REACH_CHOICES, REACH_DOMAIN, REACH_COUNT } Reach;

static Choices candidates(const Solver *solver, size_t index, Reach reach) {
  const Knob *knob = model_knob(solver->model, index);
  if (index == solver->fixed || !knob_is_live(solver->model, solver->best, index))
    return (Choices){0};
  if (reach != REACH_RELATED)
    return reach == REACH_CHOICES ? knob->choices : knob->domain;
  if (knob->kind == KNOB_TYPE || knob->kind == KNOB_LAST_TYPE)
    return related_types(solver->arena, solver->model, solver->best, index);
  return knob->kind == KNOB_COUNT || knob->kind == KNOB_BODY ? knob->choices : (Choices){0};
}

// Makes one change for the better, the likeliest first.
static bool improve(Solver *solver) {
  for (Reach reach = REACH_RELATED; reach < REACH_COUNT; reach++)
    for (size_t k = 0; k < solver->model->setting_knob && solver->budget; k++) {
      Choices choices = candidates(solver, k, reach);
      for (size_t i = 0; i < choices.count && solver->budget; i++)
        if (choices.items[i] != solver->best[k] && consider_choice(solver, k, choices.items[i]))
          return true;
    }
  return false;
}

// Leaves a dead end by changing two knobs at random.
static void stumble(Solver *solver) {
  const Model *model = solver->model;
  for (int i = 0; i < 2; i++) {
    solver->random = hash_word(solver->random, solver->budget);
    size_t k = solver->random % model->knobs.count;
    Choices domain = model_knob(model, k)->domain;
    if (domain.count && k != solver->fixed)
      solver->best[k] = domain.items[(solver->random >> 32) % domain.count];
  }
  derive_types(model, solver->best, solver->fixed);
  solver->cost = cost_of(model, solver->best);
  solver->budget--;
}

static Solver start(const Model *model, const Choice *instance, size_t fixed, size_t budget) {
  Arena *arena = arena_create(&model->analysis->context->heap);
  return (Solver){model,
                  arena,
                  fixed,
                  budget,
                  instance_copy(arena, model, instance),
                  instance_copy(arena, model, instance),
                  .cost = SIZE_MAX};
}

static bool finish(Solver *solver, Instance instance) {
  while (solver->cost && solver->budget)
    if (!improve(solver) && solver->budget)
      stumble(solver);
  if (!solver->cost)
    instance_assign(solver->model, instance, solver->best);
  arena_destroy(solver->arena);
  return !solver->cost;
}

bool instance_set(const Model *model, Instance instance, size_t knob, Choice choice,
                  size_t budget) {
  Choice old = instance[knob];
  instance[knob] = choice;
  size_t cost = cost_of(model, instance);
  if (!cost)
    return true;
  Solver solver = start(model, instance, knob, budget);
  instance[knob] = old;
  solver.cost = cost;
  // Each guess starts from the old instance, since what went with the old choice goes with the new.
  for (size_t way = 0; way < 3 && model_knob(model, knob)->kind == KNOB_TYPE; way++) {
    instance_assign(model, solver.guess, instance);
    if (way)
      spread_type(model, solver.guess, knob, choice, knob, way == 2);
    solver.guess[knob] = choice;
    derive_types(model, solver.guess, knob);
    consider(&solver);
  }
  if (model_knob(model, knob)->kind != KNOB_TYPE)
    consider_choice(&solver, knob, choice);
  return finish(&solver, instance);
}

static bool solve_base(Model *model) {
  Instance base = instance_copy(model->analysis->arena, model, model->first);
  derive_types(model, base, NO_KNOB);
  // Some ops are valid only in a function.
  if (model->kind && !instance_is_valid(model, base)) {
    base[model->setting_knob] = &function_setting;
    if (!instance_is_valid(model, base))
      base[model->setting_knob] = model->first[model->setting_knob];
  }
  Solver solver = start(model, base, NO_KNOB, BASE_BUDGET);
  solver.cost = cost_of(model, base);
  if (solver.cost == UNBUILDABLE)
    solver.budget = 0;
  if (finish(&solver, base))
    model->base = base;
  return model->base;
}

// Returns false if the op needs a parent and none can be built.
static bool choose_parent(Model *model) {
  const af_op_schema *op = model->kind ? model->kind->schema : NULL;
  const af_trait *trait = op ? schema_find_trait(op->traits, op->trait_count, "HasParent") : NULL;
  if (trait && model->kind->binding->parents)
    trait = model->kind->binding->parents;
  for (size_t i = 0; trait && i < trait->argument_count; i++) {
    Model *parent = model_of_op(model->analysis, trait->arguments[i]);
    // One that is written as we would write it is best.
    if (parent && model_find_base(parent) &&
        (!model->parent ||
         (model->parent->kind->binding->format.missing && !parent->kind->binding->format.missing)))
      model->parent = parent;
  }
  return !trait || model->parent;
}

bool model_find_base(Model *model) {
  if (model->base_progress != NOT_STARTED || model->obstacle || !model->first)
    return model->base;
  model->base_progress = UNDER_WAY;
  bool has_parent = model->analysis->model_depth++ <= MODEL_DEPTH_LIMIT && choose_parent(model);
  model->analysis->model_depth--;
  if (!has_parent)
    model->obstacle = "the parent that it needs cannot be built";
  else if (!solve_base(model))
    model->obstacle = "no valid instance was found";
  model->base_progress = FINISHED;
  return model->base;
}

void instance_apply(const Model *model, Instance instance, const Move *move) {
  for (size_t k = 0; k < model->knobs.count; k++)
    if (move->instance[k] != model->base[k])
      instance[k] = move->instance[k];
}

static void add_move(Model *model, const Choice *from, size_t knob, size_t rank, Choice choice) {
  const Knob *varied = model_knob(model, knob);
  Instance instance = instance_copy(model->analysis->arena, model, from);
  bool is_presence = varied->kind == KNOB_COUNT || (varied->is_optional && rank == 1);
  if (choice != from[knob] &&
      instance_set(model, instance, knob, choice, is_presence ? PRESENCE_BUDGET : VARIANT_BUDGET))
    VECTOR_PUSH(model->analysis->arena, &model->moves, (Move){knob, rank, instance});
}

// Returns an instance on which the knob has an effect, or NULL.
static const Choice *where_live(const Model *model, size_t knob) {
  bool needs_block = model_knob(model, knob)->kind == KNOB_TERMINATOR;
  for (size_t i = 0; i <= model->moves.count; i++) {
    const Choice *instance = i ? model->moves.items[i - 1].instance : model->base;
    bool has_block = false;
    for (size_t k = model->region_knobs; k < model->successor_knobs; k += REGION_KNOBS)
      has_block |=
          instance_count(instance, k) && ((const Body *)instance[k + PART_BODY])->has_terminator;
    if (knob_is_live(model, instance, knob) && (has_block || !needs_block))
      return instance;
  }
  return NULL;
}

// Several traits ask only that shapes be compatible, though a format takes them to be equal.
static void add_loose_move(Model *model, size_t knob) {
  size_t type_knob = model_knob(model, knob)->count_knob + PART_TYPE;
  for (size_t i = 0; i <= model->moves.count; i++) {
    const Choice *from = i ? model->moves.items[i - 1].instance : model->base;
    const af_type *type = loosened_type(model->analysis->context, from[type_knob]);
    if (!type)
      continue;
    Instance instance = instance_copy(model->analysis->arena, model, from);
    if (!knob_is_live(model, instance, knob))
      for (size_t j = 0; j < model->moves.count; j++)
        if (model->moves.items[j].knob == type_knob - PART_TYPE)
          instance[type_knob - PART_TYPE] = model->moves.items[j].instance[type_knob - PART_TYPE];
    instance[knob] = type;
    if (knob_is_live(model, instance, knob) && instance_is_valid(model, instance))
      VECTOR_PUSH(model->analysis->arena, &model->moves, (Move){knob, SIZE_MAX, instance});
    return;
  }
}

static void find_full(Model *model) {
  model->full = instance_copy(model->analysis->arena, model, model->base);
  Instance guess = instance_copy(model->analysis->arena, model, model->base);
  for (size_t i = 0; i < model->moves.count; i++) {
    const Move *move = &model->moves.items[i];
    if (!model_knob(model, move->knob)->is_optional || move->rank != 1 ||
        model_knob(model, move->knob)->kind == KNOB_NOTE)
      continue;
    instance_assign(model, guess, model->full);
    instance_apply(model, guess, move);
    if (instance_is_valid(model, guess))
      instance_assign(model, model->full, guess);
    else
      instance_set(model, model->full, move->knob, move->instance[move->knob], VARIANT_BUDGET);
  }
}

bool model_find_moves(Model *model) {
  if (!model_find_base(model) || model->move_progress != NOT_STARTED)
    return model->move_progress == FINISHED;
  model->move_progress = UNDER_WAY;
  for (size_t k = 0; k < model->setting_knob; k++) {
    Choices choices = model_knob(model, k)->choices;
    const Choice *from = where_live(model, k);
    for (size_t i = 0; from && i < choices.count; i++)
      add_move(model, from, k, i, choices.items[i]);
  }
  for (size_t k = 0; k < model->region_knobs; k++)
    if (model_knob(model, k)->kind != KNOB_COUNT)
      add_loose_move(model, k);
  find_full(model);
  model->move_progress = FINISHED;
  return true;
}

const char *subject_obstacle(Analysis *analysis, const SummarySubject *subject) {
  if (subject->op) {
    const OpKind *kind = op_kind_named(analysis->context, string_from(subject->op->name));
    if (kind->schema != subject->op)
      return "another op has the same name";
    if (kind->binding->format.missing)
      return string_format(analysis->results, "it needs %s", kind->binding->format.missing);
  }
  Model *model = model_of(analysis, subject);
  return model_find_moves(model) ? NULL : model->obstacle;
}
