// How hooks read single tokens: punctuation, keywords, strings and symbol names.
#include "asm/parse/parser.h"
#include "support/coding.h"

af_token af_peek(const af_parser *p) { return p->token.kind; }

bool af_next_is(const af_parser *p, af_token token) { return parser_at(p, token); }

af_string af_peek_text(const af_parser *p) { return token_text(p->token); }

bool af_consume(af_parser *p, af_token token) { return parser_consume(p, token); }

// MLIR reports missing punctuation after the last token, and anything else at the next.
bool af_expect(af_parser *p, af_token token) {
  if (parser_consume(p, token))
    return true;
  if (token >= AF_TOKEN_ARROW)
    return parser_wrong_token(p, "expected '%s'", token_spelling(token));
  return af_parser_error(p, NULL, "expected %s", token_spelling(token));
}

// Keywords

bool af_consume_keyword(af_parser *p, const char *keyword) {
  parser_expects(p, EXPECT_KEYWORD, keyword);
  return parser_at(p, AF_TOKEN_KEYWORD) && *p->token.begin == *keyword &&
         string_is(token_text(p->token), keyword) && parser_consume(p, AF_TOKEN_KEYWORD);
}

bool af_expect_keyword(af_parser *p, const char *keyword) {
  return af_consume_keyword(p, keyword) || af_parser_error(p, NULL, "expected '%s'", keyword);
}

bool af_parse_optional_keyword(af_parser *p, af_string *keyword) {
  if (parser_at(p, AF_TOKEN_KEYWORD))
    *keyword = token_text(p->token);
  return parser_consume(p, AF_TOKEN_KEYWORD);
}

bool af_parse_keyword(af_parser *p, af_string *keyword) {
  return af_parse_optional_keyword(p, keyword) || af_expect(p, AF_TOKEN_KEYWORD);
}

bool af_parse_optional_keyword_of(af_parser *p, const char *const *keywords, size_t count,
                                  size_t *index) {
  for (size_t i = 0; i < count; i++) {
    if (af_consume_keyword(p, keywords[i])) {
      *index = i;
      return true;
    }
  }
  return false;
}

bool af_parse_keyword_of(af_parser *p, const char *const *keywords, size_t count, size_t *index) {
  if (af_parse_optional_keyword_of(p, keywords, count, index))
    return true;
  if (!parser_at(p, AF_TOKEN_KEYWORD))
    return af_expect(p, AF_TOKEN_KEYWORD);
  return af_parser_error(p, NULL, "unexpected keyword: %.*s", STRING_ARGS(token_text(p->token)));
}

// Strings

bool af_parse_optional_string(af_parser *p, af_string *text) {
  if (parser_at(p, AF_TOKEN_STRING))
    *text = token_string_value(p->scratch, p->token);
  return parser_consume(p, AF_TOKEN_STRING);
}

bool af_parse_string(af_parser *p, af_string *text) {
  return af_parse_optional_string(p, text) || af_expect(p, AF_TOKEN_STRING);
}

bool af_parse_optional_keyword_or_string(af_parser *p, af_string *text) {
  return af_parse_optional_keyword(p, text) || af_parse_optional_string(p, text);
}

bool af_parse_keyword_or_string(af_parser *p, af_string *text) {
  return af_parse_optional_keyword_or_string(p, text) ||
         af_parser_error(p, NULL, "expected valid keyword or string");
}

bool af_parse_base64(af_parser *p, af_string *bytes) {
  if (!parser_at(p, AF_TOKEN_STRING))
    return af_expect(p, AF_TOKEN_STRING);
  String text = string_trim(string_between(p->token.begin + 1, p->token.end - 1));
  Buffer decoded = {.arena = p->scratch};
  size_t fault;
  if (base64_decode(&decoded, text, &fault)) {
    *bytes = buffer_string(&decoded);
    return parser_consume(p, AF_TOKEN_STRING);
  }
  if (fault == text.size)
    return af_parser_error(p, NULL,
                           "Base64 encoded strings must be a multiple of 4 bytes in length");
  return af_parser_error(p, NULL, "Invalid Base64 character %#2.2x at index %zu",
                         (unsigned char)text.data[fault], fault);
}

// Symbol names

const af_attribute *af_parse_optional_symbol_name(af_parser *p) {
  Token name = p->token;
  parser_expects(p, EXPECT_SYMBOL, NULL);
  if (!parser_consume(p, AF_TOKEN_AT_NAME))
    return NULL;
  const af_attribute *symbol = af_make_string(p->context, token_string_value(p->scratch, name));
  observe(p->observer, (ParseEvent){PARSED_SYMBOL, false, token_text(name), symbol});
  return symbol;
}

const af_attribute *af_parse_symbol_name(af_parser *p) {
  const af_attribute *name = af_parse_optional_symbol_name(p);
  if (!name)
    af_expect(p, AF_TOKEN_AT_NAME);
  return name;
}
