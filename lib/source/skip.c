// Skips what the parser has failed to read. The names that it defines are defined all the same, and
// its regions are handed back to the parser.
#include "source/reader_state.h"

#include "ir/nodes/type.h"

#define STAND_IN_NAME "<unread>"

typedef VECTOR(af_argument) ArgumentList;

// A walk over the lexemes of an op's own text.
typedef struct Skip {
  Reader *reader;
  af_parser *parser;
  const Lexemes *lexemes;
  size_t first, at, end;
  bool has_cursor;        // Completion is asked for on its last line.
  size_t next_region;     // Among those that the parser had read before it failed.
  size_t last_region;     // The `{` of the last region that it had not, or 0.
  ArgumentList arguments; // What the text so far seems to declare for its regions.
  af_op_state stand_in;
} Skip;

bool op_is_stand_in(const af_op *op) { return op && string_is(op->kind->name, STAND_IN_NAME); }

bool type_is_unknown(const af_type *type) {
  return type && type_kind(type) == AF_TYPE_OPAQUE &&
         string_is(node_string(&type->node), STAND_IN_NAME);
}

// Returns NULL if the text is too large.
static const Outline *prepare(Reader *r) {
  af_parser *p = r->parser;
  String text = string_between(p->source->begin, p->source->end);
  if (text.size > LEXEMES_SIZE_LIMIT)
    return NULL;
  if (!r->outline.lexemes.items) {
    r->outline = outline_build(r->arena, r->context, text);
    p->ops->scopes.unknown_type =
        type_opaque(r->context, AF_STRING("asmform"), AF_STRING(STAND_IN_NAME));
  }
  return &r->outline;
}

// Names.

static af_token kind_at(const Lexemes *lexemes, size_t index) { return lexemes->items[index].kind; }

static bool touches_next(const Lexemes *lexemes, size_t index) {
  return lexemes->items[index].end == lexemes->items[index + 1].begin;
}

static StringMap *aliases_for(af_parser *p, String alias) {
  return alias.data[0] == '!' ? &p->type_aliases : &p->attribute_aliases;
}

static String without_sigil(String name) { return (String){name.data + 1, name.size - 1}; }

// Not `#dialect.name`, `#dialect<...>`, or the `#1` of `%x#1`.
static bool is_alias_use(const Lexemes *lexemes, size_t index) {
  String text = lexeme_text(lexemes, index);
  af_token kind = kind_at(lexemes, index);
  return (kind == AF_TOKEN_HASH_NAME || kind == AF_TOKEN_EXCLAMATION_NAME) &&
         !memchr(text.data, '.', text.size) && text.data[text.size] != '<' &&
         !(index && kind_at(lexemes, index - 1) == AF_TOKEN_PERCENT_NAME);
}

static void report_alias_or_symbol(Reader *r, const Lexemes *lexemes, size_t index) {
  af_parser *p = r->parser;
  String text = lexeme_text(lexemes, index);
  Token token;
  if (is_alias_use(lexemes, index)) {
    const void *value = string_map_get(aliases_for(p, text), without_sigil(text));
    observe(r->client, (ParseEvent){PARSED_ALIAS, false, text, value});
  } else if (kind_at(lexemes, index) == AF_TOKEN_AT_NAME &&
             !lex_token(text.data, p->source->end, &token)) {
    const af_attribute *name = af_make_string(r->context, token_string_value(p->scratch, token));
    observe(r->client, (ParseEvent){PARSED_SYMBOL, false, text, name});
  }
}

void report_names_in(Reader *r, String text) {
  if (!r->client || text.size > LEXEMES_SIZE_LIMIT)
    return;
  Lexemes lexemes = lexemes_read(r->parser->scratch, text);
  for (size_t i = 0; i < lexemes.count; i++)
    report_alias_or_symbol(r, &lexemes, i);
}

static bool is_listed(const ArgumentList *arguments, String name) {
  enum { LOOKBACK = 64 }; // A name that is listed twice all the same is only defined twice.
  size_t first = arguments->count > LOOKBACK ? arguments->count - LOOKBACK : 0;
  for (size_t i = first; i < arguments->count; i++)
    if (string_equal(arguments->items[i].name.name, name))
      return true;
  return false;
}

