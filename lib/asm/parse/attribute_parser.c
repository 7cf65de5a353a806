// Parsing attributes: choosing the rule, and the builtin kinds that have no file of their own.
#include "asm/affine_syntax.h"
#include "asm/elements_syntax.h"
#include "asm/parse/memo.h"
#include "support/integer.h"

// Dictionaries

typedef struct Entries {
  af_named_list list;
  PointerMap later_names; // All but the first few, which are searched in turn.
} Entries;

// Returns false if the name is there already.
static bool claim_name(af_parser *p, Entries *entries, const af_attribute *name) {
  enum { SEARCHED_NAMES = 16 };
  for (size_t i = 0; i < entries->list.count && i < SEARCHED_NAMES; i++)
    if (entries->list.items[i].name == name)
      return false;
  if (entries->list.count < SEARCHED_NAMES)
    return true;
  if (pointer_map_get(&entries->later_names, name))
    return false;
  pointer_map_set(p->scratch, &entries->later_names, name, name);
  return true;
}

// entry ::= (keyword | string) (`=` attribute)?
static bool parse_entry(af_parser *p, void *user) {
  Entries *entries = user;
  bool is_string = parser_at(p, AF_TOKEN_STRING);
  if (!is_string && !parser_at(p, AF_TOKEN_KEYWORD))
    return parser_wrong_token(p, "expected attribute name");
  String name = is_string ? token_string_value(p->scratch, p->token) : token_text(p->token);
  if (!name.size)
    return parser_error(p, "expected valid attribute name");
  af_named_attribute entry = {.name = af_make_string(p->context, name)};
  if (!claim_name(p, entries, entry.name))
    return parser_error(p, "duplicate key '%.*s' in dictionary attribute", STRING_ARGS(name));
  parser_advance(p);
  entry.value =
      parser_consume(p, AF_TOKEN_EQUAL) ? af_parse_attribute(p, NULL) : af_make_unit(p->context);
  if (entry.value)
    VECTOR_PUSH(p->scratch, &entries->list, entry);
  return entry.value;
}

// dictionary ::= `{` (entry (`,` entry)*)? `}`
const af_attribute *parse_dictionary(af_parser *p) {
  MemoKey key;
  const af_attribute *dictionary = memo_recall(p, MEMO_TO_BRACE, &key);
  Entries entries = {0};
  if (dictionary ||
      !af_parse_list(p, AF_DELIMITER_BRACE, parse_entry, &entries, " in attribute dictionary"))
    return dictionary;
  entries_sort(entries.list.items, entries.list.count);
  dictionary = attribute_dictionary(p->context, entries.list.items, entries.list.count);
  memo_store(p, &key, dictionary);
  return dictionary;
}

bool af_parse_entries(af_parser *p, af_named_list *entries) {
  const af_attribute *dictionary = parse_dictionary(p);
  size_t count;
  const af_named_attribute *parsed = af_attribute_entries(dictionary, &count);
  for (size_t i = 0; i < count; i++)
    VECTOR_PUSH(p->scratch, entries, parsed[i]);
  return dictionary;
}

bool af_parse_optional_entries(af_parser *p, af_named_list *entries) {
  return !parser_at(p, AF_TOKEN_LEFT_BRACE) || af_parse_entries(p, entries);
}

bool af_parse_optional_entries_with_keyword(af_parser *p, af_named_list *entries) {
  return !af_consume_keyword(p, "attributes") || af_parse_entries(p, entries);
}

// Other kinds

static bool parse_array_element(af_parser *p, void *elements) {
  const af_attribute *element = af_parse_attribute(p, NULL);
  VECTOR_PUSH(p->scratch, (af_attribute_list *)elements, element);
  return element;
}

