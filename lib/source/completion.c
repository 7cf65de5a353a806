// Completion. The text is cut before the word at the cursor and parsed. Each thing that the parser
// then looks for at its end stands for some candidates, and those that start with the word are
// kept.
#include "asmform/completion.h"

#include "asm/parse/file_parser.h"
#include "asm/parse/op_parser.h"

#include <stdlib.h>

typedef struct Candidate {
  af_candidate_kind kind;
  String text, detail;
} Candidate;

typedef struct Completion {
  Observer observer; // First, so that callbacks can find the rest.
  af_context *context;
  Arena *arena;
  af_source source; // Up to the cursor.
  String word;      // What has been typed of the candidate.
  bool is_quoted;   // The word follows an opening quote, so it can only be an op's name.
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
    offer(c, AF_CANDIDATE_VALUE, name, af_type_text(c->context, binding->value->type));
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

static void expect(Observer *observer, const af_parser *p, Expectation expectation,
                   const char *spelling) {
  Completion *c = (Completion *)observer;
  if (c->is_quoted && expectation != EXPECT_OP)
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
  case EXPECT_OP:
    if (is_place_for_op(p))
      offer_ops(c, p);
    break;
  case EXPECT_TYPE:
    offer_types(c, p);
    break;
  case EXPECT_ATTRIBUTE:
    offer_attributes(c, p);
    break;
  }
}

static void ignore_event(Observer *observer, ParseEvent event) {
  (void)observer;
  (void)event;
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
  String text = {c->source.text, c->source.size};
  LinePlace place = place_in_line(text);
  const char *start = place.open_quote ? place.open_quote + 1 : word_start(text);
  c->word = string_between(start, text.data + text.size);
  c->is_quoted = place.open_quote;
  if (place.is_in_comment)
    return;
  text.size = (size_t)(start - text.data) - c->is_quoted;
  af_source cut = {c->source.name, string_copy(c->arena, text), text.size};
  af_module_free(parse_observed_module(
      c->context, cut, &(af_parse_options){.flags = AF_PARSE_UNVERIFIED}, &c->observer));
  if (c->candidates.count)
    qsort(c->candidates.items, c->candidates.count, sizeof(Candidate), compare_candidates);
}

bool af_complete(af_context *context, af_source source, size_t offset,
                 af_completion_handler handler) {
  source.size = offset < source.size ? offset : source.size;
  Completion c = {.observer = {ignore_event, expect}, .context = context, .source = source};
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
