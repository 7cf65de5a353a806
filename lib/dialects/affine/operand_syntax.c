// How the operands of affine maps are written.
#include "dialects/affine/operands.h"

size_t affine_input_count(const af_attribute *map_or_set) {
  return af_affine_dim_count(map_or_set) + af_affine_symbol_count(map_or_set);
}

bool resolve_indices(af_parser *parser, af_op_state *state, af_operand_list indices) {
  return af_resolve_operands_as(parser, state, indices.items, indices.count,
                                af_make_index_type(af_parser_context(parser)));
}

// inputs ::= `(` operands `)` (`[` operands `]`)?
bool parse_inputs(af_parser *parser, af_op_state *state, InputCounts *counts) {
  af_operand_list inputs = {0};
  if (!af_parse_operands(parser, AF_DELIMITER_PAREN, &inputs))
    return false;
  counts->dimensions = inputs.count;
  if (!af_parse_operands(parser, AF_DELIMITER_OPTIONAL_SQUARE, &inputs))
    return false;
  counts->symbols = inputs.count - counts->dimensions;
  return resolve_indices(parser, state, inputs);
}

bool parse_inputs_of(af_parser *parser, af_op_state *state, const af_attribute *map_or_set,
                     const char *noun) {
  InputCounts counts;
  if (!parse_inputs(parser, state, &counts))
    return false;
  const char *wrong = counts.dimensions != af_affine_dim_count(map_or_set)   ? "dim"
                      : counts.symbols != af_affine_symbol_count(map_or_set) ? "symbol"
                                                                             : NULL;
  return !wrong ||
         af_parser_error(parser, af_parser_name_position(parser),
                         "%s operand count and %s %s count must match", wrong, noun, wrong);
}

void print_applied(af_printer *printer, const af_attribute *map_or_set, af_values inputs) {
  size_t dimensions = af_affine_dim_count(map_or_set);
  af_print_attribute(printer, map_or_set);
  af_print(printer, "(");
  af_print_values(printer, af_values_slice(inputs, 0, dimensions));
  af_print(printer, ")");
  if (inputs.count <= dimensions)
    return;
  af_print(printer, "[");
  af_print_values(printer, af_values_slice(inputs, dimensions, SIZE_MAX));
  af_print(printer, "]");
}

// access ::= operand `[` affine-expressions `]`
bool parse_access(af_parser *parser, af_op_state *state, const char *map_name, Access *access) {
  *access = (Access){0};
  if (!af_parse_operand(parser, &access->memref))
    return false;
  const af_attribute *map =
      af_parse_affine_map_of_operands(parser, AF_DELIMITER_SQUARE, &access->indices);
  return map && af_op_state_add_attribute(state, map_name, map);
}

bool resolve_access(af_parser *parser, af_op_state *state, Access access, const af_type *type) {
  return af_resolve_operand(parser, state, access.memref, type) &&
         resolve_indices(parser, state, access.indices);
}

void print_access(af_printer *printer, const af_attribute *map, af_values operands) {
  af_print_values(printer, af_values_slice(operands, 0, 1));
  af_print(printer, "[");
  af_print_affine_map_of_values(printer, map, af_values_slice(operands, 1, SIZE_MAX));
  af_print(printer, "]");
}
