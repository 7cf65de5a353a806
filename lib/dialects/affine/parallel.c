// affine.parallel. All its lower bounds are one map, whose results form a group for each loop, and
// so are its upper bounds.
#include "asmform/elements.h"
#include "asmform/shapes.h"
#include "dialects/affine/control.h"
#include "dialects/affine/operands.h"
#include "dialects/affine/ops.h"

#include <string.h>

typedef struct Side {
  const char *name, *map_name, *groups_name;
  const char *keyword; // What combines a group of several expressions.
} Side;

static const Side lower = {"lower", "lowerBoundsMap", "lowerBoundsGroups", "max"};
static const Side upper = {"upper", "upperBoundsMap", "upperBoundsGroups", "min"};

typedef enum Reduces { FLOATS, INTEGERS, SIGNED, UNSIGNED, ANYTHING, NOTHING } Reduces;

// Indexed by arith's AtomicRMWKind.
static const struct {
  const char *name;
  Reduces reduces;
} reductions[] = {
    {"addf", FLOATS},     {"addi", INTEGERS},   {"andi", INTEGERS}, {"assign", ANYTHING},
    {"maximumf", FLOATS}, {"maxnumf", NOTHING}, {"maxs", SIGNED},   {"maxu", UNSIGNED},
    {"minimumf", FLOATS}, {"minnumf", NOTHING}, {"mins", SIGNED},   {"minu", UNSIGNED},
    {"mulf", FLOATS},     {"muli", INTEGERS},   {"ori", INTEGERS},  {"xori", NOTHING},
};
enum { REDUCTION_COUNT = sizeof reductions / sizeof *reductions };

// Parsing.

// The inputs of one group's expressions, as dimensions and symbols of the whole map.
typedef struct Renaming {
  const af_affine_expr **dimensions, **symbols;
} Renaming;

// Operands without repeats, in order of first use.
typedef struct OperandSet {
  af_operand_list list;
  size_t *slots; // A hash table. Each holds a place in the list plus 1, or 0.
  size_t slot_count;
} OperandSet;

typedef struct BoundsParse {
  const Side *side;
  OperandSet dimensions, symbols;
  AF_LIST(const af_affine_expr *) results;
  af_integer_list group_sizes;
} BoundsParse;

