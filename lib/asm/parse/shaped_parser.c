// Parsing dimension lists, and vector, tensor and memref types.
//
// To the lexer, `2x3xf32` is `2` and `x3xf32`, and `0xf32` is one number. So these rules move it to
// the middle of a token.
#include "asm/parse/parser.h"
#include "ir/nodes/kept_text.h"
#include "ir/nodes/type_checks.h"
#include "support/integer.h"

static bool at_dimension_x(const af_parser *p) {
  return parser_at_keyword(p, KEYWORD_PLAIN) && *p->token.begin == 'x';
}

bool af_expect_dimension_x(af_parser *p) {
  if (!at_dimension_x(p))
    return parser_wrong_token(p, "expected 'x' in dimension list");
  parser_reset(p, p->token.begin + 1);
  return true;
}

// Restarts the lexer at `end`, past an `x` if there is one, and returns whether there was. Left to
// itself, the lexer would read the rest of the list as one name for each dimension.
static bool consume_x_at(af_parser *p, const char *end) {
  bool is_adjacent = *end == 'x';
  parser_reset(p, end + is_adjacent);
  return is_adjacent || (at_dimension_x(p) && af_expect_dimension_x(p));
}

static bool expect_x_at(af_parser *p, const char *end) {
  return consume_x_at(p, end) || af_expect_dimension_x(p);
}

// Appends the size that comes next. Returns where it ends, or NULL, and does not move the parser.
static const char *read_size(af_parser *p, af_integer_list *sizes) {
  String digits = token_text(p->token);
  uint64_t size = 0;
  if (parser_at(p, AF_TOKEN_INTEGER) && integer_literal_is_hex(digits))
    digits.size = 1;
  if (!parser_at(p, AF_TOKEN_INTEGER) || !integer_parse_word(digits, &size) || size > INT64_MAX) {
    parser_error(p, "invalid dimension");
    return NULL;
  }
  VECTOR_PUSH(p->scratch, sizes, (int64_t)size);
  return digits.data + digits.size;
}

// The same for a size or `?`.
static const char *read_dimension(af_parser *p, uint32_t flags, af_integer_list *dimensions) {
  if (!parser_at(p, AF_TOKEN_QUESTION))
    return read_size(p, dimensions);
  if (flags & AF_DIMENSIONS_STATIC) {
    parser_error(p, "expected static shape");
    return NULL;
  }
  VECTOR_PUSH(p->scratch, dimensions, AF_DYNAMIC);
  return p->token.end;
}

static bool at_dimension(const af_parser *p) {
  return parser_at(p, AF_TOKEN_INTEGER) || parser_at(p, AF_TOKEN_QUESTION);
}

// dimensions ::= (dimension `x`)* | (dimension (`x` dimension)*)?
bool af_parse_dimensions(af_parser *p, uint32_t flags, af_integer_list *dimensions) {
  bool has_trailing_x = flags & AF_DIMENSIONS_TRAILING_X;
  for (bool has_more = at_dimension(p); has_more;) {
    const char *end = read_dimension(p, flags, dimensions);
    if (!end || (has_trailing_x && !expect_x_at(p, end)))
      return false;
    has_more = has_trailing_x ? at_dimension(p) : consume_x_at(p, end);
  }
  return true;
}

static const af_type *make_checked(af_parser *p, const char *at, const ShapedType *parts) {
  const char *fault = type_shaped_fault(p->context, parts);
  if (!fault)
    return type_shaped(p->context, parts);
  parser_error_at(p, at, "%s", fault);
  return NULL;
}

// vector-shape ::= ((size | `[` size `]`) `x`)*
static bool parse_vector_shape(af_parser *p, ShapedType *vector) {
  af_integer_list shape = {0};
  VECTOR(bool) scalable = {0};
  while (parser_at(p, AF_TOKEN_INTEGER) || parser_at(p, AF_TOKEN_LEFT_SQUARE)) {
    bool is_scalable = parser_consume(p, AF_TOKEN_LEFT_SQUARE);
    VECTOR_PUSH(p->scratch, &scalable, is_scalable);
    const char *end = read_size(p, &shape);
    if (end && is_scalable) {
      parser_reset(p, end);
      if (!parser_at(p, AF_TOKEN_RIGHT_SQUARE))
        return parser_wrong_token(p, "missing ']' closing scalable dimension");
      end = p->token.end;
    }
    if (!end || !expect_x_at(p, end))
      return false;
  }
  vector->shape = shape.items;
  vector->scalable = scalable.items;
  vector->rank = shape.count;
  return true;
}

