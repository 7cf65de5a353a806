// vector.contract and vector.outerproduct.
#include "asmform/shapes.h"
#include "dialects/vector/combining.h"
#include "dialects/vector/maskable.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

#include <string.h>

enum { LHS, RHS, ACC, CONTRACT_OPERANDS };

// Indexed by the enum's value.
enum { PARALLEL, REDUCTION };
static const char *const iterator_names[] = {"parallel", "reduction"};

static const af_type *type_of(const af_op *op, size_t operand) {
  static const char *const names[CONTRACT_OPERANDS] = {"lhs", "rhs", "acc"};
  return af_part_type(op, names[operand]);
}

static void print_factor_types(af_printer *printer, const af_op *op) {
  af_print(printer, " : ");
  af_print_value_types(printer, af_values_slice(af_op_operands(op), 0, ACC));
}

// One of the wrong class has been dropped.
static bool verify_has_kind(const af_op *op) {
  return af_op_attribute(op, "kind") ||
         af_op_error(op,
                     "expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')");
}

// vector.contract

// Custom form writes iterator types as strings.
static bool convert_iterator_types(af_parser *parser, af_op_state *state, af_position position) {
  af_context *context = af_parser_context(parser);
  const af_attribute *written = af_op_state_take_attribute(state, "iterator_types");
  if (af_attribute_kind_of(written) != AF_ATTRIBUTE_ARRAY)
    return af_parser_error(parser, position, "expected \"iterator_types\" array attribute");
  size_t count;
  const af_attribute *const *names = af_attribute_elements(written, &count);
  af_attribute_list iterators = {0};
  for (size_t i = 0; i < count; i++) {
    const char *name = af_attribute_kind_of(names[i]) == AF_ATTRIBUTE_STRING
                           ? af_attribute_string(names[i]).data
                           : af_attribute_text(context, names[i]);
    int kind = strcmp(name, iterator_names[PARALLEL]) == 0 ? PARALLEL : REDUCTION;
    if (strcmp(name, iterator_names[kind]) != 0)
      return af_parser_error(parser, position, "unexpected iterator_type (%s)", name);
    AF_LIST_PUSH(parser, &iterators, make_vector_enum(parser, "IteratorTypeAttr", kind));
    if (!iterators.items[i])
      return false;
  }
  return af_op_state_add_attribute(state, "iterator_types",
                                   af_make_array(context, iterators.items, count));
}

static bool parse_contract_operands(af_parser *parser, af_operand *operands) {
  for (size_t i = 0; i < CONTRACT_OPERANDS; i++)
    if ((i && !af_expect(parser, AF_TOKEN_COMMA)) || !af_parse_operand(parser, &operands[i]))
      return false;
  return true;
}

// MLIR still reads two masks after the operands, though its verifier refuses them.
static bool resolve_masks(af_parser *parser, af_op_state *state, af_operand_list masks,
                          const af_type **factors) {
  af_context *context = af_parser_context(parser);
  if (masks.count && (masks.count != ACC || !is_vector(factors[LHS]) || !is_vector(factors[RHS])))
    return af_parser_error(parser, af_parser_name_position(parser),
                           "expected zero or exactly 2 vector mask operands");
  const af_type *i1 = af_make_bool_type(context);
  for (size_t i = 0; i < masks.count; i++)
    if (!af_resolve_operand(parser, state, masks.items[i],
                            af_make_type_with_element(context, NULL, factors[i], i1)))
      return false;
  return true;
}

