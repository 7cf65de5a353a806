// The tokens that each step of a rule may start with, and those that may follow it. With these, the
// next token settles most choices, and the parser need not look further ahead.
#ifndef ASMFORM_INTERP_RULES_STARTS_H
#define ASMFORM_INTERP_RULES_STARTS_H

#include "asm/parse/parser.h"
#include "interp/rules/rules.h"

// A TokenSet has a bit for each kind of token. Keywords also have one of the upper 32 bits, which
// several may share. So a set may hold too much, but never too little.
#define TOKEN_BIT(kind) (UINT64_C(1) << (kind))
#define ALL_TOKENS UINT64_MAX
#define TYPE_KEYWORDS TOKEN_BIT(AF_TOKEN_ERROR)

static inline TokenSet keyword_bit(String word) {
  size_t hash = (size_t)word.data[0] * 3 + (size_t)word.data[word.size - 1] + word.size * 7;
  return TOKEN_BIT(32 + hash % 32);
}

// The end of the text is in every set, since completion wants all that could come there.
static inline TokenSet next_token_bits(const af_parser *parser) {
  Token token = parser->token;
  if (token.kind > AF_TOKEN_KEYWORD)
    return TOKEN_BIT(token.kind);
  if (token.kind != AF_TOKEN_KEYWORD)
    return ALL_TOKENS;
  return TOKEN_BIT(AF_TOKEN_KEYWORD) | keyword_bit(token_text(token)) |
         (token_starts_type(parser, token) ? TYPE_KEYWORDS : 0);
}

// Fills in `first`, `follow` and `may_be_empty` of each step's facts.
void rule_find_starts(Arena *scratch, RuleBinding *rule);

#endif
