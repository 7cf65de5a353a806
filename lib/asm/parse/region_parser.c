// Parsing regions, blocks and successors.
#include "asm/parse/batch_parser.h"

static bool define_argument(af_parser *p, af_block *block, const af_operand *name,
                            const af_type *type, LazyLocation location) {
  if (!location.bits)
    location = lazy_location_at(block->module, name->name.data);
  return scope_define_value(p, name, block_add_argument(block, type, location));
}

// block-argument ::= value-name `:` type location?
static bool parse_block_argument(af_parser *p, void *block) {
  af_operand name;
  if (!parse_value_name(p, true, &name) ||
      !parser_expect(p, AF_TOKEN_COLON, "expected ':' and type for SSA operand"))
    return false;
  const af_type *type = af_parse_type(p);
  LazyLocation location = {0};
  return type && parse_trailing_location(p, &location) &&
         define_argument(p, block, &name, type, location);
}

// block-body ::= operation*
static bool parse_block_body(af_parser *p, af_block *block) {
  const char *batch_start = p->token.begin;
  while (!parser_at(p, AF_TOKEN_CARET_NAME) && !parser_at(p, AF_TOKEN_RIGHT_BRACE))
    if (!parser_read_item(p, block, parse_operation) ||
        !parser_end_full_batch(p, block, &batch_start))
      return false;
  return true;
}

// label-rest ::= (`(` block-argument,* `)`)? `:`
static bool parse_label_rest(af_parser *p, af_block *block) {
  const char *start = p->previous_end;
  return (af_parse_list(p, AF_DELIMITER_OPTIONAL_PAREN, parse_block_argument, block, NULL) &&
          parser_expect(p, AF_TOKEN_COLON, "expected ':' after block name")) ||
         (parser_recovers(p) && p->observer->skip_label(p->observer, p, block, start));
}

// block ::= block-name label-rest block-body
static bool parse_labelled_block(af_parser *p, af_region *region) {
  String name = token_text(p->token);
  parser_advance(p);
  af_block *block = scope_define_block(p, name);
  if (!block && !parser_recovers(p))
    return false;
  block = block ? block : block_create(region->module);
  region_append(region, block);
  return parse_label_rest(p, block) && parse_block_body(p, block);
}

static bool define_entry_argument(af_parser *p, af_block *block, const af_argument *argument) {
  const af_operand *name = &argument->name;
  if (!name->name.size || !argument->type)
    return parser_error(p, "region entry argument has no %s", argument->type ? "name" : "type");
  const Binding *earlier = scope_find_value(p, name);
  if (!earlier || scope_may_shadow(p, earlier))
    return define_argument(p, block, name, argument->type, (LazyLocation){argument->location.bits});
  parser_error_at(p, name->name.data, "region entry argument '%.*s' is already in use",
                  STRING_ARGS(name->name));
  parser_note(p, earlier->name.name.data, "previously referenced here");
  return false;
}

// entry-block ::= block | block-body
static bool parse_entry_block(af_parser *p, af_region *region, const af_argument *arguments,
                              size_t count) {
  bool has_names = count && arguments[0].name.name.size;
  if (parser_at(p, AF_TOKEN_CARET_NAME)) {
    if (has_names)
      parser_error(p, "invalid block name in region with named arguments");
    if (has_names && !parser_recovers(p))
      return false;
    return parse_labelled_block(p, region) &&
           (!count || region->last_block->argument_count <= count ||
            parser_error(p, "entry block arguments were already defined") || parser_recovers(p));
  }
  af_block *block = block_create(region->module);
  region_append(region, block);
  for (size_t i = 0; has_names && i < count; i++)
    if (!define_entry_argument(p, block, &arguments[i]) && !parser_recovers(p))
      return false;
  return parse_block_body(p, block);
}

// region-body ::= entry-block block*
static bool parse_region_body(af_parser *p, af_region *region, const af_argument *arguments,
                              size_t count, bool is_isolated) {
  Scope scope;
  scope_enter(p, &scope, is_isolated);
  bool succeeded = parse_entry_block(p, region, arguments, count);
  while (succeeded && !parser_at(p, AF_TOKEN_RIGHT_BRACE))
    succeeded = parse_labelled_block(p, region);
  succeeded = succeeded && scope_leave(p);
  p->ops->scopes.innermost = scope.outer;
  return succeeded;
}

