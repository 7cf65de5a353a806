// The scf dialect: its table of hooks, and the ops that run one of their regions once.
#include "dialects/scf/scf.h"

#include "asmform/elements.h"
#include "dialects/registry.h"

#include <stdio.h>
#include <stdlib.h>

static bool parse_optional_results(af_parser *parser, af_op_state *state) {
  af_type_list results = {0};
  return af_parse_optional_arrow_types(parser, &results) &&
         af_op_state_add_results(state, results.items, results.count);
}

// execute-region ::= (`->` types)? `no_inline`? region dictionary?
static bool parse_execute_region(af_parser *parser, af_op_state *state) {
  if (!parse_optional_results(parser, state))
    return false;
  if (af_consume_keyword(parser, "no_inline"))
    af_op_state_add_attribute(state, "no_inline", af_make_unit(af_parser_context(parser)));
  return scf_parse_region(parser, state, NULL, NULL) && af_parse_op_attributes(parser, state);
}

static void print_execute_region(af_printer *printer, const af_op *op) {
  if (af_op_results(op).count) {
    af_print(printer, " -> ");
    af_print_result_types(printer, af_op_results(op));
  }
  af_print(printer, af_op_attribute(op, "no_inline") ? " no_inline " : " ");
  af_print_region(printer, af_op_region(op, 0), AF_REGION_HIDE_ARGUMENTS);
  af_print_op_attributes(printer, op, (const char *const[]){"no_inline", NULL});
}

static bool verify_execute_region(af_context *context, const af_op *op) {
  (void)context;
  if (!af_region_entry(af_op_region(op, 0)))
    return af_op_error(op, "region needs to have at least one block");
  return !af_region_arguments(af_op_region(op, 0)).count ||
         af_op_error(op, "region cannot have any arguments");
}

// if ::= operand (`->` types)? region (`else` region)? dictionary?
static bool parse_if(af_parser *parser, af_op_state *state) {
  af_operand condition;
  if (!af_parse_operand(parser, &condition) ||
      !af_resolve_operand(parser, state, condition, af_make_bool_type(af_parser_context(parser))) ||
      !parse_optional_results(parser, state) || !scf_parse_region(parser, state, NULL, "scf.yield"))
    return false;
  bool has_region = af_consume_keyword(parser, "else")
                        ? scf_parse_region(parser, state, NULL, "scf.yield")
                        : af_op_state_add_region(state) != NULL;
  return has_region && af_parse_op_attributes(parser, state);
}

static void print_if(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  scf_print_arrow_types(printer, af_op_results(op));
  af_print(printer, " ");
  scf_print_body(printer, op, 0);
  if (af_region_entry(af_op_region(op, 1))) {
    af_print(printer, " else ");
    scf_print_body(printer, op, 1);
  }
  af_print_op_attributes(printer, op, NULL);
}

static bool verify_if(af_context *context, const af_op *op) {
  (void)context;
  return !af_op_results(op).count || af_region_entry(af_part_region(op, "elseRegion")) ||
         af_op_error(op, "must have an else block if defining values");
}

// cases ::= (`case` integer region)*
static af_match parse_cases(af_parser *parser, af_directive *directive) {
  af_context *context = af_parser_context(parser);
  af_integer_list values = {0};
  while (af_consume_keyword(parser, "case")) {
    int64_t value;
    if (!af_parse_integer(parser, &value) ||
        !af_parse_region(parser, af_directive_add_region(directive, 1), NULL, 0, false))
      return AF_FAILED;
    AF_LIST_PUSH(parser, &values, value);
  }
  const af_type *i64 = af_make_integer_type(context, NULL, 64, AF_SIGNLESS);
  af_directive_set_attribute(
      directive, 0,
      af_make_dense_array_of_integers(context, NULL, i64, values.items, values.count));
  return AF_PRESENT;
}

static void print_cases(af_printer *printer, const af_directive *directive) {
  const af_attribute *values = af_directive_attribute(directive, 0);
  for (size_t i = 0, count = af_directive_size(directive, 1); i < count; i++) {
    af_print_newline(printer);
    af_print_format(printer, "case %lld ", (long long)af_elements_integer(values, i));
    af_print_region(printer, af_directive_region(directive, 1, i), AF_REGION_HIDE_ARGUMENTS);
  }
}

typedef struct Case {
  int64_t value;
  size_t index;
} Case;

static int compare_cases(const void *left, const void *right) {
  const Case *a = left, *b = right;
  if (a->value != b->value)
    return a->value < b->value ? -1 : 1;
  return (a->index > b->index) - (a->index < b->index);
}

