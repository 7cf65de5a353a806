// The func dialect: functions, and the checks of what refers to them.
#include "asmform/shapes.h"
#include "asmform/stock.h"
#include "dialects/registry.h"

// Returns NULL unless the op is a func.func.
static const af_type *type_of_function(const af_op *function) {
  return af_op_is(function, "func.func")
             ? af_attribute_held_type(af_op_attribute(function, "function_type"))
             : NULL;
}

static bool verify_call_operands(af_context *context, const af_op *op, const af_type *callee) {
  size_t count;
  const af_type *const *inputs = af_type_inputs(callee, &count);
  af_values operands = af_part_values(op, "operands");
  if (count != operands.count)
    return af_op_error(op, "incorrect number of operands for callee");
  for (size_t i = 0; i < count; i++)
    if (af_value_type(operands.items[i]) != inputs[i])
      return af_op_error(op,
                         "operand type mismatch: expected operand type '%s', but provided '%s' for "
                         "operand number %zu",
                         af_type_text(context, inputs[i]), af_value_type_text(operands.items[i]),
                         i);
  return true;
}

static bool verify_call_results(af_context *context, const af_op *op, const af_type *callee) {
  size_t count;
  const af_type *const *results = af_type_results(callee, &count);
  if (count != af_op_results(op).count)
    return af_op_error(op, "incorrect number of results for callee");
  for (size_t i = 0; i < count; i++) {
    if (af_op_result_type(op, i) == results[i])
      continue;
    af_op_error(op, "result type mismatch at index %zu", i);
    af_op_report(op, AF_NOTE, "      op result types: %s",
                 af_value_types_text(context, af_op_results(op)));
    af_op_report(op, AF_NOTE, "function result types: %s", af_types_text(context, results, count));
    return false;
  }
  return true;
}

static bool verify_call(af_context *context, const af_op *op) {
  const af_attribute *symbol = af_op_attribute(op, "callee");
  const af_type *callee = type_of_function(af_lookup_symbol(op, symbol));
  if (!callee)
    return af_op_error(op, "'%s' does not reference a valid function",
                       af_attribute_string(symbol).data);
  return verify_call_operands(context, op, callee) && verify_call_results(context, op, callee);
}

static bool verify_constant(af_context *context, const af_op *op) {
  (void)context;
  const af_attribute *symbol = af_op_attribute(op, "value");
  const af_type *type = type_of_function(af_lookup_symbol(op, symbol));
  if (!type)
    return af_op_error(op, "reference to undefined function '%s'",
                       af_attribute_string(symbol).data);
  return type == af_op_result_type(op, 0) ||
         af_op_error(op, "reference to function with mismatched type");
}

static bool verify_return(af_context *context, const af_op *op) {
  const af_op *function = af_op_parent(op);
  const char *name = af_attribute_string(af_op_attribute(function, "sym_name")).data;
  size_t count;
  const af_type *const *results = af_type_results(type_of_function(function), &count);
  if (!name)
    return true; // An edited .td file lets it return from something else.
  if (af_op_operands(op).count != count)
    return af_op_error(op, "has %zu operands, but enclosing function (@%s) returns %zu",
                       af_op_operands(op).count, name, count);
  for (size_t i = 0; i < count; i++)
    if (af_op_operand_type(op, i) != results[i])
      return af_op_plain_error(op,
                               "type of return operand %zu ('%s') doesn't match function result "
                               "type ('%s') in function @%s",
                               i, af_value_type_text(af_op_operand(op, i)),
                               af_type_text(context, results[i]), name);
  return true;
}

static af_datum has_no_body(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_integer(!af_region_entry(af_op_region(arguments[0].op, 0)));
}

static const af_op_hooks ops[] = {
    {"func.call", .verify_symbol_uses = verify_call, .parts = "callee operands"},
    {"func.constant", .verify_symbol_uses = verify_constant, .parts = "value"},
    {"func.func", .parse = af_parse_function_op, .print = af_print_function_op,
     .methods = AF_METHODS({"isDeclaration", .call = has_no_body})},
    {"func.return", .verify = verify_return},
    {0},
};

const af_dialect_hooks func_hooks = {.dialect = "func", .ops = ops};
