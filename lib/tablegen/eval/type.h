// TableGen's types. They are interned, so equal types are one pointer.
#ifndef ASMFORM_TABLEGEN_EVAL_TYPE_H
#define ASMFORM_TABLEGEN_EVAL_TYPE_H

#include "tablegen/eval/evaluator.h"

struct TdType {
  TdKind kind;                  // TD_DEF is the type of records.
  unsigned depth;               // Of lists in lists.
  size_t count;                 // The width of `bits`, or the number of `classes`.
  const TdType *element;        // Of a list.
  const TdType *list;           // The list of this type, once it has been made.
  const Record *const *classes; // All that a record must derive from, sorted by name.
};

void td_init_types(TdEvaluator *e);
const TdType *td_bits_type(TdEvaluator *e, size_t width);
const TdType *td_list_type(TdEvaluator *e, const TdType *element);
const TdType *td_record_type(TdEvaluator *e, RecordList classes);

// Whether every value of `type` is also one of `target`, as it stands.
bool td_type_is_a(const TdType *type, const TdType *target);
// Whether a value of `type` may convert to `target`.
bool td_type_converts(const TdType *type, const TdType *target);
// The type that both convert to, or NULL.
const TdType *td_common_type(TdEvaluator *e, const TdType *a, const TdType *b);

#endif
