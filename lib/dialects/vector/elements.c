// The ops that pick elements by position: extract, insert, their strided slices, and shuffle.
#include "asmform/elements.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

#include <inttypes.h>

enum { POISON = -1, MAX_UNPACKED_ELEMENTS = 1 << 20 };

static bool is_index_or_poison(int64_t index, uint64_t size) {
  return index == POISON || (index >= 0 && (uint64_t)index < size);
}

static const af_type *parsed_type(const af_op_state *state, const char *operand) {
  af_values operands = af_op_state_part_values(state, operand);
  return operands.count ? af_value_type(operands.items[0]) : NULL;
}

// vector.extract and vector.insert

static const af_attribute *position_of(const af_op *op) {
  return af_op_attribute(op, "static_position");
}

static size_t dynamic_position_count(const af_op *op) {
  size_t count = 0;
  for (size_t i = 0; i < af_elements_count(position_of(op)); i++)
    count += af_elements_integer(position_of(op), i) == AF_DYNAMIC;
  return count;
}

static bool report_dynamic_positions(const af_op *op) {
  return af_op_error(op, "mismatch between dynamic and static positions (kDynamic marker but no "
                         "corresponding dynamic position) -- this can only happen due to an "
                         "incorrect fold/rewrite");
}

static bool verify_position(const af_op *op, const af_type *vector, const char *limit) {
  const af_attribute *position = position_of(op);
  for (size_t i = 0; i < af_elements_count(position); i++) {
    int64_t index = af_elements_integer(position, i);
    if (index != AF_DYNAMIC && !is_index_or_poison(index, (uint64_t)size_at(vector, i)))
      return af_op_error(op,
                         "expected position attribute #%zu to be a non-negative integer smaller "
                         "than the corresponding %s",
                         i + 1, limit);
  }
  return true;
}

static bool is_rank_zero_vector(const af_type *type) {
  return is_vector(type) && !af_type_rank(type);
}

bool verify_vector_extract(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source");
  if (is_rank_zero_vector(af_op_result_type(op, 0)))
    return af_op_plain_error(op, "expected a scalar instead of a 0-d vector as the result type");
  if (dynamic_position_count(op) != af_part_values(op, "dynamic_position").count)
    return report_dynamic_positions(op);
  if (af_elements_count(position_of(op)) > af_type_rank(source))
    return af_op_error(op, "expected position attribute of rank no greater than vector rank");
  return verify_position(op, source, "vector dimension or poison (-1)");
}

static bool wraps_one(const af_type *vector, const af_type *scalar) {
  return vector_rank(vector) == 1 && size_at(vector, 0) == 1 && af_type_element(vector) == scalar;
}

const char *infer_vector_extract(af_context *context, af_op_state *state) {
  const af_type *source = parsed_type(state, "source");
  Shape rest = shape_for_verifier(context, af_type_rank(source));
  shape_append_from(&rest, source,
                    af_elements_count(af_op_state_attribute(state, "static_position")));
  return af_op_state_add_result(state,
                                shape_vector_or_scalar(context, rest, af_type_element(source)))
             ? NULL
             : "expected a vector to extract from";
}

// A vector of one element may stand for that element.
af_datum vector_extract_takes_types(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  if (count != 3 || arguments[1].types.count != 1 || arguments[2].types.count != 1)
    return af_datum_integer(false);
  const af_type *a = arguments[1].types.items[0], *b = arguments[2].types.items[0];
  return af_datum_integer(a == b || wraps_one(a, b) || wraps_one(b, a));
}

bool verify_vector_insert(af_context *context, const af_op *op) {
  (void)context;
  const af_type *value = af_part_type(op, "valueToStore"), *dest = af_part_type(op, "dest");
  size_t depth = af_elements_count(position_of(op));
  if (is_rank_zero_vector(value))
    return af_op_plain_error(op, "expected a scalar instead of a 0-d vector as the source operand");
  // MLIR does not check this, and drops operands or reads past them.
  if (dynamic_position_count(op) != af_part_values(op, "dynamic_position").count)
    return report_dynamic_positions(op);
  if (depth > af_type_rank(dest))
    return af_op_error(op, "expected position attribute of rank no greater than dest vector rank");
  if (depth + vector_rank(value) != af_type_rank(dest))
    return af_op_error(op, "expected position attribute rank %s dest vector rank",
                       is_vector(value) ? "+ source rank to match" : "to match the");
  return verify_position(op, dest, "dest vector dimension");
}