// contract ::= dictionary operand `,` operand `,` operand dictionary? `:` type `,` type `into` type
bool parse_vector_contract(af_parser *parser, af_op_state *state) {
  af_position position = af_parser_position(parser);
  const af_attribute *traits = af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_DICTIONARY, NULL);
  af_operand operands[CONTRACT_OPERANDS];
  af_operand_list masks = {0};
  af_type_list types = {0};
  const af_type *result = NULL;
  if (!traits || !parse_contract_operands(parser, operands) ||
      !af_parse_trailing_operands(parser, &masks) || !af_parse_op_attributes(parser, state) ||
      !af_parse_colon_types(parser, &types) || !af_expect_keyword(parser, "into") ||
      !(result = af_parse_type(parser)))
    return false;
  if (types.count < ACC)
    return af_parser_error(parser, position, "expected a type for each of the first two operands");
  for (size_t i = 0; i < CONTRACT_OPERANDS; i++)
    if (!af_resolve_operand(parser, state, operands[i], i == ACC ? result : types.items[i]))
      return false;
  return af_op_state_add_result(state, result) && af_op_state_add_attributes(state, traits) &&
         convert_iterator_types(parser, state, position) && add_default_kind(parser, state) &&
         resolve_masks(parser, state, masks, types.items);
}

static bool is_reduction(const af_attribute *iterator) {
  return af_attribute_integer(af_attribute_parameter(iterator, 0)) == REDUCTION;
}

static const af_attribute *iterator_strings(af_printer *printer, const af_op *op) {
  af_context *context = af_printer_context(printer);
  size_t count;
  const af_attribute *const *iterators =
      af_attribute_elements(af_op_attribute(op, "iterator_types"), &count);
  const af_attribute **strings =
      (const af_attribute **)af_printer_allocate(printer, count * sizeof *strings);
  for (size_t i = 0; i < count; i++) {
    const char *name = iterator_names[is_reduction(iterators[i])];
    strings[i] = af_make_string(context, (af_string){name, strlen(name)});
  }
  return af_make_array(context, strings, count);
}

void print_vector_contract(af_printer *printer, const af_op *op) {
  af_context *context = af_printer_context(printer);
  const af_named_attribute traits[] = {
      {af_make_string(context, AF_STRING("indexing_maps")), af_op_attribute(op, "indexing_maps")},
      {af_make_string(context, AF_STRING("iterator_types")), iterator_strings(printer, op)},
      {af_make_string(context, AF_STRING("kind")), af_op_attribute(op, "kind")},
  };
  af_print(printer, " ");
  af_print_attribute(printer,
                     af_make_dictionary(context, NULL, traits, sizeof traits / sizeof *traits));
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  af_print_op_attributes(printer, op,
                         (const char *const[]){"indexing_maps", "iterator_types", "kind", NULL});
  print_factor_types(printer, op);
  af_print(printer, " into ");
  af_print_type(printer, af_op_result_type(op, 0));
}

// One loop of a contraction.
typedef struct Loop {
  int64_t sizes[ACC]; // In each factor, or 0 if the factor does not use it.
  bool is_reduction;
} Loop;

typedef struct Contraction {
  const af_op *op;
  const af_attribute *const *maps, *const *iterators;
  size_t map_count, loop_count;
} Contraction;

static Contraction contraction_of(const af_op *op) {
  Contraction contraction = {.op = op};
  contraction.maps =
      af_attribute_elements(af_op_attribute(op, "indexing_maps"), &contraction.map_count);
  contraction.iterators =
      af_attribute_elements(af_op_attribute(op, "iterator_types"), &contraction.loop_count);
  return contraction;
}

// Returns the loop that indexes a dimension of an operand.
static size_t loop_at(const Contraction *contraction, size_t operand, size_t dimension) {
  return (size_t)af_affine_expr_value(af_affine_expr_at(contraction->maps[operand], dimension));
}

static bool verify_indexing_map(const Contraction *contraction, size_t operand) {
  const af_op *op = contraction->op;
  const af_attribute *map = contraction->maps[operand];
  size_t rank = vector_rank(type_of(op, operand));
  if (af_attribute_kind_of(map) != AF_ATTRIBUTE_AFFINE_MAP)
    return af_op_error(op, "expected indexing map %zu to be an affine map", operand);
  if (af_affine_symbol_count(map))
    return af_op_error(op, "expected indexing map %zu to have no symbols", operand);
  if (af_affine_dim_count(map) != contraction->loop_count)
    return af_op_error(op, "expected indexing map %zu to have %zu number of inputs", operand,
                       contraction->loop_count);
  if (af_affine_expr_count(map) != rank)
    return af_op_error(op, "expected indexing map %zu to have %zu number of outputs", operand,
                       rank);
  return af_affine_map_is_projected_permutation(map, false) ||
         af_op_error(op, "expected indexing map %zu to be a projected permutation of its inputs",
                     operand);
}

