// Folding the operators on lists, and those that loop.
#include "tablegen/eval/resolve.h"
#include "tablegen/fold/operators.h"

#include <stdlib.h>

const TdValue *td_fold_size(TdEvaluator *e, const TdCall *call) {
  const TdValue *value = call->items[0];
  if (value->form != TD_STRING && value->form != TD_LIST && value->form != TD_DAG)
    return NULL;
  size_t size = value->form == TD_STRING ? value->string.size : td_count(value);
  return td_make_int(e, call->id == TD_OPERATOR_EMPTY ? size == 0 : (int64_t)size);
}

const TdValue *td_fold_head_or_tail(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[0];
  if (list->form != TD_LIST)
    return NULL;
  if (!list->count)
    td_fail_in(e, call->record, "!%s of an empty list", td_operators[call->id].name);
  if (call->id == TD_OPERATOR_HEAD)
    return list->items[0];
  return td_make_list(e, list->type->element, list->items + 1, list->count - 1);
}

static const TdValue *join_lists(TdEvaluator *e, const TdType *element, const TdValue *const *lists,
                                 size_t list_count) {
  size_t count = 0;
  for (size_t i = 0; i < list_count; i++) {
    if (lists[i]->form != TD_LIST)
      return NULL;
    count += lists[i]->count;
  }
  for (size_t i = 0; i < list_count; i++)
    if (lists[i]->count == count && lists[i]->type->element == element)
      return lists[i];
  TdValue *joined = td_begin_list(e, element, count);
  count = 0;
  for (size_t i = 0; i < list_count; i++)
    for (size_t j = 0; j < lists[i]->count; j++)
      joined->items[count++] = lists[i]->items[j];
  return td_end_value(e, joined);
}

const TdValue *td_fold_listconcat(TdEvaluator *e, const TdCall *call) {
  const TdValue *first = call->items[0];
  return first->form == TD_LIST ? join_lists(e, first->type->element, call->items, call->count)
                                : NULL;
}

const TdValue *td_fold_listflatten(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[0];
  if (list->form != TD_LIST)
    return NULL;
  const TdType *inner = list->type->element;
  return inner->kind == TD_LIST ? join_lists(e, inner->element, list->items, list->count) : list;
}

static bool contains(TdEvaluator *e, const TdValue *list, const TdValue *value) {
  td_spend(e, list->count);
  int order;
  for (size_t i = 0; i < list->count; i++)
    if (td_compare(value, list->items[i], &order) && order == 0)
      return true;
  return false;
}

const TdValue *td_fold_listremove(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_LIST))
    return NULL;
  const TdValue *list = call->items[0];
  TdValue *kept = td_begin_copy(e, list);
  kept->count = 0;
  for (size_t i = 0; i < list->count; i++)
    if (!contains(e, call->items[1], list->items[i]))
      kept->items[kept->count++] = list->items[i];
  return td_end_value(e, kept);
}

const TdValue *td_fold_listsplat(TdEvaluator *e, const TdCall *call) {
  const TdValue *value = call->items[0];
  if (!value->type || call->items[1]->form != TD_INT)
    return NULL;
  int64_t count = call->items[1]->integer;
  if (count < 0)
    td_fail_in(e, call->record, "!listsplat count %lld is negative", (long long)count);
  TdValue *list = td_begin_list(e, value->type, (size_t)count);
  for (size_t i = 0; i < list->count; i++)
    list->items[i] = value;
  return td_end_value(e, list);
}

// The numbers from `first` in steps of `step`, as far as `distance` from it.
static const TdValue *count_from(TdEvaluator *e, int64_t first, int64_t step, uint64_t distance) {
  uint64_t steps = distance / (step < 0 ? -(uint64_t)step : (uint64_t)step);
  TdValue *list = td_begin_list(e, e->int_type, steps + (steps < UINT64_MAX));
  for (size_t i = 0; i < list->count; i++)
    list->items[i] = td_make_int(e, (int64_t)((uint64_t)first + i * (uint64_t)step));
  return td_end_value(e, list);
}

static uint64_t distance_between(int64_t a, int64_t b) {
  return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

const TdValue *td_fold_range(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_INT))
    return NULL;
  int64_t start = call->items[0]->integer;
  int64_t end = call->items[1]->integer;
  int64_t step = call->items[2]->integer;
  if (!step)
    td_fail_in(e, call->record, "Step of !range can't be 0");
  if (step > 0 ? start >= end : start <= end)
    return td_make_list(e, e->int_type, NULL, 0);
  return count_from(e, start, step, distance_between(start, end) - 1);
}

