// Which values may be the dimensions and symbols of an affine map.
//
// MLIR's answer can rest on C++ (is this op pure?) or on a dialect that is not registered here, so
// ours has a third value. The ops that define a value may not have been verified yet.
#include "dialects/affine/operands.h"

// In this order, "and" is the least of two answers and "or" the greatest.
typedef enum Answer { NO, PERHAPS, YES } Answer;

// Definitions form a graph that can be deep, share much, or have cycles.
enum { MAX_DEFINITIONS_FOLLOWED = 64 };

typedef struct Search {
  const af_region *scope;  // The nearest region of an op with the AffineScope trait, or NULL.
  bool scope_is_uncertain; // An unregistered op lies nearer.
  size_t followed;
} Search;

typedef Answer Question(Search *search, const af_value *value);

static Answer both(Answer a, Answer b) { return a < b ? a : b; }
static Answer either(Answer a, Answer b) { return a > b ? a : b; }

static const af_region *region_of_op(const af_op *op) { return af_block_region(af_op_block(op)); }

static const af_region *region_of_value(const af_value *value) {
  return af_block_region(af_value_block(value));
}

static bool is_affine_loop(const af_op *op) {
  return af_op_is(op, "affine.for") || af_op_is(op, "affine.parallel");
}

static Answer has_trait(const af_op *op, const char *trait) {
  if (op && !af_op_is_registered(op))
    return PERHAPS;
  return af_op_has_trait(op, trait) ? YES : NO;
}

static Search search_from(const af_op *op) {
  Search search = {0};
  for (const af_op *parent; !search.scope && (parent = af_op_parent(op)); op = parent) {
    Answer is_scope = is_affine_loop(parent) ? NO : has_trait(parent, "AffineScope");
    search.scope_is_uncertain |= is_scope == PERHAPS;
    if (is_scope == YES)
      search.scope = region_of_op(op);
  }
  return search;
}

static Answer is_top_level(const af_value *value) {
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

static Answer all_operands(Search *search, const af_op *op, Question *question) {
  Answer answer = YES;
  af_values operands = af_op_operands(op);
  for (size_t i = 0; answer != NO && i < operands.count; i++) {
    if (++search->followed > MAX_DEFINITIONS_FOLLOWED)
      return PERHAPS;
    answer = both(answer, question(search, operands.items[i]));
  }
  return answer;
}

static Answer is_symbol(Search *search, const af_value *value);

// The ops whose result has its dynamic sizes among the operands, and which declared operand that
// is.
static const struct {
  const char *name;
  size_t sizes;
} sized_ops[] = {{"memref.alloc", 0}, {"memref.view", 2}, {"memref.subview", 2}};

static Answer size_is_symbol(Search *search, const af_op *op, int64_t dimension) {
  for (size_t i = 0; i < sizeof sized_ops / sizeof *sized_ops; i++) {
    if (!af_op_is(op, sized_ops[i].name))
      continue;
    const af_type *type = af_op_result_type(op, 0);
    if ((uint64_t)dimension >= af_type_rank(type))
      return NO;
    const int64_t *shape = af_type_shape(type);
    if (shape[dimension] != AF_DYNAMIC)
      return YES;
    size_t earlier = 0;
    for (int64_t j = 0; j < dimension; j++)
      earlier += shape[j] == AF_DYNAMIC;
    af_values sizes = declared_operands(op, sized_ops[i].sizes);
    return earlier < sizes.count ? is_symbol(search, sizes.items[earlier]) : PERHAPS;
  }
  return NO;
}

// `dim` is a memref.dim or a tensor.dim.
static Answer dim_is_symbol(Search *search, const af_op *dim) {
  const af_value *shaped = af_op_operand(dim, 0);
  Answer top_level = is_top_level(shaped);
  int64_t dimension;
  if (top_level != NO || !af_value_constant_integer(af_op_operand(dim, 1), &dimension))
    return top_level;
  for (const af_op *op = af_value_defining_op(shaped);
       ++search->followed <= MAX_DEFINITIONS_FOLLOWED;
       op = af_value_defining_op(af_op_operand(op, 0))) {
    if (!af_op_is(op, "memref.cast"))
      return size_is_symbol(search, op, dimension);
    if (!af_type_is_ranked(af_op_operand_type(op, 0)))
      return NO;
  }
  return PERHAPS;
}

// Only C++ knows when an op that is merely ConditionallySpeculatable is pure.
static Answer is_pure(const af_op *op) {
  if (af_op_has_trait(op, "AlwaysSpeculatableImplTrait"))
    return YES;
  return af_op_has_trait(op, "ConditionallySpeculatable") ? PERHAPS : NO;
}

static bool is_index(const af_value *value) {
  return af_type_kind_of(af_value_type(value)) == AF_TYPE_INDEX;
}

static Answer is_symbol(Search *search, const af_value *value) {
  if (!is_index(value))
    return NO;
  if (is_in_scope_or_above(search, value))
    return YES;
  const af_op *op = af_value_defining_op(value);
  if (af_op_has_trait(op, "ConstantLike"))
    return YES;
  if (search->scope_is_uncertain || (op && !af_op_is_registered(op)))
    return PERHAPS;
  if (af_op_has_trait(op, "ShapedDimOpInterface"))
    return dim_is_symbol(search, op);
  Answer pure = is_pure(op);
  return pure == NO ? NO : both(pure, all_operands(search, op, is_symbol));
}

static bool is_induction_variable(const af_value *value) {
  const af_op *loop = af_region_op(region_of_value(value));
  return !af_value_defining_op(value) && is_affine_loop(loop) &&
         (af_value_index(value) == 0 || af_op_is(loop, "affine.parallel"));
}

static Answer is_dimension(Search *search, const af_value *value) {
  if (!is_index(value))
    return NO;
  if (is_induction_variable(value))
    return YES;
  const af_op *op = af_value_defining_op(value);
  // If these give a symbol, their operands are symbols too.
  if (!is_in_scope_or_above(search, value) &&
      (af_op_is(op, "affine.apply") || af_op_is(op, "affine.linearize_index") ||
       af_op_is(op, "affine.delinearize_index")))
    return either(search->scope_is_uncertain ? PERHAPS : NO,
                  all_operands(search, op, is_dimension));
  return is_symbol(search, value);
}

static Answer ask(Search search, Question *question, const af_value *value) {
  return question(&search, value);
}

bool may_be_dimension(const af_op *op, const af_value *value) {
  return ask(search_from(op), is_dimension, value) != NO;
}

bool is_only_dimension(const af_op *op, const af_value *value) {
  Search search = search_from(op);
  return ask(search, is_symbol, value) == NO && ask(search, is_dimension, value) == YES;
}

bool verify_inputs(const af_op *op, const af_attribute *map_or_set, af_values inputs) {
  Search search = inputs.count ? search_from(op) : (Search){0};
  for (size_t i = 0; i < inputs.count; i++) {
    bool as_dimension = i < af_affine_dim_count(map_or_set);
    if (ask(search, as_dimension ? is_dimension : is_symbol, inputs.items[i]) == NO)
      return af_op_error(op, "operand cannot be used as a %s",
                         as_dimension ? "dimension id" : "symbol");
  }
  return true;
}
