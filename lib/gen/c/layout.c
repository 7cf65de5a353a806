// A row for each field of asmform/schema.h, rule.h and snippet.h. test/gen/layout.test checks that
// none is missing.
#include "gen/c/layout.h"

#include "asmform/rule.h"
#include "gen/c/layout_rows.h"
#include "snippet/snippet.h"

static const Constant snippet_kinds[] = {
    CONSTANT(AF_SNIPPET_UNKNOWN),       CONSTANT(AF_SNIPPET_INTEGER),
    CONSTANT(AF_SNIPPET_FLOAT),         CONSTANT(AF_SNIPPET_STRING),
    CONSTANT(AF_SNIPPET_SELF),          CONSTANT(AF_SNIPPET_CALL),
    CONSTANT(AF_SNIPPET_LAMBDA),        CONSTANT(AF_SNIPPET_VARIABLE),
    CONSTANT(AF_SNIPPET_CLASS),         CONSTANT(AF_SNIPPET_TYPE_DEF),
    CONSTANT(AF_SNIPPET_ATTRIBUTE_DEF), CONSTANT(AF_SNIPPET_TRAIT),
    CONSTANT(AF_SNIPPET_PARAMETER),     CONSTANT(AF_SNIPPET_OPERAND),
    CONSTANT(AF_SNIPPET_RESULT),        CONSTANT(AF_SNIPPET_PROPERTY),
    CONSTANT(AF_SNIPPET_REGION),        CONSTANT(AF_SNIPPET_INPUT),
    CONSTANT(AF_SNIPPET_FUNCTION),      CONSTANT(AF_SNIPPET_RECURSION),
    CONSTANT(AF_SNIPPET_EXTERNAL),      {0},
};
static const Field snippet_fields[] = {
    CHOICE(af_snippet, kind, snippet_kinds),
    UNSIGNED(af_snippet, nested),
    TEXT(af_snippet, text),
    SIGNED(af_snippet, number),
    {0},
};
static size_t count_nodes(const void *first) { return snippet_length(first); }
static const Layout snippet_layout = {"af_snippet", sizeof(af_snippet), snippet_fields, NULL,
                                      count_nodes};

static const Field constraint_fields[] = {
    TEXT(af_constraint, summary),
    POINTER(af_constraint, predicate, snippet_layout),
    {0},
};
static const Layout constraint_layout = LAYOUT(af_constraint, constraint_fields, "summary");

static const Layout codec_layout, rule_layout;
static const Field class_fields[] = {
    TEXT(af_class, cpp_name),
    TEXT(af_class, dialect),
    TEXT(af_class, class_name),
    POINTER(af_class, test, snippet_layout),
    POINTER(af_class, stripped, codec_layout),
    {0},
};
static const Layout class_layout = LAYOUT(af_class, class_fields, "cpp_name");

static const Field enum_case_fields[] = {
    TEXT(af_enum_case, symbol),
    TEXT(af_enum_case, keyword),
    UNSIGNED(af_enum_case, value),
    UNSIGNED(af_enum_case, is_group),
    {0},
};
static const Layout enum_case_layout = LAYOUT(af_enum_case, enum_case_fields, NULL);

static const Constant enum_flags[] = {
    CONSTANT(AF_ENUM_BITS),
    CONSTANT(AF_ENUM_PRIMARY_GROUPS),
    CONSTANT(AF_ENUM_QUOTED),
    {0},
};
static const Field enum_fields[] = {
    TEXT(af_enum_schema, name),
    TEXT(af_enum_schema, cpp_name),
    TEXT(af_enum_schema, summary),
    TEXT(af_enum_schema, separator),
    UNSIGNED(af_enum_schema, width),
    FLAGS(af_enum_schema, flags, enum_flags),
    ARRAY(af_enum_schema, cases, case_count, enum_case_layout),
    {0},
};
static const Layout enum_layout = LAYOUT(af_enum_schema, enum_fields, "name");

