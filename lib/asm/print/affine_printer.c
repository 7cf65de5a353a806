// Printing affine expressions, maps and integer sets.
#include "asm/affine_syntax.h"
#include "asm/print/printer.h"
#include "ir/nodes/affine.h"

typedef const af_affine_expr Expr;

// With no `write`, dimensions and symbols are written as d0 and s0.
static const AffineOperandWriter by_position = {0};

static const char *const operator_spellings[] = {
    [AF_AFFINE_ADD] = " + ",
    [AF_AFFINE_MUL] = " * ",
    [AF_AFFINE_MOD] = " mod ",
    [AF_AFFINE_FLOOR_DIV] = " floordiv ",
    [AF_AFFINE_CEIL_DIV] = " ceildiv ",
};

static void print_expr(af_printer *p, Expr *expr, const AffineOperandWriter *operands);

static void print_identifier(af_printer *p, bool is_symbol, size_t position,
                             const AffineOperandWriter *operands) {
  if (!operands->write) {
    print_char(p, is_symbol ? 's' : 'd');
    buffer_append_unsigned(&p->out, position);
    return;
  }
  print_text(p, is_symbol ? "symbol(" : "");
  operands->write(p, is_symbol, position, operands->user);
  print_text(p, is_symbol ? ")" : "");
}

static void print_enclosed_if(af_printer *p, bool enclose, Expr *expr,
                              const AffineOperandWriter *operands) {
  if (enclose)
    print_char(p, '(');
  print_expr(p, expr, operands);
  if (enclose)
    print_char(p, ')');
}

static void print_factor(af_printer *p, Expr *expr, const AffineOperandWriter *operands) {
  print_enclosed_if(p, affine_is_binary(expr), expr, operands);
}

// As in MLIR, the lowest number stays as it is.
static void print_negated(af_printer *p, int64_t value) {
  buffer_append_signed(&p->out, value == INT64_MIN ? value : -value);
}

// Writes what follows the left operand of a sum: a negative term becomes a subtraction.
static void print_term(af_printer *p, Expr *term, const AffineOperandWriter *operands) {
  int64_t factor = affine_has_constant(term, AF_AFFINE_MUL) ? affine_value(term->right) : 1;
  bool is_negative_constant = affine_kind(term) == AF_AFFINE_CONSTANT && affine_value(term) < 0;
  print_text(p, factor < 0 || is_negative_constant ? " - " : operator_spellings[AF_AFFINE_ADD]);
  if (is_negative_constant) {
    print_negated(p, affine_value(term));
  } else if (factor == -1) {
    print_enclosed_if(p, affine_kind(term->left) == AF_AFFINE_ADD, term->left, operands);
  } else if (factor < 0) {
    print_factor(p, term->left, operands);
    print_text(p, operator_spellings[AF_AFFINE_MUL]);
    print_negated(p, factor);
  } else {
    print_expr(p, term, operands);
  }
}

static void print_expr(af_printer *p, Expr *expr, const AffineOperandWriter *operands) {
  af_affine_kind kind = affine_kind(expr);
  if (kind == AF_AFFINE_CONSTANT) {
    buffer_append_signed(&p->out, affine_value(expr));
  } else if (!affine_is_binary(expr)) {
    print_identifier(p, kind == AF_AFFINE_SYMBOL, (size_t)affine_value(expr), operands);
  } else if (kind == AF_AFFINE_ADD) {
    print_expr(p, expr->left, operands);
    print_term(p, expr->right, operands);
  } else if (affine_has_constant(expr, AF_AFFINE_MUL) && affine_value(expr->right) == -1) {
    print_char(p, '-');
    print_factor(p, expr->left, operands);
  } else {
    print_factor(p, expr->left, operands);
    print_text(p, operator_spellings[kind]);
    print_factor(p, expr->right, operands);
  }
}

static void print_exprs(af_printer *p, AffineParts parts, const AffineOperandWriter *operands) {
  for (size_t i = 0; i < parts.count; i++) {
    if (i)
      print_text(p, ", ");
    print_expr(p, parts.exprs[i], operands);
    if (parts.is_equality)
      print_text(p, parts.is_equality[i] ? " == 0" : " >= 0");
  }
}

static void print_declarations(af_printer *p, bool is_symbol, size_t count) {
  print_char(p, is_symbol ? '[' : '(');
  for (size_t i = 0; i < count; i++) {
    if (i)
      print_text(p, ", ");
    print_identifier(p, is_symbol, i, &by_position);
  }
  print_char(p, is_symbol ? ']' : ')');
}

void af_print_affine(af_printer *p, const af_attribute *map_or_set) {
  AffineParts parts = affine_parts(map_or_set);
  print_declarations(p, false, parts.dim_count);
  if (parts.symbol_count)
    print_declarations(p, true, parts.symbol_count);
  print_text(p, af_attribute_kind_of(map_or_set) == AF_ATTRIBUTE_INTEGER_SET ? " : (" : " -> (");
  print_exprs(p, parts, &by_position);
  print_char(p, ')');
}

void print_affine_attribute(af_printer *p, const af_attribute *map_or_set) {
  bool is_map = attribute_kind(map_or_set) == AF_ATTRIBUTE_AFFINE_MAP;
  print_text(p, is_map ? "affine_map<" : "affine_set<");
  af_print_affine(p, map_or_set);
  print_char(p, '>');
}

void print_affine_map_over(af_printer *p, const af_attribute *map, AffineOperandWriter operands) {
  print_exprs(p, affine_parts(map), &operands);
}

void print_affine_expr_over(af_printer *p, Expr *expr, AffineOperandWriter operands) {
  if (expr)
    print_expr(p, expr, &operands);
}

void af_print_affine_expr(af_printer *p, Expr *expr) {
  print_affine_expr_over(p, expr, by_position);
}
