// Affine expressions. They are interned, and simplified as they are built, by MLIR's rules.
#ifndef ASMFORM_IR_AFFINE_EXPR_H
#define ASMFORM_IR_AFFINE_EXPR_H

#include "asmform/affine.h"
#include "support/table.h"

struct af_affine_expr {
  af_affine_kind kind;
  unsigned depth;                     // 0 for a constant, dimension or symbol.
  const af_affine_expr *left, *right; // Of a binary expression.
  int64_t value;                      // A constant, or the position of a dimension or symbol.
  int64_t divisor;                    // The largest number known to divide the expression.
  size_t dims_needed, symbols_needed; // One more than the highest position of each.
};

// The expressions of one context.
typedef struct AffineTable {
  Arena *arena;
  Table table;
} AffineTable;

// Returns a constant, a dimension or a symbol.
const af_affine_expr *affine_leaf(AffineTable *table, af_affine_kind kind, int64_t value);
// Simplifying recurses, so callers keep `depth` within DEPTH_LIMIT.
const af_affine_expr *affine_binary(AffineTable *table, af_affine_kind kind,
                                    const af_affine_expr *left, const af_affine_expr *right);
const af_affine_expr *affine_negate(AffineTable *table, const af_affine_expr *expr);

static inline bool affine_is_binary(const af_affine_expr *expr) { return expr->left; }

// Returns whether the expression is made of symbols and constants alone.
static inline bool affine_is_symbolic(const af_affine_expr *expr) { return !expr->dims_needed; }

// Returns whether `expr` is an operation of this kind with a constant on its right.
static inline bool affine_has_constant(const af_affine_expr *expr, af_affine_kind kind) {
  return expr->kind == kind && expr->right->kind == AF_AFFINE_CONSTANT;
}

#endif
