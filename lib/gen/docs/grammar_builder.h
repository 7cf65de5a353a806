// What the files that turn steps into a grammar share.
#ifndef ASMFORM_GEN_DOCS_GRAMMAR_BUILDER_H
#define ASMFORM_GEN_DOCS_GRAMMAR_BUILDER_H

#include "asmform/rule.h"
#include "gen/docs/grammar.h"

typedef struct Builder {
  Arena *arena;
  const GenSubject *subject;
  const af_op_schema *op;
  // What the enclosing group or clause exists for, and so is known to be there.
  const af_step *present;
} Builder;

static inline Grammar *leaf(Builder *b, GrammarKind kind, const char *text) {
  Grammar *grammar = NEW(b->arena, Grammar);
  grammar->kind = kind;
  grammar->text = text;
  return grammar;
}

static inline Grammar *token(Builder *b, const char *text) { return leaf(b, GRAMMAR_TOKEN, text); }

static inline Grammar *variable(Builder *b, const char *before, const char *name,
                                const char *after) {
  return leaf(b, GRAMMAR_VARIABLE, string_format(b->arena, "%s%s%s", before, name, after));
}

static inline Grammar *sequence(Builder *b) { return leaf(b, GRAMMAR_SEQUENCE, NULL); }

static inline bool is_empty(const Grammar *grammar) {
  return grammar->kind == GRAMMAR_SEQUENCE && !grammar->items.count;
}

// Returns `parent`.
static inline Grammar *add(Builder *b, Grammar *parent, const Grammar *item) {
  if (parent->kind == GRAMMAR_SEQUENCE && item->kind == GRAMMAR_SEQUENCE)
    for (size_t i = 0; i < item->items.count; i++)
      VECTOR_PUSH(b->arena, &parent->items, item->items.items[i]);
  else if (item->kind == GRAMMAR_SEQUENCE && item->items.count == 1)
    VECTOR_PUSH(b->arena, &parent->items, item->items.items[0]);
  else
    VECTOR_PUSH(b->arena, &parent->items, item);
  return parent;
}

static inline bool is_optional(const Grammar *grammar) {
  if (grammar->kind == GRAMMAR_SEQUENCE && grammar->items.count == 1)
    grammar = grammar->items.items[0];
  return grammar->kind == GRAMMAR_OPTIONAL || is_empty(grammar);
}

static inline Grammar *optional_if(Builder *b, bool condition, Grammar *item) {
  return condition && !is_optional(item) ? add(b, leaf(b, GRAMMAR_OPTIONAL, NULL), item) : item;
}

static inline Grammar *repeat(Builder *b, const Grammar *item, const char *separator) {
  return add(b, leaf(b, GRAMMAR_REPEAT, separator), item);
}

static inline Grammar *enclosed(Builder *b, const char *open, const Grammar *item,
                                const char *close) {
  return add(b, add(b, add(b, sequence(b), token(b, open)), item), token(b, close));
}

static inline bool rule_fits(const af_rule *rule) { return rule && !rule->misfit; }

// grammar_of_format.c

Grammar *grammar_of_value(Builder *b, const af_codec *codec, const char *name);
// For an ATTR_DICT or a PROP_DICT.
Grammar *grammar_of_dictionary(Builder *b, const af_step *step);
Grammar *grammar_of_function_type(Builder *b, const Grammar *inputs, const Grammar *results);

// grammar_of_rule.c

// `name` is shown in place of the `$value` of a ParameterSyntax. It is NULL for any other rule.
Grammar *grammar_of_rule(Builder *b, const af_rule *rule, const char *name);

#endif