// array ::= `[` (attribute (`,` attribute)*)? `]`
static const af_attribute *parse_array(af_parser *p) {
  af_attribute_list elements = {0};
  parser_advance(p);
  if (!parse_list_until(p, AF_TOKEN_RIGHT_SQUARE, true, parse_array_element, &elements))
    return NULL;
  return attribute_array(p->context, elements.items, elements.count);
}

// string ::= string-literal (`:` type)?
static const af_attribute *parse_string(af_parser *p, const af_type *type) {
  String text = token_string_value(p->scratch, p->token);
  parser_advance(p);
  if (!type && parser_consume(p, AF_TOKEN_COLON) && !(type = af_parse_type(p)))
    return NULL;
  return type ? af_make_typed_string(p->context, text, type) : af_make_string(p->context, text);
}

// A single colon belongs to what follows the attribute. MLIR loses it at the end of the input.
static bool consume_double_colon(af_parser *p) {
  const char *at = p->token.begin;
  if (!parser_consume(p, AF_TOKEN_COLON))
    return false;
  if (parser_consume(p, AF_TOKEN_COLON))
    return true;
  if (!parser_at(p, AF_TOKEN_END) && !parser_at(p, AF_TOKEN_ERROR))
    parser_reset(p, at);
  return false;
}

// symbol-ref ::= symbol-name (`:` `:` symbol-name)*
static const af_attribute *parse_symbol_ref(af_parser *p) {
  af_attribute_list names = {0};
  do {
    const af_attribute *name = af_parse_optional_symbol_name(p);
    if (!name) {
      parser_error_at(p, p->token.begin, "expected nested symbol reference identifier");
      return NULL;
    }
    VECTOR_PUSH(p->scratch, &names, name);
  } while (consume_double_colon(p));
  return af_make_symbol_ref(p->context, names.items, names.count);
}

// stride ::= `?` | `-`? integer-literal
static bool parse_stride(af_parser *p, int64_t *stride) {
  *stride = AF_DYNAMIC;
  if (parser_consume(p, AF_TOKEN_QUESTION))
    return true;
  const char *at = p->token.begin;
  bool negative = parser_consume(p, AF_TOKEN_MINUS);
  uint64_t value;
  if (!parser_at(p, AF_TOKEN_INTEGER) || !integer_parse_word(token_text(p->token), &value) ||
      value > INT64_MAX)
    return parser_error_at(p, at, "expected a 64-bit signed integer or '?'");
  parser_advance(p);
  *stride = negative ? -(int64_t)value : (int64_t)value;
  return true;
}

static bool append_stride(af_parser *p, void *strides) {
  int64_t stride;
  bool parsed = parse_stride(p, &stride);
  VECTOR_PUSH(p->scratch, (af_integer_list *)strides, stride);
  return parsed;
}

// strided ::= `strided` `<` `[` (stride (`,` stride)*)? `]` (`,` `offset` `:` stride)? `>`
static const af_attribute *parse_strided(af_parser *p) {
  af_integer_list strides = {0};
  int64_t offset = 0;
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LESS, "expected '<' after 'strided'") ||
      !af_parse_list(p, AF_DELIMITER_SQUARE, append_stride, &strides, NULL))
    return NULL;
  if (!parser_at(p, AF_TOKEN_GREATER) &&
      !(af_expect(p, AF_TOKEN_COMMA) &&
        (parser_consume_keyword(p, KEYWORD_OFFSET) ||
         parser_wrong_token(p, "expected 'offset' after comma")) &&
        parser_expect(p, AF_TOKEN_COLON, "expected ':' after 'offset'") &&
        parse_stride(p, &offset)))
    return NULL;
  return af_expect(p, AF_TOKEN_GREATER)
             ? af_make_strided(p->context, offset, strides.items, strides.count)
             : NULL;
}

