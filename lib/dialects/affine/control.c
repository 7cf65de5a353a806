// affine.for, affine.if and affine.yield.
#include "dialects/affine/control.h"

#include "asmform/shapes.h"
#include "dialects/affine/operands.h"
#include "dialects/affine/ops.h"

bool parse_affine_body(af_parser *parser, af_op_state *state, af_argument_list arguments) {
  af_region *region = af_op_state_add_region(state);
  if (!af_parse_region(parser, region, arguments.items, arguments.count, false))
    return false;
  af_ensure_terminator(parser, region, "affine.yield");
  return true;
}

void print_affine_body(af_printer *printer, const af_op *op, size_t region) {
  af_print(printer, " ");
  af_print_region(printer, af_op_region(op, region),
                  AF_REGION_HIDE_ARGUMENTS |
                      (af_op_results(op).count ? 0 : AF_REGION_HIDE_TERMINATORS));
}

bool parse_affine_results(af_parser *parser, af_op_state *state) {
  af_type_list types = {0};
  return af_parse_optional_arrow_types(parser, &types) &&
         af_op_state_add_results(state, types.items, types.count);
}

// affine.for

typedef struct Bound {
  const char *name, *map_name, *operands;
  const char *keyword; // What must precede a map with several results.
} Bound;

// In the order of their operands.
static const Bound bounds[] = {{"lower", "lowerBoundMap", "lowerBoundOperands", "max"},
                               {"upper", "upperBoundMap", "upperBoundOperands", "min"}};
enum { LOWER, UPPER, INITS };

static const char carried_mismatch[] =
    "mismatch between the number of loop-carried values and results";

static const af_attribute *parse_value_bound(af_parser *parser, af_op_state *state,
                                             af_operand_list values) {
  af_context *context = af_parser_context(parser);
  if (values.count > 1) {
    af_parser_error(parser, af_parser_name_position(parser),
                    "expected only one loop bound operand");
    return NULL;
  }
  const af_affine_expr *symbol = af_make_affine_symbol(context, 0);
  return resolve_indices(parser, state, values)
             ? af_make_affine_map(context, NULL, 0, 1, &symbol, 1)
             : NULL;
}

// bound ::= (`max` | `min`)? (operand | integer | affine-map inputs)
static const af_attribute *parse_bound_map(af_parser *parser, af_op_state *state,
                                           const Bound *bound) {
  af_context *context = af_parser_context(parser);
  bool has_keyword = af_consume_keyword(parser, bound->keyword);
  af_operand_list values = {0};
  if (!af_parse_operands(parser, AF_DELIMITER_NONE, &values))
    return NULL;
  if (values.count)
    return parse_value_bound(parser, state, values);

  af_position position = af_parser_position(parser);
  const af_attribute *written = af_parse_attribute(parser, af_make_index_type(context));
  if (af_attribute_kind_of(written) == AF_ATTRIBUTE_INTEGER) {
    const af_affine_expr *constant =
        af_make_affine_constant(context, af_attribute_integer(written));
    return af_make_affine_map(context, NULL, 0, 0, &constant, 1);
  }
  if (written && af_attribute_kind_of(written) != AF_ATTRIBUTE_AFFINE_MAP) {
    af_parser_error(parser, af_parser_name_position(parser),
                    "expected valid affine map representation for loop bounds");
    return NULL;
  }
  if (!written || !parse_inputs_of(parser, state, written, "affine map"))
    return NULL;
  if (has_keyword || af_affine_expr_count(written) <= 1)
    return written;
  af_parser_error(parser, position,
                  "%s loop bound affine map with multiple results requires '%s' prefix",
                  bound->name, bound->keyword);
  return NULL;
}

static bool parse_bound(af_parser *parser, af_op_state *state, size_t which, size_t *segments) {
  const af_attribute *map = parse_bound_map(parser, state, &bounds[which]);
  segments[which] = affine_input_count(map);
  return map && af_op_state_add_attribute(state, bounds[which].map_name, map);
}

// step ::= (`step` integer)?
static bool parse_step(af_parser *parser, af_op_state *state) {
  af_context *context = af_parser_context(parser);
  const af_type *index = af_make_index_type(context);
  if (!af_consume_keyword(parser, "step"))
    return af_op_state_add_attribute(state, "step", af_make_integer(context, NULL, index, 1));
  af_position position = af_parser_position(parser);
  const af_attribute *step = af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_INTEGER, index);
  if (af_attribute_integer(step) < 0)
    return af_parser_error(parser, position,
                           "expected step to be representable as a positive signed integer");
  return step && af_op_state_add_attribute(state, "step", step);
}

// iter-args ::= (`iter_args` `(` (argument `=` operand),* `)` `->` types)?
static bool parse_iter_args(af_parser *parser, af_op_state *state, af_argument_list *arguments) {
  if (!af_consume_keyword(parser, "iter_args"))
    return true;
  af_operand_list inits = {0};
  af_type_list types = {0};
  if (!af_parse_assignments(parser, arguments, &inits) || !af_parse_arrow_types(parser, &types))
    return false;
  for (size_t i = 0; i < inits.count && i < types.count; i++) {
    arguments->items[i + 1].type = types.items[i];
    if (!af_resolve_operand(parser, state, inits.items[i], types.items[i]))
      return false;
  }
  if (inits.count != types.count)
    return af_parser_error(parser, af_parser_name_position(parser), "%s", carried_mismatch);
  return af_op_state_add_results(state, types.items, types.count);
}

