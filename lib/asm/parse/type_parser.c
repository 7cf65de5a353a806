// Parsing types and lists of them. Vectors, tensors and memrefs are in shaped_parser.c.
#include "asm/parse/memo.h"
#include "ir/nodes/type_checks.h"

// integer-type ::= (`i` | `si` | `ui`) [0-9]+
static const af_type *parse_integer_type(af_parser *p) {
  const char *at = p->token.begin;
  af_signedness sign = *at == 'i' ? AF_SIGNLESS : *at == 's' ? AF_SIGNED : AF_UNSIGNED;
  uint64_t width = 0;
  for (at += sign == AF_SIGNLESS ? 1 : 2; at < p->token.end && width <= UINT32_MAX; at++)
    width = width * 10 + (uint64_t)(*at - '0');
  if (width > UINT32_MAX) {
    parser_error(p, "invalid integer width");
    return NULL;
  }
  if (width > INTEGER_WIDTH_LIMIT) {
    parser_error(p, "integer bitwidth is limited to %d bits", INTEGER_WIDTH_LIMIT);
    return NULL;
  }
  parser_advance(p);
  return type_integer(p->context, (unsigned)width, sign);
}

// complex-type ::= `complex` `<` type `>`
static const af_type *parse_complex_type(af_parser *p) {
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' in complex type"))
    return NULL;
  const char *at = p->token.begin;
  const af_type *element = af_parse_type(p);
  if (!element || !parser_expect(p, AF_TOKEN_GREATER, "expected '>' in complex type"))
    return NULL;
  if (complex_element_is_valid(element))
    return type_complex(p->context, element);
  parser_error_at(p, at, "invalid element type for complex");
  return NULL;
}

// tuple-type ::= `tuple` `<` types? `>`
static const af_type *parse_tuple_type(af_parser *p) {
  af_type_list members = {0};
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' in tuple type") ||
      !(parser_at(p, AF_TOKEN_GREATER) || af_parse_types(p, &members)) ||
      !parser_expect(p, AF_TOKEN_GREATER, "expected '>' in tuple type"))
    return NULL;
  return type_tuple(p->context, members.items, members.count);
}

static bool append_type(af_parser *p, af_type_list *types, const af_type *type) {
  if (type)
    VECTOR_PUSH(p->scratch, types, type);
  return type;
}

