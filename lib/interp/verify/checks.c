// Planning the checks of a kind of op, and running them.
#include "interp/verify/checks.h"

#include "interp/bind/hook_lookup.h"
#include "interp/op/likeness.h"
#include "interp/rules/rules.h"
#include "interp/verify/verify.h"

// The op's own verifiers, in the shape of a trait's.

static bool run_early_hook(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return op->kind->binding->hooks.verify_before_traits(context, op);
}

static bool run_hook(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return op->kind->binding->hooks.verify(context, op);
}

static bool run_region_hook(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return op->kind->binding->hooks.verify_regions(context, op);
}

static bool run_records(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  return rule_check_op(context, op);
}

// Planning.

typedef enum TraitTime { TRAIT_STRUCTURAL, TRAIT_ORDINARY, TRAIT_WITH_REGIONS } TraitTime;

static void add_if(af_context *context, CheckList *list, bool is_needed, OpCheck check) {
  if (is_needed)
    VECTOR_PUSH(context->arena, list, check);
}

static void add_traits(af_context *context, CheckList *list, const OpBinding *op, TraitTime time) {
  for (size_t i = 0; i < op->schema->trait_count; i++) {
    const af_trait *trait = &op->schema->traits[i];
    const af_trait_hooks *hooks =
        trait->kind == AF_TRAIT_PREDICATE ? NULL : find_trait_hooks(context, op->dialect, trait);
    if (!hooks)
      continue;
    TraitVerifier *verifiers[] = {hooks->verify_structure, hooks->verify, hooks->verify_regions};
    TraitVerifier *verify = verifiers[time];
    add_if(context, list, verify, (OpCheck){verify, trait, core_trait_is_local(verify)});
  }
}

static bool any_constrained(const af_part_schema *parts, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (parts[i].constraint && parts[i].constraint->predicate)
      return true;
  return false;
}

static void add_constraints(af_context *context, CheckList *list, const OpBinding *op) {
  const af_op_schema *schema = op->schema;
  add_if(context, list, true, (OpCheck){verify_counts, .is_local = true});
  add_traits(context, list, op, TRAIT_STRUCTURAL);
  add_if(context, list, true, (OpCheck){verify_types_and_attributes, .is_local = true});
  for (size_t i = 0; i < schema->trait_count; i++)
    add_if(context, list, schema->traits[i].kind == AF_TRAIT_PREDICATE,
           (OpCheck){verify_predicate, &schema->traits[i], .is_local = true});
  add_if(context, list, any_constrained(schema->regions, schema->region_count),
         (OpCheck){.verify = verify_region_constraints});
  add_if(context, list, any_constrained(schema->successors, schema->successor_count),
         (OpCheck){.verify = verify_successor_constraints});
}

const OpChecks *checks_plan(af_context *context, const OpBinding *op) {
  const af_op_schema *schema = op->schema;
  OpChecks *checks = NEW(context->arena, OpChecks);
  CheckList *before = &checks->before_regions, *after = &checks->after_regions;
  add_constraints(context, before, op);
  checks->constraint_count = before->count;
  add_if(context, before, op->hooks.verify_before_traits, (OpCheck){.verify = run_early_hook});
  add_traits(context, before, op, TRAIT_ORDINARY);
  add_if(context, before, op->hooks.verify, (OpCheck){.verify = run_hook});
  // MLIR has no such check, so it comes after those that it has.
  add_if(context, before, op->has_defaults, (OpCheck){verify_defaults, .is_local = true});
  add_traits(context, after, op, TRAIT_WITH_REGIONS);
  add_if(context, after, op->hooks.verify_regions, (OpCheck){.verify = run_region_hook});
  // An op's Check records may look into its regions, so they wait until those are verified.
  add_if(context, schema->region_count ? after : before, schema->checks,
         (OpCheck){.verify = run_records});
  for (size_t i = 0; i < before->count; i++)
    add_if(context, &checks->for_alike, !before->items[i].is_local, before->items[i]);
  return checks;
}

// Running.

static bool run_checks(af_context *context, const af_op *op, const OpCheck *checks, size_t count) {
  ArenaMark mark = arena_mark(context->scratch);
  size_t passed = 0;
  while (passed < count && checks[passed].verify(context, op, checks[passed].trait))
    passed++;
  arena_rewind(context->scratch, mark);
  return passed == count;
}

// Remembers the op if it has a likeness, and its local checks looked no further.
static bool run_first_checks(af_context *context, const af_op *op, const Likeness *likeness) {
  Interpreter *interpreter = context->interpreter;
  const CheckList *list = &op->kind->binding->checks->before_regions;
  for (size_t i = 0; i < list->count; i++) {
    size_t uncacheable_reads = interpreter->uncacheable_reads;
    if (!run_checks(context, op, &list->items[i], 1))
      return false;
    if (list->items[i].is_local && interpreter->uncacheable_reads != uncacheable_reads)
      likeness = NULL;
  }
  if (likeness)
    likeness_add(context->arena, &interpreter->alike, likeness, 0);
  return true;
}

bool checks_before_regions(af_context *context, const af_op *op) {
  Likeness likeness;
  if (!likeness_of(op, 0, &likeness))
    return run_first_checks(context, op, NULL);
  if (!likeness_find(&context->interpreter->alike, &likeness))
    return run_first_checks(context, op, &likeness);
  const CheckList *list = &op->kind->binding->checks->for_alike;
  return !list->count || run_checks(context, op, list->items, list->count);
}

bool checks_after_regions(af_context *context, const af_op *op) {
  const CheckList *list = &op->kind->binding->checks->after_regions;
  return run_checks(context, op, list->items, list->count);
}

bool checks_of_constraints(af_context *context, const af_op *op) {
  const OpChecks *checks = op->kind->binding->checks;
  return run_checks(context, op, checks->before_regions.items, checks->constraint_count);
}
