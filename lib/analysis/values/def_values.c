// The file's own types and attributes, as values for the ops and defs that use them.
#include "analysis/values/domain_builder.h"

#include "analysis/instances/solver.h"
#include "analysis/search/trial.h"

// A constraint such as "any type of this dialect" is served by its first few.
enum { MENTIONED_DEF_LIMIT = 32 };

typedef VECTOR(SummarySubject) Subjects;

static void index_def(Analysis *analysis, const char *name, SummarySubject subject) {
  Subjects *subjects = string_map_get(&analysis->defs_by_name, string_from(name));
  if (!subjects) {
    subjects = NEW(analysis->arena, Subjects);
    string_map_set(analysis->arena, &analysis->defs_by_name, string_from(name), subjects);
  }
  VECTOR_PUSH(analysis->arena, subjects, subject);
}

// A constraint may name a def by its class, its dialect or one of its traits.
static void index_defs(Analysis *analysis, const af_dialect_schema *dialect, bool are_types) {
  const af_def_schema *defs = are_types ? dialect->types : dialect->attributes;
  for (size_t i = 0; i < (are_types ? dialect->type_count : dialect->attribute_count); i++) {
    SummarySubject subject = {dialect, NULL, &defs[i], are_types};
    index_def(analysis, string_format(analysis->arena, "%s.%s", dialect->name, defs[i].class_name),
              subject);
    index_def(analysis, dialect->name, subject);
    for (size_t j = 0; j < defs[i].trait_count; j++)
      if (defs[i].traits[j].name)
        index_def(analysis, defs[i].traits[j].name, subject);
  }
}

static const Subjects *defs_named(Analysis *analysis, const char *name) {
  if (!analysis->defs_by_name.table.count)
    for (size_t i = 0; i < analysis->loaded->schema_count; i++) {
      index_defs(analysis, &analysis->loaded->schemas[i], true);
      index_defs(analysis, &analysis->loaded->schemas[i], false);
    }
  const char *last_colon = strrchr(name, ':');
  return string_map_get(&analysis->defs_by_name, string_from(last_colon ? last_colon + 1 : name));
}

// A value is of use in other instances only if it reads back whatever follows it. A struct is tried
// only as a part of those.
static void keep_if_sound(Model *model, const Choice *instance) {
  const Node *value = def_instance(model, instance);
  if (!value || value->depth > MODEL_DEPTH_LIMIT)
    return;
  Arena *arena = model->analysis->arena;
  Instance placed = instance_copy(arena, model, instance);
  Choices placements = model_factor(model, model->placement_factor)->choices;
  for (size_t i = 0; !model_is_struct(model) && i < placements.count; i++) {
    placed[model->placement_factor] = placements.items[i];
    if (trial_run(model, placed)->outcome != OUTCOME_SOUND)
      return;
  }
  choices_add(arena, &model->sound_instances, value);
}

// Returns instances that round-trip, the plainest first.
static Choices sound_instances(Model *model) {
  if (model->has_sound_instances || !model_find_variants(model))
    return model->sound_instances;
  model->has_sound_instances = true;
  keep_if_sound(model, model->base);
  // Domains are capped, so take the plain variants of every parameter before the unusual ones.
  for (int is_plain = 1; is_plain >= 0; is_plain--)
    for (size_t i = 0; i < model->variants.count; i++) {
      const Variant *variant = &model->variants.items[i];
      if ((variant->rank < model_factor(model, variant->factor)->plain_count) == is_plain)
        keep_if_sound(model, variant->instance);
    }
  keep_if_sound(model, model->full);
  return model->sound_instances;
}

static void add_if_sound(Model *model, Instance instance, Choices *found) {
  if (trial_run(model, instance)->outcome == OUTCOME_SOUND)
    VECTOR_PUSH(model->analysis->arena, found, def_instance(model, instance));
}

static void add_wider_instances(const DomainBuilder *builder, Model *model, Choices *found) {
  Instance instance = instance_copy(model->analysis->arena, model, model->base);
  for (size_t k = 0; k < model->placement_factor; k++) {
    const Factor *factor = &model->factors.items[k];
    for (size_t i = 0; i < factor->domain.count; i++) {
      instance[k] = factor->domain.items[i];
      add_if_sound(model, instance, found);
    }
    const af_codec *codec = model->def->kind.schema->parameters[k].codec;
    for (size_t i = 0; codec->kind == AF_CODEC_INTEGER && i < builder->numbers.count; i++) {
      instance[k] =
          codec_make_integer(model->analysis->context, codec, (uint64_t)builder->numbers.items[i]);
      add_if_sound(model, instance, found);
    }
    instance[k] = model->base[k];
  }
}

Choices mentioned_def_instances(const DomainBuilder *builder, bool of_types, bool widely) {
  Analysis *analysis = builder->analysis;
  Choices models = {0};
  for (size_t i = 0; i < builder->names.count + builder->strings.count; i++) {
    const Subjects *defs = defs_named(
        analysis, i < builder->names.count ? builder->names.items[i]
                                           : builder->strings.items[i - builder->names.count]);
    for (size_t j = 0; defs && j < defs->count && models.count < MENTIONED_DEF_LIMIT; j++)
      if (defs->items[j].is_type == of_types)
        choices_add(analysis->arena, &models, model_of(analysis, &defs->items[j]));
  }
  Choices found = {0};
  for (size_t i = 0; i < models.count; i++) {
    Model *model = (Model *)models.items[i];
    Choices sound = sound_instances(model);
    for (size_t k = 0; k < sound.count; k++)
      VECTOR_PUSH(analysis->arena, &found, sound.items[k]);
    if (widely && sound.count && !model_is_struct(model))
      add_wider_instances(builder, model, &found);
  }
  return found;
}
