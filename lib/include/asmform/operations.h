/// Modules, operations, regions, blocks and values: parse, inspect, build, verify and print them.
///
/// A module owns everything in it. Accessors return NULL or 0 for NULL or an index out of range.
#ifndef ASMFORM_OPERATIONS_H
#define ASMFORM_OPERATIONS_H

#include "asmform/attributes.h"

AF_BEGIN_DECLARATIONS

typedef struct af_module af_module;
typedef struct af_op af_op;
typedef struct af_region af_region;
typedef struct af_block af_block;
typedef struct af_value af_value;
/// An op under construction.
typedef struct af_op_state af_op_state;

/// Borrowed values, such as an op's operands.
typedef struct af_values {
  const af_value *const *items;
  size_t count;
} af_values;

// Parsing, verifying and printing.

typedef enum af_parse_flag {
  AF_PARSE_NO_IMPLICIT_MODULE = 1 << 0, ///< The text holds one op, which becomes the root.
  AF_PARSE_UNVERIFIED = 1 << 1,         ///< Do not run the verifier.
} af_parse_flag;

/// Parses and verifies `source`. On failure, reports to the context's diagnostic handler and
/// returns NULL. The text must outlive the module, which lives until af_module_free().
AF_API af_module *af_parse_module(af_context *context, af_source source);

/// Zeroed options parse a whole file as mlir-opt does.
typedef struct af_parse_options {
  unsigned flags;
  size_t line, column; ///< Where the text starts, if it is a later part of its file.
} af_parse_options;

/// As af_parse_module(), with options.
AF_API af_module *af_parse_module_with(af_context *context, af_source source,
                                       const af_parse_options *options);

/// Returns a module with no root, to build ops in.
AF_API af_module *af_module_create(af_context *context);

/// Frees a module and all in it. Destroying the context does that too.
AF_API void af_module_free(af_module *module);

/// Returns the outermost op, which is usually a `builtin.module`.
AF_API af_op *af_module_root(const af_module *module);

/// Checks the op and all in it. Reports what is wrong and returns false.
AF_API bool af_verify_op(const af_op *op);

/// The flags are named for mlir-opt's.
typedef enum af_print_flag {
  AF_PRINT_GENERIC = 1 << 0,
  AF_PRINT_DEBUG_INFO = 1 << 1,
  AF_PRINT_PRETTY_DEBUG_INFO = 1 << 2,
  AF_PRINT_LOCAL_SCOPE = 1 << 3,
  AF_PRINT_SKIP_REGIONS = 1 << 4,
  AF_PRINT_UNIQUE_SSA_IDS = 1 << 5,
  AF_PRINT_NAME_LOCATION_AS_PREFIX = 1 << 6,
  AF_PRINT_ELIDE_ELEMENTS = 1 << 7,  ///< Use `element_limit`.
  AF_PRINT_HEX_LIMIT = 1 << 8,       ///< Use `hex_limit` rather than 100.
  AF_PRINT_ELIDE_RESOURCES = 1 << 9, ///< Use `resource_limit`.
} af_print_flag;

/// Zeroed options print as mlir-opt does by default.
typedef struct af_print_options {
  unsigned flags;
  int64_t element_limit;  ///< Attributes with more elements are elided.
  int64_t hex_limit;      ///< Attributes with more elements are written in hex; -1 means never.
  int64_t resource_limit; ///< Resources whose text is longer are left out.
} af_print_options;

/// Writes an op as text; a module's root also gets its aliases and resources. An op that is not
/// known to be valid is written in generic form. `options` may be NULL. Returns false if a write
/// failed, or if an error was reported.
AF_API bool af_write_op(const af_op *op, const af_print_options *options, af_writer writer);

// Inspecting ops.

/// Returns the context that the op's types and attributes belong to.
AF_API af_context *af_op_context(const af_op *op);

/// Returns the op's name with its dialect. It ends in a NUL.
AF_API af_string af_op_name(const af_op *op);

/// Returns whether the op has this name, such as "func.func".
AF_API bool af_op_is(const af_op *op, const char *name);

/// Returns whether a dialect defines the op.
AF_API bool af_op_is_registered(const af_op *op);

/// Returns whether the op is registered as a terminator.
AF_API bool af_op_is_terminator(const af_op *op);

