// Building affine expressions. The rules and their order are MLIR's, since they decide what prints.
// Each simplify function returns NULL when none of its rules applies.
#include "ir/affine_expr.h"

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

static bool is_constant(Expr *expr) { return expr->kind == AF_AFFINE_CONSTANT; }

static bool is_number(Expr *expr, int64_t value) {
  return is_constant(expr) && expr->value == value;
}

// Interning

static int64_t largest_known_divisor(Expr *expr) {
  Expr *left = expr->left, *right = expr->right;
  switch (expr->kind) {
  case AF_AFFINE_CONSTANT:
    return magnitude(expr->value);
  case AF_AFFINE_ADD:
  case AF_AFFINE_MOD:
    return greatest_common_divisor((uint64_t)left->divisor, (uint64_t)right->divisor);
  case AF_AFFINE_MUL:
    return wrapping_multiply(left->divisor, right->divisor);
  case AF_AFFINE_FLOOR_DIV:
  case AF_AFFINE_CEIL_DIV:
    if (is_constant(right) && divides(right->value, left->divisor))
      return magnitude(wrapping_divide(left->divisor, right->value));
    return 1;
  default:
    return 1;
  }
}

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static void derive_facts(af_affine_expr *expr) {
  Expr *left = expr->left, *right = expr->right;
  expr->divisor = largest_known_divisor(expr);
  if (expr->kind == AF_AFFINE_DIM) {
    expr->dims_needed = (size_t)expr->value + 1;
  } else if (expr->kind == AF_AFFINE_SYMBOL) {
    expr->symbols_needed = (size_t)expr->value + 1;
  } else if (affine_is_binary(expr)) {
    expr->depth = (unsigned)larger(left->depth, right->depth) + 1;
    expr->dims_needed = larger(left->dims_needed, right->dims_needed);
    expr->symbols_needed = larger(left->symbols_needed, right->symbols_needed);
  }
}

static bool same_expr(const void *entry, const void *key) {
  Expr *a = entry, *b = key;
  return a->kind == b->kind && a->value == b->value && a->left == b->left && a->right == b->right;
}

static Expr *intern(AffineTable *table, af_affine_expr key) {
  uint64_t hash = hash_word(hash_word(0, key.kind), (uint64_t)key.value);
  hash = hash_pointer(hash_pointer(hash, key.left), key.right);
  af_affine_expr *expr = table_find(&table->table, hash, same_expr, &key);
  if (expr)
    return expr;
  expr = arena_copy(table->arena, &key, sizeof key);
  derive_facts(expr);
  table_insert(table->arena, &table->table, hash, expr);
  return expr;
}

Expr *affine_leaf(AffineTable *table, af_affine_kind kind, int64_t value) {
  return intern(table, (af_affine_expr){.kind = kind, .value = value});
}

static Expr *constant(AffineTable *table, int64_t value) {
  return affine_leaf(table, AF_AFFINE_CONSTANT, value);
}

static Expr *add(AffineTable *table, Expr *left, Expr *right) {
  return affine_binary(table, AF_AFFINE_ADD, left, right);
}

static Expr *multiply(AffineTable *table, Expr *left, Expr *right) {
  return affine_binary(table, AF_AFFINE_MUL, left, right);
}

static Expr *modulo(AffineTable *table, Expr *left, Expr *right) {
  return affine_binary(table, AF_AFFINE_MOD, left, right);
}

Expr *affine_negate(AffineTable *table, Expr *expr) {
  return multiply(table, expr, constant(table, -1));
}

// Sums

static Expr *simplify_add(AffineTable *table, Expr *left, Expr *right);

// e * a + e * b  =>  e * (a + b)
static Expr *combine_like_terms(AffineTable *table, Expr *left, Expr *right) {
  bool left_scaled = affine_has_constant(left, AF_AFFINE_MUL);
  bool right_scaled = affine_has_constant(right, AF_AFFINE_MUL);
  Expr *term = left_scaled ? left->left : left;
  if (term != (right_scaled ? right->left : right))
    return NULL;
  int64_t factor =
      wrapping_add(left_scaled ? left->right->value : 1, right_scaled ? right->right->value : 1);
  return multiply(table, term, constant(table, factor));
}

// e - (e floordiv q) * q  =>  e mod q
static Expr *recognize_modulo(AffineTable *table, Expr *left, Expr *right) {
  if (!affine_is_binary(right))
    return NULL;
  Expr *inner = right->left;
  if (is_number(right->right, -1) && inner->kind == AF_AFFINE_MUL) {
    Expr *quotient = inner->left;
    bool matches = quotient->kind == AF_AFFINE_FLOOR_DIV && quotient->left == left &&
                   quotient->right == inner->right;
    return matches ? modulo(table, left, inner->right) : NULL;
  }
  if (right->kind != AF_AFFINE_MUL || inner->kind != AF_AFFINE_FLOOR_DIV)
    return NULL;
  Expr *divisor = inner->right;
  if (inner->left == left && is_constant(divisor) && divisor->value > 0 &&
      is_number(right->right, -divisor->value))
    return modulo(table, left, divisor);
  // The dividend may be the last term of a sum.
  Expr *last = left->kind == AF_AFFINE_ADD ? simplify_add(table, left->right, right) : NULL;
  return last ? add(table, left->left, last) : NULL;
}

