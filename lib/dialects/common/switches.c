#include "dialects/common/switches.h"

#include "asmform/elements.h"

static size_t group_count(const af_op *op) {
  return af_elements_count(af_op_attribute(op, "case_operand_segments"));
}

af_datum switch_operands(const af_datum *arguments, size_t count, const char *groups) {
  const af_op *op = arguments[0].op;
  size_t index = count == 2 ? (size_t)arguments[1].integer : 0;
  if (!index)
    return af_datum_values(af_part_values(op, "defaultOperands"));
  if (index > group_count(op))
    return af_datum_unknown();
  return af_datum_values(af_part_group(op, groups, index - 1));
}

bool verify_case_groups(af_context *context, const af_op *op) {
  (void)context;
  size_t case_count = af_op_successor_count(op) - 1;
  return group_count(op) >= case_count ||
         af_op_error(op,
                     "has %zu case destinations, but 'case_operand_segments' has only %zu sizes",
                     case_count, group_count(op));
}
