// Finds where a format writes each factor, and so which factors can end up side by side.
#include "analysis/instances/model.h"

#include "schema/steps.h"

typedef struct Placer {
  Model *model;
  uint64_t section; // One bit.
  const af_step *attr_dict, *prop_dict;
  uint64_t attr_dict_section, prop_dict_section;
} Placer;

static bool names_factor(const af_step *step, const Factor *factor) {
  static const af_step_kind all_of[] = {
      [AF_STEP_OPERAND] = AF_STEP_OPERANDS,
      [AF_STEP_RESULT] = AF_STEP_RESULTS,
      [AF_STEP_REGION] = AF_STEP_REGIONS,
      [AF_STEP_SUCCESSOR] = AF_STEP_SUCCESSORS,
  };
  if (step->kind == factor->variable)
    return step->index == factor->index;
  return factor->variable < COUNT_OF(all_of) && all_of[factor->variable] == step->kind;
}

// `element` is the variable, or the directive that holds it.
static void place_variable(Placer *placer, const af_step *variable, const af_step *element,
                           const af_step *keyword_guard) {
  bool is_type = variable != element && variable[-1].kind != AF_STEP_CUSTOM &&
                 (element->kind != AF_STEP_CUSTOM || variable[-1].kind == AF_STEP_TYPE);
  for (size_t k = 0; k < placer->model->placement_factor; k++) {
    Factor *factor = &placer->model->factors.items[k];
    bool is_type_factor = factor->kind == FACTOR_TYPE || factor->kind == FACTOR_LAST_TYPE;
    if (!names_factor(variable, factor) || (is_type_factor && !is_type))
      continue;
    factor->sections |= placer->section;
    if (factor->step)
      continue;
    factor->step = element;
    factor->keyword_guard = keyword_guard;
  }
}

static void place_element(Placer *placer, const af_step *element, const af_step *keyword_guard) {
  for (const af_step *step = element; step != step_next(element); step++) {
    if (step->kind == AF_STEP_REF)
      step += step->nested;
    else if (step->kind > AF_STEP_WHITESPACE)
      place_variable(placer, step, element, keyword_guard);
  }
  if (element->kind == AF_STEP_ATTR_DICT) {
    placer->attr_dict = element;
    placer->attr_dict_section = placer->section;
  } else if (element->kind == AF_STEP_PROP_DICT) {
    placer->prop_dict = element;
    placer->prop_dict_section = placer->section;
  }
}

static bool starts_with_keyword(const af_step *branch) {
  const af_step *first = steps_first_parsed(steps_inside(branch));
  return first != step_next(branch) && first->kind == AF_STEP_LITERAL &&
         literal_is_keyword(first->text);
}

static void place_steps(Placer *placer, Steps steps, const af_step *keyword_guard, bool is_top) {
  FOR_EACH_STEP (step, steps) {
    switch (step->kind) {
    case AF_STEP_LITERAL:
      if (is_top && placer->section << 1)
        placer->section <<= 1;
      break;
    case AF_STEP_BRANCH:
      place_steps(placer, steps_inside(step),
                  !keyword_guard && starts_with_keyword(step) ? step : keyword_guard, false);
      break;
    case AF_STEP_GROUP:
    case AF_STEP_OILIST:
    case AF_STEP_PARAMS:
    case AF_STEP_STRUCT:
      place_steps(placer, steps_inside(step), keyword_guard, false);
      break;
    default:
      place_element(placer, step, keyword_guard);
    }
  }
}

bool variable_names_factor(const af_variable *variable, const Factor *factor) {
  static const af_step_kind kinds[AF_VARIABLE_ARGUMENT_TYPE + 1] = {
      [AF_VARIABLE_OPERAND] = AF_STEP_OPERAND,     [AF_VARIABLE_OPERAND_TYPE] = AF_STEP_OPERAND,
      [AF_VARIABLE_RESULT_TYPE] = AF_STEP_RESULT,  [AF_VARIABLE_PROPERTY] = AF_STEP_PROPERTY,
      [AF_VARIABLE_REGION] = AF_STEP_REGION,       [AF_VARIABLE_SUCCESSOR] = AF_STEP_SUCCESSOR,
      [AF_VARIABLE_PARAMETER] = AF_STEP_PARAMETER,
  };
  bool is_type_factor = factor->kind == FACTOR_TYPE || factor->kind == FACTOR_LAST_TYPE;
  return kinds[variable->kind] == factor->variable && variable->index == factor->index &&
         !(is_type_factor && variable->kind == AF_VARIABLE_OPERAND);
}

// Any two parts of a rule may meet, since its printer chooses its way by their values. A factor's
// step is its `drop`, or else its last use.
static void place_in_rule(Placer *placer) {
  Model *model = placer->model;
  for (size_t i = 0; i < model->rule->step_count; i++) {
    const af_step *step = &model->rule->steps[i];
    if (step->kind == AF_STEP_ATTR_DICT || step->kind == AF_STEP_PROP_DICT)
      place_element(placer, step, NULL);
    for (size_t k = 0; step->kind == AF_STEP_VARIABLE && k < model->placement_factor; k++) {
      Factor *factor = &model->factors.items[k];
      if (!variable_names_factor(&model->rule->variables[step->index], factor) ||
          (factor->step && factor->step->kind == AF_STEP_DROP))
        continue;
      factor->sections = placer->section;
      factor->step = step[-1].kind == AF_STEP_DROP ? step - 1 : step;
    }
  }
}

void model_place_factors(Model *model) {
  Placer placer = {model, .section = 1};
  if (model->rule)
    place_in_rule(&placer);
  else
    place_steps(&placer, steps_of_format(model->format), NULL, true);
  model->last_section = placer.section;
  // A dictionary writes the properties that nothing else does.
  for (size_t k = model->property_factors; model->kind && k < model->discardable_factor; k++) {
    Factor *factor = &model->factors.items[k];
    bool is_native = model->kind->schema->properties[factor->index].kind == AF_PROPERTY_NATIVE;
    if (factor->step || (is_native && !placer.prop_dict))
      continue;
    factor->step = placer.prop_dict ? placer.prop_dict : placer.attr_dict;
    factor->sections = placer.prop_dict ? placer.prop_dict_section : placer.attr_dict_section;
  }
}