// Strided slices. The limits in messages are MLIR's: the upper one is never reached.

typedef struct Numbers {
  const char *name;
  int64_t *items;
  size_t count;
} Numbers;

static Numbers numbers_of(af_context *context, const af_op *op, const char *name) {
  Numbers numbers = {.name = name};
  const af_attribute *const *items =
      af_attribute_elements(af_op_attribute(op, name), &numbers.count);
  numbers.items = af_verifier_allocate(context, numbers.count, sizeof *numbers.items);
  for (size_t i = 0; i < numbers.count; i++)
    numbers.items[i] = af_attribute_integer(items[i]);
  return numbers;
}

// Each number must be one of a dimension's worth, counted from `least`.
static bool verify_within(const af_op *op, Numbers numbers, const af_type *vector, int least) {
  for (size_t i = 0; i < numbers.count; i++)
    if (numbers.items[i] < least || numbers.items[i] - least >= size_at(vector, i))
      return af_op_error(op, "expected %s dimension %zu to be confined to [%d, %" PRIu64 ")",
                         numbers.name, i, least, (uint64_t)size_at(vector, i) + (uint64_t)least);
  return true;
}

static bool verify_unit_strides(const af_op *op, Numbers strides) {
  for (size_t i = 0; i < strides.count; i++)
    if (strides.items[i] != 1)
      return af_op_error(op, "expected strides to be confined to [1, 2)");
  return true;
}

static bool verify_ends(const af_op *op, Numbers offsets, Numbers sizes, const af_type *vector) {
  for (size_t i = 0; i < offsets.count; i++)
    if (sizes.items[i] > size_at(vector, i) - offsets.items[i])
      return af_op_error(
          op, "expected sum(offsets, %s) dimension %zu to be confined to [1, %" PRIu64 ")",
          sizes.name, i, (uint64_t)size_at(vector, i) + 1);
  return true;
}

// A scalable dimension cannot be cut.
static bool verify_whole(const af_op *op, const af_type *slice, size_t dimension, int64_t whole) {
  int64_t size = size_at(slice, dimension);
  return !is_scalable_at(slice, dimension) || size == whole ||
         af_op_error(op,
                     "expected size at idx=%zu to match the corresponding base size from the input "
                     "vector (%" PRId64 " vs %" PRId64 ")",
                     dimension, size, whole);
}

bool verify_vector_extract_slice(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "source");
  Numbers offsets = numbers_of(context, op, "offsets"), sizes = numbers_of(context, op, "sizes");
  Numbers strides = numbers_of(context, op, "strides");
  if (offsets.count != sizes.count || offsets.count != strides.count)
    return af_op_error(op, "expected offsets, sizes and strides attributes of same size");
  if (offsets.count > af_type_rank(source))
    return af_op_error(op, "expected offsets attribute of rank no greater than vector rank");
  if (!verify_within(op, offsets, source, 0) || !verify_within(op, sizes, source, 1) ||
      !verify_unit_strides(op, strides) || !verify_ends(op, offsets, sizes, source))
    return false;
  Shape shape = shape_for_verifier(context, af_type_rank(source));
  shape_append_from(&shape, source, 0);
  for (size_t i = 0; i < sizes.count; i++)
    shape.sizes[i] = sizes.items[i];
  const af_type *slice = shape_vector(context, shape, af_type_element(source));
  if (af_op_result_type(op, 0) != slice)
    return af_op_error(op, "expected result type to be '%s'", af_type_text(context, slice));
  for (size_t i = 0; i < sizes.count; i++)
    if (!verify_whole(op, slice, i, size_at(source, i)))
      return false;
  return true;
}

