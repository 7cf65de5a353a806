#include "dialects/common/checks.h"

#include "asmform/elements.h"

#include <stdio.h>
#include <string.h>

af_values declared_operands(const af_op *op, size_t index) {
  af_range range = af_op_operand_range(op, index);
  return af_values_slice(af_op_operands(op), range.first, range.count);
}

const af_type *operand_type(const af_op *op, size_t index) {
  return af_value_type(af_op_operand(op, index));
}

const af_type *result_type(const af_op *op, size_t index) {
  return af_value_type(af_op_result(op, index));
}

af_values entry_arguments(const af_op *op, size_t region) {
  return af_block_arguments(af_region_entry(af_op_region(op, region)));
}

const af_op *entry_terminator(const af_op *op, size_t region) {
  return af_block_last_op(af_region_entry(af_op_region(op, region)));
}

bool constant_integer(const af_value *value, int64_t *integer) {
  const af_op *op = af_value_defining_op(value);
  const af_attribute *constant =
      af_op_has_trait(op, "ConstantLike") ? af_op_attribute(op, "value") : NULL;
  *integer = af_attribute_integer(constant);
  return af_attribute_kind_of(constant) == AF_ATTRIBUTE_INTEGER;
}

size_t first_type_mismatch(af_values a, af_values b) {
  size_t i = 0;
  while (i < a.count && af_value_type(a.items[i]) == af_value_type(b.items[i]))
    i++;
  return i;
}

const af_type *bool_type(af_context *context) {
  return af_make_integer_type(context, NULL, 1, AF_SIGNLESS);
}

bool is_number(const af_attribute *attribute) {
  af_attribute_kind kind = af_attribute_kind_of(attribute);
  return kind == AF_ATTRIBUTE_INTEGER || kind == AF_ATTRIBUTE_FLOAT;
}

// A dialect's attribute counts if it has a shaped type, since only its C++ could say more.
bool is_elements(const af_attribute *value) {
  switch (af_attribute_kind_of(value)) {
  case AF_ATTRIBUTE_DENSE:
  case AF_ATTRIBUTE_DENSE_STRINGS:
  case AF_ATTRIBUTE_DENSE_RESOURCE:
  case AF_ATTRIBUTE_SPARSE:
    return true;
  case AF_ATTRIBUTE_DIALECT:
    return af_type_is_shaped(af_attribute_type(value));
  default:
    return false;
  }
}

