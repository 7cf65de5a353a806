// The checks of contractions and convolutions: which maps and bodies count as one.
#include "dialects/linalg/linalg.h"

#include <string.h>

static bool has_operands(const af_op *op, bool may_have_more_inputs) {
  size_t inputs = af_part_values(op, "inputs").count;
  return ((inputs == 2 || (may_have_more_inputs && inputs > 2)) &&
          af_part_values(op, "outputs").count == 1) ||
         af_op_plain_error(op, "expected op with 2 inputs and 1 output");
}

// Looks through casts, and any other op of one operand that has no effect.
static const af_value *source_of(const af_value *value) {
  enum { LONGEST_CHAIN = 256 }; // Dominance is checked later, so there may be a cycle.
  for (size_t i = 0; i < LONGEST_CHAIN; i++) {
    const af_op *op = af_value_defining_op(value);
    if (af_op_operands(op).count != 1 || af_op_is_effect_free(op) == AF_NO)
      break;
    value = af_op_operand(op, 0);
  }
  return value;
}

// Returns the op of two operands that gives the value, and sets what those come from.
static const af_op *split_binary(const af_value *value, const af_value *sources[2]) {
  const af_op *op = af_value_defining_op(source_of(value));
  if (af_op_operands(op).count != 2 || af_op_results(op).count != 1)
    return NULL;
  sources[0] = source_of(af_op_operand(op, 0));
  sources[1] = source_of(af_op_operand(op, 1));
  return op;
}

static bool adds_product(const af_region *body) {
  static const char *const pairs[][2] = {{"arith.addf", "arith.mulf"},
                                         {"arith.addi", "arith.muli"},
                                         {"arith.ori", "arith.andi"},
                                         {"complex.add", "complex.mul"}};
  af_values in = af_region_arguments(body);
  const af_value *terms[2], *factors[2];
  const af_op *sum = split_binary(af_op_operand(af_region_terminator(body), 0), terms);
  if (in.count != 3 || !sum || (terms[0] != in.items[2] && terms[1] != in.items[2]))
    return false;
  const af_op *product = split_binary(terms[terms[0] == in.items[2]], factors);
  bool is_swapped = product && factors[0] == in.items[1];
  if (!product || factors[is_swapped] != in.items[0] || factors[!is_swapped] != in.items[1])
    return false;
  for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
    if (af_op_is(sum, pairs[i][0]) && af_op_is(product, pairs[i][1]))
      return true;
  return false;
}

bool linalg_verify_contraction(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  if (!has_operands(op, false))
    return false;
  Maps maps = linalg_indexing_maps(context, op);
  for (size_t i = 0; i < maps.count; i++)
    if (!af_affine_map_is_projected_permutation(maps.items[i], false))
      return af_op_plain_error(op, "expected indexing maps to be projected permutations");
  return adds_product(af_op_region(op, 0)) ||
         af_op_plain_error(op, "expected add/mul op in the body");
}

// The maps of a named convolution are right, unless a stride or dilation of 0 cancels a loop.
bool linalg_verify_convolution(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  static const char *const factors[] = {"strides", "dilations"};
  if (!has_operands(op, true))
    return false;
  for (size_t i = 0; i < 2; i++) {
    af_string name = {factors[i], strlen(factors[i])};
    af_integers list = af_integers_in(context, af_attribute_find(af_op_properties(op), name));
    for (size_t k = 0; k < list.count; k++)
      if (!list.items[k] && !af_op_attribute(op, MEMOIZED_MAPS))
        return af_op_plain_error(op, "unexpected loop dimension for convolution op");
  }
  return true;
}

static bool verify_contract_map(const af_op *op, const af_attribute *map, const af_type *type,
                                size_t loops) {
  size_t rank = af_affine_expr_count(map);
  if (!af_affine_map_is_projected_permutation(map, false))
    return af_op_plain_error(op, "provided affine_map is not a projected permutation");
  if (af_type_is_shaped(type) && rank != af_type_rank(type))
    return af_op_plain_error(
        op, "ranks of shaped operand and results of corresponding affine_map differ");
  if (!af_type_is_shaped(type) && rank)
    return af_op_plain_error(
        op, "affine_map specifies shaped access while operand has non-shaped type");
  return af_affine_dim_count(map) == loops ||
         af_op_plain_error(op, "iteration spaces of provided affine_maps differ");
}