static Expr *simplify_add(AffineTable *table, Expr *left, Expr *right) {
  int64_t sum;
  if (is_constant(left) && is_constant(right))
    return __builtin_add_overflow(left->value, right->value, &sum) ? NULL : constant(table, sum);
  // Constants go to the right, and then what has only symbols.
  if (is_constant(left) || (affine_is_symbolic(left) && !affine_is_symbolic(right)))
    return add(table, right, left);
  if (is_number(right, 0))
    return left;
  bool has_offset = affine_has_constant(left, AF_AFFINE_ADD);
  if (has_offset && is_constant(right))
    return add(table, left->left, constant(table, wrapping_add(left->right->value, right->value)));
  Expr *combined = combine_like_terms(table, left, right);
  if (combined)
    return combined;
  if (has_offset)
    return add(table, add(table, left->left, right), left->right);
  return recognize_modulo(table, left, right);
}

// Products, quotients and remainders

static Expr *simplify_multiply(AffineTable *table, Expr *left, Expr *right) {
  int64_t product;
  if (is_constant(left) && is_constant(right))
    return __builtin_mul_overflow(left->value, right->value, &product) ? NULL
                                                                       : constant(table, product);
  if (!affine_is_symbolic(left) && !affine_is_symbolic(right))
    return NULL;
  if (is_constant(left) || !affine_is_symbolic(right))
    return multiply(table, right, left);
  if (is_number(right, 1))
    return left;
  if (is_number(right, 0))
    return right;
  if (!affine_has_constant(left, AF_AFFINE_MUL))
    return NULL;
  if (!is_constant(right))
    return multiply(table, multiply(table, left->left, right), left->right);
  product = wrapping_multiply(left->right->value, right->value);
  return multiply(table, left->left, constant(table, product));
}

static Expr *fold_division(AffineTable *table, af_affine_kind kind, int64_t left, int64_t right) {
  if (left == INT64_MIN && right == -1)
    return NULL;
  int64_t quotient = left / right;
  bool negative = (left < 0) != (right < 0);
  if (left % right && negative == (kind == AF_AFFINE_FLOOR_DIV))
    quotient += negative ? -1 : 1;
  return constant(table, quotient);
}

static Expr *simplify_divide(AffineTable *table, af_affine_kind kind, Expr *left, Expr *right) {
  if (!is_constant(right) || right->value == 0)
    return NULL;
  int64_t divisor = right->value;
  if (is_constant(left))
    return fold_division(table, kind, left->value, divisor);
  if (divisor == 1)
    return left;
  if (affine_has_constant(left, AF_AFFINE_MUL) && divides(divisor, left->right->value))
    return multiply(table, left->left,
                    constant(table, wrapping_divide(left->right->value, divisor)));
  if (kind == AF_AFFINE_FLOOR_DIV && left->kind == AF_AFFINE_ADD &&
      (divides(divisor, left->left->divisor) || divides(divisor, left->right->divisor)))
    return add(table, affine_binary(table, kind, left->left, right),
               affine_binary(table, kind, left->right, right));
  return NULL;
}

static Expr *simplify_modulo(AffineTable *table, Expr *left, Expr *right) {
  if (!is_constant(right) || right->value < 1)
    return NULL;
  int64_t divisor = right->value;
  if (is_constant(left))
    return constant(table, left->value % divisor + (left->value % divisor < 0 ? divisor : 0));
  if (divides(divisor, left->divisor))
    return constant(table, 0);
  if (left->kind == AF_AFFINE_ADD && divides(divisor, left->left->divisor))
    return modulo(table, left->right, right);
  if (left->kind == AF_AFFINE_ADD && divides(divisor, left->right->divisor))
    return modulo(table, left->left, right);
  if (affine_has_constant(left, AF_AFFINE_MOD) && left->right->value >= 1 &&
      divides(divisor, left->right->value))
    return modulo(table, left->left, right);
  return NULL;
}

static Expr *simplify(AffineTable *table, af_affine_kind kind, Expr *left, Expr *right) {
  switch (kind) {
  case AF_AFFINE_ADD:
    return simplify_add(table, left, right);
  case AF_AFFINE_MUL:
    return simplify_multiply(table, left, right);
  case AF_AFFINE_MOD:
    return simplify_modulo(table, left, right);
  default:
    return simplify_divide(table, kind, left, right);
  }
}

static bool is_identifier(Expr *expr) {
  return expr->kind == AF_AFFINE_DIM || expr->kind == AF_AFFINE_SYMBOL;
}

// Dimensions come before symbols, and each in order of position.
static bool are_out_of_order(Expr *left, Expr *right) {
  if (!is_identifier(left) || !is_identifier(right))
    return false;
  return left->kind == right->kind ? left->value > right->value : left->kind == AF_AFFINE_SYMBOL;
}

Expr *affine_binary(AffineTable *table, af_affine_kind kind, Expr *left, Expr *right) {
  Expr *simplified = simplify(table, kind, left, right);
  if (simplified)
    return simplified;
  bool swap = (kind == AF_AFFINE_ADD || kind == AF_AFFINE_MUL) && are_out_of_order(left, right);
  return intern(
      table,
      (af_affine_expr){.kind = kind, .left = swap ? right : left, .right = swap ? left : right});
}
