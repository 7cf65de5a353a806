// The verifiers of native traits that relate the types of an op's operands and results.
#include "asmform/shapes.h"
#include "interp/verify/traits.h"
#include "ir/nodes/kept_text.h"
#include "ir/nodes/type.h"

// An op's results and operands are adjacent in memory, so each of these is one array.
static af_values operands_of(const af_op *op) {
  return (af_values){op_operands(op), op->operand_count};
}

static af_values results_of(const af_op *op) {
  return (af_values){op_results(op), op->result_count};
}

static af_values results_and_operands_of(const af_op *op) {
  return (af_values){op_results(op), (size_t)op->result_count + op->operand_count};
}

static bool is_tensor(const af_type *type) {
  return type_kind(type) == AF_TYPE_TENSOR || type_kind(type) == AF_TYPE_UNRANKED_TENSOR;
}

static bool is_vector(const af_type *type) { return type_kind(type) == AF_TYPE_VECTOR; }

static bool is_mappable(const af_type *type) { return is_vector(type) || is_tensor(type); }

static size_t count_types(af_values values, bool (*test)(const af_type *type)) {
  size_t count = 0;
  for (size_t i = 0; i < values.count; i++)
    count += test(values.items[i]->type);
  return count;
}

// What ShapedTypeInterface says of a type.
typedef struct Shaped {
  bool is_known, is_shaped, is_ranked;
  af_integers shape;
  const af_type *element; // The type itself, if it is not shaped.
} Shaped;

static Shaped ask_methods(af_context *context, const af_type *type) {
  af_datum is_ranked = af_type_call(context, type, "hasRank");
  af_datum shape = is_ranked.integer ? af_type_call(context, type, "getShape") : af_datum_null();
  const af_type *element = af_type_call(context, type, "getElementType").type;
  bool is_known = is_ranked.kind == AF_DATUM_INTEGER && element &&
                  (!is_ranked.integer || shape.kind == AF_DATUM_INTEGERS);
  return (Shaped){is_known, true, is_known && is_ranked.integer, shape.integers, element};
}

static Shaped shaped(af_context *context, const af_type *type) {
  if (af_type_has_trait(type, "ShapedType"))
    return ask_methods(context, type);
  return (Shaped){!node_is_undeclared(&type->node), af_type_is_shaped(type),
                  af_type_is_ranked(type), af_shape_of(type), af_type_element_or_self(type)};
}

static bool all_have_one_type(af_values values) {
  for (size_t i = 1; i < values.count; i++)
    if (values.items[i]->type != values.items[0]->type)
      return false;
  return true;
}

// Whether comparing the values' shapes is pointless: they have one type, or a shape is unknown.
static bool needs_no_comparison(af_context *context, af_values values) {
  if (all_have_one_type(values))
    return true;
  for (size_t i = 0; i < values.count; i++)
    if (!shaped(context, values.items[i]->type).is_known)
      return true;
  return false;
}

static bool has_operand(const af_op *op) {
  return op->operand_count || af_op_error(op, "expected 1 or more operands, but found 0");
}

static bool has_operand_and_result(const af_op *op) {
  return has_operand(op) && (op->result_count || af_op_error(op, "expected 1 or more results"));
}

static bool shapes_agree(Shaped a, Shaped b) {
  return a.is_shaped == b.is_shaped &&
         (!a.is_ranked || !b.is_ranked || af_integers_compatible(a.shape, b.shape));
}

// Whether one shape could be that of all the values whose type passes `filter`, which may be NULL.
static bool all_shapes_agree(af_context *context, af_values values,
                             bool (*filter)(const af_type *type)) {
  ArenaMark mark = arena_mark(context->scratch);
  const af_type *first = NULL;
  int64_t *shape = NULL; // What is static in any of them.
  size_t rank = 0;
  bool agree = true;
  for (size_t i = 0; agree && i < values.count; i++) {
    const af_type *type = values.items[i]->type;
    if (filter && !filter(type))
      continue;
    first = first ? first : type;
    Shaped next = shaped(context, type);
    agree = next.is_shaped == shaped(context, first).is_shaped &&
            !af_type_scalable(type) == !af_type_scalable(first);
    if (!agree || !next.is_ranked)
      continue;
    if (!shape) {
      rank = next.shape.count;
      shape = arena_copy(context->scratch, next.shape.items, rank * sizeof *shape);
    }
    agree = af_integers_compatible((af_integers){shape, rank}, next.shape);
    for (size_t j = 0; agree && j < rank; j++)
      if (shape[j] == AF_DYNAMIC)
        shape[j] = next.shape.items[j];
  }
  arena_rewind(context->scratch, mark);
  return agree;
}

