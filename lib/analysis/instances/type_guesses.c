// Good guesses at types that go together. Only the verifier says whether they do.
#include "analysis/instances/solver.h"

#include "interp/def/defs.h"
#include "interp/verify/verify.h"
#include "ir/nodes/attribute.h"
#include "snippet/run/run.h"

static bool fits(const Model *model, size_t factor, const af_type *type) {
  const Factor *part = model_factor(model, factor);
  Truth truth =
      type ? constraint_on_type(model->analysis->context, part->constraint, type) : TRUTH_FALSE;
  return truth == TRUTH_TRUE || (truth == TRUTH_UNKNOWN && part->has_placeholders);
}

static size_t part_factors(const Model *model, af_type_holder holder, size_t index) {
  return (holder == AF_HOLDER_RESULT ? model->result_factors : 0) + index * PART_FACTORS;
}

static const af_type *source_type(const Model *model, const Choice *instance,
                                  const af_type_rule *rule) {
  if (rule->source == AF_HOLDER_PROPERTY)
    return af_attribute_type(instance[model->property_factors + rule->source_index]);
  return instance[part_factors(model, rule->source, rule->source_index) + PART_TYPE];
}

static void set_types(const Model *model, Instance instance, size_t part, SnippetTypes types,
                      size_t fixed) {
  const Factor *count = model_factor(model, part);
  const af_type *first = types.count ? types.items[0] : NULL;
  const af_type *last = types.count ? types.items[types.count - 1] : NULL;
  if (types.is_range && part != fixed)
    for (size_t i = 0; i < count->domain.count; i++)
      if (types.count <= LONGEST_LIST && count->domain.items[i] == &plain_lengths[types.count])
        instance[part] = count->domain.items[i];
  if (part + PART_TYPE == fixed || !fits(model, part + PART_TYPE, first))
    return;
  instance[part + PART_TYPE] = first;
  if (part + PART_LAST_TYPE != fixed)
    instance[part + PART_LAST_TYPE] =
        last != first && fits(model, part + PART_TYPE, last) ? last : NULL;
}

static void apply_rule(const Model *model, Instance instance, const af_type_rule *rule,
                       size_t fixed) {
  const af_type *source = rule->source ? source_type(model, instance, rule) : NULL;
  if (rule->source && !source)
    return;
  size_t target = part_factors(model, rule->target, rule->target_index);
  const af_type *copied[] = {source, source, source, source};
  SnippetTypes types = {copied, 1, false};
  if (rule->snippet && snippet_build_types(model->analysis->context, rule->snippet,
                                           (Subject){.type = source}, &types) != TRUTH_TRUE)
    return;
  if (rule->source == AF_HOLDER_OPERAND || rule->source == AF_HOLDER_RESULT) {
    // One list may have the types of another.
    size_t from = part_factors(model, rule->source, rule->source_index);
    bool are_lists = model_factor(model, from)->domain.count > 2 &&
                     model_factor(model, target)->domain.count > 2;
    if (are_lists && types.count == 1 && types.items[0] == source) {
      types = (SnippetTypes){copied, instance_count(instance, from), true};
      if (types.count > 1 && instance[from + PART_LAST_TYPE])
        copied[types.count - 1] = instance[from + PART_LAST_TYPE];
    }
  }
  // Copy the types, since they live only until the next snippet runs, and set_types() runs some.
  const af_type *ends[LONGEST_LIST] = {0};
  if (types.count > LONGEST_LIST)
    return;
  for (size_t i = 0; i < types.count; i++)
    ends[i] = types.items[i];
  set_types(model, instance, target, (SnippetTypes){ends, types.count, types.is_range}, fixed);
}

void derive_types(const Model *model, Instance instance, size_t fixed) {
  const af_op_schema *op = model->kind ? model->kind->schema : NULL;
  for (size_t i = 0; op && i < op->type_rule_count; i++)
    apply_rule(model, instance, &op->type_rules[i], fixed);
  for (size_t i = 0; op && i < op->inference_count; i++)
    apply_rule(model, instance, &op->inference[i], fixed);
}

static const af_type *element_or_self(const af_type *type) {
  return af_type_is_shaped(type) ? af_type_element(type) : type;
}

// Returns a type with the shape of one and the element type of another, or NULL.
static const af_type *mix(af_context *context, const af_type *shape, const af_type *element) {
  element = element_or_self(element);
  return af_type_is_shaped(shape) ? af_make_type_with_element(context, NULL, shape, element)
                                  : element;
}

// Returns `container` with the sizes of `shape`, or NULL.
static const af_type *resize(af_context *context, const af_type *container, const af_type *shape) {
  if (!af_type_is_ranked(container) || !af_type_is_ranked(shape))
    return NULL;
  const int64_t *sizes = af_type_shape(shape);
  size_t rank = af_type_rank(shape);
  const af_type *element = af_type_element(container);
  if (type_kind(container) == AF_TYPE_VECTOR)
    return af_make_vector_type(context, NULL, sizes, af_type_scalable(shape), rank, element);
  return type_kind(container) == AF_TYPE_TENSOR
             ? af_make_tensor_type(context, NULL, sizes, rank, element, NULL)
             : af_make_memref_type(context, NULL, sizes, rank, element, NULL, NULL);
}

