// The table of bang operators, and applying one.
#include "tablegen/fold/operators.h"

#define ROW(id, name, fold, syntax, ...)                                                           \
  [TD_OPERATOR_##id] = {name, fold, TD_SYNTAX_##syntax, __VA_ARGS__}

const TdOperator td_operators[TD_OPERATOR_COUNT] = {
    ROW(ADD, "add", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, TD_ASSOCIATIVE),
    ROW(AND, "and", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, TD_ASSOCIATIVE),
    ROW(CAST, "cast", td_fold_cast, UNARY, 0, 0, 0, TD_SHOWS_TYPE),
    ROW(CON, "con", td_fold_con, BINARY, TD_DAG, TD_DAG, TD_DAG, TD_ASSOCIATIVE),
    ROW(COND, "cond", td_fold_cond, COND, 0, 0, 0, 0),
    ROW(DAG, "dag", td_fold_dag, TERNARY, TD_DAG, 0, 0, 0),
    ROW(DIV, "div", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, 0),
    ROW(EMPTY, "empty", td_fold_size, SEQUENCE, TD_INT, 0, 0, 0),
    ROW(EQ, "eq", td_fold_comparison, BINARY, TD_BIT, 0, 0, 0),
    ROW(EXISTS, "exists", td_fold_exists, LOOKUP, TD_INT, 0, 0, TD_SHOWS_TYPE),
    ROW(FILTER, "filter", td_fold_filter, MAP, 0, 0, 0, 0),
    ROW(FIND, "find", td_fold_find, SEARCH, TD_INT, TD_STRING, TD_STRING, 0),
    ROW(FOLDL, "foldl", td_fold_foldl, FOLDL, 0, 0, 0, 0),
    ROW(FOREACH, "foreach", td_fold_foreach, MAP, 0, 0, 0, 0),
    ROW(GE, "ge", td_fold_comparison, BINARY, TD_BIT, 0, 0, 0),
    ROW(GETDAGARG, "getdagarg", td_fold_get_dag_part, BINARY, 0, TD_DAG, 0, TD_SHOWS_TYPE),
    ROW(GETDAGNAME, "getdagname", td_fold_get_dag_part, BINARY, TD_STRING, TD_DAG, TD_INT, 0),
    ROW(GETDAGOP, "getdagop", td_fold_get_dag_part, UNARY, TD_DEF, 0, 0, 0),
    ROW(GETDAGOPNAME, "getdagopname", td_fold_get_dag_part, UNARY, TD_STRING, 0, 0, 0),
    ROW(GT, "gt", td_fold_comparison, BINARY, TD_BIT, 0, 0, 0),
    ROW(HEAD, "head", td_fold_head_or_tail, SEQUENCE, 0, 0, 0, 0),
    ROW(IF, "if", td_fold_if, TERNARY, 0, 0, 0, 0),
    ROW(INITIALIZED, "initialized", td_fold_initialized, UNARY, TD_INT, 0, 0, 0),
    ROW(INSTANCES, "instances", td_fold_instances, LOOKUP, 0, 0, 0, TD_SHOWS_TYPE),
    ROW(INTERLEAVE, "interleave", td_fold_interleave, BINARY, TD_STRING, 0, 0, 0),
    ROW(ISA, "isa", td_fold_isa, UNARY, TD_INT, 0, 0, TD_SHOWS_TYPE),
    ROW(LE, "le", td_fold_comparison, BINARY, TD_BIT, 0, 0, 0),
    ROW(LISTCONCAT, "listconcat", td_fold_listconcat, BINARY, 0, 0, 0, TD_ASSOCIATIVE),
    ROW(LISTFLATTEN, "listflatten", td_fold_listflatten, SEQUENCE, 0, 0, 0, 0),
    ROW(LISTREMOVE, "listremove", td_fold_listremove, BINARY, 0, 0, 0, 0),
    ROW(LISTSPLAT, "listsplat", td_fold_listsplat, BINARY, 0, 0, 0, 0),
    ROW(LOGTWO, "logtwo", td_fold_logtwo, UNARY, TD_INT, 0, 0, 0),
    ROW(LT, "lt", td_fold_comparison, BINARY, TD_BIT, 0, 0, 0),
    ROW(MATCH, "match", td_fold_match, BINARY, TD_BIT, TD_STRING, TD_STRING, 0),
    ROW(MUL, "mul", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, TD_ASSOCIATIVE),
    ROW(NE, "ne", td_fold_comparison, BINARY, TD_BIT, 0, 0, 0),
    ROW(NOT, "not", td_fold_not, UNARY, TD_INT, 0, 0, 0),
    ROW(OR, "or", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, TD_ASSOCIATIVE),
    ROW(RANGE, "range", td_fold_range, RANGE, 0, 0, 0, 0),
    ROW(REPR, "repr", td_fold_repr, UNARY, TD_STRING, 0, 0, 0),
    ROW(SETDAGARG, "setdagarg", td_fold_set_dag_part, TERNARY, TD_DAG, 0, 0, 0),
    ROW(SETDAGNAME, "setdagname", td_fold_set_dag_part, TERNARY, TD_DAG, 0, 0, 0),
    ROW(SETDAGOP, "setdagop", td_fold_set_dag_part, BINARY, TD_DAG, TD_DAG, TD_DEF, 0),
    ROW(SETDAGOPNAME, "setdagopname", td_fold_set_dag_part, BINARY, TD_DAG, TD_DAG, TD_STRING, 0),
    ROW(SHL, "shl", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, 0),
    ROW(SIZE, "size", td_fold_size, SEQUENCE, TD_INT, 0, 0, 0),
    ROW(SORT, "sort", td_fold_sort, MAP, 0, 0, 0, 0),
    ROW(SRA, "sra", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, 0),
    ROW(SRL, "srl", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, 0),
    ROW(STRCONCAT, "strconcat", td_fold_strconcat, BINARY, TD_STRING, TD_STRING, TD_STRING,
        TD_ASSOCIATIVE),
    ROW(SUB, "sub", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, 0),
    ROW(SUBST, "subst", td_fold_subst, TERNARY, 0, 0, 0, 0),
    ROW(SUBSTR, "substr", td_fold_substr, SEARCH, TD_STRING, TD_STRING, TD_INT, 0),
    ROW(SWITCH, "switch", td_fold_switch, SWITCH, 0, 0, 0, 0),
    ROW(TAIL, "tail", td_fold_head_or_tail, SEQUENCE, 0, 0, 0, 0),
    ROW(TOLOWER, "tolower", td_fold_case, UNARY, TD_STRING, 0, 0, 0),
    ROW(TOUPPER, "toupper", td_fold_case, UNARY, TD_STRING, 0, 0, 0),
    ROW(XOR, "xor", td_fold_arithmetic, BINARY, TD_INT, TD_INT, TD_INT, TD_ASSOCIATIVE),
    ROW(ELEMENT, "element", td_fold_element, NONE, 0, 0, 0, 0),
    ROW(SLICE, "slice", td_fold_slice, NONE, 0, 0, 0, 0),
    ROW(THROUGH, "through", td_fold_through, NONE, 0, 0, 0, 0),
};

// The first variable that the call binds, or NULL.
static const TdValue *bound_local(const TdCall *call) {
  TdSyntax syntax = td_operators[call->id].syntax;
  if (syntax == TD_SYNTAX_MAP)
    return call->items[0];
  return syntax == TD_SYNTAX_FOLDL ? call->items[2] : NULL;
}

bool td_looks_up_defs(const TdCall *call) {
  if (call->id == TD_OPERATOR_CAST)
    return call->type->kind == TD_DEF && td_has_type(call->items[0], TD_STRING);
  return td_operators[call->id].syntax == TD_SYNTAX_LOOKUP;
}

static const TdValue *make_operation(TdEvaluator *e, const TdCall *call) {
  TdValue *operation = td_begin_value(e, TD_OPERATION, call->type, call->count);
  operation->variant = (uint8_t)call->id;
  operation->type_argument = call->type_argument;
  operation->mentions = td_looks_up_defs(call) ? TD_MENTIONS_DEF_LOOKUP : 0;
  for (size_t i = 0; i < call->count; i++)
    operation->items[i] = call->items[i];
  td_end_value(e, operation);
  const TdValue *local = bound_local(call);
  if (local && operation->free_level >= local->free_level)
    operation->free_level = TD_NO_LOCAL;
  return operation;
}

const TdValue *td_apply(TdEvaluator *e, const TdCall *call) {
  const TdValue *result = td_operators[call->id].fold(e, call);
  return result ? result : make_operation(e, call);
}

const TdValue *td_apply_unary(TdEvaluator *e, TdOperatorId id, const TdType *type,
                              const TdValue *operand, const Record *record) {
  return td_apply(e, &(TdCall){id, type, .items = &operand, .count = 1, .record = record});
}

const TdValue *td_apply_binary(TdEvaluator *e, TdOperatorId id, const TdType *type,
                               const TdValue *left, const TdValue *right, const Record *record) {
  const TdValue *items[] = {left, right};
  return td_apply(e, &(TdCall){id, type, .items = items, .count = 2, .record = record});
}

const char *td_show_call(TdEvaluator *e, const TdCall *call) {
  return td_show(e, make_operation(e, call));
}
