/// Hooks: how C supplies what a .td file leaves to C++. They are bound by name, so the same hooks
/// serve a dialect that fmt-gen compiled and one that is loaded from its .td file.
///
/// In every table, a NULL function means that there is no such hook. A hook must not trust its
/// input: an op in generic form can have any operands and attributes that ODS allows.
#ifndef ASMFORM_HOOKS_H
#define ASMFORM_HOOKS_H

#include "asmform/op_parser.h"
#include "asmform/op_printer.h"
#include "asmform/parts.h"
#include "asmform/traits.h"

AF_BEGIN_DECLARATIONS

/// One use of a `custom<Name>(...)` directive. Its arguments are numbered from 0, as written.
typedef struct af_directive af_directive;

typedef struct af_directive_hook {
  const char *name;
  /// The arguments that the hook takes, one word for each, separated by spaces: `operand`, `type`
  /// (each also with `?` if optional, `s` if variadic, or `-groups` if variadic of variadic),
  /// `attribute`, `property`, `parameter`, `region`, `regions`, `successor`, `successors`,
  /// `attr-dict`, `prop-dict` or `string`, with `ref:` before a `ref`. `...` after the last word
  /// repeats it. A use with other arguments does not bind. NULL takes any. Several hooks may share
  /// a name.
  const char *signature;
  /// May return AF_ABSENT if the directive starts an optional group and nothing was read.
  af_match (*parse)(af_parser *parser, af_directive *directive);
  void (*print)(af_printer *printer, const af_directive *directive);
} af_directive_hook;

/// Collects suggested names for values.
typedef struct af_namer af_namer;

typedef struct af_op_hooks {
  const char *name; ///< With its dialect, such as "func.func".
  /// The hand-written format: all that follows the op's name. Give both or neither.
  bool (*parse)(af_parser *parser, af_op_state *state);
  void (*print)(af_printer *printer, const af_op *op);
  /// Adds the result types to a state that has all else. Returns why it cannot, or NULL. The parser
  /// calls it on what may be invalid; the verifier calls it to check the types that an op has.
  const char *(*infer_results)(af_context *context, af_op_state *state);
  /// Runs after ODS's constraints are checked and before its traits, where MLIR checks a cast.
  bool (*verify_before_traits)(af_context *context, const af_op *op);
  /// Runs after all of ODS's checks, and before the op's regions are verified.
  bool (*verify)(af_context *context, const af_op *op);
  /// Runs after the op's regions are verified.
  bool (*verify_regions)(af_context *context, const af_op *op);
  /// Runs when the enclosing symbol table is verified, so it may look symbols up.
  bool (*verify_symbol_uses)(af_context *context, const af_op *op);
  /// Calls af_name_value() on results, and on arguments of the blocks in the op's regions.
  void (*name_values)(af_context *context, const af_op *op, af_namer *namer);
  /// The dialect whose prefix ops in this op's regions may leave out.
  const char *default_dialect;
  /// The name of the first result, where that is always the same. Give this or `name_values`.
  const char *result_name;
  /// The operands, results, regions, successors and attributes that the row's hooks use, by name,
  /// separated by spaces. The row does not bind to an op that lacks one. A parser appends parts in
  /// order, so `parse` and `print` bind only if each kind that is named is named in full, in order.
  const char *parts;
  const af_method *methods;
} af_op_hooks;

typedef struct af_type_hooks {
  const char *name; ///< The TypeDef's C++ class, such as "StructType".
  /// The hand-written format: all that follows the mnemonic. Give both or neither.
  const af_type *(*parse)(af_parser *parser);
  void (*print)(af_printer *printer, const af_type *type);
  /// Returns why the type is invalid, or NULL.
  const char *(*verify)(af_context *context, const af_type *type);
  /// Returns the name of the alias to print for the type, or NULL.
  const char *(*alias)(af_context *context, const af_type *type);
  /// How many of its last parameters are set after it is made, as a recursive type's body is.
  size_t mutable_count;
  const char *parts; ///< The parameters that the row's hooks use, as for an op.
  const af_method *methods;
} af_type_hooks;

/// As af_type_hooks. `type` is the type written after the attribute or expected of it, or NULL.
typedef struct af_attribute_hooks {
  const char *name;
  const af_attribute *(*parse)(af_parser *parser, const af_type *type);
  void (*print)(af_printer *printer, const af_attribute *attribute);
  const char *(*verify)(af_context *context, const af_attribute *attribute);
  const char *(*alias)(af_context *context, const af_attribute *attribute);
  size_t mutable_count;
  const char *parts;
  const af_method *methods;
} af_attribute_hooks;

/// A C++ function that a .td file calls, in a predicate for example, and that asmform does not
/// know. It serves the snippets of every dialect. A context or builder among its arguments is left
/// out.
typedef struct af_function_hook {
  /// With the end of its namespace, as in "hw::isValueType". ".getWidth" is a method of any object.
  const char *name;
  af_function *call;
} af_function_hook;