// types ::= type (`,` type)*
bool af_parse_types(af_parser *p, af_type_list *types) {
  do {
    if (!append_type(p, types, af_parse_type(p)))
      return false;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return true;
}

// result-types ::= `(` types? `)` | non-function-type
static bool parse_result_types(af_parser *p, af_type_list *types) {
  if (!parser_consume(p, AF_TOKEN_LEFT_PAREN))
    return append_type(p, types, af_parse_type(p));
  return (parser_at(p, AF_TOKEN_RIGHT_PAREN) || af_parse_types(p, types)) &&
         af_expect(p, AF_TOKEN_RIGHT_PAREN);
}

// function-type ::= `(` types? `)` `->` result-types
static const af_type *parse_function_type(af_parser *p) {
  af_type_list types = {0};
  if (!parse_result_types(p, &types))
    return NULL;
  size_t input_count = types.count;
  if (!parser_expect(p, AF_TOKEN_ARROW, "expected '->' in function type") ||
      !parse_result_types(p, &types))
    return NULL;
  return type_function(p->context, types.items, input_count, types.count - input_count);
}

// Reads a type that may hold others.
static const af_type *parse_nesting(af_parser *p, const af_type *(*rule)(af_parser *p)) {
  const char *at = p->token.begin;
  if (!parser_enter(p, "type"))
    return NULL;
  const af_type *type = rule(p);
  parser_leave(p);
  return type && parser_within_limits(p, at, &type->node) ? type : NULL;
}

static const af_type *parse_remembered(af_parser *p, MemoEnd end,
                                       const af_type *(*rule)(af_parser *p)) {
  MemoKey key;
  const af_type *type = memo_recall(p, end, &key);
  if (!type)
    memo_store(p, &key, type = parse_nesting(p, rule));
  return type;
}

static const af_type *one_token(af_parser *p, const af_type *type) {
  parser_advance(p);
  return type;
}

// Returns the feature that makes the word a type, or MLIR_FEATURE_COUNT. To the lexer, which
// knows no version, such a word is plain.
static MlirFeature newer_type_of(Token token) {
  String word = token.kind == AF_TOKEN_KEYWORD ? token_text(token) : (String){0};
  return string_is(word, "token")       ? MLIR_TOKEN_TYPE
         : string_is(word, "f8E5M3FNU") ? MLIR_F8E5M3FNU
                                        : MLIR_FEATURE_COUNT;
}

static bool is_newer_type(const af_parser *p, Token token) {
  if (context_mlir_version(p->context) <= OLDEST_MLIR)
    return false;
  MlirFeature feature = newer_type_of(token);
  return feature != MLIR_FEATURE_COUNT && context_has(p->context, feature);
}

void parser_note_newer_type(af_parser *p) {
  if (newer_type_of(p->token) != MLIR_FEATURE_COUNT)
    parser_note_lack(p, p->token.begin, newer_type_of(p->token));
}

static const af_type *parse_non_function_type(af_parser *p) {
  switch (p->token.keyword) {
  case KEYWORD_INTEGER_TYPE:
    return parse_integer_type(p);
  case KEYWORD_FLOAT_TYPE:
    return one_token(p, type_float(p->context, (FloatKind)p->token.float_kind));
  case KEYWORD_INDEX:
    return one_token(p, af_make_index_type(p->context));
  case KEYWORD_NONE:
    return one_token(p, af_make_none_type(p->context));
  case KEYWORD_COMPLEX:
    return parse_nesting(p, parse_complex_type);
  case KEYWORD_TUPLE:
    return parse_nesting(p, parse_tuple_type);
  case KEYWORD_VECTOR:
    return parse_remembered(p, MEMO_TO_ANGLE, parse_vector_type);
  case KEYWORD_TENSOR:
    return parse_remembered(p, MEMO_TO_ANGLE, parse_tensor_type);
  case KEYWORD_MEMREF:
    return parse_remembered(p, MEMO_TO_ANGLE, parse_memref_type);
  default:
    if (parser_at(p, AF_TOKEN_EXCLAMATION_NAME))
      return *p->token.end == '<' ? parse_remembered(p, MEMO_TO_ANGLE, parse_dialect_type)
                                  : parse_nesting(p, parse_dialect_type);
    if (is_newer_type(p, p->token))
      return one_token(p, newer_type_of(p->token) == MLIR_TOKEN_TYPE
                              ? af_make_token_type(p->context)
                              : type_float(p->context, FLOAT_F8E5M3FNU));
    parser_expects(p, EXPECT_TYPE, NULL);
    parser_wrong_token(p, "expected non-function type");
    parser_note_newer_type(p);
    return NULL;
  }
}

// type ::= function-type | non-function-type
const af_type *af_parse_type(af_parser *p) {
  return parser_at(p, AF_TOKEN_LEFT_PAREN)
             ? parse_remembered(p, MEMO_TO_LINE_END, parse_function_type)
             : parse_non_function_type(p);
}

bool token_starts_type(const af_parser *p, Token token) {
  return token.keyword >= KEYWORD_INTEGER_TYPE || token.kind == AF_TOKEN_LEFT_PAREN ||
         token.kind == AF_TOKEN_EXCLAMATION_NAME || is_newer_type(p, token);
}

bool parser_at_type(const af_parser *p) {
  parser_expects(p, EXPECT_TYPE, NULL);
  return token_starts_type(p, p->token);
}

af_match af_parse_optional_type(af_parser *p, const af_type **type) {
  if (!parser_at_type(p))
    return AF_ABSENT;
  *type = af_parse_type(p);
  return *type ? AF_PRESENT : AF_FAILED;
}

const af_type *af_parse_type_or(af_parser *p, const af_type *(*stripped)(af_parser *p, void *user),
                                void *user) {
  if (parser_at(p, AF_TOKEN_EXCLAMATION_NAME))
    return af_parse_type(p);
  if (!parser_enter(p, "type"))
    return NULL;
  const af_type *type = stripped(p, user);
  parser_leave(p);
  return type;
}

const af_type *af_parse_colon_type(af_parser *p) {
  return af_expect(p, AF_TOKEN_COLON) ? af_parse_type(p) : NULL;
}

bool af_parse_colon_types(af_parser *p, af_type_list *types) {
  return af_expect(p, AF_TOKEN_COLON) && af_parse_types(p, types);
}

bool af_parse_optional_colon_types(af_parser *p, af_type_list *types) {
  return !parser_consume(p, AF_TOKEN_COLON) || af_parse_types(p, types);
}

bool af_parse_arrow_types(af_parser *p, af_type_list *types) {
  return af_expect(p, AF_TOKEN_ARROW) && parse_result_types(p, types);
}

bool af_parse_optional_arrow_types(af_parser *p, af_type_list *types) {
  return !parser_consume(p, AF_TOKEN_ARROW) || parse_result_types(p, types);
}