// vector-type ::= `vector` `<` vector-shape type `>`
const af_type *parse_vector_type(af_parser *p) {
  const char *at = p->token.begin;
  ShapedType vector = {.kind = AF_TYPE_VECTOR};
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' in vector type") ||
      !parse_vector_shape(p, &vector) || !(vector.element = af_parse_type(p)) ||
      !parser_expect(p, AF_TOKEN_GREATER, "expected '>' in vector type"))
    return NULL;
  return make_checked(p, at, &vector);
}

// shape ::= `*` `x` | (dimension `x`)*
static bool parse_shape(af_parser *p, af_type_kind unranked_kind, ShapedType *type) {
  if (parser_at(p, AF_TOKEN_STAR)) {
    type->kind = unranked_kind;
    return expect_x_at(p, p->token.end);
  }
  af_integer_list shape = {0};
  bool parsed = af_parse_dimensions(p, AF_DIMENSIONS_TRAILING_X, &shape);
  type->shape = shape.items;
  type->rank = shape.count;
  return parsed;
}

// An encoding with this interface has a say in the tensors that it stands in.
static bool check_encoding(af_parser *p, const ShapedType *tensor) {
  if (!tensor->encoding || tensor->kind != AF_TYPE_TENSOR ||
      !def_has_trait(attribute_def(tensor->encoding), "VerifiableTensorEncoding") ||
      !shaped_element_is_valid(tensor->kind, tensor->element))
    return true;
  String fault = p->context->methods->encoding_fault(p->context, type_shaped(p->context, tensor));
  return !fault.size || parser_error(p, "%.*s", STRING_ARGS(fault));
}

// tensor-type ::= `tensor` `<` shape type (`,` attribute?)? `>`
const af_type *parse_tensor_type(af_parser *p) {
  ShapedType tensor = {.kind = AF_TYPE_TENSOR};
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' in tensor type") ||
      !parse_shape(p, AF_TYPE_UNRANKED_TENSOR, &tensor))
    return NULL;
  const char *element_at = p->token.begin;
  if (!(tensor.element = af_parse_type(p)) ||
      (parser_consume(p, AF_TOKEN_COMMA) &&
       af_parse_optional_attribute(p, NULL, &tensor.encoding) == AF_FAILED) ||
      !check_encoding(p, &tensor) ||
      !parser_expect(p, AF_TOKEN_GREATER, "expected '>' in tensor type"))
    return NULL;
  if (!shaped_element_is_valid(tensor.kind, tensor.element))
    parser_error_at(p, element_at, "invalid tensor element type");
  else if (tensor.encoding && tensor.kind == AF_TYPE_UNRANKED_TENSOR)
    parser_error(p, "cannot apply encoding to unranked tensor");
  else
    return type_shaped(p->context, &tensor);
  return NULL;
}

// An attribute's kind says whether it is the layout or the memory space.
static bool parse_memref_attribute(af_parser *p, void *user) {
  ShapedType *memref = user;
  const af_attribute *attribute = af_parse_attribute(p, NULL);
  if (!attribute)
    return false;
  // An attribute that only C++ defines must be the layout if a memory space follows it.
  bool precedes_space = node_is_undeclared(&attribute->node) && parser_at(p, AF_TOKEN_COMMA);
  if (!attribute_is_layout(attribute) && !precedes_space) {
    if (memref->memory_space)
      return parser_error(p, "multiple memory spaces specified in memref type");
    memref->memory_space = attribute;
    return true;
  }
  if (memref->kind == AF_TYPE_UNRANKED_MEMREF)
    return parser_error(p, "cannot have affine map for unranked memref type");
  if (memref->memory_space)
    return parser_error(p, "expected memory space to be last in memref type");
  memref->layout = attribute;
  return true;
}

// memref-type ::= `memref` `<` shape type (`,` layout)* (`,` memory-space)? `>`
const af_type *parse_memref_type(af_parser *p) {
  const char *at = p->token.begin;
  ShapedType memref = {.kind = AF_TYPE_MEMREF};
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' in memref type") ||
      !parse_shape(p, AF_TYPE_UNRANKED_MEMREF, &memref))
    return NULL;
  const char *element_at = p->token.begin;
  if (!(memref.element = af_parse_type(p)))
    return NULL;
  if (!shaped_element_is_valid(memref.kind, memref.element)) {
    parser_error_at(p, element_at, "invalid memref element type");
    return NULL;
  }
  if (!parser_consume(p, AF_TOKEN_GREATER) &&
      !(parser_expect(p, AF_TOKEN_COMMA, "expected ',' or '>' in memref type") &&
        parse_list_until(p, AF_TOKEN_GREATER, false, parse_memref_attribute, &memref)))
    return NULL;
  return make_checked(p, at, &memref);
}
