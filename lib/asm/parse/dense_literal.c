// Reading lists of values, and converting them to their type.
#include "asm/parse/dense_literal.h"

#include "asm/hex_string.h"

// Tokens and shape

// The shape of a list. That of a value is NULL.
typedef struct ListShape {
  int64_t count;
  const struct ListShape *items;
} ListShape;

static bool same_shape(const ListShape *a, const ListShape *b) {
  for (; a && b && a->count == b->count; a = a->items)
    b = b->items;
  return !a && !b;
}

static bool at_number(const af_parser *p) {
  return parser_at(p, AF_TOKEN_FLOAT) || parser_at(p, AF_TOKEN_INTEGER);
}

static bool at_bool(const af_parser *p) {
  return parser_at_keyword(p, KEYWORD_TRUE) || parser_at_keyword(p, KEYWORD_FALSE);
}

static LiteralValue value_of(const Token *token, bool negative) {
  return (LiteralValue){token->begin, (size_t)(token->end - token->begin), token->kind, negative};
}

static bool parse_value(af_parser *p, DenseLiteral *literal);

// complex ::= `(` value `,` value `)`
static bool parse_complex(af_parser *p, DenseLiteral *literal) {
  if (!parser_enter(p, "elements literal"))
    return false;
  parser_advance(p);
  bool parsed = parse_value(p, literal) &&
                parser_expect(p, AF_TOKEN_COMMA, "expected ',' between complex elements") &&
                parse_value(p, literal) &&
                parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' after complex elements");
  parser_leave(p);
  return parsed;
}

// value ::= `-`? (integer | float) | `true` | `false` | string | complex
static bool parse_value(af_parser *p, DenseLiteral *literal) {
  bool negative = parser_consume(p, AF_TOKEN_MINUS);
  if (!at_number(p)) {
    if (negative)
      return parser_error(p, "expected integer or floating point literal");
    if (parser_at(p, AF_TOKEN_LEFT_PAREN))
      return parse_complex(p, literal);
    if (!at_bool(p) && !parser_at(p, AF_TOKEN_STRING))
      return parser_error(p, "expected element literal of primitive type");
  }
  VECTOR_PUSH(p->scratch, &literal->values, value_of(&p->token, negative));
  parser_advance(p);
  return true;
}

static const ListShape *parse_list(af_parser *p, DenseLiteral *literal);