// Before a region, `%x = ...`, `%x: type` and a name that is not in scope declare its arguments.
// Only the first is sure to, so the others are reported as uses too.
static void visit_value(Skip *s) {
  af_parser *p = s->parser;
  af_operand name = {lexeme_text(s->lexemes, s->at), 0};
  const Binding *binding = scope_find_value(p, &name);
  af_token next = kind_at(s->lexemes, s->at + 1);
  bool is_assigned = next == AF_TOKEN_EQUAL;
  bool is_typed = next == AF_TOKEN_COLON && touches_next(s->lexemes, s->at);
  bool is_argument = s->at < s->last_region && next != AF_TOKEN_HASH_NAME &&
                     (is_assigned || is_typed || !binding) && !is_listed(&s->arguments, name.name);
  if (is_argument)
    VECTOR_PUSH(p->scratch, &s->arguments,
                (af_argument){.name = name, .type = p->ops->scopes.unknown_type});
  if (!is_argument || !is_assigned)
    observe(s->reader->client,
            (ParseEvent){PARSED_VALUE, false, name.name, binding ? binding->value : NULL});
}

// Regions.

static bool opens_region(const Lexemes *lexemes, size_t index) {
  unsigned flags = lexemes->items[index].flags;
  return (flags & LEXEME_IS_REGION) && (flags & LEXEME_OPENS);
}

// An op in custom form often makes its own dialect the default, as `func.func` does.
static String guess_default_dialect(const Skip *s) {
  const Attempt *attempt = s->reader->attempt;
  if (!attempt->kind || string_starts_with(attempt->name, "\""))
    return s->parser->ops->default_dialect;
  return attempt->kind->default_dialect.size ? attempt->kind->default_dialect
                                             : op_name_dialect(attempt->kind->name);
}

static bool read_region(Skip *s) {
  af_parser *p = s->parser;
  OpParser *ops = p->ops;
  String outer_dialect = ops->default_dialect;
  const char *outer_region = ops->scopes.skipped_region;
  ops->default_dialect = guess_default_dialect(s);
  ops->scopes.skipped_region = lexeme_begin(s->lexemes, s->at);
  parser_reset(p, ops->scopes.skipped_region);
  bool has_label = kind_at(s->lexemes, s->at + 1) == AF_TOKEN_CARET_NAME;
  bool succeeded = parse_region(p, af_op_state_add_region(&s->stand_in), s->arguments.items,
                                has_label ? 0 : s->arguments.count, false);
  ops->default_dialect = outer_dialect;
  ops->scopes.skipped_region = outer_region;
  s->at = lexemes_find(s->lexemes, p->previous_end);
  return succeeded;
}

// No region is read twice, or nested failures would take exponential time.
static bool adopt_region(Skip *s) {
  const Reader *r = s->reader;
  if (s->next_region == r->regions.count)
    return false;
  ParseEvent event = r->regions.items[s->next_region];
  if (s->at < s->end && lexeme_begin(s->lexemes, s->at) < event.text.data)
    return false;
  af_region *region = (af_region *)event.entity;
  if (!region->op)
    VECTOR_PUSH(s->stand_in.arena, &s->stand_in.regions, region);
  size_t after = lexemes_find(s->lexemes, event.text.data + event.text.size);
  s->at = after > s->at ? after : s->at;
  s->next_region++;
  return true;
}

// The outline may have taken the region around this op for a dictionary, and so end too late.
static void find_end(Skip *s, const OutlineItem *item) {
  const Outline *outline = &s->reader->outline;
  const Reader *r = s->reader;
  const char *read_until =
      s->next_region < r->regions.count ? VECTOR_LAST(&r->regions).text.data : NULL;
  size_t limit = item ? item->end : s->first + 1;
  for (s->end = s->first; s->end < limit; s->end = outline_next(outline, s->end)) {
    const Lexeme *lexeme = &s->lexemes->items[s->end];
    if (s->end > s->first && lexeme->kind == AF_TOKEN_RIGHT_BRACE &&
        (lexeme->flags & LEXEME_CLOSES) && lexeme->partner < s->first)
      break;
    if (opens_region(s->lexemes, s->end) &&
        (!read_until || lexeme_begin(s->lexemes, s->end) > read_until))
      s->last_region = s->end;
  }
}

