// Expanding loops and multiclasses into the statements that they hold.
#include "tablegen/eval/define.h"
#include "tablegen/fold/operators.h"

typedef struct Expansion {
  TdEvaluator *e;
  VECTOR(TdBinding) bindings;
  const Record *multiclass; // This and `defm` are NULL in a loop on its own.
  const Span *defm;
  bool is_final;
} Expansion;

static TdResolver resolver_for(Expansion *x, const Record *record) {
  return td_template_resolver(x->e, record, x->multiclass, x->bindings.items, x->bindings.count);
}

static void expand_def(Expansion *x, const Record *model, TdStatements *out) {
  TdEvaluator *e = x->e;
  Record *def = td_copy_def(e, model);
  if (x->defm) {
    TdInstantiation *instantiation = td_allocate(e, sizeof(TdInstantiation));
    *instantiation =
        (TdInstantiation){model->instantiation, record_instantiation_count(model) + 1, *x->defm};
    def->instantiation = instantiation;
  }
  TdResolver r = resolver_for(x, def);
  td_resolve_record(&r, def);
  if (out)
    VECTOR_PUSH(e->arena, out, (TdStatement){.def = def});
  else
    td_complete_def(e, def);
}

static void expand_check(Expansion *x, const TdCheck *model, TdStatements *out) {
  TdResolver r = resolver_for(x, NULL);
  TdCheck check = td_resolve_check(&r, *model);
  if (!out) {
    td_run_check(x->e, &check, NULL);
    return;
  }
  TdCheck *kept = td_allocate(x->e, sizeof check);
  *kept = check;
  VECTOR_PUSH(x->e->arena, out, (TdStatement){.check = kept});
}

static void expand_loop(Expansion *x, const TdLoop *loop, TdStatements *out);

static void expand_all(Expansion *x, const TdStatements *statements, TdStatements *out) {
  td_enter(x->e, NULL);
  for (size_t i = 0; i < statements->count; i++) {
    TdStatement statement = statements->items[i];
    if (statement.def)
      expand_def(x, statement.def, out);
    else if (statement.loop)
      expand_loop(x, statement.loop, out);
    else
      expand_check(x, statement.check, out);
  }
  td_leave(x->e);
}

// What is defined depends on the condition, so it cannot wait for later defs as a field can.
static const TdValue *settle_condition(TdEvaluator *e, const TdLoop *loop, const TdValue *choice) {
  TdResolver r = td_final_resolver(e, NULL);
  int64_t condition;
  if (!td_as_integer(td_resolve(&r, choice->items[0]), &condition))
    td_fail(e, loop->span, "unable to resolve if condition '%s' at end of containing scope",
            td_show(e, choice->items[0]));
  return choice->items[condition ? 1 : 2];
}

static void keep_loop(Expansion *x, const TdLoop *loop, const TdValue *list, TdStatements *out) {
  if (x->is_final)
    td_fail(x->e, loop->span, "attempting to loop over '%s', expected a list", td_show(x->e, list));
  TdLoop *kept = td_allocate(x->e, sizeof(TdLoop));
  *kept = (TdLoop){.variable = loop->variable, .list = list, .span = loop->span};
  VECTOR_PUSH(x->e->arena, out, (TdStatement){.loop = kept});
  expand_all(x, &loop->body, &kept->body);
}

static void expand_loop(Expansion *x, const TdLoop *loop, TdStatements *out) {
  TdResolver r = resolver_for(x, NULL);
  const TdValue *list = td_resolve(&r, loop->list);
  if (x->is_final && list->form == TD_OPERATION && list->variant == TD_OPERATOR_IF)
    list = settle_condition(x->e, loop, list);
  if (list->form != TD_LIST) {
    keep_loop(x, loop, list, out);
    return;
  }
  size_t outer_count = x->bindings.count;
  for (size_t i = 0; i < list->count; i++) {
    if (loop->variable)
      VECTOR_PUSH(x->e->scratch, &x->bindings, (TdBinding){loop->variable, list->items[i], false});
    expand_all(x, &loop->body, out);
    x->bindings.count = outer_count;
  }
}

void td_expand_loop(TdEvaluator *e, const TdLoop *loop, bool is_final, TdStatements *out) {
  ArenaMark mark = arena_mark(e->scratch);
  expand_loop(&(Expansion){.e = e, .is_final = is_final}, loop, out);
  arena_rewind(e->scratch, mark);
}

void td_expand_multiclass(TdEvaluator *e, const TdUse *use, const TdValue *const *arguments,
                          const TdValue *name, bool is_final, TdStatements *out) {
  ArenaMark mark = arena_mark(e->scratch);
  size_t count = use->argument_count + 1;
  Expansion x = {e,
                 {td_bind_arguments(e, use->class_record, arguments, name), count, count},
                 use->class_record,
                 &use->span,
                 is_final};
  expand_all(&x, &use->class_record->as_template->body, out);
  arena_rewind(e->scratch, mark);
}
