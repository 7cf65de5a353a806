// Implicit conversions between types.
#include "tablegen/fold/operators.h"

enum { INT_WIDTH = 64 };

bool td_as_integer(const TdValue *value, int64_t *integer) {
  if (value->form == TD_INT || value->form == TD_BIT) {
    *integer = value->integer;
    return true;
  }
  if (value->form != TD_BITS)
    return false;
  uint64_t bits = 0;
  for (size_t i = 0; i < value->count; i++) {
    if (value->items[i]->form != TD_BIT)
      return false;
    bits |= (uint64_t)value->items[i]->integer << (i % INT_WIDTH);
  }
  *integer = (int64_t)bits;
  return true;
}

// As an unsigned or as a signed number.
static bool fits(int64_t integer, size_t width) {
  return width >= INT_WIDTH || integer >> width == 0 || (width && integer >> (width - 1) == -1);
}

static const TdValue *convert_int(TdEvaluator *e, int64_t integer, const TdType *type) {
  if (type->kind == TD_BIT && (integer == 0 || integer == 1))
    return e->bits[integer];
  if (type->kind == TD_BITS && fits(integer, type->count))
    return td_make_bits(e, (uint64_t)integer, type->count);
  return NULL;
}

// A list whose elements all stay as they are keeps its type.
static const TdValue *convert_list(TdEvaluator *e, const TdValue *list, const TdType *type) {
  TdValue *converted = NULL;
  td_spend(e, list->count);
  for (size_t i = 0; i < list->count; i++) {
    const TdValue *item = td_convert(e, list->items[i], type->element);
    if (!item)
      return NULL;
    if (item == list->items[i])
      continue;
    if (!converted)
      converted = td_begin_copy(e, list);
    converted->type = type;
    converted->items[i] = item;
  }
  return converted ? td_end_value(e, converted) : list;
}

const TdValue *td_convert(TdEvaluator *e, const TdValue *value, const TdType *type) {
  if (value->type == type || value->form == TD_UNSET)
    return value;
  int64_t integer;
  if (type->kind == TD_INT && td_as_integer(value, &integer))
    return td_make_int(e, integer);
  if (value->form == TD_INT)
    return convert_int(e, value->integer, type);
  if (value->form == TD_BITS)
    return type->kind == TD_BIT && value->count == 1 ? value->items[0] : NULL;
  if (value->form == TD_LIST)
    return type->kind == TD_LIST ? convert_list(e, value, type) : NULL;
  if (value->type->kind == TD_BIT && type->kind == TD_BITS && type->count == 1) {
    TdValue *bits = td_begin_value(e, TD_BITS, type, 1);
    bits->items[0] = value;
    return td_end_value(e, bits);
  }
  return td_type_is_a(value->type, type) ? value : NULL;
}

const TdValue *td_cast(TdEvaluator *e, const TdValue *value, const TdType *type) {
  if (value->type == type || value->form == TD_UNSET || td_type_is_a(value->type, type))
    return value;
  const TdValue *converted = td_convert(e, value, type);
  if (converted || !td_type_converts(value->type, type))
    return converted;
  return td_apply_unary(e, TD_OPERATOR_CAST, type, value, NULL);
}

const TdValue *td_cast_for_field(TdEvaluator *e, const TdValue *value, const TdType *type) {
  value = td_cast(e, value, type);
  if (!value || type->kind != TD_BITS || value->form == TD_BITS)
    return value;
  TdValue *bits = td_begin_value(e, TD_BITS, type, type->count);
  for (size_t i = 0; i < type->count; i++)
    bits->items[i] = td_bit_of(e, value, i);
  return td_end_value(e, bits);
}

const TdValue *td_bit_of(TdEvaluator *e, const TdValue *value, size_t index) {
  if (value->form == TD_UNSET || value->type->kind == TD_BIT)
    return value;
  if (value->form == TD_INT)
    return e->bits[index < INT_WIDTH && ((uint64_t)value->integer >> index & 1)];
  if (value->form == TD_BITS && index < value->count)
    return value->items[index];
  TdValue *bit = td_begin_value(e, TD_BIT_OF, e->bit_type, 1);
  bit->integer = (int64_t)index;
  bit->items[0] = value;
  return td_end_value(e, bit);
}
