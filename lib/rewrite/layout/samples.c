// A large file repeats a few kinds of op, so most of it need not be parsed. An excerpt holds the
// samples, the ops around them and the aliases that they use.
#include "rewrite/layout/samples.h"

#include "rewrite/op_text.h"
#include "source/reader.h"

enum {
  MOST_ATTEMPTS = 8,
  // An op of no more tokens than this is taken whole if it holds a sample, so that the sample's
  // operands are defined.
  SMALL_OP = 2048,
  SHOWN_ELEMENTS = 8,
};

typedef enum Share { LEFT_OUT, OWN_TEXT, WHOLE } Share;

typedef struct Sampler {
  Observer observer;
  Habits *habits;
  Arena *arena;
  af_context *context;
  const Outline *outline;
  uint8_t *shares;            // The Share of each item in the excerpt.
  VECTOR(ParseEvent) printed; // The ops and alias definitions that were read.
  StringMap parsed_names;     // Of the types and attributes whose bodies were.
} Sampler;

// Choosing.

static bool names_known_dialect(const Sampler *s, String name) {
  String dialect = op_name_dialect(name);
  return dialect.size < name.size && s->context->methods->find_dialect(s->context, dialect);
}

static bool may_have_printer(const Sampler *s, const OutlineItem *item) {
  String name = lexeme_text(&s->outline->lexemes, item->name);
  return !memchr(name.data, '.', name.size) || names_known_dialect(s, name);
}

static bool has_readable_body(const Sampler *s, size_t opener) {
  String name = lexeme_text(&s->outline->lexemes, opener - 1);
  return names_known_dialect(s, (String){name.data + 1, name.size - 1});
}

// Whether the item is the first in its chunk to need some habit that may yet be learned.
static bool is_sample(const Sampler *s, const OutlineItem *item, const uint32_t *rules,
                      uint32_t chunk_number) {
  bool is_wanted = false;
  for (size_t i = item->name + 1; i < item->end; i = outline_next(s->outline, i)) {
    const Lexeme *lexeme = &s->outline->lexemes.items[i];
    Habit *habit = rule_habit(s->habits, rules[i]);
    if (!habit || habit->is_learned)
      continue;
    if ((lexeme->flags & LEXEME_IS_BODY) && (lexeme->flags & LEXEME_OPENS) &&
        !has_readable_body(s, i)) {
      i = lexeme->partner;
    } else if (habit->last_attempt != chunk_number && habit->attempts < MOST_ATTEMPTS) {
      habit->last_attempt = chunk_number;
      habit->attempts++;
      is_wanted |= habit->is_in_body || may_have_printer(s, item);
    }
  }
  return is_wanted;
}

static void add_with_parents(Sampler *s, uint32_t index) {
  for (; index != NO_ITEM && s->shares[index] == LEFT_OUT;
       index = s->outline->items.items[index].parent) {
    const OutlineItem *item = &s->outline->items.items[index];
    s->shares[index] = item->end - item->first <= SMALL_OP ? WHOLE : OWN_TEXT;
  }
}

static void add_children(Sampler *s) {
  for (size_t i = 0; i < s->outline->items.count; i++) {
    const OutlineItem *item = &s->outline->items.items[i];
    Share parent = item->parent == NO_ITEM ? LEFT_OUT : s->shares[item->parent];
    if (parent == WHOLE || (parent == OWN_TEXT && item->kind == ITEM_LABEL))
      s->shares[i] = WHOLE;
  }
}

static void note_aliases(const Sampler *s, const OutlineItem *item, StringMap *used) {
  const Lexemes *lexemes = &s->outline->lexemes;
  for (size_t i = item->name + 1; i < item->end; i = outline_next(s->outline, i))
    if (lexemes->items[i].kind == AF_TOKEN_HASH_NAME ||
        lexemes->items[i].kind == AF_TOKEN_EXCLAMATION_NAME)
      string_map_set(s->arena, used, lexeme_text(lexemes, i), item);
}

