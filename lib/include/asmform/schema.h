/// A dialect as plain constant data: what `fmt-gen --gen-c` writes, and what loading a .td file
/// builds. One interpreter runs both.
///
/// This header is for generated code; programs only pass `af_dialect_schema` pointers around.
/// A schema points into no context, and names hooks and other dialects' definitions by string.
/// Everywhere, zero or NULL means "none".
#ifndef ASMFORM_SCHEMA_H
#define ASMFORM_SCHEMA_H

#include "asmform/base.h"

AF_BEGIN_DECLARATIONS

/// The version of the layouts in this header, rule.h, snippet.h, datum.h, traits.h and hooks.h.
#define AF_ABI_NUMBER 2

typedef struct af_rule af_rule;
typedef struct af_snippet af_snippet;

/// A condition on a type, attribute, property, region, successor or op.
typedef struct af_constraint {
  const char *summary;
  const af_snippet *predicate; ///< NULL holds for anything.
} af_constraint;

/// The C++ class of a type or attribute. It decides how generated code reads and writes one: for
/// example, whether the `!dialect.mnemonic` prefix is stripped.
typedef struct af_class {
  const char *cpp_name;   ///< In full, such as "::mlir::ArrayAttr".
  const char *dialect;    ///< For a TypeDef or AttrDef outside builtin: its dialect's name,
  const char *class_name; ///< and its `class_name` there.
  const af_snippet *test; ///< `isa<cpp_name>($_self)`. NULL for Type and Attribute themselves.
  /// Of a class of types whose stripped form a rule describes: a codec with that rule. Else NULL.
  const struct af_codec *stripped;
} af_class;

typedef struct af_enum_case {
  const char *symbol;  ///< Its name in C++.
  const char *keyword; ///< Its spelling in IR.
  uint64_t value;
  uint32_t is_group; ///< Whether it is declared as a group of bits, even of only one.
} af_enum_case;

typedef enum af_enum_flag {
  AF_ENUM_BITS = 1 << 0,
  AF_ENUM_PRIMARY_GROUPS = 1 << 1, ///< printBitEnumPrimaryGroups.
  AF_ENUM_QUOTED = 1 << 2,         ///< printBitEnumQuoted.
} af_enum_flag;

typedef struct af_enum_schema {
  const char *name;
  const char *cpp_name; ///< The `cppType` field, as diagnostics quote it.
  const char *summary;
  const char *separator; ///< Of a bit enum.
  uint32_t width;
  uint32_t flags;
  const af_enum_case *cases; ///< In the order written.
  size_t case_count;
} af_enum_schema;

/// Spells a value as snprintf() would, and returns the length of the whole text. A value that has
/// no name gives an empty text.
AF_API size_t af_enum_to_text(const af_enum_schema *enumeration, uint64_t value, char *text,
                              size_t size);

/// Reads one case, or for a bit enum, any number of them joined by its separator.
AF_API bool af_enum_from_text(const af_enum_schema *enumeration, af_string text, uint64_t *value);

/// Each kind notes the attribute that holds such a value in the IR.
typedef enum af_codec_kind {
  AF_CODEC_UNKNOWN,    ///< C++ that cannot be run. Hooks may store any attribute.
  AF_CODEC_ATTRIBUTE,  ///< Itself.
  AF_CODEC_TYPE,       ///< A type attribute.
  AF_CODEC_INTEGER,    ///< A signless integer attribute of `width` bits; 0 bits means APInt.
  AF_CODEC_BOOL,       ///< `true` or `false`.
  AF_CODEC_UNIT,       ///< `unit` or `false`.
  AF_CODEC_FLOAT,      ///< A float attribute of `width` bits.
  AF_CODEC_STRING,     ///< A string attribute.
  AF_CODEC_AFFINE_MAP, ///< An affine map attribute.
  AF_CODEC_ENUM,       ///< A signless integer attribute of the enum's width.
  AF_CODEC_LIST,       ///< An array attribute of `element`.
  AF_CODEC_OPTIONAL,   ///< An array attribute of none or one `element`. (A parameter: it, or NULL.)
} af_codec_kind;

