#include "dialects/llvm/branches.h"

#include "asmform/elements.h"
#include "asmform/shapes.h"
#include "dialects/common/switches.h"

af_datum llvm_switch_operands(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return switch_operands(arguments, count, "caseOperands");
}

af_datum llvm_indirect_operands(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  if (count != 2)
    return af_datum_unknown();
  return af_datum_values(
      af_part_group(arguments[0].op, "succOperands", (size_t)arguments[1].integer));
}

bool llvm_verify_indirect_branch(af_context *context, const af_op *op) {
  (void)context;
  size_t groups = af_elements_count(af_op_attribute(op, "indbr_operand_segments"));
  return groups >= af_op_successor_count(op) ||
         af_op_error(op, "has %zu successors, but 'indbr_operand_segments' has only %zu sizes",
                     af_op_successor_count(op), groups);
}

af_datum llvm_case_values(af_context *context, const af_datum *arguments, size_t count) {
  enum { MOST_CASES = 1 << 22 }; // As for a snippet's own lists. A splat may stand for any number.
  const af_attribute *values = count == 1 ? arguments[0].attribute : NULL;
  size_t size = af_elements_count(values), width = af_type_width(af_elements_type(values));
  if (size > MOST_CASES)
    return af_datum_unknown();
  int64_t *cases = af_new_integers(context, size);
  for (size_t i = 0; i < size; i++)
    cases[i] = width == 1 ? -af_elements_integer(values, i) : af_elements_integer(values, i);
  if (width > 64 &&
      af_make_dense_integers(context, NULL, af_attribute_type(values), cases, size) != values)
    return af_datum_unknown();
  return af_datum_integers((af_integers){cases, size});
}
