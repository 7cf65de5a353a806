// What an op does to memory, and whether it may run speculatively, as far as its traits tell.
#include "asmform/verifier.h"
#include "ir/ops/operation.h"

static af_answer both(af_answer a, af_answer b) { return a < b ? a : b; }

static af_answer all_inside(const af_op *op, af_answer (*question)(const af_op *op)) {
  af_answer answer = AF_YES;
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      for (const af_op *inner = block->first_op; inner && answer != AF_NO; inner = inner->next)
        answer = both(answer, question(inner));
  return answer;
}

af_answer af_op_has_effect(const af_op *op, uint32_t effects) {
  if (!af_op_is_registered(op))
    return AF_NO;
  uint32_t flags = op->kind->schema->flags;
  if (!(flags & AF_OP_LISTS_EFFECTS) && af_op_has_trait(op, "MemoryEffectOpInterface")) {
    af_datum answer = af_op_call(op, "getEffects");
    if (answer.kind != AF_DATUM_INTEGER)
      return AF_PERHAPS;
    flags = (uint32_t)answer.integer;
  }
  return flags & effects ? AF_YES : AF_NO;
}

// An op that says nothing of its effects may have any.
static af_answer has_no_effect_itself(const af_op *op) {
  if (!(op->kind->schema->flags & AF_OP_LISTS_EFFECTS) &&
      !af_op_has_trait(op, "MemoryEffectOpInterface"))
    return af_op_has_trait(op, "HasRecursiveMemoryEffects") ? AF_YES : AF_NO;
  return AF_YES - af_op_has_effect(op, AF_OP_READS | AF_OP_WRITES | AF_OP_ALLOCATES | AF_OP_FREES);
}

af_answer af_op_is_effect_free(const af_op *op) {
  if (!af_op_is_registered(op))
    return AF_NO;
  af_answer itself = has_no_effect_itself(op);
  return itself != AF_NO && af_op_has_trait(op, "HasRecursiveMemoryEffects")
             ? both(itself, all_inside(op, af_op_is_effect_free))
             : itself;
}

static af_answer is_speculatable(const af_op *op) {
  if (af_op_has_trait(op, "AlwaysSpeculatableImplTrait"))
    return AF_YES;
  if (af_op_has_trait(op, "RecursivelySpeculatableImplTrait"))
    return all_inside(op, is_speculatable);
  if (!af_op_has_trait(op, "ConditionallySpeculatable"))
    return AF_NO;
  af_datum answer = af_op_call(op, "getSpeculatability");
  if (answer.kind != AF_DATUM_INTEGER)
    return AF_PERHAPS;
  if (answer.integer == AF_RECURSIVELY_SPECULATABLE)
    return all_inside(op, is_speculatable);
  return answer.integer == AF_SPECULATABLE ? AF_YES : AF_NO;
}

af_answer af_op_is_pure(const af_op *op) {
  af_answer speculatable = is_speculatable(op);
  return speculatable == AF_NO ? AF_NO : both(speculatable, af_op_is_effect_free(op));
}
