// Making values, and comparing them by structure.
#include "tablegen/eval/value.h"

TdValue *td_begin_value(TdEvaluator *e, unsigned form, const TdType *type, size_t count) {
  if (count > TD_LIST_LIMIT)
    td_fail(e, *e->here, "value has more than the limit of %d elements", TD_LIST_LIMIT);
  TdValue *value = td_allocate(e, sizeof(TdValue) + count * sizeof(TdValue *));
  *value = (TdValue){.form = (uint8_t)form,
                     .is_concrete = form < TD_UNRESOLVED,
                     .free_level = TD_NO_LOCAL,
                     .weight = 1,
                     .count = (uint32_t)count,
                     .type = type};
  return value;
}

const TdValue *td_end_value(TdEvaluator *e, TdValue *value) {
  size_t weight = 1;
  unsigned depth = 0;
  unsigned mentions = value->mentions;
  unsigned free_level = TD_NO_LOCAL;
  bool is_concrete = value->is_concrete;
  for (size_t i = 0; i < value->count; i++) {
    const TdValue *item = value->items[i];
    if (!item)
      continue;
    weight += item->weight;
    depth = item->depth > depth ? item->depth : depth;
    mentions |= item->mentions;
    free_level = item->free_level < free_level ? item->free_level : free_level;
    is_concrete &= item->is_concrete;
  }
  if (depth >= TD_VALUE_DEPTH_LIMIT)
    td_fail(e, *e->here, "value nested deeper than the limit of %d", TD_VALUE_DEPTH_LIMIT);
  if (weight > TD_VALUE_SIZE_LIMIT)
    td_fail(e, *e->here, "value expands to more than the limit of %d parts", TD_VALUE_SIZE_LIMIT);
  value->weight = (uint32_t)weight;
  value->depth = (uint16_t)(depth + 1);
  value->mentions = (uint8_t)mentions;
  value->free_level = (uint16_t)free_level;
  value->is_concrete = is_concrete;
  return value;
}

TdValue *td_begin_copy(TdEvaluator *e, const TdValue *model) {
  TdValue *copy = td_begin_value(e, model->form, model->type, model->count);
  memcpy((void *)copy->items, (const void *)model->items, model->count * sizeof(TdValue *));
  return copy;
}

TdValue *td_begin_list(TdEvaluator *e, const TdType *element, size_t count) {
  return td_begin_value(e, TD_LIST, td_list_type(e, element), count);
}

static const TdValue *new_number(TdEvaluator *e, const TdType *type, int64_t integer) {
  TdValue *value = td_begin_value(e, type->kind, type, 0);
  value->integer = integer;
  return value;
}

void td_init_values(TdEvaluator *e) {
  e->unset = td_begin_value(e, TD_UNSET, NULL, 0);
  e->in_progress = td_begin_value(e, TD_UNSET, NULL, 0);
  e->bits[0] = new_number(e, e->bit_type, 0);
  e->bits[1] = new_number(e, e->bit_type, 1);
  e->empty_string = td_make_string(e, AF_STRING(""));
}

const TdValue *td_make_int(TdEvaluator *e, int64_t integer) {
  if (integer < 0 || integer >= TD_SMALL_INT_COUNT)
    return new_number(e, e->int_type, integer);
  if (!e->small_ints[integer])
    e->small_ints[integer] = new_number(e, e->int_type, integer);
  return e->small_ints[integer];
}

const TdValue *td_make_bits(TdEvaluator *e, uint64_t bits, size_t width) {
  TdValue *value = td_begin_value(e, TD_BITS, td_bits_type(e, width), width);
  for (size_t i = 0; i < width; i++, bits >>= 1)
    value->items[i] = e->bits[bits & 1];
  return td_end_value(e, value);
}

const TdValue *td_make_list(TdEvaluator *e, const TdType *element, const TdValue *const *items,
                            size_t count) {
  TdValue *list = td_begin_list(e, element, count);
  for (size_t i = 0; i < count; i++)
    list->items[i] = items[i];
  return td_end_value(e, list);
}

const TdValue *td_make_variable(TdEvaluator *e, const Name *name, const TdType *type,
                                unsigned mention) {
  TdValue *variable = td_begin_value(e, TD_VARIABLE, type, 0);
  variable->name = name;
  variable->mentions = (uint8_t)mention;
  return variable;
}

const TdValue *td_make_local(TdEvaluator *e, const Name *name, const TdType *type, unsigned level) {
  TdValue *local = td_begin_value(e, TD_LOCAL, type, 0);
  local->name = name;
  local->free_level = (uint16_t)level;
  return local;
}

const Name *td_next_anonymous_name(TdEvaluator *e) {
  ArenaMark mark = arena_mark(e->scratch);
  Buffer text = {.arena = e->scratch};
  buffer_append_text(&text, "anonymous_");
  buffer_append_unsigned(&text, e->anonymous_count++);
  const Name *name = td_intern(e, buffer_string(&text));
  arena_rewind(e->scratch, mark);
  return name;
}

const TdValue *td_make_pending_name(TdEvaluator *e) {
  TdValue *value = td_begin_value(e, TD_PENDING_NAME, e->string_type, 0);
  value->name = td_next_anonymous_name(e);
  value->mentions = TD_MENTIONS_PENDING_NAME;
  return value;
}

bool td_is_complete(const TdValue *value) {
  if (value->form == TD_LIST || value->form == TD_BITS)
    for (size_t i = 0; i < value->count; i++)
      if (!td_is_complete(value->items[i]))
        return false;
  return value->form != TD_UNSET;
}

bool td_mentions_variable(const TdValue *value, const TdValue *variable) {
  if (!value || !(value->mentions & variable->mentions))
    return false;
  for (size_t i = 0; i < value->count; i++)
    if (td_mentions_variable(value->items[i], variable))
      return true;
  return value->form == TD_VARIABLE && value->name == variable->name;
}

// What sets a node apart besides its form, its type and its items.
static uint64_t payload_of(const TdValue *value) {
  if (value->form == TD_INSTANCE)
    return hash_pointer(value->use->positional_count, value->use->class_record);
  return (uint64_t)value->integer;
}

uint32_t td_hash(const TdValue *value) {
  if (!value)
    return 0;
  if (value->hash)
    return value->hash;
  uint64_t hash;
  if (value->form == TD_STRING) {
    hash = hash_string(td_text(value));
  } else {
    hash = hash_word(value->form, payload_of(value));
    for (size_t i = 0; i < value->count; i++)
      hash = hash_word(hash, td_hash(value->items[i]));
  }
  return ((TdValue *)value)->hash = (uint32_t)hash ? (uint32_t)hash : 1;
}

bool td_identical(const TdValue *a, const TdValue *b) {
  if (a == b)
    return true;
  if (!a || !b || a->form != b->form || a->type != b->type)
    return false;
  if (a->form == TD_STRING)
    return a->is_code == b->is_code && string_equal(td_text(a), td_text(b));
  if (a->variant != b->variant || a->count != b->count || payload_of(a) != payload_of(b))
    return false;
  for (size_t i = 0; i < a->count; i++)
    if (!td_identical(a->items[i], b->items[i]))
      return false;
  return true;
}