static const Constant codec_kinds[] = {
    CONSTANT(AF_CODEC_UNKNOWN),
    CONSTANT(AF_CODEC_ATTRIBUTE),
    CONSTANT(AF_CODEC_TYPE),
    CONSTANT(AF_CODEC_INTEGER),
    CONSTANT(AF_CODEC_BOOL),
    CONSTANT(AF_CODEC_UNIT),
    CONSTANT(AF_CODEC_FLOAT),
    CONSTANT(AF_CODEC_STRING),
    CONSTANT(AF_CODEC_AFFINE_MAP),
    CONSTANT(AF_CODEC_ENUM),
    CONSTANT(AF_CODEC_LIST),
    CONSTANT(AF_CODEC_OPTIONAL),
    {0},
};
static const Constant codec_flags[] = {
    CONSTANT(AF_CODEC_UNSIGNED),
    CONSTANT(AF_CODEC_BARE),
    CONSTANT(AF_CODEC_DENSE),
    CONSTANT(AF_CODEC_DELEGATES),
    CONSTANT(AF_CODEC_ENUM_INFO),
    CONSTANT(AF_CODEC_ENUM_BOXED),
    CONSTANT(AF_CODEC_TENSOR),
    CONSTANT(AF_CODEC_SIGNFUL),
    CONSTANT(AF_CODEC_INDEX),
    CONSTANT(AF_CODEC_HAND_WRITTEN),
    {0},
};
static const Field codec_fields[] = {
    CHOICE(af_codec, kind, codec_kinds),
    FLAGS(af_codec, flags, codec_flags),
    UNSIGNED(af_codec, width),
    TEXT(af_codec, cpp_name),
    POINTER(af_codec, value_class, class_layout),
    POINTER(af_codec, enumeration, enum_layout),
    TEXT(af_codec, mnemonic),
    POINTER(af_codec, element, codec_layout),
    POINTER(af_codec, rule, rule_layout),
    {0},
};
static const Layout codec_layout = LAYOUT(af_codec, codec_fields, "cpp_name");

static const Constant arities[] = {
    CONSTANT(AF_SINGLE),
    CONSTANT(AF_OPTIONAL),
    CONSTANT(AF_VARIADIC),
    CONSTANT(AF_VARIADIC_OF_VARIADIC),
    {0},
};
static const Field part_fields[] = {
    TEXT(af_part_schema, name),
    CHOICE(af_part_schema, arity, arities),
    UNSIGNED(af_part_schema, segments),
    POINTER(af_part_schema, constraint, constraint_layout),
    POINTER(af_part_schema, type_class, class_layout),
    {0},
};
static const Layout part_layout = LAYOUT(af_part_schema, part_fields, NULL);

static const Constant property_kinds[] = {
    CONSTANT(AF_PROPERTY_ATTRIBUTE),
    CONSTANT(AF_PROPERTY_NATIVE),
    CONSTANT(AF_PROPERTY_OPERAND_SEGMENTS),
    CONSTANT(AF_PROPERTY_RESULT_SEGMENTS),
    {0},
};
static const Constant property_flags[] = {
    CONSTANT(AF_PROPERTY_OPTIONAL),
    CONSTANT(AF_PROPERTY_HAS_DEFAULT),
    CONSTANT(AF_PROPERTY_UNIT),
    CONSTANT(AF_PROPERTY_SYMBOL_NAME),
    {0},
};
static const Field property_fields[] = {
    TEXT(af_property_schema, name),
    CHOICE(af_property_schema, kind, property_kinds),
    FLAGS(af_property_schema, flags, property_flags),
    POINTER(af_property_schema, codec, codec_layout),
    POINTER(af_property_schema, constraint, constraint_layout),
    POINTER(af_property_schema, default_value, snippet_layout),
    POINTER(af_property_schema, value_type, snippet_layout),
    {0},
};
static const Layout property_layout = LAYOUT(af_property_schema, property_fields, NULL);

