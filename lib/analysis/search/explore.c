// Enumerates instances: each variant alone, then before each follower, in pairs and in mixtures.
#include "analysis/search/explore.h"

#include "analysis/instances/solver.h"
#include "schema/steps.h"

enum { REPAIR_BUDGET = 6, MIXTURES_PER_PART = 4, MIXTURE_LIMIT = 48, FOLLOWED_VARIANT_LIMIT = 256 };

// How many pairs of variants are tried. The index is how many of the two (0, 1 or 2) only add an
// optional part, since those collide most often.
static const size_t pair_limits[] = {96, 256, 1024};

typedef struct Explorer {
  const Model *model;
  InstanceVisitor *visit;
  void *user;
  Instance instance;
  Instance sound; // The first that round-trips, or NULL.
} Explorer;

static void visit(Explorer *e, const Choice *instance) {
  if (e->visit(e->user, instance) && !e->sound)
    e->sound = instance_copy(e->model->analysis->arena, e->model, instance);
}

static const Factor *factor_of(const Model *model, const Variant *variant) {
  return model_factor(model, variant->factor);
}

static bool turns_on(const Model *model, const Variant *variant) {
  return factor_of(model, variant)->is_optional && variant->rank == 1;
}

// Whether the parser knows that the element has ended without looking at the next token.
static bool is_closed(const Model *model, const af_step *step) {
  const af_op_schema *op = model->kind->schema;
  switch (step->kind) {
  case AF_STEP_LITERAL:
  case AF_STEP_FUNCTIONAL_TYPE:
    return true;
  case AF_STEP_OPERAND:
    return op->operands[step->index].arity == AF_SINGLE;
  case AF_STEP_REGION:
    return op->regions[step->index].arity == AF_SINGLE;
  case AF_STEP_TYPE: {
    const af_part_schema *part = step_value(op, step + 1);
    return part && part->arity == AF_SINGLE &&
           !(part->type_class && part->type_class->dialect && !(step->flags & AF_STEP_QUALIFIED));
  }
  default:
    return false;
  }
}

// Returns the first step after which the parser may look past the end of the instance, or NULL.
static const af_step *open_tail(const Model *model) {
  const af_step *tail = NULL;
  FOR_EACH_STEP (step, steps_of_format(model->format)) {
    // No op starts with `{` or `<`.
    if (step->kind == AF_STEP_WHITESPACE || step->kind == AF_STEP_ATTR_DICT ||
        step->kind == AF_STEP_PROP_DICT)
      continue;
    if (model->kind ? is_closed(model, step) : step->kind == AF_STEP_LITERAL)
      tail = NULL;
    else if (!tail)
      tail = step;
  }
  return tail;
}

static void visit_followed(Explorer *e, const Choice *instance) {
  const Model *model = e->model;
  Choices placements = model_factor(model, model->placement_factor)->choices;
  instance_assign(model, e->instance, instance);
  for (size_t i = 1; i < placements.count; i++) {
    e->instance[model->placement_factor] = placements.items[i];
    visit(e, e->instance);
  }
}

static void explore_followers(Explorer *e) {
  const Model *model = e->model;
  if (!open_tail(model))
    return;
  visit_followed(e, model->base);
  visit_followed(e, model->full);
  size_t count = 0;
  for (size_t i = 0; i < model->variants.count && count < FOLLOWED_VARIANT_LIMIT; i++) {
    const Variant *variant = &model->variants.items[i];
    const Factor *factor = factor_of(model, variant);
    bool changes_shape = factor->kind == FACTOR_COUNT || turns_on(model, variant);
    bool may_end_openly = factor->kind == FACTOR_VALUE || factor->kind == FACTOR_TYPE;
    const Node *value = may_end_openly ? variant->instance[variant->factor] : NULL;
    bool is_dialect =
        value && (value->family == NODE_TYPE ? value->kind == AF_TYPE_DIALECT
                                             : value->kind == AF_ATTRIBUTE_DIALECT || model->def);
    if (!changes_shape && !(is_dialect && (factor->sections & model->last_section)))
      continue;
    count++;
    visit_followed(e, variant->instance);
  }
}