// distinct-id ::= `[` integer-literal `]`
static const af_attribute *parse_distinct_id(af_parser *p) {
  if (!parser_expect(p, AF_TOKEN_LEFT_SQUARE, "expected '[' after 'distinct'"))
    return NULL;
  String digits = token_text(p->token);
  uint64_t id;
  if (!parser_expect(p, AF_TOKEN_INTEGER, "expected distinct ID") ||
      !(integer_parse_word(digits, &id) ||
        parser_error(p, "expected an unsigned 64-bit integer")) ||
      !parser_expect(p, AF_TOKEN_RIGHT_SQUARE, "expected ']' to close distinct ID"))
    return NULL;
  return attribute_number(p->context, type_integer(p->context, 64, AF_UNSIGNED), &id);
}

// distinct ::= `distinct` distinct-id `<` attribute? `>`
static const af_attribute *parse_distinct(af_parser *p, const af_type *type) {
  const char *at = p->token.begin;
  parser_advance(p);
  const af_attribute *id = parse_distinct_id(p);
  if (!id || !parser_expect(p, AF_TOKEN_LESS, "expected '<' after distinct ID"))
    return NULL;
  const af_attribute *referenced =
      parser_at(p, AF_TOKEN_GREATER) ? af_make_unit(p->context) : af_parse_attribute(p, type);
  if (referenced ? !parser_expect(p, AF_TOKEN_GREATER, "expected '>' to close distinct attribute")
                 : !parser_error(p, "expected attribute"))
    return NULL;
  const af_attribute *distinct = pointer_map_get(&p->distinct_attributes, id);
  if (!distinct) {
    distinct = af_make_distinct(p->context, referenced);
    pointer_map_set(p->arena, &p->distinct_attributes, id, distinct);
  } else if (af_attribute_referenced(distinct) != referenced) {
    parser_error_at(p, at, "referenced attribute does not match previous definition: %s",
                    af_attribute_text(p->context, af_attribute_referenced(distinct)));
    return NULL;
  }
  return distinct;
}

// location-attribute ::= `loc` `(` location `)`
static const af_attribute *parse_inline_location(af_parser *p) {
  parser_advance(p);
  if (!parser_expect(p, AF_TOKEN_LEFT_PAREN, "expected '(' in inline location"))
    return NULL;
  const af_attribute *location = parse_location(p);
  return location && parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' in inline location")
             ? location
             : NULL;
}

static const af_attribute *parse_type_attribute(af_parser *p) {
  if (parser_at_type(p))
    return af_make_type_attribute(p->context, af_parse_type(p));
  parser_expects(p, EXPECT_ATTRIBUTE, NULL);
  parser_wrong_token(p, "expected attribute value");
  parser_note_newer_type(p);
  return NULL;
}

// Choosing the rule

static const af_attribute *one_token(af_parser *p, const af_attribute *attribute) {
  parser_advance(p);
  return attribute;
}

static const af_attribute *parse_by_keyword(af_parser *p, const af_type *type) {
  switch (p->token.keyword) {
  case KEYWORD_AFFINE_MAP:
    return parse_affine_map_attribute(p);
  case KEYWORD_AFFINE_SET:
    return parse_integer_set_attribute(p);
  case KEYWORD_ARRAY:
    return parse_dense_array_attribute(p);
  case KEYWORD_DENSE:
    return parse_dense_attribute(p, type);
  case KEYWORD_DENSE_RESOURCE:
    return parse_dense_resource_attribute(p, type);
  case KEYWORD_DISTINCT:
    return parse_distinct(p, type);
  case KEYWORD_FALSE:
  case KEYWORD_TRUE:
    return one_token(p, af_make_bool(p->context, parser_at_keyword(p, KEYWORD_TRUE)));
  case KEYWORD_LOC:
    return parse_inline_location(p);
  case KEYWORD_SPARSE:
    return parse_sparse_attribute(p, type);
  case KEYWORD_STRIDED:
    return parse_strided(p);
  case KEYWORD_UNIT:
    return one_token(p, af_make_unit(p->context));
  default:
    return parse_type_attribute(p);
  }
}

