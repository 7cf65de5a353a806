// Checks an op's generated type inference, and its default values.
#include "analysis/report/refusals.h"

#include "interp/codec/codec.h"
#include "interp/verify/verify.h"
#include "ir/ops/operation.h"
#include "snippet/run/run.h"

static Span name_span(const OdsOp *op, const TdValue *name) {
  Span span = td_string_span(name, 0, td_string(name).size);
  return span.source ? span : record_span(op->record);
}

static void add_note(Arena *arena, DefWarning *warning, const char *text) {
  VECTOR_PUSH(arena, &warning->notes, (WarningNote){.text = text});
}

static bool lists_name(const TdValue *names, const char *name) {
  for (size_t i = 0; i < td_count(names); i++)
    if (string_is(td_string(td_item(names, i)), name))
      return true;
  return false;
}

static bool have_equal_types(const OdsOp *op, const OdsPart *a, const OdsPart *b) {
  const char *call = a->constraint->builder_call;
  if (a == b || ods_find_trait(op->traits, "SameOperandsAndResultType") ||
      ods_find_trait(op->traits, "SameTypeOperands") ||
      (call && b->constraint->builder_call && strcmp(call, b->constraint->builder_call) == 0))
    return true;
  for (size_t i = 0; i < op->traits.count; i++) {
    const Record *trait = op->traits.items[i].record;
    const TdValue *names = record_field(trait, "values");
    if (record_is_a(trait, "AllTypesMatch") && lists_name(names, a->name) &&
        lists_name(names, b->name))
      return true;
  }
  return false;
}

// Returns the part that has the operand at `position` if every list has `length` values, or NULL.
static const OdsPart *operand_at(const OdsOp *op, size_t position, size_t length) {
  for (size_t i = 0; i < op->operand_count; i++) {
    af_arity arity = op->operands[i].arity;
    size_t count = arity == AF_SINGLE || (arity == AF_OPTIONAL && length) ? 1 : length;
    if (position < count)
      return &op->operands[i];
    position -= count;
  }
  return NULL;
}

// The generated inferReturnTypes() reads `operands[N]` for the Nth declared operand, which is right
// only if each list before it has one value.
static bool find_wrong_inference(Analysis *analysis, const Definition *definition, const OdsOp *op,
                                 size_t index, DefWarning *warning) {
  Arena *arena = analysis->results;
  const OdsPart *source = &op->operands[index];
  const OdsPart *list = op->operands;
  while (list < source && list->arity == AF_SINGLE)
    list++;
  if (list == source || source->arity != AF_SINGLE)
    return false;
  for (size_t length = 0; length <= 2; length += 2) {
    const OdsPart *read = operand_at(op, index, length);
    if (read && have_equal_types(op, source, read))
      continue;
    *warning = warning_about(arena, definition, WARNING_WRONG_INFERENCE,
                             name_span(op, source->name_value), "arguments");
    warning->message = string_format(
        arena, "'%s' has generated C++ that infers its result type from the wrong operand",
        op->name);
    add_note(arena, warning,
             string_format(arena, "it takes operand #%zu for '$%s', but %s '$%s' %s", index,
                           source->name, length ? "with two of" : "without", list->name,
                           read ? string_format(arena, "that is '$%s'", read->name)
                                : "there is none: failed to infer returned types"));
    add_note(arena, warning,
             string_format(arena, "declare '$%s' before '$%s'", source->name, list->name));
    if (op->has_verifier)
      warning->caveat = string_format(
          arena, "the C++ verifier of '%s', which cannot be run here, may rule this out", op->name);
    return true;
  }
  return false;
}

static bool has_invalid_default(af_context *context, const OpKind *kind, size_t index) {
  const af_property_schema *property = &kind->schema->properties[index];
  Default usual = kind->binding->defaults[index];
  if (!(property->flags & AF_PROPERTY_HAS_DEFAULT) || (property->flags & AF_PROPERTY_OPTIONAL) ||
      !usual.known || !usual.value || !property->constraint || !property->constraint->predicate)
    return false;
  if (property->codec->kind == AF_CODEC_ATTRIBUTE)
    return constraint_on_attribute(context, property->constraint, usual.value) == TRUTH_FALSE;
  Subject self = {.attribute = usual.value, .codec = property->codec};
  return snippet_test(context, property->constraint->predicate, self) == TRUTH_FALSE;
}

static DefWarning invalid_default_warning(Analysis *analysis, const Definition *definition,
                                          const OdsOp *op, const OdsProperty *property) {
  Arena *arena = analysis->results;
  DefWarning warning = warning_about(arena, definition, WARNING_INVALID_DEFAULT,
                                     name_span(op, property->name_value), "arguments");
  warning.message =
      string_format(arena, "'%s' is invalid whenever its generated C++ gives '$%s' its default",
                    op->name, property->name);
  add_note(arena, &warning,
           string_format(arena, "`%s` fails to satisfy the constraint: %s", property->default_value,
                         property->constraint->summary));
  add_note(arena, &warning, "choose a default that does, or make it optional");
  return warning;
}

void add_refusal_warnings(Analysis *analysis, const Definition *definition,
                          const WarningOptions *options, DefWarnings *warnings) {
  const OdsOp *op = loaded_op(analysis->loaded, definition->subject.op);
  DefWarning warning;
  for (size_t i = 0; i < op->inference_count; i++) {
    OdsHolder source = op->inference[i].source;
    if (source.kind == AF_HOLDER_OPERAND && warning_is_enabled(options, WARNING_WRONG_INFERENCE) &&
        find_wrong_inference(analysis, definition, op, source.index, &warning)) {
      VECTOR_PUSH(analysis->results, warnings, warning);
      break;
    }
  }
  const OpKind *kind = op_kind_named(analysis->context, string_from(op->name));
  if (kind->schema != definition->subject.op ||
      !warning_is_enabled(options, WARNING_INVALID_DEFAULT))
    return;
  for (size_t i = 0; i < op->property_count; i++)
    if (has_invalid_default(analysis->context, kind, i))
      VECTOR_PUSH(analysis->results, warnings,
                  invalid_default_warning(analysis, definition, op, &op->properties[i]));
}
