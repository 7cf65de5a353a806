// Parsing `dense<type : elements>`, in which each element is a whole attribute.
#include "asm/parse/dense_literal.h"

#include "ir/context.h"

typedef struct TypedLiteral {
  af_parser *p;
  const af_type *type;
  VECTOR(const af_attribute *) scalars;
} TypedLiteral;

static bool add_scalar(TypedLiteral *literal, const af_attribute *scalar, const af_type *type) {
  af_attribute_kind kind = attribute_kind(scalar);
  VECTOR_PUSH(literal->p->scratch, &literal->scalars, scalar);
  return (kind == AF_ATTRIBUTE_INTEGER || kind == AF_ATTRIBUTE_FLOAT) && scalar->node.type == type;
}

// A complex number is an array of its two parts.
static bool add_element(TypedLiteral *literal, const af_attribute *element) {
  const af_type *type = af_type_element(literal->type);
  if (type_kind(type) != AF_TYPE_COMPLEX)
    return add_scalar(literal, element, type);
  size_t count;
  const af_attribute *const *parts = af_attribute_elements(element, &count);
  return count == 2 && add_scalar(literal, parts[0], af_type_element(type)) &&
         add_scalar(literal, parts[1], af_type_element(type));
}

static bool parse_element(TypedLiteral *literal) {
  const af_attribute *element = af_parse_attribute(literal->p, NULL);
  return element && (add_element(literal, element) ||
                     parser_error(literal->p, "incompatible attribute for element type"));
}

// elements ::= attribute | `[` (elements (`,` elements)*)? `]`, as deep as the type's rank
static bool parse_elements(TypedLiteral *literal, size_t dimension) {
  af_parser *p = literal->p;
  if (dimension == af_type_rank(literal->type))
    return parse_element(literal);
  if (!parser_expect(p, AF_TOKEN_LEFT_SQUARE, "expected '['") ||
      !parser_enter(p, "elements literal"))
    return false;
  int64_t count = 0, expected = af_type_shape(literal->type)[dimension];
  bool ok = true;
  for (; ok && (count ? parser_consume(p, AF_TOKEN_COMMA) : !parser_at(p, AF_TOKEN_RIGHT_SQUARE));
       count++)
    ok = parse_elements(literal, dimension + 1);
  parser_leave(p);
  return ok && parser_expect(p, AF_TOKEN_RIGHT_SQUARE, "expected ',' or ']'") &&
         (count == expected || parser_error(p, "expected %lld elements in dimension, got %lld",
                                            (long long)expected, (long long)count));
}

static const char *type_fault(const af_type *type) {
  if (!af_type_is_shaped(type))
    return "expected a shaped type for dense elements";
  if (elements_type_fault(type))
    return "dense elements type must have static shape";
  return scalar_layout(af_type_element(type), AF_ATTRIBUTE_DENSE).parts
             ? NULL
             : "element type must implement DenseElementTypeInterface for type-first dense syntax";
}

static const af_attribute *value_of(const TypedLiteral *literal) {
  af_context *context = literal->p->context;
  size_t count = literal->scalars.count, word_count;
  Scalars scalars = scalars_create(
      context->arena, scalar_layout(af_type_element(literal->type), AF_ATTRIBUTE_DENSE), count);
  for (size_t i = 0; i < count; i++)
    scalar_store(&scalars, i, af_attribute_bits(literal->scalars.items[i], &word_count));
  scalars_mark_splat(&scalars, count);
  return attribute_dense(context, literal->type, scalars);
}

// typed-dense ::= type `:` (attribute | elements) `>`
const af_attribute *parse_typed_dense(af_parser *p, const char *start) {
  const char *at = p->token.begin;
  TypedLiteral literal = {.p = p, .type = af_parse_type(p)};
  if (!literal.type)
    return NULL;
  const char *fault = type_fault(literal.type);
  bool ok = fault ? parser_error_at(p, at, "%s", fault)
                  : parser_expect(p, AF_TOKEN_COLON, "expected ':' after type in dense attribute");
  bool is_list = parser_at(p, AF_TOKEN_LEFT_SQUARE);
  if (ok && is_list && !af_type_rank(literal.type))
    ok = parser_error_at(p, start, "expected single element for scalar type, got list");
  return ok && (is_list ? parse_elements(&literal, 0) : parse_element(&literal)) &&
                 parser_expect(p, AF_TOKEN_GREATER, "expected '>' to close dense attribute")
             ? value_of(&literal)
             : NULL;
}
