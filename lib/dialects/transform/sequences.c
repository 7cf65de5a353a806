// The checks of the ops that hold transforms, and of those that call named sequences.
#include "dialects/transform/transform.h"

typedef enum Handle { NO_HANDLE, OP_HANDLE, VALUE_HANDLE, PARAMETER, ANY_HANDLE } Handle;

// A type that is kept as text may be anything.
static Handle handle_of(const af_type *type) {
  return af_type_has_trait(type, "TransformHandleTypeInterface")        ? OP_HANDLE
         : af_type_has_trait(type, "TransformValueHandleTypeInterface") ? VALUE_HANDLE
         : af_type_has_trait(type, "TransformParamTypeInterface")       ? PARAMETER
         : af_type_kind_of(type) == AF_TYPE_OPAQUE                      ? ANY_HANDLE
                                                                        : NO_HANDLE;
}

// Returns the first place where two lists of one length have different sorts of handle, or their
// length.
static size_t first_other_handle(af_types a, af_types b) {
  size_t i = 0;
  while (i < a.count &&
         (handle_of(a.items[i]) == handle_of(b.items[i]) || handle_of(a.items[i]) == ANY_HANDLE ||
          handle_of(b.items[i]) == ANY_HANDLE))
    i++;
  return i;
}

static const af_op *enclosing_op_with(const af_op *op, const char *trait) {
  do
    op = af_op_parent(op);
  while (op && !af_op_has_trait(op, trait));
  return op;
}

static bool add_note(const af_op *op, const char *text) {
  af_op_report(op, AF_NOTE, "%s", text);
  return false;
}

bool transform_verify_top_level(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context;
  (void)trait;
  if (!af_op_region_count(op))
    return af_op_error(op, "expects at least one region");
  if (af_region_block_count(af_op_region(op, 0)) != 1)
    return af_op_error(op, "expects a single-block region");
  af_values arguments = af_region_arguments(af_op_region(op, 0)), operands = af_op_operands(op);
  if (!arguments.count)
    return af_op_error(op, "expects the entry block to have at least one argument");
  Handle root = handle_of(af_value_type(arguments.items[0]));
  if (root != OP_HANDLE && root != ANY_HANDLE)
    return af_op_error(op, "expects the first entry block argument to be of type implementing "
                           "TransformHandleTypeInterface");
  if (operands.count && af_op_operand_type(op, 0) != af_value_type(arguments.items[0]))
    return af_op_error(op,
                       "expects the type of the block argument to match the type of the operand");
  for (size_t i = 1; i < arguments.count; i++)
    if (handle_of(af_value_type(arguments.items[i])) == NO_HANDLE)
      return af_op_error(op, "expects trailing entry block arguments to be of type implementing "
                             "TransformHandleTypeInterface, TransformValueHandleTypeInterface or "
                             "TransformParamTypeInterface");
  const af_op *outer = enclosing_op_with(op, "PossibleTopLevelTransformOpTrait");
  if (!outer || operands.count == arguments.count)
    return true;
  af_op_error(op, "expects operands to be provided for a nested op");
  return add_note(outer, "nested in another possible top-level op");
}

bool transform_verify_sequence(af_context *context, const af_op *op) {
  (void)context;
  if (!af_part_value(op, "root") && af_op_operands(op).count)
    return af_op_error(op, "does not expect extra operands when used as top-level");
  const af_block *body = af_region_entry(af_op_region(op, 0));
  const af_op *last = af_block_last_op(body);
  for (const af_op *child = af_block_first_op(body); child != last; child = af_op_next(child)) {
    if (af_op_is_registered(child) && !af_op_has_trait(child, "TransformOpInterface")) {
      af_op_error(op, "expected children ops to implement TransformOpInterface");
      return add_note(child, "op without interface");
    }
  }
  af_values yielded = af_op_operands(last), results = af_op_results(op);
  if (!last ||
      (yielded.count == results.count && af_first_type_mismatch(yielded, results) == results.count))
    return true;
  af_op_error(op, "expects the types of the terminator operands to match the types of the result");
  return add_note(last, "terminator");
}

bool transform_verify_foreach(af_context *context, const af_op *op) {
  const af_region *body = af_op_region(op, 0);
  af_types targets = af_types_of(context, af_op_operands(op));
  af_types arguments = af_types_of(context, af_region_arguments(body));
  af_types results = af_types_of(context, af_op_results(op));
  af_types yielded = af_types_of(context, af_op_operands(af_region_terminator(body)));
  if (targets.count != arguments.count)
    return af_op_error(op, "expects the same number of targets as the body has block arguments");
  if (af_first_type_mismatch(af_op_operands(op), af_region_arguments(body)) < targets.count)
    return af_op_error(op, "expects co-indexed targets and the body's block arguments to have the "
                           "same op/value/param type");
  if (results.count != yielded.count)
    return af_op_error(op,
                       "expects the same number of results as the yield terminator has operands");
  return first_other_handle(results, yielded) == results.count ||
         af_op_error(op, "expects co-indexed results and yield operands to have the same "
                         "op/value/param type");
}