// An alias is defined before any other that uses it, but may follow an op that does.
static void add_aliases(Sampler *s) {
  const OutlineItem *items = s->outline->items.items;
  StringMap used = {0};
  for (size_t i = 0; i < s->outline->items.count; i++)
    if (s->shares[i] != LEFT_OUT)
      note_aliases(s, &items[i], &used);
  for (size_t i = s->outline->items.count; i--;) {
    if (items[i].kind == ITEM_ALIAS &&
        string_map_get(&used, lexeme_text(&s->outline->lexemes, items[i].first))) {
      s->shares[i] = WHOLE;
      note_aliases(s, &items[i], &used);
    }
  }
}

static String build_excerpt(const Sampler *s) {
  const Lexemes *lexemes = &s->outline->lexemes;
  Buffer excerpt = {.arena = s->arena};
  const char *copied = lexemes->text.data;
  for (size_t i = 0; i < s->outline->items.count; i++) {
    const OutlineItem *item = &s->outline->items.items[i];
    if (s->shares[i] != LEFT_OUT || lexeme_begin(lexemes, item->first) < copied)
      continue;
    buffer_append(&excerpt, string_between(copied, lexeme_begin(lexemes, item->first)));
    copied = lexeme_begin(lexemes, item->end);
  }
  buffer_append(&excerpt, string_between(copied, lexeme_begin(lexemes, lexemes->count)));
  return buffer_string(&excerpt);
}

// Learning.

static void on_event(Observer *observer, ParseEvent event) {
  Sampler *s = (Sampler *)observer;
  if (event.kind == PARSED_DEF && event.entity)
    string_map_set(s->arena, &s->parsed_names, event.text, event.entity);
  else if (event.kind == PARSED_OP ||
           (event.kind == PARSED_ALIAS && event.is_definition && event.entity))
    VECTOR_PUSH(s->arena, &s->printed, event);
}

static String text_of_event(TextPrinter *t, ParseEvent event) {
  if (event.kind == PARSED_ALIAS) {
    String text = text_of_node(t, AF_STRING("#alias = "), event.entity, ELIDE_NEVER);
    if (((const Node *)event.entity)->weight > SMALL_OP)
      text_printer_add_alias(t, event.entity, event.text);
    return text;
  }
  Token name;
  lex_token(event.text.data, event.text.data + event.text.size, &name);
  String text =
      name.kind == AF_TOKEN_KEYWORD ? text_of_op(t, token_text(name), event.entity) : (String){0};
  // Generic form still shows the habits of the op's types and attributes.
  return text.data ? text : text_of_generic_op(t, event.entity);
}

static void learn_from_excerpt(Sampler *s, String excerpt) {
  af_source source = {"<excerpt>", excerpt.data, excerpt.size};
  af_module *module = source_read(s->context, source, 0, &s->observer);
  if (!module)
    return;
  TextPrinter t;
  text_printer_init(&t, s->arena, s->context, module);
  t.ops.empties_regions = true;
  t.printer.elide_elements_above = SHOWN_ELEMENTS;
  for (size_t i = 0; i < s->printed.count; i++) {
    ArenaMark mark = arena_mark(s->arena);
    String text = text_of_event(&t, s->printed.items[i]);
    if (text.data)
      habits_learn(s->habits, s->arena, text, &s->parsed_names);
    arena_rewind(s->arena, mark);
  }
  text_printer_finish(&t);
  af_module_free(module);
}

void learn_from_samples(Habits *habits, Arena *scratch, af_context *context, const Outline *outline,
                        const uint32_t *rules, uint32_t chunk_number) {
  Sampler s = {{.on_event = on_event},
               habits,
               scratch,
               context,
               outline,
               .shares = NEW_ARRAY(scratch, uint8_t, outline->items.count)};
  bool has_samples = false;
  for (uint32_t i = 0; i < outline->items.count; i++) {
    if (is_sample(&s, &outline->items.items[i], rules, chunk_number)) {
      add_with_parents(&s, i);
      has_samples = true;
    }
  }
  if (!has_samples)
    return;
  add_children(&s);
  add_aliases(&s);
  learn_from_excerpt(&s, build_excerpt(&s));
}
