// Completion. The text is cut before the word at the cursor and parsed. Each thing that the parser
// then looks for at its end stands for some candidates, and those that start with the word are
// kept. Symbols and blocks may be defined after the cursor, so they come from an index of the whole
// text.
#include "asmform/completion.h"

#include "asm/parse/op_parser.h"
#include "source/symbols.h"

#include <stdlib.h>

typedef struct Candidate {
  af_candidate_kind kind;
  String text, detail;
} Candidate;

typedef struct Completion {
  Observer observer; // First, so that callbacks can find the rest.
  af_context *context;
  Arena *arena;
  af_source source;
  size_t offset;  // Of the cursor.
  String word;    // What has been typed of the candidate.
  bool is_quoted; // The word follows an opening quote, so it can only be an op's name.
  bool wants_symbols, wants_blocks, wants_labels;
  bool is_settled; // The op at the cursor has said what it expects, so later ops have no say.
  StringMap offered;
  VECTOR(Candidate) candidates;
} Completion;

static const char *const type_keywords[] = {
    "complex", "i1",     "i8",   "i16",    "i32",   "i64",
    "index",   "memref", "none", "tensor", "tuple", "vector",
};

static const char *const attribute_keywords[] = {
    "affine_map", "affine_set", "array",  "dense",   "dense_resource", "distinct",
    "false",      "loc",        "sparse", "strided", "true",           "unit",
};

static bool is_wanted(const Completion *c, String text) {
  return text.size >= c->word.size && string_equal((String){text.data, c->word.size}, c->word) &&
         !string_map_get(&c->offered, text);
}

// `detail` may be NULL.
static void offer(Completion *c, af_candidate_kind kind, String text, const char *detail) {
  if (!is_wanted(c, text))
    return;
  text.data = string_copy(c->arena, text);
  string_map_set(c->arena, &c->offered, text, c);
  VECTOR_PUSH(c->arena, &c->candidates, (Candidate){kind, text, string_from(detail ? detail : "")});
}

static void offer_each(Completion *c, af_candidate_kind kind, const char *const *texts,
                       size_t count) {
  for (size_t i = 0; i < count; i++)
    offer(c, kind, string_from(texts[i]), NULL);
}

// The values of a result group share a name, and all but the first need their number.
static void offer_value(void *user, const Binding *binding) {
  Completion *c = user;
  String name = binding->name.name;
  if (binding->name.number)
    name = string_from(string_format(c->arena, "%.*s#%u", STRING_ARGS(name), binding->name.number));
  if (is_wanted(c, name))
    offer(c, AF_CANDIDATE_VALUE, name,
          type_is_unknown(binding->value->type) ? NULL
                                                : af_type_text(c->context, binding->value->type));
}

// Ops are offered in full once their dialect has been typed. Before that, they would be thousands.
static void offer_ops_of(Completion *c, const af_dialect_schema *schema, bool is_default) {
  bool is_qualified = memchr(c->word.data, '.', c->word.size);
  if (!is_qualified && schema->op_count)
    offer(c, AF_CANDIDATE_DIALECT, string_from(schema->name), schema->summary);
  for (size_t i = 0; i < schema->op_count; i++) {
    const af_op_schema *op = &schema->ops[i];
    const char *bare = op->name + strlen(schema->name) + 1;
    if (op->format.syntax == AF_SYNTAX_NONE && !c->is_quoted)
      continue;
    if (is_qualified)
      offer(c, AF_CANDIDATE_OP, string_from(op->name), op->summary);
    else if (is_default && !c->is_quoted && !strchr(bare, '.'))
      offer(c, AF_CANDIDATE_OP, string_from(bare), op->summary);
  }
}

// An op may follow another on its line, but nobody writes that.
static bool is_place_for_op(const af_parser *p) {
  String gap = string_between(p->previous_end, p->source->end);
  return gap.data == p->source->begin || memchr(gap.data, '\n', gap.size) ||
         strchr("={:", gap.data[-1]);
}

static void offer_ops(Completion *c, const af_parser *p) {
  const af_dialect_schema *schema;
  for (size_t i = 0; (schema = c->context->methods->schema_at(c->context, i)); i++)
    offer_ops_of(c, schema, string_is(p->ops->default_dialect, schema->name));
}

static void offer_aliases(Completion *c, const StringMap *aliases, bool are_types) {
  String name;
  const void *value;
  for (size_t i = 0; string_map_next(aliases, &i, &name, &value);) {
    String text = {name.data - 1, name.size + 1}; // The name is a slice of its definition.
    if (is_wanted(c, text))
      offer(c, AF_CANDIDATE_ALIAS, text,
            are_types ? af_type_text(c->context, value) : af_attribute_text(c->context, value));
  }
}

