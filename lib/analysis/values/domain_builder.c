// Keeps the candidates that meet a constraint, and picks one of each spelling among them.
#include "analysis/values/domain_builder.h"

#include "asm/parse/lexer.h"
#include "asmform/elements.h"
#include "asmform/snippet.h"
#include "interp/verify/verify.h"
#include "ir/nodes/attribute.h"

#include <math.h>

enum { MENTIONED_NUMBER_LIMIT = 24, DISTINCT_LIMIT = 64 };

void choices_add(Arena *arena, Choices *choices, Choice choice) {
  for (size_t i = 0; i < choices->count; i++)
    if (choices->items[i] == choice)
      return;
  VECTOR_PUSH(arena, choices, choice);
}

static const void *key_of(uint64_t hash) { return (const void *)(uintptr_t)hash; }

Domain *cached_domain(Analysis *analysis, const void *constraint, const void *holder,
                      bool *is_new) {
  const void *key = key_of(hash_pointer(hash_pointer(0, constraint), holder));
  Domain *domain = pointer_map_get(&analysis->domains, key);
  *is_new = !domain;
  if (!domain) {
    domain = NEW(analysis->arena, Domain);
    pointer_map_set(analysis->arena, &analysis->domains, key, domain);
  }
  return domain;
}

static void note_number(DomainBuilder *builder, int64_t number) {
  for (size_t i = 0; i < builder->numbers.count; i++)
    if (builder->numbers.items[i] == number)
      return;
  if (builder->numbers.count < MENTIONED_NUMBER_LIMIT)
    VECTOR_PUSH(builder->analysis->arena, &builder->numbers, number);
}

static void note_mentions(DomainBuilder *builder, const af_snippet *snippet) {
  Arena *arena = builder->analysis->arena;
  for (size_t i = 0; snippet && i <= snippet->nested; i++) {
    const af_snippet *node = &snippet[i];
    bool is_negated = i && node[-1].kind == AF_SNIPPET_CALL && !strcmp(node[-1].text, "negate");
    if (node->kind == AF_SNIPPET_INTEGER)
      note_number(builder, is_negated ? (int64_t)(0 - (uint64_t)node->number) : node->number);
    else if (node->kind == AF_SNIPPET_STRING)
      VECTOR_PUSH(arena, &builder->strings, node->text);
    else if (node->kind >= AF_SNIPPET_CLASS && node->kind <= AF_SNIPPET_TRAIT)
      VECTOR_PUSH(arena, &builder->names, node->text);
  }
}

DomainBuilder domain_builder_create(Analysis *analysis, Domain *domain,
                                    const af_constraint *constraint, const af_class *value_class) {
  DomainBuilder builder = {analysis, constraint, value_class, .domain = domain};
  note_mentions(&builder, constraint ? constraint->predicate : NULL);
  note_mentions(&builder, value_class ? value_class->test : NULL);
  if (value_class && value_class->dialect)
    VECTOR_PUSH(
        analysis->arena, &builder.names,
        string_format(analysis->arena, "%s.%s", value_class->dialect, value_class->class_name));
  return builder;
}

bool constraint_mentions(const DomainBuilder *builder, const char *part_of_name) {
  for (size_t i = 0; i < builder->names.count; i++)
    if (strstr(builder->names.items[i], part_of_name))
      return true;
  return false;
}

// A value's "spelling" is a hash of how its text looks to a parser: the kinds of token at its two
// ends, and whether part of it can be left out. Values with equal spellings fail alike, so the
// search tries only one of them.

static uint64_t spelling_of_type(const af_type *type) {
  switch (type_kind(type)) {
  case AF_TYPE_INDEX:
  case AF_TYPE_NONE:
    return AF_TYPE_INTEGER;
  case AF_TYPE_COMPLEX:
    return AF_TYPE_TUPLE;
  case AF_TYPE_UNRANKED_MEMREF:
    return AF_TYPE_UNRANKED_TENSOR;
  case AF_TYPE_FUNCTION:
  case AF_TYPE_DIALECT:
  case AF_TYPE_OPAQUE:
    return hash_pointer(0, type);
  default:
    return type_kind(type);
  }
}

