// Parsing affine expressions, maps and integer sets.
#include "asm/affine_syntax.h"
#include "asm/parse/parser.h"
#include "ir/nodes/affine.h"
#include "support/integer.h"

typedef const af_affine_expr Expr;

typedef struct AffineParser {
  af_parser *p;
  StringMap names;              // Identifiers, and SSA names with their `%`.
  AffineOperandReader operands; // With no `read`, SSA values are refused.
  size_t dim_count, symbol_count;
  VECTOR(Expr *) exprs;
  VECTOR(bool) is_equality;
} AffineParser;

typedef struct Operator {
  af_token token;
  Keyword keyword;
  af_affine_kind kind;
  const char *must_be_symbolic;
} Operator;

static const Operator product_operators[] = {
    {AF_TOKEN_STAR, KEYWORD_NOT, AF_AFFINE_MUL, "at least one of the multiply operands"},
    {AF_TOKEN_KEYWORD, KEYWORD_FLOORDIV, AF_AFFINE_FLOOR_DIV, "right operand of floordiv"},
    {AF_TOKEN_KEYWORD, KEYWORD_CEILDIV, AF_AFFINE_CEIL_DIV, "right operand of ceildiv"},
    {AF_TOKEN_KEYWORD, KEYWORD_MOD, AF_AFFINE_MOD, "right operand of mod"},
};

static Expr *parse_sum(AffineParser *a);
static Expr *parse_operand(AffineParser *a, bool follows_operator);

static Expr *fail(AffineParser *a, const char *message) {
  parser_error(a->p, "%s", message);
  return NULL;
}

static Expr *fail_wrong_token(AffineParser *a, const char *message) {
  parser_wrong_token(a->p, "%s", message);
  return NULL;
}

// A chain of operators gets deep with no recursion in the parser, so each step is checked.
static Expr *combine(AffineParser *a, af_affine_kind kind, Expr *left, Expr *right) {
  Expr *expr = affine_binary(a->p->context, kind, left, right);
  if (expr->node.depth <= DEPTH_LIMIT)
    return expr;
  parser_error(a->p, "affine expression nested deeper than the limit of %d", DEPTH_LIMIT);
  a->p->past_limit = true;
  return NULL;
}

static Expr *subtract(AffineParser *a, Expr *left, Expr *right) {
  return combine(a, AF_AFFINE_ADD, left, affine_negate(a->p->context, right));
}

// Makes `name` the next dimension or symbol.
static Expr *declare(AffineParser *a, String name, bool is_symbol) {
  size_t position = is_symbol ? a->symbol_count++ : a->dim_count++;
  Expr *expr =
      affine_leaf(a->p->context, is_symbol ? AF_AFFINE_SYMBOL : AF_AFFINE_DIM, (int64_t)position);
  string_map_set(a->p->scratch, &a->names, name, expr);
  return expr;
}

// Reads the next token if it is a declared name.
static Expr *consume_name(AffineParser *a) {
  Expr *expr = string_map_get(&a->names, token_text(a->p->token));
  if (expr)
    parser_advance(a->p);
  return expr;
}

// Expressions

static Expr *parse_ssa_value(AffineParser *a, bool is_symbol) {
  if (!a->operands.read)
    return fail_wrong_token(a, "unexpected ssa identifier");
  if (!parser_at(a->p, AF_TOKEN_PERCENT_NAME))
    return fail_wrong_token(a, "expected ssa identifier");
  String name = token_text(a->p->token);
  Expr *known = consume_name(a);
  if (known) {
    observe(a->p->observer, (ParseEvent){PARSED_VALUE_AGAIN, .text = name});
    return known;
  }
  return a->operands.read(a->p, is_symbol, a->operands.user) ? declare(a, name, is_symbol) : NULL;
}

// ssa-symbol ::= `symbol` `(` ssa-value `)`
static Expr *parse_ssa_symbol(AffineParser *a) {
  if (!parser_expect(a->p, AF_TOKEN_LEFT_PAREN, "expected '(' at start of SSA symbol"))
    return NULL;
  Expr *symbol = parse_ssa_value(a, true);
  if (!symbol || !parser_expect(a->p, AF_TOKEN_RIGHT_PAREN, "expected ')' at end of SSA symbol"))
    return NULL;
  return symbol;
}

static Expr *parse_constant(AffineParser *a) {
  uint64_t value;
  if (!integer_parse_word(token_text(a->p->token), &value) || value > INT64_MAX)
    return fail(a, "constant too large for index");
  parser_advance(a->p);
  return affine_leaf(a->p->context, AF_AFFINE_CONSTANT, (int64_t)value);
}

// parenthesized ::= `(` sum `)`
static Expr *parse_parenthesized(AffineParser *a) {
  parser_advance(a->p);
  if (parser_at(a->p, AF_TOKEN_RIGHT_PAREN))
    return fail(a, "no expression inside parentheses");
  Expr *expr = parse_sum(a);
  return expr && parser_expect(a->p, AF_TOKEN_RIGHT_PAREN, "expected ')'") ? expr : NULL;
}

