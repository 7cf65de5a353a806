// One pass over the lexemes, which decides of each `{` whether it opens a region, and of each token
// in a region whether it starts an item.
#include "source/outline.h"

#include "ir/ops/operation.h"

// The top level, or a bracket that is open.
typedef struct Level {
  uint32_t opener;        // NO_ITEM at the top level.
  uint32_t owner;         // The item that the bracket is part of.
  uint32_t current;       // The last item so far directly inside it.
  bool holds_items;       // It is a region or the top level.
  bool is_unclosed;       // It is neither, and ends at the next line that starts like an op.
  bool is_dialect_known;  // The ops around it are registered, so `default_dialect` can be trusted.
  String default_dialect; // What a name with no dialect belongs to.
} Level;

typedef struct Builder {
  Arena *arena;
  af_context *context;
  Outline outline;
  Lexeme *lexemes;
  VECTOR(Level) levels;
  Buffer name;
} Builder;

static bool is_kind(const Builder *b, size_t index, af_token kind) {
  return b->lexemes[index].kind == kind;
}

static String text_of(const Builder *b, size_t index) {
  return lexeme_text(&b->outline.lexemes, index);
}

static bool has_dialect(String name) { return memchr(name.data, '.', name.size); }

// Returns NULL unless the op is registered.
static const OpKind *registered_op(Builder *b, String default_dialect, String name) {
  if (!b->context)
    return NULL;
  if (!has_dialect(name)) {
    b->name.size = 0;
    buffer_format(&b->name, "%.*s.%.*s", STRING_ARGS(default_dialect), STRING_ARGS(name));
    name = buffer_string(&b->name);
  }
  const OpKind *kind = op_kind_named(b->context, name);
  return kind->schema ? kind : NULL;
}

static bool is_generic_name(const Builder *b, size_t index) {
  return is_kind(b, index, AF_TOKEN_STRING) && is_kind(b, index + 1, AF_TOKEN_LEFT_PAREN);
}

// results ::= `%name` (`:` integer)? (`,` ...)* `=`. Returns the index of the op's name, or 0.
static size_t name_after_results(const Builder *b, size_t at) {
  while (is_kind(b, at, AF_TOKEN_PERCENT_NAME)) {
    at += is_kind(b, at + 1, AF_TOKEN_COLON) && is_kind(b, at + 2, AF_TOKEN_INTEGER) ? 3 : 1;
    if (is_kind(b, at, AF_TOKEN_EQUAL)) {
      bool is_word = b->lexemes[at + 1].keyword != KEYWORD_NOT &&
                     b->lexemes[at + 1].keyword != KEYWORD_INTEGER_TYPE;
      return is_word || is_generic_name(b, at + 1) || is_kind(b, at + 1, AF_TOKEN_END) ? at + 1 : 0;
    }
    if (!is_kind(b, at++, AF_TOKEN_COMMA))
      break;
  }
  return 0;
}

// label ::= `^name` (`(` ... `)`)? `:`. Returns the index after it, or 0.
static size_t label_end(const Builder *b, size_t at) {
  if (!is_kind(b, at++, AF_TOKEN_CARET_NAME))
    return 0;
  if (is_kind(b, at, AF_TOKEN_LEFT_PAREN))
    at = lexeme_skip(&b->outline.lexemes, at);
  return is_kind(b, at, AF_TOKEN_COLON) ? at + 1 : 0;
}

// Whether the token before this one cannot end an op.
static bool must_continue(const Builder *b, size_t index) {
  af_token before = b->lexemes[index - 1].kind;
  return before == AF_TOKEN_COMMA || before == AF_TOKEN_EQUAL || before == AF_TOKEN_ARROW ||
         before == AF_TOKEN_COLON;
}

// Whether the token at the start of a line is the name of an op, by its looks alone.
static bool looks_like_name(const Builder *b, size_t index) {
  return is_generic_name(b, index) ||
         (is_kind(b, index, AF_TOKEN_KEYWORD) && has_dialect(text_of(b, index)) &&
          !is_kind(b, index + 1, AF_TOKEN_EQUAL));
}

static bool is_usual_bare_name(String word) {
  return string_is(word, "return") || string_is(word, "call") || string_is(word, "yield") ||
         string_is(word, "module");
}

