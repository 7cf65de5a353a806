// The operands of affine maps: how they are written, and which values they may be.
#ifndef ASMFORM_DIALECTS_AFFINE_OPERANDS_H
#define ASMFORM_DIALECTS_AFFINE_OPERANDS_H

#include "asmform/shapes.h"

// Returns how many dimensions and symbols a map or set has.
size_t affine_input_count(const af_attribute *map_or_set);

// Syntax.

typedef struct InputCounts {
  size_t dimensions, symbols;
} InputCounts;

// Makes index operands of the op.
bool resolve_indices(af_parser *parser, af_op_state *state, af_operand_list indices);

// Reads `(%dimensions)[%symbols]` into the op's operands.
bool parse_inputs(af_parser *parser, af_op_state *state, InputCounts *counts);

// The same, with an error unless they fit. `noun` is "affine map" or "integer set".
bool parse_inputs_of(af_parser *parser, af_op_state *state, const af_attribute *map_or_set,
                     const char *noun);

// Writes a map or set and then its inputs.
void print_applied(af_printer *printer, const af_attribute *map_or_set, af_values inputs);

// `%memref[%i + 1, symbol(%n)]`
typedef struct Access {
  af_operand memref;
  af_operand_list indices;
} Access;

// Reads an access, and makes its map the op's attribute `map_name`.
bool parse_access(af_parser *parser, af_op_state *state, const char *map_name, Access *access);
bool resolve_access(af_parser *parser, af_op_state *state, Access access, const af_type *type);

// `operands` are the memref and then the indices.
void print_access(af_printer *printer, const af_attribute *map, af_values operands);

// Validity. A value is refused only if MLIR is sure to refuse it.

// Whether `op` may use the value as a dimension. Every symbol may be one.
bool may_be_dimension(const af_op *op, const af_value *value);

// Whether the value is a dimension that is no symbol, such as an induction variable.
bool is_only_dimension(const af_op *op, const af_value *value);

// Checks that the inputs of a map or set are dimensions and then symbols.
bool verify_inputs(const af_op *op, const af_attribute *map_or_set, af_values inputs);

#endif