/// Returns whether the op is registered as isolated from above.
AF_API bool af_op_is_isolated(const af_op *op);

/// Returns whether the op has a C++ verifier that no hook stands in for.
AF_API bool af_op_is_unchecked(const af_op *op);

/// Returns the place that a diagnostic on the op would show.
AF_API af_place af_op_place(const af_op *op);

/// Returns the op's location.
AF_API const af_attribute *af_op_location(const af_op *op);

/// Returns the op's operands.
AF_API af_values af_op_operands(const af_op *op);

/// Returns the op's results.
AF_API af_values af_op_results(const af_op *op);

/// Returns one operand.
AF_API const af_value *af_op_operand(const af_op *op, size_t index);

/// Returns one result.
AF_API const af_value *af_op_result(const af_op *op, size_t index);

/// Returns up to `count` values from `first` on. Pass SIZE_MAX for all that follow.
AF_API af_values af_values_slice(af_values values, size_t first, size_t count);

/// Returns how many regions the op has.
AF_API size_t af_op_region_count(const af_op *op);

/// Returns one region.
AF_API af_region *af_op_region(const af_op *op, size_t index);

/// Returns how many successors the op has.
AF_API size_t af_op_successor_count(const af_op *op);

/// Returns one successor.
AF_API af_block *af_op_successor(const af_op *op, size_t index);

/// Returns the property, inherent attribute or discardable attribute of that name.
AF_API const af_attribute *af_op_attribute(const af_op *op, const char *name);

/// Returns the dictionary of discardable attributes, which may be empty.
AF_API const af_attribute *af_op_discardable_attributes(const af_op *op);

/// Returns what generic form writes between `<` and `>`, or NULL if there is nothing.
AF_API const af_attribute *af_op_properties(const af_op *op);

/// Returns the block that holds the op. NULL for the root.
AF_API af_block *af_op_block(const af_op *op);

/// Returns the op whose region holds the op.
AF_API af_op *af_op_parent(const af_op *op);

/// Returns the op that follows in the same block.
AF_API af_op *af_op_next(const af_op *op);

typedef enum af_walk { AF_WALK_ENTER, AF_WALK_SKIP, AF_WALK_STOP } af_walk;

/// Visits `op` and then the ops in it, in the order written. Returns false if `visit` stopped it.
AF_API bool af_op_walk(const af_op *op, af_walk (*visit)(void *user, const af_op *op), void *user);

// Inspecting regions, blocks and values.

/// Returns the op that holds the region. NULL until that op is made.
AF_API af_op *af_region_op(const af_region *region);

/// Returns how many blocks the region has.
AF_API size_t af_region_block_count(const af_region *region);

/// Returns the first block. NULL if the region is empty.
AF_API af_block *af_region_entry(const af_region *region);

/// Returns the region that holds the block.
AF_API af_region *af_block_region(const af_block *block);

/// Returns the block that follows in the same region.
AF_API af_block *af_block_next(const af_block *block);

/// Returns the block's arguments.
AF_API af_values af_block_arguments(const af_block *block);

/// Returns one argument.
AF_API const af_value *af_block_argument(const af_block *block, size_t index);

/// Returns the block's first op.
AF_API af_op *af_block_first_op(const af_block *block);

/// Returns the block's last op, which is its terminator if it has one.
AF_API af_op *af_block_last_op(const af_block *block);

/// Returns the value's type.
AF_API const af_type *af_value_type(const af_value *value);

/// Returns the op whose result the value is. NULL for a block argument.
AF_API af_op *af_value_defining_op(const af_value *value);

/// Returns the block whose argument the value is, or that holds the op whose result it is.
AF_API af_block *af_value_block(const af_value *value);

/// Returns which result or argument the value is.
AF_API size_t af_value_index(const af_value *value);

/// Returns the location of a block argument, or of a result's op.
AF_API const af_attribute *af_value_location(const af_value *value);

// Symbols. Each symbol table is indexed once, so a look-up takes constant time.

/// Returns the op that `symbol` names in the symbol table op `table`. `symbol` is a string
/// attribute or a symbol reference, which may be nested.
AF_API af_op *af_lookup_symbol_in(const af_op *table, const af_attribute *symbol);

