// Which values may be the dimensions and symbols of an affine map.
//
// MLIR's answer can rest on C++ (is this op pure?) or on a dialect that is not registered here, so
// ours has a third value. The ops that define a value may not have been verified yet.
#include "dialects/affine/operands.h"

// Definitions form a graph that can be deep, share much, or have cycles.
enum { MAX_DEFINITIONS_FOLLOWED = 64 };

typedef struct Search {
  const af_region *scope;  // The nearest region of an op with the AffineScope trait, or NULL.
  bool scope_is_uncertain; // An unregistered op lies nearer.
  size_t followed;
} Search;

typedef af_answer Question(Search *search, const af_value *value);

static af_answer both(af_answer a, af_answer b) { return a < b ? a : b; }
static af_answer either(af_answer a, af_answer b) { return a > b ? a : b; }

static const af_region *region_of_op(const af_op *op) { return af_block_region(af_op_block(op)); }

static const af_region *region_of_value(const af_value *value) {
  return af_block_region(af_value_block(value));
}

static bool is_affine_loop(const af_op *op) {
  return af_op_is(op, "affine.for") || af_op_is(op, "affine.parallel");
}

static af_answer has_trait(const af_op *op, const char *trait) {
  if (op && !af_op_is_registered(op))
    return AF_PERHAPS;
  return af_op_has_trait(op, trait) ? AF_YES : AF_NO;
}

static Search search_from(const af_op *op) {
  Search search = {0};
  for (const af_op *parent; !search.scope && (parent = af_op_parent(op)); op = parent) {
    af_answer is_scope = is_affine_loop(parent) ? AF_NO : has_trait(parent, "AffineScope");
    search.scope_is_uncertain |= is_scope == AF_PERHAPS;
    if (is_scope == AF_YES)
      search.scope = region_of_op(op);
  }
  return search;
}

static af_answer is_top_level(const af_value *value) {
  return has_trait(af_region_op(region_of_value(value)), "AffineScope");
}

static bool is_in_scope_or_above(const Search *search, const af_value *value) {
  const af_region *home = region_of_value(value);
  for (const af_region *region = search->scope; region;) {
    if (region == home)
      return true;
    const af_op *holder = af_region_op(region);
    region = af_op_is_isolated(holder) ? NULL : region_of_op(holder);
  }
  return false;
}

static af_answer all_operands(Search *search, const af_op *op, Question *question) {
  af_answer answer = AF_YES;
  af_values operands = af_op_operands(op);
  for (size_t i = 0; answer != AF_NO && i < operands.count; i++) {
    if (++search->followed > MAX_DEFINITIONS_FOLLOWED)
      return AF_PERHAPS;
    answer = both(answer, question(search, operands.items[i]));
  }
  return answer;
}

static af_answer is_symbol(Search *search, const af_value *value);

// The ops whose result has its dynamic sizes among the operands, and which declared operand that
// is.
static const struct {
  const char *name;
  const char *sizes;
} sized_ops[] = {
    {"memref.alloc", "dynamicSizes"}, {"memref.view", "sizes"}, {"memref.subview", "sizes"}};

static af_answer size_is_symbol(Search *search, const af_op *op, int64_t dimension) {
  for (size_t i = 0; i < sizeof sized_ops / sizeof *sized_ops; i++) {
    if (!af_op_is(op, sized_ops[i].name))
      continue;
    const af_type *type = af_op_result_type(op, 0);
    if ((uint64_t)dimension >= af_type_rank(type))
      return AF_NO;
    const int64_t *shape = af_type_shape(type);
    if (shape[dimension] != AF_DYNAMIC)
      return AF_YES;
    size_t earlier = 0;
    for (int64_t j = 0; j < dimension; j++)
      earlier += shape[j] == AF_DYNAMIC;
    af_values sizes = af_part_values(op, sized_ops[i].sizes);
    return earlier < sizes.count ? is_symbol(search, sizes.items[earlier]) : AF_PERHAPS;
  }
  return AF_NO;
}

