// Affine expressions, maps and integer sets as nodes, and builders that trust their parameters.
//
//   kind         number                    children      data
//   expression   constant or position      left, right   AffineFacts
//   affine map   dims, symbols << 32       results
//   integer set  dims, symbols << 32       constraints   a bool for each: is it an equality?
#ifndef ASMFORM_IR_NODES_AFFINE_H
#define ASMFORM_IR_NODES_AFFINE_H

#include "asmform/affine.h"
#include "ir/nodes/attribute.h"

struct af_affine_expr {
  Node node;
  const af_affine_expr *left, *right; // NULL in a constant, dimension or symbol.
};

// What would otherwise take a walk of the expression.
typedef struct AffineFacts {
  int64_t divisor;                      // The largest number known to divide it.
  uint64_t dims_needed, symbols_needed; // One more than the highest position of each.
} AffineFacts;

// Returns a constant, a dimension or a symbol.
const af_affine_expr *affine_leaf(af_context *context, af_affine_kind kind, int64_t value);
// Simplifies as MLIR does. That recurses, so check each result with node_limit_fault().
const af_affine_expr *affine_binary(af_context *context, af_affine_kind kind,
                                    const af_affine_expr *left, const af_affine_expr *right);
const af_affine_expr *affine_negate(af_context *context, const af_affine_expr *expr);

// The parameters of a map or a set.
typedef struct AffineParts {
  size_t dim_count, symbol_count;
  const af_affine_expr *const *exprs;
  size_t count;
  const bool *is_equality; // Of a set.
} AffineParts;

const af_attribute *affine_attribute(af_context *context, af_attribute_kind kind,
                                     AffineParts parts);
// Returns zeros for what is neither a map nor a set.
AffineParts affine_parts(const af_attribute *attribute);

// These take any expression but NULL.

static inline af_affine_kind affine_kind(const af_affine_expr *expr) {
  return (af_affine_kind)expr->node.kind;
}

static inline int64_t affine_value(const af_affine_expr *expr) {
  return (int64_t)expr->node.number;
}

static inline const AffineFacts *affine_facts(const af_affine_expr *expr) {
  return expr->node.data;
}

static inline bool affine_is_binary(const af_affine_expr *expr) { return expr->left; }

// Returns whether the expression is made of symbols and constants alone.
static inline bool affine_is_symbolic(const af_affine_expr *expr) {
  return !affine_facts(expr)->dims_needed;
}

// Returns whether `expr` is an operation of this kind with a constant on its right.
static inline bool affine_has_constant(const af_affine_expr *expr, af_affine_kind kind) {
  return affine_kind(expr) == kind && affine_kind(expr->right) == AF_AFFINE_CONSTANT;
}

#endif
