// The table of stock traits and interfaces, and their default methods.
#include "dialects/stock/interfaces/interfaces.h"

// A constant op folds to the attribute that it holds.
static af_datum fold_constant(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  const af_attribute *value = af_op_attribute_or_default(arguments[0].op, "value");
  return value ? af_datum_attribute(value) : af_datum_unknown();
}

const af_trait_hooks stock_traits[] = {
    {"ConstantLike", .methods = AF_METHODS({"fold", .call = fold_constant})},
    {"ReturnLike", .methods = AF_METHODS({"getMutableSuccessorOperands", .call = af_all_operands})},
    {0},
};
