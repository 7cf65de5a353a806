// Parsing one op, in generic or custom form.
#include "asm/parse/op_parser.h"

#include "asm/parse/op_memo.h"
#include "ir/ops/region_copy.h"
#include "support/integer.h"

bool parser_is_in_op(af_parser *p) {
  return (p->ops && p->ops->custom) ||
         parser_error(p, "a hook used the op parser outside the syntax of an op");
}

// Any keyword will do, except an integer type.
static bool at_custom_name(const af_parser *p) {
  return parser_at(p, AF_TOKEN_KEYWORD) && !parser_at_keyword(p, KEYWORD_INTEGER_TYPE);
}

// Unlike parser_error_at(), this reports even if the next token is a lexer error.
#define REPORT_AT(p, at, ...)                                                                      \
  report_error(&(p)->context->diagnostics, parser_span(p, at), __VA_ARGS__)

// An alias of a function type, or inference, can give a short op any number of results.
bool parser_has_room_for_results(const af_parser *p, size_t count) {
  enum { SPARE_RESULT_LIMIT = 1 << 22 };
  return p->ops->result_count + count <=
         SPARE_RESULT_LIMIT + (size_t)(p->source->end - p->source->begin);
}

bool parser_count_results(af_parser *p, size_t count, const char *at) {
  p->ops->result_count += count;
  return parser_has_room_for_results(p, 0) ||
         REPORT_AT(p, at, "ops have more results than the limit for a file of this size");
}

// Reads the location that may follow the op at `name`, and makes the op.
static af_op *finish_op(af_parser *p, af_op_state *state, af_block *block, const char *name) {
  const char *end = p->previous_end;
  LazyLocation at_name = state->location;
  if (!parser_count_results(p, state->result_types.count, name) ||
      !parse_trailing_location(p, &state->location))
    return NULL;
  for (size_t i = 0; state->shares_location && i < state->regions.count; i++)
    region_relocate(state->regions.items[i], at_name, state->location);
  Complaint complaint = {.arena = p->scratch};
  af_op *op = op_create(state, block, &complaint);
  if (!op) {
    REPORT_AT(p, name, "invalid properties %s for op %s: %s",
              af_attribute_text(p->context, state->properties), state->kind->name.data,
              buffer_string(&complaint).data);
    return NULL;
  }
  observe(p->observer, (ParseEvent){PARSED_OP, true, string_between(name, p->previous_end), op});
  op_memo_store(p, op, state, string_between(name, end));
  return op;
}

// Generic form.

static bool parse_listed_successor(af_parser *p, void *user) {
  af_op_state *state = user;
  af_block *block = parse_successor(p);
  if (block)
    VECTOR_PUSH(state->arena, &state->successors, block);
  return block != NULL;
}

// successors ::= `[` block-name (`,` block-name)* `]`
static bool parse_optional_successors(af_parser *p, af_op_state *state) {
  if (!parser_at(p, AF_TOKEN_LEFT_SQUARE))
    return true;
  if (state->kind->schema && !(state->kind->traits & OP_TERMINATOR))
    return parser_error(p, "successors in non-terminator");
  parser_advance(p);
  return parse_list_until(p, AF_TOKEN_RIGHT_SQUARE, false, parse_listed_successor, state);
}

// properties ::= `<` attribute `>`
static bool parse_optional_properties(af_parser *p, af_op_state *state) {
  if (!parser_consume(p, AF_TOKEN_LESS))
    return true;
  state->properties = af_parse_attribute(p, NULL);
  return state->properties &&
         parser_expect(p, AF_TOKEN_GREATER, "expected '>' to close properties");
}