static const af_attribute *parse_by_token(af_parser *p, const af_type *type) {
  switch (p->token.kind) {
  case AF_TOKEN_AT_NAME:
    return parse_symbol_ref(p);
  case AF_TOKEN_FLOAT:
  case AF_TOKEN_INTEGER:
  case AF_TOKEN_MINUS:
    return parse_number_attribute(p, type);
  case AF_TOKEN_HASH_NAME:
    return parse_dialect_attribute(p, type);
  case AF_TOKEN_LEFT_BRACE:
    return parse_dictionary(p);
  case AF_TOKEN_LEFT_SQUARE:
    return parse_array(p);
  case AF_TOKEN_STRING:
    return parse_string(p, type);
  default:
    return parse_by_keyword(p, type);
  }
}

const af_attribute *af_parse_attribute(af_parser *p, const af_type *type) {
  const char *at = p->token.begin;
  if (!parser_enter(p, "attribute"))
    return NULL;
  const af_attribute *attribute = parse_by_token(p, type);
  parser_leave(p);
  return attribute && parser_within_limits(p, at, &attribute->node) ? attribute : NULL;
}

#define BIT(index) (UINT64_C(1) << (index))

static bool at_optional_attribute(const af_parser *p, af_attribute_kind kind) {
  const uint64_t tokens = BIT(AF_TOKEN_AT_NAME) | BIT(AF_TOKEN_FLOAT) | BIT(AF_TOKEN_INTEGER) |
                          BIT(AF_TOKEN_MINUS) | BIT(AF_TOKEN_HASH_NAME) | BIT(AF_TOKEN_LEFT_BRACE) |
                          BIT(AF_TOKEN_LEFT_SQUARE) | BIT(AF_TOKEN_STRING);
  const uint64_t keywords = BIT(KEYWORD_AFFINE_MAP) | BIT(KEYWORD_AFFINE_SET) | BIT(KEYWORD_DENSE) |
                            BIT(KEYWORD_DENSE_RESOURCE) | BIT(KEYWORD_FALSE) | BIT(KEYWORD_TRUE) |
                            BIT(KEYWORD_LOC) | BIT(KEYWORD_SPARSE) | BIT(KEYWORD_UNIT);
  switch (kind) {
  case AF_ATTRIBUTE_ARRAY:
    return parser_at(p, AF_TOKEN_LEFT_SQUARE);
  case AF_ATTRIBUTE_STRING:
    return parser_at(p, AF_TOKEN_STRING);
  case AF_ATTRIBUTE_SYMBOL_REF:
    return parser_at(p, AF_TOKEN_AT_NAME);
  default:
    parser_expects(p, EXPECT_ATTRIBUTE, NULL);
    return (tokens & BIT(p->token.kind)) || (keywords & BIT(p->token.keyword)) || parser_at_type(p);
  }
}

af_match af_parse_optional_attribute_of(af_parser *p, af_attribute_kind kind, const af_type *type,
                                        const af_attribute **attribute) {
  if (!at_optional_attribute(p, kind))
    return AF_ABSENT;
  *attribute = af_parse_attribute(p, type);
  return *attribute ? AF_PRESENT : AF_FAILED;
}

af_match af_parse_optional_attribute(af_parser *p, const af_type *type,
                                     const af_attribute **attribute) {
  return af_parse_optional_attribute_of(p, AF_ATTRIBUTE_NULL, type, attribute);
}

const af_attribute *af_parse_attribute_or(
    af_parser *p, const af_type *type,
    const af_attribute *(*stripped)(af_parser *p, const af_type *type, void *user), void *user) {
  if (parser_at(p, AF_TOKEN_HASH_NAME))
    return af_parse_attribute(p, type);
  if (!parser_enter(p, "attribute"))
    return NULL;
  const af_attribute *attribute = stripped(p, type, user);
  parser_leave(p);
  return attribute;
}