void spread_type(const Model *model, Instance instance, size_t factor, const af_type *type,
                 size_t fixed, bool keeps_elements) {
  af_context *context = model->analysis->context;
  const af_type *old = instance[factor];
  instance[factor] = type;
  for (size_t k = PART_TYPE; old && k < model->region_factors; k += PART_FACTORS) {
    const af_type *own = instance[k];
    if (k == factor || k == fixed || !own)
      continue;
    bool shares_element = !keeps_elements && element_or_self(own) == element_or_self(old);
    const af_type *guesses[] = {
        own == old && !keeps_elements ? type : NULL,
        shares_element ? mix(context, own, type) : NULL,
        mix(context, type, own),
        resize(context, own, type),
    };
    for (size_t i = 0; i < COUNT_OF(guesses); i++)
      if (fits(model, k, guesses[i])) {
        instance[k] = guesses[i];
        break;
      }
  }
}

static const af_type *type_in(const Model *model, const Choice *instance, size_t factor) {
  const Node *node = instance[factor];
  if (model_factor(model, factor)->kind == FACTOR_TYPE)
    return instance[factor];
  if (model_factor(model, factor)->kind != FACTOR_VALUE || !node)
    return NULL;
  return node->type ? node->type : af_attribute_held_type(instance[factor]);
}

// Returns a dialect's type with `inner` for each type that it holds, or NULL.
static const af_type *refill(Arena *arena, af_context *context, const af_type *type,
                             const af_type *inner) {
  const DefBinding *def = type ? def_of(context, &type->node) : NULL;
  if (!def)
    return NULL;
  size_t count = def->kind.schema->parameter_count;
  const af_attribute **parameters = NEW_ARRAY(arena, const af_attribute *, count);
  for (size_t i = 0; i < count; i++) {
    const af_codec *codec = def->kind.schema->parameters[i].codec;
    bool holds_it = codec->kind == AF_CODEC_TYPE &&
                    class_includes(context, codec->value_class, inner, NULL) == TRUTH_TRUE;
    parameters[i] = holds_it ? af_make_type_attribute(context, inner) : af_type_parameter(type, i);
  }
  return (const af_type *)def_make(context, def, parameters, NULL, NULL);
}

Choices related_types(Arena *arena, const Model *model, const Choice *instance, size_t factor) {
  af_context *context = model->analysis->context;
  const af_type *own = instance[model_factor(model, factor)->count_factor + PART_TYPE];
  Choices types = {0};
  for (size_t k = 0; k < model->placement_factor; k++) {
    const af_type *other = factor_is_live(model, instance, k) ? type_in(model, instance, k) : NULL;
    if (k == factor || !other)
      continue;
    const af_type *guesses[] = {
        other,
        element_or_self(other),
        mix(context, other, own),
        mix(context, own, other),
        resize(context, own, other),
        af_attribute_held_type(af_type_parameter(other, 0)),
        refill(arena, context, own, other),
    };
    for (size_t i = 0; i < COUNT_OF(guesses); i++)
      if (guesses[i] != instance[factor] && fits(model, factor, guesses[i]))
        choices_add(arena, &types, guesses[i]);
  }
  return types;
}

// Returns a dialect's typed attribute with another type, or NULL.
static const af_attribute *retype(Arena *arena, af_context *context, const af_attribute *attribute,
                                  const af_type *type) {
  const DefBinding *def = attribute ? def_of(context, &attribute->node) : NULL;
  if (!def || !af_attribute_type(attribute))
    return NULL;
  size_t count = def->kind.schema->parameter_count;
  const af_attribute **parameters = NEW_ARRAY(arena, const af_attribute *, count);
  for (size_t i = 0; i < count; i++) {
    const af_parameter_schema *parameter = &def->kind.schema->parameters[i];
    bool is_its_type =
        ((parameter->flags & AF_PARAMETER_SELF_TYPE) || strcmp(parameter->name, "type") == 0) &&
        class_includes(context, parameter->codec->value_class, type, NULL) == TRUTH_TRUE;
    parameters[i] =
        is_its_type ? af_make_type_attribute(context, type) : af_attribute_parameter(attribute, i);
  }
  return (const af_attribute *)def_make(context, def, parameters, NULL, NULL);
}

Choices related_attributes(Arena *arena, const Model *model, const Choice *instance, size_t index) {
  af_context *context = model->analysis->context;
  const Factor *factor = model_factor(model, index);
  Choices attributes = {0};
  PointerMap tried_defs = {0};
  for (size_t i = 0; i < factor->domain.count; i++) {
    const DefKind *def = factor->domain.items[i] ? attribute_def(factor->domain.items[i]) : NULL;
    if (!def || pointer_map_get(&tried_defs, def))
      continue;
    pointer_map_set(arena, &tried_defs, def, def);
    for (size_t k = PART_TYPE; k < model->region_factors; k += PART_FACTORS) {
      const af_attribute *guess = instance[k] && factor_is_live(model, instance, k)
                                      ? retype(arena, context, factor->domain.items[i], instance[k])
                                      : NULL;
      if (guess && af_attribute_type(guess) == instance[k] &&
          constraint_on_attribute(context, factor->constraint, guess) == TRUTH_TRUE)
        choices_add(arena, &attributes, guess);
    }
  }
  return attributes;
}

const af_type *loosened_type(af_context *context, const af_type *type) {
  if (af_type_kind_of(type) != AF_TYPE_TENSOR && af_type_kind_of(type) != AF_TYPE_MEMREF)
    return NULL;
  ShapedType parts = type_shaped_parts(type);
  if (!parts.rank || parts.shape[0] == AF_DYNAMIC)
    return NULL;
  ArenaMark mark = arena_mark(context->scratch);
  int64_t *shape = arena_copy(context->scratch, parts.shape, parts.rank * sizeof(*shape));
  shape[0] = AF_DYNAMIC;
  parts.shape = shape;
  type = type_shaped(context, &parts);
  arena_rewind(context->scratch, mark);
  return type;
}
