// Making and relating types.
#include "tablegen/eval/record.h"

#include <stdlib.h>

static bool matches_type(const void *entry, const void *key) {
  const TdType *a = entry;
  const TdType *b = key;
  return a->kind == b->kind && a->count == b->count &&
         (a->kind != TD_DEF ||
          !memcmp((const void *)a->classes, (const void *)b->classes, a->count * sizeof(Record *)));
}

static const TdType *intern_type(TdEvaluator *e, TdType key) {
  size_t class_count = key.kind == TD_DEF ? key.count : 0;
  uint64_t hash = hash_word(key.kind, key.count);
  for (size_t i = 0; i < class_count; i++)
    hash = hash_pointer(hash, key.classes[i]);
  TdType *type = table_find(&e->types, hash, matches_type, &key);
  if (!type) {
    type = arena_copy(e->arena, &key, sizeof key);
    type->classes = (const Record **)arena_copy(e->arena, (const void *)key.classes,
                                                class_count * sizeof(Record *));
    table_insert(e->arena, &e->types, hash, type);
  }
  return type;
}

void td_init_types(TdEvaluator *e) {
  e->bit_type = intern_type(e, (TdType){.kind = TD_BIT});
  e->int_type = intern_type(e, (TdType){.kind = TD_INT});
  e->string_type = intern_type(e, (TdType){.kind = TD_STRING});
  e->dag_type = intern_type(e, (TdType){.kind = TD_DAG});
  e->any_record_type = td_record_type(e, (RecordList){0});
}

const TdType *td_bits_type(TdEvaluator *e, size_t width) {
  return intern_type(e, (TdType){.kind = TD_BITS, .count = width});
}

const TdType *td_list_type(TdEvaluator *e, const TdType *element) {
  if (!element->list) {
    if (element->depth >= TD_VALUE_DEPTH_LIMIT)
      td_fail(e, *e->here, "list type nested deeper than the limit of %d", TD_VALUE_DEPTH_LIMIT);
    TdType list = {.kind = TD_LIST, .element = element, .depth = element->depth + 1};
    ((TdType *)element)->list = arena_copy(e->arena, &list, sizeof list);
  }
  return element->list;
}

const TdType *td_record_type(TdEvaluator *e, RecordList classes) {
  ArenaMark mark = arena_mark(e->scratch);
  const Record **sorted = (const Record **)arena_copy(e->scratch, (const void *)classes.items,
                                                      classes.count * sizeof(Record *));
  qsort((void *)sorted, classes.count, sizeof(Record *), td_compare_record_names);
  size_t count = 0;
  for (size_t i = 0; i < classes.count; i++)
    if (!count || sorted[count - 1] != sorted[i])
      sorted[count++] = sorted[i];
  const TdType *type = intern_type(e, (TdType){.kind = TD_DEF, .count = count, .classes = sorted});
  arena_rewind(e->scratch, mark);
  return type;
}

static bool has_class(const TdType *type, const Record *class_record) {
  for (size_t i = 0; i < type->count; i++)
    if (type->classes[i] == class_record || record_derives_from(type->classes[i], class_record))
      return true;
  return false;
}

bool td_type_is_a(const TdType *type, const TdType *target) {
  if (type == target)
    return true;
  if (type->kind == TD_LIST && target->kind == TD_LIST)
    return td_type_is_a(type->element, target->element);
  if (type->kind != TD_DEF || target->kind != TD_DEF)
    return false;
  for (size_t i = 0; i < target->count; i++)
    if (!has_class(type, target->classes[i]))
      return false;
  return true;
}

static bool is_numeric(const TdType *type) {
  return type->kind == TD_BIT || type->kind == TD_BITS || type->kind == TD_INT;
}

static size_t width_of(const TdType *type) { return type->kind == TD_BITS ? type->count : 1; }

bool td_type_converts(const TdType *type, const TdType *target) {
  if (type->kind == TD_LIST && target->kind == TD_LIST)
    return td_type_converts(type->element, target->element);
  if (is_numeric(type) && is_numeric(target))
    return type->kind == TD_INT || target->kind == TD_INT || width_of(type) == width_of(target);
  return td_type_is_a(type, target);
}

// The most derived classes of `a` that `b` has too.
static const TdType *common_record_type(TdEvaluator *e, const TdType *a, const TdType *b) {
  ArenaMark mark = arena_mark(e->scratch);
  VECTOR(const Record *) pending = {0};
  VECTOR(const Record *) common = {0};
  for (size_t i = 0; i < a->count; i++)
    VECTOR_PUSH(e->scratch, &pending, a->classes[i]);
  while (pending.count) {
    td_spend(e, 1);
    const Record *candidate = pending.items[--pending.count];
    if (has_class(b, candidate)) {
      VECTOR_PUSH(e->scratch, &common, candidate);
      continue;
    }
    RecordList bases = candidate->ancestry->direct;
    for (size_t i = 0; i < bases.count; i++)
      VECTOR_PUSH(e->scratch, &pending, bases.items[i]);
  }
  const TdType *type = td_record_type(e, (RecordList){common.items, common.count});
  arena_rewind(e->scratch, mark);
  return type;
}

const TdType *td_common_type(TdEvaluator *e, const TdType *a, const TdType *b) {
  if (a == b)
    return a;
  if (a->kind == TD_DEF && b->kind == TD_DEF)
    return common_record_type(e, a, b);
  if (td_type_converts(a, b))
    return b;
  if (td_type_converts(b, a))
    return a;
  if (a->kind != TD_LIST || b->kind != TD_LIST)
    return NULL;
  const TdType *element = td_common_type(e, a->element, b->element);
  return element ? td_list_type(e, element) : NULL;
}
