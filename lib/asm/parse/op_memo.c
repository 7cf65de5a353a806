// The key is the op's text without the names of values, then the token that follows it, by which a
// parser tells that an optional part is absent, and then the default dialect if the name needs it.
#include "asm/parse/op_memo.h"

#include "asm/parse/memo.h"
#include "asm/parse/runs.h"

enum { LONGEST_OP_TEXT = 448 };

// Of the latest op. It is too large to have one on the stack for each level of regions.
typedef struct OpKey {
  String text; // In the source. Its `data` is NULL if the op is not to be remembered.
  size_t effects;
  uint64_t hash;
  size_t name_count, size;
  String names[MOST_LOGGED_USES];
  const af_value *operands[MOST_LOGGED_USES];
  char bytes[LONGEST_OP_TEXT];
} OpKey;

// An entry has one for each operand, and then the op's model.
typedef struct OperandSource {
  uint32_t name; // An index into the key's.
  uint32_t number;
} OperandSource;

static const char *guess_end(const char *at, const char *limit) {
  static const char location[] = " loc(";
  size_t room = (size_t)(limit - at);
  const char *end = memchr(at, '\n', room < LONGEST_OP_TEXT ? room : LONGEST_OP_TEXT);
  if (!end)
    return NULL;
  end -= end[-1] == '\r';
  if (end[-1] != ')')
    return end[-1] == '{' ? NULL : end;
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

static bool add_text(OpKey *key, const char *at, const char *end, const char *limit) {
  char *to = key->bytes;
  key->name_count = 0;
  for (const char *name; (name = skip_run(RUN_WITHOUT_VALUES, at, limit)) < end;) {
    Token token;
    if (*name != '%' || key->name_count == MOST_LOGGED_USES || lex_token(name, limit, &token))
      return false;
    bytes_copy(to, at, (size_t)(name + 1 - at));
    to += name + 1 - at;
    key->names[key->name_count++] = string_between(name, token.end);
    at = token.end;
  }
  bytes_copy(to, at, (size_t)(end - at));
  key->size = (size_t)(to - key->bytes + (end - at));
  return true;
}

static bool add_line(OpKey *key, String text) {
  if (text.size >= sizeof key->bytes - key->size)
    return false;
  key->bytes[key->size] = '\n';
  bytes_copy(key->bytes + key->size + 1, text.data, text.size);
  key->size += 1 + text.size;
  return true;
}

// A rule may look further than one token, so the name of a result counts only if `=` follows it.
static bool add_follower(OpKey *key, const Token *next) {
  if (next->kind == AF_TOKEN_PERCENT_NAME && next->end[0] == ' ' && next->end[1] == '=')
    return add_line(key, AF_STRING("%"));
  return (next->kind == AF_TOKEN_KEYWORD || next->kind == AF_TOKEN_RIGHT_BRACE ||
          next->kind == AF_TOKEN_STRING) &&
         add_line(key, string_between(next->begin, next->end));
}

static bool make_key(const af_parser *p, OpKey *key, const char *end, Token *next) {
  const char *limit = p->source->end;
  String name = string_between(p->token.begin, p->token.end);
  if (!add_text(key, name.data, end, limit) || lex_token(end, limit, next))
    return false;
  if (p->token.kind == AF_TOKEN_STRING)
    return next->kind != AF_TOKEN_LESS;
  return add_follower(key, next) &&
         (op_name_has_dialect(name) || add_line(key, p->ops->default_dialect));
}

// It grows whenever parsing does something that a copy of the op would not.
static size_t count_effects(const af_parser *p) {
  return p->side_effects + p->context->diagnostics.count + parser_counted_size(p);
}

af_match op_memo_recall(af_parser *p, KnownOp *known) {
  const char *end = memo_is_usable(p) ? guess_end(p->token.begin, p->source->end) : NULL;
  if (!end)
    return AF_ABSENT;
  Memo *memo = memo_of(p);
  OpKey *key = memo->op_key = memo->op_key ? memo->op_key : NEW(memo->arena, OpKey);
  Token next;
  key->text.data = NULL;
  if (!make_key(p, key, end, &next))
    return AF_ABSENT;
  key->hash = hash_bytes(key->bytes, key->size, 0);
  const OperandSource *sources =
      recent_find(&memo->ops, (String){key->bytes, key->size}, key->hash);
  if (!sources) {
    key->text = string_between(p->token.begin, end);
    key->effects = count_effects(p);
    p->ops->use_count = 0;
    p->ops->implied.copy = NULL;
    return AF_ABSENT;
  }
  p->previous_end = end;
  p->token = next;
  *known = (KnownOp){(const OpModel *)(sources + key->name_count), key->operands};
  for (size_t i = 0; i < key->name_count; i++) {
    af_operand operand = {key->names[sources[i].name], sources[i].number};
    key->operands[i] = scope_use_value(p, &operand, op_model_operand_type(known->model, i));
    if (!key->operands[i])
      return AF_FAILED;
  }
  return AF_PRESENT;
}

// Returns false unless the operands are just the names that the key leaves out.
static bool match_operands(const OpParser *ops, const OpKey *key, OperandSource *sources) {
  uint32_t unused = (UINT32_C(1) << key->name_count) - 1;
  for (size_t i = 0; i < key->name_count; i++) {
    uint32_t name = 0;
    while (name < key->name_count && key->names[name].data != ops->uses[i].name.data)
      name++;
    if (!(unused >> name & 1))
      return false;
    unused &= ~(UINT32_C(1) << name);
    sources[i] = (OperandSource){name, ops->uses[i].number};
  }
  return true;
}

void op_memo_store(af_parser *p, const af_op *op, const af_op_state *state, String text) {
  OpKey *key = p->memo ? p->memo->op_key : NULL;
  if (!key || key->text.data != text.data || key->text.size != text.size)
    return;
  key->text.data = NULL; // The same text may be read again.
  OperandSource sources[MOST_LOGGED_USES];
  bool is_implied = parser_implied_only_region(p, state);
  if ((op->region_count && !is_implied) || op->successor_count ||
      count_effects(p) != key->effects || op->operand_count != key->name_count ||
      p->ops->use_count != key->name_count || !match_operands(p->ops, key, sources))
    return;
  size_t sources_size = key->name_count * sizeof(OperandSource);
  char *entry = recent_add(p->memo->arena, &p->memo->ops, (String){key->bytes, key->size},
                           key->hash, sources_size + op_model_size(op));
  if (!entry)
    return;
  bytes_copy(entry, (const char *)sources, sources_size);
  op_model_fill((OpModel *)(entry + sources_size), op, is_implied ? p->ops->implied.model : NULL,
                state->shares_location);
}
