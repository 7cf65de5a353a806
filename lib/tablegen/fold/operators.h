// The bang operators: one table says how each is written and how it folds.
#ifndef ASMFORM_TABLEGEN_FOLD_OPERATORS_H
#define ASMFORM_TABLEGEN_FOLD_OPERATORS_H

#include "tablegen/eval/record.h"

// Each is the index of a row of td_operators.
typedef enum TdOperatorId {
  TD_OPERATOR_ADD,
  TD_OPERATOR_AND,
  TD_OPERATOR_CAST,
  TD_OPERATOR_CON,
  TD_OPERATOR_COND,
  TD_OPERATOR_DAG,
  TD_OPERATOR_DIV,
  TD_OPERATOR_EMPTY,
  TD_OPERATOR_EQ,
  TD_OPERATOR_EXISTS,
  TD_OPERATOR_FILTER,
  TD_OPERATOR_FIND,
  TD_OPERATOR_FOLDL,
  TD_OPERATOR_FOREACH,
  TD_OPERATOR_GE,
  TD_OPERATOR_GETDAGARG,
  TD_OPERATOR_GETDAGNAME,
  TD_OPERATOR_GETDAGOP,
  TD_OPERATOR_GETDAGOPNAME,
  TD_OPERATOR_GT,
  TD_OPERATOR_HEAD,
  TD_OPERATOR_IF,
  TD_OPERATOR_INITIALIZED,
  TD_OPERATOR_INSTANCES,
  TD_OPERATOR_INTERLEAVE,
  TD_OPERATOR_ISA,
  TD_OPERATOR_LE,
  TD_OPERATOR_LISTCONCAT,
  TD_OPERATOR_LISTFLATTEN,
  TD_OPERATOR_LISTREMOVE,
  TD_OPERATOR_LISTSPLAT,
  TD_OPERATOR_LOGTWO,
  TD_OPERATOR_LT,
  TD_OPERATOR_MATCH,
  TD_OPERATOR_MUL,
  TD_OPERATOR_NE,
  TD_OPERATOR_NOT,
  TD_OPERATOR_OR,
  TD_OPERATOR_RANGE,
  TD_OPERATOR_REPR,
  TD_OPERATOR_SETDAGARG,
  TD_OPERATOR_SETDAGNAME,
  TD_OPERATOR_SETDAGOP,
  TD_OPERATOR_SETDAGOPNAME,
  TD_OPERATOR_SHL,
  TD_OPERATOR_SIZE,
  TD_OPERATOR_SORT,
  TD_OPERATOR_SRA,
  TD_OPERATOR_SRL,
  TD_OPERATOR_STRCONCAT,
  TD_OPERATOR_SUB,
  TD_OPERATOR_SUBST,
  TD_OPERATOR_SUBSTR,
  TD_OPERATOR_SWITCH,
  TD_OPERATOR_TAIL,
  TD_OPERATOR_TOLOWER,
  TD_OPERATOR_TOUPPER,
  TD_OPERATOR_XOR,
  TD_OPERATOR_ELEMENT, // list[index]
  TD_OPERATOR_SLICE,   // list[indices]
  TD_OPERATOR_THROUGH, // first...last
  TD_OPERATOR_COUNT,
} TdOperatorId;

// Which rule of the parser reads the operator.
typedef enum TdSyntax {
  TD_SYNTAX_NONE, // It is not written with a bang.
  TD_SYNTAX_UNARY,
  TD_SYNTAX_SEQUENCE, // Unary, on a list.
  TD_SYNTAX_LOOKUP,   // !name<type>(string)
  TD_SYNTAX_BINARY,
  TD_SYNTAX_TERNARY,
  TD_SYNTAX_SEARCH, // !name(string, value, int?)
  TD_SYNTAX_RANGE,
  TD_SYNTAX_MAP, // !name(variable, sequence, value)
  TD_SYNTAX_FOLDL,
  TD_SYNTAX_COND,
  TD_SYNTAX_SWITCH,
} TdSyntax;

enum {
  TD_SHOWS_TYPE = 1,  // Written as !name<type>(...).
  TD_ASSOCIATIVE = 2, // Takes two or more operands.
};

// An operator with its operands.
typedef struct TdCall {
  TdOperatorId id;
  const TdType *type;
  const TdType *type_argument; // Where it is not the type of the result.
  const TdValue *const *items;
  size_t count;
  const Record *record; // The one being defined, or NULL.
  bool is_final;        // A def that is not found now never will be.
} TdCall;

// Returns the result, or NULL if the operands do not yet allow one.
typedef const TdValue *TdFold(TdEvaluator *e, const TdCall *call);

typedef struct TdOperator {
  const char *name;
  TdFold *fold;
  TdSyntax syntax;
  // The kinds of the result and of the first two operands. TD_UNSET where they vary.
  TdKind result, first, second;
  unsigned flags;
} TdOperator;

extern const TdOperator td_operators[TD_OPERATOR_COUNT];

// Returns the folded result, or else an expression for it.
const TdValue *td_apply(TdEvaluator *e, const TdCall *call);
const TdValue *td_apply_unary(TdEvaluator *e, TdOperatorId id, const TdType *type,
                              const TdValue *operand, const Record *record);
const TdValue *td_apply_binary(TdEvaluator *e, TdOperatorId id, const TdType *type,
                               const TdValue *left, const TdValue *right, const Record *record);
// Whether its result may change as more defs are made.
bool td_looks_up_defs(const TdCall *call);
// The call's text, for a message.
const char *td_show_call(TdEvaluator *e, const TdCall *call);

static inline bool td_all_operands_are(const TdCall *call, TdKind kind) {
  for (size_t i = 0; i < call->count; i++)
    if (call->items[i]->form != kind)
      return false;
  return true;
}

// fold_numbers.c
TdFold td_fold_arithmetic, td_fold_not, td_fold_logtwo, td_fold_comparison, td_fold_if,
    td_fold_cond, td_fold_switch;
// Sets `*order` as strcmp() does. Defs are only equal or not. Returns false if it is not known.
bool td_compare(const TdValue *a, const TdValue *b, int *order);

// fold_strings.c
TdFold td_fold_strconcat, td_fold_interleave, td_fold_case, td_fold_substr, td_fold_find,
    td_fold_subst, td_fold_repr, td_fold_match;
// Returns an int, a bit, known bits or a def as a string, or NULL.
const TdValue *td_spell(TdEvaluator *e, const TdValue *value);
// Keeps those of `texts` that the regular expression matches, and returns how many they are.
size_t td_keep_matches(TdEvaluator *e, const Record *record, String pattern, String *texts,
                       size_t count);

// fold_lists.c
TdFold td_fold_size, td_fold_head_or_tail, td_fold_listconcat, td_fold_listflatten,
    td_fold_listremove, td_fold_listsplat, td_fold_range, td_fold_through, td_fold_element,
    td_fold_slice, td_fold_foreach, td_fold_filter, td_fold_sort, td_fold_foldl;

// fold_dags.c
TdFold td_fold_con, td_fold_dag, td_fold_get_dag_part, td_fold_set_dag_part;

// fold_records.c
TdFold td_fold_cast, td_fold_isa, td_fold_exists, td_fold_instances, td_fold_initialized;

#endif
