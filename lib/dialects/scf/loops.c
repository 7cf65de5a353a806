// scf.for and scf.while.
#include "dialects/scf/scf.h"

enum { BOUND_COUNT = 3 }; // The lower bound, the upper bound and the step.

static af_values for_inits(const af_op *op) { return af_part_values(op, "initArgs"); }

static af_values for_carried(const af_op *op) {
  return af_values_slice(af_region_arguments(af_op_region(op, 0)), 1, SIZE_MAX);
}

// range ::= `%`name `=` operand `to` operand `step` operand
static bool parse_range(af_parser *parser, af_argument_list *arguments, af_operand *bounds) {
  af_argument variable = {0};
  if (!af_parse_operand(parser, &variable.name))
    return false;
  af_argument_list_add(parser, arguments, variable);
  return af_expect(parser, AF_TOKEN_EQUAL) && af_parse_operand(parser, &bounds[0]) &&
         af_expect_keyword(parser, "to") && af_parse_operand(parser, &bounds[1]) &&
         af_expect_keyword(parser, "step") && af_parse_operand(parser, &bounds[2]);
}

// for ::= `unsigned`? range (`iter_args` assignments `->` types)? (`:` type)? region dictionary?
bool scf_parse_for(af_parser *parser, af_op_state *state) {
  af_context *context = af_parser_context(parser);
  af_argument_list arguments = {0};
  af_operand bounds[BOUND_COUNT];
  af_operand_list inits = {0};
  af_type_list results = {0};
  if (af_consume_keyword(parser, "unsigned"))
    af_op_state_add_attribute(state, "unsignedCmp", af_make_unit(context));
  if (!parse_range(parser, &arguments, bounds) ||
      (af_consume_keyword(parser, "iter_args") &&
       !(af_parse_assignments(parser, &arguments, &inits) &&
         af_parse_arrow_types(parser, &results))))
    return false;
  if (inits.count != results.count)
    return af_parser_error(parser, af_parser_name_position(parser),
                           "mismatch in number of loop-carried values and defined values");
  const af_type *type =
      af_consume(parser, AF_TOKEN_COLON) ? af_parse_type(parser) : af_make_index_type(context);
  for (size_t i = 0; i < arguments.count; i++)
    arguments.items[i].type = i ? results.items[i - 1] : type;
  return type && scf_parse_region(parser, state, &arguments, "scf.yield") &&
         af_resolve_operands_as(parser, state, bounds, BOUND_COUNT, type) &&
         af_resolve_operands(parser, state, inits.items, inits.count, results.items, results.count,
                             NULL) &&
         af_op_state_add_results(state, results.items, results.count) &&
         af_parse_op_attributes(parser, state);
}

void scf_print_for(af_printer *printer, const af_op *op) {
  static const char *const before_bound[] = {" = ", " to ", " step "};
  af_print(printer, af_op_attribute(op, "unsignedCmp") ? " unsigned " : " ");
  af_print_values(printer, af_values_slice(af_region_arguments(af_op_region(op, 0)), 0, 1));
  for (size_t i = 0; i < BOUND_COUNT; i++) {
    af_print(printer, before_bound[i]);
    af_print_value(printer, af_op_operand(op, i));
  }
  scf_print_assignments(printer, " iter_args", for_carried(op), for_inits(op));
  scf_print_arrow_types(printer, for_inits(op));
  af_print(printer, " ");
  if (af_type_kind_of(af_op_operand_type(op, 0)) != AF_TYPE_INDEX) {
    af_print(printer, " : ");
    af_print_type(printer, af_op_operand_type(op, 0));
    af_print(printer, " ");
  }
  scf_print_body(printer, op, 0);
  af_print_op_attributes(printer, op, (const char *const[]){"unsignedCmp", NULL});
}

bool scf_verify_for(af_context *context, const af_op *op) {
  (void)context;
  return for_inits(op).count == af_op_results(op).count ||
         af_op_error(op, "mismatch in number of loop-carried values and defined values");
}

bool scf_verify_for_regions(af_context *context, const af_op *op) {
  (void)context;
  const af_value *variable = af_block_argument(af_region_entry(af_op_region(op, 0)), 0);
  return af_value_type(variable) == af_part_type(op, "lowerBound") ||
         af_op_error(op, "expected induction variable to be same type as bounds and step");
}

