// The verifiers of the interfaces of symbols, functions and inferred types.
#include "asmform/verifier.h"
#include "interp/rules/rules.h"
#include "interp/verify/dialect_attributes.h"
#include "interp/verify/traits.h"
#include "ir/nodes/attribute.h"
#include "snippet/run/run.h"

static bool may_hold(af_datum answer) { return answer.kind != AF_DATUM_INTEGER || answer.integer; }

// The default of such a method gives null, and leaves its work to the verifier here.
static bool replaces(const af_op *op, const char *method) {
  return af_op_call(op, method).kind != AF_DATUM_NULL;
}

static bool verify_visibility(af_context *context, const af_op *op,
                              const af_attribute *visibility) {
  if (attribute_kind(visibility) != AF_ATTRIBUTE_STRING)
    return af_op_error(
        op, "requires visibility attribute 'sym_visibility' to be a string attribute, but got %s",
        af_attribute_text(context, visibility));
  String text = af_attribute_string(visibility);
  return string_is(text, "public") || string_is(text, "private") || string_is(text, "nested") ||
         af_op_error(op,
                     "visibility expected to be one of [\"public\", \"private\", \"nested\"], but "
                     "got %s",
                     af_attribute_text(context, visibility));
}

bool verify_symbol(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  const af_attribute *name = af_op_attribute(op, "sym_name");
  if (!name && may_hold(af_op_call(op, "isOptionalSymbol")))
    return true;
  if (af_attribute_kind_of(name) != AF_ATTRIBUTE_STRING)
    return af_op_error(op, "requires string attribute 'sym_name'");
  const af_attribute *visibility = af_op_attribute(op, "sym_visibility");
  if (visibility && !verify_visibility(context, op, visibility))
    return false;
  bool is_public = !visibility || string_is(af_attribute_string(visibility), "public");
  if (is_public && af_op_call(op, "isDeclaration").integer &&
      !af_op_call(op, "getVisibility").integer)
    return af_op_error(op, "symbol declaration cannot have public visibility");
  if (op->result_count)
    return af_op_error(op, "symbols must not have results");
  const af_op *parent = op_parent(op);
  return !parent || op_might_have_trait(parent, OP_SYMBOL_TABLE) ||
         af_op_error(op, "symbol's parent must have the SymbolTable trait");
}

// The function has `expected` arguments, or results.
static bool verify_signature_attributes(af_context *context, const af_op *op, bool are_results,
                                        size_t expected) {
  const af_attribute *array = af_op_attribute(op, are_results ? "res_attrs" : "arg_attrs");
  const char *kind = are_results ? "result" : "argument";
  if (af_attribute_kind_of(array) != AF_ATTRIBUTE_ARRAY)
    return true;
  size_t count;
  const af_attribute *const *dictionaries = af_attribute_elements(array, &count);
  if (count != expected)
    return af_op_error(op,
                       "expects %s attribute array to have the same number of elements as the "
                       "number of function %ss, got %zu, but expected %zu",
                       kind, kind, count, expected);
  for (size_t i = 0; i < count; i++) {
    if (attribute_kind(dictionaries[i]) != AF_ATTRIBUTE_DICTIONARY)
      return af_op_error(op, "expects %s attribute dictionary to be a DictionaryAttr, but got `%s`",
                         kind, af_attribute_text(context, dictionaries[i]));
    size_t entry_count;
    const af_named_attribute *entries = af_attribute_entries(dictionaries[i], &entry_count);
    for (size_t j = 0; j < entry_count; j++) {
      String name = af_attribute_string(entries[j].name);
      if (!memchr(name.data, '.', name.size))
        return af_op_error(op, "%ss may only have dialect attributes", kind);
      if (!verify_signature_attribute(context, op, are_results, i, entries[j]))
        return false;
    }
  }
  return true;
}

static bool verify_entry_block(af_context *context, const af_op *op, const af_block *entry,
                               const af_type *const *inputs, size_t count) {
  size_t i = 0;
  while (i < count && i < entry->argument_count && entry->arguments[i]->type == inputs[i])
    i++;
  if ((i == count && entry->argument_count == count) || replaces(op, "verifyBody"))
    return true;
  if (entry->argument_count != count)
    return af_op_error(op, "entry block must have %zu arguments to match function signature",
                       count);
  return af_op_error(op,
                     "type of entry block argument #%zu('%s') must match the type of the "
                     "corresponding argument in function signature('%s')",
                     i, af_type_text(context, entry->arguments[i]->type),
                     af_type_text(context, inputs[i]));
}

// A function whose type is its dialect's own must say what that holds.
static bool call_for_types(const af_op *op, const char *method, af_types *types) {
  af_datum datum = af_op_call(op, method);
  *types = datum.types;
  return datum.kind == AF_DATUM_TYPES || (datum.kind == AF_DATUM_VALUES && !datum.values.count);
}

bool verify_function(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  const af_type *type = af_attribute_held_type(af_op_attribute(op, "function_type"));
  af_types inputs, results;
  inputs.items = af_type_inputs(type, &inputs.count);
  results.items = af_type_results(type, &results.count);
  if (af_type_kind_of(type) != AF_TYPE_FUNCTION &&
      !(call_for_types(op, "getArgumentTypes", &inputs) &&
        call_for_types(op, "getResultTypes", &results)))
    return true;
  if (!verify_signature_attributes(context, op, false, inputs.count) ||
      !verify_signature_attributes(context, op, true, results.count))
    return false;
  if (op->region_count != 1)
    return af_op_error(op, "expects one region");
  const af_block *entry = op_regions(op)[0]->first_block;
  return !entry || verify_entry_block(context, op, entry, inputs.items, inputs.count);
}

