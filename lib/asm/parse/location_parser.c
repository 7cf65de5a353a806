// Parsing what stands inside `loc(...)`.
#include "asm/parse/parser.h"
#include "support/integer.h"

// `what` is "line" or "column".
static bool parse_coordinate(af_parser *p, const char *what, uint32_t *coordinate) {
  uint64_t value;
  if (!parser_at(p, AF_TOKEN_INTEGER) || !integer_parse_word(token_text(p->token), &value) ||
      value > UINT32_MAX)
    return parser_wrong_token(p, "expected integer %s number in FileLineColRange", what);
  parser_advance(p);
  *coordinate = (uint32_t)value;
  return true;
}

// range ::= line (`:` column (`to` line? `:` column)?)?
// Returns how many numbers it read, or 0 on an error.
static unsigned parse_range(af_parser *p, af_file_range *range) {
  if (!parse_coordinate(p, "line", &range->line))
    return 0;
  range->end_line = range->line;
  if (!parser_consume(p, AF_TOKEN_COLON))
    return 1;
  if (!parse_coordinate(p, "column", &range->column))
    return 0;
  range->end_column = range->column;
  if (!parser_consume_keyword(p, KEYWORD_TO))
    return 2;
  bool has_end_line = parser_at(p, AF_TOKEN_INTEGER);
  if ((has_end_line && !parse_coordinate(p, "line", &range->end_line)) ||
      !parser_expect(p, AF_TOKEN_COLON,
                     "expected either integer or `:` post `to` in FileLineColRange") ||
      !parse_coordinate(p, "column", &range->end_column))
    return 0;
  return 3 + has_end_line;
}

// file-or-name ::= string `:` range | string (`(` location `)`)?
static const af_attribute *parse_file_or_name(af_parser *p) {
  const af_attribute *name = af_make_string(p->context, token_string_value(p->scratch, p->token));
  parser_advance(p);
  if (parser_consume(p, AF_TOKEN_COLON)) {
    af_file_range range = {0};
    unsigned count = parse_range(p, &range);
    return count ? location_file(p->context, name, range, count) : NULL;
  }
  const af_attribute *child = NULL;
  if (parser_consume(p, AF_TOKEN_LEFT_PAREN) &&
      !((child = parse_location(p)) &&
        parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' after child location of NameLoc")))
    return NULL;
  return location_name(p->context, name, child);
}

// call-site ::= `callsite` `(` location `at` location `)`
static const af_attribute *parse_call_site(af_parser *p) {
  if (!parser_expect(p, AF_TOKEN_LEFT_PAREN, "expected '(' in callsite location"))
    return NULL;
  const af_attribute *callee = parse_location(p);
  if (!callee ||
      !(af_consume_keyword(p, "at") || parser_wrong_token(p, "expected 'at' in callsite location")))
    return NULL;
  const af_attribute *caller = parse_location(p);
  if (!caller || !parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' in callsite location"))
    return NULL;
  return location_call_site(p->context, callee, caller);
}

static bool parse_fused_part(af_parser *p, void *parts) {
  const af_attribute *part = parse_location(p);
  VECTOR_PUSH(p->scratch, (af_attribute_list *)parts, part);
  return part;
}

// A fused part with the same metadata is replaced by its own parts. Through an alias, that can
// copy a long list any number of times.
static bool may_flatten(af_parser *p, af_attribute_list parts, const af_attribute *metadata) {
  enum { SPARE_PARTS = 1 << 22, PARTS_PER_SOURCE_BYTE = 8 };
  for (size_t i = 0; i < parts.count; i++) {
    const Node *part = &parts.items[i]->node;
    if (part->kind == AF_LOCATION_FUSED && node_child(part, 0) == metadata)
      p->flattened_parts += part->child_count;
  }
  size_t source_size = (size_t)(p->source->end - p->source->begin);
  return p->flattened_parts <= SPARE_PARTS + PARTS_PER_SOURCE_BYTE * source_size ||
         parser_error(p,
                      "fused locations are larger than the limit once their aliases are expanded");
}

// fused ::= `fused` (`<` attribute `>`)? `[` (location (`,` location)*)? `]`
static const af_attribute *parse_fused(af_parser *p) {
  const af_attribute *metadata = NULL;
  if (parser_consume(p, AF_TOKEN_LESS) &&
      !((metadata = af_parse_attribute(p, NULL)) &&
        parser_expect(p, AF_TOKEN_GREATER, "expected '>' after fused location metadata")))
    return NULL;
  af_attribute_list parts = {0};
  if (!af_parse_list(p, AF_DELIMITER_SQUARE, parse_fused_part, &parts, " in fused location") ||
      !may_flatten(p, parts, metadata))
    return NULL;
  return location_fused(p->context, parts.items, parts.count, metadata);
}

static const af_attribute *parse_location_alias(af_parser *p) {
  const af_attribute *attribute = parse_dialect_attribute(p, NULL);
  if (!attribute || af_attribute_is_location(attribute))
    return attribute;
  parser_error(p, "expected location attribute, but got%s",
               af_attribute_text(p->context, attribute));
  return NULL;
}

// location ::= alias | file-or-name | call-site | fused | `unknown`
static const af_attribute *parse_by_token(af_parser *p) {
  if (parser_at(p, AF_TOKEN_HASH_NAME))
    return parse_location_alias(p);
  if (parser_at(p, AF_TOKEN_STRING))
    return parse_file_or_name(p);
  if (af_consume_keyword(p, "callsite"))
    return parse_call_site(p);
  if (af_consume_keyword(p, "fused"))
    return parse_fused(p);
  if (af_consume_keyword(p, "unknown"))
    return af_make_unknown_location(p->context);
  parser_wrong_token(p, "expected location instance");
  return NULL;
}

const af_attribute *parse_location(af_parser *p) {
  const char *at = p->token.begin;
  if (!parser_enter(p, "location"))
    return NULL;
  const af_attribute *location = parse_by_token(p);
  parser_leave(p);
  return location && parser_within_limits(p, at, &location->node) ? location : NULL;
}
