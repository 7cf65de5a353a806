// The placements in which an instance is tried: one for each kind of text that can follow it.
#include "analysis/instances/model.h"

#include "ir/ops/operation.h"

enum { PLACEMENT_LIMIT = 32 };

const Placement function_placement = {FOLLOWER_NAMED, "'return'", "func.func", "func.return"};

// The first is followed by `}`, which no element can consume. A fault there is inside the instance.
static const Placement op_placements[] = {
    {FOLLOWER_END, "the end of the block", NULL, NULL},
    {FOLLOWER_RESULT, "an op with a result", NULL, NULL},
    {FOLLOWER_GENERIC, "an op in generic form", NULL, NULL},
    {FOLLOWER_LABEL, "a block label", NULL, NULL},
    {FOLLOWER_NAMED, "an op in custom form", NULL, "builtin.module"},
    {FOLLOWER_LOCATION, "its location", NULL, NULL},
};

static const Placement def_placements[] = {
    {FOLLOWER_END, "a closing bracket", NULL, NULL},
    {FOLLOWER_COMMA, "a comma", NULL, NULL},
};

// Returns an op in whose regions the ops of `dialect` go without their prefix, or NULL.
static const char *host_for(const Analysis *analysis, const char *dialect) {
  for (size_t i = 0; i < analysis->loaded->schema_count; i++) {
    const af_dialect_schema *schema = &analysis->loaded->schemas[i];
    for (const af_op_schema *op = schema->ops; op != schema->ops + schema->op_count; op++)
      if (op->region_count && op->default_dialect && !strcmp(op->default_dialect, dialect))
        return op->name;
  }
  return NULL;
}

// Adds the placement in which the op after this one is written as the bare `keyword`, if there is
// one.
static void add_bare_follower(const Model *model, Choices *placements, const char *dialect,
                              const char *host, const char *keyword) {
  Analysis *analysis = model->analysis;
  const char *name = string_format(analysis->arena, "%s.%s", dialect, keyword);
  const DialectBinding *binding = registry_find_dialect(analysis->context, string_from(dialect));
  if (!binding || !registry_find_op(binding, name) || !strcmp(name, function_placement.next_op))
    return;
  Placement *placement = NEW(analysis->arena, Placement);
  *placement = (Placement){FOLLOWER_NAMED, string_format(analysis->arena, "'%s'", keyword),
                           host ? host : host_for(analysis, dialect), name};
  VECTOR_PUSH(analysis->arena, placements, placement);
}

static void add_bare_followers(const Model *model, Choices *placements, const char *keyword) {
  add_bare_follower(model, placements, "builtin", "builtin.module", keyword);
  add_bare_follower(model, placements, "func", "func.func", keyword);
  add_bare_follower(model, placements, model->kind->dialect->name.data, NULL, keyword);
}

Choices model_placements(const Model *model) {
  Arena *arena = model->analysis->arena;
  Choices placements = {0};
  const Placement *table = model->kind ? op_placements : def_placements;
  for (size_t i = 0; i < (model->kind ? COUNT_OF(op_placements) : COUNT_OF(def_placements)); i++)
    VECTOR_PUSH(arena, &placements, &table[i]);
  if (!model->kind)
    return placements;
  VECTOR_PUSH(arena, &placements, &function_placement);
  for (size_t i = 0; i < model->format->step_count; i++) {
    const af_step *step = &model->format->steps[i];
    if (step->kind == AF_STEP_LITERAL && placements.count < PLACEMENT_LIMIT &&
        step != model->format->steps && step[-1].kind == AF_STEP_BRANCH)
      add_bare_followers(model, &placements, step->text);
    const af_enum_schema *enumeration =
        step->kind == AF_STEP_PROPERTY
            ? model->kind->schema->properties[step->index].codec->enumeration
            : NULL;
    for (size_t j = 0;
         enumeration && j < enumeration->case_count && placements.count < PLACEMENT_LIMIT; j++)
      add_bare_followers(model, &placements, enumeration->cases[j].keyword);
  }
  return placements;
}