// regions ::= `(` region (`,` region)* `)`
static bool parse_optional_regions(af_parser *p, af_op_state *state) {
  if (!parser_consume(p, AF_TOKEN_LEFT_PAREN))
    return true;
  do {
    if (!parse_region(p, af_op_state_add_region(state), NULL, 0, false))
      return false;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' to end region list");
}

// signature ::= `:` function-type
static bool parse_signature(af_parser *p, af_op_state *state, af_operand_list operands) {
  if (!parser_expect(p, AF_TOKEN_COLON, "expected ':' followed by operation type"))
    return false;
  const char *start = p->token.begin;
  const af_type *signature = af_parse_type(p);
  if (!signature)
    return false;
  if (type_kind(signature) != AF_TYPE_FUNCTION)
    return REPORT_AT(p, start, "expected function type");
  const af_type *const *types = node_children(&signature->node);
  size_t input_count = signature->node.number;
  // Where the plural's `s` would go, MLIR's message has a NUL.
  if (input_count != operands.count)
    return REPORT_AT(p, start, "expected %zu operand type%c but had %zu", operands.count,
                     operands.count == 1 ? '\0' : 's', input_count);
  for (size_t i = input_count; i < signature->node.child_count; i++)
    VECTOR_PUSH(state->arena, &state->result_types, types[i]);
  for (size_t i = 0; i < input_count; i++)
    if (!resolve_use(p, state, &operands.items[i], types[i]))
      return false;
  return true;
}

// generic-body ::= `(` uses? `)` successors? properties? regions? dictionary? signature
static bool parse_generic_body(af_parser *p, af_op_state *state) {
  af_operand_list operands = {0};
  return parser_expect(p, AF_TOKEN_LEFT_PAREN, "expected '(' to start operand list") &&
         parse_optional_uses(p, &operands) &&
         parser_expect(p, AF_TOKEN_RIGHT_PAREN, "expected ')' to end operand list") &&
         parse_optional_successors(p, state) && parse_optional_properties(p, state) &&
         parse_optional_regions(p, state) && af_parse_optional_entries(p, &state->attributes) &&
         parse_signature(p, state, operands);
}

static const OpKind *parse_quoted_name(af_parser *p) {
  af_context *context = p->context;
  String name = token_string_value(p->scratch, p->token);
  if (!name.size || memchr(name.data, '\0', name.size)) {
    parser_error(p, name.size ? "null character not allowed in operation name"
                              : "empty operation name is invalid");
    return NULL;
  }
  parser_advance(p);
  const OpKind *kind = op_kind_named(context, name);
  if (kind->dialect || (context->flags & AF_ALLOW_UNREGISTERED) ||
      context->methods->find_dialect(context, op_name_dialect(name)))
    return kind;
  parser_error(p, "operation being parsed with an unregistered dialect. If this is intended, "
                  "please use -allow-unregistered-dialect with the MLIR tool used");
  return NULL;
}

// With no `<...>`, inherent attributes may stand among the others, and are checked here.
static bool check_inherent_attributes(af_parser *p, const af_op_state *state, const char *at) {
  if (state->properties || !state->kind->slot_count || !state->attributes.count)
    return true;
  af_context *context = p->context;
  const af_attribute *dictionary =
      attribute_dictionary(context, state->attributes.items, state->attributes.count);
  Complaint complaint = {.arena = p->scratch};
  return context->methods->check_inherent(context, state->kind, dictionary, &complaint) ||
         REPORT_AT(p, at, "'%s' op %s", state->kind->name.data, buffer_string(&complaint).data);
}

// generic-op ::= string generic-body location?
static af_op *parse_generic_op(af_parser *p, af_block *block) {
  af_module *module = p->ops->module;
  String name = token_text(p->token);
  const OpKind *kind = parse_quoted_name(p);
  if (!kind)
    return NULL;
  observe(p->observer, (ParseEvent){PARSED_OP_NAME, false, name, kind});
  af_op_state state;
  op_state_init(&state, module, p->scratch, kind, lazy_location_at(module, name.data));
  if (!parse_generic_body(p, &state))
    return NULL;
  if (state.attributes.count > 1)
    entries_sort(state.attributes.items, state.attributes.count);
  if (!check_inherent_attributes(p, &state, name.data))
    return NULL;
  return finish_op(p, &state, block, name.data);
}

// Custom form.

static const OpKind *kind_of_name(af_parser *p, String default_dialect, String name) {
  if (op_name_has_dialect(name))
    return op_kind_named(p->context, name);
  Buffer full = {.arena = p->scratch};
  buffer_append(&full, default_dialect);
  buffer_append_char(&full, '.');
  buffer_append(&full, name);
  return op_kind_named(p->context, buffer_string(&full));
}

// A name with no dialect belongs to the default dialect.
static const OpKind *parse_custom_name(af_parser *p) {
  String name = token_text(p->token);
  parser_advance(p);
  return kind_of_name(p, p->ops->default_dialect, name);
}

bool parser_at_stray_word(af_parser *p) {
  String word = token_text(p->token);
  return at_custom_name(p) && !parser_at_keyword(p, KEYWORD_LOC) && !op_name_has_dialect(word) &&
         !kind_of_name(p, p->ops->custom->outer_dialect, word)->schema;
}

static void note_dialects(af_parser *p, const char *at) {
  Buffer names = {.arena = p->scratch};
  p->context->methods->list_dialects(p->context, ", ", &names);
  report_note(&p->context->diagnostics, parser_span(p, at), "Available dialects: %s",
              buffer_string(&names).data);
}

static void report_unknown_op(af_parser *p, const OpKind *kind, String written) {
  af_context *context = p->context;
  const char *tried = string_equal(written, kind->name)
                          ? ""
                          : string_format(p->scratch, " (tried '%s' as well)", kind->name.data);
  if (parser_at(p, AF_TOKEN_ERROR))
    return;
  if (kind->dialect)
    REPORT_AT(p, written.data, "custom op '%.*s' is unknown%s", STRING_ARGS(written), tried);
  else
    REPORT_AT(p, written.data, "Dialect `%.*s' not found for custom op '%.*s' %s",
              STRING_ARGS(op_name_dialect(kind->name)), STRING_ARGS(written), tried);
  if (!kind->dialect)
    note_dialects(p, written.data);
  context->methods->explain_unknown(context, kind->name);
}

// A hook that reported an error has failed, whatever it returns, and one that fails must say why.
static bool run_parse_hook(af_parser *p, af_op_state *state) {
  const Diagnostics *sink = &p->context->diagnostics;
  size_t error_count = sink->error_count;
  bool succeeded = p->context->methods->parse_op(p, state->kind, state);
  if (sink->error_count != error_count)
    return false;
  if (!succeeded)
    return af_parser_error(p, p->name_position, "could not be parsed");
  const af_attribute *twice = entries_sort(state->attributes.items, state->attributes.count);
  return !twice || af_parser_error(p, p->name_position,
                                   "attribute '%s' occurs more than once in the attribute list",
                                   af_attribute_string(twice).data);
}

static bool parse_custom_body(af_parser *p, af_op_state *state, const ResultNames *results,
                              const char *name_position) {
  OpParser *ops = p->ops;
  const CustomOp *outer = ops->custom;
  CustomOp custom = {state, results, ops->default_dialect};
  String outer_name = p->op_name;
  const char *outer_position = p->name_position;

  ops->custom = &custom;
  ops->default_dialect = state->kind->default_dialect;
  p->op_name = state->kind->name;
  p->name_position = name_position;
  bool succeeded = run_parse_hook(p, state);

  ops->custom = outer;
  ops->default_dialect = custom.outer_dialect;
  p->op_name = outer_name;
  p->name_position = outer_position;
  return succeeded;
}

// custom-op ::= bare-name (whatever the op defines) location?
static af_op *parse_custom_op(af_parser *p, af_block *block, const ResultNames *results) {
  af_module *module = p->ops->module;
  String name = token_text(p->token);
  const OpKind *kind = parse_custom_name(p);
  observe(p->observer, (ParseEvent){PARSED_OP_NAME, false, name, kind});
  if (!kind->schema) {
    report_unknown_op(p, kind, name);
    return NULL;
  }
  af_op_state state;
  op_state_init(&state, module, p->scratch, kind, lazy_location_at(module, name.data));
  return parse_custom_body(p, &state, results, name.data) ? finish_op(p, &state, block, name.data)
                                                          : NULL;
}

// Results.

// result-group ::= value-name (`:` integer)?
static bool parse_result_group(af_parser *p, ResultNames *results) {
  String name = token_text(p->token);
  if (!parser_expect(p, AF_TOKEN_PERCENT_NAME, "expected valid ssa identifier"))
    return false;
  uint64_t count = 1;
  if (parser_consume(p, AF_TOKEN_COLON)) {
    if (!parser_at(p, AF_TOKEN_INTEGER))
      return parser_wrong_token(p, "expected integer number of results");
    if (!integer_parse_word(token_text(p->token), &count) || !count)
      return parser_error(p, "expected named operation to have at least 1 result");
    parser_advance(p);
  }
  VECTOR_PUSH(p->scratch, &results->groups, (ResultGroup){name, (uint32_t)count});
  results->count += count;
  return true;
}

// results ::= result-group (`,` result-group)* `=`
bool parse_optional_results(af_parser *p, ResultNames *results) {
  if (!parser_at(p, AF_TOKEN_PERCENT_NAME))
    return true;
  do {
    if (!parse_result_group(p, results))
      return false;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return parser_expect(p, AF_TOKEN_EQUAL, "expected '=' after SSA name");
}

static bool define_results(af_parser *p, const af_op *op, const ResultNames *results) {
  if (!results->groups.count)
    return true;
  const char *start = results->groups.items[0].name.data;
  if (!op->result_count)
    return parser_error_at(p, start, "cannot name an operation with no results");
  if (results->count != op->result_count)
    return parser_error_at(p, start, "operation defines %u results but was provided %zu to bind",
                           op->result_count, results->count);
  uint32_t index = 0;
  for (size_t i = 0; i < results->groups.count; i++) {
    const ResultGroup *group = &results->groups.items[i];
    for (uint32_t number = 0; number < group->count && index < op->result_count; number++)
      if (!scope_define_value(p, &(af_operand){group->name, number}, op_results(op)[index++]))
        return false;
  }
  return true;
}

// Reads the location of an op that the memo knows, and makes the op.
static const af_op *finish_known_op(af_parser *p, af_block *block, const char *name,
                                    KnownOp known) {
  const OpModel *model = known.model;
  af_module *module = p->ops->module;
  LazyLocation at_name = lazy_location_at(module, name), location = at_name;
  if (!parser_count_results(p, model->result_count, name) || !parse_trailing_location(p, &location))
    return NULL;
  LazyLocation inside = model->shares_location ? location : at_name;
  af_region *region = model->region ? region_copy(module, p->scratch, model->region, inside) : NULL;
  return op_create_like(module, model, known.operands, region, location, block);
}

// op ::= generic-op | custom-op
static const af_op *parse_op(af_parser *p, af_block *block, const ResultNames *results) {
  const char *name = p->token.begin;
  KnownOp known;
  af_match recalled = op_memo_recall(p, &known);
  if (recalled != AF_ABSENT)
    return recalled == AF_PRESENT ? finish_known_op(p, block, name, known) : NULL;
  return parser_at(p, AF_TOKEN_STRING) ? parse_generic_op(p, block)
                                       : parse_custom_op(p, block, results);
}

// operation ::= results? op
bool parse_operation(af_parser *p, af_block *block) {
  ArenaMark mark = arena_mark(p->scratch);
  ResultNames results = {0};
  if (!parse_optional_results(p, &results))
    return false;
  parser_expects(p, EXPECT_OP, NULL);
  if (!parser_at(p, AF_TOKEN_STRING) && !at_custom_name(p))
    return parser_wrong_token(p, "expected operation name in quotes");
  const af_op *op = parse_op(p, block, &results);
  if (!op || !define_results(p, op, &results))
    return false;
  arena_rewind(p->scratch, mark);
  return true;
}

// For hooks.

size_t af_named_result_count(af_parser *p) {
  return parser_is_in_op(p) ? p->ops->custom->results->count : 0;
}

af_operand af_named_result(af_parser *p, size_t index) {
  const ResultNames *results = parser_is_in_op(p) ? p->ops->custom->results : NULL;
  for (size_t i = 0; results && i < results->groups.count; i++) {
    ResultGroup group = results->groups.items[i];
    if (index < group.count)
      return (af_operand){{group.name.data + 1, group.name.size - 1}, (uint32_t)index};
    index -= group.count;
  }
  return (af_operand){0};
}

bool af_parse_op_attributes(af_parser *p, af_op_state *state) {
  return af_parse_optional_entries(p, &state->attributes);
}

bool af_parse_op_attributes_with_keyword(af_parser *p, af_op_state *state) {
  return af_parse_optional_entries_with_keyword(p, &state->attributes);
}

af_op *af_parse_generic_op(af_parser *p, af_block *block) {
  if (!parser_is_in_op(p) || !block)
    return NULL;
  if (parser_at(p, AF_TOKEN_STRING))
    return parse_generic_op(p, block);
  parser_wrong_token(p, "expected operation name in quotes");
  return NULL;
}

bool af_parse_generic_op_body(af_parser *p, af_op_state *state) {
  return parser_is_in_op(p) && parse_generic_body(p, state);
}

const char *af_parse_op_name(af_parser *p) {
  if (!parser_is_in_op(p))
    return NULL;
  if (at_custom_name(p))
    return parse_custom_name(p)->name.data;
  parser_error(p, "expected bare identifier or keyword");
  return NULL;
}

af_op_state *af_nested_op_state(af_parser *p, const char *name) {
  if (!parser_is_in_op(p))
    return NULL;
  af_op_state *state = arena_allocate(p->scratch, sizeof(af_op_state));
  op_state_init(state, p->ops->module, p->scratch, op_kind_named(p->context, string_from(name)),
                p->ops->custom->state->location);
  return state;
}