// region-rest ::= region-body? `}`
static bool parse_region_rest(af_parser *p, af_region *region, const af_argument *arguments,
                              size_t count, bool is_isolated) {
  if (!count && parser_consume(p, AF_TOKEN_RIGHT_BRACE))
    return true;
  if (!parser_enter(p, "regions"))
    return false;
  String op_name = p->op_name; // Errors in the ops inside are not this op's.
  p->op_name = (String){0};
  bool succeeded = parse_region_body(p, region, arguments, count, is_isolated);
  p->op_name = op_name;
  parser_leave(p);
  return succeeded && parser_consume(p, AF_TOKEN_RIGHT_BRACE);
}

// region ::= `{` region-rest
bool parse_region(af_parser *p, af_region *region, const af_argument *arguments, size_t count,
                  bool is_isolated) {
  const char *start = p->token.begin;
  if (!parser_expect(p, AF_TOKEN_LEFT_BRACE, "expected '{' to begin a region"))
    return false;
  bool succeeded = parse_region_rest(p, region, arguments, count, is_isolated);
  const char *end = succeeded ? p->previous_end : p->source->end;
  observe(p->observer, (ParseEvent){PARSED_REGION, succeeded, string_between(start, end), region});
  return succeeded;
}

// successor ::= block-name
af_block *parse_successor(af_parser *p) {
  parser_expects(p, EXPECT_BLOCK, NULL);
  String name = token_text(p->token);
  return parser_expect(p, AF_TOKEN_CARET_NAME, "expected block name") ? scope_use_block(p, name)
                                                                      : NULL;
}

// For hooks.

bool af_parse_region(af_parser *p, af_region *region, const af_argument *arguments, size_t count,
                     bool shadows) {
  return parser_is_in_op(p) && region && parse_region(p, region, arguments, count, shadows);
}

af_match af_parse_optional_region(af_parser *p, af_region *region, const af_argument *arguments,
                                  size_t count, bool shadows) {
  if (!parser_at(p, AF_TOKEN_LEFT_BRACE))
    return AF_ABSENT;
  return af_parse_region(p, region, arguments, count, shadows) ? AF_PRESENT : AF_FAILED;
}

void af_ensure_terminator(af_parser *p, af_region *region, const char *terminator) {
  if (!parser_is_in_op(p) || !region)
    return;
  if (!region->last_block)
    region_append(region, block_create(region->module));
  if (terminator && !af_op_is_terminator(region->last_block->last_op))
    op_create(af_nested_op_state(p, terminator), region->last_block, NULL);
}

const af_value *af_add_implicit_argument(af_parser *p, af_block *block, const af_type *type) {
  if (!parser_is_in_op(p) || !block || !type)
    return NULL;
  return block_add_argument(block, type, p->ops->custom->state->location);
}

af_block *af_parse_successor(af_parser *p) {
  return parser_is_in_op(p) ? parse_successor(p) : NULL;
}

af_match af_parse_optional_successor(af_parser *p, af_block **block) {
  parser_expects(p, EXPECT_BLOCK, NULL);
  if (!parser_at(p, AF_TOKEN_CARET_NAME))
    return AF_ABSENT;
  *block = af_parse_successor(p);
  return *block ? AF_PRESENT : AF_FAILED;
}

// typed-uses ::= (uses `:` type (`,` type)*)?
static bool parse_typed_uses(af_parser *p, af_op_state *state) {
  af_operand_list operands = {0};
  af_type_list types = {0};
  if (!parse_optional_uses(p, &operands))
    return false;
  if (operands.count && !(parser_expect(p, AF_TOKEN_COLON, "expected ':' in operand list") &&
                          af_parse_types(p, &types)))
    return false;
  if (operands.count != types.count)
    return parser_error(p, "expected %zu types to match operand list", operands.count);
  return af_resolve_operands(p, state, operands.items, operands.count, types.items, types.count,
                             NULL);
}

// successor-with-operands ::= block-name (`(` typed-uses `)`)?
af_block *af_parse_successor_with_operands(af_parser *p, af_op_state *state) {
  af_block *block = af_parse_successor(p);
  if (!block || !parser_consume(p, AF_TOKEN_LEFT_PAREN))
    return block;
  return parse_typed_uses(p, state) && af_expect(p, AF_TOKEN_RIGHT_PAREN) ? block : NULL;
}
