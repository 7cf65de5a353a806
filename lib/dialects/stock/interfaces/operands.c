// The interfaces that relate an op's operands, results and attributes.
#include "dialects/stock/interfaces/interfaces.h"

#include <inttypes.h>
#include <string.h>

bool verify_cast(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  af_values operands = af_op_operands(op), results = af_op_results(op);
  if (!results.count)
    return af_op_error(op, "expected at least one result for cast operation");
  af_datum arguments[] = {af_datum_op(op), af_datum_types(af_types_of(context, operands)),
                          af_datum_types(af_types_of(context, results))};
  af_datum is_compatible = af_call(context, "areCastCompatible", arguments, 3);
  return is_compatible.kind != AF_DATUM_INTEGER || is_compatible.integer ||
         af_op_error(op, "operand type%s %s and result type%s %s are cast incompatible",
                     operands.count == 1 ? "" : "s",
                     operands.count ? af_value_types_text(context, operands) : "[]",
                     results.count == 1 ? "" : "s", af_value_types_text(context, results));
}

// Returns the number of the first operand in `run`.
static size_t first_operand(const af_op *op, af_values run) {
  af_values all = af_op_operands(op);
  for (size_t i = 0; i < all.count; i++)
    if (&all.items[i] == run.items)
      return i;
  // A method that is read from a .td file returns a copy. Destinations mostly come last, and an
  // input may be the same value.
  size_t before = all.count - run.count;
  if (run.count && run.count <= all.count &&
      !memcmp((const void *)(all.items + before), (const void *)run.items,
              run.count * sizeof(void *)))
    return before;
  size_t i = 0;
  while (i < all.count && run.count && all.items[i] != run.items[0])
    i++;
  return i;
}

bool verify_destination_style(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  af_datum given = af_op_call(op, "getDpsInitsMutable");
  af_values inits = given.values, results = af_op_results(op);
  size_t first = first_operand(op, inits), tensor_inits = 0, tensor_results = 0;
  for (size_t i = 0; i < inits.count; i++) {
    const af_type *type = af_value_type(inits.items[i]);
    if (!af_type_is_tensor(type) && !af_type_is_memref(type))
      return af_op_error(op, "expected that operand #%zu is a tensor or a memref", first + i);
    tensor_inits += af_type_is_tensor(type);
  }
  for (size_t i = 0; i < results.count; i++)
    tensor_results += af_type_is_tensor(af_value_type(results.items[i]));
  if (given.kind == AF_DATUM_VALUES && tensor_results != tensor_inits)
    return af_op_error(op,
                       "expected the number of tensor results (%zu) to be equal to the number of "
                       "output tensors (%zu)",
                       tensor_results, tensor_inits);
  for (size_t i = 0; i < inits.count; i++) {
    const af_type *type = af_value_type(inits.items[i]);
    if (af_type_is_tensor(type) && type != af_op_result_type(op, i))
      return af_op_error(
          op, "expected type of operand #%zu ('%s') to match type of corresponding result ('%s')",
          first + i, af_value_type_text(inits.items[i]), af_value_type_text(af_op_result(op, i)));
  }
  return true;
}

// The offsets, sizes or strides of a slice: integers, and a value for each that is dynamic.
typedef struct MixedList {
  const char *noun;
  af_integers integers;
  af_datum values;
  bool is_known;
} MixedList;

static MixedList mixed_list(const af_op *op, const char *noun, const char *integers_method,
                            const char *values_method) {
  af_datum integers = af_op_call(op, integers_method), values = af_op_call(op, values_method);
  return (MixedList){noun,
                     integers.attribute ? af_integers_in(af_op_context(op), integers.attribute)
                                        : integers.integers,
                     values, integers.kind != AF_DATUM_UNKNOWN && values.kind == AF_DATUM_VALUES};
}

static bool verify_value_count(const af_op *op, const MixedList *list) {
  size_t values = list->values.values.count, dynamic = af_count_dynamic(list->integers);
  return values == dynamic ||
         af_op_plain_error(op,
                           "expected the number of '%ss' to match the number of dynamic entries in "
                           "'static_%ss' (%zu vs %zu)",
                           list->noun, list->noun, values, dynamic);
}