typedef enum af_codec_flag {
  AF_CODEC_UNSIGNED = 1 << 0,     ///< INTEGER.
  AF_CODEC_BARE = 1 << 1,         ///< STRING: a parameter with no printer, so written unquoted.
  AF_CODEC_DENSE = 1 << 2,        ///< LIST: held as `array<iN: ...>`, as IntArrayProp is.
  AF_CODEC_DELEGATES = 1 << 3,    ///< OPTIONAL: a property written `x`, not `some<x>`.
  AF_CODEC_ENUM_INFO = 1 << 4,    ///< ENUM: read and written by EnumAttrInfo's parameterParser.
  AF_CODEC_ENUM_BOXED = 1 << 5,   ///< ENUM: a property held as its `value_class` attribute.
  AF_CODEC_TENSOR = 1 << 6,       ///< LIST: held as dense elements of one dimension.
  AF_CODEC_SIGNFUL = 1 << 7,      ///< INTEGER: held as `siN`, or with AF_CODEC_UNSIGNED as `uiN`.
  AF_CODEC_INDEX = 1 << 8,        ///< INTEGER: held as an `index`.
  AF_CODEC_HAND_WRITTEN = 1 << 9, ///< It is held as its kind says, but C++ reads and writes it.
} af_codec_flag;

/// How the value of an attribute, property or parameter is written and held.
typedef struct af_codec {
  af_codec_kind kind;
  uint32_t flags;
  uint32_t width;
  const char *cpp_name;
  const af_class *value_class; ///< ATTRIBUTE and TYPE; also an enum property's attribute form.
  const af_enum_schema *enumeration;
  const char *mnemonic; ///< Of a NamedEnumProp.
  const struct af_codec *element;
  const af_rule *rule; ///< Reads and writes the value, in place of the kind's own syntax.
} af_codec;

typedef enum af_arity {
  AF_SINGLE,
  AF_OPTIONAL,
  AF_VARIADIC,
  AF_VARIADIC_OF_VARIADIC,
} af_arity;

/// A declared operand, result, region or successor. It may stand for several in an op.
typedef struct af_part_schema {
  const char *name; ///< Empty if unnamed.
  af_arity arity;
  uint32_t segments; ///< For a variadic of variadics, the index of the property with its sizes.
  const af_constraint *constraint;
  const af_class *type_class; ///< Of an operand or result: its constraint's `cppType`.
} af_part_schema;

typedef enum af_property_kind {
  AF_PROPERTY_ATTRIBUTE, ///< An inherent attribute. Derived attributes have no row.
  AF_PROPERTY_NATIVE,    ///< An ODS `Property`.
  AF_PROPERTY_OPERAND_SEGMENTS,
  AF_PROPERTY_RESULT_SEGMENTS,
} af_property_kind;

typedef enum af_property_flag {
  AF_PROPERTY_OPTIONAL = 1 << 0,    ///< The attribute's `isOptional`.
  AF_PROPERTY_HAS_DEFAULT = 1 << 1, ///< ODS gives a default value, even one that is unknown.
  AF_PROPERTY_UNIT = 1 << 2,        ///< Its base is UnitAttr or UnitProp.
  AF_PROPERTY_SYMBOL_NAME = 1 << 3, ///< Its base is SymbolNameAttr, so it is written `@name`.
} af_property_flag;

typedef struct af_property_schema {
  const char *name;
  af_property_kind kind;
  uint32_t flags;
  /// For an attribute, AF_CODEC_ATTRIBUTE with its `storageType`; it has an `enumeration` if a
  /// format writes the attribute as a keyword.
  const af_codec *codec;
  const af_constraint *constraint;
  /// Gives the default: for an attribute, `constBuilderCall` on `defaultValue`; else a plain value.
  const af_snippet *default_value;
  /// Builds the attribute's `valueType`, where that is buildable. A format then leaves it out.
  const af_snippet *value_type;
} af_property_schema;

