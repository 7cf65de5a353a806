// Folding arithmetic, comparisons and choices. Arithmetic wraps around at 64 bits.
#include "tablegen/fold/operators.h"

enum { INT_WIDTH = 64 };

static int64_t divide(TdEvaluator *e, const TdCall *call, int64_t a, int64_t b) {
  if (b == 0)
    td_fail_in(e, call->record, "Illegal operation: division by zero");
  if (a == INT64_MIN && b == -1)
    td_fail_in(e, call->record, "Illegal operation: INT64_MIN / -1");
  return a / b;
}

static int64_t shift(TdEvaluator *e, const TdCall *call, int64_t a, int64_t b) {
  if (b < 0 || b >= INT_WIDTH)
    td_fail_in(e, call->record, "Illegal operation: out of bounds shift");
  if (call->id == TD_OPERATOR_SRA)
    return a >> b;
  return (int64_t)(call->id == TD_OPERATOR_SHL ? (uint64_t)a << b : (uint64_t)a >> b);
}

static int64_t combine(TdEvaluator *e, const TdCall *call, int64_t a, int64_t b) {
  switch (call->id) {
  case TD_OPERATOR_ADD:
    return (int64_t)((uint64_t)a + (uint64_t)b);
  case TD_OPERATOR_SUB:
    return (int64_t)((uint64_t)a - (uint64_t)b);
  case TD_OPERATOR_MUL:
    return (int64_t)((uint64_t)a * (uint64_t)b);
  case TD_OPERATOR_DIV:
    return divide(e, call, a, b);
  case TD_OPERATOR_AND:
    return a & b;
  case TD_OPERATOR_OR:
    return a | b;
  case TD_OPERATOR_XOR:
    return a ^ b;
  default:
    return shift(e, call, a, b);
  }
}

const TdValue *td_fold_arithmetic(TdEvaluator *e, const TdCall *call) {
  int64_t result = 0;
  for (size_t i = 0; i < call->count; i++) {
    int64_t operand;
    if (!td_as_integer(call->items[i], &operand))
      return NULL;
    result = i ? combine(e, call, result, operand) : operand;
  }
  return td_make_int(e, result);
}

const TdValue *td_fold_not(TdEvaluator *e, const TdCall *call) {
  int64_t operand;
  return td_as_integer(call->items[0], &operand) ? td_make_int(e, !operand) : NULL;
}

const TdValue *td_fold_logtwo(TdEvaluator *e, const TdCall *call) {
  int64_t operand;
  if (!td_as_integer(call->items[0], &operand))
    return NULL;
  if (operand <= 0)
    td_fail_in(e, call->record,
               "Illegal operation: logtwo is undefined on arguments less than or equal to 0");
  return td_make_int(e, INT_WIDTH - 1 - __builtin_clzll((uint64_t)operand));
}

bool td_compare(const TdValue *a, const TdValue *b, int *order) {
  int64_t left;
  int64_t right;
  if (td_as_integer(a, &left) && td_as_integer(b, &right))
    *order = (left > right) - (left < right);
  else if (a->form == TD_STRING && b->form == TD_STRING)
    *order = string_compare(td_text(a), td_text(b));
  else if (a->form == TD_DEF && b->form == TD_DEF)
    *order = a->record != b->record;
  else
    return false;
  return true;
}

const TdValue *td_fold_comparison(TdEvaluator *e, const TdCall *call) {
  int order;
  if (!td_compare(call->items[0], call->items[1], &order))
    return NULL;
  TdOperatorId id = call->id;
  if (order == 0)
    return e->bits[id == TD_OPERATOR_EQ || id == TD_OPERATOR_LE || id == TD_OPERATOR_GE];
  if (order < 0)
    return e->bits[id == TD_OPERATOR_NE || id == TD_OPERATOR_LE || id == TD_OPERATOR_LT];
  return e->bits[id == TD_OPERATOR_NE || id == TD_OPERATOR_GE || id == TD_OPERATOR_GT];
}

const TdValue *td_fold_if(TdEvaluator *e, const TdCall *call) {
  (void)e;
  int64_t condition;
  return td_as_integer(call->items[0], &condition) ? call->items[condition ? 1 : 2] : NULL;
}

const TdValue *td_fold_cond(TdEvaluator *e, const TdCall *call) {
  for (size_t i = 0; i < call->count; i += 2) {
    int64_t condition;
    if (!td_as_integer(call->items[i], &condition))
      return NULL;
    if (condition) {
      const TdValue *converted = td_convert(e, call->items[i + 1], call->type);
      return converted ? converted : call->items[i + 1];
    }
  }
  td_fail_in(e, call->record, "%s does not have any true condition in:%s",
             call->record ? td_show_unquoted(e, call->record->name_value) : "!cond",
             td_show_call(e, call));
}

// !switch(key, case, value, ..., default)
const TdValue *td_fold_switch(TdEvaluator *e, const TdCall *call) {
  size_t chosen = call->count - 1;
  for (size_t i = 1; i < chosen; i += 2) {
    int order;
    if (!td_compare(call->items[0], call->items[i], &order))
      return NULL;
    if (order == 0) {
      chosen = i + 1;
      break;
    }
  }
  const TdValue *converted = td_convert(e, call->items[chosen], call->type);
  return converted ? converted : call->items[chosen];
}