bool add_operand_segments(af_parser *parser, af_op_state *state, const size_t *sizes,
                          size_t count) {
  af_context *context = af_parser_context(parser);
  int64_t *values = af_parser_allocate(parser, count * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = (int64_t)sizes[i];
  const af_type *i32 = af_make_integer_type(context, NULL, 32, AF_SIGNLESS);
  return af_op_state_add_attribute(
      state, "operandSegmentSizes",
      af_make_dense_array_of_integers(context, NULL, i32, values, count));
}

const char *value_type_text(const af_value *value) {
  const af_op *holder = af_region_op(af_block_region(af_value_block(value)));
  return af_type_text(af_op_context(holder ? holder : af_value_defining_op(value)),
                      af_value_type(value));
}

const char *types_text(af_context *context, const af_type *const *types, size_t count) {
  size_t size = 1, used = 0;
  for (size_t i = 0; i < count; i++)
    size += strlen(af_type_text(context, types[i])) + strlen(", ''");
  char *text = af_verifier_allocate(context, size, 1);
  for (size_t i = 0; i < count; i++)
    used += (size_t)snprintf(text + used, size - used, "%s'%s'", i ? ", " : "",
                             af_type_text(context, types[i]));
  return text;
}

const char *value_types_text(af_context *context, af_values values) {
  const af_type **types =
      (const af_type **)af_verifier_allocate(context, values.count, sizeof *types);
  for (size_t i = 0; i < values.count; i++)
    types[i] = af_value_type(values.items[i]);
  return types_text(context, types, values.count);
}

bool verify_cast(const af_op *op, bool is_compatible) {
  af_values operands = af_op_operands(op), results = af_op_results(op);
  return is_compatible ||
         af_op_error(op, "operand type%s %s and result type%s %s are cast incompatible",
                     operands.count == 1 ? "" : "s", value_types_text(af_op_context(op), operands),
                     results.count == 1 ? "" : "s", value_types_text(af_op_context(op), results));
}

bool verify_index_list(const af_op *op, const char *noun, size_t count,
                       const af_attribute *integers, af_values values) {
  if (af_elements_count(integers) != count)
    return af_op_plain_error(op, "expected %zu %s values, got %zu", count, noun,
                             af_elements_count(integers));
  size_t dynamic = 0;
  for (size_t i = 0; i < count; i++)
    dynamic += af_elements_integer(integers, i) == AF_DYNAMIC;
  return dynamic == values.count ||
         af_op_plain_error(op, "expected %zu dynamic %s values", dynamic, noun);
}

bool verify_inferred_results(const af_op *op, const af_type *const *types, size_t count) {
  bool same = count == af_op_results(op).count;
  for (size_t i = 0; same && i < count; i++)
    same = types[i] == result_type(op, i);
  if (same)
    return true;
  af_context *context = af_op_context(op);
  af_op_error(op, "inferred type(s) %s are incompatible with return type(s) of operation %s",
              types_text(context, types, count), value_types_text(context, af_op_results(op)));
  return af_op_error(op, "failed to infer returned types");
}

bool verify_edge(const af_op *op, const af_op *from, int to, af_values operands, af_values inputs) {
  size_t i = operands.count == inputs.count ? first_type_mismatch(operands, inputs) : SIZE_MAX;
  if (i == operands.count)
    return true;
  const char *kind = from ? "Operation " : "parent", *name = from ? af_op_name(from).data : "";
  char target[32] = "parent";
  if (to != TO_PARENT)
    (void)snprintf(target, sizeof target, "Region #%d", to);
  if (i == SIZE_MAX)
    af_op_error(op,
                "along control flow edge from %s%s to %s: region branch point has %zu operands, "
                "but region successor needs %zu inputs",
                kind, name, target, operands.count, inputs.count);
  else
    af_op_error(op,
                "along control flow edge from %s%s to %s: successor operand type #%zu '%s' should "
                "match successor input type #%zu '%s'",
                kind, name, target, i, value_type_text(operands.items[i]), i,
                value_type_text(inputs.items[i]));
  af_op_report(from ? from : op, AF_NOTE, "region branch point");
  return false;
}

bool verify_region_exits(const af_op *op, size_t region, int to, af_values inputs) {
  for (const af_block *block = af_region_entry(af_op_region(op, region)); block;
       block = af_block_next(block)) {
    const af_op *last = af_block_last_op(block);
    if (af_op_has_trait(last, "ReturnLike") &&
        !verify_edge(op, last, to, af_op_operands(last), inputs))
      return false;
  }
  return true;
}

static bool verify_carried_count(const af_op *op, const char *which, size_t a, size_t b) {
  return a == b || af_op_error(op, "different number of %s: %zu != %zu", which, a, b);
}

static bool verify_carried_type(const af_op *op, size_t i, const char *a_name, af_values a,
                                const char *b_name, af_values b) {
  return af_value_type(a.items[i]) == af_value_type(b.items[i]) ||
         af_op_error(op, "%zu-th %s and %zu-th %s have different type: '%s' != '%s'", i, a_name, i,
                     b_name, value_type_text(a.items[i]), value_type_text(b.items[i]));
}

bool verify_loop(const af_op *op, af_values inits, af_values arguments, const af_values *yielded,
                 const af_values *results) {
  if (!verify_carried_count(op, "inits and region iter_args", inits.count, arguments.count) ||
      (yielded && yielded->count &&
       !verify_carried_count(op, "region iter_args and yielded values", arguments.count,
                             yielded->count)) ||
      (results && !verify_carried_count(op, "loop results and region iter_args", results->count,
                                        arguments.count)))
    return false;
  for (size_t i = 0; i < inits.count; i++)
    if (!verify_carried_type(op, i, "init", inits, "region iter_arg", arguments) ||
        (yielded && yielded->count &&
         !verify_carried_type(op, i, "region iter_arg", arguments, "yielded value", *yielded)))
      return false;
  for (size_t i = 0; results && i < results->count; i++)
    if (!verify_carried_type(op, i, "region iter_arg", arguments, "loop result", *results))
      return false;
  return true;
}
