// The hooks of the tosa dialect: its traits, and the ops whose dictionary holds a bare enum.
//
//   %0 = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x8xf32>) -> tensor<4xi32>
#include "asmform/verifier.h"
#include "dialects/registry.h"

#include <stdio.h>
#include <string.h>

typedef struct BareEnum {
  const char *name; // Of the ops' attribute.
  const char *class_name, *mnemonic;
  const char *cases[3];
  size_t case_count;
} BareEnum;

static const BareEnum bare_enums[] = {
    {"nan_mode", "NanPropagationModeAttr", "nan_mode", {"PROPAGATE", "IGNORE"}, 2},
    {"mode", "ResizeModeAttr", "resize_mode", {"NEAREST_NEIGHBOR", "BILINEAR"}, 2},
    {"block_size", "BlockSizeAttr", "block_size", {"BLOCK_SIZE_32"}, 1},
    {"rounding_mode",
     "RoundingModeAttr",
     "rounding_mode",
     {"SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"},
     3},
    {0},
};

static const af_attribute *parse_bare_enum(af_parser *parser, const BareEnum *bare) {
  size_t index;
  af_string other;
  if (!af_parse_optional_keyword_of(parser, bare->cases, bare->case_count, &index)) {
    if (!af_parse_optional_keyword(parser, &other))
      return af_parse_attribute(parser, NULL);
    af_parser_error(parser, NULL, "invalid %s value: %.*s", bare->name, (int)other.size,
                    other.data);
    return NULL;
  }
  char text[64];
  int size = snprintf(text, sizeof text, "#tosa.%s<%s>", bare->mnemonic, bare->cases[index]);
  return af_attribute_from_text(af_parser_context(parser), (af_source){"", text, (size_t)size},
                                NULL);
}

// entry ::= keyword `=` (keyword | attribute)
static bool parse_entry(af_parser *parser, void *state) {
  af_string name;
  if (!af_parse_keyword(parser, &name) || !af_expect(parser, AF_TOKEN_EQUAL))
    return false;
  const BareEnum *bare = bare_enums;
  while (bare->name && !af_string_is(name, bare->name))
    bare++;
  const af_attribute *value =
      bare->name ? parse_bare_enum(parser, bare) : af_parse_attribute(parser, NULL);
  name = af_attribute_string(af_make_string(af_parser_context(parser), name));
  return value && af_op_state_add_attribute(state, name.data, value);
}

// op ::= operands (`{` entry* `}`)? `:` function-type
static bool parse_op(af_parser *parser, af_op_state *state) {
  af_operand_list operands = {0};
  if (!af_parse_operands(parser, AF_DELIMITER_NONE, &operands) ||
      !af_parse_list(parser, AF_DELIMITER_OPTIONAL_BRACE, parse_entry, state, NULL))
    return false;
  const af_type *type = af_parse_colon_type_of_kind(parser, AF_TYPE_FUNCTION);
  af_types inputs, results;
  inputs.items = af_type_inputs(type, &inputs.count);
  results.items = af_type_results(type, &results.count);
  return type &&
         af_resolve_operands(parser, state, operands.items, operands.count, inputs.items,
                             inputs.count, af_parser_position(parser)) &&
         af_op_state_add_results(state, results.items, results.count);
}

static void print_entry(af_printer *printer, af_named_attribute entry) {
  af_print_text(printer, af_attribute_string(entry.name));
  af_print(printer, " = ");
  const BareEnum *bare = bare_enums;
  while (bare->name && !af_attribute_is_instance(entry.value, "tosa", bare->class_name))
    bare++;
  const char *keyword = bare->name ? af_attribute_keyword(entry.value) : NULL;
  if (keyword)
    af_print(printer, keyword);
  else
    af_print_attribute(printer, entry.value);
}

static const af_attribute *all_attributes(af_printer *printer, const af_op *op) {
  const af_attribute *parts[] = {af_op_properties(op), af_op_discardable_attributes(op)};
  size_t counts[2], total = 0;
  const af_named_attribute *entries[] = {af_attribute_entries(parts[0], &counts[0]),
                                         af_attribute_entries(parts[1], &counts[1])};
  af_named_attribute *all = af_printer_allocate(printer, (counts[0] + counts[1]) * sizeof *all);
  const char *nan_mode = af_part_keyword(op, "nan_mode");
  for (size_t part = 0; part < 2; part++)
    for (size_t i = 0; i < counts[part]; i++)
      if (!nan_mode || strcmp(nan_mode, "PROPAGATE") != 0 ||
          !af_string_is(af_attribute_string(entries[part][i].name), "nan_mode"))
        all[total++] = entries[part][i];
  return af_make_dictionary(af_printer_context(printer), NULL, all, total);
}

static void print_op(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(all_attributes(printer, op), &count);
  for (size_t i = 0; i < count; i++) {
    af_print(printer, i ? ", " : " {");
    print_entry(printer, entries[i]);
  }
  af_print(printer, count ? "} : " : " : ");
  af_print_op_type(printer, op);
}

#define BARE_ENUM_OP(name) {"tosa." name, .parse = parse_op, .print = print_op}

static const af_op_hooks ops[] = {
    BARE_ENUM_OP("apply_scale"),
    BARE_ENUM_OP("argmax"),
    BARE_ENUM_OP("cast_from_block_scaled"),
    BARE_ENUM_OP("cast_to_block_scaled"),
    BARE_ENUM_OP("clamp"),
    BARE_ENUM_OP("matmul_t_block_scaled"),
    BARE_ENUM_OP("max_pool2d"),
    BARE_ENUM_OP("maximum"),
    BARE_ENUM_OP("minimum"),
    BARE_ENUM_OP("reduce_max"),
    BARE_ENUM_OP("reduce_min"),
    BARE_ENUM_OP("rescale"),
    BARE_ENUM_OP("resize"),
    {0},
};

static bool is_shape(const af_value *value) {
  return af_type_is_instance(af_value_type(value), "tosa", "shapeType");
}

static int64_t rank_of(const af_value *shape) {
  return af_attribute_integer(af_type_part(af_value_type(shape), "rank"));
}

static bool verify_resolvable_shapes(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context;
  (void)trait;
  af_values operands = af_op_operands(op);
  for (size_t i = 0; i < operands.count; i++) {
    const af_op *source = af_value_defining_op(operands.items[i]);
    if (is_shape(operands.items[i]) && !(source && af_op_has_trait(source, "TosaShapeOperator")))
      return af_op_error(op, "shape operand is not compile time resolvable");
  }
  return true;
}

static bool verify_same_ranks(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context;
  (void)trait;
  af_values operands = af_op_operands(op);
  for (size_t i = 1; i < operands.count; i++)
    if (rank_of(operands.items[i]) != rank_of(operands.items[0]))
      return af_op_error(op, "operands don't have matching ranks");
  return rank_of(af_op_result(op, 0)) == rank_of(af_op_operand(op, 0)) ||
         af_op_error(op, "result shape has different rank than operands");
}

static const af_trait_hooks traits[] = {
    {.name = "tosa::TosaElementwiseOperator"},
    {"tosa::TosaResolvableShapeOperands", .verify = verify_resolvable_shapes},
    {.name = "tosa::TosaShapeOperator"},
    {"tosa::TosaShapeOperatorWithSameRanks", .verify = verify_same_ranks},
    {0},
};

const af_dialect_hooks tosa_hooks = {.dialect = "tosa", .ops = ops, .traits = traits};
