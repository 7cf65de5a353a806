// Interning kept text, and the note that an error may come from it.
#include "ir/nodes/kept_text.h"

#include "ir/workers.h"

enum { RANGES_CHILD = 1, FIRST_PART_CHILD = 2 };

static bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '.';
}

static const char *word_end(const char *at, const char *end) {
  while (at < end && is_word_character(*at))
    at++;
  return at;
}

static const char *digits_end(const char *at, const char *end) {
  while (at < end && is_digit(*at))
    at++;
  return at;
}

static const char *string_end(const char *quote, const char *end) {
  const char *at = quote + 1;
  while (at < end && *at != '"')
    at += *at == '\\' && at + 1 < end ? 2 : 1;
  return at + (at < end);
}

// Appends the body with only the spaces that a parser could notice: those in strings, and one
// between two words. The `x` after a dimension is no word, since `4 x f32` means `4xf32`.
static void append_without_spaces(Buffer *key, String body) {
  bool follows_word = false, follows_dimension = false, follows_space = false;
  for (const char *at = body.data, *end = at + body.size, *next; at < end; at = next) {
    next = at + 1;
    if (*at == ' ') {
      follows_space = true;
      continue;
    }
    bool is_word = is_word_character(*at) && !(follows_dimension && *at == 'x');
    if (is_word)
      next = is_digit(*at) ? digits_end(at, end) : word_end(at, end);
    else if (*at == '"')
      next = string_end(at, end);
    if (is_word && follows_word && follows_space)
      buffer_append_char(key, ' ');
    buffer_append(key, string_between(at, next));
    follows_word = is_word;
    follows_dimension = is_digit(*at) || *at == '?' || *at == '*' || *at == ']';
    follows_space = false;
  }
}

static void append_pointer(Buffer *key, const void *pointer) {
  buffer_append(key, (String){(const char *)&pointer, sizeof(pointer)});
}

// Returns bytes that are the same for exactly the texts that are one node.
static String identity_of(Arena *arena, const KeptText *text) {
  Buffer key = {.arena = arena};
  append_pointer(&key, text->dialect);
  append_pointer(&key, text->type);
  for (size_t i = 0; i < text->part_count; i++) {
    if (text->parts[i].has_distinct) {
      buffer_append_char(&key, '@');
      append_pointer(&key, text->parts[i].node);
    }
  }
  buffer_append_char(&key, text->is_type ? '!' : '#');
  append_without_spaces(&key, text->body);
  return buffer_string(&key);
}

static String mnemonic_of(String body) {
  const char *at = body.data, *end = at + body.size;
  at += at < end && *at == ' ';
  return string_between(at, word_end(at, end));
}

static const Node *create(af_context *context, const KeptText *text, const DefKind *def) {
  size_t child_count = FIRST_PART_CHILD + text->part_count;
  const void **children = NEW_ARRAY(context->scratch, const void *, child_count);
  size_t *ranges = NEW_ARRAY(context->scratch, size_t, 2 * text->part_count);
  for (size_t i = 0; i < text->part_count; i++) {
    children[FIRST_PART_CHILD + i] = text->parts[i].node;
    ranges[2 * i] = text->parts[i].begin;
    ranges[2 * i + 1] = text->parts[i].end;
  }
  children[0] = af_make_string(context, text->dialect->name);
  children[RANGES_CHILD] = af_make_string(
      context, (String){(const char *)ranges, 2 * text->part_count * sizeof(*ranges)});
  bool has_alias = def && (def->schema->flags & AF_DEF_MNEMONIC_ALIAS);
  NodeKey key = {.family = text->is_type ? NODE_TYPE : NODE_ATTRIBUTE,
                 .kind = text->is_type ? AF_TYPE_OPAQUE : AF_ATTRIBUTE_OPAQUE,
                 .flags = NODE_KEPT_TEXT | (has_alias ? NODE_ALIASABLE : 0),
                 .number = (uintptr_t)def,
                 .type = text->type,
                 .children = (const void *)children,
                 .child_count = child_count,
                 .data = text->body.data,
                 .size = text->body.size};
  return node_intern(context, &key);
}

