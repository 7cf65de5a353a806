// The control flow within one region: predecessors and dominance.
#ifndef ASMFORM_IR_OPS_CONTROL_FLOW_H
#define ASMFORM_IR_OPS_CONTROL_FLOW_H

#include "ir/ops/operation.h"

// Blocks are given by their positions. The predecessors of block `b` run from `blocks[starts[b]]`
// up to `blocks[starts[b + 1]]`, in order, once for each edge.
typedef struct Predecessors {
  uint32_t *starts;
  uint32_t *blocks;
} Predecessors;

Predecessors region_predecessors(Arena *arena, const af_region *region);

// A block's place in a preorder walk of the dominator tree, and the size of its subtree.
typedef struct DominatorNode {
  uint32_t first;
  uint32_t size; // 0 if the block cannot be reached.
} DominatorNode;

// Returns a node for each block of a region that is not empty.
const DominatorNode *region_dominators(Arena *arena, const af_region *region);

// As in MLIR, any block dominates one that cannot be reached.
static inline bool dominator_covers(DominatorNode dominator, DominatorNode block) {
  return !block.size || block.first - dominator.first < dominator.size;
}

#endif