static bool walk(Skip *s) {
  for (;;) {
    if (adopt_region(s))
      continue;
    if (s->at >= s->end)
      return true;
    af_token kind = kind_at(s->lexemes, s->at);
    if (opens_region(s->lexemes, s->at)) {
      if (!read_region(s))
        return false;
      continue;
    }
    if (kind == AF_TOKEN_PERCENT_NAME)
      visit_value(s);
    else if (kind == AF_TOKEN_CARET_NAME && s->at > s->first)
      scope_use_block(s->parser, lexeme_text(s->lexemes, s->at));
    else
      report_alias_or_symbol(s->reader, s->lexemes, s->at);
    s->at++;
  }
}

// Ops.

// Leaves the walk at the op's name.
static ResultNames read_results(Skip *s) {
  af_parser *p = s->parser;
  ResultNames results = {0};
  Observer *observer = p->observer;
  p->observer = NULL; // Completion has seen this text.
  s->reader->attempt->stage = SKIPPING_QUIETLY;
  parser_reset(p, s->reader->attempt->start);
  if (parse_optional_results(p, &results))
    s->at = lexemes_find(s->lexemes, p->previous_end);
  else
    results = (ResultNames){0};
  s->reader->attempt->stage = SKIPPING;
  p->observer = observer;
  return results;
}

// A clash is reported, unless the op has had its error or the parser has defined this very name.
static void define_result(Skip *s, af_operand name, const af_value *value) {
  const Binding *earlier = scope_find_value(s->parser, &name);
  Attempt *attempt = s->reader->attempt;
  if (earlier && earlier->is_defined && !scope_may_shadow(s->parser, earlier) &&
      (attempt->has_error || earlier->name.name.data == name.name.data))
    return;
  scope_define_value(s->parser, &name, value);
}

static af_op *create_stand_in(Skip *s, af_block *block, const ResultNames *results) {
  af_parser *p = s->parser;
  if (!parser_count_results(p, results->count, lexeme_begin(s->lexemes, s->first)))
    return NULL;
  for (size_t i = 0; i < results->count; i++)
    VECTOR_PUSH(p->scratch, &s->stand_in.result_types, p->ops->scopes.unknown_type);
  return op_create(&s->stand_in, block, NULL);
}

static void define_results(Skip *s, const af_op *op, const ResultNames *results) {
  const af_value *const *value = op_results(op);
  const af_value *const *end = value + op->result_count;
  for (size_t i = 0; i < results->groups.count; i++)
    for (uint32_t number = 0; number < results->groups.items[i].count && value < end; number++)
      define_result(s, (af_operand){results->groups.items[i].name, number}, *value++);
}

// Makes the client's innermost open op be this one, whether or not the parser came to its name.
static void open_op(Skip *s) {
  Reader *r = s->reader;
  Attempt *attempt = r->attempt;
  String nothing = {lexeme_begin(s->lexemes, s->first), 0};
  for (; attempt->open_op_count > 1; attempt->open_op_count--)
    observe(r->client, (ParseEvent){PARSED_SKIPPED_OP, true, nothing, NULL});
  if (attempt->kind)
    return;
  attempt->name = nothing;
  observe(r->client, (ParseEvent){PARSED_OP_NAME, false, nothing, s->stand_in.kind});
}

static bool skip_op(Skip *s, af_block *block) {
  Attempt *attempt = s->reader->attempt;
  af_parser *p = s->parser;
  af_module *module = p->ops->module;
  const char *reached = p->previous_end;
  ResultNames results = read_results(s);
  op_state_init(&s->stand_in, module, p->scratch,
                op_kind_named(p->context, AF_STRING(STAND_IN_NAME)),
                lazy_location_at(module, lexeme_begin(s->lexemes, s->at)));
  if (attempt->is_complete) { // Only the names of its results are at fault.
    s->at = lexemes_find(s->lexemes, reached);
  } else {
    open_op(s);
    if (!walk(s))
      return false;
  }
  if (attempt->is_complete && !results.count)
    return true;
  const af_op *op = create_stand_in(s, block, &results);
  if (!op)
    return false;
  if (!attempt->is_complete) {
    String text = string_between(attempt->name.data, lexeme_end(s->lexemes, s->at - 1));
    observe(s->reader->client, (ParseEvent){PARSED_SKIPPED_OP, true, text, op});
  }
  if (!s->has_cursor)
    define_results(s, op, &results);
  return true;
}