static bool same_text(af_string a, af_string b) {
  return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static size_t *find_slot(const OperandSet *set, af_operand operand) {
  uint64_t hash = operand.number;
  for (size_t i = 0; i < operand.name.size; i++)
    hash = (hash ^ (unsigned char)operand.name.data[i]) * UINT64_C(0x9E3779B97F4A7C15);
  for (size_t i = hash >> 32;; i++) {
    size_t *slot = &set->slots[i % set->slot_count];
    const af_operand *known = *slot ? &set->list.items[*slot - 1] : NULL;
    if (!known || (known->number == operand.number && same_text(known->name, operand.name)))
      return slot;
  }
}

// Returns the operand's place in the set, to which it is added if it is new.
static size_t place_in(af_parser *parser, OperandSet *set, af_operand operand) {
  if (2 * set->list.count >= set->slot_count) {
    set->slot_count = 4 * (set->list.count + 1);
    set->slots = af_parser_allocate(parser, set->slot_count * sizeof *set->slots);
    for (size_t i = 0; i < set->list.count; i++)
      *find_slot(set, set->list.items[i]) = i + 1;
  }
  size_t *slot = find_slot(set, operand);
  if (!*slot) {
    af_operand_list_add(parser, &set->list, operand);
    *slot = set->list.count;
  }
  return *slot - 1;
}

// Adds to `known` those of `count` operands that it lacks. Returns an expression for each.
static const af_affine_expr **merge_inputs(af_parser *parser, OperandSet *known,
                                           const af_operand_list *operands, size_t first,
                                           size_t count,
                                           const af_affine_expr *(*make)(af_context *, uint32_t)) {
  const af_affine_expr **renamed =
      (const af_affine_expr **)af_parser_allocate(parser, count * sizeof *renamed);
  for (size_t i = 0; i < count; i++) {
    size_t place = place_in(parser, known, operands->items[first + i]);
    renamed[i] = make(af_parser_context(parser), (uint32_t)place);
  }
  return renamed;
}

static const af_affine_expr *rename_inputs(af_context *context, const af_affine_expr *expr,
                                           Renaming renaming) {
  af_affine_kind kind = af_affine_expr_kind(expr);
  if (kind == AF_AFFINE_CONSTANT)
    return expr;
  if (kind == AF_AFFINE_DIM || kind == AF_AFFINE_SYMBOL)
    return (kind == AF_AFFINE_DIM ? renaming.dimensions
                                  : renaming.symbols)[af_affine_expr_value(expr)];
  const af_affine_expr *left = rename_inputs(context, af_affine_expr_left(expr), renaming);
  const af_affine_expr *right = rename_inputs(context, af_affine_expr_right(expr), renaming);
  if (left == af_affine_expr_left(expr) && right == af_affine_expr_right(expr))
    return expr;
  return af_make_affine_binary(context, kind, left, right);
}

// Reads one expression, as a map with that result.
static const af_attribute *parse_single_bound(af_parser *parser, af_operand_list *inputs) {
  af_operand_list symbols = {0};
  const af_affine_expr *expr = af_parse_affine_expr_of_operands(parser, inputs, &symbols);
  if (!expr)
    return NULL;
  size_t dimension_count = inputs->count;
  for (size_t i = 0; i < symbols.count; i++)
    af_operand_list_add(parser, inputs, symbols.items[i]);
  return af_make_affine_map(af_parser_context(parser), NULL, dimension_count, symbols.count, &expr,
                            1);
}

// group ::= affine-expression | (`max` | `min`) `(` affine-expressions `)`
static bool parse_group(af_parser *parser, void *user) {
  BoundsParse *bounds = user;
  af_operand_list inputs = {0};
  const af_attribute *map =
      af_consume_keyword(parser, bounds->side->keyword)
          ? af_parse_affine_map_of_operands(parser, AF_DELIMITER_PAREN, &inputs)
          : parse_single_bound(parser, &inputs);
  if (!map)
    return false;
  size_t dimension_count = af_affine_dim_count(map);
  Renaming renaming = {
      merge_inputs(parser, &bounds->dimensions, &inputs, 0, dimension_count, af_make_affine_dim),
      merge_inputs(parser, &bounds->symbols, &inputs, dimension_count,
                   inputs.count - dimension_count, af_make_affine_symbol),
  };
  for (size_t i = 0; i < af_affine_expr_count(map); i++) {
    const af_affine_expr *result =
        rename_inputs(af_parser_context(parser), af_affine_expr_at(map, i), renaming);
    if (!result)
      return false;
    AF_LIST_PUSH(parser, &bounds->results, result);
  }
  AF_LIST_PUSH(parser, &bounds->group_sizes, (int64_t)af_affine_expr_count(map));
  return true;
}

// bounds ::= `(` group,* `)`
static bool parse_bounds(af_parser *parser, af_op_state *state, const Side *side) {
  af_context *context = af_parser_context(parser);
  BoundsParse bounds = {.side = side};
  if (!af_expect(parser, AF_TOKEN_LEFT_PAREN) ||
      (!af_next_is(parser, AF_TOKEN_RIGHT_PAREN) &&
       !af_parse_list(parser, AF_DELIMITER_NONE, parse_group, &bounds, NULL)) ||
      !af_expect(parser, AF_TOKEN_RIGHT_PAREN) ||
      !resolve_indices(parser, state, bounds.dimensions.list) ||
      !resolve_indices(parser, state, bounds.symbols.list))
    return false;
  int64_t group_count = (int64_t)bounds.group_sizes.count;
  const af_type *type = af_make_tensor_type(
      context, NULL, &group_count, 1, af_make_integer_type(context, NULL, 32, AF_SIGNLESS), NULL);
  const af_attribute *groups = af_make_dense_integers(context, NULL, type, bounds.group_sizes.items,
                                                      bounds.group_sizes.count);
  const af_attribute *map =
      af_make_affine_map(context, NULL, bounds.dimensions.list.count, bounds.symbols.list.count,
                         bounds.results.items, bounds.results.count);
  return map && af_op_state_add_attribute(state, side->map_name, map) &&
         af_op_state_add_attribute(state, side->groups_name, groups);
}

static void push_i64(af_parser *parser, af_attribute_list *list, int64_t value) {
  af_context *context = af_parser_context(parser);
  const af_type *i64 = af_make_integer_type(context, NULL, 64, AF_SIGNLESS);
  AF_LIST_PUSH(parser, list, af_make_integer(context, NULL, i64, value));
}

static bool add_array(af_parser *parser, af_op_state *state, const char *name,
                      af_attribute_list list) {
  return af_op_state_add_attribute(
      state, name, af_make_array(af_parser_context(parser), list.items, list.count));
}

// steps ::= (`step` `(` affine-expressions `)`)?
static bool parse_steps(af_parser *parser, af_op_state *state, size_t loop_count) {
  af_attribute_list steps = {0};
  if (!af_consume_keyword(parser, "step")) {
    while (steps.count < loop_count)
      push_i64(parser, &steps, 1);
    return add_array(parser, state, "steps", steps);
  }
  af_operand_list inputs = {0};
  const af_attribute *map = af_parse_affine_map_of_operands(parser, AF_DELIMITER_PAREN, &inputs);
  for (size_t i = 0; i < af_affine_expr_count(map); i++) {
    const af_affine_expr *step = af_affine_expr_at(map, i);
    if (af_affine_expr_kind(step) != AF_AFFINE_CONSTANT)
      return af_parser_error(parser, af_parser_name_position(parser),
                             "steps must be constant integers");
    push_i64(parser, &steps, af_affine_expr_value(step));
  }
  return map && add_array(parser, state, "steps", steps);
}

static bool parse_reduction(af_parser *parser, void *kinds) {
  af_context *context = af_parser_context(parser);
  af_position position = af_parser_position(parser);
  const af_attribute *name =
      af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_STRING, af_make_none_type(context));
  if (!name)
    return false;
  for (int kind = 0; kind < REDUCTION_COUNT; kind++) {
    const char *known = reductions[kind].name;
    if (same_text(af_attribute_string(name), (af_string){known, strlen(known)})) {
      push_i64(parser, kinds, kind);
      return true;
    }
  }
  return af_parser_error(parser, position, "invalid reduction value: %s",
                         af_attribute_text(context, name));
}

