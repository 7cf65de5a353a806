// Types for a constraint. If no seed type meets it, others are built from what it mentions.
#include "analysis/values/domain_builder.h"

#include "asmform/types.h"
#include "ir/nodes/attribute.h"

enum {
  RANK_LIMIT = 6,
  SIZE_LIMIT = 1 << 16,
  PAIRED_SIZE_LIMIT = 6,
  FEW_TYPES = 4,
  ENOUGH_TYPES = 12
};

static void offer_all(DomainBuilder *builder, Choices values) {
  for (size_t i = 0; i < values.count; i++)
    domain_offer(builder, values.items[i]);
}

static bool is_size(int64_t number) { return number > 0 && number <= SIZE_LIMIT; }

// Returns what a container might hold.
static Choices element_types(DomainBuilder *builder) {
  Analysis *analysis = builder->analysis;
  const SeedValues *seeds = seed_values(analysis);
  Choices elements = mentioned_def_instances(builder, true, false);
  for (size_t i = 0; i < seeds->scalar_count; i++)
    VECTOR_PUSH(analysis->arena, &elements, seeds->types.items[i]);
  for (size_t i = 0; i < builder->numbers.count; i++)
    for (int sign = AF_SIGNLESS; sign <= AF_UNSIGNED && is_size(builder->numbers.items[i]); sign++)
      choices_add(analysis->arena, &elements,
                  type_integer(analysis->context, (unsigned)builder->numbers.items[i],
                               (af_signedness)sign));
  return elements;
}

static void offer_shape(DomainBuilder *builder, Choices elements, const int64_t *shape,
                        size_t rank) {
  static const bool all_scalable[RANK_LIMIT] = {true, true, true, true, true, true};
  static const bool last_scalable[RANK_LIMIT] = {[RANK_LIMIT - 1] = true};
  af_context *context = builder->analysis->context;
  bool is_any = constraint_mentions(builder, "ShapedType");
  bool is_vector = constraint_mentions(builder, "VectorType");
  bool is_tensor = constraint_mentions(builder, "TensorType") || (is_any && !is_vector);
  bool is_memref = constraint_mentions(builder, "MemRefType");
  for (size_t i = 0; i < elements.count && builder->domain->all.count < ENOUGH_TYPES; i++) {
    const af_type *element = elements.items[i];
    if (is_tensor)
      domain_offer(builder, af_make_tensor_type(context, NULL, shape, rank, element, NULL));
    if (is_memref)
      domain_offer(builder, af_make_memref_type(context, NULL, shape, rank, element, NULL, NULL));
    const bool *scalable[] = {NULL, all_scalable, last_scalable + RANK_LIMIT - rank};
    for (size_t j = 0; is_vector && j < COUNT_OF(scalable); j++)
      domain_offer(builder, af_make_vector_type(context, NULL, shape, scalable[j], rank, element));
  }
}

// A number may be a rank or a size.
static void offer_shaped_types(DomainBuilder *builder, Choices elements) {
  static const int64_t fours[RANK_LIMIT] = {4, 4, 4, 4, 4, 4};
  static const int64_t ones[RANK_LIMIT] = {1, 1, 1, 1, 1, 1};
  const int64_t *numbers = builder->numbers.items;
  for (size_t rank = 0; rank <= RANK_LIMIT; rank++)
    offer_shape(builder, elements, fours, rank);
  for (size_t i = 0; i < builder->numbers.count; i++)
    if (is_size(numbers[i]))
      offer_shape(builder, elements, &numbers[i], 1);
  for (size_t rank = 1; rank <= RANK_LIMIT && !builder->domain->all.count; rank++)
    offer_shape(builder, elements, ones, rank);
  for (size_t i = 0; i < builder->numbers.count && !builder->domain->all.count; i++)
    for (size_t j = i; j < builder->numbers.count && j < i + PAIRED_SIZE_LIMIT; j++)
      if (is_size(numbers[i]) && is_size(numbers[j])) {
        offer_shape(builder, elements, (int64_t[]){numbers[i], numbers[j]}, 2);
        offer_shape(builder, elements, (int64_t[]){numbers[j], numbers[i]}, 2);
      }
}

// Offers tensors with an encoding, and memrefs with a memory space.
static void offer_marked_types(DomainBuilder *builder, Choices elements) {
  static const int64_t shape[] = {4, 4};
  Analysis *analysis = builder->analysis;
  af_context *context = analysis->context;
  Choices marks = mentioned_def_instances(builder, false, false);
  for (size_t i = 0; i < builder->numbers.count; i++)
    VECTOR_PUSH(analysis->arena, &marks,
                attribute_integer(context, type_integer(context, 64, AF_SIGNLESS),
                                  builder->numbers.items[i]));
  for (size_t i = 0; i < marks.count; i++)
    for (size_t j = 0; j < elements.count && builder->domain->all.count < ENOUGH_TYPES; j++)
      for (size_t rank = 1; rank <= COUNT_OF(shape); rank++) {
        domain_offer(builder, af_make_tensor_type(context, NULL, shape, rank, elements.items[j],
                                                  marks.items[i]));
        domain_offer(builder, af_make_memref_type(context, NULL, shape, rank, elements.items[j],
                                                  NULL, marks.items[i]));
      }
}

static void offer_built_types(DomainBuilder *builder) {
  af_context *context = builder->analysis->context;
  Choices elements = element_types(builder);
  for (size_t i = 0; i < elements.count; i++) {
    const af_type *element = elements.items[i];
    domain_offer(builder, element);
    domain_offer(builder, af_make_complex_type(context, NULL, element));
    domain_offer(builder, type_tuple(context, &element, 1));
    domain_offer(builder, af_make_unranked_tensor_type(context, NULL, element));
    domain_offer(builder, af_make_unranked_memref_type(context, NULL, element, NULL));
  }
  offer_shaped_types(builder, elements);
  if (!builder->domain->all.count &&
      (constraint_mentions(builder, "Tensor") || constraint_mentions(builder, "MemRef")))
    offer_marked_types(builder, elements);
}

void domain_offer_types(DomainBuilder *builder) {
  const SeedValues *seeds = seed_values(builder->analysis);
  size_t before = builder->domain->all.count;
  offer_all(builder, seeds->types);
  // Where any dialect's type will do, the witness need not depend on one of the file's.
  if (domain_offer(builder, seeds->foreign_type))
    return;
  offer_all(builder, mentioned_def_instances(builder, true, false));
  if (builder->domain->all.count == before)
    offer_all(builder, mentioned_def_instances(builder, true, true));
  // A seed type may meet a constraint on sizes by chance, and be of no use to the rest of the op.
  if (builder->domain->all.count == before ||
      (builder->domain->all.count < FEW_TYPES && constraint_mentions(builder, "VectorType")))
    offer_built_types(builder);
}

const Domain *domain_of_types(Analysis *analysis, const af_constraint *constraint,
                              const af_class *type_class) {
  static const af_class any_type = {0};
  bool is_new;
  Domain *domain =
      cached_domain(analysis, constraint, type_class ? type_class : &any_type, &is_new);
  if (is_new) {
    DomainBuilder builder = domain_builder_create(analysis, domain, constraint, type_class);
    domain_offer_types(&builder);
  }
  return domain;
}
