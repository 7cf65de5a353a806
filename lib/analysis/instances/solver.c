// Local search for valid instances. The cost of an instance is the number of rules that it breaks.
#include "analysis/instances/solver.h"

#include "analysis/instances/test_module.h"
#include "asm/print/printer.h"
#include "interp/op/format.h"
#include "interp/verify/traits.h"
#include "snippet/run/run.h"

enum {
  UNBUILDABLE = 1000,
  BASE_BUDGET = 3000,
  WRITABLE_BUDGET = 300, // To make the base one that its rules can write.
  PRESENCE_BUDGET = 200, // To put in an optional part.
  VARIANT_BUDGET = 12,   // To try another value.
};
#define NO_FACTOR SIZE_MAX

// Without segment sizes, the lists of an op are all of one length.
static size_t count_uneven_lists(const Model *model, const Choice *instance, size_t begin,
                                 size_t end, const af_part_schema *parts) {
  size_t uneven = 0;
  size_t first = NO_FACTOR;
  for (size_t k = begin; k < end; k += PART_FACTORS) {
    if (parts[model_factor(model, k)->index].arity == AF_SINGLE)
      continue;
    first = first == NO_FACTOR ? k : first;
    uneven += instance_count(instance, k) != instance_count(instance, first);
  }
  return uneven;
}

static size_t count_uneven(const Model *model, const Choice *instance) {
  const af_op_schema *op = model->kind->schema;
  size_t uneven = 0;
  if (model->kind->binding->operand_segments < 0)
    uneven += count_uneven_lists(model, instance, 0, model->result_factors, op->operands);
  if (model->kind->binding->result_segments < 0)
    uneven += count_uneven_lists(model, instance, model->result_factors, model->region_factors,
                                 op->results);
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
    broken += trait->kind == AF_TRAIT_PREDICATE
                  ? breaks(context, trait->constraint, (Subject){.op = op})
                  : !core_trait_holds(context, op, trait);
  }
  for (size_t i = 0; i < op->region_count; i++) {
    size_t part = i < schema->region_count ? i : schema->region_count - 1;
    broken += breaks(context, schema->regions[part].constraint,
                     (Subject){.region = op_regions(op)[i], .op = op});
  }
  return broken;
}

// Exactly one of `op` and `node` is given.
static bool rules_can_write(af_context *context, const af_op *op, const Node *node) {
  size_t unwritable_count = context->interpreter->unwritable_count;
  af_printer printer;
  printer_init(&printer, context, (af_writer){0});
  printer.held = 1;
  bool has_plan = !op || !op_has_trait(op, OP_PLANS_PRINTING) || op_plan_printer(&printer, op);
  if (node && node->family == NODE_TYPE)
    af_print_type(&printer, (const af_type *)node);
  else if (node)
    af_print_attribute(&printer, (const af_attribute *)node);
  printer_finish(&printer);
  return has_plan && context->interpreter->unwritable_count == unwritable_count;
}

// Returns 0 exactly if the instance is valid.
static size_t cost_of(const Model *model, const Choice *instance) {
  af_context *context = model->analysis->context;
  bool is_held = model->is_held_to_rules;
  if (model->def) {
    const Node *node = def_instance(model, instance);
    return node ? is_held && !rules_can_write(context, NULL, node) : 1 + is_held;
  }
  size_t uneven = count_uneven(model, instance);
  if (uneven)
    return UNBUILDABLE + uneven;
  TestModule test = test_module_build(model, instance);
  if (!test.module)
    return UNBUILDABLE;
  size_t cost = af_verify_op(af_module_root(test.module))
                    ? is_held && !rules_can_write(context, test.op, NULL)
                    : 1 + is_held + count_broken_rules(context, test.op);
  af_module_free(test.module);
  return cost;
}

bool instance_is_valid(const Model *model, const Choice *instance) {
  return !cost_of(model, instance);
}

