// Finds where a format writes each knob, and so which knobs can end up side by side.
#include "analysis/instances/model.h"

#include "schema/steps.h"

typedef struct Placer {
  Model *model;
  uint64_t stretch; // One bit.
  const af_step *attr_dict, *prop_dict;
  uint64_t attr_dict_stretch, prop_dict_stretch;
} Placer;

static bool names_knob(const af_step *step, const Knob *knob) {
  static const af_step_kind all_of[] = {
      [AF_STEP_OPERAND] = AF_STEP_OPERANDS,
      [AF_STEP_RESULT] = AF_STEP_RESULTS,
      [AF_STEP_REGION] = AF_STEP_REGIONS,
      [AF_STEP_SUCCESSOR] = AF_STEP_SUCCESSORS,
  };
  if (step->kind == knob->variable)
    return step->index == knob->index;
  return knob->variable < COUNT_OF(all_of) && all_of[knob->variable] == step->kind;
}

// `element` is the variable, or the directive that holds it.
static void place_variable(Placer *placer, const af_step *variable, const af_step *element,
                           const af_step *fence) {
  bool is_type = variable != element && variable[-1].kind != AF_STEP_CUSTOM &&
                 (element->kind != AF_STEP_CUSTOM || variable[-1].kind == AF_STEP_TYPE);
  for (size_t k = 0; k < placer->model->setting_knob; k++) {
    Knob *knob = &placer->model->knobs.items[k];
    bool is_type_knob = knob->kind == KNOB_TYPE || knob->kind == KNOB_LAST_TYPE;
    if (!names_knob(variable, knob) || (is_type_knob && !is_type))
      continue;
    knob->stretches |= placer->stretch;
    if (knob->step)
      continue;
    knob->step = element;
    knob->fence = fence;
  }
}

static void place_element(Placer *placer, const af_step *element, const af_step *fence) {
  for (const af_step *step = element; step != step_next(element); step++) {
    if (step->kind == AF_STEP_REF)
      step += step->nested;
    else if (step->kind > AF_STEP_WHITESPACE)
      place_variable(placer, step, element, fence);
  }
  if (element->kind == AF_STEP_ATTR_DICT) {
    placer->attr_dict = element;
    placer->attr_dict_stretch = placer->stretch;
  } else if (element->kind == AF_STEP_PROP_DICT) {
    placer->prop_dict = element;
    placer->prop_dict_stretch = placer->stretch;
  }
}

static bool starts_with_keyword(const af_step *branch) {
  const af_step *first = steps_first_parsed(steps_inside(branch));
  return first != step_next(branch) && first->kind == AF_STEP_LITERAL &&
         literal_is_keyword(first->text);
}

static void place_steps(Placer *placer, Steps steps, const af_step *fence, bool is_top) {
  FOR_EACH_STEP (step, steps) {
    switch (step->kind) {
    case AF_STEP_LITERAL:
      if (is_top && placer->stretch << 1)
        placer->stretch <<= 1;
      break;
    case AF_STEP_BRANCH:
      place_steps(placer, steps_inside(step), !fence && starts_with_keyword(step) ? step : fence,
                  false);
      break;
    case AF_STEP_GROUP:
    case AF_STEP_OILIST:
    case AF_STEP_PARAMS:
    case AF_STEP_STRUCT:
      place_steps(placer, steps_inside(step), fence, false);
      break;
    default:
      place_element(placer, step, fence);
    }
  }
}

void model_place_knobs(Model *model) {
  Placer placer = {model, .stretch = 1};
  place_steps(&placer, steps_of_format(model->format), NULL, true);
  model->last_stretch = placer.stretch;
  // A dictionary writes the properties that nothing else does.
  for (size_t k = model->property_knobs; model->kind && k < model->note_knob; k++) {
    Knob *knob = &model->knobs.items[k];
    bool is_native = model->kind->schema->properties[knob->index].kind == AF_PROPERTY_NATIVE;
    if (knob->step || (is_native && !placer.prop_dict))
      continue;
    knob->step = placer.prop_dict ? placer.prop_dict : placer.attr_dict;
    knob->stretches = placer.prop_dict ? placer.prop_dict_stretch : placer.attr_dict_stretch;
  }
}