static bool have_same_shape(af_context *context, af_values values) {
  return needs_no_comparison(context, values) || all_shapes_agree(context, values, NULL);
}

static bool have_same_element(af_context *context, af_values values) {
  if (needs_no_comparison(context, values))
    return true;
  const af_type *element = shaped(context, values.items[0]->type).element;
  for (size_t i = 1; i < values.count; i++)
    if (shaped(context, values.items[i]->type).element != element)
      return false;
  return true;
}

bool verify_same_type_operands(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return all_have_one_type(operands_of(op)) ||
         af_op_error(op, "requires all operands to have the same type");
}

bool verify_same_operands_shape(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return has_operand(op) && (have_same_shape(context, operands_of(op)) ||
                             af_op_error(op, "requires the same shape for all operands"));
}

bool verify_same_shape(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return has_operand_and_result(op) &&
         (have_same_shape(context, results_and_operands_of(op)) ||
          af_op_error(op, "requires the same shape for all operands and results"));
}

bool verify_same_operands_element_type(af_context *context, const af_op *op,
                                       const af_trait *trait) {
  (void)trait;
  return has_operand(op) && (have_same_element(context, operands_of(op)) ||
                             af_op_error(op, "requires the same element type for all operands"));
}

bool verify_same_element_type(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return has_operand_and_result(op) &&
         (have_same_element(context, results_and_operands_of(op)) ||
          af_op_error(op, "requires the same element type for all operands and results"));
}

// Despite its name, the trait takes shapes that are merely compatible.
bool verify_same_type(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  af_values values = results_and_operands_of(op);
  if (!has_operand_and_result(op))
    return false;
  if (needs_no_comparison(context, values))
    return true;
  const af_type *first = values.items[0]->type;
  for (size_t i = 1; i < values.count; i++) {
    const af_type *type = values.items[i]->type;
    Shaped a = shaped(context, type), b = shaped(context, first);
    if (a.element != b.element || !shapes_agree(a, b))
      return af_op_error(op, "requires the same type for all operands and results");
    if (af_type_encoding(first) && af_type_encoding(type) != af_type_encoding(first))
      return af_op_error(op, "requires the same encoding for all operands and results");
  }
  return true;
}

// Whether all ranked values have `*rank`, which the first of them sets if it is SIZE_MAX.
static bool have_rank(af_context *context, af_values values, size_t *rank) {
  for (size_t i = 0; i < values.count; i++) {
    Shaped next = shaped(context, values.items[i]->type);
    if (!next.is_ranked)
      continue;
    *rank = *rank == SIZE_MAX ? next.shape.count : *rank;
    if (next.shape.count != *rank)
      return false;
  }
  return true;
}

bool verify_same_rank(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  size_t rank = SIZE_MAX;
  if (!has_operand(op))
    return false;
  if (!have_rank(context, operands_of(op), &rank))
    return af_op_error(op, "operands don't have matching ranks");
  return have_rank(context, results_of(op), &rank) ||
         af_op_error(op, "result type has different rank than operands");
}

static const af_type *scalar_of(const af_type *type) {
  while (is_mappable(type))
    type = af_type_element(type);
  return type;
}

static bool is_float_like(const af_type *type) {
  return type_kind(scalar_of(type)) == AF_TYPE_FLOAT;
}

static bool is_bool_like(const af_type *type) {
  type = scalar_of(type);
  return type_kind(type) == AF_TYPE_INTEGER && af_type_width(type) == 1;
}

static bool is_integer_like(const af_type *type) {
  type = scalar_of(type);
  return type_is_integer_or_index(type) && af_type_signedness(type) == AF_SIGNLESS;
}

static bool require(const af_op *op, af_values values, bool (*test)(const af_type *type),
                    const char *what) {
  return count_types(values, test) == values.count || af_op_error(op, "requires %s", what);
}

bool verify_float_operands(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return require(op, operands_of(op), is_float_like, "a float type");
}

bool verify_integer_operands(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return require(op, operands_of(op), is_integer_like, "an integer or index type");
}

bool verify_bool_results(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return require(op, results_of(op), is_bool_like, "a bool result type");
}