typedef enum af_step_kind {
  AF_STEP_LITERAL,    ///< `text` is the keyword or punctuation.
  AF_STEP_WHITESPACE, ///< `text` is "", " " or a newline.
  AF_STEP_OPERAND,    ///< This and the next five are variables: `index` says which.
  AF_STEP_RESULT,
  AF_STEP_PROPERTY,
  AF_STEP_REGION,
  AF_STEP_SUCCESSOR,
  AF_STEP_PARAMETER,
  AF_STEP_OPERANDS,
  AF_STEP_RESULTS,
  AF_STEP_REGIONS,
  AF_STEP_SUCCESSORS,
  AF_STEP_TYPE,            ///< Holds an OPERAND, RESULT, OPERANDS or RESULTS.
  AF_STEP_FUNCTIONAL_TYPE, ///< Holds two of those.
  AF_STEP_ATTR_DICT,
  AF_STEP_PROP_DICT,
  AF_STEP_GROUP,  ///< Holds a BRANCH, and a second one if there is an else branch.
  AF_STEP_OILIST, ///< Holds a BRANCH for each clause, which starts with its LITERAL.
  ///< `text` is its separator, or NULL.
  AF_STEP_BRANCH,
  AF_STEP_CUSTOM, ///< `text` is the directive's name. Holds its arguments.
  AF_STEP_REF,    ///< Holds what it refers to; `ref(type($x))` is REF, TYPE, OPERAND.
  AF_STEP_STRING, ///< `text` is the C++ argument, unescaped; `snippet` gives its value.
  AF_STEP_PARAMS, ///< Holds its PARAMETERs.
  AF_STEP_STRUCT, ///< Holds its PARAMETERs and CUSTOMs.

  // The rest are only in rules, which also have literals, white space, branches and dictionaries.
  // There FUNCTIONAL_TYPE holds two VARIABLEs, CUSTOM holds VARIABLEs, STRINGs and REFs of values,
  // and OILIST holds a BRANCH for its separator and one for each clause. A value is a VARIABLE,
  // which is looked at but not used up, an EXPRESSION or a CONSTANT.
  AF_STEP_VARIABLE,   ///< `index` says which of the rule's.
  AF_STEP_EXPRESSION, ///< `snippet` is its code. Holds a VARIABLE for each of its inputs.
  AF_STEP_CONSTANT,   ///< `text` is a type or attribute, as IR writes it.
  AF_STEP_CHOICE,     ///< Holds its BRANCHes.
  /// Holds three BRANCHes: its separator, its body and the VARIABLEs that it goes through. Then it
  /// may hold a count, a VARIABLE or an EXPRESSION. The variable `index` numbers the rounds.
  AF_STEP_EACH,
  AF_STEP_SET,  ///< Holds a VARIABLE and a value.
  AF_STEP_DROP, ///< Holds a VARIABLE.
  AF_STEP_IF,   ///< Holds a value, and may hold another for the message of an error.
  AF_STEP_LET,  ///< Holds a local VARIABLE, a value, and the BRANCH in which the local lives.
  /// `text` is a dialect, `.`, and a def's `class_name`. Holds a VARIABLE, a local VARIABLE for
  /// each parameter, and their BRANCH.
  AF_STEP_MATCH,
  AF_STEP_PACK,    ///< Holds a local VARIABLE, the VARIABLEs that it joins, and its BRANCH.
  AF_STEP_INDENT,  ///< Holds what it indents.
  AF_STEP_INTEGER, ///< This and all below hold a VARIABLE first.
  AF_STEP_FLOAT,
  AF_STEP_KEYWORD,
  AF_STEP_QUOTED,
  AF_STEP_SYMBOL,
  AF_STEP_TYPED,      ///< Then holds a value, the attribute's type.
  AF_STEP_UNPREFIXED, ///< `text` is the dialect.
  AF_STEP_DICTIONARY,
  AF_STEP_LOCATION,
  AF_STEP_BODY,    ///< `text` is the implicit terminator, or NULL for that of the op's trait.
  AF_STEP_IMPLIED, ///< Then holds a value, the text of the region.
} af_step_kind;

typedef enum af_step_flag {
  AF_STEP_ANCHOR = 1 << 0,       ///< Marked `^`. It is a direct child of a group's BRANCH.
  AF_STEP_QUALIFIED = 1 << 1,    ///< On a TYPE, PROPERTY or PARAMETER inside `qualified`.
  AF_STEP_WITH_KEYWORD = 1 << 2, ///< On the ATTR_DICT of `attr-dict-with-keyword`.
  // The rest are only in rules, where any step may be an ANCHOR.
  AF_STEP_ITEM = 1 << 3,         ///< A VARIABLE that stands for its next item.
  AF_STEP_NAME = 1 << 4,         ///< A VARIABLE for the names of its values; a SYMBOL after `%`.
  AF_STEP_AS_TYPE = 1 << 5,      ///< A VARIABLE of data that holds a type, or a MATCH of a TypeDef.
  AF_STEP_PRINTER_ONLY = 1 << 6, ///< On an IF.
  AF_STEP_REQUIRED = 1 << 7,     ///< On the BRANCH of a needed clause, and the SET of a `match`.
  AF_STEP_KEEP_TERMINATOR = 1 << 8, ///< On a BODY, as are the next two.
  AF_STEP_ISOLATED = 1 << 9,
  AF_STEP_SHOW_EMPTY_BLOCK = 1 << 10,
  AF_STEP_SHOW_SEGMENTS = 1 << 11, ///< On an ATTR_DICT, as is the next.
  AF_STEP_HIDE_DEFAULTS = 1 << 12,
  AF_STEP_STRIPPED = 1 << 13,    ///< A VARIABLE for an op's type, written with no prefix.
  AF_STEP_UNALIASED = 1 << 14,   ///< A VARIABLE for a type, written with no alias at any depth.
  AF_STEP_HEXADECIMAL = 1 << 15, ///< On an INTEGER.
  AF_STEP_ADD_BLOCK = 1 << 16,   ///< On a BODY.
  /// Not only in rules: on a PROPERTY inside `enum`, and on a PARAMETER of a STRUCT that is an
  /// EnumAttr, since MLIR 24. Only the case is written.
  AF_STEP_BARE_ENUM = 1 << 17,
  AF_STEP_DROP_TERMINATOR = 1 << 18, ///< On a BODY.
  AF_STEP_OP_LOCATION = 1 << 19,     ///< On an IMPLIED.
} af_step_flag;

