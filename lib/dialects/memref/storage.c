// The ops that make memory: allocations and globals.
#include "dialects/common/shapes.h"
#include "dialects/memref/memref.h"

// Returns how many symbols the layout has as an affine map, or `fallback` if that is not known.
static size_t count_layout_symbols(af_context *context, const af_type *type, size_t fallback) {
  af_strides layout = af_strides_of(context, type);
  switch (af_attribute_kind_of(af_type_layout(type))) {
  case AF_ATTRIBUTE_NULL:
    return 0;
  case AF_ATTRIBUTE_AFFINE_MAP:
    return af_may_have_identity_layout(context, type)
               ? 0
               : af_affine_symbol_count(af_type_layout(type));
  case AF_ATTRIBUTE_STRIDED:
    return af_count_dynamic(layout.strides) + (layout.offset == AF_DYNAMIC);
  default:
    return fallback;
  }
}

bool memref_verify_alloc(af_context *context, const af_op *op) {
  if (!af_verify_dynamic_sizes(op, af_part_values(op, "dynamicSizes")))
    return false;
  size_t given = af_part_values(op, "symbolOperands").count;
  size_t expected = count_layout_symbols(context, af_op_result_type(op, 0), given);
  return given == expected ||
         af_op_error(
             op, "symbol operand count does not equal memref symbol count: expected %zu, got %zu",
             expected, given);
}

bool memref_verify_alloca(af_context *context, const af_op *op) {
  const af_op *scope = af_op_parent(op);
  while (scope && !af_op_has_trait(scope, "AutomaticAllocationScope"))
    scope = af_op_parent(scope);
  if (!scope)
    return af_op_error(op, "requires an ancestor op with AutomaticAllocationScope trait");
  return memref_verify_alloc(context, op);
}

bool memref_verify_realloc(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  if (!af_may_have_identity_layout(context, source))
    return af_op_plain_error(op, "unsupported layout for source memref type '%s'",
                             af_type_text(context, source));
  if (!af_may_have_identity_layout(context, result))
    return af_op_plain_error(op, "unsupported layout for result memref type '%s'",
                             af_type_text(context, result));
  if (!memref_verify_same_space(op, "source memref", "result") ||
      !memref_verify_same_element(op, "source memref"))
    return false;
  bool needs_size = af_count_dynamic(af_shape_of(result)),
       has_size = af_part_value(op, "dynamicResultSize");
  return needs_size == has_size ||
         af_op_plain_error(op, "%s dimension operand for result type '%s'",
                           needs_size ? "missing" : "unnecessary", af_type_text(context, result));
}

// alloca-scope ::= (`->` types)? region attr-dict
bool memref_parse_alloca_scope(af_parser *parser, af_op_state *state) {
  af_type_list results = {0};
  af_region *body = af_op_state_add_region(state);
  if (!af_parse_optional_arrow_types(parser, &results) ||
      !af_parse_region(parser, body, NULL, 0, false))
    return false;
  af_ensure_terminator(parser, body, "memref.alloca_scope.return");
  return af_op_state_add_results(state, results.items, results.count) &&
         af_parse_op_attributes(parser, state);
}

void memref_print_alloca_scope(af_printer *printer, const af_op *op) {
  af_values results = af_op_results(op);
  af_print(printer, " ");
  if (results.count) {
    af_print(printer, " -> (");
    af_print_value_types(printer, results);
    af_print(printer, ")");
  }
  af_print(printer, " ");
  af_print_region(printer, af_op_region(op, 0),
                  AF_REGION_HIDE_ARGUMENTS | (results.count ? 0 : AF_REGION_HIDE_TERMINATORS));
  af_print_op_attributes(printer, op, NULL);
}

static bool is_static_memref(const af_type *type) {
  return af_type_kind_of(type) == AF_TYPE_MEMREF && !af_count_dynamic(af_shape_of(type));
}