typedef struct Solver {
  const Model *model;
  Arena *arena;
  size_t fixed; // A factor that must stay, or NO_FACTOR.
  size_t budget;
  Instance best, guess;
  size_t cost; // Of `best`.
  uint64_t random;
} Solver;

// Takes the guess if it is better.
static bool consider(Solver *solver) {
  const Model *model = solver->model;
  if (!solver->budget || !solver->cost ||
      !memcmp((void *)solver->guess, (void *)solver->best, model->factors.count * sizeof(Choice)))
    return false;
  solver->budget--;
  size_t cost = cost_of(model, solver->guess);
  if (cost >= solver->cost)
    return false;
  solver->cost = cost;
  instance_assign(model, solver->best, solver->guess);
  return true;
}

static void set_all_counts(const Model *model, Instance instance, size_t factor, size_t fixed) {
  for (size_t k = 0; k < model->region_factors; k += PART_FACTORS)
    for (size_t i = 0; k != fixed && i < model_factor(model, k)->domain.count; i++)
      if (model_factor(model, k)->domain.items[i] == instance[factor])
        instance[k] = instance[factor];
}

// A rule may tie the arguments of a region to the op's lists.
static bool may_be_loop(const Model *model) {
  return model->rule && model->region_factors < model->successor_factors;
}

static void carry_lists(const Model *model, Instance instance, size_t fixed) {
  for (size_t k = model->region_factors + PART_BODY; k < model->successor_factors;
       k += REGION_FACTORS)
    if (k != fixed)
      instance[k] = body_carrying_lists(instance[k]);
}

// Tries the choice with what the rules derive from it, and then with more that goes along.
static bool consider_choice(Solver *solver, size_t factor, Choice choice) {
  const Model *model = solver->model;
  FactorKind kind = model_factor(model, factor)->kind;
  size_t ways = kind == FACTOR_TYPE ? 3 : kind == FACTOR_COUNT ? 2 + (size_t)may_be_loop(model) : 1;
  size_t kept = solver->fixed == NO_FACTOR ? factor : solver->fixed;
  for (size_t way = 0; way < ways; way++) {
    instance_assign(model, solver->guess, solver->best);
    if (way && kind == FACTOR_TYPE)
      spread_type(model, solver->guess, factor, choice, solver->fixed, way == 2);
    solver->guess[factor] = choice;
    if (way && kind == FACTOR_COUNT)
      set_all_counts(model, solver->guess, factor, solver->fixed);
    if (way == 2 && kind == FACTOR_COUNT)
      carry_lists(model, solver->guess, solver->fixed);
    derive_types(model, solver->guess, kept);
    if (consider(solver))
      return true;
  }
  return false;
}

typedef enum Reach { REACH_RELATED, REACH_CHOICES, REACH_DOMAIN, REACH_COUNT } Reach;

static Choices candidates(const Solver *solver, size_t index, Reach reach) {
  const Factor *factor = model_factor(solver->model, index);
  if (index == solver->fixed || !factor_is_live(solver->model, solver->best, index))
    return (Choices){0};
  if (reach != REACH_RELATED)
    return reach == REACH_CHOICES ? factor->choices : factor->domain;
  if (factor->kind == FACTOR_TYPE || factor->kind == FACTOR_LAST_TYPE)
    return related_types(solver->arena, solver->model, solver->best, index);
  if (factor->kind == FACTOR_VALUE)
    return related_attributes(solver->arena, solver->model, solver->best, index);
  return factor->kind == FACTOR_COUNT || factor->kind == FACTOR_BODY ? factor->choices
                                                                     : (Choices){0};
}

// Makes one change for the better, the likeliest first.
static bool improve(Solver *solver) {
  for (Reach reach = REACH_RELATED; reach < REACH_COUNT; reach++)
    for (size_t k = 0; k < solver->model->placement_factor && solver->budget; k++) {
      Choices choices = candidates(solver, k, reach);
      for (size_t i = 0; i < choices.count && solver->budget; i++)
        if (choices.items[i] != solver->best[k] && consider_choice(solver, k, choices.items[i]))
          return true;
    }
  return false;
}