// Aliases. The placeholder for an attribute is a location, which can stand in more places.

static void skip_alias(Skip *s) {
  af_parser *p = s->parser;
  String alias = lexeme_text(s->lexemes, s->first);
  for (s->at++; s->at < s->end; s->at++)
    report_alias_or_symbol(s->reader, s->lexemes, s->at);
  if (string_map_get(aliases_for(p, alias), without_sigil(alias)))
    return;
  const void *value = alias.data[0] == '!' ? (const void *)p->ops->scopes.unknown_type
                                           : p->context->unknown_location;
  string_map_set(p->arena, aliases_for(p, alias), without_sigil(alias), value);
  s->reader->attempt->is_uncertain = true;
  observe(s->reader->client, (ParseEvent){PARSED_ALIAS, true, alias, NULL});
}

// Completion. Returns whether the cursor, at the end of the text, is on this item's last line.
static bool holds_cursor(const Skip *s) {
  const af_parser *p = s->parser;
  if (!parser_is_completing(p) || s->end < s->lexemes->count)
    return false;
  String gap = string_between(lexeme_end(s->lexemes, s->lexemes->count - 1), p->source->end);
  return !memchr(gap.data, '\n', gap.size);
}

// Nothing says what such an op takes, so any name will do.
static bool expect_any_name(const af_parser *p) {
  parser_expects_at_end(p, EXPECT_VALUE, NULL);
  parser_expects_at_end(p, EXPECT_NAME, NULL);
  return false;
}

bool skip_item(Reader *r, af_block *block) {
  const Outline *outline = prepare(r);
  if (!outline)
    return false;
  af_parser *p = r->parser;
  Attempt *attempt = r->attempt;
  Skip s = {r, p, &outline->lexemes, .next_region = attempt->first_region};
  s.first = s.at = lexemes_find(s.lexemes, attempt->start);
  if (s.first == s.lexemes->count)
    return false;
  const OutlineItem *item = outline_item_at(outline, attempt->start);
  find_end(&s, item);
  s.has_cursor = holds_cursor(&s);
  if (s.has_cursor && p->token.kind == AF_TOKEN_END && (!attempt->is_uncertain || !attempt->kind))
    return false; // The parser has said what it expects there.
  observe(r->client, (ParseEvent){PARSED_FAILURE, .text = lexemes_text(s.lexemes, s.first, s.end)});
  if (item && item->kind == ITEM_ALIAS && item->first == s.first)
    skip_alias(&s);
  else if (!skip_op(&s, block))
    return false;
  if (s.has_cursor)
    return expect_any_name(p);
  attempt->stage = SKIPPING;
  parser_reset(p, lexeme_end(s.lexemes, s.at - 1));
  return true;
}

// Labels.

bool skip_label(Reader *r, af_block *block, const char *after_name) {
  const Outline *outline = prepare(r);
  af_parser *p = r->parser;
  if (!outline || p->token.kind == AF_TOKEN_END)
    return false;
  const Lexemes *lexemes = &outline->lexemes;
  size_t at = lexemes_find(lexemes, after_name);
  size_t end = kind_at(lexemes, at) == AF_TOKEN_LEFT_PAREN ? lexeme_skip(lexemes, at) : at;
  for (; at < end; at++) {
    af_operand name = {lexeme_text(lexemes, at), 0};
    report_alias_or_symbol(r, lexemes, at);
    if (kind_at(lexemes, at) != AF_TOKEN_PERCENT_NAME)
      continue;
    const Binding *earlier = scope_find_value(p, &name);
    if (!earlier || !earlier->is_defined || scope_may_shadow(p, earlier))
      scope_define_value(p, &name,
                         block_add_argument(block, p->ops->scopes.unknown_type,
                                            lazy_location_at(block->module, name.name.data)));
  }
  end += kind_at(lexemes, end) == AF_TOKEN_COLON;
  observe(r->client, (ParseEvent){PARSED_UNCERTAIN_OP, .text = {after_name, 0}});
  parser_reset(p, lexeme_end(lexemes, end - 1));
  return true;
}