// reductions ::= (`reduce` `(` string,+ `)`)?
static bool parse_reductions(af_parser *parser, af_op_state *state) {
  af_attribute_list kinds = {0};
  if (af_consume_keyword(parser, "reduce") &&
      !(af_expect(parser, AF_TOKEN_LEFT_PAREN) &&
        af_parse_list(parser, AF_DELIMITER_NONE, parse_reduction, &kinds, NULL) &&
        af_expect(parser, AF_TOKEN_RIGHT_PAREN)))
    return false;
  return add_array(parser, state, "reductions", kinds);
}

// parallel ::= `(` argument,* `)` `=` bounds `to` bounds steps reductions (`->` types)? region
//              dictionary?
bool parse_affine_parallel(af_parser *parser, af_op_state *state) {
  af_argument_list variables = {0};
  if (!af_parse_arguments(parser, AF_DELIMITER_PAREN, 0, &variables))
    return false;
  for (size_t i = 0; i < variables.count; i++)
    variables.items[i].type = af_make_index_type(af_parser_context(parser));
  return af_expect(parser, AF_TOKEN_EQUAL) && parse_bounds(parser, state, &lower) &&
         af_expect_keyword(parser, "to") && parse_bounds(parser, state, &upper) &&
         parse_steps(parser, state, variables.count) && parse_reductions(parser, state) &&
         parse_affine_results(parser, state) && parse_affine_body(parser, state, variables) &&
         af_parse_op_attributes(parser, state);
}

// Printing.

static af_values inputs_of(const af_op *op, const Side *side) {
  size_t lower_count = affine_input_count(af_op_attribute(op, lower.map_name));
  return side == &lower ? af_values_slice(af_op_operands(op), 0, lower_count)
                        : af_values_slice(af_op_operands(op), lower_count, SIZE_MAX);
}

static void print_bounds(af_printer *printer, const af_op *op, const Side *side) {
  const af_attribute *map = af_op_attribute(op, side->map_name);
  const af_attribute *groups = af_op_attribute(op, side->groups_name);
  af_values dimensions = af_values_slice(inputs_of(op, side), 0, af_affine_dim_count(map));
  af_values symbols = af_values_slice(inputs_of(op, side), dimensions.count, SIZE_MAX);
  size_t next = 0;
  af_print(printer, "(");
  for (size_t group = 0; group < af_elements_count(groups); group++) {
    int64_t size = af_elements_integer(groups, group);
    af_print(printer, group ? ", " : "");
    if (size != 1)
      af_print_format(printer, "%s(", side->keyword);
    for (int64_t i = 0; i < size; i++) {
      af_print(printer, i ? ", " : "");
      af_print_affine_expr_of_values(printer, af_affine_expr_at(map, next++), dimensions, symbols);
    }
    af_print(printer, size != 1 ? ")" : "");
  }
  af_print(printer, ")");
}

static void print_steps(af_printer *printer, const af_op *op) {
  size_t count, ones = 0;
  const af_attribute *const *steps = af_attribute_elements(af_op_attribute(op, "steps"), &count);
  while (ones < count && af_attribute_integer(steps[ones]) == 1)
    ones++;
  if (ones == count)
    return;
  for (size_t i = 0; i < count; i++) {
    af_print(printer, i ? ", " : " step (");
    af_print_integer(printer, af_attribute_integer(steps[i]));
  }
  af_print(printer, ")");
}