static const Loop *loops_of(af_context *context, const Contraction *contraction) {
  Loop *loops = af_verifier_allocate(context, contraction->loop_count, sizeof *loops);
  for (size_t i = 0; i < contraction->loop_count; i++)
    loops[i].is_reduction = is_reduction(contraction->iterators[i]);
  for (size_t factor = LHS; factor <= RHS; factor++) {
    const af_type *type = type_of(contraction->op, factor);
    for (size_t i = 0; i < af_type_rank(type); i++)
      loops[loop_at(contraction, factor, i)].sizes[factor] = size_at(type, i);
  }
  return loops;
}

static bool is_shared(Loop loop) { return loop.sizes[LHS] && loop.sizes[RHS]; }

static bool verify_shared_loops(const Contraction *contraction, const Loop *loops) {
  bool contracts = false, bad_contraction = false, bad_batch = false;
  for (size_t i = 0; i < contraction->loop_count; i++) {
    contracts |= is_shared(loops[i]) && loops[i].is_reduction;
    if (is_shared(loops[i]) && loops[i].sizes[LHS] != loops[i].sizes[RHS])
      *(loops[i].is_reduction ? &bad_contraction : &bad_batch) = true;
  }
  if (!contracts)
    return af_op_error(contraction->op, "expected at least one contracting dimension pair");
  return !(bad_contraction || bad_batch) || af_op_error(contraction->op, "invalid %s dimension map",
                                                        bad_contraction ? "contracting" : "batch");
}

static bool verify_accumulator(af_context *context, const Contraction *contraction,
                               const Loop *loops) {
  const af_op *op = contraction->op;
  const af_type *accumulator = type_of(op, ACC), *result = af_op_result_type(op, 0);
  bool any_kept = false, any_unused = false;
  for (size_t i = 0; i < contraction->loop_count; i++) {
    bool is_used = loops[i].sizes[LHS] || loops[i].sizes[RHS];
    any_unused |= !is_used;
    any_kept |= is_used && !(is_shared(loops[i]) && loops[i].is_reduction);
  }
  if (is_vector(accumulator) != any_kept || is_vector(result) != any_kept)
    return af_op_error(op, "invalid accumulator/result vector shape");
  if (any_unused)
    return af_op_error(op, "expected all dimensions to be either a LHS or a RHS dimension");
  if (!any_kept)
    return true;
  Shape shape = shape_for_verifier(context, af_type_rank(accumulator));
  for (size_t i = 0; i < af_type_rank(accumulator); i++) {
    Loop loop = loops[loop_at(contraction, ACC, i)];
    shape_append(&shape, result, i);
    shape.sizes[i] = loop.sizes[loop.sizes[LHS] ? LHS : RHS];
  }
  const af_type *expected = shape_vector(context, shape, af_type_element(result));
  return (accumulator == expected && result == expected) ||
         af_op_error(op, "invalid accumulator/result vector shape, expected: '%s'",
                     af_type_text(context, expected));
}

bool verify_vector_contract(af_context *context, const af_op *op) {
  Contraction contraction = contraction_of(op);
  if (af_type_signedness(af_type_element(type_of(op, LHS))) != AF_SIGNLESS)
    return af_op_error(op, "only supports signless integer types");
  if (contraction.map_count != CONTRACT_OPERANDS)
    return af_op_error(op, "expected an indexing map for each vector operand");
  for (size_t i = 0; i < CONTRACT_OPERANDS; i++)
    if (!verify_indexing_map(&contraction, i))
      return false;
  const Loop *loops = loops_of(context, &contraction);
  return verify_shared_loops(&contraction, loops) &&
         verify_accumulator(context, &contraction, loops) && verify_has_kind(op) &&
         (can_combine(op, scalar_of(af_op_result_type(op, 0))) ||
          af_op_error(op, "unsupported contraction type"));
}

