// Walks the IR in the order of MLIR's verifier, since that decides which error is the first.
#include "ir/ops/verifier.h"

#include "ir/ops/additions.h"
#include "ir/ops/batches.h"
#include "ir/ops/dominance.h"
#include "ir/ops/symbols.h"
#include "ir/ops/tokens.h"
#include "support/depth.h"

typedef struct Verifier {
  af_context *context;
  Arena *scratch;
  OpDescriber *describe;
  unsigned depth;
  size_t postponed_count; // Of the ops in the innermost op's regions that stand alone.
  size_t failure_count;   // Of the postponed ops so far.
  // Of the operands so far that operand_is_plain() could not vouch for. Only those make it worth
  // walking an op again, for dominance and isolation.
  size_t doubtful_count;
  size_t symbol_user_count; // Of the ops so far, but for those inside finished symbol tables.
} Verifier;

// A walk over the ops of a block, which attempts may share.
typedef struct Walk {
  Verifier *verifier;
  Verifier model; // What each attempt starts from.
  bool (*verify)(Verifier *v, OpRange ops);
} Walk;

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

static void *attempt_ops(const void *user, af_module *view, OpRange ops, Arena *arena) {
  const Walk *walk = user;
  Verifier *v = arena_copy(arena, &walk->model, sizeof(Verifier));
  v->context = view->context;
  v->scratch = arena;
  return walk->verify(v, ops) && !v->failure_count ? v : NULL;
}

static bool finish_ops(void *user, OpRange ops, void *result) {
  const Walk *walk = user;
  const Verifier *attempted = result;
  if (!attempted)
    return walk->verify(walk->verifier, ops);
  walk->verifier->postponed_count += attempted->postponed_count;
  walk->verifier->doubtful_count += attempted->doubtful_count;
  walk->verifier->symbol_user_count += attempted->symbol_user_count;
  return true;
}

static bool walk_block(Verifier *v, const af_block *block, bool (*verify)(Verifier *, OpRange)) {
  if (!block->batches)
    return verify(v, (OpRange){block->first_op, NULL});
  Walk walk = {v, {.describe = v->describe, .depth = v->depth}, verify};
  return walk_batches(block, NULL, (BatchWalk){attempt_ops, finish_ops}, &walk);
}

static bool verify_or_postpone(Verifier *v, OpRange ops) {
  for (const af_op *op = ops.first; op != ops.end; op = op->next) {
    if (stands_alone(op))
      v->postponed_count++;
    else if (!verify_op(v, op))
      return false;
  }
  return true;
}

static bool verify_block(Verifier *v, const af_block *block) {
  if (!block->first_op)
    return !needs_terminator(block) ||
           af_op_plain_error(block->region->op, "empty block: expect at least a terminator");
  for (const af_op *op = block->first_op; block->branches_early; op = op->next)
    if (op->successor_count)
      return af_op_plain_error(op,
                               "operation with block successors must terminate its parent block");
  return walk_block(v, block, verify_or_postpone) && verify_terminator(v, block);
}

static bool verify_with_dominance(Verifier *v, const af_op *op) {
  ArenaMark mark = arena_mark(v->scratch);
  size_t doubtful_count = v->doubtful_count;
  bool is_valid =
      verify_op(v, op) && (v->doubtful_count == doubtful_count || verify_dominance(v->scratch, op));
  arena_rewind(v->scratch, mark);
  return is_valid;
}

// As in MLIR, all the postponed ops are verified, even after one has failed.
static bool verify_postponed_ops(Verifier *v, OpRange ops) {
  for (const af_op *op = ops.first; op != ops.end; op = op->next) {
    if (!stands_alone(op))
      continue;
    // The walks of the ops around it do not go inside, so only its own operands concern them.
    size_t doubtful_count = v->doubtful_count + op->operand_count;
    v->failure_count += !verify_with_dominance(v, op);
    v->doubtful_count = doubtful_count;
  }
  return true;
}

static bool verify_postponed(Verifier *v, const af_op *parent) {
  size_t failure_count = v->failure_count;
  for (uint32_t i = 0; i < parent->region_count; i++)
    for (const af_block *block = op_regions(parent)[i]->first_block; block; block = block->next)
      walk_block(v, block, verify_postponed_ops);
  return v->failure_count == failure_count;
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
  v->postponed_count = 0;
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      if (!verify_block(v, block))
        return false;
  return !v->postponed_count || verify_postponed(v, op);
}

static bool verify_regions(Verifier *v, const af_op *op) {
  // The parser's limit does not count the implicit module.
  if (v->depth > DEPTH_LIMIT + 1)
    return af_op_plain_error(op, "regions nested deeper than the limit of %d", DEPTH_LIMIT);
  size_t postponed_count = v->postponed_count;
  v->depth++;
  bool is_valid = verify_region_shapes(op) && verify_blocks(v, op);
  v->depth--;
  v->postponed_count = postponed_count;
  return is_valid;
}

static bool verify_unregistered(const Verifier *v, const af_op *op) {
  const OpKind *kind = op->kind;
  if (kind->dialect && kind->dialect->has_ops && !kind->dialect->allows_unknown_ops) {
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
static bool verify_operands_defined(Verifier *v, const af_op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    if (op_operands(op)[i]->kind == VALUE_FORWARD)
      return af_op_error(op, "operand #%u is never defined", i);
    v->doubtful_count += !operand_is_plain(op_operands(op)[i], op);
  }
  return true;
}

// `outer_count` is what `symbol_user_count` was before the table's regions.
static bool verify_symbols(Verifier *v, const af_op *table, size_t outer_count) {
  bool has_users = v->symbol_user_count != outer_count;
  v->symbol_user_count = outer_count;
  return verify_symbol_table(table) && (!has_users || verify_symbol_uses(v->scratch, table));
}

static bool verify_op(Verifier *v, const af_op *op) {
  const DialectMethods *methods = v->context->methods;
  if (!verify_operands_defined(v, op))
    return false;
  size_t doubtful_count = v->doubtful_count;
  v->symbol_user_count += op_has_trait(op, OP_USES_SYMBOLS);
  size_t symbol_user_count = v->symbol_user_count;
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
  if (v->doubtful_count != doubtful_count && op_has_trait(op, OP_ISOLATED_FROM_ABOVE) &&
      !verify_isolation(v->scratch, op))
    return false;
  if (op_has_trait(op, OP_SYMBOL_TABLE) && !verify_symbols(v, op, symbol_user_count))
    return false;
  return !op_has_trait(op, OP_VERIFIES_REGIONS) || methods->verify_regions(v->context, op);
}

bool verify_op_tree(Arena *scratch, const af_op *op, OpDescriber *describe) {
  Verifier v = {.context = af_op_context(op), .scratch = scratch, .describe = describe};
  af_module *header = module_header(op_module(op));
  bool is_nested = header->holds_additions;
  header->holds_additions = true;
  bool is_valid = verify_with_dominance(&v, op);
  header->holds_additions = is_nested;
  if (!is_nested)
    module_apply_additions(header);
  return is_valid;
}
