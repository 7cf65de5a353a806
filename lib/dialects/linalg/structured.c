// The checks that all structured ops share: maps against operands, and the body against both.
#include "dialects/linalg/linalg.h"

#include <inttypes.h>
#include <string.h>

static Maps maps_in(const af_attribute *array) {
  Maps maps;
  maps.items = af_attribute_elements(array, &maps.count);
  return maps;
}

// A vector counts as a scalar.
static af_integers indexed_shape(const af_value *operand) {
  const af_type *type = af_value_type(operand);
  return af_type_kind_of(type) == AF_TYPE_VECTOR ? (af_integers){0} : af_shape_of(type);
}

static af_values outputs_of(const af_op *op) { return af_op_call(op, "getDpsInitsMutable").values; }

// These are map, reduce, transpose and broadcast.
static bool has_own_shape_checks(const af_op *op) {
  return !af_op_has_trait(op, "AttrSizedOperandSegments");
}

size_t linalg_loop_count(const af_op *op) {
  const NamedOp *row = linalg_named_op(af_op_name(op));
  if (row && row->loops)
    return strlen(row->loops);
  if (af_op_is(op, "linalg.generic"))
    return maps_in(af_op_attribute(op, "iterator_types")).count;
  if (af_op_is(op, "linalg.contract")) {
    Maps maps = maps_in(af_op_attribute(op, "indexing_maps"));
    return maps.count ? af_affine_dim_count(maps.items[maps.count - 1]) : 0;
  }
  af_values spanning = af_op_is(op, "linalg.reduce") ? af_op_operands(op) : outputs_of(op);
  return spanning.count ? indexed_shape(spanning.items[0]).count : 0;
}

// An elementwise op reads each operand in order, or else it is a scalar.
static Maps elementwise_maps(af_context *context, const af_op *op) {
  af_values operands = af_op_operands(op);
  size_t loops = linalg_loop_count(op);
  const af_attribute **maps = af_verifier_allocate(context, operands.count, sizeof *maps);
  for (size_t i = 0; i < operands.count; i++)
    maps[i] = af_make_minor_identity_map(context, NULL, loops,
                                         indexed_shape(operands.items[i]).count ? loops : 0);
  return (Maps){maps, operands.count};
}

Maps linalg_indexing_maps(af_context *context, const af_op *op) {
  const NamedOp *row = linalg_named_op(af_op_name(op));
  if (has_own_shape_checks(op))
    return (Maps){0};
  if (row && row->subscripts) {
    const af_attribute *maps = af_op_attribute(op, MEMOIZED_MAPS);
    maps = maps ? maps : linalg_named_maps(context, row, op);
    af_op_add_discardable_attribute(op, MEMOIZED_MAPS, maps);
    return maps_in(maps);
  }
  if (row && !row->loops && !af_op_is(op, "linalg.contract"))
    return elementwise_maps(context, op);
  return maps_in(af_op_attribute_or_default(op, "indexing_maps"));
}

static bool verify_map_ranks(const af_op *op, Maps maps) {
  af_values operands = af_op_operands(op);
  if (maps.count != operands.count)
    return af_op_error(op,
                       "expected the number of indexing_map (%zu) to be equal to the number of "
                       "input/output operands (%zu)",
                       maps.count, operands.count);
  for (size_t i = 0; i < maps.count; i++) {
    size_t rank = indexed_shape(operands.items[i]).count;
    if (af_attribute_kind_of(maps.items[i]) != AF_ATTRIBUTE_AFFINE_MAP)
      return af_op_error(op, "expected indexing_map #%zu to be an affine map", i);
    if (af_affine_symbol_count(maps.items[i]))
      return af_op_error(op, "unexpected symbols in indexing_map #%zu", i);
    if (af_affine_expr_count(maps.items[i]) != rank)
      return af_op_error(
          op, "expected operand #%zu rank (%zu) to match the result rank of indexing_map (%zu)", i,
          rank, af_affine_expr_count(maps.items[i]));
  }
  return true;
}

// Returns a map as `(d0) -> (d0)`.
static const char *bare_map_text(af_context *context, const af_attribute *map) {
  const char *text = af_attribute_text(context, map) + strlen("affine_map<");
  return af_verifier_format(context, "%.*s", (int)strlen(text) - 1, text);
}