const Dialect *dialect_keeping_text(af_context *context, String name) {
  CONTEXT_PROTECT(context, const Dialect *, dialect_keeping_text(context, name));
  return string_is(name, "builtin") ? NULL : context->methods->find_dialect(context, name);
}

// The first way in which a text was spelled.
typedef struct Spelling {
  String identity;
  const Node *node;
} Spelling;

static bool has_identity(const void *spelling, const void *identity) {
  return string_equal(((const Spelling *)spelling)->identity, *(const String *)identity);
}

typedef struct NewSpelling {
  af_context *context;
  Spelling *spelling;
} NewSpelling;

static void insert_spelling(void *data) {
  const NewSpelling *added = data;
  shared_state_insert(added->context, &added->context->shared->kept_texts,
                      hash_string(added->spelling->identity), added->spelling);
}

const Node *kept_text_intern(af_context *context, const KeptText *given) {
  CONTEXT_PROTECT(context, const Node *, kept_text_intern(context, given));
  KeptText text = *given;
  const DefKind *def =
      context->methods->find_def(text.dialect, text.is_type, mnemonic_of(text.body));
  // A typed attribute with no type written has the type `none`.
  if (!text.is_type && !text.type && (!def || def_has_trait(def, "TypedAttr")))
    text.type = af_make_none_type(context);

  ArenaMark mark = arena_mark(context->scratch);
  String identity = identity_of(context->scratch, &text);
  Spelling *spelling = shared_table_find(&context->shared->kept_texts, hash_string(identity),
                                         has_identity, &identity);
  if (!spelling) {
    require_first_worker();
    spelling = NEW(context->arena, Spelling);
    *spelling = (Spelling){{string_copy(context->arena, identity), identity.size},
                           create(context, &text, def)};
    with_shared_lock(context, insert_spelling, &(NewSpelling){context, spelling});
  }
  arena_rewind(context->scratch, mark);
  return spelling->node;
}

const DefKind *node_declared_def(const Node *node) {
  if (node_is_opaque(node))
    return (const DefKind *)(uintptr_t)node->number;
  return node->family == NODE_TYPE ? type_def((const af_type *)node)
                                   : attribute_def((const af_attribute *)node);
}

size_t kept_text_part_count(const Node *node) {
  return node_is_kept_text(node) ? node->child_count - FIRST_PART_CHILD : 0;
}

KeptPart kept_text_part(const Node *node, size_t index) {
  const size_t *ranges = ((const Node *)node_child(node, RANGES_CHILD))->data;
  return (KeptPart){.begin = ranges[2 * index],
                    .end = ranges[2 * index + 1],
                    .node = node_child(node, FIRST_PART_CHILD + index)};
}

static bool holds_kept_text(const Node *node) { return node && (node->flags & NODE_KEPT_TEXT); }

const Node *kept_text_within(const void *type_or_attribute) {
  const Node *node = type_or_attribute;
  if (!holds_kept_text(node))
    return NULL;
  while (!node_is_kept_text(node)) {
    // A mutable child may lead back here. The one that gave the flag is older than its parent.
    const Node *inner = (const Node *)node->type;
    for (size_t i = node->child_count; i--;) {
      const Node *child = node_child(node, i);
      if (holds_kept_text(child) && child->id < node->id)
        inner = child;
    }
    node = inner;
  }
  return node;
}

bool message_quotes_kept_text(const af_context *context, const char *message) {
  return context->quoted_kept_text && strstr(message, context->quoted_kept_text->data);
}

void note_kept_text(af_context *context, const char *message, const Node *suspect) {
  const Node *node =
      message_quotes_kept_text(context, message) ? context->quoted_kept_text : suspect;
  context->quoted_kept_text = NULL;
  if (!node)
    return;
  String mnemonic = mnemonic_of(node_string(node));
  report_note(&context->diagnostics, (Span){0},
              "this error may come from '%c%s%s%.*s', which is kept as text for want of a hook: "
              "its parameters are unknown, and it equals only what is spelled alike",
              node->family == NODE_TYPE ? '!' : '#', node_string(node_child(node, 0)).data,
              mnemonic.size ? "." : "", STRING_ARGS(mnemonic));
}