// Leaves a dead end by changing two factors at random.
static void perturb(Solver *solver) {
  const Model *model = solver->model;
  for (int i = 0; i < 2; i++) {
    solver->random = hash_word(solver->random, solver->budget);
    size_t k = solver->random % model->factors.count;
    Choices domain = model_factor(model, k)->domain;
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
      perturb(solver);
  if (!solver->cost)
    instance_assign(solver->model, instance, solver->best);
  arena_destroy(solver->arena);
  return !solver->cost;
}

bool instance_set(const Model *model, Instance instance, size_t factor, Choice choice,
                  size_t budget) {
  Choice old = instance[factor];
  instance[factor] = choice;
  size_t cost = cost_of(model, instance);
  if (!cost)
    return true;
  Solver solver = start(model, instance, factor, budget);
  instance[factor] = old;
  solver.cost = cost;
  // Each guess starts from the old instance, since what went with the old choice goes with the new.
  for (size_t way = 0; way < 3 && model_factor(model, factor)->kind == FACTOR_TYPE; way++) {
    instance_assign(model, solver.guess, instance);
    if (way)
      spread_type(model, solver.guess, factor, choice, factor, way == 2);
    solver.guess[factor] = choice;
    derive_types(model, solver.guess, factor);
    consider(&solver);
  }
  if (model_factor(model, factor)->kind != FACTOR_TYPE)
    consider_choice(&solver, factor, choice);
  return finish(&solver, instance);
}

static bool has_rule(const af_codec *codec) {
  return codec && (codec->rule || has_rule(codec->element));
}

static bool is_printed_by_rules(const Model *model) {
  if (model->kind)
    return model->kind->traits & OP_PLANS_PRINTING;
  if (model_is_struct(model))
    return false;
  bool has_any = model->rule || model->def->format.calls_rules;
  for (size_t i = 0; i < model->def->kind.schema->parameter_count; i++)
    has_any |= has_rule(model->def->kind.schema->parameters[i].codec);
  return has_any;
}

// A rule often asks more than ODS does, as the C++ verifier would. What it cannot write shows
// nothing of its text. A base of any kind still serves as the parent of other ops.
static void hold_to_rules(Model *model) {
  model->is_held_to_rules = true;
  Solver solver = start(model, model->base, NO_FACTOR, WRITABLE_BUDGET);
  solver.cost = cost_of(model, model->base);
  model->is_held_to_rules = finish(&solver, model->base);
  model->is_never_written = !model->is_held_to_rules;
}

static bool solve_base(Model *model) {
  Instance base = instance_copy(model->analysis->arena, model, model->first);
  derive_types(model, base, NO_FACTOR);
  // Some ops are valid only in a function.
  if (model->kind && !instance_is_valid(model, base)) {
    base[model->placement_factor] = &function_placement;
    if (!instance_is_valid(model, base))
      base[model->placement_factor] = model->first[model->placement_factor];
  }
  Solver solver = start(model, base, NO_FACTOR, BASE_BUDGET);
  solver.cost = cost_of(model, base);
  if (solver.cost == UNBUILDABLE)
    solver.budget = 0;
  if (finish(&solver, base))
    model->base = base;
  if (model->base && is_printed_by_rules(model))
    hold_to_rules(model);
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

void instance_apply(const Model *model, Instance instance, const Variant *variant) {
  for (size_t k = 0; k < model->factors.count; k++)
    if (variant->instance[k] != model->base[k])
      instance[k] = variant->instance[k];
}

static void add_variant(Model *model, const Choice *from, size_t factor, size_t rank,
                        Choice choice) {
  const Factor *varied = model_factor(model, factor);
  Instance instance = instance_copy(model->analysis->arena, model, from);
  bool is_presence = varied->kind == FACTOR_COUNT || (varied->is_optional && rank == 1);
  if (choice != from[factor] &&
      instance_set(model, instance, factor, choice, is_presence ? PRESENCE_BUDGET : VARIANT_BUDGET))
    VECTOR_PUSH(model->analysis->arena, &model->variants, (Variant){factor, rank, instance});
}

// Returns an instance on which the factor has an effect, or NULL.
static const Choice *where_live(const Model *model, size_t factor) {
  bool needs_block = model_factor(model, factor)->kind == FACTOR_TERMINATOR;
  for (size_t i = 0; i <= model->variants.count; i++) {
    const Choice *instance = i ? model->variants.items[i - 1].instance : model->base;
    bool has_block = false;
    for (size_t k = model->region_factors; k < model->successor_factors; k += REGION_FACTORS)
      has_block |=
          instance_count(instance, k) && ((const Body *)instance[k + PART_BODY])->has_terminator;
    if (factor_is_live(model, instance, factor) && (has_block || !needs_block))
      return instance;
  }
  return NULL;
}

// Several traits ask only that shapes be compatible, though a format takes them to be equal.
static void add_loose_variant(Model *model, size_t factor) {
  size_t type_factor = model_factor(model, factor)->count_factor + PART_TYPE;
  for (size_t i = 0; i <= model->variants.count; i++) {
    const Choice *from = i ? model->variants.items[i - 1].instance : model->base;
    const af_type *type = loosened_type(model->analysis->context, from[type_factor]);
    if (!type)
      continue;
    Instance instance = instance_copy(model->analysis->arena, model, from);
    if (!factor_is_live(model, instance, factor))
      for (size_t j = 0; j < model->variants.count; j++)
        if (model->variants.items[j].factor == type_factor - PART_TYPE)
          instance[type_factor - PART_TYPE] =
              model->variants.items[j].instance[type_factor - PART_TYPE];
    instance[factor] = type;
    if (factor_is_live(model, instance, factor) && instance_is_valid(model, instance))
      VECTOR_PUSH(model->analysis->arena, &model->variants, (Variant){factor, SIZE_MAX, instance});
    return;
  }
}

static void find_full(Model *model) {
  model->full = instance_copy(model->analysis->arena, model, model->base);
  Instance guess = instance_copy(model->analysis->arena, model, model->base);
  for (size_t i = 0; i < model->variants.count; i++) {
    const Variant *variant = &model->variants.items[i];
    if (!model_factor(model, variant->factor)->is_optional || variant->rank != 1 ||
        model_factor(model, variant->factor)->kind == FACTOR_DISCARDABLE)
      continue;
    instance_assign(model, guess, model->full);
    instance_apply(model, guess, variant);
    if (instance_is_valid(model, guess))
      instance_assign(model, model->full, guess);
    else
      instance_set(model, model->full, variant->factor, variant->instance[variant->factor],
                   VARIANT_BUDGET);
  }
}

bool model_find_variants(Model *model) {
  if (!model_find_base(model) || model->variant_progress != NOT_STARTED)
    return model->variant_progress == FINISHED;
  model->variant_progress = UNDER_WAY;
  for (size_t k = 0; k < model->placement_factor; k++) {
    Choices choices = model_factor(model, k)->choices;
    const Choice *from = where_live(model, k);
    for (size_t i = 0; from && i < choices.count; i++)
      add_variant(model, from, k, i, choices.items[i]);
  }
  for (size_t k = 0; k < model->region_factors; k++)
    if (model_factor(model, k)->kind != FACTOR_COUNT)
      add_loose_variant(model, k);
  find_full(model);
  model->variant_progress = FINISHED;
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
  if (model_is_struct(model))
    return "it stands only in the types and attributes that hold it";
  if (model_find_base(model) && model->is_never_written)
    return "no instance was found that its rule can write";
  return model_find_variants(model) ? NULL : model->obstacle;
}