static const Constant step_kinds[] = {
    CONSTANT(AF_STEP_LITERAL),    CONSTANT(AF_STEP_WHITESPACE),
    CONSTANT(AF_STEP_OPERAND),    CONSTANT(AF_STEP_RESULT),
    CONSTANT(AF_STEP_PROPERTY),   CONSTANT(AF_STEP_REGION),
    CONSTANT(AF_STEP_SUCCESSOR),  CONSTANT(AF_STEP_PARAMETER),
    CONSTANT(AF_STEP_OPERANDS),   CONSTANT(AF_STEP_RESULTS),
    CONSTANT(AF_STEP_REGIONS),    CONSTANT(AF_STEP_SUCCESSORS),
    CONSTANT(AF_STEP_TYPE),       CONSTANT(AF_STEP_FUNCTIONAL_TYPE),
    CONSTANT(AF_STEP_ATTR_DICT),  CONSTANT(AF_STEP_PROP_DICT),
    CONSTANT(AF_STEP_GROUP),      CONSTANT(AF_STEP_OILIST),
    CONSTANT(AF_STEP_BRANCH),     CONSTANT(AF_STEP_CUSTOM),
    CONSTANT(AF_STEP_REF),        CONSTANT(AF_STEP_STRING),
    CONSTANT(AF_STEP_PARAMS),     CONSTANT(AF_STEP_STRUCT),
    CONSTANT(AF_STEP_VARIABLE),   CONSTANT(AF_STEP_EXPRESSION),
    CONSTANT(AF_STEP_CONSTANT),   CONSTANT(AF_STEP_CHOICE),
    CONSTANT(AF_STEP_EACH),       CONSTANT(AF_STEP_SET),
    CONSTANT(AF_STEP_DROP),       CONSTANT(AF_STEP_IF),
    CONSTANT(AF_STEP_LET),        CONSTANT(AF_STEP_MATCH),
    CONSTANT(AF_STEP_PACK),       CONSTANT(AF_STEP_INDENT),
    CONSTANT(AF_STEP_INTEGER),    CONSTANT(AF_STEP_FLOAT),
    CONSTANT(AF_STEP_KEYWORD),    CONSTANT(AF_STEP_QUOTED),
    CONSTANT(AF_STEP_SYMBOL),     CONSTANT(AF_STEP_TYPED),
    CONSTANT(AF_STEP_UNPREFIXED), CONSTANT(AF_STEP_DICTIONARY),
    CONSTANT(AF_STEP_LOCATION),   CONSTANT(AF_STEP_BODY),
    CONSTANT(AF_STEP_IMPLIED),    {0},
};
static const Constant step_flags[] = {
    CONSTANT(AF_STEP_ANCHOR),
    CONSTANT(AF_STEP_QUALIFIED),
    CONSTANT(AF_STEP_WITH_KEYWORD),
    CONSTANT(AF_STEP_ITEM),
    CONSTANT(AF_STEP_NAME),
    CONSTANT(AF_STEP_AS_TYPE),
    CONSTANT(AF_STEP_PRINTER_ONLY),
    CONSTANT(AF_STEP_REQUIRED),
    CONSTANT(AF_STEP_KEEP_TERMINATOR),
    CONSTANT(AF_STEP_ISOLATED),
    CONSTANT(AF_STEP_SHOW_EMPTY_BLOCK),
    CONSTANT(AF_STEP_SHOW_SEGMENTS),
    CONSTANT(AF_STEP_HIDE_DEFAULTS),
    CONSTANT(AF_STEP_STRIPPED),
    CONSTANT(AF_STEP_BARE_ENUM),
    CONSTANT(AF_STEP_DROP_TERMINATOR),
    CONSTANT(AF_STEP_UNALIASED),
    CONSTANT(AF_STEP_HEXADECIMAL),
    CONSTANT(AF_STEP_ADD_BLOCK),
    CONSTANT(AF_STEP_OP_LOCATION),
    {0},
};
static const Field step_fields[] = {
    CHOICE(af_step, kind, step_kinds),
    FLAGS(af_step, flags, step_flags),
    UNSIGNED(af_step, index),
    UNSIGNED(af_step, nested),
    TEXT(af_step, text),
    POINTER(af_step, snippet, snippet_layout),
    POINTER(af_step, rule, rule_layout),
    {0},
};
static const Layout step_layout = LAYOUT(af_step, step_fields, NULL);

static const Constant variable_kinds[] = {
    CONSTANT(AF_VARIABLE_LOCAL),
    CONSTANT(AF_VARIABLE_OPERAND),
    CONSTANT(AF_VARIABLE_OPERAND_TYPE),
    CONSTANT(AF_VARIABLE_RESULT),
    CONSTANT(AF_VARIABLE_RESULT_TYPE),
    CONSTANT(AF_VARIABLE_PROPERTY),
    CONSTANT(AF_VARIABLE_DISCARDABLE),
    CONSTANT(AF_VARIABLE_REGION),
    CONSTANT(AF_VARIABLE_SUCCESSOR),
    CONSTANT(AF_VARIABLE_PARAMETER),
    CONSTANT(AF_VARIABLE_ARGUMENT),
    CONSTANT(AF_VARIABLE_ARGUMENT_TYPE),
    {0},
};
static const Constant sorts[] = {
    CONSTANT(AF_SORT_DATA),   CONSTANT(AF_SORT_VALUE),     CONSTANT(AF_SORT_TYPE),
    CONSTANT(AF_SORT_REGION), CONSTANT(AF_SORT_SUCCESSOR), {0},
};
static const Constant variable_flags[] = {
    CONSTANT(AF_VARIABLE_LIST),
    CONSTANT(AF_VARIABLE_OPTIONAL),
    CONSTANT(AF_VARIABLE_BOUND),
    CONSTANT(AF_VARIABLE_SPARSE),
    {0},
};
static const Field variable_fields[] = {
    TEXT(af_variable, name),
    CHOICE(af_variable, kind, variable_kinds),
    CHOICE(af_variable, sort, sorts),
    FLAGS(af_variable, flags, variable_flags),
    UNSIGNED(af_variable, index),
    POINTER(af_variable, codec, codec_layout),
    {0},
};
static const Layout variable_layout = LAYOUT(af_variable, variable_fields, NULL);

