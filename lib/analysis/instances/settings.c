// All that can follow an instance.
#include "analysis/instances/model.h"

#include "ir/ops/operation.h"

enum { SETTING_LIMIT = 32 };

const Setting function_setting = {FOLLOWER_NAMED, "'return'", "func.func", "func.return"};

// Nothing can take the first for its own, so a fault there lies inside the instance.
static const Setting op_settings[] = {
    {FOLLOWER_END, "the end of the block", NULL, NULL},
    {FOLLOWER_RESULT, "an op with a result", NULL, NULL},
    {FOLLOWER_GENERIC, "an op in generic form", NULL, NULL},
    {FOLLOWER_LABEL, "a block label", NULL, NULL},
    {FOLLOWER_NAMED, "an op in custom form", NULL, "builtin.module"},
    {FOLLOWER_LOCATION, "its location", NULL, NULL},
};

static const Setting def_settings[] = {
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

// Adds the setting in which the op after this one is written as the bare `keyword`, if there is
// one.
static void add_namesake(const Model *model, Choices *settings, const char *dialect,
                         const char *host, const char *keyword) {
  Analysis *analysis = model->analysis;
  const char *name = string_format(analysis->arena, "%s.%s", dialect, keyword);
  const DialectBinding *binding = registry_find_dialect(analysis->context, string_from(dialect));
  if (!binding || !registry_find_op(binding, name) || !strcmp(name, function_setting.next_op))
    return;
  Setting *setting = NEW(analysis->arena, Setting);
  *setting = (Setting){FOLLOWER_NAMED, string_format(analysis->arena, "'%s'", keyword),
                       host ? host : host_for(analysis, dialect), name};
  VECTOR_PUSH(analysis->arena, settings, setting);
}

static void add_namesakes(const Model *model, Choices *settings, const char *keyword) {
  add_namesake(model, settings, "builtin", "builtin.module", keyword);
  add_namesake(model, settings, "func", "func.func", keyword);
  add_namesake(model, settings, model->kind->dialect->name.data, NULL, keyword);
}

Choices model_settings(const Model *model) {
  Arena *arena = model->analysis->arena;
  Choices settings = {0};
  const Setting *table = model->kind ? op_settings : def_settings;
  for (size_t i = 0; i < (model->kind ? COUNT_OF(op_settings) : COUNT_OF(def_settings)); i++)
    VECTOR_PUSH(arena, &settings, &table[i]);
  if (!model->kind)
    return settings;
  VECTOR_PUSH(arena, &settings, &function_setting);
  for (size_t i = 0; i < model->format->step_count; i++) {
    const af_step *step = &model->format->steps[i];
    if (step->kind == AF_STEP_LITERAL && settings.count < SETTING_LIMIT &&
        step != model->format->steps && step[-1].kind == AF_STEP_BRANCH)
      add_namesakes(model, &settings, step->text);
    const af_enum_schema *enumeration =
        step->kind == AF_STEP_PROPERTY
            ? model->kind->schema->properties[step->index].codec->enumeration
            : NULL;
    for (size_t j = 0; enumeration && j < enumeration->case_count && settings.count < SETTING_LIMIT;
         j++)
      add_namesakes(model, &settings, enumeration->cases[j].keyword);
  }
  return settings;
}