/// One element of a format. Steps are in source order, each followed by those that it holds.
typedef struct af_step {
  af_step_kind kind;
  uint32_t flags;
  uint32_t index;
  uint32_t nested; ///< How many of the following steps it holds, at any depth.
  const char *text;
  const af_snippet *snippet;
  const af_rule *rule; ///< The rule that serves a CUSTOM of a declarative format.
} af_step;

typedef enum af_type_holder {
  AF_HOLDER_NONE,
  AF_HOLDER_OPERAND,
  AF_HOLDER_RESULT,
  AF_HOLDER_PROPERTY,
} af_type_holder;

/// Where the type of an operand or result comes from, when it is not written.
typedef struct af_type_rule {
  af_type_holder target;
  uint32_t target_index;
  af_type_holder source; ///< With none, `snippet` builds the type from nothing.
  uint32_t source_index;
  /// Turns the source's type (or the property itself), as `$_self`, into the target's types.
  /// NULL copies the source's type.
  const af_snippet *snippet;
} af_type_rule;

typedef enum af_trait_kind {
  AF_TRAIT_NATIVE,
  AF_TRAIT_INTERFACE,
  AF_TRAIT_PREDICATE
} af_trait_kind;

typedef struct af_trait {
  af_trait_kind kind;
  /// With no namespace or template arguments, such as "HasParent" or "SymbolOpInterface".
  const char *name;
  /// Its template arguments. An op's C++ class becomes the op's name, if the file defines it.
  const char *const *arguments;
  size_t argument_count;
  const af_constraint *constraint; ///< Of a predicate trait.
  const char *scope;               ///< Its C++ namespace, such as "::mlir::OpTrait".
} af_trait;

/// A method of one of its interfaces that an op, type or attribute has of its own.
typedef struct af_method_schema {
  const char *name;
  size_t parameter_count;
  /// `$_self` is the object, and the parameters are inputs. It is unknown if it cannot be run.
  const af_snippet *body;
} af_method_schema;

typedef enum af_syntax {
  AF_SYNTAX_NONE,         ///< An op has generic form only; a type or attribute is its mnemonic.
  AF_SYNTAX_DECLARATIVE,  ///< `steps` describe it.
  AF_SYNTAX_HAND_WRITTEN, ///< hasCustomAssemblyFormat: it needs a hook.
} af_syntax;

typedef struct af_format {
  af_syntax syntax;
  const af_step *steps;
  size_t step_count;
  const af_rule *rule; ///< Stands in for the format, if that is hand-written or cannot run.
} af_format;

typedef enum af_op_flag {
  AF_OP_HAS_VERIFIER = 1 << 0,
  AF_OP_HAS_REGION_VERIFIER = 1 << 1,
  /// The format writes no result type: they come from `inference`, or else from a hook.
  AF_OP_PARSER_INFERS = 1 << 2,
  /// Its dialect turns `usePropertiesForAttributes` off: generic form has no `<{...}>`.
  AF_OP_NO_PROPERTIES = 1 << 3,
  /// ODS lists its effects on memory, if it has any. The next four flags say which they are.
  AF_OP_LISTS_EFFECTS = 1 << 4,
  AF_OP_READS = 1 << 5,
  AF_OP_WRITES = 1 << 6,
  AF_OP_ALLOCATES = 1 << 7,
  AF_OP_FREES = 1 << 8,
  AF_OP_STRICT = 1 << 9,            ///< Its `attr-dict` takes no inherent attribute.
  AF_OP_KEYED_PROPERTIES = 1 << 10, ///< Its `prop-dict` is `<key = value>`.
} af_op_flag;