static const Constant rule_flags[] = {
    CONSTANT(AF_RULE_SHIPPED),
    CONSTANT(AF_RULE_INFERS_RESULTS),
    CONSTANT(AF_RULE_JOINS_OPERANDS),
    CONSTANT(AF_RULE_JOINS_RESULTS),
    {0},
};
static const Field rule_fields[] = {
    TEXT(af_rule, name),
    TEXT(af_rule, dialect),
    TEXT(af_rule, misfit),
    FLAGS(af_rule, flags, rule_flags),
    ARRAY(af_rule, steps, step_count, step_layout),
    ARRAY(af_rule, variables, variable_count, variable_layout),
    {0},
};
static const Layout rule_layout = LAYOUT(af_rule, rule_fields, NULL);

static const Constant type_holders[] = {
    CONSTANT(AF_HOLDER_NONE),
    CONSTANT(AF_HOLDER_OPERAND),
    CONSTANT(AF_HOLDER_RESULT),
    CONSTANT(AF_HOLDER_PROPERTY),
    {0},
};
static const Field type_rule_fields[] = {
    CHOICE(af_type_rule, target, type_holders),     UNSIGNED(af_type_rule, target_index),
    CHOICE(af_type_rule, source, type_holders),     UNSIGNED(af_type_rule, source_index),
    POINTER(af_type_rule, snippet, snippet_layout), {0},
};
static const Layout type_rule_layout = LAYOUT(af_type_rule, type_rule_fields, NULL);

static const Field method_fields[] = {
    TEXT(af_method_schema, name),
    UNSIGNED(af_method_schema, parameter_count),
    POINTER(af_method_schema, body, snippet_layout),
    {0},
};
static const Layout method_layout = LAYOUT(af_method_schema, method_fields, NULL);

static const Constant trait_kinds[] = {
    CONSTANT(AF_TRAIT_NATIVE),
    CONSTANT(AF_TRAIT_INTERFACE),
    CONSTANT(AF_TRAIT_PREDICATE),
    {0},
};
static const Field trait_fields[] = {
    CHOICE(af_trait, kind, trait_kinds),
    TEXT(af_trait, name),
    TEXTS(af_trait, arguments, argument_count),
    POINTER(af_trait, constraint, constraint_layout),
    TEXT(af_trait, scope),
    {0},
};
static const Layout trait_layout = LAYOUT(af_trait, trait_fields, NULL);

static const Constant syntaxes[] = {
    CONSTANT(AF_SYNTAX_NONE),
    CONSTANT(AF_SYNTAX_DECLARATIVE),
    CONSTANT(AF_SYNTAX_HAND_WRITTEN),
    {0},
};
static const Field format_fields[] = {
    CHOICE(af_format, syntax, syntaxes),
    ARRAY(af_format, steps, step_count, step_layout),
    POINTER(af_format, rule, rule_layout),
    {0},
};
static const Layout format_layout = LAYOUT(af_format, format_fields, NULL);