/// Hooks for one dialect. Each array ends with an entry whose name is NULL, or is NULL itself.
typedef struct af_dialect_hooks {
  const char *dialect;
  const af_directive_hook *directives;
  const af_op_hooks *ops;
  const af_type_hooks *types;
  const af_attribute_hooks *attributes;
  /// The dialect's own parser and printer of types, for all that follows `!dialect.`. Give both
  /// or neither.
  const af_type *(*parse_type)(af_parser *parser);
  void (*print_type)(af_printer *printer, const af_type *type);
  /// The same for attributes.
  const af_attribute *(*parse_attribute)(af_parser *parser, const af_type *type);
  void (*print_attribute)(af_printer *printer, const af_attribute *attribute);
  /// Whether the dialect takes blobs from a file's `dialect_resources`.
  bool has_resources;
  const af_trait_hooks *traits;
  /// Checks an attribute named `dialect.*` on an op of any dialect, before the op's own checks.
  bool (*verify_op_attribute)(af_context *context, const af_op *op, af_named_attribute attribute);
  /// The same for one on an argument of a function.
  bool (*verify_argument_attribute)(af_context *context, const af_op *function, size_t index,
                                    af_named_attribute attribute);
  /// The same for one on a result of a function.
  bool (*verify_result_attribute)(af_context *context, const af_op *function, size_t index,
                                  af_named_attribute attribute);
  const af_function_hook *functions;
  /// Whether these hooks may run on several threads at once, and more than once for one op. They
  /// must then write only through their arguments, and hold no resource across a call of the
  /// library.
  bool is_thread_safe;
  /// Whether an op that the dialect does not define may stand in generic form.
  bool allows_unknown_ops;
  /// Says that the dialect's C++ parser reads no types but those that its `.td` and syntax files
  /// define. Any other mnemonic is then an error, whose message is this text and the mnemonic.
  const char *unknown_type_error;
  /// The same for attributes.
  const char *unknown_attribute_error;
} af_dialect_hooks;

/// What a plugin says that it was built with: AF_ABI_NUMBER, and above it the size in pointers of
/// each kind of row that can grow. So a field that is added to the end of one needs no rebuild.
#define AF_ABI_VERSION                                                                             \
  (AF_ABI_NUMBER | AF_ROW_SIZE(af_op_hooks, 8) | AF_ROW_SIZE(af_type_hooks, 14) |                  \
   AF_ROW_SIZE(af_trait_hooks, 20) | AF_ROW_SIZE(af_dialect_hooks, 26))
#define AF_ROW_SIZE(Row, shift) ((uint32_t)(sizeof(Row) / sizeof(void *)) << (shift))

/// What a plugin exports, as `asmform_plugin`, `asmform_plugin_hooks` or both.
typedef struct af_plugin {
  uint32_t abi_version; ///< AF_ABI_VERSION.
  const af_dialect_schema *const *schemas;
  size_t schema_count;
  const af_dialect_hooks *const *hooks;
  size_t hook_count;
} af_plugin;

// Registration. All is borrowed and must outlive the context. What is registered later wins, one
// definition or hook at a time. These report and return false if the dialect is already in use.

/// Registers a dialect. Fails if the schema has another ABI version.
AF_API bool af_register_dialect(af_context *context, const af_dialect_schema *schema);

/// Registers all that a plugin holds. Fails if it has another ABI version.
AF_API bool af_register_plugin(af_context *context, const af_plugin *plugin);

/// Registers hooks, before or after their dialect.
static inline bool af_register_hooks(af_context *context, const af_dialect_hooks *hooks) {
  af_plugin plugin = {AF_ABI_VERSION, NULL, 0, &hooks, 1};
  return af_register_plugin(context, &plugin);
}

/// Gives a stock hook to the directive called `name`, or to the hand-written ops whose names match
/// `name`, in which `*` stands for any text. Their own hooks still come first. Fails if there is no
/// stock hook called `stock`.
AF_API bool af_bind_stock_hook(af_context *context, const char *name, const char *stock);

// Types and attributes of registered dialects. Each parameter is an attribute, as af_codec_kind
// says; NULL stands for its default.

/// Returns the type of the TypeDef whose C++ class is `name`. If the parameters are invalid, it
/// reports at `parser`'s position (if `parser` is not NULL) and returns NULL.
AF_API const af_type *af_make_dialect_type(af_context *context, af_parser *parser,
                                           const char *dialect, const char *name,
                                           const af_attribute *const *parameters, size_t count);

/// The same for an AttrDef.
AF_API const af_attribute *af_make_dialect_attribute(af_context *context, af_parser *parser,
                                                     const char *dialect, const char *name,
                                                     const af_attribute *const *parameters,
                                                     size_t count);

