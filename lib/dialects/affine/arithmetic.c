// The affine ops that compute indices: apply, min, max, linearize_index and delinearize_index.
#include "asmform/elements.h"
#include "asmform/shapes.h"
#include "dialects/affine/operands.h"
#include "dialects/affine/ops.h"

// applied-map ::= affine-map inputs dictionary?
static const af_attribute *parse_applied_map(af_parser *parser, af_op_state *state,
                                             InputCounts *counts) {
  const af_attribute *map = af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_AFFINE_MAP, NULL);
  bool ok = map && af_op_state_add_attribute(state, "map", map) &&
            parse_inputs(parser, state, counts) && af_parse_op_attributes(parser, state);
  return ok ? map : NULL;
}

bool parse_affine_apply(af_parser *parser, af_op_state *state) {
  InputCounts counts;
  const af_attribute *map = parse_applied_map(parser, state, &counts);
  if (!map)
    return false;
  if (counts.dimensions != af_affine_dim_count(map) ||
      counts.symbols != af_affine_symbol_count(map))
    return af_parser_error(parser, af_parser_name_position(parser),
                           "dimension or symbol index mismatch");
  for (size_t i = 0; i < af_affine_expr_count(map); i++)
    af_op_state_add_result(state, af_make_index_type(af_parser_context(parser)));
  return true;
}

bool parse_affine_min_max(af_parser *parser, af_op_state *state) {
  InputCounts counts;
  return parse_applied_map(parser, state, &counts) &&
         af_op_state_add_result(state, af_make_index_type(af_parser_context(parser)));
}

void print_affine_apply(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  print_applied(printer, af_op_attribute(op, "map"), af_op_operands(op));
  af_print_op_attributes(printer, op, (const char *const[]){"map", NULL});
}

static bool verify_input_count(const af_op *op, const af_attribute *map) {
  return af_op_operands(op).count == affine_input_count(map) ||
         af_op_error(op, "operand count and affine map dimension and symbol count must match");
}

bool verify_affine_apply(af_context *context, const af_op *op) {
  (void)context;
  const af_attribute *map = af_op_attribute(op, "map");
  if (!verify_input_count(op, map))
    return false;
  if (af_affine_expr_count(map) != 1)
    return af_op_error(op, "mapping must produce one value");
  for (size_t i = af_affine_dim_count(map); i < affine_input_count(map); i++)
    if (is_only_dimension(op, af_op_operand(op, i)))
      return af_op_plain_error(op, "dimensional operand cannot be used as a symbol");
  return true;
}

bool verify_affine_min_max(af_context *context, const af_op *op) {
  (void)context;
  const af_attribute *map = af_op_attribute(op, "map");
  return verify_input_count(op, map) &&
         (af_affine_expr_count(map) || af_op_error(op, "affine map expect at least one result"));
}

// The outermost of `index_count` indices may have no bound in the basis.
static bool verify_basis(const af_op *op, size_t index_count, const char *count_error) {
  const af_attribute *basis = af_op_attribute(op, "static_basis");
  size_t count = af_elements_count(basis), dynamic = 0;
  if (index_count != count && index_count != count + 1)
    return af_op_error(op, "%s", count_error);
  for (size_t i = 0; i < count; i++)
    dynamic += af_elements_integer(basis, i) == AF_DYNAMIC;
  return dynamic == af_part_values(op, "dynamic_basis").count ||
         af_op_error(op, "mismatch between dynamic and static basis (kDynamic marker but no "
                         "corresponding dynamic basis entry) -- this can only happen due to an "
                         "incorrect fold/rewrite");
}

bool verify_affine_linearize(af_context *context, const af_op *op) {
  (void)context;
  return verify_basis(op, af_part_values(op, "multi_index").count,
                      "should be passed a basis element for each index except possibly the first");
}

bool verify_affine_delinearize(af_context *context, const af_op *op) {
  (void)context;
  if (!verify_basis(op, af_op_results(op).count,
                    "should return an index for each basis element and up to one extra index"))
    return false;
  const af_attribute *basis = af_op_attribute(op, "static_basis");
  for (size_t i = 0; i < af_elements_count(basis); i++) {
    int64_t size = af_elements_integer(basis, i);
    if (size <= 0 && size != AF_DYNAMIC)
      return af_op_error(op, "no basis element may be statically non-positive");
  }
  return true;
}