bool verify_float_results(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return require(op, results_of(op), is_float_like, "a floating point type");
}

bool verify_integer_results(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return require(op, results_of(op), is_integer_like, "an integer or index type");
}

bool verify_elementwise(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  size_t operands = count_types(operands_of(op), is_mappable);
  size_t results = count_types(results_of(op), is_mappable);
  if (!operands && !results)
    return true;
  if (!operands)
    return af_op_error(op, "if a result is non-scalar, then at least one operand must be "
                           "non-scalar");
  if (!results)
    return af_op_error(op, "if an operand is non-scalar, then there must be at least one "
                           "non-scalar result");
  if (results != op->result_count)
    return af_op_error(op, "if an operand is non-scalar, then all results must be non-scalar");

  af_values values = results_and_operands_of(op);
  bool same_kind = true;
  for (size_t i = 1; i < values.count; i++) {
    const af_type *type = values.items[i]->type;
    same_kind &= !is_mappable(type) || type_kind(type) == type_kind(values.items[0]->type);
  }
  return (same_kind &&
          (all_have_one_type(values) || all_shapes_agree(context, values, is_mappable))) ||
         af_op_error(op, "all non-scalar operands/results must have the same shape and base type");
}

typedef struct Shape {
  int64_t *sizes;
  size_t rank;
} Shape;

static bool broadcast_dimension(int64_t *size, int64_t other) {
  if (*size == 1 || (*size == AF_DYNAMIC && other > 1))
    *size = other;
  else if (other == AF_DYNAMIC && *size == 0)
    *size = AF_DYNAMIC;
  return *size == other || other == 1 || *size == AF_DYNAMIC || other == AF_DYNAMIC;
}

// Broadcasts the shapes of the ranked tensors. `shape->sizes` stays NULL if there are none.
static bool broadcast_shapes(Arena *arena, af_values values, Shape *shape) {
  for (size_t i = 0; i < values.count; i++) {
    const af_type *type = values.items[i]->type;
    if (type_kind(type) != AF_TYPE_TENSOR)
      continue;
    size_t rank = af_type_rank(type);
    if (!shape->sizes || rank > shape->rank) {
      Shape wider = {NEW_ARRAY(arena, int64_t, rank), rank};
      for (size_t j = 0, added = rank - shape->rank; j < rank; j++)
        wider.sizes[j] = j < added ? 1 : shape->sizes[j - added];
      *shape = wider;
    }
    for (size_t j = 0; j < rank; j++)
      if (!broadcast_dimension(&shape->sizes[shape->rank - rank + j], af_type_shape(type)[j]))
        return false;
  }
  return true;
}

static const char *shape_text(Arena *arena, const int64_t *sizes, size_t rank) {
  Buffer text = {.arena = arena};
  for (size_t i = 0; i < rank; i++) {
    buffer_append_text(&text, i ? "x" : "");
    if (sizes[i] == AF_DYNAMIC)
      buffer_append_char(&text, '?');
    else
      buffer_append_signed(&text, sizes[i]);
  }
  return buffer_string(&text).data;
}

static bool verify_broadcast_shapes(Arena *scratch, const af_op *op) {
  Shape shape = {0};
  if (!broadcast_shapes(scratch, operands_of(op), &shape))
    return af_op_error(op, "operands don't have broadcast-compatible shapes");
  for (size_t i = 0; shape.sizes && i < op->result_count; i++) {
    const af_type *type = op_results(op)[i]->type;
    const int64_t *sizes = af_type_shape(type);
    size_t rank = af_type_rank(type);
    if (type_kind(type) == AF_TYPE_TENSOR &&
        (rank < shape.rank ||
         !af_integers_compatible((af_integers){shape.sizes, shape.rank},
                                 (af_integers){sizes + rank - shape.rank, shape.rank})))
      return af_op_error(
          op, "result type '%s' not broadcast compatible with broadcasted operands's shapes '%s'",
          shape_text(scratch, sizes, rank), shape_text(scratch, shape.sizes, shape.rank));
  }
  return true;
}

bool verify_broadcastable(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  af_values values = results_and_operands_of(op);
  if (count_types(values, is_tensor) && count_types(values, is_vector))
    return af_op_plain_error(op, "cannot broadcast vector with tensor");
  ArenaMark mark = arena_mark(context->scratch);
  bool ok = verify_broadcast_shapes(context->scratch, op);
  arena_rewind(context->scratch, mark);
  return ok;
}