// initial-value ::= `uninitialized` | elements-attribute-without-type
static const af_attribute *parse_initial_value(af_parser *parser, const af_type *memref) {
  af_context *context = af_parser_context(parser);
  if (af_consume_keyword(parser, "uninitialized"))
    return af_make_unit(context);
  // Only an error needs the location, whose line takes a while to find.
  af_type_kind element = af_type_kind_of(af_type_element(memref));
  bool may_fail =
      element != AF_TYPE_INTEGER && element != AF_TYPE_INDEX && element != AF_TYPE_FLOAT;
  const af_type *tensor = af_make_tensor_type(
      context, may_fail ? af_parser_location(parser, af_parser_position(parser)) : NULL,
      af_type_shape(memref), af_type_rank(memref), af_type_element(memref), NULL);
  const af_attribute *value = tensor ? af_parse_attribute(parser, tensor) : NULL;
  if (!value || af_attribute_is_elements(value))
    return value;
  af_parser_error(parser, af_parser_name_position(parser),
                  "initial value should be a unit or elements attribute");
  return NULL;
}

enum { GLOBAL_TYPE, GLOBAL_VALUE };

// global-value ::= memref-type (`=` initial-value)?
af_match memref_parse_global_value(af_parser *parser, af_directive *directive) {
  af_context *context = af_parser_context(parser);
  const af_type *type = af_parse_type(parser);
  if (!type)
    return AF_FAILED;
  if (!is_static_memref(type)) {
    af_parser_error(parser, af_parser_name_position(parser),
                    "type should be static shaped memref, but got '%s'",
                    af_type_text(context, type));
    return AF_FAILED;
  }
  af_directive_set_attribute(directive, GLOBAL_TYPE, af_make_type_attribute(context, type));
  if (!af_consume(parser, AF_TOKEN_EQUAL))
    return AF_PRESENT;
  const af_attribute *value = parse_initial_value(parser, type);
  af_directive_set_attribute(directive, GLOBAL_VALUE, value);
  return value ? AF_PRESENT : AF_FAILED;
}

void memref_print_global_value(af_printer *printer, const af_directive *directive) {
  const af_attribute *value = af_directive_attribute(directive, GLOBAL_VALUE);
  af_print_attribute(printer, af_directive_attribute(directive, GLOBAL_TYPE));
  if (!value)
    return;
  af_print(printer, " = ");
  if (af_attribute_kind_of(value) == AF_ATTRIBUTE_UNIT)
    af_print(printer, "uninitialized");
  else
    af_print_attribute_without_type(printer, value);
}

static const af_type *type_of_global(const af_op *global) {
  return af_attribute_held_type(af_op_attribute(global, "type"));
}

bool memref_verify_global(af_context *context, const af_op *op) {
  const af_type *type = type_of_global(op);
  const af_attribute *value = af_op_attribute(op, "initial_value");
  if (!is_static_memref(type))
    return af_op_error(op, "type should be static shaped memref, but got '%s'",
                       af_type_text(context, type));
  if (!value || af_attribute_kind_of(value) == AF_ATTRIBUTE_UNIT)
    return true;
  if (!af_attribute_is_elements(value))
    return af_op_error(op, "initial value should be a unit or elements attribute, but got %s",
                       af_attribute_text(context, value));
  const af_type *given = af_attribute_type(value);
  if (af_type_element(given) != af_type_element(type))
    return af_op_error(op,
                       "initial value element expected to be of type '%s', but was of type '%s'",
                       af_type_text(context, af_type_element(type)),
                       af_type_text(context, af_type_element(given)));
  return af_integers_equal(af_shape_of(type), af_shape_of(given)) ||
         af_op_error(op, "initial value shape expected to be %s but was %s",
                     af_integers_text(context, af_shape_of(type)),
                     af_integers_text(context, af_shape_of(given)));
}

bool memref_verify_get_global(af_context *context, const af_op *op) {
  const af_attribute *symbol = af_op_attribute(op, "name");
  const char *name = symbol ? af_attribute_string(symbol).data : "";
  const af_op *global = af_lookup_symbol(op, symbol);
  if (!af_op_is(global, "memref.global"))
    return af_op_error(op, "'%s' does not reference a valid global memref", name);
  return type_of_global(global) == af_op_result_type(op, 0) ||
         af_op_error(op, "result type '%s' does not match type '%s' of the global memref @%s",
                     af_type_text(context, af_op_result_type(op, 0)),
                     af_type_text(context, type_of_global(global)), name);
}