static bool verify_distinct(af_context *context, const af_op *op, const af_attribute *values) {
  size_t count = af_elements_count(values), first_repeat = count;
  if (count < 2)
    return true;
  Case *cases = af_verifier_allocate(context, count, sizeof *cases);
  for (size_t i = 0; i < count; i++)
    cases[i] = (Case){af_elements_integer(values, i), i};
  qsort(cases, count, sizeof *cases, compare_cases);
  for (size_t i = 1; i < count; i++)
    if (cases[i].value == cases[i - 1].value && cases[i].index < first_repeat)
      first_repeat = cases[i].index;
  return first_repeat == count || af_op_error(op, "has duplicate case value: %lld",
                                              (long long)af_elements_integer(values, first_repeat));
}

// Region 0 is the default.
static bool verify_case_region(const af_op *op, size_t region) {
  const af_op *yield = af_region_terminator(af_op_region(op, region));
  if (!af_op_is(yield, "scf.yield"))
    return af_op_error(op, "expected region to end with scf.yield, but got %s",
                       yield ? af_op_name(yield).data : "an empty block");
  char name[40] = "default region";
  if (region)
    (void)snprintf(name, sizeof name, "case region #%zu", region - 1);
  af_values yielded = af_op_operands(yield), results = af_op_results(op);
  if (yielded.count != results.count) {
    af_op_error(op, "expected each region to return %zu values, but %s returns %zu", results.count,
                name, yielded.count);
    af_op_report(yield, AF_NOTE, "see yield operation here");
    return false;
  }
  size_t i = af_first_type_mismatch(yielded, results);
  if (i == results.count)
    return true;
  af_op_error(op, "expected result #%zu of each region to be '%s'", i,
              af_value_type_text(results.items[i]));
  af_op_report(yield, AF_NOTE, "%s returns '%s' here", name, af_value_type_text(yielded.items[i]));
  return false;
}

static bool verify_index_switch(af_context *context, const af_op *op) {
  const af_attribute *values = af_op_attribute(op, "cases");
  size_t count = af_op_region_count(op) - 1;
  if (af_elements_count(values) != count)
    return af_op_error(op, "has %zu case regions but %zu case values", count,
                       af_elements_count(values));
  bool ok = verify_distinct(context, op, values);
  for (size_t i = 0; ok && i <= count; i++)
    ok = verify_case_region(op, i);
  return ok;
}

static const af_directive_hook directives[] = {
    {"SwitchCases", "attribute regions", parse_cases, print_cases},
    {0},
};

static const af_method run_once[] = {{"getSuccessorRegions", .call = af_regions_run_once}, {0}};

static const af_op_hooks ops[] = {
    {"scf.condition", .parts = "args",
     .methods = AF_METHODS({"getMutableSuccessorOperands", .part = "args"})},
    {"scf.execute_region", .parse = parse_execute_region, .print = print_execute_region,
     .verify = verify_execute_region, .methods = run_once},
    {"scf.for", .parse = scf_parse_for, .print = scf_print_for, .verify = scf_verify_for,
     .verify_regions = scf_verify_for_regions, .parts = "lowerBound upperBound step initArgs",
     .methods = scf_for_methods},
    {"scf.forall", .parse = scf_parse_forall, .print = scf_print_forall,
     .verify = scf_verify_forall,
     .parts = "dynamicLowerBound dynamicUpperBound dynamicStep outputs",
     .methods = scf_forall_methods},
    {"scf.forall.in_parallel", .parse = scf_parse_in_parallel, .print = scf_print_in_parallel,
     .verify = scf_verify_in_parallel},
    {"scf.if", .parse = parse_if, .print = print_if, .verify = verify_if,
     .parts = "condition thenRegion elseRegion", .methods = run_once},
    {"scf.index_switch", .verify = verify_index_switch, .parts = "cases defaultRegion caseRegions",
     .methods = run_once},
    {"scf.parallel", .parse = scf_parse_parallel, .print = scf_print_parallel,
     .verify = scf_verify_parallel, .parts = "lowerBound upperBound step initVals region",
     .methods = AF_METHODS({"getSuccessorRegions", .call = af_region_repeats},
                           {"getSuccessorInputs", .call = af_no_values})},
    {"scf.reduce", .verify_regions = scf_verify_reduce_regions, .parts = "operands",
     .methods = AF_METHODS({"getMutableSuccessorOperands", .call = af_no_values})},
    {"scf.reduce.return", .verify = scf_verify_reduce_return, .parts = "result"},
    {"scf.while", .parse = scf_parse_while, .print = scf_print_while, .verify = scf_verify_while,
     .parts = "inits before after", .methods = scf_while_methods},
    {0},
};

// No builtin attribute names a device. A dialect's may have been given the interface in C++.
static af_datum is_device_attribute(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  bool is_builtin = count && af_string_is(af_attribute_dialect(arguments[0].attribute), "builtin");
  return is_builtin ? af_datum_integer(false) : af_datum_unknown();
}

static const af_function_hook functions[] = {
    {"DeviceMappingAttrInterface", is_device_attribute},
    {"DeviceMaskingAttrInterface", is_device_attribute},
    {0},
};

const af_dialect_hooks scf_hooks = {
    .dialect = "scf", .directives = directives, .ops = ops, .functions = functions};