static bool report_not_invertible(af_context *context, const af_op *op, Maps maps, size_t loops) {
  size_t count = 0;
  for (size_t i = 0; i < maps.count; i++)
    count += af_affine_expr_count(maps.items[i]);
  const af_affine_expr **results = af_verifier_allocate(context, count, sizeof *results);
  for (size_t i = 0, next = 0; i < maps.count; i++)
    for (size_t k = 0; k < af_affine_expr_count(maps.items[i]); k++)
      results[next++] = af_affine_expr_at(maps.items[i], k);
  return af_op_error(
      op, "invalid indexing maps are non-invertible: (%s)",
      bare_map_text(context, af_make_affine_map(context, NULL, loops, 0, results, count)));
}

// Gives each loop the extent of the first dimension that it alone indexes. Returns how many loops
// have one.
static size_t find_extents(af_context *context, const af_op *op, Maps maps, int64_t *extents,
                           size_t loops) {
  bool *is_found = af_verifier_allocate(context, loops, sizeof *is_found);
  size_t found = 0;
  for (size_t i = 0; i < maps.count; i++) {
    af_integers shape = indexed_shape(af_op_operand(op, i));
    for (size_t k = 0; k < shape.count; k++) {
      const af_affine_expr *expr = af_affine_expr_at(maps.items[i], k);
      int64_t loop = af_affine_expr_value(expr);
      if (af_affine_expr_kind(expr) == AF_AFFINE_DIM && !is_found[loop]) {
        is_found[loop] = true;
        extents[loop] = shape.items[k];
        found++;
      }
    }
  }
  return found;
}

// Returns the expression with these values for its dimensions. That is a constant, unless it
// overflows or divides by zero.
static const af_affine_expr *substitute(af_context *context, const af_affine_expr *expr,
                                        const int64_t *values) {
  af_affine_kind kind = af_affine_expr_kind(expr);
  if (kind == AF_AFFINE_DIM)
    return af_make_affine_constant(context, values[af_affine_expr_value(expr)]);
  if (!af_affine_expr_left(expr))
    return expr;
  return af_make_affine_binary(context, kind,
                               substitute(context, af_affine_expr_left(expr), values),
                               substitute(context, af_affine_expr_right(expr), values));
}

// The first and last value of each loop.
typedef struct Corners {
  const int64_t *first, *last;
} Corners;

static bool verify_bounds(af_context *context, const af_op *op, size_t operand,
                          const af_attribute *map, Corners corners) {
  af_integers shape = indexed_shape(af_op_operand(op, operand));
  for (size_t k = 0; k < shape.count; k++) {
    const af_affine_expr *expr = af_affine_expr_at(map, k);
    const af_affine_expr *first = substitute(context, expr, corners.first);
    const af_affine_expr *last = substitute(context, expr, corners.last);
    if (shape.items[k] <= 0 || af_affine_expr_kind(first) != AF_AFFINE_CONSTANT ||
        af_affine_expr_kind(last) != AF_AFFINE_CONSTANT)
      continue;
    int64_t a = af_affine_expr_value(first), b = af_affine_expr_value(last);
    if (a < 0 || b < 0)
      return af_op_error(op, "unexpected result less than 0 at expression #%zu in %s", k,
                         bare_map_text(context, map));
    uint64_t needed = (uint64_t)(a > b ? a : b) + 1, extent = (uint64_t)shape.items[k];
    bool is_exact = af_affine_expr_kind(expr) == AF_AFFINE_DIM;
    if (is_exact ? needed != extent : needed > extent)
      return af_op_error(op,
                         "inferred input/output operand #%zu has shape's dimension #%zu to be "
                         "%s%" PRIu64 ", but found %" PRIu64,
                         operand, k, is_exact ? "" : "greater than or equal to ", needed, extent);
  }
  return true;
}

static bool verify_extents(af_context *context, const af_op *op, Maps maps) {
  size_t loops = 0;
  for (size_t i = 0; i < maps.count; i++)
    if (af_affine_dim_count(maps.items[i]) > loops)
      loops = af_affine_dim_count(maps.items[i]);
  int64_t *last = af_new_integers(context, loops);
  if (find_extents(context, op, maps, last, loops) != loops)
    return report_not_invertible(context, op, maps, loops);
  if (af_count_dynamic((af_integers){last, loops}))
    return true;
  for (size_t i = 0; i < loops; i++)
    last[i]--;
  Corners corners = {af_new_integers(context, loops), last};
  for (size_t i = 0; i < maps.count; i++)
    if (!verify_bounds(context, op, i, maps.items[i], corners))
      return false;
  return true;
}