static void offer_defs(Completion *c, bool are_types) {
  const af_dialect_schema *schema;
  for (size_t i = 0; (schema = c->context->methods->schema_at(c->context, i)); i++) {
    const af_def_schema *defs = are_types ? schema->types : schema->attributes;
    for (size_t k = 0; k < (are_types ? schema->type_count : schema->attribute_count); k++) {
      if (!defs[k].mnemonic || strcmp(schema->name, "builtin") == 0)
        continue;
      const char *text =
          string_format(c->arena, "%c%s.%s", are_types ? '!' : '#', schema->name, defs[k].mnemonic);
      offer(c, are_types ? AF_CANDIDATE_TYPE : AF_CANDIDATE_ATTRIBUTE, string_from(text),
            defs[k].summary);
    }
  }
}

static void offer_types(Completion *c, const af_parser *p) {
  offer_each(c, AF_CANDIDATE_TYPE, type_keywords, COUNT_OF(type_keywords));
  for (size_t i = 0; i < FLOAT_KIND_COUNT; i++)
    offer(c, AF_CANDIDATE_TYPE, string_from(float_formats[i].name), NULL);
  offer_aliases(c, &p->type_aliases, true);
  offer_defs(c, true);
}

static void offer_attributes(Completion *c, const af_parser *p) {
  offer_each(c, AF_CANDIDATE_ATTRIBUTE, attribute_keywords, COUNT_OF(attribute_keywords));
  offer_aliases(c, &p->attribute_aliases, false);
  offer_defs(c, false);
}

static void offer_names(Completion *c, const af_parser *p) {
  c->wants_symbols |= string_starts_with(c->word, "@");
  c->wants_blocks |= string_starts_with(c->word, "^");
  if (string_starts_with(c->word, "#"))
    offer_attributes(c, p);
  if (string_starts_with(c->word, "!"))
    offer_types(c, p);
}

// Such an op is about to define a symbol, and has no use for the others.
static bool is_in_symbol_op(const af_parser *p) {
  return p->ops->custom && (p->ops->custom->state->kind->traits & OP_SYMBOL);
}

static void expect(Observer *observer, const af_parser *p, Expectation expectation,
                   const char *spelling) {
  Completion *c = (Completion *)observer;
  if (c->is_settled || (c->is_quoted && expectation != EXPECT_OP))
    return;
  switch (expectation) {
  case EXPECT_TOKEN:
    offer(c, AF_CANDIDATE_TOKEN, string_from(spelling), NULL);
    break;
  case EXPECT_KEYWORD:
    offer(c, AF_CANDIDATE_KEYWORD, string_from(spelling), NULL);
    break;
  case EXPECT_VALUE:
    scopes_list_values(p, offer_value, c);
    break;
  case EXPECT_BLOCK:
    c->wants_blocks = true;
    break;
  case EXPECT_SYMBOL:
    c->wants_symbols |= c->word.size || !is_in_symbol_op(p);
    break;
  case EXPECT_NAME:
    offer_names(c, p);
    break;
  case EXPECT_OP:
    c->wants_labels |= string_starts_with(c->word, "^");
    if (is_place_for_op(p))
      offer_ops(c, p);
    break;
  case EXPECT_TYPE:
    offer_types(c, p);
    break;
  case EXPECT_ATTRIBUTE:
    c->wants_symbols |= string_starts_with(c->word, "@");
    offer_attributes(c, p);
    break;
  }
}

static void on_event(Observer *observer, ParseEvent event) {
  Completion *c = (Completion *)observer;
  c->is_settled |= event.kind == PARSED_FAILURE && c->candidates.count;
}

// Symbols and blocks.

static bool is_at_cursor(const Completion *c, const Occurrence *occurrence) {
  return occurrence->text.data == c->word.data;
}

static void offer_symbols_of(Completion *c, const IndexedOp *table) {
  String name;
  const void *child;
  for (size_t i = 0; string_map_next(&table->symbols, &i, &name, &child);) {
    const IndexedOp *op = child;
    const af_attribute *reference = af_make_symbol_ref(c->context, &op->symbol->attribute, 1);
    if (!is_at_cursor(c, op->symbol))
      offer(c, AF_CANDIDATE_SYMBOL, string_from(af_attribute_text(c->context, reference)),
            op->kind->name.data);
  }
}

static void offer_symbols(Completion *c, const IrIndex *index, const IndexedOp *around) {
  const Occurrence *outer = symbols_qualifier(index, c->word.data);
  if (outer && outer->definition)
    offer_symbols_of(c, outer->definition->op);
  for (const IndexedOp *op = around; op && !outer; op = op->parent)
    offer_symbols_of(c, op);
}

