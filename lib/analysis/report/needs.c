// Answering a summary's questions from a context's hooks.
#include "analysis/report/needs.h"

#include "interp/bind/hook_lookup.h"
#include "interp/codec/codec.h"
#include "interp/hooks/calls.h"
#include "interp/rules/rules.h"
#include "ir/context.h"
#include "schema/steps.h"
#include "snippet/run/run.h"

static bool has_directive(af_context *context, const DialectBinding *dialect,
                          const SummarySubject *subject, size_t index) {
  const af_step *step = &(subject->op ? subject->op->format : subject->def->format).steps[index];
  ArenaMark mark = arena_mark(context->scratch);
  const char *other;
  bool found = find_directive_hook(context->registry, dialect, step->text,
                                   step_signature(context->scratch, subject->op, step), &other);
  arena_rewind(context->scratch, mark);
  return found;
}

// A hook for the whole format stands in for all that the format needs.
static bool op_is_supplied(const af_op_schema *op, af_op_hooks hooks, NeedKind kind) {
  if (kind == NEED_VERIFIER)
    return (hooks.verify || !(op->flags & AF_OP_HAS_VERIFIER)) &&
           (hooks.verify_regions || !(op->flags & AF_OP_HAS_REGION_VERIFIER));
  if (kind == NEED_INFERRED_TYPES)
    return hooks.infer_results;
  if (kind == NEED_SYMBOL_USES)
    return hooks.verify_symbol_uses;
  if (kind == NEED_NAMES)
    return hooks.name_values || hooks.result_name;
  if (kind == NEED_DEFAULT_DIALECT)
    return hooks.default_dialect;
  return hooks.parse || (kind == NEED_INFERENCE && hooks.infer_results);
}

static bool type_is_supplied(const DialectBinding *dialect, af_type_hooks hooks, NeedKind kind) {
  if (kind == NEED_VERIFIER)
    return hooks.verify;
  if (kind == NEED_ALIAS)
    return hooks.alias;
  return dialect->own.parse_type || (kind != NEED_DIALECT_SYNTAX && hooks.parse);
}

static bool attribute_is_supplied(const DialectBinding *dialect, af_attribute_hooks hooks,
                                  NeedKind kind) {
  if (kind == NEED_VERIFIER)
    return hooks.verify;
  if (kind == NEED_ALIAS)
    return hooks.alias;
  return dialect->own.parse_attribute || (kind != NEED_DIALECT_SYNTAX && hooks.parse);
}

static bool has_trait(af_context *context, const DialectBinding *dialect,
                      const SummarySubject *subject, Need need) {
  MethodOwner owner = {subject->op, subject->def, subject->is_type};
  TraitSupport support = trait_support(context, dialect, owner, need.trait);
  *need.lacking_method = support.lacking_method;
  return support.has_hooks && !support.lacking_method;
}

// A file may include a built-in dialect's attributes without the enums that they hold.
static bool has_fuller_copy(af_context *context, const SummarySubject *subject, size_t parameter) {
  const DefBinding *used = registry_find_def(context, subject->dialect->name,
                                             subject->def->class_name, subject->is_type);
  return used && parameter < used->kind.schema->parameter_count &&
         !codec_is_known(subject->def->parameters[parameter].codec) &&
         codec_is_known(used->kind.schema->parameters[parameter].codec);
}

static bool rule_runs(af_context *context, const DialectBinding *dialect, const af_op_schema *op,
                      const af_rule *rule) {
  return rule && !rule_bind(context, dialect, op, rule)->format.missing;
}

// As with a hook, a rule for the whole format stands in for all that the format needs.
static bool is_described(af_context *context, const DialectBinding *dialect,
                         const SummarySubject *subject, Need need) {
  const af_op_schema *op = subject->op;
  const af_format *format = op ? &op->format : &subject->def->format;
  switch (need.kind) {
  case NEED_VERIFIER:
  case NEED_SYMBOL_USES:
    return op ? op->checks : subject->def->checks;
  case NEED_NAMES:
    return op && op->value_names;
  case NEED_DEFAULT_DIALECT:
    return op && op->default_dialect;
  case NEED_ALIAS:
    return !op && subject->def->alias;
  case NEED_INFERRED_TYPES:
    return op && op->result_types;
  case NEED_INFERENCE:
    return (op && op->result_types) || rule_runs(context, dialect, op, format->rule);
  case NEED_DIRECTIVE:
    return rule_runs(context, dialect, op, format->steps[need.step].rule) ||
           rule_runs(context, dialect, op, format->rule);
  case NEED_FORMAT:
  case NEED_DIALECT_SYNTAX:
    return rule_runs(context, dialect, op, format->rule);
  default:
    return false;
  }
}

bool need_is_supplied(af_context *context, const SummarySubject *subject, Need need) {
  const DialectBinding *dialect =
      registry_find_dialect(context, string_from(subject->dialect->name));
  if (!dialect)
    return false;
  if (need.kind == NEED_FUNCTION)
    return snippet_is_supplied(context, need.trait);
  if (need.kind == NEED_PARAMETER)
    return subject->def && has_fuller_copy(context, subject, need.step);
  if (need.kind == NEED_TRAIT)
    return has_trait(context, dialect, subject, need);
  if (need.kind == NEED_ATTRIBUTE_VERIFIER)
    return dialect->own.verify_op_attribute || dialect->own.verify_argument_attribute ||
           dialect->own.verify_result_attribute;
  if (is_described(context, dialect, subject, need))
    return true;
  if (need.kind == NEED_DIRECTIVE && has_directive(context, dialect, subject, need.step))
    return true;
  if (need.kind == NEED_TERMINATOR && registry_resolve_op(context, subject->op, need.trait))
    return true;
  if (subject->op)
    return op_is_supplied(subject->op, find_op_hooks(context->registry, dialect, subject->op),
                          need.kind);
  return subject->is_type
             ? type_is_supplied(dialect, find_type_hooks(dialect, subject->def), need.kind)
             : attribute_is_supplied(dialect, find_attribute_hooks(dialect, subject->def),
                                     need.kind);
}