// for ::= argument `=` bound `to` bound step iter-args region dictionary?
bool parse_affine_for(af_parser *parser, af_op_state *state) {
  af_context *context = af_parser_context(parser);
  af_argument variable = {0};
  size_t segments[INITS + 1];
  if (!af_parse_argument(parser, 0, &variable) || !af_expect(parser, AF_TOKEN_EQUAL) ||
      !parse_bound(parser, state, LOWER, segments))
    return false;
  if (!af_consume_keyword(parser, "to"))
    return af_parser_error(parser, af_parser_position(parser), "expected 'to' between bounds");
  variable.type = af_make_index_type(context);
  af_argument_list arguments = {0};
  af_argument_list_add(parser, &arguments, variable);
  if (!parse_bound(parser, state, UPPER, segments) || !parse_step(parser, state) ||
      !parse_iter_args(parser, state, &arguments))
    return false;
  segments[INITS] = arguments.count - 1;
  return af_add_operand_segments(parser, state, segments, INITS + 1) &&
         parse_affine_body(parser, state, arguments) && af_parse_op_attributes(parser, state);
}

// Whether the map is just its one symbol, or just a constant.
static bool is_only(const af_attribute *map, af_affine_kind kind) {
  return af_affine_expr_count(map) == 1 && af_affine_dim_count(map) == 0 &&
         af_affine_symbol_count(map) == (kind == AF_AFFINE_SYMBOL) &&
         af_affine_expr_kind(af_affine_expr_at(map, 0)) == kind;
}

static void print_bound(af_printer *printer, const af_op *op, size_t which) {
  const af_attribute *map = af_op_attribute(op, bounds[which].map_name);
  if (is_only(map, AF_AFFINE_CONSTANT)) {
    af_print_integer(printer, af_affine_expr_value(af_affine_expr_at(map, 0)));
    return;
  }
  af_values inputs = af_part_values(op, bounds[which].operands);
  if (is_only(map, AF_AFFINE_SYMBOL)) {
    af_print_values(printer, af_values_slice(inputs, 0, 1));
  } else {
    if (af_affine_expr_count(map) != 1)
      af_print_format(printer, "%s ", bounds[which].keyword);
    print_applied(printer, map, inputs);
  }
}

static void print_iter_args(af_printer *printer, const af_op *op) {
  af_values inits = af_part_values(op, "inits");
  if (!inits.count)
    return;
  af_print(printer, " iter_args(");
  for (size_t i = 0; i < inits.count; i++) {
    af_print(printer, i ? ", " : "");
    af_print_values(printer, af_values_slice(af_region_arguments(af_op_region(op, 0)), i + 1, 1));
    af_print(printer, " = ");
    af_print_value(printer, inits.items[i]);
  }
  af_print(printer, ") -> (");
  af_print_value_types(printer, af_op_results(op));
  af_print(printer, ")");
}

void print_affine_for(af_printer *printer, const af_op *op) {
  static const char *const elided[] = {"lowerBoundMap", "upperBoundMap", "step",
                                       "operandSegmentSizes", NULL};
  af_print(printer, " ");
  af_print_argument(printer, af_block_argument(af_region_entry(af_op_region(op, 0)), 0), NULL,
                    false);
  af_print(printer, " = ");
  print_bound(printer, op, LOWER);
  af_print(printer, " to ");
  print_bound(printer, op, UPPER);
  int64_t step = af_attribute_integer(af_op_attribute(op, "step"));
  if (step != 1) {
    af_print(printer, " step ");
    af_print_integer(printer, step);
  }
  print_iter_args(printer, op);
  print_affine_body(printer, op, 0);
  af_print_op_attributes(printer, op, elided);
}

// Each of these takes the lower and the upper bound's map and operands.

static bool verify_bounds(const af_op *op, const af_attribute *const *maps,
                          const af_values *inputs) {
  for (size_t which = LOWER; which <= UPPER; which++)
    if (affine_input_count(maps[which]) && !verify_inputs(op, maps[which], inputs[which]))
      return false;
  for (size_t which = LOWER; which <= UPPER; which++)
    if (!af_affine_expr_count(maps[which]))
      return af_op_error(op, "expected %s bound map to have at least one result",
                         bounds[which].name);
  return true;
}

// MLIR does not check this, and then crashes or prints what it cannot read.
static bool verify_operand_counts(const af_op *op, const af_attribute *const *maps,
                                  const af_values *inputs) {
  for (size_t which = LOWER; which <= UPPER; which++) {
    size_t expected = affine_input_count(maps[which]);
    if (inputs[which].count != expected)
      return af_op_error(op, "expected %zu operand%s for the %s bound", expected,
                         expected == 1 ? "" : "s", bounds[which].name);
  }
  return true;
}

