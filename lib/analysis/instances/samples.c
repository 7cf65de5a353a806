// Picks the plain instances of a definition, and writes each as text.
#include "analysis/instances/samples.h"

#include "analysis/instances/solver.h"
#include "analysis/report/witness.h"
#include "analysis/search/blame.h"

typedef struct Sampler {
  const Model *model;
  Arena *arena;
  VECTOR(Sample) samples;
  StringMap files;
  bool is_unverified;
} Sampler;

// An op reads best in a function, if it is valid and sound there.
static const Trial *run_in_best_placement(const Model *model, Instance instance) {
  if (model->kind && !model->parent) {
    Choice plain = instance[model->placement_factor];
    instance[model->placement_factor] = &function_placement;
    const Trial *trial = trial_run(model, instance);
    if (trial->outcome == OUTCOME_SOUND)
      return trial;
    instance[model->placement_factor] = plain;
  }
  return trial_run(model, instance);
}

static void add_sample(Sampler *sampler, const Choice *chosen, const char *label) {
  const Model *model = sampler->model;
  Arena *arena = sampler->arena;
  Instance instance = instance_copy(model->analysis->arena, model, chosen);
  const Trial *trial = run_in_best_placement(model, instance);
  if (trial->outcome == OUTCOME_INVALID || instance_has_placeholder(model, instance))
    return;
  Sample sample = {.label = string_from(label), .text = AF_STRING(""), .file = AF_STRING("")};
  if (trial->outcome != OUTCOME_CRASHES) {
    sample.text = instance_text(arena, model, trial);
    sample.file = unwrap_file(arena, trial->text);
  }
  if (trial->outcome != OUTCOME_SOUND) {
    Fault fault = explain_blame(model, instance, trial, blame_trial(model, instance, trial));
    sample.fault = fault.account;
    sample.warning = warning_name(fault.warning);
  }
  sampler->is_unverified |= undecided_constraint(model, trial->before) ||
                            unseen_verifier(model->analysis->arena, model, trial->before);
  sample.generic_file = write_witness(arena, model, instance, NULL);
  if (!sample.generic_file.data || string_map_get(&sampler->files, sample.generic_file))
    return;
  string_map_set(model->analysis->arena, &sampler->files, sample.generic_file, sampler);
  VECTOR_PUSH(arena, &sampler->samples, sample);
}

SampleSet analysis_samples(Analysis *analysis, const SummarySubject *subject) {
  analysis_enter(analysis);
  const char *obstacle = subject_obstacle(analysis, subject);
  if (obstacle)
    return (SampleSet){.why_none = obstacle};
  const Model *model = model_of(analysis, subject);
  Sampler sampler = {model, .arena = analysis->results};
  add_sample(&sampler, model->base, "");
  for (size_t i = 0; i < model->variants.count; i++) {
    const Variant *variant = &model->variants.items[i];
    if (variant->rank < model_factor(model, variant->factor)->plain_count)
      add_sample(&sampler, variant->instance,
                 describe_choice(sampler.arena, model, variant->factor,
                                 variant->instance[variant->factor]));
  }
  add_sample(&sampler, model->full, "with all its optional parts");
  const char *why_none = model->gap ? model->gap : "no text is known to be read as a valid one";
  return (SampleSet){sampler.samples.items, sampler.samples.count,
                     sampler.samples.count ? NULL : why_none, sampler.is_unverified};
}