static bool verify_same_length(const af_op *op, const MixedList *a, const MixedList *b) {
  return a->integers.count == b->integers.count ||
         af_op_plain_error(
             op,
             "expected mixed %ss rank to match mixed %ss rank (%zu vs %zu) so the rank "
             "of the result type is well-formed.",
             a->noun, b->noun, a->integers.count, b->integers.count);
}

static bool verify_length(const af_op *op, const MixedList *list, int64_t expected) {
  return (int64_t)list->integers.count == expected ||
         af_op_plain_error(op, "expected %" PRId64 " %s values, got %zu", expected, list->noun,
                           list->integers.count);
}

static bool verify_non_negative(const af_op *op, const MixedList *list) {
  for (size_t i = 0; i < list->integers.count; i++)
    if (list->integers.items[i] < 0 && list->integers.items[i] != AF_DYNAMIC)
      return af_op_plain_error(op, "expected %ss to be non-negative, but got %" PRId64, list->noun,
                               list->integers.items[i]);
  return true;
}

bool verify_offsets_sizes_and_strides(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  MixedList offsets = mixed_list(op, "offset", "getStaticOffsets", "getOffsets");
  MixedList sizes = mixed_list(op, "size", "getStaticSizes", "getSizes");
  MixedList strides = mixed_list(op, "stride", "getStaticStrides", "getStrides");
  if (!offsets.is_known || !sizes.is_known || !strides.is_known)
    return true;
  af_integers ranks = af_op_call(op, "getArrayAttrMaxRanks").integers;
  bool has_ranks = ranks.count == 3;
  bool may_have_one_offset = offsets.integers.count == 1 && (!has_ranks || ranks.items[0] == 1);
  return verify_value_count(op, &sizes) && verify_value_count(op, &strides) &&
         verify_value_count(op, &offsets) &&
         (may_have_one_offset || verify_same_length(op, &offsets, &sizes)) &&
         verify_same_length(op, &sizes, &strides) &&
         (!has_ranks || (verify_length(op, &offsets, ranks.items[0]) &&
                         verify_length(op, &sizes, ranks.items[1]) &&
                         verify_length(op, &strides, ranks.items[2]))) &&
         verify_non_negative(op, &offsets) && verify_non_negative(op, &sizes);
}

bool verify_shaped_dim(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  if (af_op_results(op).count != 1)
    return af_op_plain_error(op, "expected single op result");
  return af_type_kind_of(af_op_result_type(op, 0)) == AF_TYPE_INDEX ||
         af_op_plain_error(op, "expect index result type");
}

bool verify_subset(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return af_op_has_trait(op, "SubsetExtractionOpInterface") !=
             af_op_has_trait(op, "SubsetInsertionOpInterface") ||
         af_op_error(op, "SubsetOpInterface ops must implement either SubsetExtractionOpInterface "
                         "or SubsetInsertionOpInterface");
}

bool verify_subset_extraction(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return af_op_results(op).count == 1 ||
         af_op_error(op, "SubsetExtractionOpInterface ops must have one result");
}

bool verify_in_parallel(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  if (af_op_region_count(op) != 1)
    return af_op_plain_error(op, "expected single region op");
  return af_region_block_count(af_op_region(op, 0)) == 1 ||
         af_op_plain_error(op, "expected single block op region");
}

bool verify_memory_space_cast(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  af_values source = af_op_call(op, "getSourcePtr").values;
  af_values target = af_op_call(op, "getTargetPtr").values;
  if (source.count && target.count) {
    const af_type *from = af_value_type(source.items[0]), *to = af_value_type(target.items[0]);
    if (af_type_kind_of(from) != af_type_kind_of(to) || af_type_class(from) != af_type_class(to))
      return af_op_plain_error(op, "expected source and target types of the same kind");
  }
  return af_op_results(op).count == 1 ||
         af_op_plain_error(op, "expected the operation to have a single result");
}