// Where dialects cannot say, a word starts an op unless the author indented it under the last one.
static bool is_bare_name(Builder *b, const Level *level, size_t index) {
  String word = text_of(b, index);
  if (is_usual_bare_name(word) || registered_op(b, level->default_dialect, word))
    return true;
  if (level->is_dialect_known || b->lexemes[index].keyword != KEYWORD_PLAIN)
    return false;
  size_t last = b->outline.items.items[level->current].first;
  return (b->lexemes[last].flags & LEXEME_STARTS_LINE) &&
         lexeme_column(&b->outline.lexemes, index) <= lexeme_column(&b->outline.lexemes, last);
}

static bool is_alias_definition(const Builder *b, const Level *level, size_t index) {
  return level->opener == NO_ITEM &&
         (is_kind(b, index, AF_TOKEN_HASH_NAME) || is_kind(b, index, AF_TOKEN_EXCLAMATION_NAME)) &&
         is_kind(b, index + 1, AF_TOKEN_EQUAL);
}

static bool starts_item(Builder *b, const Level *level, size_t index) {
  if (level->current == NO_ITEM)
    return true;
  const OutlineItem *current = &b->outline.items.items[level->current];
  if (current->kind == ITEM_LABEL)
    return index >= label_end(b, current->first);
  if (index <= current->name)
    return false;
  if (!(b->lexemes[index].flags & LEXEME_STARTS_LINE)) {
    size_t name = is_kind(b, index, AF_TOKEN_PERCENT_NAME) && index > current->name + 1 &&
                          !must_continue(b, index)
                      ? name_after_results(b, index)
                      : 0;
    return name && looks_like_name(b, name);
  }
  if (must_continue(b, index)) {
    size_t name = name_after_results(b, index);
    return name && looks_like_name(b, name); // The line before is unfinished.
  }
  return name_after_results(b, index) || looks_like_name(b, index) || label_end(b, index) ||
         is_alias_definition(b, level, index) || is_kind(b, index, AF_TOKEN_METADATA_BEGIN) ||
         (is_kind(b, index, AF_TOKEN_KEYWORD) && is_bare_name(b, level, index));
}

static void end_item(Builder *b, const Level *level, size_t end) {
  if (level->current != NO_ITEM)
    b->outline.items.items[level->current].end = (uint32_t)end;
}

static void start_item(Builder *b, Level *level, uint32_t index) {
  OutlineItem item = {ITEM_OTHER, index, index, index, level->owner};
  size_t name = name_after_results(b, index);
  if (name || is_kind(b, index, AF_TOKEN_KEYWORD) || is_kind(b, index, AF_TOKEN_STRING)) {
    item.kind = ITEM_OP;
    item.name = name ? (uint32_t)name : index;
  } else if (label_end(b, index)) {
    item.kind = ITEM_LABEL;
  } else if (is_alias_definition(b, level, index)) {
    item.kind = ITEM_ALIAS;
  }
  end_item(b, level, index);
  level->current = (uint32_t)b->outline.items.count;
  VECTOR_PUSH(b->arena, &b->outline.items, item);
  b->lexemes[index].flags |= LEXEME_STARTS_ITEM;
}

// A dictionary starts with a key, and then `=`, `,` or `}`. Of those, `{word}` may yet be a region.
static bool opens_region(Builder *b, const Level *outer, size_t brace) {
  size_t first = brace + 1;
  bool starts_line = b->lexemes[first].flags & LEXEME_STARTS_LINE;
  if (is_kind(b, first, AF_TOKEN_RIGHT_BRACE) || is_kind(b, first, AF_TOKEN_END))
    return starts_line || is_kind(b, first, AF_TOKEN_END);
  if (!is_kind(b, first, AF_TOKEN_KEYWORD))
    return name_after_results(b, first) || is_generic_name(b, first) || label_end(b, first);
  if (is_kind(b, first + 1, AF_TOKEN_EQUAL) || is_kind(b, first + 1, AF_TOKEN_COMMA))
    return false;
  if (is_kind(b, first + 1, AF_TOKEN_COLON) && is_kind(b, first + 2, AF_TOKEN_CARET_NAME))
    return false; // It is a table of cases, as in `{default: ^bb1}`.
  String word = text_of(b, first);
  if (!is_kind(b, first + 1, AF_TOKEN_RIGHT_BRACE) && (starts_line || has_dialect(word)))
    return true;
  if (brace && string_is(text_of(b, brace - 1), "attributes"))
    return false;
  return starts_line || is_usual_bare_name(word) || registered_op(b, outer->default_dialect, word);
}