static const Constant op_flags[] = {
    CONSTANT(AF_OP_HAS_VERIFIER),
    CONSTANT(AF_OP_HAS_REGION_VERIFIER),
    CONSTANT(AF_OP_PARSER_INFERS),
    CONSTANT(AF_OP_NO_PROPERTIES),
    CONSTANT(AF_OP_LISTS_EFFECTS),
    CONSTANT(AF_OP_READS),
    CONSTANT(AF_OP_WRITES),
    CONSTANT(AF_OP_ALLOCATES),
    CONSTANT(AF_OP_FREES),
    CONSTANT(AF_OP_STRICT),
    CONSTANT(AF_OP_KEYED_PROPERTIES),
    {0},
};
static const Field op_fields[] = {
    TEXT(af_op_schema, name),
    TEXT(af_op_schema, def_name),
    TEXT(af_op_schema, cpp_name),
    TEXT(af_op_schema, summary),
    TEXT(af_op_schema, default_dialect),
    FLAGS(af_op_schema, flags, op_flags),
    ARRAY(af_op_schema, operands, operand_count, part_layout),
    ARRAY(af_op_schema, results, result_count, part_layout),
    ARRAY(af_op_schema, regions, region_count, part_layout),
    ARRAY(af_op_schema, successors, successor_count, part_layout),
    ARRAY(af_op_schema, properties, property_count, property_layout),
    ARRAY(af_op_schema, traits, trait_count, trait_layout),
    INLINE(af_op_schema, format, format_layout),
    ARRAY(af_op_schema, type_rules, type_rule_count, type_rule_layout),
    ARRAY(af_op_schema, inference, inference_count, type_rule_layout),
    POINTER(af_op_schema, result_types, rule_layout),
    POINTER(af_op_schema, value_names, rule_layout),
    POINTER(af_op_schema, checks, rule_layout),
    ARRAY(af_op_schema, methods, method_count, method_layout),
    {0},
};
static const Layout op_layout = LAYOUT(af_op_schema, op_fields, "def_name");

static const Constant parameter_flags[] = {
    CONSTANT(AF_PARAMETER_OPTIONAL),
    CONSTANT(AF_PARAMETER_SELF_TYPE),
    {0},
};
static const Field parameter_fields[] = {
    TEXT(af_parameter_schema, name),
    FLAGS(af_parameter_schema, flags, parameter_flags),
    POINTER(af_parameter_schema, codec, codec_layout),
    POINTER(af_parameter_schema, constraint, constraint_layout),
    POINTER(af_parameter_schema, default_value, snippet_layout),
    {0},
};
static const Layout parameter_layout = LAYOUT(af_parameter_schema, parameter_fields, NULL);

static const Constant def_flags[] = {
    CONSTANT(AF_DEF_HAS_VERIFIER),
    CONSTANT(AF_DEF_MNEMONIC_ALIAS),
    CONSTANT(AF_DEF_STRUCT),
    CONSTANT(AF_DEF_NO_LEADING_SPACE),
    {0},
};
static const Field def_fields[] = {
    TEXT(af_def_schema, class_name),
    TEXT(af_def_schema, full_name),
    TEXT(af_def_schema, mnemonic),
    TEXT(af_def_schema, def_name),
    TEXT(af_def_schema, summary),
    FLAGS(af_def_schema, flags, def_flags),
    ARRAY(af_def_schema, parameters, parameter_count, parameter_layout),
    ARRAY(af_def_schema, traits, trait_count, trait_layout),
    INLINE(af_def_schema, format, format_layout),
    POINTER(af_def_schema, alias, rule_layout),
    POINTER(af_def_schema, simplification, rule_layout),
    POINTER(af_def_schema, checks, rule_layout),
    ARRAY(af_def_schema, methods, method_count, method_layout),
    {0},
};
static const Layout def_layout = LAYOUT(af_def_schema, def_fields, "def_name");

static const Constant dialect_flags[] = {
    CONSTANT(AF_DIALECT_DEFAULT_ATTRIBUTE_SYNTAX),
    CONSTANT(AF_DIALECT_DEFAULT_TYPE_SYNTAX),
    CONSTANT(AF_DIALECT_OWN_ATTRIBUTE_SYNTAX),
    CONSTANT(AF_DIALECT_OWN_TYPE_SYNTAX),
    {0},
};
static const Field dialect_fields[] = {
    UNSIGNED(af_dialect_schema, abi_version),
    FLAGS(af_dialect_schema, flags, dialect_flags),
    TEXT(af_dialect_schema, name),
    TEXT(af_dialect_schema, summary),
    ARRAY(af_dialect_schema, ops, op_count, op_layout),
    ARRAY(af_dialect_schema, attributes, attribute_count, def_layout),
    ARRAY(af_dialect_schema, types, type_count, def_layout),
    {0},
};
const Layout dialect_schema_layout = LAYOUT(af_dialect_schema, dialect_fields, "name");
