// The key is the op's kind, its text without the names of values, and the token that follows it, by
// which a parser tells that an optional part is absent.
#include "interp/op/parsed.h"

#include "asm/parse/memo.h"
#include "asm/parse/op_parser.h"

typedef struct ParsedOperand {
  const af_type *type;
  uint32_t name, number; // `name` is an index into the key's.
} ParsedOperand;

// Its operands are followed by its attributes, its result types and its slots.
typedef struct ParsedOp {
  uint32_t attribute_count, result_count;
  ParsedOperand operands[];
} ParsedOp;

static const char *guess_end(const char *at, const char *limit) {
  static const char location[] = " loc(";
  size_t room = (size_t)(limit - at);
  const char *end = memchr(at, '\n', room < LONGEST_PARSED_TEXT ? room : LONGEST_PARSED_TEXT);
  if (!end)
    return NULL;
  end -= end[-1] == '\r';
  if (end[-1] != ')')
    return end;
  // Only an alias is short enough to look for. Exporters write nothing else.
  const char *alias = end - 1;
  while (alias > at && alias[-1] != '(' && alias[-1] != ' ')
    alias--;
  const char *keyword = alias - strlen(location);
  return (size_t)(alias - at) > strlen(location) &&
                 string_is(string_between(keyword, alias), location)
             ? keyword
             : end;
}

static void add_to_key(ParsedKey *key, const char *begin, const char *end) {
  bytes_copy(key->bytes + key->size, begin, (size_t)(end - begin));
  key->size += (size_t)(end - begin);
}

static bool add_text(ParsedKey *key, const char *at, const char *end, const char *limit) {
  for (const char *name; (name = memchr(at, '%', (size_t)(end - at)));) {
    Token token;
    if (key->name_count == MOST_PARSED_NAMES || lex_token(name, limit, &token))
      return false;
    add_to_key(key, at, name + 1);
    key->names[key->name_count++] = token_text(token);
    at = token.end;
  }
  add_to_key(key, at, end);
  return true;
}

// A rule may look further than one token, so the name of a result counts only if `=` follows it.
static bool add_follower(ParsedKey *key, Token next) {
  if (next.kind == AF_TOKEN_PERCENT_NAME && next.end[0] == ' ' && next.end[1] == '=')
    next.end = next.begin + 1;
  else if (next.kind != AF_TOKEN_KEYWORD && next.kind != AF_TOKEN_RIGHT_BRACE &&
           next.kind != AF_TOKEN_STRING)
    return false;
  if (token_text(next).size >= sizeof key->bytes - key->size)
    return false;
  key->bytes[key->size++] = '\n';
  add_to_key(key, next.begin, next.end);
  return true;
}

static af_match replay(af_parser *parser, af_op_state *state, const ParsedKey *key,
                       const ParsedOp *parsed) {
  const af_named_attribute *attributes = (const void *)(parsed->operands + key->name_count);
  const af_type *const *results = (const af_type *const *)(attributes + parsed->attribute_count);
  const af_attribute *const *slots = (const af_attribute *const *)(results + parsed->result_count);
  for (size_t i = 0; i < parsed->attribute_count; i++)
    VECTOR_PUSH(state->arena, &state->attributes, attributes[i]);
  for (size_t i = 0; i < parsed->result_count; i++)
    VECTOR_PUSH(state->arena, &state->result_types, results[i]);
  for (size_t i = 0; i < state->kind->slot_count; i++)
    state->slots[i] = slots[i];
  for (size_t i = 0; i < key->name_count; i++) {
    ParsedOperand operand = parsed->operands[i];
    if (!resolve_use(parser, state, (af_operand){key->names[operand.name], operand.number},
                     operand.type))
      return AF_FAILED;
  }
  return AF_PRESENT;
}

af_match parsed_recall(af_parser *parser, af_op_state *state, ParsedKey *key) {
  const Interpreter *interpreter = parser->context->interpreter;
  const char *begin = parser->token.begin, *limit = parser->source->end;
  key->end = NULL;
  // An op that ends with its name is followed by the next line.
  if (!state->kind->binding->has_plain_syntax || begin > parser->previous_end + 1 ||
      *parser->previous_end == '\n' || parser->observer || interpreter->tracer)
    return AF_ABSENT;
  const char *end = guess_end(begin, limit);
  Token next;
  key->size = key->name_count = 0;
  add_to_key(key, (const char *)&state->kind, (const char *)(&state->kind + 1));
  if (!end || !add_text(key, parser->previous_end, end, limit) || lex_token(end, limit, &next) ||
      !add_follower(key, next))
    return AF_ABSENT;
  key->end = end;
  key->side_effects = parser->side_effects;
  key->uncacheable_reads = interpreter->uncacheable_reads;
  key->hash = hash_bytes(key->bytes, key->size, 0);
  const ParsedOp *parsed =
      recent_find(&memo_of(parser)->ops, (String){key->bytes, key->size}, key->hash);
  if (!parsed)
    return AF_ABSENT;
  parser->previous_end = end;
  parser->token = next;
  return replay(parser, state, key, parsed);
}

// Returns false unless the operands are just the names that the key leaves out.
static bool match_operands(const OpParse *parse, const ParsedKey *key, ParsedOperand *operands) {
  const af_op_state *state = parse->state;
  uint32_t unused = (UINT32_C(1) << key->name_count) - 1;
  size_t count = 0;
  for (size_t part = 0; part <= parse->schema->operand_count; part++) {
    // Those that `operands` read are resolved first.
    const af_operand_list *list =
        &parse->operands[part ? part - 1 : parse->schema->operand_count].operands;
    for (size_t i = 0; i < list->count; i++, count++) {
      uint32_t name = 0;
      while (name < key->name_count && key->names[name].data != list->items[i].name.data)
        name++;
      if (!(unused >> name & 1) || count == state->operands.count)
        return false;
      unused &= ~(UINT32_C(1) << name);
      operands[count] =
          (ParsedOperand){state->operands.items[count]->type, name, list->items[i].number};
    }
  }
  return !unused && count == state->operands.count;
}

static char *put(char *to, const void *items, size_t size) {
  bytes_copy(to, items, size);
  return to + size;
}

void parsed_store(const OpParse *parse, const ParsedKey *key) {
  af_parser *parser = parse->parser;
  const af_op_state *state = parse->state;
  ParsedOperand operands[MOST_PARSED_NAMES];
  if (parser->previous_end != key->end || parser->side_effects != key->side_effects ||
      parser->context->interpreter->uncacheable_reads != key->uncacheable_reads ||
      !match_operands(parse, key, operands))
    return;
  size_t operands_size = key->name_count * sizeof(ParsedOperand),
         attributes_size = state->attributes.count * sizeof(af_named_attribute),
         results_size = state->result_types.count * sizeof(void *),
         slots_size = state->kind->slot_count * sizeof(void *);
  Memo *memo = memo_of(parser);
  ParsedOp *parsed =
      recent_add(memo->arena, &memo->ops, (String){key->bytes, key->size}, key->hash,
                 sizeof(ParsedOp) + operands_size + attributes_size + results_size + slots_size);
  if (!parsed)
    return;
  parsed->attribute_count = (uint32_t)state->attributes.count;
  parsed->result_count = (uint32_t)state->result_types.count;
  char *to = put((char *)parsed->operands, operands, operands_size);
  to = put(to, state->attributes.items, attributes_size);
  to = put(to, (const void *)state->result_types.items, results_size);
  put(to, (const void *)state->slots, slots_size);
}
