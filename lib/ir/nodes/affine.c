// Affine maps and integer sets, and the public builders and accessors of all that is affine.
#include "ir/nodes/affine.h"

typedef const af_affine_expr Expr;

const af_attribute *affine_attribute(af_context *context, af_attribute_kind kind,
                                     AffineParts parts) {
  return node_intern(
      context,
      &(NodeKey){.family = NODE_ATTRIBUTE,
                 .kind = kind,
                 .flags = NODE_ALIASABLE,
                 .number = parts.dim_count | (uint64_t)parts.symbol_count << 32,
                 .children = parts.exprs,
                 .child_count = parts.count,
                 .data = parts.is_equality,
                 .size = kind == AF_ATTRIBUTE_INTEGER_SET ? parts.count * sizeof(bool) : 0});
}

AffineParts affine_parts(const af_attribute *attribute) {
  af_attribute_kind kind = af_attribute_kind_of(attribute);
  if (kind != AF_ATTRIBUTE_AFFINE_MAP && kind != AF_ATTRIBUTE_INTEGER_SET)
    return (AffineParts){0};
  const Node *node = &attribute->node;
  return (AffineParts){(uint32_t)node->number, node->number >> 32, node_children(node),
                       node->child_count, kind == AF_ATTRIBUTE_INTEGER_SET ? node->data : NULL};
}

// Expressions

Expr *af_make_affine_constant(af_context *context, int64_t value) {
  return affine_leaf(context, AF_AFFINE_CONSTANT, value);
}

Expr *af_make_affine_dim(af_context *context, uint32_t position) {
  return affine_leaf(context, AF_AFFINE_DIM, position);
}

Expr *af_make_affine_symbol(af_context *context, uint32_t position) {
  return affine_leaf(context, AF_AFFINE_SYMBOL, position);
}

Expr *af_make_affine_binary(af_context *context, af_affine_kind kind, Expr *left, Expr *right) {
  CONTEXT_PROTECT(context, Expr *, af_make_affine_binary(context, kind, left, right));
  if (!left || !right)
    return NULL;
  if (kind < AF_AFFINE_ADD || kind > AF_AFFINE_CEIL_DIV) {
    af_report(context, AF_ERROR, NULL, "expected the kind of a binary affine expression");
    return NULL;
  }
  return node_checked(context, NULL, affine_binary(context, kind, left, right));
}

af_affine_kind af_affine_expr_kind(Expr *expr) { return expr ? affine_kind(expr) : AF_AFFINE_NONE; }

int64_t af_affine_expr_value(Expr *expr) { return expr ? affine_value(expr) : 0; }

Expr *af_affine_expr_left(Expr *expr) { return expr ? expr->left : NULL; }

Expr *af_affine_expr_right(Expr *expr) { return expr ? expr->right : NULL; }

// Building maps and sets

static bool check_parts(af_context *context, const af_attribute *location, AffineParts parts) {
  if (parts.dim_count > UINT32_MAX || parts.symbol_count > UINT32_MAX)
    return af_report(context, AF_ERROR, location,
                     "more dimensions or symbols than the limit of %lu", (unsigned long)UINT32_MAX);
  for (size_t i = 0; i < parts.count; i++) {
    if (!parts.exprs[i])
      return false;
    const AffineFacts *facts = affine_facts(parts.exprs[i]);
    if (facts->dims_needed > parts.dim_count || facts->symbols_needed > parts.symbol_count)
      return af_report(context, AF_ERROR, location,
                       "affine expression #%zu uses an undeclared dimension or symbol", i);
  }
  return true;
}

static const af_attribute *make_checked(af_context *context, const af_attribute *location,
                                        af_attribute_kind kind, AffineParts parts) {
  if (!check_parts(context, location, parts))
    return NULL;
  return node_checked(context, location, affine_attribute(context, kind, parts));
}

const af_attribute *af_make_affine_map(af_context *context, const af_attribute *location,
                                       size_t dim_count, size_t symbol_count, Expr *const *results,
                                       size_t count) {
  return make_checked(context, location, AF_ATTRIBUTE_AFFINE_MAP,
                      (AffineParts){dim_count, symbol_count, results, count, NULL});
}