bool verify_affine_for(af_context *context, const af_op *op) {
  (void)context;
  af_values arguments = af_region_arguments(af_op_region(op, 0)), results = af_op_results(op);
  if (!arguments.count || af_type_kind_of(af_value_type(arguments.items[0])) != AF_TYPE_INDEX)
    return af_op_error(op,
                       "expected body to have a single index argument for the induction variable");
  const af_attribute *maps[UPPER + 1];
  af_values inputs[UPPER + 1];
  // MLIR takes the operands that the maps leave over to be the loop-carried ones.
  size_t expected = results.count;
  for (size_t which = LOWER; which <= UPPER; which++) {
    maps[which] = af_op_attribute(op, bounds[which].map_name);
    inputs[which] = af_part_values(op, bounds[which].operands);
    expected += affine_input_count(maps[which]);
  }
  if (!verify_bounds(op, maps, inputs))
    return false;
  if (results.count && af_op_operands(op).count != expected)
    return af_op_error(op, "%s", carried_mismatch);
  return verify_operand_counts(op, maps, inputs);
}

// Returns -1 unless the bounds are constants.
static int64_t trip_count(const af_op *op) {
  const af_attribute *lower = af_op_attribute(op, "lowerBoundMap"),
                     *upper = af_op_attribute(op, "upperBoundMap");
  int64_t step = af_attribute_integer(af_op_attribute(op, "step")), span;
  if (!is_only(lower, AF_AFFINE_CONSTANT) || !is_only(upper, AF_AFFINE_CONSTANT) || step <= 0 ||
      __builtin_sub_overflow(af_affine_expr_value(af_affine_expr_at(upper, 0)),
                             af_affine_expr_value(af_affine_expr_at(lower, 0)), &span))
    return -1;
  return span <= 0 ? 0 : (span - 1) / step + 1;
}

static af_datum for_successors(af_context *context, const af_datum *arguments, size_t count) {
  static const int64_t body = 0, parent = AF_PARENT;
  int64_t trips = trip_count(arguments[0].op);
  bool is_entry = count == 2 && arguments[1].integer == AF_PARENT;
  if (is_entry ? trips < 0 : trips != 1)
    return af_region_repeats(context, arguments, count);
  return af_datum_integers((af_integers){is_entry && trips ? &body : &parent, 1});
}

const af_method affine_for_methods[] = {
    {"getRegionIterArgs", .call = af_loop_iter_args},
    {"getYieldedValuesMutable", .call = af_loop_yielded_values},
    {"getSuccessorRegions", .call = for_successors},
    {"getEntrySuccessorOperands", .part = "inits"},
    {"getSuccessorInputs", .call = af_loop_inputs},
    {0},
};

// affine.if

// if ::= integer-set inputs (`->` types)? region (`else` region)? dictionary?
bool parse_affine_if(af_parser *parser, af_op_state *state) {
  const af_attribute *set = af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_INTEGER_SET, NULL);
  if (!set || !af_op_state_add_attribute(state, "condition", set) ||
      !parse_inputs_of(parser, state, set, "integer set") || !parse_affine_results(parser, state) ||
      !parse_affine_body(parser, state, (af_argument_list){0}))
    return false;
  if (!af_consume_keyword(parser, "else"))
    af_op_state_add_region(state);
  else if (!parse_affine_body(parser, state, (af_argument_list){0}))
    return false;
  return af_parse_op_attributes(parser, state);
}

void print_affine_if(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  print_applied(printer, af_op_attribute(op, "condition"), af_op_operands(op));
  if (af_op_results(op).count) {
    af_print(printer, " -> ");
    af_print_result_types(printer, af_op_results(op));
  }
  print_affine_body(printer, op, 0);
  if (af_region_entry(af_op_region(op, 1))) {
    af_print(printer, " else");
    print_affine_body(printer, op, 1);
  }
  af_print_op_attributes(printer, op, (const char *const[]){"condition", NULL});
}

bool verify_affine_if(af_context *context, const af_op *op) {
  (void)context;
  const af_attribute *set = af_op_attribute(op, "condition");
  if (af_op_operands(op).count != affine_input_count(set))
    return af_op_error(
        op, "operand count and condition integer set dimension and symbol count must match");
  return verify_inputs(op, set, af_op_operands(op));
}

// affine.yield

bool verify_affine_yield(af_context *context, const af_op *op) {
  (void)context;
  const af_op *parent = af_op_parent(op);
  if (!af_op_is(parent, "affine.for") && !af_op_is(parent, "affine.if") &&
      !af_op_is(parent, "affine.parallel"))
    return af_op_error(op, "only terminates affine.if/for/parallel regions");
  if (af_op_results(parent).count != af_op_operands(op).count)
    return af_op_error(op,
                       "parent of yield must have same number of results as the yield operands");
  for (size_t i = 0; i < af_op_operands(op).count; i++)
    if (af_op_operand_type(op, i) != af_op_result_type(parent, i))
      return af_op_error(op, "types mismatch between yield op and its parent");
  return true;
}