// `inferred` has the types of the results whose rules come earlier.
static Truth infer_type(af_context *context, const af_op *op, const af_type_rule *rule,
                        const af_type **inferred) {
  const af_type *source = NULL;
  if (rule->source == AF_HOLDER_OPERAND) {
    source = op_operands(op)[rule->source_index]->type;
  } else if (rule->source == AF_HOLDER_RESULT) {
    source = inferred[rule->source_index];
  } else if (rule->source == AF_HOLDER_PROPERTY) {
    source = af_attribute_type(op_slots(op)[rule->source_index]);
  }
  if (rule->source != AF_HOLDER_NONE && !source)
    return TRUTH_UNKNOWN;
  inferred[rule->target_index] = source;
  if (!rule->snippet)
    return TRUTH_TRUE;
  return snippet_build_type(context, rule->snippet, (Subject){.type = source},
                            &inferred[rule->target_index]);
}

static bool compare_inferred_types(af_context *context, const af_op *op,
                                   const af_type *const *inferred, size_t count) {
  bool same = count == op->result_count;
  for (size_t i = 0; same && i < count; i++)
    same = inferred[i] == op_results(op)[i]->type;
  if (same || replaces(op, "refineReturnTypes"))
    return true;
  af_datum arguments[] = {af_datum_op(op), af_datum_types((af_types){inferred, count}),
                          af_datum_types(af_types_of(context, af_op_results(op)))};
  return may_hold(af_call(context, "isCompatibleReturnTypes", arguments, 3)) ||
         af_op_error(op, "inferred type(s) %s are incompatible with return type(s) of operation %s",
                     af_types_text(context, inferred, count),
                     af_value_types_text(context, af_op_results(op)));
}

static bool agrees_with_rules(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  if (schema->inference_count != op->result_count)
    return true;
  // The generated code counts operands as they are declared, even past a variadic one.
  for (size_t i = 0; i < schema->inference_count; i++)
    if (schema->inference[i].source == AF_HOLDER_OPERAND &&
        schema->inference[i].source_index >= op->operand_count)
      return false;
  const af_type **inferred = NEW_ARRAY(context->scratch, const af_type *, op->result_count);
  for (size_t i = 0; i < schema->inference_count; i++)
    if (infer_type(context, op, &schema->inference[i], inferred) != TRUTH_TRUE)
      return true;
  return compare_inferred_types(context, op, inferred, op->result_count);
}

// The hook is shown the op as its parser would have left it: with all but its results.
static bool agrees_with_hook(af_context *context, const af_op *op) {
  af_op_state state;
  op_state_init(&state, op_module(op), context->scratch, op->kind, op->location);
  for (size_t i = 0; i < op->slot_count; i++)
    state.slots[i] = op_slots(op)[i];
  for (size_t i = 0; i < op->operand_count; i++)
    VECTOR_PUSH(state.arena, &state.operands, op_operands(op)[i]);
  for (size_t i = 0; i < op->region_count; i++)
    VECTOR_PUSH(state.arena, &state.regions, op_regions(op)[i]);
  if (op->attributes)
    af_op_state_add_attributes(&state, op->attributes);
  const char *fault = op->kind->binding->hooks.infer_results(context, &state);
  if (fault)
    return replaces(op, "refineReturnTypes") || af_op_error(op, "%s", fault);
  return compare_inferred_types(context, op, state.result_types.items, state.result_types.count);
}

// Where the expression of a ResultTypes has no answer, the C++ that it describes may have one.
static bool agrees_with_record(af_context *context, const af_op *op) {
  af_types types;
  return !rule_inferred_types(context, context->scratch, op, &types) ||
         compare_inferred_types(context, op, types.items, types.count);
}

bool verify_inferred_types(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  bool ok = op->kind->binding->hooks.infer_results ? agrees_with_hook(context, op)
            : op->kind->schema->result_types       ? agrees_with_record(context, op)
                                                   : agrees_with_rules(context, op);
  return ok || af_op_error(op, "failed to infer returned types");
}

static af_datum never(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_integer(false);
}

static af_datum left_to_verifier(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_null();
}

static af_datum has_no_body(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_integer(!af_region_entry(af_op_region(arguments[0].op, 0)));
}

static af_datum are_same_types(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  if (count != 3)
    return af_datum_unknown();
  af_types a = arguments[1].types, b = arguments[2].types;
  bool same = a.count == b.count;
  for (size_t i = 0; same && i < a.count; i++)
    same = a.items[i] == b.items[i];
  return af_datum_integer(same);
}

const af_method symbol_methods[] = {
    {"isOptionalSymbol", .call = never},
    {"isDeclaration", .call = never},
    {0},
};

const af_method function_methods[] = {
    {"isExternal", .call = has_no_body},
    {"verifyBody", .call = left_to_verifier},
    {0},
};

const af_method inference_methods[] = {
    {"isCompatibleReturnTypes", .call = are_same_types},
    {"refineReturnTypes", .call = left_to_verifier},
    {0},
};