// `dim` is a memref.dim or a tensor.dim.
static af_answer dim_is_symbol(Search *search, const af_op *dim) {
  const af_value *shaped = af_part_value(dim, "source");
  af_answer top_level = is_top_level(shaped);
  int64_t dimension;
  if (top_level != AF_NO || !af_value_constant_integer(af_part_value(dim, "index"), &dimension))
    return top_level;
  for (const af_op *op = af_value_defining_op(shaped);
       ++search->followed <= MAX_DEFINITIONS_FOLLOWED;
       op = af_value_defining_op(af_part_value(op, "source"))) {
    if (!af_op_is(op, "memref.cast"))
      return size_is_symbol(search, op, dimension);
    if (!af_type_is_ranked(af_part_type(op, "source")))
      return AF_NO;
  }
  return AF_PERHAPS;
}

// Looking inside an op for each use of its result would take quadratic time.
static af_answer is_pure(const af_op *op) {
  return af_op_region_count(op) && af_op_has_trait(op, "ConditionallySpeculatable")
             ? AF_PERHAPS
             : af_op_is_pure(op);
}

static bool is_index(const af_value *value) {
  return af_type_kind_of(af_value_type(value)) == AF_TYPE_INDEX;
}

static af_answer is_symbol(Search *search, const af_value *value) {
  if (!is_index(value))
    return AF_NO;
  if (is_in_scope_or_above(search, value))
    return AF_YES;
  const af_op *op = af_value_defining_op(value);
  if (af_op_has_trait(op, "ConstantLike"))
    return AF_YES;
  if (search->scope_is_uncertain || (op && !af_op_is_registered(op)))
    return AF_PERHAPS;
  if (af_op_has_trait(op, "ShapedDimOpInterface"))
    return dim_is_symbol(search, op);
  af_answer pure = is_pure(op);
  return pure == AF_NO ? AF_NO : both(pure, all_operands(search, op, is_symbol));
}

static bool is_induction_variable(const af_value *value) {
  const af_op *loop = af_region_op(region_of_value(value));
  return !af_value_defining_op(value) && is_affine_loop(loop) &&
         (af_value_index(value) == 0 || af_op_is(loop, "affine.parallel"));
}

static af_answer is_dimension(Search *search, const af_value *value) {
  if (!is_index(value))
    return AF_NO;
  if (is_induction_variable(value))
    return AF_YES;
  const af_op *op = af_value_defining_op(value);
  // If these give a symbol, their operands are symbols too.
  if (!is_in_scope_or_above(search, value) &&
      (af_op_is(op, "affine.apply") || af_op_is(op, "affine.linearize_index") ||
       af_op_is(op, "affine.delinearize_index")))
    return either(search->scope_is_uncertain ? AF_PERHAPS : AF_NO,
                  all_operands(search, op, is_dimension));
  return is_symbol(search, value);
}

static af_answer ask(Search search, Question *question, const af_value *value) {
  return question(&search, value);
}

bool may_be_dimension(const af_op *op, const af_value *value) {
  return ask(search_from(op), is_dimension, value) != AF_NO;
}

bool is_only_dimension(const af_op *op, const af_value *value) {
  Search search = search_from(op);
  return ask(search, is_symbol, value) == AF_NO && ask(search, is_dimension, value) == AF_YES;
}

bool verify_inputs(const af_op *op, const af_attribute *map_or_set, af_values inputs) {
  Search search = inputs.count ? search_from(op) : (Search){0};
  for (size_t i = 0; i < inputs.count; i++) {
    bool as_dimension = i < af_affine_dim_count(map_or_set);
    if (ask(search, as_dimension ? is_dimension : is_symbol, inputs.items[i]) == AF_NO)
      return af_op_error(op, "operand cannot be used as a %s",
                         as_dimension ? "dimension id" : "symbol");
  }
  return true;
}