static bool verify_maps(af_context *context, const af_op *op) {
  // MLIR crashes here, as it looks for the loops of a named op in its first output.
  if (!af_op_is(op, "linalg.generic") && !outputs_of(op).count && !linalg_loop_count(op))
    return af_op_error(op, "expected an output");
  Maps maps = linalg_indexing_maps(context, op);
  if (!verify_map_ranks(op, maps) || !verify_extents(context, op, maps))
    return false;
  size_t loops = linalg_loop_count(op);
  for (size_t i = 0; i < maps.count; i++)
    if (af_affine_dim_count(maps.items[i]) != loops)
      return af_op_error(
          op, "expected indexing_map #%zu to have %zu dim(s) to match the number of loops", i,
          loops);
  return true;
}

static bool verify_block(af_context *context, const af_op *op) {
  if (af_region_block_count(af_op_region(op, 0)) != 1)
    return af_op_error(op, "expects to have 1 region with 1 block");
  af_values operands = af_op_operands(op), arguments = af_region_arguments(af_op_region(op, 0));
  if (arguments.count != operands.count)
    return af_op_error(op, "expected as many non-induction variable region arguments as the "
                           "number of input/output operands");
  for (size_t i = 0; i < operands.count; i++) {
    const af_type *element = linalg_element_of(af_value_type(operands.items[i]));
    if (af_value_type(arguments.items[i]) != element)
      return af_op_error(op,
                         "expected type of bb argument #%zu ('%s') to match element or self type "
                         "of the corresponding operand ('%s')",
                         i, af_value_type_text(arguments.items[i]), af_type_text(context, element));
  }
  return true;
}

bool linalg_verify_structured(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  af_values operands = af_op_operands(op);
  bool has_tensor = false, has_memref = false;
  for (size_t i = 0; i < operands.count; i++) {
    has_tensor |= af_type_is_tensor(af_value_type(operands.items[i]));
    has_memref |= af_type_is_memref(af_value_type(operands.items[i]));
  }
  if (operands.count && has_tensor == has_memref)
    return af_op_error(op, "expected to have pure tensor or buffer semantics");
  return (has_own_shape_checks(op) || verify_maps(context, op)) && verify_block(context, op);
}

bool linalg_verify_index(af_context *context, const af_op *op) {
  (void)context;
  const af_op *parent = af_op_parent(op);
  if (!af_op_has_trait(parent, "LinalgOp"))
    return af_op_error(op, "expected parent op with LinalgOp interface");
  uint64_t dim = (uint64_t)af_attribute_integer(af_op_attribute(op, "dim"));
  size_t loops = linalg_loop_count(parent);
  return dim < loops || af_op_error(op,
                                    "expected dim (%" PRIu64 ") to be lower than the number of "
                                    "loops (%zu) of the enclosing LinalgOp",
                                    dim, loops);
}

bool linalg_verify_yield(af_context *context, const af_op *op) {
  const af_op *parent = af_op_parent(op);
  if (af_op_region_count(parent) != 1)
    return af_op_error(op, "expected single non-empty parent region");
  if (!af_op_has_trait(parent, "LinalgOp"))
    return af_op_error(op, "expected parent op with LinalgOp interface");
  af_values values = af_op_operands(op), outputs = outputs_of(parent);
  if (values.count != outputs.count)
    return af_op_error(op,
                       "expected number of yield values (%zu) to match the number of inits / outs "
                       "operands of the enclosing LinalgOp (%zu)",
                       values.count, outputs.count);
  for (size_t i = 0; i < values.count; i++) {
    const af_type *element = linalg_element_of(af_value_type(outputs.items[i]));
    if (af_value_type(values.items[i]) != element)
      return af_op_error(op,
                         "type of yield operand %zu ('%s') doesn't match the element type of the "
                         "enclosing linalg.generic op ('%s')",
                         i + 1, af_value_type_text(values.items[i]),
                         af_type_text(context, element));
  }
  return true;
}
