/// Stock syntax that many dialects share, for their own hooks to call.
///
/// Each pair that takes an op has the shape of af_op_hooks' `parse` and `print`, so it can stand in
/// a table of hooks as it is.
#ifndef ASMFORM_STOCK_H
#define ASMFORM_STOCK_H

#include "asmform/hooks.h"

AF_BEGIN_DECLARATIONS

// Function-like ops.

/// A function's arguments and results. Start it zeroed.
typedef struct af_signature {
  af_argument_list arguments; ///< All have names, or none has.
  af_type_list results;
  af_attribute_list result_attributes; ///< A dictionary for each result.
  bool allows_variadic;                ///< Set it to have `...` accepted after the last argument.
  bool is_variadic;                    ///< Whether that was there. No builtin type can hold it.
} af_signature;

/// Reads `(%a: type {attributes}, %b: type) -> (type {attributes}, type)`. The names, the
/// attributes and the results may be left out.
AF_API bool af_parse_signature(af_parser *parser, af_signature *signature);

/// Gives the op a signature's `function_type`, and its `arg_attrs` and `res_attrs` if it has any.
AF_API bool af_add_signature(af_parser *parser, af_op_state *state, const af_signature *signature);

/// Writes the builtin function type `type` as a signature, with the op's `arg_attrs` and
/// `res_attrs`. The arguments have the names of the entry block of `body`, unless that is NULL or
/// empty.
AF_API void af_print_signature(af_printer *printer, const af_op *op, const af_type *type,
                               bool is_variadic, const af_region *body);

/// Reads `visibility? @name signature (attributes {...})? body?`, as `func.func` does.
AF_API bool af_parse_function_op(af_parser *parser, af_op_state *state);

/// Writes the same.
AF_API void af_print_function_op(af_printer *printer, const af_op *op);

// Ops that have only operands, attributes and results.

/// Reads `operands attr-dict : type`, where the operands and the one result all have that type, or
/// `operands attr-dict : (types) -> types`.
AF_API bool af_parse_same_type_op(af_parser *parser, af_op_state *state);

/// Writes the first of those forms if it can, and else the second.
AF_API void af_print_same_type_op(af_printer *printer, const af_op *op);

/// Reads `operands attr-dict : types -> types`. The arrow is there only if both lists are.
AF_API bool af_parse_plain_op(af_parser *parser, af_op_state *state);

/// Writes the same.
AF_API void af_print_plain_op(af_printer *printer, const af_op *op);

// Lists of values and integers, as in `custom<DynamicIndexList>`.

/// Reads a list such as `[%a, 4]`, and appends its values to `operands`. Returns its integers as a
/// dense array of i64, with AF_DYNAMIC in the place of each value. The delimiter is not optional.
AF_API const af_attribute *af_parse_index_list(af_parser *parser, af_delimiter delimiter,
                                               af_operand_list *operands);

/// Writes the same.
AF_API void af_print_index_list(af_printer *printer, af_delimiter delimiter, af_values values,
                                const af_attribute *integers);

AF_END_DECLARATIONS

#endif
