// Folding the operators that ask about types and look for defs.
#include "tablegen/fold/operators.h"

#include <stdlib.h>

// A def finds itself only at the end, when it has all its superclasses.
static const Record *find_def(TdEvaluator *e, const TdCall *call, String name) {
  const Record *def = records_find_def(e->records, name);
  if (!def && call->is_final && call->record && string_equal(record_name(call->record), name))
    return call->record;
  return def;
}

static const TdValue *cast_name(TdEvaluator *e, const TdCall *call) {
  const Record *def = find_def(e, call, td_text(call->items[0]));
  if (!def && call->is_final)
    td_fail_in(e, call->record, "Undefined reference to record: '%s'",
               td_show_unquoted(e, call->items[0]));
  if (def && !td_type_is_a(def->ancestry->type, call->type))
    td_fail_in(e, call->record, "Expected type '%s', got '%s' in: %s", td_show_type(e, call->type),
               td_show_type(e, def->ancestry->type), td_show_call(e, call));
  return def ? td_def_value(e, def) : NULL;
}

const TdValue *td_fold_cast(TdEvaluator *e, const TdCall *call) {
  const TdValue *value = call->items[0];
  if (call->type->kind == TD_DEF && value->form == TD_STRING)
    return cast_name(e, call);
  const TdValue *spelt = call->type->kind == TD_STRING ? td_spell(e, value) : NULL;
  return spelt ? spelt : td_convert(e, value, call->type);
}

const TdValue *td_fold_isa(TdEvaluator *e, const TdCall *call) {
  const TdValue *value = call->items[0];
  if (!value->type)
    return NULL;
  if (td_type_converts(value->type, call->type_argument))
    return td_make_int(e, 1);
  bool may_become_one = call->type_argument->kind == TD_DEF && !value->is_concrete;
  return may_become_one ? NULL : td_make_int(e, 0);
}

const TdValue *td_fold_exists(TdEvaluator *e, const TdCall *call) {
  if (call->items[0]->form != TD_STRING)
    return NULL;
  const Record *def = find_def(e, call, td_text(call->items[0]));
  if (!def && !call->is_final)
    return NULL;
  return td_make_int(e, def && td_type_is_a(def->ancestry->type, call->type_argument));
}

// Of two runs of digits at the same place, the shorter comes first.
static int compare_names(const void *left, const void *right) {
  static const char digits[] = "0123456789";
  const char *a = ((const String *)left)->data;
  const char *b = ((const String *)right)->data;
  for (;;) {
    size_t a_run = strspn(a, digits);
    size_t b_run = strspn(b, digits);
    if (a_run && b_run && a_run != b_run)
      return a_run < b_run ? -1 : 1;
    size_t size = a_run ? a_run : 1;
    int order = strncmp(a, b, size);
    if (order || !*a)
      return order;
    a += size;
    b += size;
  }
}

// The result is sorted by name.
const TdValue *td_fold_instances(TdEvaluator *e, const TdCall *call) {
  if ((call->record && !call->is_final) || call->items[0]->form != TD_STRING)
    return NULL;
  ArenaMark mark = arena_mark(e->scratch);
  RecordList defs = records_defs(e->records);
  td_spend(e, defs.count);
  String *names = NEW_ARRAY(e->scratch, String, defs.count);
  size_t count = 0;
  for (size_t i = 0; i < defs.count; i++)
    if (td_type_is_a(defs.items[i]->ancestry->type, call->type_argument))
      names[count++] = record_name(defs.items[i]);
  count = td_keep_matches(e, call->record, td_text(call->items[0]), names, count);
  qsort(names, count, sizeof(String), compare_names);
  TdValue *list = td_begin_list(e, call->type_argument, count);
  for (size_t i = 0; i < count; i++)
    list->items[i] = td_def_value(e, records_find_def(e->records, names[i]));
  arena_rewind(e->scratch, mark);
  return td_end_value(e, list);
}

const TdValue *td_fold_initialized(TdEvaluator *e, const TdCall *call) {
  const TdValue *value = call->items[0];
  return value->is_concrete ? td_make_int(e, value->form != TD_UNSET) : NULL;
}