// A successor is any block of the region but its entry. A new label is one that is used already.
static void offer_blocks(Completion *c, const IrIndex *index, const IndexedOp *around,
                         String region) {
  const char *end = region.data + region.size;
  for (size_t i = 0; i < index->occurrences.count; i++) {
    const Occurrence *block = index->occurrences.items[i];
    const char *at = block->text.data;
    if (block->kind != PARSED_BLOCK || at < region.data || at >= end || is_at_cursor(c, block))
      continue;
    bool is_target = block->definition == block && block->op == around &&
                     !string_is(string_trim(string_between(region.data, at)), "{");
    bool is_missing = !block->definition && block->op->parent == around;
    if ((c->wants_blocks && is_target) || (c->wants_labels && is_missing))
      offer(c, AF_CANDIDATE_BLOCK, block->text, NULL);
  }
}

static void offer_from_index(Completion *c) {
  bool has_sigil = string_starts_with(c->word, "@") || string_starts_with(c->word, "^");
  if ((c->word.size && !has_sigil) || !(c->wants_symbols || c->wants_blocks || c->wants_labels))
    return;
  IrIndex *index = ir_index_build(&c->context->heap, c->context, c->source, 0);
  String region;
  const IndexedOp *around = ir_index_op_around(index, c->word.data, &region);
  if (c->wants_symbols)
    offer_symbols(c, index, around);
  offer_blocks(c, index, around, region);
  af_module_free(index->module);
  arena_destroy(index->arena);
}

// Finding the word.

static bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '.';
}

// word ::= [%#!^@]? [a-zA-Z0-9_$.]*, but for the dimensions that come before an element type
static const char *word_start(String text) {
  const char *end = text.data + text.size;
  const char *start = end;
  while (start > text.data && is_word_character(start[-1]))
    start--;
  if (start == text.data)
    return start;
  if (start[-1] && strchr("%#!^@", start[-1]))
    return start - 1;
  if (*start == 'x' && start < end && start[-1] && strchr("?*]", start[-1]))
    start++;
  for (const char *at = start; at < end && (is_digit(*at) || (*at == 'x' && at > start)); at++)
    start = *at == 'x' ? at + 1 : start;
  return start;
}

typedef struct LinePlace {
  const char *open_quote; // Of the string that the place is in, or NULL.
  bool is_in_comment;
} LinePlace;

static LinePlace place_in_line(String text) {
  const char *end = text.data + text.size;
  const char *at = end;
  while (at > text.data && at[-1] != '\n')
    at--;
  LinePlace place = {0};
  for (; at < end && !place.is_in_comment; at++) {
    if (*at == '"')
      place.open_quote = place.open_quote ? NULL : at;
    else if (place.open_quote)
      at += *at == '\\' && at + 1 < end;
    else
      place.is_in_comment = *at == '/' && at + 1 < end && at[1] == '/';
  }
  return place;
}

static int compare_candidates(const void *a, const void *b) {
  const Candidate *first = a;
  const Candidate *second = b;
  return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                     : string_compare(first->text, second->text);
}

static void gather(void *data) {
  Completion *c = data;
  c->arena = arena_create(&c->context->heap);
  c->source.text = string_copy(c->arena, (String){c->source.text, c->source.size});
  String text = {c->source.text, c->offset};
  LinePlace place = place_in_line(text);
  const char *start = place.open_quote ? place.open_quote + 1 : word_start(text);
  c->word = string_between(start, text.data + text.size);
  c->is_quoted = place.open_quote;
  if (place.is_in_comment)
    return;
  text.size = (size_t)(start - text.data) - c->is_quoted;
  af_source cut = {c->source.name, string_copy(c->arena, text), text.size};
  af_module_free(source_read(c->context, cut, 0, &c->observer));
  offer_from_index(c);
  if (c->candidates.count)
    qsort(c->candidates.items, c->candidates.count, sizeof(Candidate), compare_candidates);
}

bool af_complete(af_context *context, af_source source, size_t offset,
                 af_completion_handler handler) {
  Completion c = {{on_event, .expect = expect},
                  context,
                  .source = source,
                  .offset = offset < source.size ? offset : source.size};
  af_diagnostic_handler user = context->diagnostics.handler;
  context->diagnostics.handler = (af_diagnostic_handler){0};
  bool succeeded = heap_protect(&context->heap, gather, &c);
  context->diagnostics.handler = user;
  for (size_t i = 0; succeeded && i < c.candidates.count; i++) {
    Candidate candidate = c.candidates.items[i];
    handler.offer(handler.user, candidate.kind, candidate.text, candidate.detail, c.word.size);
  }
  if (c.arena)
    arena_destroy(c.arena);
  if (!succeeded)
    report_out_of_memory(&context->diagnostics);
  return succeeded;
}
