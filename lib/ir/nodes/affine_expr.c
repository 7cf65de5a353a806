// Building affine expressions. The rules and their order are MLIR's, since they decide what prints.
// Each simplify function returns NULL when none of its rules applies.
#include "ir/context.h"
#include "ir/nodes/affine.h"

typedef const af_affine_expr Expr;

// Where MLIR does not check for overflow, its arithmetic wraps.
static int64_t wrapping_add(int64_t a, int64_t b) { return (int64_t)((uint64_t)a + (uint64_t)b); }

static int64_t wrapping_multiply(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a * (uint64_t)b);
}

static int64_t wrapping_divide(int64_t a, int64_t b) {
  return b == -1 ? wrapping_multiply(a, -1) : a / b;
}

static int64_t magnitude(int64_t value) { return value < 0 ? wrapping_multiply(value, -1) : value; }

static bool divides(int64_t divisor, int64_t value) {
  return divisor == -1 || (divisor && value % divisor == 0);
}

static int64_t greatest_common_divisor(uint64_t a, uint64_t b) {
  while (b) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return (int64_t)a;
}

static bool is_constant(Expr *expr) { return affine_kind(expr) == AF_AFFINE_CONSTANT; }

static bool is_number(Expr *expr, int64_t value) {
  return is_constant(expr) && affine_value(expr) == value;
}

static int64_t known_divisor(Expr *expr) { return affine_facts(expr)->divisor; }

// Interning

static int64_t largest_known_divisor(af_affine_kind kind, Expr *left, Expr *right) {
  if (kind == AF_AFFINE_ADD || kind == AF_AFFINE_MOD)
    return greatest_common_divisor((uint64_t)known_divisor(left), (uint64_t)known_divisor(right));
  if (kind == AF_AFFINE_MUL)
    return wrapping_multiply(known_divisor(left), known_divisor(right));
  if (is_constant(right) && divides(affine_value(right), known_divisor(left)))
    return magnitude(wrapping_divide(known_divisor(left), affine_value(right)));
  return 1;
}

static Expr *intern(af_context *context, af_affine_kind kind, int64_t value, Expr *left,
                    Expr *right, AffineFacts facts) {
  Expr *operands[] = {left, right};
  return node_intern(context, &(NodeKey){.family = NODE_AFFINE_EXPR,
                                         .kind = kind,
                                         .number = (uint64_t)value,
                                         .children = operands,
                                         .child_count = COUNT_OF(operands),
                                         .data = &facts,
                                         .size = sizeof facts});
}

Expr *affine_leaf(af_context *context, af_affine_kind kind, int64_t value) {
  AffineFacts facts = {kind == AF_AFFINE_CONSTANT ? magnitude(value) : 1,
                       kind == AF_AFFINE_DIM ? (uint64_t)value + 1 : 0,
                       kind == AF_AFFINE_SYMBOL ? (uint64_t)value + 1 : 0};
  return intern(context, kind, value, NULL, NULL, facts);
}

static uint64_t larger(uint64_t a, uint64_t b) { return a > b ? a : b; }

static Expr *intern_binary(af_context *context, af_affine_kind kind, Expr *left, Expr *right) {
  const AffineFacts *a = affine_facts(left), *b = affine_facts(right);
  AffineFacts facts = {largest_known_divisor(kind, left, right),
                       larger(a->dims_needed, b->dims_needed),
                       larger(a->symbols_needed, b->symbols_needed)};
  return intern(context, kind, 0, left, right, facts);
}

static Expr *constant(af_context *context, int64_t value) {
  return affine_leaf(context, AF_AFFINE_CONSTANT, value);
}

static Expr *add(af_context *context, Expr *left, Expr *right) {
  return affine_binary(context, AF_AFFINE_ADD, left, right);
}

static Expr *multiply(af_context *context, Expr *left, Expr *right) {
  return affine_binary(context, AF_AFFINE_MUL, left, right);
}