// An op in custom form chooses the default dialect of its regions.
static void choose_dialect(Builder *b, Level *region) {
  size_t name = b->outline.items.items[region->owner].name;
  if (!is_kind(b, name, AF_TOKEN_KEYWORD))
    return;
  const OpKind *kind = registered_op(b, region->default_dialect, text_of(b, name));
  region->is_dialect_known = kind;
  region->default_dialect = kind ? kind->default_dialect : op_name_dialect(text_of(b, name));
}

static void open_level(Builder *b, uint32_t index) {
  const Level *outer = &VECTOR_LAST(&b->levels);
  Lexeme *opener = &b->lexemes[index];
  Level level = *outer;
  level.opener = index;
  level.owner = outer->holds_items ? outer->current : outer->owner;
  level.current = NO_ITEM;
  bool may_be_region =
      opener->kind == AF_TOKEN_LEFT_BRACE && b->outline.items.items[level.owner].kind == ITEM_OP &&
      (outer->holds_items || b->lexemes[outer->opener].kind == AF_TOKEN_LEFT_PAREN);
  level.holds_items = may_be_region && opens_region(b, outer, index);
  level.is_unclosed = !level.holds_items && (opener->flags & LEXEME_UNCLOSED);
  if (level.holds_items) {
    choose_dialect(b, &level);
    opener->flags |= LEXEME_IS_REGION;
    if (!(opener->flags & LEXEME_UNCLOSED))
      b->lexemes[opener->partner].flags |= LEXEME_IS_REGION;
  }
  VECTOR_PUSH(b->arena, &b->levels, level);
}

static bool has_ended(const Builder *b, const Level *level, size_t index) {
  if (level->opener == NO_ITEM)
    return false;
  const Lexeme *opener = &b->lexemes[level->opener];
  if (index >= opener->partner + !!(opener->flags & LEXEME_UNCLOSED))
    return true;
  return level->is_unclosed && (b->lexemes[index].flags & LEXEME_STARTS_LINE) &&
         (name_after_results(b, index) || looks_like_name(b, index) ||
          is_usual_bare_name(text_of(b, index)));
}

static void close_levels(Builder *b, uint32_t index) {
  while (has_ended(b, &VECTOR_LAST(&b->levels), index)) {
    const Level *level = &b->levels.items[--b->levels.count];
    end_item(b, level, index);
    if (level->is_unclosed)
      b->lexemes[level->opener].partner = index - 1;
  }
}

Outline outline_build(Arena *arena, af_context *context, String text) {
  Builder b = {.arena = arena, .context = context, .name = {.arena = arena}};
  b.outline.lexemes = lexemes_read(arena, text);
  b.lexemes = b.outline.lexemes.items;
  VECTOR_PUSH(arena, &b.levels,
              (Level){.opener = NO_ITEM,
                      .owner = NO_ITEM,
                      .current = NO_ITEM,
                      .holds_items = true,
                      .is_dialect_known = context,
                      .default_dialect = AF_STRING("builtin")});
  uint32_t count = (uint32_t)b.outline.lexemes.count;
  for (uint32_t index = 0; index < count; index++) {
    close_levels(&b, index);
    Level *level = &VECTOR_LAST(&b.levels);
    if (level->holds_items && !(b.lexemes[index].flags & LEXEME_CLOSES) &&
        starts_item(&b, level, index))
      start_item(&b, level, index);
    if (b.lexemes[index].flags & LEXEME_OPENS)
      open_level(&b, index);
  }
  close_levels(&b, count);
  end_item(&b, b.levels.items, count);
  return b.outline;
}

const OutlineItem *outline_item_at(const Outline *outline, const char *at) {
  size_t index = lexemes_find(&outline->lexemes, at);
  size_t low = 0, high = outline->items.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (outline->items.items[middle].first > index)
      high = middle;
    else
      low = middle + 1;
  }
  uint32_t item = low ? (uint32_t)low - 1 : NO_ITEM;
  while (item != NO_ITEM && outline->items.items[item].end <= index)
    item = outline->items.items[item].parent;
  return item == NO_ITEM ? NULL : &outline->items.items[item];
}
