#include "dialects/common/checks.h"

#include "asmform/elements.h"

#include <stdio.h>
#include <string.h>

af_values declared_operands(const af_op *op, size_t index) {
  af_range range = af_op_operand_range(op, index);
  return af_values_slice(af_op_operands(op), range.first, range.count);
}

af_values entry_arguments(const af_op *op, size_t region) {
  return af_block_arguments(af_region_entry(af_op_region(op, region)));
}

const af_op *entry_terminator(const af_op *op, size_t region) {
  return af_block_last_op(af_region_entry(af_op_region(op, region)));
}

bool verify_cast(const af_op *op, bool is_compatible) {
  af_values operands = af_op_operands(op), results = af_op_results(op);
  return is_compatible ||
         af_op_error(
             op, "operand type%s %s and result type%s %s are cast incompatible",
             operands.count == 1 ? "" : "s", af_value_types_text(af_op_context(op), operands),
             results.count == 1 ? "" : "s", af_value_types_text(af_op_context(op), results));
}

bool verify_edge(const af_op *op, const af_op *from, int to, af_values operands, af_values inputs) {
  size_t i = operands.count == inputs.count ? af_first_type_mismatch(operands, inputs) : SIZE_MAX;
  if (i == operands.count)
    return true;
  const char *kind = from ? "Operation " : "parent", *name = from ? af_op_name(from).data : "";
  char target[32] = "parent";
  if (to != TO_PARENT)
    (void)snprintf(target, sizeof target, "Region #%d", to);
  if (i == SIZE_MAX)
    af_op_error(op,
                "along control flow edge from %s%s to %s: region branch point has %zu operands, "
                "but region successor needs %zu inputs",
                kind, name, target, operands.count, inputs.count);
  else
    af_op_error(op,
                "along control flow edge from %s%s to %s: successor operand type #%zu '%s' should "
                "match successor input type #%zu '%s'",
                kind, name, target, i, af_value_type_text(operands.items[i]), i,
                af_value_type_text(inputs.items[i]));
  af_op_report(from ? from : op, AF_NOTE, "region branch point");
  return false;
}

bool verify_region_exits(const af_op *op, size_t region, int to, af_values inputs) {
  for (const af_block *block = af_region_entry(af_op_region(op, region)); block;
       block = af_block_next(block)) {
    const af_op *last = af_block_last_op(block);
    if (af_op_has_trait(last, "ReturnLike") &&
        !verify_edge(op, last, to, af_op_operands(last), inputs))
      return false;
  }
  return true;
}

static bool verify_carried_count(const af_op *op, const char *which, size_t a, size_t b) {
  return a == b || af_op_error(op, "different number of %s: %zu != %zu", which, a, b);
}

static bool verify_carried_type(const af_op *op, size_t i, const char *a_name, af_values a,
                                const char *b_name, af_values b) {
  return af_value_type(a.items[i]) == af_value_type(b.items[i]) ||
         af_op_error(op, "%zu-th %s and %zu-th %s have different type: '%s' != '%s'", i, a_name, i,
                     b_name, af_value_type_text(a.items[i]), af_value_type_text(b.items[i]));
}

bool verify_loop(const af_op *op, af_values inits, af_values arguments, const af_values *yielded,
                 const af_values *results) {
  if (!verify_carried_count(op, "inits and region iter_args", inits.count, arguments.count) ||
      (yielded && yielded->count &&
       !verify_carried_count(op, "region iter_args and yielded values", arguments.count,
                             yielded->count)) ||
      (results && !verify_carried_count(op, "loop results and region iter_args", results->count,
                                        arguments.count)))
    return false;
  for (size_t i = 0; i < inits.count; i++)
    if (!verify_carried_type(op, i, "init", inits, "region iter_arg", arguments) ||
        (yielded && yielded->count &&
         !verify_carried_type(op, i, "region iter_arg", arguments, "yielded value", *yielded)))
      return false;
  for (size_t i = 0; results && i < results->count; i++)
    if (!verify_carried_type(op, i, "region iter_arg", arguments, "loop result", *results))
      return false;
  return true;
}
