// Making defs: deriving from classes, expanding loops and multiclasses, and completing the result.
#ifndef ASMFORM_TABLEGEN_EVAL_DEFINE_H
#define ASMFORM_TABLEGEN_EVAL_DEFINE_H

#include "tablegen/eval/resolve.h"

// A `foreach`. A branch of an `if` is one too, without a variable, over one item or none.
typedef struct TdLoop {
  const TdValue *variable;
  const TdValue *list;
  TdStatements body;
  Span span;
} TdLoop;

typedef struct TdDefset {
  struct TdDefset *outer;
  const TdType *element;
  TdValueVector defs;
  Span span;
} TdDefset;

// In all of these, `arguments` has an item for each parameter, which is NULL for its default.

// define.c

// Returns bindings in scratch memory: one for each parameter, then one for NAME.
TdBinding *td_bind_arguments(TdEvaluator *e, const Record *owner, const TdValue *const *arguments,
                             const TdValue *name);
void td_derive(TdEvaluator *e, Record *record, const TdUse *base, const TdValue *const *arguments);
// `Class<arguments>`: an anonymous def, or an expression for one. `use` must live on.
const TdValue *td_instance(TdEvaluator *e, const TdUse *use, const TdValue *const *arguments);
// Resolves the def's references to its own fields, checks it, and adds it to the records.
void td_complete_def(TdEvaluator *e, Record *def);
// Evaluates an `assert` or a `dump` of `record`, which is NULL at the top level.
void td_run_check(TdEvaluator *e, const TdCheck *check, const Record *record);

// expand.c

// Both append what they make to `out`, or with NULL there, carry it out. Unless `is_final`, a loop
// over a list that is not yet known stays a loop.
void td_expand_loop(TdEvaluator *e, const TdLoop *loop, bool is_final, TdStatements *out);
void td_expand_multiclass(TdEvaluator *e, const TdUse *use, const TdValue *const *arguments,
                          const TdValue *name, bool is_final, TdStatements *out);

#endif
