// Affine expressions, maps and integer sets, for snippets. A map is the same as its attribute.
#include "snippet/run/datum.h"

static bool is_map(Datum datum) {
  return af_attribute_kind_of(datum_as_attribute(datum)) == AF_ATTRIBUTE_AFFINE_MAP;
}

static bool is_set(Datum datum) {
  return af_attribute_kind_of(datum_as_attribute(datum)) == AF_ATTRIBUTE_INTEGER_SET;
}

static bool is_position(Datum datum) {
  return datum.kind == DATUM_INTEGER && (uint64_t)datum.integer <= UINT32_MAX;
}

// Expressions.

// An integer is a constant. Gives NULL for what is neither.
static const af_affine_expr *expression_of(Run *run, Datum datum) {
  if (datum.kind == DATUM_INTEGER)
    return affine_leaf(run->context, AF_AFFINE_CONSTANT, datum.integer);
  return datum.kind == DATUM_AFFINE_EXPR ? datum.expr : NULL;
}

static Datum combine(Run *run, af_affine_kind kind, Datum a, Datum b) {
  const af_affine_expr *left = expression_of(run, a), *right = expression_of(run, b);
  if (!left || !right)
    return datum_misfit(left ? b : a);
  return datum_built(affine_binary(run->context, kind, left, right));
}

Datum affine_arithmetic(Run *run, char operation, Datum a, Datum b) {
  switch (operation) {
  case '+':
    return combine(run, AF_AFFINE_ADD, a, b);
  case '-':
    return combine(run, AF_AFFINE_ADD, a, combine(run, AF_AFFINE_MUL, b, datum_integer(-1)));
  case '*':
    return combine(run, AF_AFFINE_MUL, a, b);
  case '%':
    return combine(run, AF_AFFINE_MOD, a, b);
  default:
    return datum_unknown();
  }
}

Datum snippet_call_floor_division(Call call) {
  return combine(call.run, AF_AFFINE_FLOOR_DIV, call.arguments[0], call.arguments[1]);
}

Datum snippet_call_ceiling_division(Call call) {
  return combine(call.run, AF_AFFINE_CEIL_DIV, call.arguments[0], call.arguments[1]);
}

static Datum leaf(Call call, af_affine_kind kind) {
  Datum number = call.arguments[0];
  if (number.kind != DATUM_INTEGER)
    return datum_unknown();
  if (kind != AF_AFFINE_CONSTANT && !is_position(number))
    return datum_crash();
  return datum_built(affine_leaf(call.run->context, kind, number.integer));
}

Datum snippet_call_affine_constant(Call call) { return leaf(call, AF_AFFINE_CONSTANT); }
Datum snippet_call_affine_dimension(Call call) { return leaf(call, AF_AFFINE_DIM); }
Datum snippet_call_affine_symbol(Call call) { return leaf(call, AF_AFFINE_SYMBOL); }

// Numbered as AffineExprKind is.
Datum snippet_call_affine_kind(Call call) {
  static const int64_t kinds[] = {[AF_AFFINE_ADD] = 0,      [AF_AFFINE_MUL] = 1,
                                  [AF_AFFINE_MOD] = 2,      [AF_AFFINE_FLOOR_DIV] = 3,
                                  [AF_AFFINE_CEIL_DIV] = 4, [AF_AFFINE_CONSTANT] = 5,
                                  [AF_AFFINE_DIM] = 6,      [AF_AFFINE_SYMBOL] = 7};
  Datum object = call.arguments[0];
  return object.kind == DATUM_AFFINE_EXPR ? datum_integer(kinds[affine_kind(object.expr)])
                                          : datum_misfit(object);
}

Datum snippet_call_affine_position(Call call) {
  Datum object = call.arguments[0];
  if (object.kind != DATUM_AFFINE_EXPR)
    return datum_misfit(object);
  af_affine_kind kind = affine_kind(object.expr);
  return kind == AF_AFFINE_DIM || kind == AF_AFFINE_SYMBOL
             ? datum_integer(affine_value(object.expr))
             : datum_crash();
}

static Datum operand(Datum object, bool is_left) {
  if (object.kind != DATUM_AFFINE_EXPR)
    return datum_misfit(object);
  if (!affine_is_binary(object.expr))
    return datum_crash();
  return datum_handle(DATUM_AFFINE_EXPR, is_left ? object.expr->left : object.expr->right);
}

Datum snippet_call_affine_left(Call call) { return operand(call.arguments[0], true); }
Datum snippet_call_affine_right(Call call) { return operand(call.arguments[0], false); }