const af_attribute *af_make_minor_identity_map(af_context *context, const af_attribute *location,
                                               size_t dim_count, size_t count) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  af_make_minor_identity_map(context, location, dim_count, count));
  if (count > dim_count) {
    af_report(context, AF_ERROR, location,
              "a minor identity map cannot have %zu results for %zu dimensions", count, dim_count);
    return NULL;
  }
  ArenaMark mark = arena_mark(context->scratch);
  Expr **results = NEW_ARRAY(context->scratch, Expr *, count);
  for (size_t i = 0; i < count; i++)
    results[i] = affine_leaf(context, AF_AFFINE_DIM, (int64_t)(dim_count - count + i));
  const af_attribute *map = af_make_affine_map(context, location, dim_count, 0, results, count);
  arena_rewind(context->scratch, mark);
  return map;
}

const af_attribute *af_make_integer_set(af_context *context, const af_attribute *location,
                                        size_t dim_count, size_t symbol_count,
                                        Expr *const *constraints, const bool *is_equality,
                                        size_t count) {
  return make_checked(context, location, AF_ATTRIBUTE_INTEGER_SET,
                      (AffineParts){dim_count, symbol_count, constraints, count, is_equality});
}

// Inspecting maps and sets

size_t af_affine_dim_count(const af_attribute *map_or_set) {
  return affine_parts(map_or_set).dim_count;
}

size_t af_affine_symbol_count(const af_attribute *map_or_set) {
  return affine_parts(map_or_set).symbol_count;
}

size_t af_affine_expr_count(const af_attribute *map_or_set) {
  return affine_parts(map_or_set).count;
}

Expr *af_affine_expr_at(const af_attribute *map_or_set, size_t index) {
  AffineParts parts = affine_parts(map_or_set);
  return index < parts.count ? parts.exprs[index] : NULL;
}

bool af_integer_set_is_equality(const af_attribute *set, size_t index) {
  AffineParts parts = affine_parts(set);
  return parts.is_equality && index < parts.count && parts.is_equality[index];
}

static bool selects_last_dims(const af_attribute *map) {
  AffineParts parts = affine_parts(map);
  if (af_attribute_kind_of(map) != AF_ATTRIBUTE_AFFINE_MAP || parts.count > parts.dim_count)
    return false;
  for (size_t i = 0; i < parts.count; i++)
    if (affine_kind(parts.exprs[i]) != AF_AFFINE_DIM ||
        (size_t)affine_value(parts.exprs[i]) != parts.dim_count - parts.count + i)
      return false;
  return true;
}

bool af_affine_map_is_identity(const af_attribute *map) {
  return af_affine_expr_count(map) == af_affine_dim_count(map) && selects_last_dims(map);
}

bool af_affine_map_is_minor_identity(const af_attribute *map) {
  return af_affine_symbol_count(map) == 0 && selects_last_dims(map);
}

// An accessor cannot allocate, so this checks the dimensions in batches of a fixed size.
static bool repeats_a_dim(AffineParts parts) {
  enum { WINDOW = 4096 };
  for (size_t first = 0; first < parts.dim_count; first += WINDOW) {
    bool seen[WINDOW];
    size_t size = parts.dim_count - first < WINDOW ? parts.dim_count - first : WINDOW;
    memset(seen, 0, size);
    for (size_t i = 0; i < parts.count; i++) {
      size_t offset = (size_t)affine_value(parts.exprs[i]) - first;
      if (affine_kind(parts.exprs[i]) != AF_AFFINE_DIM || offset >= size)
        continue;
      if (seen[offset])
        return true;
      seen[offset] = true;
    }
  }
  return false;
}

bool af_affine_map_is_projected_permutation(const af_attribute *map, bool allow_zeros) {
  AffineParts parts = affine_parts(map);
  if (af_attribute_kind_of(map) != AF_ATTRIBUTE_AFFINE_MAP || parts.symbol_count ||
      parts.count > parts.dim_count)
    return false;
  for (size_t i = 0; i < parts.count; i++) {
    Expr *result = parts.exprs[i];
    bool is_zero = affine_kind(result) == AF_AFFINE_CONSTANT && affine_value(result) == 0;
    if (affine_kind(result) != AF_AFFINE_DIM && !(allow_zeros && is_zero))
      return false;
  }
  return !repeats_a_dim(parts);
}