bool linalg_verify_contract(af_context *context, const af_op *op) {
  enum { LEFT = 1, RIGHT = 2 };
  Maps maps = linalg_indexing_maps(context, op);
  size_t loops = maps.count ? af_affine_dim_count(maps.items[0]) : 0;
  int64_t *users = af_new_integers(context, loops); // A bit for each operand.
  for (size_t i = 0; i < 3 && i < maps.count && i < af_op_operands(op).count; i++) {
    if (!verify_contract_map(op, maps.items[i], af_op_operand_type(op, i), loops))
      return false;
    for (size_t k = 0; k < af_affine_expr_count(maps.items[i]); k++)
      users[af_affine_expr_value(af_affine_expr_at(maps.items[i], k))] |= 1 << i;
  }
  bool contracts = false;
  for (size_t i = 0; i < loops; i++) {
    if (!users[i] || users[i] == LEFT || users[i] == RIGHT)
      return af_op_plain_error(op, "iteration space dim at index %zu %s", i,
                               users[i]
                                   ? "is neither a contracting dim nor of parallel iteration type"
                                   : "not used to access any operand");
    contracts |= users[i] == (LEFT | RIGHT);
  }
  return contracts ||
         af_op_plain_error(op, "'indexing_maps' do not specify a contracting dimension");
}

// Spells the results of a map with the letters of `loops`, and `?` for any other expression.
static const char *subscripts_of(af_context *context, const af_attribute *map, const char *loops) {
  size_t rank = af_affine_expr_count(map);
  char *text = af_verifier_allocate(context, rank + 1, 1);
  for (size_t i = 0; i < rank; i++) {
    const af_affine_expr *expr = af_affine_expr_at(map, i);
    size_t loop = (size_t)af_affine_expr_value(expr);
    text[i] = '?';
    if (af_affine_expr_kind(expr) == AF_AFFINE_DIM && loop < strlen(loops))
      text[i] = loops[loop];
  }
  return text;
}

static bool uses_only(const char *subscripts, const char *letters) {
  return !subscripts[strspn(subscripts, letters)];
}

bool linalg_verify_matmul(af_context *context, const af_op *op) {
  Maps maps = linalg_indexing_maps(context, op);
  for (size_t i = 0; i < 2 && i < maps.count; i++) {
    const char *subscripts = subscripts_of(context, maps.items[i], "mnk");
    if (!uses_only(subscripts, i ? "kn" : "mk"))
      return af_op_error(op, "Unexpected dim expression in map result.");
    if (strlen(subscripts) < 2 && subscripts[0] != 'k')
      return af_op_error(op, "Invalid broadcast requested, should be (d2).");
  }
  return true;
}

static bool verify_batch_input(const af_op *op, const char *subscripts, const char *usual) {
  size_t rank = strlen(subscripts);
  if (!uses_only(subscripts, usual))
    return af_op_error(
        op, "Unexpected result dim expression (outside the set of default result dims).");
  if (rank > 3)
    return af_op_error(op, "no. of result dim expressions exceeds 3.");
  if (rank == 3)
    return subscripts[0] == 'b' || af_op_error(op, "Invalid batch dimension expression.");
  // Any dimension but `k` may be left out.
  return strcmp(subscripts, "k") == 0 || strcmp(subscripts, "bk") == 0 ||
         strcmp(subscripts, usual + 1) == 0 || af_op_error(op, "Invalid broadcast requested.");
}

bool linalg_verify_batch_matmul(af_context *context, const af_op *op) {
  Maps maps = linalg_indexing_maps(context, op);
  if (maps.count != 3)
    return af_op_error(op, "Indexing_map attribute must have 3 affine maps.");
  if (!verify_batch_input(op, subscripts_of(context, maps.items[0], "bmnk"), "bmk") ||
      !verify_batch_input(op, subscripts_of(context, maps.items[1], "bmnk"), "bkn"))
    return false;
  const char *usual = af_op_is(op, "linalg.batch_matmul") ? "bmn" : "mn";
  const char *output = subscripts_of(context, maps.items[2], "bmnk");
  if (strlen(output) != strlen(usual))
    return af_op_error(op, "expects %zu dims, but got (%zu).", strlen(usual), strlen(output));
  return strcmp(output, usual) == 0 || af_op_error(op, "Invalid output map result dimension.");
}
