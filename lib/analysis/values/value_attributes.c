// Attributes for a constraint: the stock ones, and others built from what it mentions.
#include "analysis/values/sieve.h"

#include "asmform/elements.h"
#include "ir/nodes/attribute.h"

enum { LENGTH_LIMIT = 64, ELEMENT_KINDS = 3 };

static bool is_length(int64_t number) { return number > 0 && number <= LENGTH_LIMIT; }

static void add_integers(Sieve *sieve, const af_type *type, Choices *leaves) {
  Analysis *analysis = sieve->analysis;
  VECTOR_PUSH(analysis->arena, leaves, attribute_integer(analysis->context, type, 1));
  for (size_t i = 0; i < sieve->numbers.count; i++)
    for (uint64_t step = 0; step < 3; step++) {
      uint64_t near = (uint64_t)sieve->numbers.items[i] + (step == 2 ? UINT64_MAX : step);
      VECTOR_PUSH(analysis->arena, leaves,
                  attribute_integer(analysis->context, type, (int64_t)near));
    }
}

// A number may be a bound or a width.
static void add_mentioned_integers(Sieve *sieve, Choices *leaves) {
  af_context *context = sieve->analysis->context;
  add_integers(sieve, af_make_index_type(context), leaves);
  for (size_t i = 0; i < sieve->numbers.count; i++)
    for (int sign = AF_SIGNLESS; sign <= AF_UNSIGNED && is_length(sieve->numbers.items[i]); sign++)
      add_integers(sieve,
                   type_integer(context, (unsigned)sieve->numbers.items[i], (af_signedness)sign),
                   leaves);
}

// Returns attributes to offer as they are, and as the elements of arrays.
static Choices leaves_for(Sieve *sieve) {
  Analysis *analysis = sieve->analysis;
  const StockValues *stock = stock_values(analysis);
  Choices leaves = sieve_def_instances(sieve, false, false);
  for (size_t i = 0; i < stock->attributes.count; i++) {
    if (i == stock->ordinary_count && sieve_mentions(sieve, "IntegerAttr"))
      add_mentioned_integers(sieve, &leaves);
    VECTOR_PUSH(analysis->arena, &leaves, stock->attributes.items[i]);
  }
  for (size_t i = 0; i < sieve->strings.count; i++)
    VECTOR_PUSH(analysis->arena, &leaves,
                af_make_string(analysis->context, string_from(sieve->strings.items[i])));
  return leaves;
}

// Offers arrays of one element repeated. Returns whether any was kept.
static bool offer_arrays_of(Sieve *sieve, const af_attribute *element) {
  af_context *context = sieve->analysis->context;
  const af_attribute *elements[LENGTH_LIMIT];
  for (size_t i = 0; i < LENGTH_LIMIT; i++)
    elements[i] = element;
  bool is_kept = sieve_offer(sieve, attribute_array(context, elements, 1));
  is_kept |= sieve_offer(sieve, attribute_array(context, elements, 2));
  for (size_t i = 0; !is_kept && i < sieve->numbers.count; i++)
    if (is_length(sieve->numbers.items[i]))
      is_kept =
          sieve_offer(sieve, attribute_array(context, elements, (size_t)sieve->numbers.items[i]));
  return is_kept;
}

static void offer_arrays(Sieve *sieve, Choices leaves) {
  af_context *context = sieve->analysis->context;
  const StockValues *stock = stock_values(sieve->analysis);
  size_t kinds = 0;
  for (size_t i = 0; i < leaves.count && kinds < ELEMENT_KINDS; i++)
    kinds += offer_arrays_of(sieve, leaves.items[i]);
  for (size_t i = 0; i < stock->types.count && !kinds; i++)
    kinds += offer_arrays_of(sieve, af_make_type_attribute(context, stock->types.items[i]));
}

// Offers dense arrays and dense elements of each length that the constraint mentions.
static void offer_dense(Sieve *sieve) {
  enum { ELEMENT_TYPES = 9 };
  af_context *context = sieve->analysis->context;
  int64_t ascending[LENGTH_LIMIT];
  double reals[LENGTH_LIMIT];
  for (int i = 0; i < LENGTH_LIMIT; i++)
    reals[i] = (double)(ascending[i] = i + 1);
  for (size_t i = 0; i < sieve->numbers.count; i++) {
    int64_t length = sieve->numbers.items[i];
    for (size_t j = 0; is_length(length) && j < ELEMENT_TYPES; j++) {
      const af_type *element = stock_values(sieve->analysis)->types.items[j];
      const af_type *tensor = af_make_tensor_type(context, NULL, &length, 1, element, NULL);
      size_t count = (size_t)length;
      if (type_float_format(element)) {
        sieve_offer(sieve, af_make_dense_array_of_floats(context, NULL, element, reals, count));
        sieve_offer(sieve, af_make_dense_floats(context, NULL, tensor, reals, count));
        continue;
      }
      if (type_kind(element) == AF_TYPE_INTEGER)
        sieve_offer(sieve,
                    af_make_dense_array_of_integers(context, NULL, element, ascending, count));
      sieve_offer(sieve, af_make_dense_integers(context, NULL, tensor, ascending, count));
    }
  }
}

static void offer_attributes(Sieve *sieve) {
  Choices leaves = leaves_for(sieve);
  if (sieve_mentions(sieve, "ArrayAttr"))
    offer_arrays(sieve, leaves);
  for (size_t i = 0; i < leaves.count; i++)
    sieve_offer(sieve, leaves.items[i]);
  if (sieve_mentions(sieve, "Dense") || sieve_mentions(sieve, "ElementsAttr"))
    offer_dense(sieve);
  if (sieve_mentions(sieve, "TypeAttr") || !sieve->names.count) {
    sieve->wraps_types = true;
    sieve_offer_types(sieve);
  }
  if (sieve->domain->all.count)
    return;
  Choices wider = sieve_def_instances(sieve, false, true);
  for (size_t i = 0; i < wider.count; i++)
    sieve_offer(sieve, wider.items[i]);
}

const Domain *domain_of_attributes(Analysis *analysis, const af_constraint *constraint,
                                   const af_class *attribute_class) {
  bool is_new;
  Domain *domain = cached_domain(analysis, constraint, attribute_class, &is_new);
  if (is_new) {
    Sieve sieve = sieve_create(analysis, domain, constraint, attribute_class);
    offer_attributes(&sieve);
  }
  return domain;
}