/// Looks `symbol` up in the nearest symbol table that is `from` or encloses it.
AF_API af_op *af_lookup_symbol(const af_op *from, const af_attribute *symbol);

// Diagnostics at an op's location. The errors return false, so that a verifier can return them.

/// Reports an error that starts with `'dialect.name' op `, as MLIR's emitOpError() does.
AF_API bool af_op_error(const af_op *op, const char *format, ...) AF_REPORTS(2);

/// Reports an error with no prefix, as MLIR's emitError() does.
AF_API bool af_op_plain_error(const af_op *op, const char *format, ...) AF_REPORTS(2);

/// Reports a warning, a remark, or a note on the last diagnostic.
AF_API void af_op_report(const af_op *op, af_severity severity, const char *format, ...)
    AF_REPORTS(3);

/// Adds a note to the last diagnostic, at a value's location.
AF_API void af_value_note(const af_value *value, const char *format, ...) AF_REPORTS(2);

// Building. Outside a hook, these return false or NULL if memory runs out.

/// Starts an op. A NULL `location` is unknown. Reports and returns NULL if no dialect defines the
/// op and the context does not allow that.
AF_API af_op_state *af_op_state_create(af_module *module, const char *name,
                                       const af_attribute *location);

/// Returns the name of the op being built. It ends in a NUL.
AF_API af_string af_op_state_name(const af_op_state *state);

/// Appends an operand.
AF_API bool af_op_state_add_operand(af_op_state *state, const af_value *value);

/// Appends a result of this type.
AF_API bool af_op_state_add_result(af_op_state *state, const af_type *type);

/// Appends `count` results.
AF_API bool af_op_state_add_results(af_op_state *state, const af_type *const *types, size_t count);

/// Appends a successor.
AF_API bool af_op_state_add_successor(af_op_state *state, af_block *block);

/// Appends an empty region and returns it.
AF_API af_region *af_op_state_add_region(af_op_state *state);

/// Appends an attribute, inherent or discardable. As in MLIR, a name given twice is an error when
/// the op is made, and an inherent attribute of the wrong class is dropped.
AF_API bool af_op_state_add_attribute(af_op_state *state, const char *name,
                                      const af_attribute *value);

/// Appends all the entries of a dictionary.
AF_API bool af_op_state_add_attributes(af_op_state *state, const af_attribute *dictionary);

/// Stores a property or inherent attribute directly, unchecked. Returns false if the op has none
/// of that name.
AF_API bool af_op_state_set_property(af_op_state *state, const char *name,
                                     const af_attribute *value);

/// Gives all properties at once, as generic form does between `<` and `>`.
AF_API void af_op_state_set_properties(af_op_state *state, const af_attribute *properties);

/// Returns the attribute or property of that name that the state has so far.
AF_API const af_attribute *af_op_state_attribute(const af_op_state *state, const char *name);

/// Removes an attribute that was appended, and returns it. NULL if there is none.
AF_API const af_attribute *af_op_state_take_attribute(af_op_state *state, const char *name);

/// Returns the operands so far. They are valid until the next one is added.
AF_API af_values af_op_state_operands(const af_op_state *state);

/// Returns how many results the state has.
AF_API size_t af_op_state_result_count(const af_op_state *state);

/// Returns the type of one result.
AF_API const af_type *af_op_state_result_type(const af_op_state *state, size_t index);

/// Returns one of the regions so far.
AF_API af_region *af_op_state_region(const af_op_state *state, size_t index);

/// Makes the op and appends it to `block`, or makes it the module's root if `block` is NULL. The
/// state is spent. Reports and returns NULL if the properties or attributes do not fit the op.
AF_API af_op *af_op_create(af_op_state *state, af_block *block);

/// Gives the op this discardable attribute. Returns false if it already has one of that name. A
/// verifier may do this to the op that it checks, where MLIR's leaves an attribute behind. The op
/// then gets it when the verification ends.
AF_API bool af_op_add_discardable_attribute(const af_op *op, const char *name,
                                            const af_attribute *value);

/// Appends an empty block to a region, and returns it.
AF_API af_block *af_region_add_block(af_region *region);

/// Appends an argument to a block, and returns it. A NULL `location` is unknown.
AF_API const af_value *af_block_add_argument(af_block *block, const af_type *type,
                                             const af_attribute *location);

AF_END_DECLARATIONS

#endif