typedef struct af_op_schema {
  const char *name;     ///< With its dialect, such as "arith.addi".
  const char *def_name; ///< The TableGen def.
  const char *cpp_name; ///< Its C++ class, such as "mlir::arith::AddIOp".
  const char *summary;
  const char *default_dialect; ///< Inside its regions, where ODS's getDefaultDialect() says so.
  uint32_t flags;
  const af_part_schema *operands;
  size_t operand_count;
  const af_part_schema *results;
  size_t result_count;
  const af_part_schema *regions;
  size_t region_count;
  const af_part_schema *successors;
  size_t successor_count;
  /// In the order of `arguments`, then operandSegmentSizes and resultSegmentSizes.
  const af_property_schema *properties;
  size_t property_count;
  const af_trait *traits; ///< Flattened, in the order of the generated C++ class.
  size_t trait_count;
  af_format format;
  /// For the types that the format does not write: results first, then operands, each in order.
  const af_type_rule *type_rules;
  size_t type_rule_count;
  /// The inferReturnTypes() that ODS generates, if it does: a rule for each result, ordered so
  /// that sources come first.
  const af_type_rule *inference;
  size_t inference_count;
  const af_rule *result_types; ///< One value, which stands in for C++ that infers the types.
  const af_rule *value_names;  ///< SETs that give results and arguments their names.
  /// IFs with messages, which stand in for a C++ verifier. A QUALIFIED one names the op first.
  const af_rule *checks;
  const af_method_schema *methods;
  size_t method_count;
} af_op_schema;

typedef enum af_parameter_flag {
  AF_PARAMETER_OPTIONAL = 1 << 0,  ///< It has a `defaultValue`.
  AF_PARAMETER_SELF_TYPE = 1 << 1, ///< AttributeSelfTypeParameter.
} af_parameter_flag;

typedef struct af_parameter_schema {
  const char *name;
  uint32_t flags;
  const af_codec *codec; ///< Its `cpp_name` is the parameter's `cppType`.
  const af_constraint *constraint;
  /// Gives the default as a plain value. NULL means the C++ type's own: zero, empty or absent.
  const af_snippet *default_value;
} af_parameter_schema;

typedef enum af_def_flag {
  AF_DEF_HAS_VERIFIER = 1 << 0,   ///< genVerifyDecl.
  AF_DEF_MNEMONIC_ALIAS = 1 << 1, ///< genMnemonicAlias.
  AF_DEF_STRUCT = 1 << 2, ///< A C++ struct that parameters hold. It is no attribute in the IR.
  AF_DEF_NO_LEADING_SPACE = 1 << 3, ///< Its stripped form never starts with a space.
} af_def_flag;

/// An AttrDef or a TypeDef.
typedef struct af_def_schema {
  const char *class_name; ///< Such as "BufferType". It identifies the def within its dialect.
  const char *full_name;  ///< Its `attrName` or `typeName`.
  const char *mnemonic;   ///< NULL if only the dialect's own parser can read it.
  const char *def_name;
  const char *summary;
  uint32_t flags;
  const af_parameter_schema *parameters;
  size_t parameter_count;
  const af_trait *traits;
  size_t trait_count;
  af_format format;
  const af_rule *alias;          ///< One value, the name of the alias that an instance asks for.
  const af_rule *simplification; ///< One value, which the parser gives in place of an instance.
  const af_rule *checks;         ///< IFs with messages, which stand in for a C++ verifier.
  const af_method_schema *methods;
  size_t method_count;
} af_def_schema;

typedef enum af_dialect_flag {
  AF_DIALECT_DEFAULT_ATTRIBUTE_SYNTAX = 1 << 0, ///< useDefaultAttributePrinterParser.
  AF_DIALECT_DEFAULT_TYPE_SYNTAX = 1 << 1,      ///< useDefaultTypePrinterParser.
  AF_DIALECT_OWN_ATTRIBUTE_SYNTAX = 1 << 2,     ///< Its C++ declares parseAttribute().
  AF_DIALECT_OWN_TYPE_SYNTAX = 1 << 3,          ///< Its C++ declares parseType().
} af_dialect_flag;

/// What one set of .td files says of one dialect. A context merges schemas of the same name.
typedef struct af_dialect_schema {
  uint32_t abi_version; ///< AF_ABI_NUMBER.
  uint32_t flags;
  const char *name;
  const char *summary;
  const af_op_schema *ops; ///< Sorted by name, as by strcmp().
  size_t op_count;
  const af_def_schema *attributes;
  size_t attribute_count;
  const af_def_schema *types;
  size_t type_count;
} af_dialect_schema;

AF_END_DECLARATIONS

#endif