// negation ::= `-` operand
static Expr *parse_negation(AffineParser *a, bool follows_operator) {
  parser_advance(a->p);
  Expr *operand = parse_operand(a, follows_operator);
  return operand ? affine_negate(a->p->context, operand) : fail(a, "missing operand of negation");
}

// operand ::= identifier | integer | ssa-value | ssa-symbol | parenthesized | negation
static Expr *parse_operand(AffineParser *a, bool follows_operator) {
  af_parser *p = a->p;
  Expr *expr;
  switch (p->token.kind) {
  case AF_TOKEN_KEYWORD:
    if (parser_consume_keyword(p, KEYWORD_SYMBOL))
      return parse_ssa_symbol(a);
    expr = consume_name(a);
    return expr ? expr : fail_wrong_token(a, "use of undeclared identifier");
  case AF_TOKEN_INTEGER:
    return parse_constant(a);
  case AF_TOKEN_PERCENT_NAME:
    return parse_ssa_value(a, false);
  case AF_TOKEN_LEFT_PAREN:
  case AF_TOKEN_MINUS:
    if (!parser_enter(p, "affine expression"))
      return NULL;
    expr =
        parser_at(p, AF_TOKEN_MINUS) ? parse_negation(a, follows_operator) : parse_parenthesized(a);
    parser_leave(p);
    return expr;
  default:
    if (follows_operator)
      return fail(a, "missing right operand of binary operator");
    if (parser_at(p, AF_TOKEN_PLUS) || parser_at(p, AF_TOKEN_STAR))
      return fail(a, "missing left operand of binary operator");
    return fail(a, "expected affine expression");
  }
}

static const Operator *consume_product_operator(af_parser *p) {
  for (size_t i = 0; i < COUNT_OF(product_operators); i++) {
    const Operator *row = &product_operators[i];
    if (parser_at_keyword(p, row->keyword) && parser_consume(p, row->token))
      return row;
  }
  return NULL;
}

// product ::= operand ((`*` | `floordiv` | `ceildiv` | `mod`) operand)*
static Expr *parse_product(AffineParser *a, bool follows_operator) {
  af_parser *p = a->p;
  Expr *left = parse_operand(a, follows_operator);
  const char *at = p->token.begin;
  const Operator *pending = left ? consume_product_operator(p) : NULL;
  while (left && pending) {
    Expr *right = parse_operand(a, true);
    if (!right)
      return NULL;
    // MLIR reports the error at the next operator, if there is one.
    const char *next_at = p->token.begin;
    const Operator *next = consume_product_operator(p);
    at = next ? next_at : at;
    if (!affine_is_symbolic(right) &&
        (pending->kind != AF_AFFINE_MUL || !affine_is_symbolic(left))) {
      parser_error_at(p, at, "non-affine expression: %s has to be either a constant or symbolic",
                      pending->must_be_symbolic);
      return NULL;
    }
    left = combine(a, pending->kind, left, right);
    pending = next;
  }
  return left;
}

// sum ::= product ((`+` | `-`) product)*
static Expr *parse_sum(AffineParser *a) {
  Expr *left = parse_product(a, false);
  while (left) {
    bool subtracts = parser_consume(a->p, AF_TOKEN_MINUS);
    if (!subtracts && !parser_consume(a->p, AF_TOKEN_PLUS))
      break;
    Expr *right = parse_product(a, true);
    if (!right)
      return NULL;
    left = subtracts ? subtract(a, left, right) : combine(a, AF_AFFINE_ADD, left, right);
  }
  return left;
}

// Maps and sets

static bool parse_declaration(AffineParser *a, bool is_symbol) {
  String name = token_text(a->p->token);
  if (!parser_at(a->p, AF_TOKEN_KEYWORD))
    return parser_wrong_token(a->p, "expected bare identifier");
  if (string_map_get(&a->names, name))
    return parser_error(a->p, "redefinition of identifier '%.*s'", STRING_ARGS(name));
  parser_advance(a->p);
  return declare(a, name, is_symbol);
}

static bool parse_dim(af_parser *p, void *a) {
  (void)p;
  return parse_declaration(a, false);
}

static bool parse_symbol(af_parser *p, void *a) {
  (void)p;
  return parse_declaration(a, true);
}

static bool add_expr(AffineParser *a, Expr *expr, bool is_equality) {
  VECTOR_PUSH(a->p->scratch, &a->exprs, expr);
  VECTOR_PUSH(a->p->scratch, &a->is_equality, is_equality);
  return expr;
}

static bool parse_result(af_parser *p, void *a) {
  (void)p;
  return add_expr(a, parse_sum(a), false);
}

