// Substitution: replacing the variables of an expression, and folding what that allows.
#ifndef ASMFORM_TABLEGEN_EVAL_RESOLVE_H
#define ASMFORM_TABLEGEN_EVAL_RESOLVE_H

#include "tablegen/eval/record.h"

typedef struct TdBinding {
  const TdValue *variable;
  const TdValue *value;
  bool is_default; // The value may mention the other bindings. It is resolved when first used.
} TdBinding;

// One substitution. It remembers its results, so its bindings must not change while it is in use.
typedef struct TdResolver {
  TdEvaluator *e;
  const Record *record; // The one being defined, or NULL.
  TdBinding *bindings;  // Later ones hide earlier ones.
  size_t binding_count;
  const TdTemplate *owner; // If not NULL, the first bindings are those of its parameters.
  unsigned mentions;       // What it can change.
  unsigned level;          // It binds no local of a higher level.
  uint32_t stamp;          // Marks the nodes whose `resolved` is this resolver's.
  bool has_met_cycle;      // From then on, a result depends on where it is asked for.
  bool is_final;

  // When a def is completed: the fields of `record` that have been resolved so far, and the name
  // that replaces `pending_name`, or with NULL there, every pending name.
  const TdValue **fields;
  const TdValue *pending_name, *new_name;
} TdResolver;

TdResolver td_resolver(TdEvaluator *e, const Record *record, TdBinding *bindings, size_t count);
// For bindings that start with those of td_bind_arguments(). `owner` may be NULL if none do.
TdResolver td_template_resolver(TdEvaluator *e, const Record *record, const Record *owner,
                                TdBinding *bindings, size_t count);
// Also settles pending names and lookups of defs.
TdResolver td_final_resolver(TdEvaluator *e, const Record *record);

const TdValue *td_substitute(TdResolver *r, const TdValue *value);

static inline bool td_may_change(const TdResolver *r, const TdValue *value) {
  return (value->mentions & r->mentions) || value->free_level <= r->level;
}

static inline const TdValue *td_resolve(TdResolver *r, const TdValue *value) {
  return td_may_change(r, value) ? td_substitute(r, value) : value;
}

TdCheck td_resolve_check(TdResolver *r, TdCheck check);
// Resolves the name, the fields and the checks of `record`.
void td_resolve_record(TdResolver *r, Record *record);

// Returns the type of a field of the records that `value` may be, or NULL if they lack it.
const TdType *td_type_of_field(const TdValue *value, const Name *name);
// `value.name`, as used in `record`.
const TdValue *td_field_of(TdEvaluator *e, const TdValue *value, const Name *name,
                           const TdType *type, const Record *record);

#endif