static Expr *modulo(af_context *context, Expr *left, Expr *right) {
  return affine_binary(context, AF_AFFINE_MOD, left, right);
}

Expr *affine_negate(af_context *context, Expr *expr) {
  return multiply(context, expr, constant(context, -1));
}

// Sums

static Expr *simplify_add(af_context *context, Expr *left, Expr *right);

// e * a + e * b  =>  e * (a + b)
static Expr *combine_like_terms(af_context *context, Expr *left, Expr *right) {
  bool left_scaled = affine_has_constant(left, AF_AFFINE_MUL);
  bool right_scaled = affine_has_constant(right, AF_AFFINE_MUL);
  Expr *term = left_scaled ? left->left : left;
  if (term != (right_scaled ? right->left : right))
    return NULL;
  int64_t factor = wrapping_add(left_scaled ? affine_value(left->right) : 1,
                                right_scaled ? affine_value(right->right) : 1);
  return multiply(context, term, constant(context, factor));
}

// e - (e floordiv q) * q  =>  e mod q
static Expr *recognize_modulo(af_context *context, Expr *left, Expr *right) {
  if (!affine_is_binary(right))
    return NULL;
  Expr *inner = right->left;
  if (is_number(right->right, -1) && affine_kind(inner) == AF_AFFINE_MUL) {
    Expr *quotient = inner->left;
    bool matches = affine_kind(quotient) == AF_AFFINE_FLOOR_DIV && quotient->left == left &&
                   quotient->right == inner->right;
    return matches ? modulo(context, left, inner->right) : NULL;
  }
  if (affine_kind(right) != AF_AFFINE_MUL || affine_kind(inner) != AF_AFFINE_FLOOR_DIV)
    return NULL;
  Expr *divisor = inner->right;
  if (inner->left == left && is_constant(divisor) && affine_value(divisor) > 0 &&
      is_number(right->right, -affine_value(divisor)))
    return modulo(context, left, divisor);
  // The dividend may be the last term of a sum.
  Expr *last =
      affine_kind(left) == AF_AFFINE_ADD ? simplify_add(context, left->right, right) : NULL;
  return last ? add(context, left->left, last) : NULL;
}

static Expr *simplify_add(af_context *context, Expr *left, Expr *right) {
  int64_t sum;
  if (is_constant(left) && is_constant(right))
    return __builtin_add_overflow(affine_value(left), affine_value(right), &sum)
               ? NULL
               : constant(context, sum);
  // A constant operand goes on the right. Failing that, so does one that has only symbols.
  if (is_constant(left) || (affine_is_symbolic(left) && !affine_is_symbolic(right)))
    return add(context, right, left);
  if (is_number(right, 0))
    return left;
  bool has_offset = affine_has_constant(left, AF_AFFINE_ADD);
  if (has_offset && is_constant(right))
    return add(context, left->left,
               constant(context, wrapping_add(affine_value(left->right), affine_value(right))));
  Expr *combined = combine_like_terms(context, left, right);
  if (combined)
    return combined;
  if (has_offset)
    return add(context, add(context, left->left, right), left->right);
  return recognize_modulo(context, left, right);
}

// Products, quotients and remainders

static Expr *simplify_multiply(af_context *context, Expr *left, Expr *right) {
  int64_t product;
  if (is_constant(left) && is_constant(right))
    return __builtin_mul_overflow(affine_value(left), affine_value(right), &product)
               ? NULL
               : constant(context, product);
  if (!affine_is_symbolic(left) && !affine_is_symbolic(right))
    return NULL;
  if (is_constant(left) || !affine_is_symbolic(right))
    return multiply(context, right, left);
  if (is_number(right, 1))
    return left;
  if (is_number(right, 0))
    return right;
  if (!affine_has_constant(left, AF_AFFINE_MUL))
    return NULL;
  if (!is_constant(right))
    return multiply(context, multiply(context, left->left, right), left->right);
  product = wrapping_multiply(affine_value(left->right), affine_value(right));
  return multiply(context, left->left, constant(context, product));
}