static void print_reductions(af_printer *printer, const af_op *op) {
  size_t count;
  const af_attribute *const *kinds =
      af_attribute_elements(af_op_attribute(op, "reductions"), &count);
  if (!count)
    return;
  for (size_t i = 0; i < count; i++)
    af_print_format(printer, "%s\"%s\"", i ? ", " : " reduce (",
                    reductions[af_attribute_integer(kinds[i])].name);
  af_print(printer, ") -> (");
  af_print_value_types(printer, af_op_results(op));
  af_print(printer, ")");
}

void print_affine_parallel(af_printer *printer, const af_op *op) {
  const char *const elided[] = {lower.map_name,
                                lower.groups_name,
                                upper.map_name,
                                upper.groups_name,
                                "steps",
                                "reductions",
                                NULL};
  af_print(printer, " (");
  af_print_values(printer, af_region_arguments(af_op_region(op, 0)));
  af_print(printer, ") = ");
  print_bounds(printer, op, &lower);
  af_print(printer, " to ");
  print_bounds(printer, op, &upper);
  print_steps(printer, op);
  print_reductions(printer, op);
  print_affine_body(printer, op, 0);
  af_print_op_attributes(printer, op, elided);
}

// Verifying.

static bool verify_loop_count(const af_op *op) {
  size_t arguments = af_region_arguments(af_op_region(op, 0)).count, steps;
  size_t lower_count = af_elements_count(af_op_attribute(op, lower.groups_name));
  size_t upper_count = af_elements_count(af_op_attribute(op, upper.groups_name));
  af_attribute_elements(af_op_attribute(op, "steps"), &steps);
  return (arguments == steps && lower_count == steps && upper_count == steps) ||
         af_op_error(op,
                     "the number of region arguments (%zu) and the number of map groups for lower "
                     "(%zu) and upper bound (%zu), and the number of steps (%zu) must all match",
                     arguments, lower_count, upper_count, steps);
}

static bool verify_groups(const af_op *op, const Side *side) {
  const af_attribute *groups = af_op_attribute(op, side->groups_name);
  size_t total = 0;
  for (size_t i = 0; i < af_elements_count(groups); i++) {
    uint32_t size = (uint32_t)af_elements_integer(groups, i);
    if (!size)
      return af_op_error(op, "expected %s bound map to have at least one result", side->name);
    total += size;
  }
  return total == af_affine_expr_count(af_op_attribute(op, side->map_name)) ||
         af_op_error(op, "expected %s bounds map to have %zu results", side->name, total);
}

static bool can_reduce(Reduces reduces, const af_type *type) {
  switch (reduces) {
  case FLOATS:
    return af_type_kind_of(type) == AF_TYPE_FLOAT;
  case INTEGERS:
    return af_type_kind_of(type) == AF_TYPE_INTEGER;
  case SIGNED:
    return af_type_signedness(type) == AF_SIGNED;
  case UNSIGNED:
    return af_type_signedness(type) == AF_UNSIGNED;
  default:
    return reduces == ANYTHING;
  }
}

static bool verify_reductions(const af_op *op) {
  size_t count;
  const af_attribute *const *kinds =
      af_attribute_elements(af_op_attribute(op, "reductions"), &count);
  if (count != af_op_results(op).count)
    return af_op_error(op, "a reduction must be specified for each output");
  for (size_t i = 0; i < count; i++) {
    uint64_t kind = (uint64_t)af_attribute_integer(kinds[i]);
    if (kind >= REDUCTION_COUNT)
      return af_op_error(op, "invalid reduction attribute");
    if (!can_reduce(reductions[kind].reduces, af_op_result_type(op, i)))
      return af_op_error(op, "result type cannot match reduction attribute");
  }
  return true;
}

static bool verify_side_inputs(const af_op *op, const Side *side) {
  const af_attribute *map = af_op_attribute(op, side->map_name);
  af_values inputs = inputs_of(op, side);
  // MLIR does not check this, and its printer then drops operands or reads past them.
  if (inputs.count != affine_input_count(map))
    return af_op_error(op, "expected %zu operands for the %s bounds", affine_input_count(map),
                       side->name);
  return verify_inputs(op, map, inputs);
}

bool verify_affine_parallel(af_context *context, const af_op *op) {
  (void)context;
  return verify_loop_count(op) && verify_groups(op, &lower) && verify_groups(op, &upper) &&
         verify_reductions(op) && verify_side_inputs(op, &lower) && verify_side_inputs(op, &upper);
}