const af_method scf_for_methods[] = {
    {"getInitsMutable", .part = "initArgs"},
    {"getRegionIterArgs", .call = af_loop_iter_args},
    {"getYieldedValuesMutable", .call = af_loop_yielded_values},
    {"getLoopResults", .call = af_all_results},
    {"getSuccessorRegions", .call = af_region_repeats},
    {"getEntrySuccessorOperands", .part = "initArgs"},
    {"getSuccessorInputs", .call = af_loop_inputs},
    {0},
};

// signature ::= `:` function-type
static const af_type *parse_while_type(af_parser *parser, size_t init_count) {
  af_position start = af_parser_position(parser);
  const af_type *type = af_parse_colon_type(parser);
  size_t count;
  af_type_inputs(type, &count);
  if (!type)
    return NULL;
  if (af_type_kind_of(type) != AF_TYPE_FUNCTION)
    af_parser_error(parser, start,
                    "invalid kind of type specified: expected builtin.function, but found '%s'",
                    af_type_text(af_parser_context(parser), type));
  else if (count != init_count)
    af_parser_error(parser, start,
                    "expected as many input types as operands (expected %zu got %zu)", init_count,
                    count);
  else
    return type;
  return NULL;
}

// while ::= assignments? signature region `do` region (`attributes` dictionary)?
bool scf_parse_while(af_parser *parser, af_op_state *state) {
  af_argument_list arguments = {0};
  af_operand_list inits = {0};
  if (af_parse_optional_assignments(parser, &arguments, &inits) == AF_FAILED)
    return false;
  const af_type *type = parse_while_type(parser, inits.count);
  size_t input_count, result_count;
  const af_type *const *inputs = af_type_inputs(type, &input_count);
  const af_type *const *results = af_type_results(type, &result_count);
  for (size_t i = 0; i < input_count; i++)
    arguments.items[i].type = inputs[i];
  return type && af_op_state_add_results(state, results, result_count) &&
         af_resolve_operands(parser, state, inits.items, inits.count, inputs, input_count, NULL) &&
         scf_parse_region(parser, state, &arguments, NULL) && af_expect_keyword(parser, "do") &&
         scf_parse_region(parser, state, NULL, NULL) &&
         af_parse_op_attributes_with_keyword(parser, state);
}

void scf_print_while(af_printer *printer, const af_op *op) {
  scf_print_assignments(printer, " ", af_region_arguments(af_op_region(op, 0)), af_op_operands(op));
  af_print(printer, " : ");
  af_print_op_type(printer, op);
  af_print(printer, " ");
  af_print_region(printer, af_op_region(op, 0), AF_REGION_HIDE_ARGUMENTS);
  af_print(printer, " do ");
  af_print_region(printer, af_op_region(op, 1), 0);
  af_print_op_attributes_with_keyword(printer, op, NULL);
}

bool scf_verify_while(af_context *context, const af_op *op) {
  (void)context;
  return scf_verify_terminator(op, "before", "the 'before' region", "scf.condition") &&
         scf_verify_terminator(op, "after", "the 'after' region", "scf.yield");
}

// Only the first region decides whether the loop goes on.
static af_datum while_successors(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  static const int64_t before[] = {0}, parent_or_after[] = {AF_PARENT, 1};
  bool is_before = count == 2 && arguments[1].integer == 0;
  return af_datum_integers(is_before ? (af_integers){parent_or_after, 2}
                                     : (af_integers){before, 1});
}

static af_datum while_inputs(af_context *context, const af_datum *arguments, size_t count) {
  if (count != 2 || arguments[1].integer == AF_PARENT)
    return af_all_results(context, arguments, count);
  return af_datum_values(
      af_region_arguments(af_op_region(arguments[0].op, (size_t)arguments[1].integer)));
}

static af_datum while_iter_args(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(af_region_arguments(af_part_region(arguments[0].op, "before")));
}

static af_datum while_yielded(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(
      af_op_operands(af_region_terminator(af_part_region(arguments[0].op, "after"))));
}

const af_method scf_while_methods[] = {
    {"getRegionIterArgs", .call = while_iter_args},
    {"getYieldedValuesMutable", .call = while_yielded},
    {"getSuccessorRegions", .call = while_successors},
    {"getEntrySuccessorOperands", .part = "inits"},
    {"getSuccessorInputs", .call = while_inputs},
    {0},
};
