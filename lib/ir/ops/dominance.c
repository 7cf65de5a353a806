// Dominance and isolation from above.
#include "ir/ops/dominance.h"

#include "ir/ops/control_flow.h"

typedef struct Dominance {
  Arena *arena;
  PointerMap trees; // For regions of several blocks.
  VECTOR(const af_op *) pending;
} Dominance;

static const af_region *enclosing_region(const af_region *region) {
  return region->op ? region->op->block->region : NULL;
}

// A region encloses itself.
static bool encloses(const af_region *outer, const af_region *inner) {
  while (inner && inner != outer)
    inner = enclosing_region(inner);
  return inner != NULL;
}

static DominatorNode node_of(Dominance *d, const af_block *block) {
  const DominatorNode *tree = pointer_map_get(&d->trees, block->region);
  if (!tree) {
    tree = region_dominators(d->arena, block->region);
    pointer_map_set(d->arena, &d->trees, block->region, tree);
  }
  return tree[block->position];
}

RegionKind region_kind(const af_region *region) {
  const af_op *op = region->op;
  if (!op->kind->schema)
    return REGION_KIND_UNKNOWN;
  if (!op_has_trait(op, OP_CHOOSES_REGION_KINDS))
    return op_has_trait(op, OP_GRAPH_REGIONS) ? REGION_GRAPH : REGION_CONTROL_FLOW;
  size_t index = 0;
  while (op_regions(op)[index] != region)
    index++;
  return af_op_context(op)->methods->region_kind(op, index);
}

// In a graph region, order means nothing.
static bool is_graph(const af_region *region) {
  return region && region->block_count == 1 && region_kind(region) != REGION_CONTROL_FLOW;
}

static bool dominates(Dominance *d, const af_value *value, const af_op *user) {
  const af_block *home = value_block(value);
  while (user && user->block->region != home->region)
    user = op_parent(user);
  if (!user)
    return false;
  if (user->block != home)
    return dominator_covers(node_of(d, home), node_of(d, user->block));
  return value->kind == VALUE_ARGUMENT || result_op(value)->position < user->position ||
         is_graph(home->region);
}

bool operand_is_plain(const af_value *value, const af_op *user) {
  const af_block *home = value_block(value);
  while (user->block->region != home->region) {
    user = op_parent(user);
    if (!user || op_has_trait(user, OP_ISOLATED_FROM_ABOVE))
      return false;
  }
  if (user->block != home)
    return home->position == 0 && home->region;
  return value->kind == VALUE_ARGUMENT || result_op(value)->position < user->position;
}

typedef enum BlockRelation {
  SAME_BLOCK,
  SAME_REGION,
  PARENT_REGION,
  CHILD_REGION,
  UNRELATED
} BlockRelation;

static BlockRelation relation_of(const af_block *home, const af_block *use) {
  if (home->region == use->region)
    return home == use ? SAME_BLOCK : SAME_REGION;
  if (encloses(home->region, use->region))
    return PARENT_REGION;
  return encloses(use->region, home->region) ? CHILD_REGION : UNRELATED;
}

static bool report_undominated(const af_op *op, uint32_t index) {
  static const char *const places[] = {
      [SAME_BLOCK] = "in the same block",
      [SAME_REGION] = "in the same region",
      [PARENT_REGION] = "in a parent region",
      [CHILD_REGION] = "in a child region",
      [UNRELATED] = "neither in a parent nor in a child region",
  };
  af_op_plain_error(op, "operand #%u does not dominate this use", index);
  const af_value *value = op_operands(op)[index];
  const af_block *home = value_block(value);
  BlockRelation relation = relation_of(home, op->block);
  if (value->kind == VALUE_RESULT)
    af_value_note(value, "operand defined here (op %s%s)", relation == UNRELATED ? "is " : "",
                  places[relation]);
  else if (block_parent_op(home))
    af_op_report(block_parent_op(home), AF_NOTE,
                 "operand defined as a block argument (block #%u %s)", home->position,
                 places[relation]);
  return false;
}

static bool verify_block(Dominance *d, const af_block *block) {
  bool is_reachable = block->position == 0 || node_of(d, block).size;
  for (const af_op *op = block->first_op; op; op = op->next) {
    for (uint32_t i = 0; is_reachable && i < op->operand_count; i++)
      if (!dominates(d, op_operands(op)[i], op))
        return report_undominated(op, i);
    if (op->region_count && !op_has_trait(op, OP_ISOLATED_FROM_ABOVE))
      VECTOR_PUSH(d->arena, &d->pending, op);
  }
  return true;
}

bool verify_dominance(Arena *scratch, const af_op *op) {
  Dominance d = {.arena = scratch};
  VECTOR_PUSH(scratch, &d.pending, op);
  while (d.pending.count) {
    const af_op *parent = d.pending.items[--d.pending.count];
    for (uint32_t i = 0; i < parent->region_count; i++)
      for (const af_block *block = op_regions(parent)[i]->first_block; block; block = block->next)
        if (!verify_block(&d, block))
          return false;
  }
  return true;
}

static bool verify_uses_within(const af_op *op, const af_region *limit) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    if (encloses(limit, value_block(op_operands(op)[i])->region))
      continue;
    af_op_error(op, "using value defined outside the region");
    af_op_report(limit->op, AF_NOTE, "required by region isolation constraints");
    return false;
  }
  return true;
}

static bool verify_region_isolation(Arena *scratch, const af_region *limit) {
  RegionStack pending = {0};
  for (const af_region *region = limit; region; region = region_stack_pop(&pending))
    for (const af_block *block = region->first_block; block; block = block->next)
      for (const af_op *op = block->first_op; op; op = op->next) {
        if (!verify_uses_within(op, limit))
          return false;
        if (!op_has_trait(op, OP_ISOLATED_FROM_ABOVE))
          region_stack_push(scratch, &pending, op);
      }
  return true;
}

bool verify_isolation(Arena *scratch, const af_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++)
    if (!verify_region_isolation(scratch, op_regions(op)[i]))
      return false;
  return true;
}