// Named sequences.

typedef struct Signature {
  af_types inputs, results;
} Signature;

static Signature signature_of(const af_op *function) {
  const af_type *type = af_attribute_held_type(af_op_attribute(function, "function_type"));
  Signature signature;
  signature.inputs.items = af_type_inputs(type, &signature.inputs.count);
  signature.results.items = af_type_results(type, &signature.results.count);
  return signature;
}

static bool is_marked(const af_op *function, size_t argument, af_string name) {
  return af_attribute_find(af_attribute_element(af_op_attribute(function, "arg_attrs"), argument),
                           name) != NULL;
}

static bool is_consumed(const af_op *function, size_t argument) {
  return is_marked(function, argument, AF_STRING("transform.consumed"));
}

static bool verify_marks(const af_op *function, bool is_called) {
  bool needs_marks = is_called || !af_region_entry(af_op_region(function, 0));
  for (size_t i = 0; i < signature_of(function).inputs.count; i++) {
    bool is_read = is_marked(function, i, AF_STRING("transform.readonly"));
    if (is_read && is_consumed(function, i))
      return af_op_plain_error(function, "argument #%zu cannot be both readonly and consumed", i);
    if (needs_marks && !is_read && !is_consumed(function, i))
      return af_op_plain_error(
          function,
          "must provide consumed/readonly status for arguments of external or called ops");
  }
  return true;
}

static bool verify_final_yield(af_context *context, const af_op *op, const af_op *last) {
  if (!last)
    return af_op_plain_error(op, "expected a non-empty body block");
  if (!af_op_is(last, "transform.yield")) {
    af_op_plain_error(op, "expected 'transform.yield' as terminator");
    return add_note(last, "terminator");
  }
  af_types results = signature_of(op).results;
  if (af_op_operands(last).count != results.count)
    return af_op_plain_error(
        last, "expected terminator to have as many operands as the parent op has results");
  for (size_t i = 0; i < results.count; i++)
    if (af_op_operand_type(last, i) != results.items[i])
      return af_op_plain_error(last,
                               "the type of the terminator operand #%zu must match the type of the "
                               "corresponding parent op result ('%s' vs '%s')",
                               i, af_value_type_text(af_op_operand(last, i)),
                               af_type_text(context, results.items[i]));
  return true;
}

bool transform_verify_named_sequence(af_context *context, const af_op *op) {
  const af_op *table = enclosing_op_with(op, "SymbolTable");
  if (table && !af_op_attribute(table, "transform.with_named_sequence")) {
    af_op_plain_error(op, "expects the parent symbol table to have the "
                          "'transform.with_named_sequence' attribute");
    return add_note(table, "symbol table operation");
  }
  const af_op *outer = enclosing_op_with(op, "TransformOpInterface");
  if (outer) {
    af_op_plain_error(op, "cannot be defined inside another transform op");
    return add_note(outer, "ancestor transform op");
  }
  const af_block *body = af_region_entry(af_op_region(op, 0));
  return (!body || verify_final_yield(context, op, af_block_last_op(body))) &&
         verify_marks(op, false);
}

static const af_op *find_sequence(const af_op *user, const af_attribute *symbol) {
  const af_op *found = af_lookup_symbol(user, symbol);
  bool fits = af_op_has_trait(found, "FunctionOpInterface") &&
              af_op_has_trait(found, "TransformOpInterface");
  return fits ? found : NULL;
}

bool transform_verify_include(af_context *context, const af_op *op) {
  const af_op *target = find_sequence(op, af_op_attribute(op, "target"));
  if (!target)
    return af_op_error(op, "does not reference a named transform sequence");
  Signature callee = signature_of(target);
  if (callee.inputs.count != af_op_operands(op).count)
    return af_op_plain_error(op, "incorrect number of operands for callee");
  for (size_t i = 0; i < callee.inputs.count; i++)
    if (af_op_operand_type(op, i) != callee.inputs.items[i])
      return af_op_error(op,
                         "operand type mismatch: expected operand type '%s', but provided '%s' for "
                         "operand number %zu",
                         af_type_text(context, callee.inputs.items[i]),
                         af_value_type_text(af_op_operand(op, i)), i);
  if (callee.results.count != af_op_results(op).count)
    return af_op_plain_error(op, "incorrect number of results for callee");
  size_t i = first_other_handle(callee.results, af_types_of(context, af_op_results(op)));
  if (i < callee.results.count)
    return af_op_error(op,
                       "type of result #%zu must implement the same transform dialect interface as "
                       "the corresponding callee result",
                       i);
  return verify_marks(target, true);
}