// constraint ::= sum (`>=` | `<=` | `==`) sum
static bool parse_constraint(af_parser *p, void *a) {
  static const af_token relations[] = {AF_TOKEN_GREATER, AF_TOKEN_LESS, AF_TOKEN_EQUAL};
  Expr *left = parse_sum(a);
  if (!left)
    return false;
  for (size_t i = 0; i < COUNT_OF(relations); i++) {
    if (!parser_consume(p, relations[i]) || !parser_consume(p, AF_TOKEN_EQUAL))
      continue;
    Expr *right = parse_sum(a);
    if (!right)
      return false;
    Expr *difference =
        relations[i] == AF_TOKEN_LESS ? subtract(a, right, left) : subtract(a, left, right);
    return add_expr(a, difference, relations[i] == AF_TOKEN_EQUAL);
  }
  return parser_error(p,
                      "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
}

static const af_attribute *finish(const AffineParser *a, af_attribute_kind kind) {
  AffineParts parts = {a->dim_count, a->symbol_count, a->exprs.items, a->exprs.count,
                       a->is_equality.items};
  return affine_attribute(a->p->context, kind, parts);
}

// map-or-set ::= `(` identifiers `)` (`[` identifiers `]`)? (`->` `(` sums `)` | `:` `(`
// constraints `)`)
static const af_attribute *parse_map_or_set(af_parser *p) {
  AffineParser a = {.p = p};
  if (!af_parse_list(p, AF_DELIMITER_PAREN, parse_dim, &a, " in dimensional identifier list") ||
      !af_parse_list(p, AF_DELIMITER_OPTIONAL_SQUARE, parse_symbol, &a, " in symbol list"))
    return NULL;
  if (parser_consume(p, AF_TOKEN_ARROW)) {
    if (!af_parse_list(p, AF_DELIMITER_PAREN, parse_result, &a, " in affine map range"))
      return NULL;
    return finish(&a, AF_ATTRIBUTE_AFFINE_MAP);
  }
  if (!parser_expect(p, AF_TOKEN_COLON, "expected '->' or ':'") ||
      !af_parse_list(p, AF_DELIMITER_PAREN, parse_constraint, &a,
                     " in integer set constraint list"))
    return NULL;
  if (!a.exprs.count)
    add_expr(&a, affine_leaf(p->context, AF_AFFINE_CONSTANT, 0), true);
  return finish(&a, AF_ATTRIBUTE_INTEGER_SET);
}

static const af_attribute *parse_of_kind(af_parser *p, af_attribute_kind kind,
                                         const char *mismatch) {
  const char *at = p->token.begin;
  const af_attribute *attribute = parse_map_or_set(p);
  if (!attribute || attribute_kind(attribute) == kind)
    return attribute;
  parser_error_at(p, at, "%s", mismatch);
  return NULL;
}

const af_attribute *af_parse_affine_map(af_parser *p) {
  return parse_of_kind(p, AF_ATTRIBUTE_AFFINE_MAP, "expected AffineMap, but got IntegerSet");
}

const af_attribute *af_parse_integer_set(af_parser *p) {
  return parse_of_kind(p, AF_ATTRIBUTE_INTEGER_SET, "expected IntegerSet, but got AffineMap");
}

// affine-attribute ::= (`affine_map` | `affine_set`) `<` map-or-set `>`
static const af_attribute *parse_in_angles(af_parser *p, const af_attribute *(*inside)(af_parser *),
                                           const char *what) {
  parser_advance(p);
  if (!parser_consume(p, AF_TOKEN_LESS)) {
    parser_wrong_token(p, "expected '<' in %s", what);
    return NULL;
  }
  const af_attribute *attribute = inside(p);
  if (!attribute || parser_consume(p, AF_TOKEN_GREATER))
    return attribute;
  parser_wrong_token(p, "expected '>' in %s", what);
  return NULL;
}

const af_attribute *parse_affine_map_attribute(af_parser *p) {
  return parse_in_angles(p, af_parse_affine_map, "affine map");
}

const af_attribute *parse_integer_set_attribute(af_parser *p) {
  return parse_in_angles(p, af_parse_integer_set, "integer set");
}

const af_attribute *parse_affine_map_over(af_parser *p, af_delimiter delimiter,
                                          AffineOperandReader operands) {
  AffineParser a = {.p = p, .operands = operands};
  if (!af_parse_list(p, delimiter, parse_result, &a, " in affine map"))
    return NULL;
  return finish(&a, AF_ATTRIBUTE_AFFINE_MAP);
}

Expr *parse_affine_expr_over(af_parser *p, AffineOperandReader operands) {
  return parse_sum(&(AffineParser){.p = p, .operands = operands});
}

struct af_affine_scope {
  StringMap names;
};

af_affine_scope *af_new_affine_scope(af_parser *p) { return NEW(p->scratch, af_affine_scope); }

bool af_declare_affine_name(af_parser *p, af_affine_scope *scope, af_affine_name name) {
  if (string_map_get(&scope->names, name.name))
    return false;
  string_map_set(p->scratch, &scope->names, name.name, name.expr);
  return true;
}

Expr *af_parse_affine_expr_in(af_parser *p, const af_affine_scope *scope) {
  return parse_sum(&(AffineParser){.p = p, .names = scope->names});
}

Expr *af_parse_affine_expr(af_parser *p, const af_affine_name *names, size_t count) {
  af_affine_scope scope = {0};
  for (size_t i = 0; i < count; i++)
    af_declare_affine_name(p, &scope, names[i]);
  return af_parse_affine_expr_in(p, &scope);
}
