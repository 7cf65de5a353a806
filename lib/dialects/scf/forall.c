// scf.forall and its terminator.
#include "asmform/elements.h"
#include "asmform/stock.h"
#include "dialects/scf/scf.h"

// The op's declared operands. Each list of bounds holds only those that are not constants.
enum { LOWER_BOUNDS, UPPER_BOUNDS, STEPS, OUTPUTS, SEGMENT_COUNT };

static const struct {
  const char *attribute, *operands;
  const char *noun;
  const char *printed_after;
} bounds[] = {
    {"staticLowerBound", "dynamicLowerBound", "lower bound", " = "},
    {"staticUpperBound", "dynamicUpperBound", "upper bound", " to "},
    {"staticStep", "dynamicStep", "step", " step "},
};

static const af_attribute *static_bounds(const af_op *op, size_t which) {
  return af_op_attribute(op, bounds[which].attribute);
}

static size_t rank_of(const af_op *op) {
  return af_elements_count(static_bounds(op, LOWER_BOUNDS));
}

static af_values shared_outputs(const af_op *op) {
  return af_values_slice(af_region_arguments(af_op_region(op, 0)), rank_of(op), SIZE_MAX);
}

typedef struct Forall {
  af_argument_list arguments;
  const af_attribute *bounds[OUTPUTS];
  size_t segments[SEGMENT_COUNT];
} Forall;

// bounds ::= `(` (operand | integer),* `)`
static bool parse_bounds(af_parser *parser, af_op_state *state, Forall *loop, size_t which) {
  af_operand_list operands = {0};
  loop->bounds[which] = af_parse_index_list(parser, AF_DELIMITER_PAREN, &operands);
  loop->segments[which] = operands.count;
  return loop->bounds[which] &&
         af_resolve_operands_as(parser, state, operands.items, operands.count,
                                af_make_index_type(af_parser_context(parser)));
}

static const af_attribute *repeat(af_parser *parser, int64_t value, size_t count) {
  af_context *context = af_parser_context(parser);
  af_integer_list values = {0};
  while (values.count < count)
    AF_LIST_PUSH(parser, &values, value);
  return af_make_dense_array_of_integers(
      context, NULL, af_make_integer_type(context, NULL, 64, AF_SIGNLESS), values.items, count);
}

// space ::= `(` `%`name,* `)` (`in` bounds | `=` bounds `to` bounds `step` bounds)
static bool parse_space(af_parser *parser, af_op_state *state, Forall *loop) {
  if (!af_parse_arguments(parser, AF_DELIMITER_PAREN, 0, &loop->arguments))
    return false;
  for (size_t i = 0; i < loop->arguments.count; i++)
    loop->arguments.items[i].type = af_make_index_type(af_parser_context(parser));
  if (!af_consume_keyword(parser, "in"))
    return af_expect(parser, AF_TOKEN_EQUAL) && parse_bounds(parser, state, loop, LOWER_BOUNDS) &&
           af_expect_keyword(parser, "to") && parse_bounds(parser, state, loop, UPPER_BOUNDS) &&
           af_expect_keyword(parser, "step") && parse_bounds(parser, state, loop, STEPS);
  loop->bounds[LOWER_BOUNDS] = repeat(parser, 0, loop->arguments.count);
  loop->bounds[STEPS] = repeat(parser, 1, loop->arguments.count);
  return parse_bounds(parser, state, loop, UPPER_BOUNDS);
}

// outputs ::= (`shared_outs` assignments (`->` types)?)?
static bool parse_outputs(af_parser *parser, af_op_state *state, Forall *loop) {
  af_position start = af_parser_position(parser);
  size_t rank = loop->arguments.count;
  af_operand_list outputs = {0};
  af_type_list types = {0};
  if (!af_consume_keyword(parser, "shared_outs"))
    return true;
  if (!af_parse_assignments(parser, &loop->arguments, &outputs) ||
      !af_parse_optional_arrow_types(parser, &types) ||
      !af_resolve_operands(parser, state, outputs.items, outputs.count, types.items, types.count,
                           start))
    return false;
  for (size_t i = 0; i < types.count; i++)
    loop->arguments.items[rank + i].type = types.items[i];
  loop->segments[OUTPUTS] = outputs.count;
  return af_op_state_add_results(state, types.items, types.count);
}

// An implicit terminator has a region of its own, with an empty block.
static bool ensure_terminator(af_parser *parser, af_region *region) {
  af_ensure_terminator(parser, region, NULL);
  af_block *block = af_region_entry(region);
  while (af_block_next(block))
    block = af_block_next(block);
  if (af_op_is_terminator(af_block_last_op(block)))
    return true;
  af_op_state *terminator = af_nested_op_state(parser, "scf.forall.in_parallel");
  return terminator && af_region_add_block(af_op_state_add_region(terminator)) &&
         af_op_create(terminator, block);
}

// forall ::= space outputs region dictionary?
bool scf_parse_forall(af_parser *parser, af_op_state *state) {
  Forall loop = {0};
  if (!parse_space(parser, state, &loop) || !parse_outputs(parser, state, &loop) ||
      !scf_parse_region(parser, state, &loop.arguments, NULL) ||
      !ensure_terminator(parser, af_op_state_region(state, 0)) ||
      !af_parse_op_attributes(parser, state))
    return false;
  for (size_t i = 0; i < OUTPUTS; i++)
    af_op_state_add_attribute(state, bounds[i].attribute, loop.bounds[i]);
  return af_add_operand_segments(parser, state, loop.segments, SEGMENT_COUNT);
}