// Maps and sets.

Datum snippet_call_dimension_count(Call call) {
  Datum object = call.arguments[0];
  return is_map(object) || is_set(object)
             ? datum_integer((int64_t)af_affine_dim_count(object.attribute))
             : datum_misfit(object);
}

Datum snippet_call_symbol_count(Call call) {
  Datum object = call.arguments[0];
  return is_map(object) || is_set(object)
             ? datum_integer((int64_t)af_affine_symbol_count(object.attribute))
             : datum_misfit(object);
}

// The results of a map, or the constraints of a set.
Datum snippet_call_affine_expressions(Call call) {
  Datum object = call.arguments[0];
  if (!is_map(object) && !is_set(object))
    return datum_misfit(object);
  AffineParts parts = affine_parts(object.attribute);
  return datum_list(LIST_AFFINE_EXPRS, (const void *)parts.exprs, parts.count);
}

Datum snippet_call_equality_flags(Call call) {
  if (!is_set(call.arguments[0]))
    return datum_misfit(call.arguments[0]);
  AffineParts parts = affine_parts(call.arguments[0].attribute);
  return datum_list(LIST_BOOLS, parts.is_equality, parts.count);
}

// Of a map, or of any layout of a memref.
Datum snippet_call_is_identity(Call call) {
  Datum map = call.arguments[0];
  if (af_attribute_kind_of(datum_as_attribute(map)) != AF_ATTRIBUTE_STRIDED)
    return is_map(map) ? datum_integer(af_affine_map_is_identity(map.attribute))
                       : datum_misfit(map);
  size_t count;
  const int64_t *strides = af_attribute_strides(map.attribute, &count);
  return datum_integer(count == 1 && strides[0] == 1 && !af_attribute_offset(map.attribute));
}

Datum snippet_call_is_minor_identity(Call call) {
  Datum map = call.arguments[0];
  return is_map(map) ? datum_integer(af_affine_map_is_minor_identity(map.attribute))
                     : datum_misfit(map);
}

// map.isProjectedPermutation(allow zeros?)
Datum snippet_call_is_projected_permutation(Call call) {
  Datum map = call.arguments[0];
  bool allow_zeros = call.count == 2 && call.arguments[1].integer;
  return is_map(map)
             ? datum_integer(af_affine_map_is_projected_permutation(map.attribute, allow_zeros))
             : datum_misfit(map);
}

// The arguments start with the numbers of dimensions and symbols, and then the expressions.
static Datum build(Call call, af_attribute_kind kind, Datum flags) {
  Run *run = call.run;
  Datum dimensions = call.arguments[0], symbols = call.arguments[1];
  Datum list = call.arguments[2].kind == DATUM_CONTEXT ? datum_list(LIST_DATA, NULL, 0)
                                                       : datum_to_list(run, call.arguments[2]);
  if (!is_position(dimensions) || !is_position(symbols) || !datum_is_known(list))
    return datum_unknown();
  size_t count = list.list.count;
  const af_affine_expr **expressions = NEW_ARRAY(run->arena, const af_affine_expr *, count);
  bool *is_equality = kind == AF_ATTRIBUTE_INTEGER_SET ? NEW_ARRAY(run->arena, bool, count) : NULL;
  if (is_equality && flags.list.count != count)
    return datum_crash();
  for (size_t i = 0; i < count; i++) {
    if (!(expressions[i] = expression_of(run, list_at(list, i))))
      return datum_misfit(list_at(list, i));
    const AffineFacts *facts = affine_facts(expressions[i]);
    if (facts->dims_needed > (uint64_t)dimensions.integer ||
        facts->symbols_needed > (uint64_t)symbols.integer)
      return datum_crash();
    if (is_equality)
      is_equality[i] = list_at(flags, i).integer;
  }
  AffineParts parts = {(size_t)dimensions.integer, (size_t)symbols.integer, expressions, count,
                       is_equality};
  return datum_built(affine_attribute(run->context, kind, parts));
}

// AffineMap::get(dimensions, symbols, results?, context?)
Datum snippet_call_affine_map(Call call) {
  return build(call, AF_ATTRIBUTE_AFFINE_MAP, datum_null());
}

// IntegerSet::get(dimensions, symbols, constraints, which are equalities)
Datum snippet_call_integer_set(Call call) {
  Datum flags = datum_to_list(call.run, call.arguments[3]);
  return list_integers(call.run, flags) ? build(call, AF_ATTRIBUTE_INTEGER_SET, flags)
                                        : datum_unknown();
}
