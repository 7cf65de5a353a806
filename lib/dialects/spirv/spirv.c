// The hooks of the spirv dialect: a struct that may hold itself, an op that wraps another, and
// what a switch passes to its targets.
#include "asmform/verifier.h"
#include "dialects/common/switches.h"
#include "dialects/registry.h"

// The parameters of a StructType, as Types.td declares it.
enum { IDENTIFIER, LITERAL_BODY, NAMED_BODY, STRUCT_PARAMETER_COUNT };

static const af_type *make_struct(af_parser *parser, af_string name, const af_attribute *body) {
  af_context *context = af_parser_context(parser);
  const af_attribute *parameters[STRUCT_PARAMETER_COUNT] = {af_make_string(context, name), body};
  return af_make_dialect_type(context, parser, "spirv", "StructType", parameters,
                              STRUCT_PARAMETER_COUNT);
}

static const af_attribute *parse_body(af_parser *parser) {
  const af_attribute *body = af_parse_dialect_attribute(parser, "spirv", "StructBody");
  return body && af_expect(parser, AF_TOKEN_GREATER) ? body : NULL;
}

// named-struct ::= name (`,` body)? `>`. It has no body just when it stands inside its own.
static bool parse_named_struct(af_parser *parser, const af_type *type) {
  af_position start = af_parser_name_position(parser);
  if (!af_parser_enter_cycle(parser, type))
    return af_consume(parser, AF_TOKEN_GREATER) ||
           af_parser_error(parser, start, "identifier already used for an enclosing struct");
  const af_attribute *body = NULL;
  if (af_next_is(parser, AF_TOKEN_GREATER))
    af_parser_error(parser, start, "recursive struct reference not nested in struct definition");
  else if (af_expect(parser, AF_TOKEN_COMMA))
    body = parse_body(parser);
  af_parser_leave_cycle(parser);
  return body && (af_type_set_parameter(type, NAMED_BODY, body) ||
                  af_parser_error(parser, start, "this struct was defined with other members"));
}

// struct ::= `<` (named-struct | body `>`)
static const af_type *parse_struct(af_parser *parser) {
  af_string name;
  if (!af_expect(parser, AF_TOKEN_LESS))
    return NULL;
  if (!af_parse_optional_keyword(parser, &name)) {
    const af_attribute *body = parse_body(parser);
    const af_type *written = body ? make_struct(parser, AF_STRING(""), body) : NULL;
    const af_type *sorted =
        af_type_call(af_parser_context(parser), written, "withSortedDecorations").type;
    return sorted ? sorted : written;
  }
  const af_type *type = make_struct(parser, name, NULL);
  return type && parse_named_struct(parser, type) ? type : NULL;
}

static void print_struct(af_printer *printer, const af_type *type) {
  af_string name = af_attribute_string(af_type_parameter(type, IDENTIFIER));
  af_print(printer, "<");
  af_print_text(printer, name);
  if (!name.size) {
    af_print_stripped_attribute(printer, af_type_parameter(type, LITERAL_BODY));
  } else if (af_printer_enter_cycle(printer, type)) {
    af_print(printer, ", ");
    af_print_stripped_attribute(printer, af_type_parameter(type, NAMED_BODY));
    af_printer_leave_cycle(printer);
  }
  af_print(printer, ">");
}

// %0 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%a, %b) : (i32, i32) -> i32

static bool parse_wrapper(af_parser *parser, af_op_state *state) {
  af_region *body = af_op_state_add_region(state);
  af_ensure_terminator(parser, body, NULL);
  af_block *block = af_region_entry(body);
  const af_op *wrapped =
      af_expect_keyword(parser, "wraps") ? af_parse_generic_op(parser, block) : NULL;
  if (!wrapped)
    return false;
  if (!af_op_results(wrapped).count)
    return af_parser_error(parser, af_parser_name_position(parser),
                           "the wrapped op must have a result");
  af_op_state *yield = af_nested_op_state(parser, "spirv.mlir.yield");
  return yield && af_op_state_add_operand(yield, af_op_result(wrapped, 0)) &&
         af_op_create(yield, block) &&
         af_op_state_add_result(state, af_op_result_type(wrapped, 0)) &&
         af_parse_op_attributes(parser, state);
}

static void print_wrapper(af_printer *printer, const af_op *op) {
  af_print(printer, " wraps ");
  af_print_generic_op(printer, af_block_first_op(af_region_entry(af_part_region(op, "body"))),
                      true);
}

static af_datum target_operands(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return switch_operands(arguments, count, "targetOperands");
}

static const af_op_hooks ops[] = {
    {"spirv.SpecConstantOperation", .parse = parse_wrapper, .print = print_wrapper,
     .parts = "result body"},
    {"spirv.Switch", .verify = verify_case_groups,
     .parts = "defaultOperands targetOperands case_operand_segments",
     .methods = AF_METHODS({"getSuccessorOperands", .call = target_operands})},
    {0},
};

static const af_type_hooks types[] = {
    {"StructType", .parse = parse_struct, .print = print_struct, .mutable_count = 1,
     .parts = "identifier literalBody namedBody"},
    {0},
};

// These only mark an op.
static const af_trait_hooks traits[] = {
    {.name = "spirv::SignedOp"},
    {.name = "spirv::UnsignedOp"},
    {.name = "spirv::UsableInSpecConstantOp"},
    {0},
};

const af_dialect_hooks spirv_hooks = {
    .dialect = "spirv",
    .ops = ops,
    .types = types,
    .traits = traits,
    .allows_unknown_ops = true,
    .unknown_type_error = "unknown SPIR-V type: ",
    .unknown_attribute_error = "unknown SPIR-V attribute kind: ",
};
