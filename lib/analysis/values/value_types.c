// Types for a constraint. If no stock type meets it, others are built from what it mentions.
#include "analysis/values/sieve.h"

#include "asmform/types.h"
#include "ir/nodes/attribute.h"

enum {
  RANK_LIMIT = 6,
  SIZE_LIMIT = 1 << 16,
  PAIRED_SIZE_LIMIT = 6,
  FEW_TYPES = 4,
  ENOUGH_TYPES = 12
};

static void offer_all(Sieve *sieve, Choices values) {
  for (size_t i = 0; i < values.count; i++)
    sieve_offer(sieve, values.items[i]);
}

static bool is_size(int64_t number) { return number > 0 && number <= SIZE_LIMIT; }

// Returns what a container might hold.
static Choices element_types(Sieve *sieve) {
  Analysis *analysis = sieve->analysis;
  const StockValues *stock = stock_values(analysis);
  Choices elements = sieve_def_instances(sieve, true, false);
  for (size_t i = 0; i < stock->scalar_count; i++)
    VECTOR_PUSH(analysis->arena, &elements, stock->types.items[i]);
  for (size_t i = 0; i < sieve->numbers.count; i++)
    for (int sign = AF_SIGNLESS; sign <= AF_UNSIGNED && is_size(sieve->numbers.items[i]); sign++)
      choices_add(
          analysis->arena, &elements,
          type_integer(analysis->context, (unsigned)sieve->numbers.items[i], (af_signedness)sign));
  return elements;
}

static void offer_shape(Sieve *sieve, Choices elements, const int64_t *shape, size_t rank) {
  static const bool all_scalable[RANK_LIMIT] = {true, true, true, true, true, true};
  static const bool last_scalable[RANK_LIMIT] = {[RANK_LIMIT - 1] = true};
  af_context *context = sieve->analysis->context;
  bool is_any = sieve_mentions(sieve, "ShapedType");
  bool is_vector = sieve_mentions(sieve, "VectorType");
  bool is_tensor = sieve_mentions(sieve, "TensorType") || (is_any && !is_vector);
  bool is_memref = sieve_mentions(sieve, "MemRefType");
  for (size_t i = 0; i < elements.count && sieve->domain->all.count < ENOUGH_TYPES; i++) {
    const af_type *element = elements.items[i];
    if (is_tensor)
      sieve_offer(sieve, af_make_tensor_type(context, NULL, shape, rank, element, NULL));
    if (is_memref)
      sieve_offer(sieve, af_make_memref_type(context, NULL, shape, rank, element, NULL, NULL));
    const bool *scalable[] = {NULL, all_scalable, last_scalable + RANK_LIMIT - rank};
    for (size_t j = 0; is_vector && j < COUNT_OF(scalable); j++)
      sieve_offer(sieve, af_make_vector_type(context, NULL, shape, scalable[j], rank, element));
  }
}

// A number may be a rank or a size.
static void offer_shaped_types(Sieve *sieve, Choices elements) {
  static const int64_t fours[RANK_LIMIT] = {4, 4, 4, 4, 4, 4};
  static const int64_t ones[RANK_LIMIT] = {1, 1, 1, 1, 1, 1};
  const int64_t *numbers = sieve->numbers.items;
  for (size_t rank = 0; rank <= RANK_LIMIT; rank++)
    offer_shape(sieve, elements, fours, rank);
  for (size_t i = 0; i < sieve->numbers.count; i++)
    if (is_size(numbers[i]))
      offer_shape(sieve, elements, &numbers[i], 1);
  for (size_t rank = 1; rank <= RANK_LIMIT && !sieve->domain->all.count; rank++)
    offer_shape(sieve, elements, ones, rank);
  for (size_t i = 0; i < sieve->numbers.count && !sieve->domain->all.count; i++)
    for (size_t j = i; j < sieve->numbers.count && j < i + PAIRED_SIZE_LIMIT; j++)
      if (is_size(numbers[i]) && is_size(numbers[j])) {
        offer_shape(sieve, elements, (int64_t[]){numbers[i], numbers[j]}, 2);
        offer_shape(sieve, elements, (int64_t[]){numbers[j], numbers[i]}, 2);
      }
}

// Offers tensors with an encoding, and memrefs with a memory space.
static void offer_marked_types(Sieve *sieve, Choices elements) {
  static const int64_t shape[] = {4, 4};
  Analysis *analysis = sieve->analysis;
  af_context *context = analysis->context;
  Choices marks = sieve_def_instances(sieve, false, false);
  for (size_t i = 0; i < sieve->numbers.count; i++)
    VECTOR_PUSH(analysis->arena, &marks,
                attribute_integer(context, type_integer(context, 64, AF_SIGNLESS),
                                  sieve->numbers.items[i]));
  for (size_t i = 0; i < marks.count; i++)
    for (size_t j = 0; j < elements.count && sieve->domain->all.count < ENOUGH_TYPES; j++)
      for (size_t rank = 1; rank <= COUNT_OF(shape); rank++) {
        sieve_offer(sieve, af_make_tensor_type(context, NULL, shape, rank, elements.items[j],
                                               marks.items[i]));
        sieve_offer(sieve, af_make_memref_type(context, NULL, shape, rank, elements.items[j], NULL,
                                               marks.items[i]));
      }
}

static void offer_built_types(Sieve *sieve) {
  af_context *context = sieve->analysis->context;
  Choices elements = element_types(sieve);
  for (size_t i = 0; i < elements.count; i++) {
    const af_type *element = elements.items[i];
    sieve_offer(sieve, element);
    sieve_offer(sieve, af_make_complex_type(context, NULL, element));
    sieve_offer(sieve, type_tuple(context, &element, 1));
    sieve_offer(sieve, af_make_unranked_tensor_type(context, NULL, element));
    sieve_offer(sieve, af_make_unranked_memref_type(context, NULL, element, NULL));
  }
  offer_shaped_types(sieve, elements);
  if (!sieve->domain->all.count &&
      (sieve_mentions(sieve, "Tensor") || sieve_mentions(sieve, "MemRef")))
    offer_marked_types(sieve, elements);
}

void sieve_offer_types(Sieve *sieve) {
  const StockValues *stock = stock_values(sieve->analysis);
  size_t before = sieve->domain->all.count;
  offer_all(sieve, stock->types);
  // Where any dialect's type will do, the witness need not depend on one of the file's.
  if (sieve_offer(sieve, stock->foreign_type))
    return;
  offer_all(sieve, sieve_def_instances(sieve, true, false));
  if (sieve->domain->all.count == before)
    offer_all(sieve, sieve_def_instances(sieve, true, true));
  // A stock type may meet a constraint on sizes by chance, and be of no use to the rest of the op.
  if (sieve->domain->all.count == before ||
      (sieve->domain->all.count < FEW_TYPES && sieve_mentions(sieve, "VectorType")))
    offer_built_types(sieve);
}

const Domain *domain_of_types(Analysis *analysis, const af_constraint *constraint,
                              const af_class *type_class) {
  static const af_class any_type = {0};
  bool is_new;
  Domain *domain =
      cached_domain(analysis, constraint, type_class ? type_class : &any_type, &is_new);
  if (is_new) {
    Sieve sieve = sieve_create(analysis, domain, constraint, type_class);
    sieve_offer_types(&sieve);
  }
  return domain;
}