// items ::= (list | value) (`,` (list | value))*
static bool parse_items(af_parser *p, DenseLiteral *literal, ListShape *shape) {
  do {
    const ListShape *item = NULL;
    if (parser_at(p, AF_TOKEN_LEFT_SQUARE) ? !(item = parse_list(p, literal))
                                           : !parse_value(p, literal))
      return false;
    if (shape->count++ && !same_shape(shape->items, item))
      return parser_error(p,
                          "tensor literal is invalid; ranks are not consistent between elements");
    shape->items = item;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return true;
}

// list ::= `[` items? `]`
static const ListShape *parse_list(af_parser *p, DenseLiteral *literal) {
  if (!parser_enter(p, "elements literal"))
    return NULL;
  parser_advance(p);
  ListShape *shape = NEW(p->scratch, ListShape);
  bool parsed = (parser_at(p, AF_TOKEN_RIGHT_SQUARE) || parse_items(p, literal, shape)) &&
                parser_expect(p, AF_TOKEN_RIGHT_SQUARE, "expected ']'");
  parser_leave(p);
  return parsed ? shape : NULL;
}

// Skimming. Printers write lists with no blank before a bracket or comma, so only their numbers
// need the lexer. These functions return where their text ends, or NULL if it is anything but plain
// and right. Then the rules above read the whole literal, and report any error.

enum { MOST_SKIMMED_LEVELS = 8 };

typedef struct Skim {
  af_parser *p;
  DenseLiteral *literal;
  size_t rank;
  int64_t shape[MOST_SKIMMED_LEVELS]; // Each is 0 until a list of that level has ended.
} Skim;

static inline const char *skim_scalar(Skim *skim, const char *at) {
  bool negative = *at == '-';
  Token token;
  lex_token(at + negative, skim->p->source->end, &token);
  bool is_bool = token.keyword == KEYWORD_TRUE || token.keyword == KEYWORD_FALSE;
  if (token.kind != AF_TOKEN_FLOAT && token.kind != AF_TOKEN_INTEGER && (negative || !is_bool))
    return NULL;
  VECTOR_PUSH(skim->p->scratch, &skim->literal->values, value_of(&token, negative));
  return token.end;
}

// A bracket or a sign is looked for right there, so the usual space is passed over.
static const char *after_comma(const char *comma) { return comma + 1 + (comma[1] == ' '); }

static const char *skim_value(Skim *skim, const char *at) {
  if (*at != '(')
    return skim_scalar(skim, at);
  at = skim_scalar(skim, at + 1);
  at = at && *at == ',' ? skim_scalar(skim, after_comma(at)) : NULL;
  return at && *at == ')' ? at + 1 : NULL;
}

static const char *skim_list(Skim *skim, const char *at, size_t level) {
  if (*at++ != '[')
    return NULL;
  int64_t count = 1;
  for (;; count++, at = after_comma(at)) {
    at = level + 1 < skim->rank ? skim_list(skim, at, level + 1) : skim_value(skim, at);
    if (!at || *at != ',')
      break;
  }
  if (!at || *at != ']' || (skim->shape[level] && skim->shape[level] != count))
    return NULL;
  skim->shape[level] = count;
  return at + 1;
}

static bool skim_literal(af_parser *p, DenseLiteral *literal) {
  Skim skim = {.p = p, .literal = literal};
  while (skim.rank < MOST_SKIMMED_LEVELS && p->token.begin[skim.rank] == '[')
    skim.rank++;
  const char *end = p->depth + skim.rank < DEPTH_LIMIT ? skim_list(&skim, p->token.begin, 0) : NULL;
  if (!end) {
    literal->values.count = 0;
    return false;
  }
  for (size_t i = 0; i < skim.rank; i++)
    VECTOR_PUSH(p->scratch, &literal->shape, skim.shape[i]);
  parser_reset(p, end);
  return true;
}

// literal ::= list | value
bool parse_dense_literal(af_parser *p, bool allow_hex, DenseLiteral *literal) {
  if (allow_hex && parser_at(p, AF_TOKEN_STRING))
    literal->whole_string = p->token;
  if (!parser_at(p, AF_TOKEN_LEFT_SQUARE))
    return parse_value(p, literal);
  if (skim_literal(p, literal))
    return true;
  const ListShape *shape = parse_list(p, literal);
  for (const ListShape *level = shape; level; level = level->items)
    VECTOR_PUSH(p->scratch, &literal->shape, level->count);
  return shape;
}

// Numbers

static Token token_of(LiteralValue value) {
  return (Token){.kind = (af_token)value.kind,
                 .has_escapes = value.kind == AF_TOKEN_STRING,
                 .begin = value.begin,
                 .end = value.begin + value.size};
}

// Converts the values of one attribute, one at a time.
typedef struct Converter {
  af_parser *p;
  ScalarLayout layout;
  const char *out_of_range; // The error for an integer.
  uint64_t *words;          // The last value.
} Converter;

static Converter converter_create(af_parser *p, ScalarLayout layout, const char *out_of_range) {
  size_t size = sizeof(FloatBits) + integer_word_count(layout.width) * sizeof(uint64_t);
  return (Converter){p, layout, out_of_range, arena_allocate(p->scratch, size)};
}

static bool convert_float(Converter *c, LiteralValue value) {
  FloatBits bits;
  if (!parser_float_value(c->p, token_of(value), value.negative, c->layout.format, &bits))
    return false;
  bits = float_canonical(c->layout.format, bits);
  memcpy(c->words, bits.words, sizeof bits.words);
  return true;
}

// A value that is out of range is reported at `at`.
static bool convert_integer(Converter *c, LiteralValue value, const char *at) {
  if (value.kind == AF_TOKEN_KEYWORD) {
    c->words[0] = *value.begin == 't';
    return c->layout.width == 1 ||
           parser_error_at(c->p, value.begin, "expected i1 type for 'true' or 'false' values");
  }
  IntegerFit fit = INTEGER_OUT_OF_RANGE;
  if (value.kind == AF_TOKEN_INTEGER)
    fit = integer_parse(&c->p->context->heap, (String){value.begin, value.size}, value.negative,
                        c->layout.width, c->layout.is_signed, c->words);
  return parser_check_fit(c->p, at, fit, c->out_of_range);
}

// Dense elements

static bool convert_element(Converter *c, LiteralValue value) {
  if (c->layout.format)
    return convert_float(c, value);
  if (value.negative && c->layout.is_unsigned)
    return parser_error_at(c->p, value.begin,
                           "expected unsigned integer elements, but parsed negative value");
  if (value.kind == AF_TOKEN_FLOAT)
    return parser_error_at(c->p, value.begin,
                           "expected integer elements, but parsed floating-point");
  return convert_integer(c, value, value.begin);
}

static bool check_shape(af_parser *p, const DenseLiteral *literal, const af_type *type,
                        const char *at) {
  size_t rank = literal->shape.count;
  if (rank && (rank != af_type_rank(type) ||
               memcmp(literal->shape.items, af_type_shape(type), rank * sizeof(int64_t)) != 0))
    return parser_error_at(p, at,
                           "inferred shape of elements literal ([%s]) does not match type ([%s])",
                           shape_text(p->context, literal->shape.items, rank),
                           shape_text(p->context, af_type_shape(type), af_type_rank(type)));
  if (!literal->values.count && shape_element_count(type))
    return parser_error_at(p, at, "parsed zero elements, but type ('%s') expected at least 1",
                           af_type_text(p->context, type));
  return true;
}

static bool wrong_count(af_parser *p, const char *at, size_t count, const af_type *type,
                        uint64_t expected) {
  return parser_error_at(p, at, "parsed %zu elements, but type ('%s') expected %llu elements",
                         count, af_type_text(p->context, type), (unsigned long long)expected);
}

static bool check_complex_count(af_parser *p, const DenseLiteral *literal, const af_type *type,
                                const char *at) {
  size_t count = literal->values.count;
  uint64_t expected = 2 * shape_element_count(type);
  if (literal->shape.count)
    return count == expected || wrong_count(p, at, count, type, expected);
  return count == 2 || !expected || wrong_count(p, at, count, af_type_element(type), 2);
}

// Parentheses give an element more than one value even if it is not complex. MLIR does not notice:
// it ignores the values that are too many, and reads past those that are too few.
static bool check_plain_count(af_parser *p, const DenseLiteral *literal, const af_type *type,
                              const char *at) {
  size_t count = literal->values.count;
  uint64_t expected = shape_element_count(type);
  if (count == 1 || count == expected)
    return true;
  if (count < expected)
    return wrong_count(p, at, count, type, expected);
  parser_warning(p, at, "only the first %llu of these %zu values are kept, as '%s' is not complex",
                 (unsigned long long)expected, count,
                 af_type_text(p->context, af_type_element(type)));
  return true;
}

// MLIR writes the parts of a complex<i1> at other places than it reads them from.
static bool keeps_values(Converter *c, const DenseLiteral *literal, const af_attribute *dense) {
  ScalarLayout layout = scalar_layout_of(dense);
  size_t count = shape_element_count(dense->node.type) ? literal->values.count : 0;
  for (size_t i = 0; i < count; i++) {
    uint64_t kept;
    scalar_load(&layout, dense->node.data, af_dense_is_splat(dense) ? i % 2 : i, &kept);
    if (!convert_element(c, literal->values.items[i]) || kept != c->words[0])
      return false;
  }
  return true;
}

static const af_attribute *numbers_value(af_parser *p, const DenseLiteral *literal,
                                         const af_type *type, ScalarLayout layout, const char *at) {
  size_t count = literal->values.count;
  if ((layout.parts == 2 && !check_complex_count(p, literal, type, at)) ||
      !parser_check_wide_total(p, at, layout.size, count))
    return NULL;
  Converter converter = converter_create(p, layout, "integer constant out of range for type");
  Scalars scalars = scalars_create(p->context->arena, layout, count);
  size_t done = 0;
  for (; done < count && convert_element(&converter, literal->values.items[done]); done++)
    scalar_store(&scalars, done, converter.words);
  if (done < count || (layout.parts == 1 && !check_plain_count(p, literal, type, at))) {
    scalars_discard(p->context->arena, scalars);
    return NULL;
  }
  scalars_mark_splat(&scalars, count);
  const af_attribute *dense = attribute_dense(p->context, type, scalars);
  if (layout.parts == 2 && layout.width == 1 && !keeps_values(&converter, literal, dense))
    parser_warning(p, at, "elements of type '%s' do not keep their values",
                   af_type_text(p->context, af_type_element(type)));
  return dense;
}

static const af_attribute *strings_value(af_parser *p, const DenseLiteral *literal,
                                         const af_type *type, const char *at) {
  size_t count = literal->values.count;
  const af_attribute **strings = NEW_ARRAY(p->scratch, const af_attribute *, count);
  for (size_t i = 0; i < count; i++) {
    Token token = token_of(literal->values.items[i]);
    if (token.kind != AF_TOKEN_STRING) {
      parser_error_at(p, at, "expected string token, got %.*s", STRING_ARGS(token_text(token)));
      return NULL;
    }
    strings[i] = af_make_string(p->context, token_string_value(p->scratch, token));
  }
  if (!check_plain_count(p, literal, type, at))
    return NULL;
  return attribute_dense_strings(p->context, type, strings, count);
}

// Packs data that has a byte for each i1, or one for all.
static Scalars pack_bools(Arena *arena, Scalars bytes) {
  Scalars packed = scalars_create(arena, bytes.layout, bytes.size);
  for (size_t i = 0; i < bytes.size; i++)
    scalar_store(&packed, i, &(uint64_t){bytes.bytes[i] != 0});
  scalars_mark_splat(&packed, bytes.size);
  scalars_discard(arena, bytes);
  return packed;
}

static const af_attribute *bytes_value(af_parser *p, Scalars scalars, const af_type *type,
                                       const char *at) {
  af_context *context = p->context;
  bool is_bytewise =
      scalars.layout.is_packed && (scalars.size == 1 || scalars.size == shape_element_count(type));
  bool reads_bytewise = scalars.layout.is_packed && context_has(context, MLIR_BYTE_BOOLS);
  if (reads_bytewise && is_bytewise)
    return attribute_dense(context, type, pack_bools(context->arena, scalars));
  const char *fault =
      reads_bytewise ? dense_size_fault(context, type) : dense_bytes_fault(context, type, scalars);
  if (fault) {
    scalars_discard(context->arena, scalars);
    parser_error_at(p, at, "%s", fault);
    if (is_bytewise)
      parser_note_lack(p, at, MLIR_BYTE_BOOLS);
    return NULL;
  }
  const af_attribute *dense = attribute_dense(context, type, scalars);
  if (is_bytewise && !af_dense_is_splat(dense) && shape_element_count(type) &&
      !context_mlir_version(context))
    parser_warning(p, at,
                   "MLIR %u and later read this byte as one value for all elements; pass "
                   "--mlir-version to say which you mean",
                   mlir_first_version(MLIR_BYTE_BOOLS));
  return dense;
}

static const af_attribute *hex_value(af_parser *p, Token string, const af_type *type,
                                     ScalarLayout layout, const char *at) {
  Scalars scalars = {.layout = layout};
  scalars.bytes = hex_string_value(p->context->arena, string, &scalars.size);
  if (!scalars.bytes) {
    parser_error_at(p, string.begin, "expected string containing hex digits starting with `0x`");
    return NULL;
  }
  return bytes_value(p, scalars, type, at);
}

const af_attribute *dense_literal_value(af_parser *p, const DenseLiteral *literal,
                                        const af_type *type, const char *at) {
  ScalarLayout layout = scalar_layout(af_type_element(type), AF_ATTRIBUTE_DENSE);
  if (layout.parts && literal->whole_string.begin)
    return hex_value(p, literal->whole_string, type, layout, at);
  if (!check_shape(p, literal, type, at))
    return NULL;
  return layout.parts ? numbers_value(p, literal, type, layout, at)
                      : strings_value(p, literal, type, at);
}

// Dense arrays

// array-value ::= `-`? (integer | float | `true` | `false`)
static bool parse_array_value(Converter *c) {
  af_parser *p = c->p;
  bool negative = parser_consume(p, AF_TOKEN_MINUS);
  LiteralValue value = value_of(&p->token, negative);
  if (c->layout.format || at_bool(p)) {
    if (!(c->layout.format ? convert_float(c, value) : convert_integer(c, value, value.begin)))
      return false;
    parser_advance(p);
    return true;
  }
  // MLIR checks an integer after consuming it, so the error is at the next token.
  if (!parser_consume(p, AF_TOKEN_INTEGER))
    return parser_error(p, "expected integer literal");
  if (c->layout.width == 1)
    return parser_error(p, "expected 'true' or 'false' values for i1 type");
  return convert_integer(c, value, parser_error_position(p));
}

const af_attribute *parse_array_values(af_parser *p, const af_type *element) {
  ScalarLayout layout = scalar_layout(element, AF_ATTRIBUTE_DENSE_ARRAY);
  Converter converter = converter_create(p, layout, "integer constant out of range");
  Buffer bytes = {.arena = p->scratch};
  size_t count = 0;
  do {
    count++;
    if (!parser_check_wide_total(p, p->token.begin, layout.size, 1) ||
        !parse_array_value(&converter))
      return NULL;
    Scalars last = {layout, (unsigned char *)buffer_reserve(&bytes, layout.size), layout.size};
    scalar_store(&last, 0, converter.words);
    bytes.size += layout.size;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return attribute_dense_array(p->context, element, buffer_string(&bytes), count);
}
