// The builtin dialect's two ops. Its tables are written by hand, so that asmform works where there
// are no MLIR .td files to generate them from.
#include "asmform/snippet.h"
#include "dialects/registry.h"

#include <string.h>

#define TABLE(field, count, array) .field = (array), .count = sizeof(array) / sizeof((array)[0])

// isa<StringAttr>($_self)
static const af_snippet is_string[] = {
    {AF_SNIPPET_CALL, 2, "isa", 0},
    {AF_SNIPPET_SELF, 0, NULL, 0},
    {AF_SNIPPET_CLASS, 0, "StringAttr", 0},
};

// $_self.size() == 1
static const af_snippet has_one_block[] = {
    {AF_SNIPPET_CALL, 3, "==", 0},
    {AF_SNIPPET_CALL, 1, ".size", 0},
    {AF_SNIPPET_SELF, 0, NULL, 0},
    {AF_SNIPPET_INTEGER, 0, NULL, 1},
};

static const af_constraint string_constraint = {"string attribute", is_string};
static const af_constraint one_block_constraint = {"region with 1 blocks", has_one_block};
static const af_constraint any_types_constraint = {"variadic of any type", NULL};
static const af_class string_class = {.cpp_name = "::mlir::StringAttr", .test = is_string};
static const af_class type_class = {.cpp_name = "::mlir::Type"};
static const af_codec string_codec = {
    .kind = AF_CODEC_ATTRIBUTE, .cpp_name = "::mlir::StringAttr", .value_class = &string_class};

static const af_part_schema module_regions[] = {
    {.name = "bodyRegion", .constraint = &one_block_constraint},
};

static const af_property_schema module_properties[] = {
    {.name = "sym_name",
     .flags = AF_PROPERTY_OPTIONAL | AF_PROPERTY_SYMBOL_NAME,
     .codec = &string_codec,
     .constraint = &string_constraint},
    {.name = "sym_visibility",
     .flags = AF_PROPERTY_OPTIONAL,
     .codec = &string_codec,
     .constraint = &string_constraint},
};

static const af_trait module_traits[] = {
    {.name = "NoRegionArguments"},
    {.name = "NoTerminator"},
    {.name = "SingleBlock"},
    {.name = "AffineScope"},
    {.name = "IsIsolatedFromAbove"},
    {.name = "SymbolTable"},
    {.kind = AF_TRAIT_INTERFACE, .name = "SymbolOpInterface"},
    {.kind = AF_TRAIT_INTERFACE, .name = "OpAsmOpInterface"},
    {.name = "HasOnlyGraphRegion"},
};

// ($sym_name^)? attr-dict-with-keyword $bodyRegion
static const af_step module_steps[] = {
    {.kind = AF_STEP_GROUP, .nested = 2},
    {.kind = AF_STEP_BRANCH, .nested = 1},
    {.kind = AF_STEP_PROPERTY, .flags = AF_STEP_ANCHOR},
    {.kind = AF_STEP_ATTR_DICT, .flags = AF_STEP_WITH_KEYWORD},
    {.kind = AF_STEP_REGION},
};

static const af_part_schema cast_operands[] = {
    {"inputs", AF_VARIADIC, 0, &any_types_constraint, &type_class},
};

static const af_part_schema cast_results[] = {
    {"outputs", AF_VARIADIC, 0, &any_types_constraint, &type_class},
};

// ($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict
static const af_step cast_steps[] = {
    {.kind = AF_STEP_GROUP, .nested = 5},
    {.kind = AF_STEP_BRANCH, .nested = 4},
    {.kind = AF_STEP_OPERAND, .flags = AF_STEP_ANCHOR},
    {.kind = AF_STEP_LITERAL, .text = ":"},
    {.kind = AF_STEP_TYPE, .nested = 1},
    {.kind = AF_STEP_OPERAND},
    {.kind = AF_STEP_LITERAL, .text = "to"},
    {.kind = AF_STEP_TYPE, .nested = 1},
    {.kind = AF_STEP_RESULT},
    {.kind = AF_STEP_ATTR_DICT},
};

static const af_op_schema ops[] = {
    {.name = "builtin.module",
     .def_name = "ModuleOp",
     .summary = "Holds other ops, and the symbols that they define",
     .default_dialect = "builtin",
     .flags = AF_OP_HAS_VERIFIER,
     TABLE(regions, region_count, module_regions),
     TABLE(properties, property_count, module_properties),
     TABLE(traits, trait_count, module_traits),
     .format = {AF_SYNTAX_DECLARATIVE, TABLE(steps, step_count, module_steps)}},
    {.name = "builtin.unrealized_conversion_cast",
     .def_name = "UnrealizedConversionCastOp",
     .summary = "Stands for a conversion between types that is yet to be made",
     .flags = AF_OP_HAS_VERIFIER,
     TABLE(operands, operand_count, cast_operands),
     TABLE(results, result_count, cast_results),
     .format = {AF_SYNTAX_DECLARATIVE, TABLE(steps, step_count, cast_steps)}},
};

const af_dialect_schema builtin_schema = {
    .abi_version = AF_ABI_NUMBER, .name = "builtin", TABLE(ops, op_count, ops)};

static bool verify_module(af_context *context, const af_op *op) {
  (void)context;
  size_t count;
  const af_named_attribute *entries =
      af_attribute_entries(af_op_discardable_attributes(op), &count);
  for (size_t i = 0; i < count; i++) {
    af_string name = af_attribute_string(entries[i].name);
    if (!memchr(name.data, '.', name.size))
      return af_op_error(op, "can only contain attributes with dialect-prefixed names, found: '%s'",
                         name.data);
  }
  return true;
}

static bool verify_cast(af_context *context, const af_op *op) {
  (void)context;
  return af_op_result(op, 0) || af_op_error(op, "expected at least one result for cast operation");
}

static const af_op_hooks op_hooks[] = {
    {"builtin.module", .verify = verify_module,
     .methods = AF_METHODS({"isOptionalSymbol", .call = af_always})},
    {"builtin.unrealized_conversion_cast", .verify = verify_cast},
    {0},
};

const af_dialect_hooks builtin_hooks = {"builtin", .ops = op_hooks, .has_resources = true};
