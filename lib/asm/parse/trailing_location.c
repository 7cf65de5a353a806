// The `loc(...)` after an op or argument, which may name an alias that is defined further on.
#include "asm/parse/op_parser.h"

static const af_attribute *find_alias(const af_parser *p, String alias) {
  return string_map_get(&p->attribute_aliases, (String){alias.data + 1, alias.size - 1});
}

static bool check_alias(af_parser *p, const char *at, const af_attribute *value) {
  if (!value)
    return parser_error_at(p, at, "operation location alias was never defined");
  return af_attribute_is_location(value) ||
         parser_error_at(p, at, "expected location, but found '%s'",
                         af_attribute_text(p->context, value));
}

static bool parse_location_alias(af_parser *p, LazyLocation *location) {
  String alias = token_text(p->token);
  parser_advance(p);
  const af_attribute *value = find_alias(p, alias);
  observe(p->observer, (ParseEvent){PARSED_ALIAS, false, alias, value});
  if (value) {
    *location = lazy_location(value);
    return check_alias(p, alias.data, value);
  }
  DeferredLocation *deferred =
      arena_allocate(p->ops->module->arena, sizeof(DeferredLocation) + alias.size + 1);
  *deferred = (DeferredLocation){.position = alias.data};
  bytes_copy(deferred->alias, alias.data, alias.size);
  deferred->alias[alias.size] = '\0';
  VECTOR_PUSH(p->arena, &p->ops->deferred_locations, deferred);
  *location = lazy_location_in(&deferred->location);
  return true;
}

// location ::= `loc` `(` (alias | location-instance) `)`
bool parse_trailing_location(af_parser *p, LazyLocation *location) {
  if (!parser_consume_keyword(p, KEYWORD_LOC))
    return true;
  if (!parser_expect(p, AF_TOKEN_LEFT_PAREN, "expected '(' in location"))
    return false;
  String text = token_text(p->token);
  if (parser_at(p, AF_TOKEN_HASH_NAME) && !memchr(text.data, '.', text.size)) {
    if (!parse_location_alias(p, location))
      return false;
  } else {
    const af_attribute *value = parse_location(p);
    if (!value)
      return false;
    *location = lazy_location(value);
  }
  return parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' in location");
}

bool af_parse_optional_written_location(af_parser *p, af_written_location *location) {
  LazyLocation written = {location->bits};
  if (!parser_is_in_op(p) || !parse_trailing_location(p, &written))
    return false;
  location->bits = written.bits;
  return true;
}

static bool check_resolved(af_parser *p, LazyLocation location) {
  const DeferredLocation *deferred = (const DeferredLocation *)lazy_location_cell(location);
  return !deferred || check_alias(p, deferred->position, deferred->location);
}

// MLIR looks at the ops inside first, then at the op, and then at the arguments of its blocks.
static bool check_op_locations(af_parser *p, const af_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      for (const af_op *child = block->first_op; child; child = child->next)
        if (!check_op_locations(p, child))
          return false;
  if (!check_resolved(p, op->location))
    return false;
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      for (uint32_t j = 0; j < block->argument_count; j++)
        if (!check_resolved(p, value_lazy_location(block->arguments[j])))
          return false;
  return true;
}

bool resolve_deferred_locations(af_parser *p, const af_op *root) {
  bool all_resolved = true;
  for (size_t i = 0; i < p->ops->deferred_locations.count; i++) {
    DeferredLocation *deferred = p->ops->deferred_locations.items[i];
    deferred->location = find_alias(p, string_from(deferred->alias));
    all_resolved &= af_attribute_is_location(deferred->location);
  }
  return all_resolved || check_op_locations(p, root);
}
