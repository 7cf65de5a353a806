// The interfaces that say where control goes, and which values it takes along.
#include "dialects/stock/interfaces/interfaces.h"

#include <inttypes.h>

// Returns the first place where the op does not take a type of `a` for that of `b`, or the length.
static size_t first_incompatible(af_context *context, const af_op *op, af_values a, af_values b) {
  for (size_t i = 0; i < a.count; i++) {
    const af_type *from = af_value_type(a.items[i]), *to = af_value_type(b.items[i]);
    if (from == to)
      continue;
    af_datum arguments[] = {af_datum_op(op), af_datum_type(from), af_datum_type(to)};
    af_datum answer = af_call(context, "areTypesCompatible", arguments, 3);
    if (answer.kind == AF_DATUM_INTEGER && !answer.integer)
      return i;
  }
  return a.count;
}

// The op itself produces the block's first arguments, and passes its operands to the rest.
static bool verify_successor(af_context *context, const af_op *op, size_t index) {
  af_datum passed = af_op_call_at(op, "getSuccessorOperands", (int64_t)index);
  if (passed.kind != AF_DATUM_VALUES)
    return true;
  size_t produced = (size_t)af_op_call_at(op, "getProducedOperandCount", (int64_t)index).integer;
  af_values arguments = af_block_arguments(af_op_successor(op, index));
  if (produced + passed.values.count != arguments.count)
    return af_op_plain_error(op,
                             "branch has %zu operands for successor #%zu, but target block has %zu",
                             produced + passed.values.count, index, arguments.count);
  size_t i = first_incompatible(context, op, passed.values,
                                af_values_slice(arguments, produced, passed.values.count));
  return i == passed.values.count ||
         af_op_plain_error(op, "type mismatch for bb argument #%zu of successor #%zu", produced + i,
                           index);
}

bool verify_branch(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  for (size_t i = 0; i < af_op_successor_count(op); i++)
    if (!verify_successor(context, op, i))
      return false;
  return true;
}

static bool verify_weights(af_context *context, const af_op *op, const char *noun,
                           const char *targets, size_t count) {
  af_datum given = af_op_call(op, "getWeights");
  af_integers weights = given.attribute ? af_integers_in(context, given.attribute) : given.integers;
  if (weights.count && weights.count != count)
    return af_op_plain_error(op, "expects number of %s weights to match number of %s: %zu vs %zu",
                             noun, targets, weights.count, count);
  for (size_t i = 0; i < weights.count; i++)
    if (weights.items[i])
      return true;
  return !weights.count || af_op_plain_error(op, "branch weights cannot all be zero");
}

bool verify_branch_weights(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return verify_weights(context, op, "branch", "successors", af_op_successor_count(op));
}

bool verify_region_weights(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return verify_weights(context, op, "region", "regions", af_op_region_count(op));
}

// The edge leads from the terminator `from`, or from `op` if that is NULL, to the region `to`.
static bool verify_edge(af_context *context, const af_op *op, const af_op *from, int64_t to) {
  af_datum passed = af_op_call_at(
      from ? from : op, from ? "getMutableSuccessorOperands" : "getEntrySuccessorOperands", to);
  af_datum taken = af_op_call_at(op, "getSuccessorInputs", to);
  if (passed.kind != AF_DATUM_VALUES || taken.kind != AF_DATUM_VALUES)
    return true;
  af_values operands = passed.values, inputs = taken.values;
  size_t i =
      operands.count == inputs.count ? first_incompatible(context, op, operands, inputs) : SIZE_MAX;
  if (i == operands.count)
    return true;
  const char *edge = af_verifier_format(
      context, "along control flow edge from %s%s to %s", from ? "Operation " : "parent",
      from ? af_op_name(from).data : "",
      to == AF_PARENT ? "parent" : af_verifier_format(context, "Region #%" PRId64, to));
  if (i == SIZE_MAX)
    af_op_error(op,
                "%s: region branch point has %zu operands, but region successor needs %zu inputs",
                edge, operands.count, inputs.count);
  else
    af_op_error(
        op, "%s: successor operand type #%zu '%s' should match successor input type #%zu '%s'",
        edge, i, af_value_type_text(operands.items[i]), i, af_value_type_text(inputs.items[i]));
  af_op_report(from ? from : op, AF_NOTE, "region branch point");
  return false;
}

static bool verify_edges(af_context *context, const af_op *op, const af_op *from, int64_t region) {
  af_integers targets = af_op_call_at(op, "getSuccessorRegions", region).integers;
  for (size_t i = 0; i < targets.count; i++)
    if (!verify_edge(context, op, from, targets.items[i]))
      return false;
  return true;
}

bool verify_region_branch(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  if (!verify_edges(context, op, NULL, AF_PARENT))
    return false;
  for (size_t i = 0; i < af_op_region_count(op); i++) {
    for (const af_block *block = af_region_entry(af_op_region(op, i)); block;
         block = af_block_next(block)) {
      const af_op *last = af_block_last_op(block);
      if (af_op_has_trait(last, "RegionBranchTerminatorOpInterface") &&
          !verify_edges(context, op, last, (int64_t)i))
        return false;
    }
  }
  return true;
}

static bool verify_carried_count(const af_op *op, const char *which, af_values a, af_values b) {
  return a.count == b.count ||
         af_op_error(op, "different number of %s: %zu != %zu", which, a.count, b.count);
}

static bool verify_carried_type(const af_op *op, size_t i, const char *a_name, af_values a,
                                const char *b_name, af_values b) {
  return af_value_type(a.items[i]) == af_value_type(b.items[i]) ||
         af_op_error(op, "%zu-th %s and %zu-th %s have different type: '%s' != '%s'", i, a_name, i,
                     b_name, af_value_type_text(a.items[i]), af_value_type_text(b.items[i]));
}

bool verify_loop(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  af_datum initial = af_op_call(op, "getInitsMutable"),
           carried = af_op_call(op, "getRegionIterArgs");
  if (initial.kind != AF_DATUM_VALUES || carried.kind != AF_DATUM_VALUES)
    return true;
  af_values inits = initial.values, arguments = carried.values;
  af_values yielded = af_op_call(op, "getYieldedValuesMutable").values;
  af_datum results = af_op_call(op, "getLoopResults");
  if (!verify_carried_count(op, "inits and region iter_args", inits, arguments) ||
      (yielded.count &&
       !verify_carried_count(op, "region iter_args and yielded values", arguments, yielded)) ||
      (results.kind == AF_DATUM_VALUES &&
       !verify_carried_count(op, "loop results and region iter_args", results.values, arguments)))
    return false;
  for (size_t i = 0; i < inits.count; i++)
    if (!verify_carried_type(op, i, "init", inits, "region iter_arg", arguments) ||
        (yielded.count &&
         !verify_carried_type(op, i, "region iter_arg", arguments, "yielded value", yielded)))
      return false;
  for (size_t i = 0; i < results.values.count; i++)
    if (!verify_carried_type(op, i, "region iter_arg", arguments, "loop result", results.values))
      return false;
  return true;
}
