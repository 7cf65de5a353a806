// Parsing dense, sparse, dense_resource and array attributes.
#include "asm/elements_syntax.h"
#include "asm/parse/dense_literal.h"
#include "asm/resource_syntax.h"

static const af_type *parse_type_unless_given(af_parser *p, const af_type *given) {
  if (given)
    return given;
  return parser_expect(p, AF_TOKEN_COLON, "expected ':'") ? af_parse_type(p) : NULL;
}

// Reports a check's fault, if it found one.
static bool passes(af_parser *p, const char *at, const char *fault) {
  return !fault || parser_error_at(p, at, "%s", fault);
}

static const af_type *parse_literal_type(af_parser *p, const af_type *given, const char *at) {
  const af_type *type = parse_type_unless_given(p, given);
  return type && passes(p, at, elements_type_fault(type)) ? type : NULL;
}

static const af_attribute *parameter_of(const af_type *type, const char *name) {
  const af_def_schema *schema = type_def(type)->schema;
  for (size_t i = 0; i < schema->parameter_count; i++)
    if (strcmp(schema->parameters[i].name, name) == 0)
      return node_child(&type->node, i);
  return NULL;
}

// Returns the tensor of numbers that a dialect's shaped type is like, or NULL. An empty shape is
// none, since it may mean that the type has no rank.
static const af_type *tensor_like(af_parser *p, const af_type *type) {
  if (!def_has_trait(type_def(type), "ShapedType"))
    return NULL;
  ShapedType tensor = {.kind = AF_TYPE_TENSOR,
                       .element = af_attribute_held_type(parameter_of(type, "elementType"))};
  const af_attribute *const *sizes =
      af_attribute_elements(parameter_of(type, "shape"), &tensor.rank);
  if (!tensor.rank || !tensor.element || !scalar_layout(tensor.element, AF_ATTRIBUTE_DENSE).parts)
    return NULL;
  int64_t *shape = NEW_ARRAY(p->scratch, int64_t, tensor.rank);
  for (size_t i = 0; i < tensor.rank; i++)
    shape[i] = af_attribute_integer(sizes[i]) < 0 ? AF_DYNAMIC : af_attribute_integer(sizes[i]);
  tensor.shape = shape;
  return type_shaped(p->context, &tensor);
}

// dense ::= `dense` `<` (literal? `>` `:` type | typed-dense)
const af_attribute *parse_dense_attribute(af_parser *p, const af_type *type) {
  const char *at = p->token.begin;
  DenseLiteral literal = {0};
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' after 'dense'"))
    return NULL;
  if (p->token.keyword >= KEYWORD_INTEGER_TYPE || parser_at(p, AF_TOKEN_EXCLAMATION_NAME)) {
    if (context_has(p->context, MLIR_TYPE_FIRST_DENSE))
      return parse_typed_dense(p, at);
    parser_error(p, "expected element literal of primitive type");
    parser_note_lack(p, p->token.begin, MLIR_TYPE_FIRST_DENSE);
    return NULL;
  }
  if (!(parser_at(p, AF_TOKEN_GREATER) || parse_dense_literal(p, true, &literal)) ||
      !parser_expect(p, AF_TOKEN_GREATER, "expected '>'"))
    return NULL;
  type = parse_type_unless_given(p, type);
  const af_type *tensor = type ? tensor_like(p, type) : NULL;
  const af_type *shaped = type ? parse_literal_type(p, tensor ? tensor : type, at) : NULL;
  const af_attribute *dense = shaped ? dense_literal_value(p, &literal, shaped, at) : NULL;
  return dense && tensor ? attribute_dense_retyped(p->context, dense, type) : dense;
}

// The indices or the values of a sparse attribute.
typedef struct SparsePart {
  DenseLiteral literal;
  const char *at;
} SparsePart;

static bool parse_sparse_part(af_parser *p, bool allow_hex, SparsePart *part) {
  part->at = p->token.begin;
  return parse_dense_literal(p, allow_hex, &part->literal);
}

// A part that is a list has its own shape. Any other gets the one given here.
static const af_attribute *sparse_part_value(af_parser *p, const SparsePart *part,
                                             const af_type *element, const int64_t *shape,
                                             size_t rank) {
  bool is_list = part->literal.shape.count;
  ShapedType tensor = {.kind = AF_TYPE_TENSOR,
                       .shape = is_list ? part->literal.shape.items : shape,
                       .rank = is_list ? part->literal.shape.count : rank,
                       .element = element};
  return dense_literal_value(p, &part->literal, type_shaped(p->context, &tensor), part->at);
}

