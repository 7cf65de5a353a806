// Finds the divisions that cancel in an affine expression, by writing it as a sum of terms.
#include "ir/context.h"
#include "ir/nodes/affine.h"

// The arithmetic wraps.
typedef struct Term {
  const af_affine_expr *expr;
  uint64_t factor;
} Term;

typedef struct Sum {
  af_context *context;
  PointerMap by_expr; // To Term.
  VECTOR(Term *) terms;
} Sum;

static void add_term(Sum *sum, const af_affine_expr *expr, uint64_t factor) {
  Arena *scratch = sum->context->scratch;
  Term *term = pointer_map_get(&sum->by_expr, expr);
  if (!term) {
    term = NEW(scratch, Term);
    term->expr = expr;
    pointer_map_set(scratch, &sum->by_expr, expr, term);
    VECTOR_PUSH(scratch, &sum->terms, term);
  }
  term->factor += factor;
}

static void add_expr(Sum *sum, const af_affine_expr *expr, uint64_t factor) {
  af_affine_kind kind = affine_kind(expr);
  bool by_constant = expr->right && affine_kind(expr->right) == AF_AFFINE_CONSTANT;
  if (kind == AF_AFFINE_ADD) {
    add_expr(sum, expr->left, factor);
    add_expr(sum, expr->right, factor);
  } else if (kind == AF_AFFINE_MUL && by_constant) {
    add_expr(sum, expr->left, factor * (uint64_t)affine_value(expr->right));
  } else if (kind == AF_AFFINE_MOD && by_constant && affine_value(expr->right) > 0) {
    // x mod c = x - (x floordiv c) * c
    add_expr(sum, expr->left, factor);
    add_term(sum, affine_binary(sum->context, AF_AFFINE_FLOOR_DIV, expr->left, expr->right),
             -factor * (uint64_t)affine_value(expr->right));
  } else {
    add_term(sum, expr, factor);
  }
}

// Returns NULL if a term divides, or the result is past a limit.
static const af_affine_expr *join_terms(const Sum *sum) {
  af_context *context = sum->context;
  const af_affine_expr *joined = affine_leaf(context, AF_AFFINE_CONSTANT, 0);
  for (size_t i = 0; i < sum->terms.count; i++) {
    const Term *term = sum->terms.items[i];
    if (!term->factor)
      continue;
    if (term->expr->right && affine_kind(term->expr) != AF_AFFINE_MUL)
      return NULL;
    const af_affine_expr *factor = affine_leaf(context, AF_AFFINE_CONSTANT, (int64_t)term->factor);
    joined = affine_binary(context, AF_AFFINE_ADD, joined,
                           affine_binary(context, AF_AFFINE_MUL, term->expr, factor));
    if (node_limit_fault(&joined->node, 0))
      return NULL;
  }
  return joined;
}

const af_affine_expr *af_affine_cancel_divisions(af_context *context, const af_affine_expr *expr) {
  if (!expr)
    return NULL;
  CONTEXT_PROTECT(context, const af_affine_expr *, af_affine_cancel_divisions(context, expr));
  ArenaMark mark = arena_mark(context->scratch);
  Sum sum = {.context = context};
  add_expr(&sum, expr, 1);
  const af_affine_expr *joined = join_terms(&sum);
  arena_rewind(context->scratch, mark);
  return joined ? joined : expr;
}