/// Reads a type of that TypeDef, in full or with its prefix stripped.
AF_API const af_type *af_parse_dialect_type(af_parser *parser, const char *dialect,
                                            const char *name);

/// The same for an AttrDef.
AF_API const af_attribute *af_parse_dialect_attribute(af_parser *parser, const char *dialect,
                                                      const char *name);

/// Writes a type with its `!dialect.mnemonic` prefix stripped, if it has one.
AF_API void af_print_stripped_type(af_printer *printer, const af_type *type);

/// The same for an attribute. A dense array is written as `[1, 2]`.
AF_API void af_print_stripped_attribute(af_printer *printer, const af_attribute *attribute);

// Ops of registered dialects, by their declarations in ODS.

/// A run of an op's operands or results.
typedef struct af_range {
  size_t first;
  size_t count;
} af_range;

/// Returns the operands that make up the op's `index`th declared operand. The range is always
/// within the op's operands, even if the op is invalid.
AF_API af_range af_op_operand_range(const af_op *op, size_t index);

/// The same for results.
AF_API af_range af_op_result_range(const af_op *op, size_t index);

/// Returns `count` zeroed items for a verifier, a method or `infer_results`. They last until the
/// outermost of those returns.
AF_API void *af_verifier_allocate(af_context *context, size_t count, size_t item_size);

/// As af_op_attribute(), but gives the default that ODS states for an attribute that is absent.
AF_API const af_attribute *af_op_attribute_or_default(const af_op *op, const char *name);

/// Suggests a name for a block argument, or for the results from `value` up to the next named one.
AF_API void af_name_value(af_namer *namer, const af_value *value, af_string name);

/// The same, with a name made as printf() makes it.
AF_API void af_name_value_format(af_namer *namer, const af_value *value, const char *format, ...)
    AF_PRINTF(3);

/// Returns memory in which a hook can keep what it has worked out about `key`, such as a region,
/// until all values are named. It is zeroed at first. Ops share their notes only with others of
/// the same name, for which one key must always come with one size.
AF_API void *af_namer_note(af_namer *namer, const void *key, size_t size);

// A directive's arguments. While parsing, these see what has been read so far.

/// Returns how many arguments the directive was given.
AF_API size_t af_directive_argument_count(const af_directive *directive);

/// Returns how many operands, types, regions or successors an argument has.
AF_API size_t af_directive_size(const af_directive *directive, size_t argument);

/// Returns the sizes of the groups of a variadic of variadics, as a dense array.
AF_API const af_attribute *af_directive_groups(const af_directive *directive, size_t argument);

/// Returns the values of an operand or type argument. There are none while parsing.
AF_API af_values af_directive_values(const af_directive *directive, size_t argument);

/// Returns one type of a type argument.
AF_API const af_type *af_directive_type(const af_directive *directive, size_t argument,
                                        size_t index);

/// Returns an attribute, property or parameter; the dictionary of `attr-dict` or `prop-dict`; or
/// the value of a string argument, if it is a constant that asmform can evaluate.
AF_API const af_attribute *af_directive_attribute(const af_directive *directive, size_t argument);

/// Returns the C++ text of a string argument.
AF_API const char *af_directive_text(const af_directive *directive, size_t argument);

/// Returns one region of a region argument.
AF_API af_region *af_directive_region(const af_directive *directive, size_t argument, size_t index);

/// Returns one block of a successor argument.
AF_API af_block *af_directive_successor(const af_directive *directive, size_t argument,
                                        size_t index);

/// Returns the op being printed. NULL while parsing, and in an attribute or type.
AF_API const af_op *af_directive_op(const af_directive *directive);

/// Returns the op being parsed, which so far has only its name and the attributes that were read.
/// NULL while printing, and in an attribute or type.
AF_API af_op_state *af_directive_op_state(const af_directive *directive);

// What a directive's parser gives back. A call that does not fit the argument makes the parse fail.

/// Appends to an operand argument.
AF_API void af_directive_add_operand(af_directive *directive, size_t argument, af_operand operand);

/// Ends the current group of an operand argument that is a variadic of variadics.
AF_API void af_directive_end_group(af_directive *directive, size_t argument);

/// Appends to a type argument.
AF_API void af_directive_add_type(af_directive *directive, size_t argument, const af_type *type);

/// Sets an attribute, property or parameter, or adds a dictionary's entries to `attr-dict`.
AF_API void af_directive_set_attribute(af_directive *directive, size_t argument,
                                       const af_attribute *attribute);

/// Appends an empty region to a region argument, and returns it to be parsed into.
AF_API af_region *af_directive_add_region(af_directive *directive, size_t argument);

/// Appends to a successor argument.
AF_API void af_directive_add_successor(af_directive *directive, size_t argument, af_block *block);

AF_END_DECLARATIONS

#endif