// The results of constant ops count too.
static bool all_bounds_are(const af_op *op, size_t which, int64_t wanted) {
  const af_attribute *integers = static_bounds(op, which);
  for (size_t i = 0; i < af_elements_count(integers); i++)
    if (af_elements_integer(integers, i) != wanted &&
        af_elements_integer(integers, i) != AF_DYNAMIC)
      return false;
  af_values values = af_part_values(op, bounds[which].operands);
  int64_t constant;
  for (size_t i = 0; i < values.count; i++)
    if (!af_value_constant_integer(values.items[i], &constant) || constant != wanted)
      return false;
  return true;
}

static void print_bounds(af_printer *printer, const af_op *op, const char *prefix, size_t which) {
  af_print(printer, prefix);
  af_print_index_list(printer, AF_DELIMITER_PAREN, af_part_values(op, bounds[which].operands),
                      static_bounds(op, which));
}

void scf_print_forall(af_printer *printer, const af_op *op) {
  static const char *const elided[] = {"operandSegmentSizes", "staticLowerBound",
                                       "staticUpperBound", "staticStep", NULL};
  scf_print_tuple(printer, " ",
                  af_values_slice(af_region_arguments(af_op_region(op, 0)), 0, rank_of(op)));
  if (all_bounds_are(op, LOWER_BOUNDS, 0) && all_bounds_are(op, STEPS, 1))
    print_bounds(printer, op, " in ", UPPER_BOUNDS);
  else
    for (size_t i = 0; i < OUTPUTS; i++)
      print_bounds(printer, op, bounds[i].printed_after, i);
  scf_print_assignments(printer, " shared_outs", shared_outputs(op), af_part_values(op, "outputs"));
  scf_print_arrow_types(printer, af_op_results(op));
  af_print(printer, " ");
  scf_print_body(printer, op, 0);
  af_print_op_attributes(printer, op, elided);
}

static bool verify_arguments(const af_op *op) {
  af_values arguments = af_region_arguments(af_op_region(op, 0)),
            outputs = af_part_values(op, "outputs");
  if (af_op_results(op).count != outputs.count)
    return af_op_error(op, "produces %zu results, but has only %zu outputs",
                       af_op_results(op).count, outputs.count);
  if (arguments.count != rank_of(op) + outputs.count)
    return af_op_error(op, "region expects %zu arguments", rank_of(op));
  for (size_t i = 0; i < arguments.count - outputs.count; i++)
    if (af_type_kind_of(af_value_type(arguments.items[i])) != AF_TYPE_INDEX)
      return af_op_error(op, "expects %zu-th block argument to be an index", i);
  size_t i = af_first_type_mismatch(outputs, shared_outputs(op));
  return i == outputs.count ||
         af_op_error(op, "type mismatch between %zu-th output and corresponding block argument", i);
}

// An attribute either maps a loop to devices, or masks them. One that is kept as text may do
// either.
static bool verify_mapping(const af_op *op) {
  size_t count, masks = 0, unknown = 0;
  const af_attribute *const *mapping =
      af_attribute_elements(af_op_attribute(op, "mapping"), &count);
  for (size_t i = 0; i < count; i++) {
    masks += af_attribute_has_trait(mapping[i], "DeviceMaskingAttrInterface");
    unknown += af_attribute_kind_of(mapping[i]) == AF_ATTRIBUTE_OPAQUE;
  }
  masks += !masks && unknown && count > rank_of(op);
  if (count && count - masks != rank_of(op))
    return af_op_error(op, "mapping attribute size must match op rank");
  return masks < 2 || af_op_error(op, "\"mapping\" supports at most one device masking attribute");
}

bool scf_verify_forall(af_context *context, const af_op *op) {
  (void)context;
  bool ok = verify_arguments(op) && verify_mapping(op);
  for (size_t i = 0; ok && i < OUTPUTS; i++)
    ok = af_verify_index_list(op, bounds[i].noun, rank_of(op), static_bounds(op, i),
                              af_part_values(op, bounds[i].operands));
  return ok;
}

static af_datum iter_args(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(shared_outputs(arguments[0].op));
}

const af_method scf_forall_methods[] = {
    {"getInitsMutable", .part = "outputs"},
    {"getDpsInitsMutable", .part = "outputs"},
    {"getRegionIterArgs", .call = iter_args},
    {"getSuccessorRegions", .call = af_region_repeats},
    {"getEntrySuccessorOperands", .call = af_no_values},
    {"getSuccessorInputs", .call = af_no_values},
    {0},
};

// in-parallel ::= region dictionary?
bool scf_parse_in_parallel(af_parser *parser, af_op_state *state) {
  if (!scf_parse_region(parser, state, NULL, NULL))
    return false;
  af_ensure_terminator(parser, af_op_state_region(state, 0), NULL);
  return af_parse_op_attributes(parser, state);
}

// The region has no terminator to hide.
void scf_print_in_parallel(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  scf_print_body(printer, op, 0);
  af_print_op_attributes(printer, op, NULL);
}

static bool is_shared_output(const af_op *in_parallel, const af_value *value) {
  return !af_value_defining_op(value) && af_value_block(value) == af_op_block(in_parallel) &&
         af_value_index(value) >= rank_of(af_op_parent(in_parallel));
}

bool scf_verify_in_parallel(af_context *context, const af_op *op) {
  (void)context;
  for (const af_op *inner = af_block_first_op(af_region_entry(af_op_region(op, 0))); inner;
       inner = af_op_next(inner)) {
    if (!af_op_has_trait(inner, "ParallelCombiningOpInterface"))
      return af_op_error(op, "expected only ParallelCombiningOpInterface ops");
    af_values targets = af_op_call(inner, "getUpdatedDestinations").values;
    for (size_t i = 0; i < targets.count; i++)
      if (!is_shared_output(op, targets.items[i]))
        return af_op_error(inner, "may only insert into an output block argument");
  }
  return true;
}