const TdValue *td_fold_through(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_INT))
    return NULL;
  int64_t first = call->items[0]->integer;
  int64_t last = call->items[1]->integer;
  return count_from(e, first, first <= last ? 1 : -1, distance_between(first, last));
}

static const TdValue *element_at(const TdValue *list, const TdValue *index) {
  return list->form == TD_LIST && index->form == TD_INT ? td_item(list, (size_t)index->integer)
                                                        : NULL;
}

const TdValue *td_fold_element(TdEvaluator *e, const TdCall *call) {
  (void)e;
  return element_at(call->items[0], call->items[1]);
}

const TdValue *td_fold_slice(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_LIST))
    return NULL;
  const TdValue *list = call->items[0];
  TdValue *slice = td_begin_list(e, list->type->element, call->items[1]->count);
  for (size_t i = 0; i < slice->count; i++) {
    slice->items[i] = element_at(list, call->items[1]->items[i]);
    if (!slice->items[i])
      return NULL;
  }
  return td_end_value(e, slice);
}

// The body of a !foreach, !filter or !sort, for one item.
static const TdValue *apply_body(TdEvaluator *e, const TdCall *call, const TdValue *item) {
  TdBinding binding = {.variable = call->items[0], .value = item};
  TdResolver resolver = td_resolver(e, call->record, &binding, 1);
  return td_resolve(&resolver, call->items[2]);
}

static const TdValue *map_dag(TdEvaluator *e, const TdCall *call, const TdValue *dag) {
  td_enter(e, call->record);
  TdValue *mapped = td_begin_copy(e, dag);
  for (size_t i = 0; i < dag->count; i += 2) {
    const TdValue *item = dag->items[i];
    mapped->items[i] =
        i && item->form == TD_DAG ? map_dag(e, call, item) : apply_body(e, call, item);
  }
  td_leave(e);
  return td_end_value(e, mapped);
}

const TdValue *td_fold_foreach(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[1];
  if (list->form == TD_DAG)
    return map_dag(e, call, list);
  if (list->form != TD_LIST || call->type->kind != TD_LIST)
    return NULL;
  TdValue *mapped = td_begin_list(e, call->type->element, list->count);
  for (size_t i = 0; i < list->count; i++)
    mapped->items[i] = apply_body(e, call, list->items[i]);
  return td_end_value(e, mapped);
}

const TdValue *td_fold_filter(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[1];
  if (list->form != TD_LIST)
    return NULL;
  TdValue *kept = td_begin_list(e, call->type->element, list->count);
  kept->count = 0;
  for (size_t i = 0; i < list->count; i++) {
    int64_t keeps;
    if (!td_as_integer(apply_body(e, call, list->items[i]), &keeps))
      return NULL;
    if (keeps)
      kept->items[kept->count++] = list->items[i];
  }
  return td_end_value(e, kept);
}

typedef struct SortKey {
  const TdValue *value;
  size_t place; // Of its item. Equal keys keep their order.
} SortKey;

static int compare_keys(const void *a, const void *b) {
  const SortKey *left = a, *right = b;
  int order = 0;
  td_compare(left->value, right->value, &order);
  return order ? order : (left->place > right->place) - (left->place < right->place);
}

const TdValue *td_fold_sort(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[1];
  if (list->form != TD_LIST)
    return NULL;
  SortKey *keys = td_allocate(e, list->count * sizeof *keys);
  for (size_t i = 0; i < list->count; i++) {
    keys[i] = (SortKey){apply_body(e, call, list->items[i]), i};
    if (!td_compare(keys[0].value, keys[i].value, &(int){0}))
      return NULL;
  }
  if (list->count < 2)
    return list;
  qsort(keys, list->count, sizeof *keys, compare_keys);
  TdValue *sorted = td_begin_copy(e, list);
  for (size_t i = 0; i < list->count; i++)
    sorted->items[i] = list->items[keys[i].place];
  return td_end_value(e, sorted);
}

// !foldl(start, list, accumulator, variable, body)
const TdValue *td_fold_foldl(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[1];
  if (list->form != TD_LIST)
    return NULL;
  const TdValue *result = call->items[0];
  td_spend(e, list->count);
  for (size_t i = 0; i < list->count; i++) {
    TdBinding bindings[] = {{.variable = call->items[2], .value = result},
                            {.variable = call->items[3], .value = list->items[i]}};
    TdResolver resolver = td_resolver(e, call->record, bindings, COUNT_OF(bindings));
    result = td_resolve(&resolver, call->items[4]);
  }
  return result;
}
