// Only an op with a trait that says so may make or use a token.
#include "ir/ops/tokens.h"

// Returns the index of the first token, or `values.count`.
static size_t find_token(af_values values) {
  size_t i = 0;
  while (i < values.count && af_type_kind_of(af_value_type(values.items[i])) != AF_TYPE_TOKEN)
    i++;
  return i;
}

static bool verify_arguments(const af_op *op, const af_block *block) {
  af_values arguments = af_block_arguments(block);
  size_t i = find_token(arguments);
  if (i == arguments.count)
    return true;
  const af_attribute *location = af_value_location(arguments.items[i]);
  if (block != block->region->first_block)
    return af_report(af_op_context(op), AF_ERROR, location,
                     "token block argument #%zu is only allowed in a region entry block", i);
  return op_might_have_trait(op, OP_PRODUCES_TOKENS) ||
         af_report(af_op_context(op), AF_ERROR, location,
                   "token entry block argument #%zu requires the parent operation to have the "
                   "TokenProducerTrait",
                   i);
}

bool verify_tokens(const af_op *op) {
  af_values results = af_op_results(op), operands = af_op_operands(op);
  size_t result = find_token(results), operand = find_token(operands);
  if (result < results.count && !op_might_have_trait(op, OP_PRODUCES_TOKENS))
    return af_op_error(op, "produces token result #%zu but does not have the TokenProducerTrait",
                       result);
  if (operand < operands.count && !op_might_have_trait(op, OP_CONSUMES_TOKENS))
    return af_op_error(op, "consumes token operand #%zu but does not have the TokenConsumerTrait",
                       operand);
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      if (!verify_arguments(op, block))
        return false;
  return true;
}
