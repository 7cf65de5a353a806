// affine.load and affine.store, their vector forms, and affine.prefetch.
#include "asmform/shapes.h"
#include "dialects/affine/operands.h"
#include "dialects/affine/ops.h"
#include "dialects/common/prefetch.h"

#include <string.h>

// Loads and stores.

static bool moves_vector(af_string op_name) {
  return strncmp(op_name.data, "affine.vector_", strlen("affine.vector_")) == 0;
}

typedef struct TypedAccess {
  Access access;
  const af_type *memref_type, *value_type;
} TypedAccess;

// typed-access ::= access dictionary? `:` memref-type (`,` vector-type)?
static bool parse_typed_access(af_parser *parser, af_op_state *state, TypedAccess *typed) {
  if (!parse_access(parser, state, "map", &typed->access) ||
      !af_parse_op_attributes(parser, state) ||
      !(typed->memref_type = af_parse_colon_type_of_kind(parser, AF_TYPE_MEMREF)))
    return false;
  typed->value_type = af_type_element(typed->memref_type);
  return !moves_vector(af_op_state_name(state)) ||
         (af_expect(parser, AF_TOKEN_COMMA) &&
          (typed->value_type = af_parse_type_of_kind(parser, AF_TYPE_VECTOR)));
}

static void print_typed_access(af_printer *printer, const af_op *op, size_t memref,
                               const af_type *value_type) {
  af_print(printer, " ");
  print_access(printer, af_op_attribute(op, "map"),
               af_values_slice(af_op_operands(op), memref, SIZE_MAX));
  af_print_op_attributes(printer, op, (const char *const[]){"map", NULL});
  af_print(printer, " : ");
  af_print_type(printer, af_op_operand_type(op, memref));
  if (moves_vector(af_op_name(op))) {
    af_print(printer, ", ");
    af_print_type(printer, value_type);
  }
}

static bool verify_typed_access(const af_op *op, const af_type *value_type,
                                const char *scalar_error) {
  const af_attribute *map = af_op_attribute(op, "map");
  const af_type *memref = af_part_type(op, "memref"), *element = af_type_element(memref);
  af_values indices = af_part_values(op, "indices");
  bool is_vector = moves_vector(af_op_name(op));
  if (!is_vector && value_type != element)
    return af_op_error(op, "%s", scalar_error);
  if (af_affine_expr_count(map) != af_type_rank(memref))
    return af_op_error(op, "affine map num results must equal memref rank");
  if (affine_input_count(map) != indices.count)
    return af_op_error(op, "expects as many subscripts as affine map inputs");
  return verify_inputs(op, map, indices) &&
         (!is_vector || af_type_element(value_type) == element ||
          af_op_error(op, "requires memref and vector types of the same elemental type"));
}

// load ::= typed-access
bool parse_affine_load(af_parser *parser, af_op_state *state) {
  TypedAccess typed;
  return parse_typed_access(parser, state, &typed) &&
         resolve_access(parser, state, typed.access, typed.memref_type) &&
         af_op_state_add_result(state, typed.value_type);
}

void print_affine_load(af_printer *printer, const af_op *op) {
  print_typed_access(printer, op, 0, af_op_result_type(op, 0));
}

bool verify_affine_load(af_context *context, const af_op *op) {
  (void)context;
  return verify_typed_access(op, af_op_result_type(op, 0),
                             "result type must match element type of memref");
}

// store ::= operand `,` typed-access
bool parse_affine_store(af_parser *parser, af_op_state *state) {
  af_operand value;
  TypedAccess typed;
  return af_parse_operand(parser, &value) && af_expect(parser, AF_TOKEN_COMMA) &&
         parse_typed_access(parser, state, &typed) &&
         af_resolve_operand(parser, state, value, typed.value_type) &&
         resolve_access(parser, state, typed.access, typed.memref_type);
}

void print_affine_store(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_value(printer, af_op_operand(op, 0));
  af_print(printer, ",");
  print_typed_access(printer, op, 1, af_op_operand_type(op, 0));
}

bool verify_affine_store(af_context *context, const af_op *op) {
  (void)context;
  return verify_typed_access(op, af_part_type(op, "value"),
                             "value to store must have the same type as memref element type");
}

// affine.prefetch

// prefetch ::= access hints dictionary? `:` memref-type
bool parse_affine_prefetch(af_parser *parser, af_op_state *state) {
  Access access;
  PrefetchWords words;
  if (!parse_access(parser, state, "map", &access) ||
      !parse_prefetch_hints(parser, state, &words) || !af_parse_op_attributes(parser, state))
    return false;
  const af_type *type = af_parse_colon_type_of_kind(parser, AF_TYPE_MEMREF);
  return type && resolve_access(parser, state, access, type) &&
         add_prefetch_words(parser, state, words);
}

void print_affine_prefetch(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  print_access(printer, af_op_attribute(op, "map"), af_op_operands(op));
  print_prefetch_hints(printer, op);
  af_print_op_attributes(printer, op, (const char *const[]){"map", PREFETCH_ATTRIBUTES, NULL});
  af_print(printer, " : ");
  af_print_type(printer, af_op_operand_type(op, 0));
}

bool verify_affine_prefetch(af_context *context, const af_op *op) {
  (void)context;
  const af_attribute *map = af_op_attribute(op, "map");
  af_values indices = af_part_values(op, "indices");
  if (af_affine_expr_count(map) != af_type_rank(af_part_type(op, "memref")))
    return af_op_error(op, "affine.prefetch affine map num results must equal memref rank");
  if (affine_input_count(map) != indices.count)
    return af_op_error(op, "too few operands");
  for (size_t i = 0; i < indices.count; i++)
    if (!may_be_dimension(op, indices.items[i]))
      return af_op_error(op, "index must be a valid dimension or symbol identifier");
  return true;
}