static const af_type *mask_of_loops(af_context *context, const af_op *op) {
  Contraction contraction = contraction_of(op);
  if (contraction.map_count != CONTRACT_OPERANDS)
    return NULL;
  Shape shape = shape_for_verifier(context, contraction.loop_count);
  for (size_t factor = LHS; factor <= RHS; factor++) {
    const af_attribute *map = contraction.maps[factor];
    if (!af_affine_map_is_projected_permutation(map, false) ||
        af_affine_dim_count(map) != contraction.loop_count ||
        af_affine_expr_count(map) != vector_rank(type_of(op, factor)))
      return NULL;
    for (size_t i = 0; i < af_affine_expr_count(map); i++)
      shape_set(&shape, loop_at(&contraction, factor, i), type_of(op, factor), i);
  }
  while (shape.rank < contraction.loop_count)
    if (!shape.sizes[shape.rank++])
      return NULL;
  return shape_mask(context, shape);
}

af_datum contraction_mask(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return af_datum_type(mask_of_loops(context, arguments[0].op));
}

// vector.outerproduct

// outerproduct ::= operand `,` operand (`,` operand)? dictionary? `:` type `,` type
bool parse_vector_outerproduct(af_parser *parser, af_op_state *state) {
  af_operand_list operands = {0};
  const af_type *types[CONTRACT_OPERANDS];
  if (!af_parse_operands(parser, AF_DELIMITER_NONE, &operands) ||
      !af_parse_op_attributes(parser, state) || !(types[LHS] = af_parse_colon_type(parser)) ||
      !af_expect(parser, AF_TOKEN_COMMA) || !(types[RHS] = af_parse_type(parser)))
    return false;
  if (operands.count < ACC)
    return af_parser_error(parser, af_parser_name_position(parser), "expected at least 2 operands");
  if (!is_vector(types[LHS]))
    return af_parser_error(parser, af_parser_name_position(parser),
                           "expected vector type for operand #1");
  Shape shape = shape_for_parser(parser, 2);
  shape_append(&shape, types[LHS], 0);
  if (is_vector(types[RHS]))
    shape_append(&shape, types[RHS], 0);
  types[ACC] = shape_vector(af_parser_context(parser), shape, af_type_element(types[LHS]));
  for (size_t i = 0; i < operands.count && i < CONTRACT_OPERANDS; i++)
    if (!af_resolve_operand(parser, state, operands.items[i], types[i]))
      return false;
  return add_default_kind(parser, state) && af_op_state_add_result(state, types[ACC]);
}

// As in MLIR, an op with no accumulator loses its attributes.
void print_vector_outerproduct(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  if (af_op_operand(op, ACC))
    af_print_op_attributes(printer, op, NULL);
  print_factor_types(printer, op);
}

bool verify_vector_outerproduct(af_context *context, const af_op *op) {
  (void)context;
  const af_type *result = af_op_result_type(op, 0), *accumulator = type_of(op, ACC);
  size_t rank = is_vector(type_of(op, RHS)) ? 2 : 1;
  for (size_t i = 0; i < rank; i++)
    if (af_type_rank(type_of(op, i)) != 1)
      return af_op_error(op, "expected 1-d vector for operand #%zu", i + 1);
  if (af_type_rank(result) != rank)
    return af_op_error(op, "expected %zu-d vector result", rank);
  for (size_t i = 0; i < rank; i++)
    if (size_at(type_of(op, i), 0) != size_at(result, i))
      return af_op_error(op, "expected #%zu operand dim to match result dim #%zu", i + 1, i + 1);
  if (rank == 2 && is_scalable_at(type_of(op, LHS), 0) && !is_scalable_at(type_of(op, RHS), 0))
    return af_op_error(op, "expected either both or only #2 operand dim to be scalable");
  if (accumulator && accumulator != result)
    return af_op_error(op, "expected operand #3 of same type as result type");
  return verify_has_kind(op) && (can_combine(op, af_type_element(result)) ||
                                 af_op_error(op, "unsupported outerproduct type"));
}