static Expr *fold_division(af_context *context, af_affine_kind kind, int64_t left, int64_t right) {
  if (left == INT64_MIN && right == -1)
    return NULL;
  int64_t quotient = left / right;
  bool negative = (left < 0) != (right < 0);
  if (left % right && negative == (kind == AF_AFFINE_FLOOR_DIV))
    quotient += negative ? -1 : 1;
  return constant(context, quotient);
}

static Expr *simplify_divide(af_context *context, af_affine_kind kind, Expr *left, Expr *right) {
  if (!is_constant(right) || affine_value(right) == 0)
    return NULL;
  int64_t divisor = affine_value(right);
  if (is_constant(left))
    return fold_division(context, kind, affine_value(left), divisor);
  if (divisor == 1)
    return left;
  if (affine_has_constant(left, AF_AFFINE_MUL) && divides(divisor, affine_value(left->right)))
    return multiply(context, left->left,
                    constant(context, wrapping_divide(affine_value(left->right), divisor)));
  if (kind == AF_AFFINE_FLOOR_DIV && affine_kind(left) == AF_AFFINE_ADD &&
      (divides(divisor, known_divisor(left->left)) || divides(divisor, known_divisor(left->right))))
    return add(context, affine_binary(context, kind, left->left, right),
               affine_binary(context, kind, left->right, right));
  return NULL;
}

static Expr *simplify_modulo(af_context *context, Expr *left, Expr *right) {
  if (!is_constant(right) || affine_value(right) < 1)
    return NULL;
  int64_t divisor = affine_value(right);
  if (is_constant(left))
    return constant(context, affine_value(left) % divisor +
                                 (affine_value(left) % divisor < 0 ? divisor : 0));
  if (divides(divisor, known_divisor(left)))
    return constant(context, 0);
  if (affine_kind(left) == AF_AFFINE_ADD && divides(divisor, known_divisor(left->left)))
    return modulo(context, left->right, right);
  if (affine_kind(left) == AF_AFFINE_ADD && divides(divisor, known_divisor(left->right)))
    return modulo(context, left->left, right);
  if (affine_has_constant(left, AF_AFFINE_MOD) && affine_value(left->right) >= 1 &&
      divides(divisor, affine_value(left->right)))
    return modulo(context, left->left, right);
  return NULL;
}

static Expr *simplify(af_context *context, af_affine_kind kind, Expr *left, Expr *right) {
  if (left == right && kind != AF_AFFINE_ADD && kind != AF_AFFINE_MUL && !is_constant(right) &&
      context_has(context, MLIR_SELF_DIVISION))
    return constant(context, kind != AF_AFFINE_MOD);
  switch (kind) {
  case AF_AFFINE_ADD:
    return simplify_add(context, left, right);
  case AF_AFFINE_MUL:
    return simplify_multiply(context, left, right);
  case AF_AFFINE_MOD:
    return simplify_modulo(context, left, right);
  default:
    return simplify_divide(context, kind, left, right);
  }
}

static bool is_identifier(Expr *expr) {
  return affine_kind(expr) == AF_AFFINE_DIM || affine_kind(expr) == AF_AFFINE_SYMBOL;
}

// Dimensions come before symbols, and each in order of position.
static bool are_out_of_order(Expr *left, Expr *right) {
  if (!is_identifier(left) || !is_identifier(right))
    return false;
  return affine_kind(left) == affine_kind(right) ? affine_value(left) > affine_value(right)
                                                 : affine_kind(left) == AF_AFFINE_SYMBOL;
}

Expr *affine_binary(af_context *context, af_affine_kind kind, Expr *left, Expr *right) {
  Expr *simplified = simplify(context, kind, left, right);
  if (simplified)
    return simplified;
  bool swap = (kind == AF_AFFINE_ADD || kind == AF_AFFINE_MUL) && are_out_of_order(left, right);
  return intern_binary(context, kind, swap ? right : left, swap ? left : right);
}
