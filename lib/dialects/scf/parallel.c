// scf.parallel and its reductions.
#include "dialects/scf/scf.h"

// bounds ::= `(` operand,* `)`
static bool parse_bounds(af_parser *parser, af_op_state *state, size_t rank) {
  af_operand_list bounds = {0};
  return af_parse_counted_operands(parser, AF_DELIMITER_PAREN, rank, &bounds) &&
         af_resolve_operands_as(parser, state, bounds.items, bounds.count,
                                af_make_index_type(af_parser_context(parser)));
}

// parallel ::= `(` `%`name,* `)` `=` bounds `to` bounds `step` bounds
//              (`init` `(` operand,* `)`)? (`->` types)? region dictionary?
bool scf_parse_parallel(af_parser *parser, af_op_state *state) {
  af_argument_list variables = {0};
  af_operand_list inits = {0};
  af_type_list results = {0};
  if (!af_parse_arguments(parser, AF_DELIMITER_PAREN, 0, &variables))
    return false;
  size_t rank = variables.count;
  for (size_t i = 0; i < rank; i++)
    variables.items[i].type = af_make_index_type(af_parser_context(parser));
  return af_expect(parser, AF_TOKEN_EQUAL) && parse_bounds(parser, state, rank) &&
         af_expect_keyword(parser, "to") && parse_bounds(parser, state, rank) &&
         af_expect_keyword(parser, "step") && parse_bounds(parser, state, rank) &&
         (!af_consume_keyword(parser, "init") ||
          af_parse_operands(parser, AF_DELIMITER_PAREN, &inits)) &&
         af_parse_optional_arrow_types(parser, &results) &&
         scf_parse_region(parser, state, &variables, "scf.reduce") &&
         af_add_operand_segments(parser, state, (size_t[]){rank, rank, rank, inits.count}, 4) &&
         af_parse_op_attributes(parser, state) &&
         af_op_state_add_results(state, results.items, results.count) &&
         af_resolve_operands(parser, state, inits.items, inits.count, results.items, results.count,
                             af_parser_name_position(parser));
}

void scf_print_parallel(af_printer *printer, const af_op *op) {
  scf_print_tuple(printer, " ", af_region_arguments(af_op_region(op, 0)));
  scf_print_tuple(printer, " = ", af_part_values(op, "lowerBound"));
  scf_print_tuple(printer, " to ", af_part_values(op, "upperBound"));
  scf_print_tuple(printer, " step ", af_part_values(op, "step"));
  if (af_part_values(op, "initVals").count)
    scf_print_tuple(printer, " init ", af_part_values(op, "initVals"));
  if (af_op_results(op).count) {
    af_print(printer, " -> ");
    af_print_result_types(printer, af_op_results(op));
  }
  af_print(printer, " ");
  af_print_region(printer, af_op_region(op, 0), AF_REGION_HIDE_ARGUMENTS);
  af_print_op_attributes(printer, op, (const char *const[]){"operandSegmentSizes", NULL});
}

static bool verify_induction(const af_op *op) {
  af_values steps = af_part_values(op, "step"),
            variables = af_region_arguments(af_op_region(op, 0));
  if (!steps.count)
    return af_op_error(op, "needs at least one tuple element for lowerBound, upperBound and step");
  int64_t step;
  for (size_t i = 0; i < steps.count; i++)
    if (af_value_constant_integer(steps.items[i], &step) && step <= 0)
      return af_op_error(op, "constant step operand must be positive");
  if (variables.count != steps.count)
    return af_op_error(
        op, "expects the same number of induction variables: %zu as bound and step values: %zu",
        variables.count, steps.count);
  return af_first_type_mismatch(variables, steps) == steps.count ||
         af_op_error(op, "expects arguments for the induction variable to be of index type");
}

static bool verify_result_count(const af_op *op, const char *what, size_t count) {
  return af_op_results(op).count == count ||
         af_op_error(op, "expects number of results: %zu to be the same as number of %s: %zu",
                     af_op_results(op).count, what, count);
}

bool scf_verify_parallel(af_context *context, const af_op *op) {
  (void)context;
  const af_op *reduce = af_region_terminator(af_op_region(op, 0));
  if (!verify_induction(op) || !scf_verify_terminator(op, "region", "body", "scf.reduce") ||
      !verify_result_count(op, "reductions", af_op_region_count(reduce)) ||
      !verify_result_count(op, "initial values", af_part_values(op, "initVals").count))
    return false;
  // MLIR does not check this, and then prints what it cannot read.
  size_t rank = af_part_values(op, "step").count;
  if (af_part_values(op, "lowerBound").count != rank ||
      af_part_values(op, "upperBound").count != rank)
    return af_op_error(op, "expects a lower and an upper bound for each step");
  af_values reduced = af_op_operands(reduce), results = af_op_results(op);
  if (reduced.count != results.count)
    return true; // scf.reduce reports that itself.
  size_t i = af_first_type_mismatch(reduced, results);
  return i == results.count ||
         af_op_error(reduce,
                     "expects type of %zu-th reduction operand: '%s' to be the same as the %zu-th "
                     "result type: '%s'",
                     i, af_value_type_text(reduced.items[i]), i,
                     af_value_type_text(results.items[i]));
}

bool scf_verify_reduce_regions(af_context *context, const af_op *op) {
  size_t count = af_op_region_count(op);
  if (count != af_op_operands(op).count)
    return af_op_error(op,
                       "expects number of reduction regions: %zu to be the same as number of "
                       "reduction operands: %zu",
                       count, af_op_operands(op).count);
  for (size_t i = 0; i < count; i++) {
    const af_type *type = af_op_operand_type(op, i);
    af_values arguments = af_region_arguments(af_op_region(op, i));
    if (arguments.count != 2 || af_value_type(arguments.items[0]) != type ||
        af_value_type(arguments.items[1]) != type)
      return af_op_error(
          op, "expected two block arguments with type '%s' in the %zu-th reduction region",
          af_type_text(context, type), i);
    if (!af_op_is(af_region_terminator(af_op_region(op, i)), "scf.reduce.return"))
      return af_op_error(op, "reduction bodies must be terminated with an 'scf.reduce.return' op");
  }
  return true;
}

bool scf_verify_reduce_return(af_context *context, const af_op *op) {
  (void)context;
  const af_value *input = af_block_argument(af_op_block(op), 0);
  return !input || af_value_type(input) == af_part_type(op, "result") ||
         af_op_error(op, "must have type '%s' (the type of the reduction inputs)",
                     af_value_type_text(input));
}
