/// What the hook of an op parses with, beside parser.h: operands, arguments, regions, successors.
///
/// What needs an op fails with an error in the hook of a type or attribute. Start each list zeroed.
/// Parsing appends to it, and its memory lasts until the op is complete.
#ifndef ASMFORM_OP_PARSER_H
#define ASMFORM_OP_PARSER_H

#include "asmform/affine.h"
#include "asmform/operations.h"
#include "asmform/parser.h"

AF_BEGIN_DECLARATIONS

/// The use of a value, such as `%x#1`, before it is resolved to a value of some type.
typedef struct af_operand {
  af_string name; ///< With its `%`. It points into the source.
  uint32_t number;
} af_operand;

typedef AF_LIST(af_operand) af_operand_list;

/// A location as it was written, which may be an alias defined further on. Zero means none.
typedef struct af_written_location {
  uintptr_t bits;
} af_written_location;

/// An argument for the entry block of a region. Arguments with no names only limit how many the
/// block may declare.
typedef struct af_argument {
  af_operand name;
  const af_type *type;
  const af_attribute *attributes; ///< A dictionary, or NULL.
  af_written_location location;
} af_argument;

typedef AF_LIST(af_argument) af_argument_list;

/// Returns where an operand was written.
AF_API af_position af_operand_position(af_operand operand);

/// Returns how many results were named before the op's `=`.
AF_API size_t af_named_result_count(af_parser *parser);

/// Returns the name, without `%`, that one of them was given, and its number within its group.
AF_API af_operand af_named_result(af_parser *parser, size_t index);

// Operands.

/// Reads `%name` or `%name#number`.
AF_API bool af_parse_operand(af_parser *parser, af_operand *operand);

/// The same, if a `%` comes next.
AF_API af_match af_parse_optional_operand(af_parser *parser, af_operand *operand);

/// Reads operands separated by commas. With no delimiter there may be none.
AF_API bool af_parse_operands(af_parser *parser, af_delimiter delimiter, af_operand_list *list);

/// The same, but it is an error if the list then has other than `count` operands.
AF_API bool af_parse_counted_operands(af_parser *parser, af_delimiter delimiter, size_t count,
                                      af_operand_list *list);

/// Reads a comma and then operands, if a comma comes next.
AF_API bool af_parse_trailing_operands(af_parser *parser, af_operand_list *operands);

/// Gives the op its `operandSegmentSizes`: how many values each declared operand has.
AF_API bool af_add_operand_segments(af_parser *parser, af_op_state *state, const size_t *sizes,
                                    size_t count);

/// Appends to a list.
AF_API void af_operand_list_add(af_parser *parser, af_operand_list *list, af_operand operand);

/// Finds the value that `operand` names, checks its type, and appends it to the op's operands.
AF_API bool af_resolve_operand(af_parser *parser, af_op_state *state, af_operand operand,
                               const af_type *type);

/// Resolves operands that all have one type.
AF_API bool af_resolve_operands_as(af_parser *parser, af_op_state *state,
                                   const af_operand *operands, size_t count, const af_type *type);

/// Resolves each operand with its type. If the counts differ, that is an error at `position`.
AF_API bool af_resolve_operands(af_parser *parser, af_op_state *state, const af_operand *operands,
                                size_t count, const af_type *const *types, size_t type_count,
                                af_position position);

/// Reads the results of an affine map over SSA values, such as `[%i + 1, symbol(%n)]`. Returns the
/// map, and appends the operands of its dimensions and then those of its symbols.
AF_API const af_attribute *af_parse_affine_map_of_operands(af_parser *parser,
                                                           af_delimiter delimiter,
                                                           af_operand_list *operands);

/// Reads one affine expression over SSA values. Appends those of its dimensions and symbols.
AF_API const af_affine_expr *af_parse_affine_expr_of_operands(af_parser *parser,
                                                              af_operand_list *dimensions,
                                                              af_operand_list *symbols);

// Arguments.

typedef enum af_argument_flag {
  AF_ARGUMENT_TYPE = 1 << 0,       ///< `: type` must follow the name.
  AF_ARGUMENT_ATTRIBUTES = 1 << 1, ///< A dictionary may follow that.
} af_argument_flag;

/// Reads `%name`, what `flags` ask for, and an optional `loc(...)`.
AF_API bool af_parse_argument(af_parser *parser, unsigned flags, af_argument *argument);

/// The same, if a `%` comes next.
AF_API af_match af_parse_optional_argument(af_parser *parser, unsigned flags,
                                           af_argument *argument);

/// Reads arguments separated by commas. With no delimiter there may be none.
AF_API bool af_parse_arguments(af_parser *parser, af_delimiter delimiter, unsigned flags,
                               af_argument_list *list);

/// Appends to a list.
AF_API void af_argument_list_add(af_parser *parser, af_argument_list *list, af_argument argument);

/// Reads `(%argument = %operand, ...)`.
AF_API bool af_parse_assignments(af_parser *parser, af_argument_list *arguments,
                                 af_operand_list *operands);

/// The same, if a `(` comes next.
AF_API af_match af_parse_optional_assignments(af_parser *parser, af_argument_list *arguments,
                                              af_operand_list *operands);

/// Reads `loc(...)` if it comes next.
AF_API bool af_parse_optional_written_location(af_parser *parser, af_written_location *location);

// Attributes.

/// Reads `{name = value, ...}`, if it comes next, into the op's attributes.
AF_API bool af_parse_op_attributes(af_parser *parser, af_op_state *state);

/// Reads `attributes {name = value, ...}`, if it comes next, into the op's attributes.
AF_API bool af_parse_op_attributes_with_keyword(af_parser *parser, af_op_state *state);

// Regions and successors.

/// Reads `{ ... }` into an empty region, whose entry block gets `arguments`. In an op that is
/// isolated from above, `shadows` lets the region reuse the names of values outside.
AF_API bool af_parse_region(af_parser *parser, af_region *region, const af_argument *arguments,
                            size_t count, bool shadows);

/// The same, if a `{` comes next.
AF_API af_match af_parse_optional_region(af_parser *parser, af_region *region,
                                         const af_argument *arguments, size_t count, bool shadows);

/// Gives the region a block if it has none. Unless its last block ends in a terminator, appends an
/// op called `terminator` (if that is not NULL) at the location of the op being parsed.
AF_API void af_ensure_terminator(af_parser *parser, af_region *region, const char *terminator);

/// Reads `^name`.
AF_API af_block *af_parse_successor(af_parser *parser);

/// The same, if a `^` comes next.
AF_API af_match af_parse_optional_successor(af_parser *parser, af_block **block);

/// Reads `^name` or `^name(%a, %b : type, type)`, and appends the values to the op's operands.
AF_API af_block *af_parse_successor_with_operands(af_parser *parser, af_op_state *state);

// Whole ops.

/// Reads an op in generic form, with no result names, and appends it to `block`.
AF_API af_op *af_parse_generic_op(af_parser *parser, af_block *block);

/// Reads all that follows the name in generic form.
AF_API bool af_parse_generic_op_body(af_parser *parser, af_op_state *state);

/// Reads an op's name as custom form writes it. Returns it in full, or NULL.
AF_API const char *af_parse_op_name(af_parser *parser);

/// Starts another op at the location of the one being parsed, for a hook that fills a region
/// itself.
AF_API af_op_state *af_nested_op_state(af_parser *parser, const char *name);

/// Appends an argument to a block, at the location of the op being parsed.
AF_API const af_value *af_add_implicit_argument(af_parser *parser, af_block *block,
                                                const af_type *type);

AF_END_DECLARATIONS

#endif
