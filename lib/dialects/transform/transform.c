// The hooks of the transform dialect. Its simpler checks are in Checks.td.
#include "dialects/transform/transform.h"

static bool verify_children(const af_op *op, const char *interface, const char *noun) {
  const af_block *block = af_region_entry(af_op_region(op, 0));
  for (const af_op *child = af_block_first_op(block); child; child = af_op_next(child)) {
    if (af_op_is_registered(child) && !af_op_has_trait(child, interface)) {
      af_op_error(op, "expected %s ops to implement %s", noun, interface);
      af_op_report(child, AF_NOTE, "op without interface");
      return false;
    }
  }
  return true;
}

static bool verify_patterns(af_context *context, const af_op *op) {
  (void)context;
  return verify_children(op, "PatternDescriptorOpInterface", "children");
}

static bool verify_conversion_patterns(af_context *context, const af_op *op) {
  (void)context;
  return verify_children(op, "ConversionPatternDescriptorOpInterface", "pattern children");
}

static bool verify_predicate(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context;
  (void)trait;
  const af_op *parent = af_op_parent(op);
  if (!af_op_is(parent, "transform.match.structured"))
    return af_op_error(op, "expects parent op to be 'transform.match.structured'");
  af_values arguments = af_region_arguments(af_op_region(parent, 0));
  return !arguments.count || af_op_operand(op, 0) == arguments.items[0] ||
         af_op_error(op, "expected predicate to apply to the surrounding structured op");
}

static bool verify_attribute(af_context *context, const af_op *op, af_named_attribute attribute) {
  (void)context;
  af_string name = af_attribute_string(attribute.name);
  af_attribute_kind kind = af_attribute_kind_of(attribute.value);
  if (af_string_is(name, "transform.with_named_sequence"))
    return af_op_has_trait(op, "SymbolTable") ||
           af_op_plain_error(
               op, "\"%s\" attribute can only be attached to operations with symbol tables",
               name.data);
  if (af_string_is(name, "transform.target_tag"))
    return kind == AF_ATTRIBUTE_STRING ||
           af_op_plain_error(op, "\"%s\" attribute must be a string", name.data);
  if (af_string_is(name, "transform.consumed") || af_string_is(name, "transform.readonly") ||
      af_string_is(name, "transform.silence_tracking_failures"))
    return kind == AF_ATTRIBUTE_UNIT ||
           af_op_plain_error(op, "\"%s\" must be a unit attribute", name.data);
  return af_op_plain_error(op, "unknown attribute: \"%s\"", name.data);
}

// The operands of these ops, if they have any, are the arguments of each region.
static af_datum passed_operands(af_context *context, const af_datum *arguments, size_t count) {
  bool is_region = count == 2 && arguments[1].integer != AF_PARENT;
  return is_region ? af_all_operands(context, arguments, 1) : af_no_values(context, arguments, 1);
}

static af_datum passed_inputs(af_context *context, const af_datum *arguments, size_t count) {
  const af_op *op = arguments[0].op;
  if (count != 2 || arguments[1].integer == AF_PARENT)
    return af_all_results(context, arguments, 1);
  const af_region *region = af_op_region(op, (size_t)arguments[1].integer);
  return af_datum_values(af_op_operands(op).count ? af_region_arguments(region) : (af_values){0});
}

static const af_method region_methods[] = {
    {"getSuccessorRegions", .call = af_regions_run_once},
    {"getEntrySuccessorOperands", .call = passed_operands},
    {"getSuccessorInputs", .call = passed_inputs},
    {0},
};

static const af_directive_hook directives[] = {
    {"ApplyRegisteredPassOptions", "attribute operands", transform_parse_pass_options,
     transform_print_pass_options},
    {0},
};

static const af_op_hooks ops[] = {
    {"transform.alternatives", .methods = region_methods},
    {"transform.apply_conversion_patterns", .verify = verify_conversion_patterns},
    {"transform.apply_patterns", .verify = verify_patterns},
    {"transform.apply_registered_pass", .verify = transform_verify_pass_options,
     .parts = "options dynamic_options"},
    {"transform.cast", .methods = AF_METHODS({"areCastCompatible", .call = af_always})},
    {"transform.collect_matching", .verify_symbol_uses = transform_verify_collect_matching,
     .parts = "matcher"},
    {"transform.foreach", .verify = transform_verify_foreach, .methods = region_methods},
    {"transform.foreach_match", .verify_symbol_uses = transform_verify_foreach_match,
     .parts = "matchers actions forwarded_outputs"},
    {"transform.include", .verify_symbol_uses = transform_verify_include, .parts = "target"},
    {"transform.named_sequence", .verify = transform_verify_named_sequence,
     .parts = "function_type arg_attrs"},
    {"transform.sequence", .verify = transform_verify_sequence, .parts = "root",
     .methods = region_methods},
    {"transform.tune.alternatives",
     .methods = AF_METHODS({"getSuccessorRegions", .call = af_regions_run_once})},
    {0},
};

// The rows with no verifier check only how an op is defined in C++, which no IR can change.
static const af_trait_hooks traits[] = {
    {.name = "transform::AtMostOneOpMatcherOpTrait"},
    {.name = "transform::FunctionalStyleTransformOpTrait"},
    {.name = "transform::NavigationTransformOpTrait"},
    {.name = "transform::ParamProducerTransformOpTrait"},
    {"transform::PossibleTopLevelTransformOpTrait", .verify = transform_verify_top_level},
    {.name = "transform::ReportTrackingListenerFailuresOpTrait"},
    {.name = "transform::SingleOpMatcherOpTrait"},
    {.name = "transform::SingleValueMatcherOpTrait"},
    {"transform::StructuredOpPredicateOpTrait", .verify = verify_predicate},
    {.name = "transform::TransformEachOpTrait"},
    {.name = "transform::TransformOpInterface"},
    {0},
};

const af_dialect_hooks transform_hooks = {.dialect = "transform",
                                          .directives = directives,
                                          .ops = ops,
                                          .traits = traits,
                                          .verify_op_attribute = verify_attribute};
