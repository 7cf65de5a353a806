// Folding the operators on dags.
#include "tablegen/fold/operators.h"

const TdValue *td_fold_con(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_DAG))
    return NULL;
  const TdValue *with_operator = call->items[0];
  const TdValue *name = NULL;
  size_t count = 0;
  for (size_t i = 0; i < call->count; i++) {
    const TdValue *dag = call->items[i];
    if (dag->items[0]->form != TD_DEF && dag->items[0]->form != TD_UNSET)
      return NULL;
    if (with_operator->items[0]->form == TD_UNSET)
      with_operator = dag;
    else if (dag->items[0]->form == TD_DEF && dag->items[0] != with_operator->items[0])
      td_fail_in(e, call->record, "Concatenated Dag operators do not match: '%s' vs. '%s'",
                 td_show(e, with_operator), td_show(e, dag));
    name = name ? name : dag->items[1];
    count += td_count(dag);
  }
  TdValue *joined = td_begin_value(e, TD_DAG, e->dag_type, td_dag_slot(count));
  joined->items[0] = with_operator->items[0];
  joined->items[1] = name;
  size_t slot = td_dag_slot(0);
  for (size_t i = 0; i < call->count; i++)
    for (size_t j = td_dag_slot(0); j < call->items[i]->count; j++)
      joined->items[slot++] = call->items[i]->items[j];
  return td_end_value(e, joined);
}

// !dag(operator, arguments, names), where one of the lists may be `?`.
const TdValue *td_fold_dag(TdEvaluator *e, const TdCall *call) {
  const TdValue *arguments = call->items[1];
  const TdValue *names = call->items[2];
  const TdValue *list = arguments->form == TD_LIST ? arguments : names;
  const TdValue *other = list == names ? arguments : names;
  bool are_alike = other->form == TD_LIST && other->count == list->count;
  if (list->form != TD_LIST || !(are_alike || other->form == TD_UNSET))
    return NULL;
  TdValue *dag = td_begin_value(e, TD_DAG, e->dag_type, td_dag_slot(list->count));
  dag->items[0] = call->items[0];
  dag->items[1] = NULL;
  for (size_t i = 0; i < list->count; i++) {
    const TdValue *name = names->count ? names->items[i] : e->unset;
    if (name->form != TD_STRING && name->form != TD_UNSET)
      return NULL;
    dag->items[td_dag_slot(i)] = arguments->count ? arguments->items[i] : e->unset;
    dag->items[td_dag_slot(i) + 1] = name->form == TD_STRING ? name : NULL;
  }
  return td_end_value(e, dag);
}

// The slot of the argument that the second operand numbers or names, or -1 if that is not known.
static ptrdiff_t find_argument(TdEvaluator *e, const TdCall *call) {
  const TdValue *dag = call->items[0];
  const TdValue *key = call->items[1];
  const char *name = td_operators[call->id].name;
  size_t count = td_count(dag);
  if (key->form == TD_INT) {
    if ((uint64_t)key->integer >= count)
      td_fail_in(e, call->record, "!%s index %lld is out of range (dag has %zu arguments)", name,
                 (long long)key->integer, count);
    return (ptrdiff_t)td_dag_slot((size_t)key->integer);
  }
  if (key->form != TD_STRING)
    return -1;
  td_spend(e, count);
  for (size_t i = 0; i < count; i++)
    if (td_dag_name(dag, i) && string_equal(td_text(td_dag_name(dag, i)), td_text(key)))
      return (ptrdiff_t)td_dag_slot(i);
  td_fail_in(e, call->record, "!%s key '%s' is not found", name, td_show_unquoted(e, key));
}

// The slot that a !getdag or !setdag operator is about, or -1 if that is not known yet.
static ptrdiff_t find_slot(TdEvaluator *e, const TdCall *call) {
  TdOperatorId id = call->id;
  if (call->items[0]->form != TD_DAG)
    return -1;
  if (id == TD_OPERATOR_GETDAGOP || id == TD_OPERATOR_SETDAGOP)
    return 0;
  if (id == TD_OPERATOR_GETDAGOPNAME || id == TD_OPERATOR_SETDAGOPNAME)
    return 1;
  ptrdiff_t slot = find_argument(e, call);
  return slot + (slot >= 0 && (id == TD_OPERATOR_GETDAGNAME || id == TD_OPERATOR_SETDAGNAME));
}

const TdValue *td_fold_get_dag_part(TdEvaluator *e, const TdCall *call) {
  ptrdiff_t slot = find_slot(e, call);
  if (slot < 0)
    return NULL;
  const TdValue *part = call->items[0]->items[slot];
  if (!part || !part->type)
    return e->unset;
  if (slot == 0 && !td_type_is_a(part->type, call->type))
    td_fail_in(e, call->record, "Expected type '%s', got '%s' in: %s", td_show_type(e, call->type),
               td_show_type(e, part->type), td_show_call(e, call));
  return td_type_converts(part->type, call->type) ? part : e->unset;
}

const TdValue *td_fold_set_dag_part(TdEvaluator *e, const TdCall *call) {
  ptrdiff_t slot = find_slot(e, call);
  const TdValue *part = call->items[call->count - 1];
  bool is_name = slot % 2;
  if (slot < 0 || (slot == 0 && part->form != TD_DEF) ||
      (is_name && part->form != TD_STRING && part->form != TD_UNSET))
    return NULL;
  TdValue *dag = td_begin_copy(e, call->items[0]);
  dag->items[slot] = is_name && part->form == TD_UNSET ? NULL : part;
  if (slot == 0)
    dag->items[1] = NULL;
  return td_end_value(e, dag);
}
