/// What the hook of an op prints with, beside printer.h: values, regions and successors.
///
/// A print hook may run twice for one op, first only to find aliases, so it must do nothing but
/// print. These functions do nothing when the printer is not writing an op.
#ifndef ASMFORM_OP_PRINTER_H
#define ASMFORM_OP_PRINTER_H

#include "asmform/affine.h"
#include "asmform/operations.h"
#include "asmform/printer.h"

AF_BEGIN_DECLARATIONS

/// Writes a value's name.
AF_API void af_print_value(af_printer *printer, const af_value *value);

/// Writes names, separated by commas.
AF_API void af_print_values(af_printer *printer, af_values values);

/// Writes the values' types, separated by commas.
AF_API void af_print_value_types(af_printer *printer, af_values values);

/// Writes the values' types as the results of a function type: in parentheses, unless there is
/// just one and it is not a function.
AF_API void af_print_result_types(af_printer *printer, af_values values);

/// Writes `(operand types) -> result types`.
AF_API void af_print_op_type(af_printer *printer, const af_op *op);

/// Writes a block argument: its name, `: type` if `with_type`, a dictionary of `attributes` if that
/// is not NULL, and its location if locations are printed.
AF_API void af_print_argument(af_printer *printer, const af_value *argument,
                              const af_attribute *attributes, bool with_type);

/// Writes ` loc(...)` if locations are printed.
AF_API void af_print_optional_location(af_printer *printer, const af_attribute *location);

/// Writes ` {name = value, ...}` with the op's inherent and discardable attributes, less those in
/// `elided`, which is NULL or ends in NULL. Writes nothing if none is left.
AF_API void af_print_op_attributes(af_printer *printer, const af_op *op, const char *const *elided);

/// The same, as ` attributes {...}`.
AF_API void af_print_op_attributes_with_keyword(af_printer *printer, const af_op *op,
                                                const char *const *elided);

typedef enum af_region_flag {
  AF_REGION_HIDE_ARGUMENTS = 1 << 0,   ///< Leave out the entry block's label and arguments.
  AF_REGION_HIDE_TERMINATORS = 1 << 1, ///< Leave out the terminator of the entry block.
  AF_REGION_SHOW_EMPTY_BLOCK = 1 << 2, ///< Give an empty entry block its label.
} af_region_flag;

/// Writes `{ ... }`.
AF_API void af_print_region(af_printer *printer, const af_region *region, unsigned flags);

/// Gives the entry arguments of a region that is isolated from above the names of `values`, one for
/// each. An argument whose value is NULL keeps its name.
AF_API void af_shadow_arguments(af_printer *printer, const af_region *region, af_values values);

/// Writes `^name`.
AF_API void af_print_successor(af_printer *printer, const af_block *block);

/// Writes `^name`, or `^name(%a, %b : type, type)` if there are operands.
AF_API void af_print_successor_with_operands(af_printer *printer, const af_block *block,
                                             af_values operands);

/// Writes the results of an affine map, with `operands` for its dimensions and then its symbols.
AF_API void af_print_affine_map_of_values(af_printer *printer, const af_attribute *map,
                                          af_values operands);

/// Writes an affine expression with values for its dimensions and symbols.
AF_API void af_print_affine_expr_of_values(af_printer *printer, const af_affine_expr *expr,
                                           af_values dimensions, af_values symbols);

/// Writes an op, in custom form if it has one, without its result names and location.
AF_API void af_print_op(af_printer *printer, const af_op *op);

/// Writes an op in generic form, without its result names and location.
AF_API void af_print_generic_op(af_printer *printer, const af_op *op, bool with_name);

AF_END_DECLARATIONS

#endif
