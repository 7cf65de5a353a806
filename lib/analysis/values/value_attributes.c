// Attributes for a constraint: the seed ones, and others built from what it mentions.
#include "analysis/values/domain_builder.h"

#include "asmform/elements.h"
#include "ir/nodes/attribute.h"

enum { LENGTH_LIMIT = 64, ELEMENT_KINDS = 3 };

static bool is_length(int64_t number) { return number > 0 && number <= LENGTH_LIMIT; }

static void add_integers(DomainBuilder *builder, const af_type *type, Choices *leaves) {
  Analysis *analysis = builder->analysis;
  VECTOR_PUSH(analysis->arena, leaves, attribute_integer(analysis->context, type, 1));
  for (size_t i = 0; i < builder->numbers.count; i++)
    for (uint64_t step = 0; step < 3; step++) {
      uint64_t near = (uint64_t)builder->numbers.items[i] + (step == 2 ? UINT64_MAX : step);
      VECTOR_PUSH(analysis->arena, leaves,
                  attribute_integer(analysis->context, type, (int64_t)near));
    }
}

// A number may be a bound or a width.
static void add_mentioned_integers(DomainBuilder *builder, Choices *leaves) {
  af_context *context = builder->analysis->context;
  add_integers(builder, af_make_index_type(context), leaves);
  for (size_t i = 0; i < builder->numbers.count; i++)
    for (int sign = AF_SIGNLESS; sign <= AF_UNSIGNED && is_length(builder->numbers.items[i]);
         sign++)
      add_integers(builder,
                   type_integer(context, (unsigned)builder->numbers.items[i], (af_signedness)sign),
                   leaves);
}

// Returns attributes to offer as they are, and as the elements of arrays.
static Choices leaves_for(DomainBuilder *builder) {
  Analysis *analysis = builder->analysis;
  const SeedValues *seeds = seed_values(analysis);
  Choices leaves = mentioned_def_instances(builder, false, false);
  for (size_t i = 0; i < seeds->attributes.count; i++) {
    if (i == seeds->ordinary_count && constraint_mentions(builder, "IntegerAttr"))
      add_mentioned_integers(builder, &leaves);
    VECTOR_PUSH(analysis->arena, &leaves, seeds->attributes.items[i]);
  }
  for (size_t i = 0; i < builder->strings.count; i++)
    VECTOR_PUSH(analysis->arena, &leaves,
                af_make_string(analysis->context, string_from(builder->strings.items[i])));
  return leaves;
}

// Offers arrays of one element repeated. Returns whether any was kept.
static bool offer_arrays_of(DomainBuilder *builder, const af_attribute *element) {
  af_context *context = builder->analysis->context;
  const af_attribute *elements[LENGTH_LIMIT];
  for (size_t i = 0; i < LENGTH_LIMIT; i++)
    elements[i] = element;
  bool is_kept = domain_offer(builder, attribute_array(context, elements, 1));
  is_kept |= domain_offer(builder, attribute_array(context, elements, 2));
  for (size_t i = 0; !is_kept && i < builder->numbers.count; i++)
    if (is_length(builder->numbers.items[i]))
      is_kept = domain_offer(builder,
                             attribute_array(context, elements, (size_t)builder->numbers.items[i]));
  return is_kept;
}

static void offer_arrays(DomainBuilder *builder, Choices leaves) {
  af_context *context = builder->analysis->context;
  const SeedValues *seeds = seed_values(builder->analysis);
  size_t kinds = 0;
  for (size_t i = 0; i < leaves.count && kinds < ELEMENT_KINDS; i++)
    kinds += offer_arrays_of(builder, leaves.items[i]);
  for (size_t i = 0; i < seeds->types.count && !kinds; i++)
    kinds += offer_arrays_of(builder, af_make_type_attribute(context, seeds->types.items[i]));
}

// Offers dense arrays and dense elements of each length that the constraint mentions.
static void offer_dense(DomainBuilder *builder) {
  enum { ELEMENT_TYPES = 9 };
  af_context *context = builder->analysis->context;
  int64_t ascending[LENGTH_LIMIT];
  double reals[LENGTH_LIMIT];
  for (int i = 0; i < LENGTH_LIMIT; i++)
    reals[i] = (double)(ascending[i] = i + 1);
  for (size_t i = 0; i < builder->numbers.count; i++) {
    int64_t length = builder->numbers.items[i];
    for (size_t j = 0; is_length(length) && j < ELEMENT_TYPES; j++) {
      const af_type *element = seed_values(builder->analysis)->types.items[j];
      const af_type *tensor = af_make_tensor_type(context, NULL, &length, 1, element, NULL);
      size_t count = (size_t)length;
      if (type_float_format(element)) {
        domain_offer(builder, af_make_dense_array_of_floats(context, NULL, element, reals, count));
        domain_offer(builder, af_make_dense_floats(context, NULL, tensor, reals, count));
        continue;
      }
      if (type_kind(element) == AF_TYPE_INTEGER)
        domain_offer(builder,
                     af_make_dense_array_of_integers(context, NULL, element, ascending, count));
      domain_offer(builder, af_make_dense_integers(context, NULL, tensor, ascending, count));
    }
  }
}

static void offer_attributes(DomainBuilder *builder) {
  Choices leaves = leaves_for(builder);
  if (constraint_mentions(builder, "ArrayAttr"))
    offer_arrays(builder, leaves);
  for (size_t i = 0; i < leaves.count; i++)
    domain_offer(builder, leaves.items[i]);
  if (constraint_mentions(builder, "Dense") || constraint_mentions(builder, "ElementsAttr"))
    offer_dense(builder);
  if (constraint_mentions(builder, "TypeAttr") || !builder->names.count) {
    builder->wraps_types = true;
    domain_offer_types(builder);
  }
  if (builder->domain->all.count)
    return;
  Choices wider = mentioned_def_instances(builder, false, true);
  for (size_t i = 0; i < wider.count; i++)
    domain_offer(builder, wider.items[i]);
}

const Domain *domain_of_attributes(Analysis *analysis, const af_constraint *constraint,
                                   const af_class *attribute_class) {
  bool is_new;
  Domain *domain = cached_domain(analysis, constraint, attribute_class, &is_new);
  if (is_new) {
    DomainBuilder builder = domain_builder_create(analysis, domain, constraint, attribute_class);
    offer_attributes(&builder);
  }
  return domain;
}