// Small positive numbers are alike, but for 1, which is also `true` and often a default.
static uint64_t spelling_of_integer(int64_t value) {
  if (value > INT16_MAX || value < INT16_MIN)
    return value < 0 ? 4 : 5;
  if (value < 0)
    return 3;
  return value < 2 ? (uint64_t)value : 2;
}

static uint64_t spelling_of_float(double value) {
  if (!isfinite(value))
    return 3;
  return value == 0 ? 2 : value < 0;
}

static uint64_t detail_of_attribute(const af_attribute *attribute) {
  const Node *node = &attribute->node;
  switch (attribute_kind(attribute)) {
  case AF_ATTRIBUTE_INTEGER:
    return hash_word(type_is_signless(node->type, 1) + 2U * type_is_signless(node->type, 64),
                     8 * spelling_of_integer(af_attribute_integer(attribute)));
  case AF_ATTRIBUTE_FLOAT:
    return 2 * spelling_of_float(af_attribute_float(attribute)) + (af_type_width(node->type) == 64);
  case AF_ATTRIBUTE_STRING:
    if (node->type && type_kind(node->type) != AF_TYPE_NONE)
      return 3;
    return node->size ? 1U + text_is_keyword(node_string(node)) : 0;
  case AF_ATTRIBUTE_TYPE:
    return spelling_of_type(af_attribute_held_type(attribute));
  case AF_ATTRIBUTE_ARRAY:
  case AF_ATTRIBUTE_DICTIONARY:
  case AF_ATTRIBUTE_SYMBOL_REF:
    return node->child_count < 2 ? node->child_count : 2;
  case AF_ATTRIBUTE_DENSE_ARRAY:
    return af_elements_count(attribute) < 2 ? af_elements_count(attribute) : 2;
  case AF_ATTRIBUTE_DIALECT:
  case AF_ATTRIBUTE_OPAQUE:
    return hash_pointer(0, attribute);
  default:
    return 0;
  }
}

static uint64_t spelling_of(const Node *node) {
  if (node->family == NODE_TYPE)
    return spelling_of_type((const af_type *)node);
  return hash_word(hash_word(0, node->kind), detail_of_attribute((const af_attribute *)node));
}

void domain_keep(DomainBuilder *builder, const void *value) {
  Arena *arena = builder->analysis->arena;
  if (pointer_map_get(&builder->seen, value))
    return;
  pointer_map_set(arena, &builder->seen, value, value);
  VECTOR_PUSH(arena, &builder->domain->all, value);
  const void *spelling = key_of(spelling_of(value));
  if (pointer_map_get(&builder->spellings, spelling) ||
      builder->domain->distinct.count >= DISTINCT_LIMIT)
    return;
  pointer_map_set(arena, &builder->spellings, spelling, value);
  VECTOR_PUSH(arena, &builder->domain->distinct, value);
}

bool domain_offer(DomainBuilder *builder, const void *value) {
  if (!value)
    return false;
  af_context *context = builder->analysis->context;
  if (builder->wraps_types && ((const Node *)value)->family == NODE_TYPE)
    value = af_make_type_attribute(context, value);
  const af_type *type = ((const Node *)value)->family == NODE_TYPE ? value : NULL;
  const af_constraint *constraint = builder->constraint;
  if ((type ? constraint_on_type(context, constraint, type)
            : constraint_on_attribute(context, constraint, value)) != TRUTH_TRUE)
    return false;
  // A constraint implies its class, so it can vouch for one that cannot be tested.
  Truth belongs = class_includes(context, builder->value_class, type, type ? NULL : value);
  if (belongs == TRUTH_FALSE ||
      (belongs == TRUTH_UNKNOWN && !(constraint && constraint->predicate)))
    return false;
  domain_keep(builder, value);
  return true;
}