// sparse ::= `sparse` `<` (literal `,` literal)? `>` `:` type
const af_attribute *parse_sparse_attribute(af_parser *p, const af_type *type) {
  const char *at = p->token.begin;
  SparsePart first = {.at = at}, second = {.at = at};
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "Expected '<' after 'sparse'"))
    return NULL;
  bool is_empty = parser_consume(p, AF_TOKEN_GREATER);
  if (!is_empty &&
      !(parse_sparse_part(p, false, &first) && parser_expect(p, AF_TOKEN_COMMA, "expected ','") &&
        parse_sparse_part(p, true, &second) && parser_expect(p, AF_TOKEN_GREATER, "expected '>'")))
    return NULL;
  type = parse_literal_type(p, type, at);
  if (!type)
    return NULL;
  int64_t rows[] = {is_empty ? 0 : 1, (int64_t)af_type_rank(type)};
  const af_attribute *indices =
      sparse_part_value(p, &first, type_integer(p->context, 64, AF_SIGNLESS), rows, COUNT_OF(rows));
  if (!indices)
    return NULL;
  const af_attribute *values =
      sparse_part_value(p, &second, af_type_element(type), af_type_shape(indices->node.type), 1);
  if (!values || !passes(p, at, sparse_fault(p->context, type, indices, values)))
    return NULL;
  return attribute_sparse(p->context, type, indices, values);
}

// dense-resource ::= `dense_resource` `<` resource-handle `>` `:` type
const af_attribute *parse_dense_resource_attribute(af_parser *p, const af_type *type) {
  const char *at = p->token.begin;
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' after 'dense_resource'"))
    return NULL;
  const af_resource *resource = parse_resource_handle(p, AF_STRING("builtin"));
  if (!resource || !parser_expect(p, AF_TOKEN_GREATER, "expected '>'"))
    return NULL;
  at = type ? at : p->token.begin;
  type = parse_type_unless_given(p, type);
  if (!type ||
      !passes(p, at, af_type_is_shaped(type) ? NULL : "`dense_resource` expected a shaped type"))
    return NULL;
  return attribute_dense_resource(p->context, type, resource);
}

// dense-array ::= `array` `<` type (`:` array-value (`,` array-value)*)? `>`
const af_attribute *parse_dense_array_attribute(af_parser *p) {
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' after 'array'"))
    return NULL;
  const char *at = p->token.begin;
  const af_type *element = af_parse_type(p);
  if (!passes(p, at,
              element ? dense_array_element_fault(p->context, element)
                      : "expected an integer or floating point type"))
    return NULL;
  if (parser_consume(p, AF_TOKEN_GREATER))
    return attribute_dense_array(p->context, element, (String){0}, 0);
  if (!parser_expect(p, AF_TOKEN_COLON, "expected ':' after dense array type"))
    return NULL;
  const af_attribute *array = parse_array_values(p, element);
  if (!array || !parser_expect(p, AF_TOKEN_GREATER, "expected '>' to close an array attribute"))
    return NULL;
  return array;
}

// In the stripped form, values are read as a hook reads C++ numbers, with other rules and errors.
typedef struct StrippedArray {
  const af_type *element;
  VECTOR(int64_t) integers;
  VECTOR(double) floats;
} StrippedArray;

static bool parse_stripped_float(af_parser *p, void *user) {
  double value;
  if (!af_parse_float(p, &value))
    return false;
  VECTOR_PUSH(p->scratch, &((StrippedArray *)user)->floats, value);
  return true;
}

static bool parse_stripped_integer(af_parser *p, void *user) {
  StrippedArray *array = user;
  unsigned width = af_type_width(array->element);
  int64_t value;
  if (af_parse_sized_integer(p, width, width == 1 ? AF_INTEGER_UNSIGNED : 0, &value) != AF_PRESENT)
    return false;
  VECTOR_PUSH(p->scratch, &array->integers, value);
  return true;
}

// stripped-dense-array ::= `[` (number (`,` number)*)? `]`
const af_attribute *parse_stripped_dense_array(af_parser *p, const af_type *element) {
  StrippedArray array = {.element = element};
  bool is_float = type_float_format(element);
  if (!af_parse_list(p, AF_DELIMITER_SQUARE,
                     is_float ? parse_stripped_float : parse_stripped_integer, &array, NULL))
    return NULL;
  if (is_float)
    return af_make_dense_array_of_floats(p->context, NULL, element, array.floats.items,
                                         array.floats.count);
  return af_make_dense_array_of_integers(p->context, NULL, element, array.integers.items,
                                         array.integers.count);
}