// From the fullest instance, takes each part away or gives it another length.
static void explore_from_full(Explorer *e) {
  const Model *model = e->model;
  visit(e, model->full);
  for (size_t k = 0; k < model->placement_factor; k++) {
    const Factor *factor = model_factor(model, k);
    size_t count = factor->kind == FACTOR_COUNT ? factor->choices.count : 2;
    for (size_t i = 0; factor->is_optional && i < count; i++) {
      instance_assign(model, e->instance, model->full);
      if (factor->choices.items[i] != model->full[k] &&
          instance_set(model, e->instance, k, factor->choices.items[i], REPAIR_BUDGET))
        visit(e, e->instance);
    }
  }
}

// Returns the pair's index in `pair_limits`, or -1 if its elements cannot meet.
static int pair_tier(const Model *model, const Variant *a, const Variant *b) {
  const Factor *x = factor_of(model, a);
  const Factor *y = factor_of(model, b);
  if (x->count_factor == y->count_factor || !(x->sections & y->sections))
    return -1;
  int tier = turns_on(model, a) + turns_on(model, b);
  if (tier == 2 || x->keyword_guard == y->keyword_guard)
    return x->step == y->step && tier < 2 && x->step->kind != AF_STEP_CUSTOM ? -1 : tier;
  // If the later element is behind a keyword, the earlier one stops there and cannot reach it.
  return (x->step > y->step ? x : y)->keyword_guard ? -1 : tier;
}

static void explore_pairs(Explorer *e) {
  const Model *model = e->model;
  const Variant *variants = model->variants.items;
  size_t totals[COUNT_OF(pair_limits)] = {0};
  size_t credits[COUNT_OF(pair_limits)] = {0};
  for (int is_counted = 0; is_counted < 2; is_counted++)
    for (size_t i = 0; i < model->variants.count; i++)
      for (size_t j = i + 1; j < model->variants.count; j++) {
        int tier = pair_tier(model, &variants[i], &variants[j]);
        if (tier < 0)
          continue;
        if (!is_counted) {
          totals[tier]++;
          continue;
        }
        // Past the limit, they are thinned out evenly.
        credits[tier] += pair_limits[tier];
        if (credits[tier] < totals[tier])
          continue;
        credits[tier] -= totals[tier];
        instance_assign(model, e->instance, variants[i].instance);
        instance_apply(model, e->instance, &variants[j]);
        visit(e, e->instance);
      }
}

// Three or more parts may be needed, as in nested groups.
static void explore_mixtures(Explorer *e) {
  const Model *model = e->model;
  size_t parts = 0;
  for (size_t i = 0; i < model->variants.count; i++)
    parts += turns_on(model, &model->variants.items[i]);
  uint64_t random = parts;
  for (size_t n = 0; parts > 3 && n < parts * MIXTURES_PER_PART && n < MIXTURE_LIMIT; n++) {
    instance_assign(model, e->instance, model->base);
    for (size_t i = 0; i < model->variants.count; i++) {
      const Variant *variant = &model->variants.items[i];
      random = hash_word(random, i + 1);
      if (turns_on(model, variant)
              ? random % 2
              : factor_of(model, variant)->kind == FACTOR_COUNT && !(random % 4))
        instance_apply(model, e->instance, variant);
    }
    visit(e, e->instance);
  }
}

// If the base has a fault, that hides any others in the instances that are made from it.
static void explore_from_sound(Explorer *e) {
  const Model *model = e->model;
  if (open_tail(model))
    visit_followed(e, e->sound);
  for (size_t i = 0; i < model->variants.count; i++) {
    instance_assign(model, e->instance, e->sound);
    instance_apply(model, e->instance, &model->variants.items[i]);
    visit(e, e->instance);
  }
}

void explore(const Model *model, InstanceVisitor *visitor, void *user) {
  Explorer e = {model, visitor, user,
                .instance = instance_copy(model->analysis->arena, model, model->base)};
  visit(&e, model->base);
  bool is_base_sound = e.sound;
  for (size_t i = 0; i < model->variants.count; i++)
    visit(&e, model->variants.items[i].instance);
  explore_from_full(&e);
  explore_followers(&e);
  explore_pairs(&e);
  explore_mixtures(&e);
  if (e.sound && !is_base_sound)
    explore_from_sound(&e);
}