bool verify_vector_insert_slice(af_context *context, const af_op *op) {
  const af_type *slice = af_part_type(op, "valueToStore"), *dest = af_part_type(op, "dest");
  Numbers offsets = numbers_of(context, op, "offsets"),
          strides = numbers_of(context, op, "strides");
  size_t rank = af_type_rank(dest);
  if (offsets.count != rank)
    return af_op_error(op, "expected offsets of same size as destination vector rank");
  if (strides.count != af_type_rank(slice))
    return af_op_error(op, "expected strides of same size as source vector rank");
  if (af_type_rank(slice) > rank)
    return af_op_error(op, "expected source rank to be no greater than destination rank");
  size_t leading = rank - af_type_rank(slice);
  Numbers sizes = {"source vector shape", af_verifier_allocate(context, rank, sizeof(int64_t)),
                   rank};
  for (size_t i = leading; i < rank; i++)
    sizes.items[i] = size_at(slice, i - leading);
  if (!verify_within(op, offsets, dest, 0) || !verify_unit_strides(op, strides) ||
      !verify_ends(op, offsets, sizes, dest))
    return false;
  for (size_t i = 0; i < af_type_rank(slice); i++) {
    if (is_scalable_at(slice, i) != is_scalable_at(dest, leading + i))
      return af_op_error(op, "mismatching scalable flags (at source vector idx=%zu)", i);
    if (!verify_whole(op, slice, i, size_at(dest, leading + i)))
      return false;
  }
  return true;
}

// vector.shuffle and vector.to_elements

const char *infer_vector_shuffle(af_context *context, af_op_state *state) {
  const af_type *first = parsed_type(state, "v1");
  if (!is_vector(first)) // The verifier will refuse the operand.
    return af_op_state_add_result(state, first) ? NULL : "expected a vector to shuffle";
  size_t length = af_elements_count(af_op_state_attribute(state, "mask"));
  Shape shape = shape_for_verifier(context, af_type_rank(first) + 1);
  shape.sizes[shape.rank++] = length ? (int64_t)length : 1;
  for (size_t i = 1; i < af_type_rank(first); i++)
    shape.sizes[shape.rank++] = size_at(first, i);
  bool added = af_op_state_add_result(state, shape_vector(context, shape, af_type_element(first)));
  return added ? NULL : "cannot build the shuffled vector";
}

bool verify_vector_shuffle(af_context *context, const af_op *op) {
  (void)context;
  const af_type *a = af_part_type(op, "v1"), *b = af_part_type(op, "v2"),
                *result = af_op_result_type(op, 0);
  size_t rank = af_type_rank(a);
  if (af_type_rank(b) != rank || af_type_rank(result) != (rank ? rank : 1))
    return af_op_error(op, "rank mismatch");
  for (size_t i = 1; i < rank; i++)
    if (size_at(result, i) != size_at(a, i) || size_at(a, i) != size_at(b, i))
      return af_op_error(op, "dimension mismatch");
  const af_attribute *mask = af_op_attribute(op, "mask");
  if (!af_elements_count(mask))
    return af_op_error(op, "invalid mask length");
  if ((int64_t)af_elements_count(mask) != size_at(result, 0))
    return af_op_error(op, "mask length mismatch");
  for (size_t i = 0; i < af_elements_count(mask); i++)
    if (!is_index_or_poison(af_elements_integer(mask, i),
                            (uint64_t)size_at(a, 0) + (uint64_t)size_at(b, 0)))
      return af_op_error(op, "mask index #%zu out of range", i + 1);
  return true;
}

const char *infer_vector_to_elements(af_context *context, af_op_state *state) {
  (void)context;
  const af_type *source = parsed_type(state, "source");
  int64_t count = af_type_element_count(source);
  if (count < 0 || count > MAX_UNPACKED_ELEMENTS)
    return "has more results than the limit of 2^20";
  for (int64_t i = 0; i < count; i++)
    af_op_state_add_result(state, af_type_element(source));
  return NULL;
}
