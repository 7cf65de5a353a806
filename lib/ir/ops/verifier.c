// Walks the IR in the order of MLIR's verifier, since that decides which error is the first.
#include "ir/ops/verifier.h"

#include "ir/ops/dominance.h"
#include "ir/ops/symbols.h"
#include "ir/ops/tokens.h"
#include "support/depth.h"

typedef struct Verifier {
  af_context *context;
  Arena *scratch;
  OpDescriber *describe;
  unsigned depth;
} Verifier;

static bool verify_op(Verifier *v, const af_op *op);

// Such an op is verified on its own, after its siblings.
static bool stands_alone(const af_op *op) {
  return op->region_count && op_has_trait(op, OP_ISOLATED_FROM_ABOVE);
}

static bool needs_terminator(const af_block *block) {
  return block->region->block_count > 1 ||
         !op_might_have_trait(block->region->op, OP_NO_TERMINATOR);
}

static bool verify_terminator(Verifier *v, const af_block *block) {
  const af_op *last = block->last_op;
  for (uint32_t i = 0; i < last->successor_count; i++)
    if (op_successors(last)[i]->region != block->region)
      return af_op_error(last, "branching to block of a different region");
  if (!needs_terminator(block) || op_might_have_trait(last, OP_TERMINATOR))
    return true;
  Buffer text = {.arena = v->scratch};
  v->describe(last, &text);
  return af_op_plain_error(last, "block with no terminator, has %s", buffer_string(&text).data);
}

// Adds the block's ops that stand alone to `postponed`.
static bool verify_block(Verifier *v, const af_block *block, size_t *postponed) {
  if (!block->first_op)
    return !needs_terminator(block) ||
           af_op_plain_error(block->region->op, "empty block: expect at least a terminator");
  for (const af_op *op = block->first_op; op->next; op = op->next)
    if (op->successor_count)
      return af_op_plain_error(op,
                               "operation with block successors must terminate its parent block");
  for (const af_op *op = block->first_op; op; op = op->next) {
    if (stands_alone(op))
      ++*postponed;
    else if (!verify_op(v, op))
      return false;
  }
  return verify_terminator(v, block);
}

static bool verify_with_dominance(Verifier *v, const af_op *op) {
  ArenaMark mark = arena_mark(v->scratch);
  bool is_valid = verify_op(v, op) && verify_dominance(v->scratch, op);
  arena_rewind(v->scratch, mark);
  return is_valid;
}

// As in MLIR, all the postponed ops are verified, even after one has failed.
static bool verify_postponed(Verifier *v, const af_op *parent) {
  bool is_valid = true;
  for (uint32_t i = 0; i < parent->region_count; i++)
    for (const af_block *block = op_regions(parent)[i]->first_block; block; block = block->next)
      for (const af_op *op = block->first_op; op; op = op->next)
        if (stands_alone(op) && !verify_with_dominance(v, op))
          is_valid = false;
  return is_valid;
}

static bool verify_region_shapes(const af_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++) {
    const af_region *region = op_regions(op)[i];
    region_prefetch(region);
    if (region->block_count > 1 && region_kind(region) == REGION_GRAPH)
      return af_op_error(op, "expects graph region #%u to have 0 or 1 blocks", i);
    if (region->first_block && region->first_block->is_successor)
      return af_op_plain_error(op, "entry block of region may not have predecessors");
  }
  return true;
}

static bool verify_blocks(Verifier *v, const af_op *op) {
  size_t postponed = 0;
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      if (!verify_block(v, block, &postponed))
        return false;
  return !postponed || verify_postponed(v, op);
}

static bool verify_regions(Verifier *v, const af_op *op) {
  // The parser's limit does not count the implicit module.
  if (v->depth > DEPTH_LIMIT + 1)
    return af_op_plain_error(op, "regions nested deeper than the limit of %d", DEPTH_LIMIT);
  v->depth++;
  bool is_valid = verify_region_shapes(op) && verify_blocks(v, op);
  v->depth--;
  return is_valid;
}

static bool verify_unregistered(const Verifier *v, const af_op *op) {
  const OpKind *kind = op->kind;
  if (kind->dialect && kind->dialect->has_ops) {
    af_op_plain_error(op,
                      "unregistered operation '%s' found in dialect ('%.*s') that does not "
                      "allow unknown operations",
                      kind->name.data, STRING_ARGS(kind->dialect->name));
    v->context->methods->explain_unknown(v->context, kind->name);
    return false;
  }
  return kind->dialect || (v->context->flags & AF_ALLOW_UNREGISTERED) ||
         af_op_error(op, "created with unregistered dialect. If this is intended, please call "
                         "allowUnregisteredDialects() on the MLIRContext, or use "
                         "-allow-unregistered-dialect with the MLIR opt tool used");
}

// A reader that goes on past errors leaves such operands behind. They are in no block.
static bool verify_operands_defined(const af_op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (op_operands(op)[i]->kind == VALUE_FORWARD)
      return af_op_error(op, "operand #%u is never defined", i);
  return true;
}

static bool verify_op(Verifier *v, const af_op *op) {
  const DialectMethods *methods = v->context->methods;
  if (!verify_operands_defined(op))
    return false;
  if (op->attributes && !methods->verify_dialect_attributes(v->context, op))
    return false;
  if (op->kind->schema && !methods->verify_op(v->context, op))
    return false;
  if (context_has(v->context, MLIR_TOKEN_TYPE) && !verify_tokens(op))
    return false;
  if (op->region_count && !verify_regions(v, op))
    return false;
  if (!op->kind->schema)
    return verify_unregistered(v, op);
  if (op_has_trait(op, OP_ISOLATED_FROM_ABOVE) && !verify_isolation(v->scratch, op))
    return false;
  if (op_has_trait(op, OP_SYMBOL_TABLE) && !verify_symbol_table(v->scratch, op))
    return false;
  return !op_has_trait(op, OP_VERIFIES_REGIONS) || methods->verify_regions(v->context, op);
}

bool verify_op_tree(Arena *scratch, const af_op *op, OpDescriber *describe) {
  Verifier v = {.context = af_op_context(op), .scratch = scratch, .describe = describe};
  return verify_with_dominance(&v, op);
}