bool transform_verify_collect_matching(af_context *context, const af_op *op) {
  const af_attribute *symbol = af_op_attribute(op, "matcher");
  const af_op *matcher = find_sequence(op, symbol);
  if (!matcher)
    return af_op_plain_error(op, "unresolved matcher symbol %s",
                             af_attribute_text(context, symbol));
  Signature signature = signature_of(matcher);
  af_types results = af_types_of(context, af_op_results(op));
  if (signature.inputs.count != 1 ||
      first_other_handle(signature.inputs, af_types_of(context, af_op_operands(op))) != 1)
    return af_op_plain_error(op, "expected the matcher to take one operation handle argument");
  if (!is_marked(matcher, 0, AF_STRING("transform.readonly")))
    return af_op_plain_error(op, "expected the matcher argument to be marked readonly");
  if (signature.results.count != results.count)
    return af_op_plain_error(
        op, "expected the matcher to yield as many values as op has results (%zu), got %zu",
        results.count, signature.results.count);
  size_t i = first_other_handle(signature.results, results);
  return i == results.count ||
         af_op_plain_error(op, "mismatching type interfaces for matcher result and op result #%zu",
                           i);
}

static const char *symbol_text(const af_op *function) {
  return af_verifier_format(af_op_context(function), "@%s",
                            af_attribute_string(af_op_attribute(function, "sym_name")).data);
}

static bool verify_matcher(af_context *context, const af_op *op, const af_op *matcher) {
  af_types operands = af_types_of(context, af_op_operands(op));
  af_types inputs = signature_of(matcher).inputs;
  if (operands.count != inputs.count)
    return af_op_plain_error(op,
                             "the number of operands (%zu) doesn't match the number of matcher "
                             "arguments (%zu) for %s",
                             operands.count, inputs.count, symbol_text(matcher));
  for (size_t i = 0; i < inputs.count; i++)
    if (is_consumed(matcher, i))
      return af_op_error(op, "does not expect matcher symbol to consume its operand #%zu", i);
  size_t i = first_other_handle(operands, inputs);
  return i == inputs.count ||
         af_op_plain_error(
             op, "mismatching type interfaces for operand and matcher argument #%zu of matcher %s",
             i, symbol_text(matcher));
}

static bool verify_action(af_context *context, const af_op *op, const af_op *matcher,
                          const af_op *action) {
  af_types matched = signature_of(matcher).results;
  af_types results = af_types_of(context, af_part_values(op, "forwarded_outputs"));
  Signature signature = signature_of(action);
  if (matched.count != signature.inputs.count)
    return af_op_plain_error(op,
                             "mismatching number of matcher results and action arguments between "
                             "%s (%zu) and %s (%zu)",
                             symbol_text(matcher), matched.count, symbol_text(action),
                             signature.inputs.count);
  size_t i = first_other_handle(matched, signature.inputs);
  if (i < matched.count)
    return af_op_plain_error(op,
                             "mismatching type interfaces for matcher result and action argument "
                             "#%zuof matcher %s and action %s",
                             i, symbol_text(matcher), symbol_text(action));
  if (results.count != signature.results.count)
    return af_op_plain_error(op,
                             "the number of action results (%zu) for %s doesn't match the number "
                             "of extra op results (%zu)",
                             signature.results.count, symbol_text(action), results.count);
  i = first_other_handle(results, signature.results);
  return i == results.count ||
         af_op_plain_error(
             op, "mismatching type interfaces for action result #%zu of action %s and op result", i,
             symbol_text(action));
}

bool transform_verify_foreach_match(af_context *context, const af_op *op) {
  const af_attribute *names[2];
  for (size_t i = 0; (names[0] = af_attribute_element(af_op_attribute(op, "matchers"), i)) &&
                     (names[1] = af_attribute_element(af_op_attribute(op, "actions"), i));
       i++) {
    const af_op *matcher = find_sequence(op, names[0]), *action = find_sequence(op, names[1]);
    if (!matcher || !action)
      return af_op_plain_error(op, "unresolved %s symbol %s", matcher ? "action" : "matcher",
                               af_attribute_text(context, names[matcher != NULL]));
    if (!verify_marks(matcher, true) || !verify_marks(action, true) ||
        !verify_matcher(context, op, matcher) || !verify_action(context, op, matcher, action))
      return false;
  }
  return true;
}
