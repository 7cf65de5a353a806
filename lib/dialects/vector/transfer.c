// vector.transfer_read and vector.transfer_write.
#include "asmform/shapes.h"
#include "dialects/common/subscripts.h"
#include "dialects/vector/maskable.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

enum { DECLARED_OPERANDS = 4 };

typedef struct Transfer {
  const af_type *base, *vector;
  const af_attribute *map;
} Transfer;

static bool is_memref_or_tensor(const af_type *type) {
  return af_type_is_ranked(type) && !is_vector(type);
}

static bool is_dimension(const af_affine_expr *expr) {
  return af_affine_expr_kind(expr) == AF_AFFINE_DIM;
}

static bool is_broadcast(const af_affine_expr *expr) {
  return af_affine_expr_kind(expr) == AF_AFFINE_CONSTANT;
}

// A mask has the vector's dimensions that are not broadcast, in the order of the base's. `shape`
// has room for those of the map, and one more. Returns NULL if the map does not fit the vector.
static const af_type *infer_mask(af_context *context, Transfer transfer, Shape shape) {
  size_t count = af_affine_expr_count(transfer.map);
  if (!is_vector(transfer.vector) || count != af_type_rank(transfer.vector))
    return NULL;
  while (count--) {
    const af_affine_expr *expr = af_affine_expr_at(transfer.map, count);
    if (is_dimension(expr))
      shape_set(&shape, (size_t)af_affine_expr_value(expr), transfer.vector, count);
    else if (!is_broadcast(expr))
      return NULL;
  }
  for (size_t i = 0; i < af_affine_dim_count(transfer.map); i++) {
    if (shape.sizes[i]) {
      shape.scalable[shape.rank] = shape.scalable[i];
      shape.sizes[shape.rank++] = shape.sizes[i];
    }
  }
  if (!shape.rank)
    shape.sizes[shape.rank++] = 1;
  return shape_mask(context, shape);
}

// Parsing.

typedef struct TransferParse {
  af_parser *parser;
  af_op_state *state;
  Transfer transfer;
  Subscripted base;
  af_operand mask;
  bool has_mask;
  af_position types_position;
} TransferParse;

// tail ::= (`,` operand)? dictionary? `:` type `,` type
static bool parse_tail(TransferParse *p, bool is_read) {
  af_parser *parser = p->parser;
  p->has_mask = af_consume(parser, AF_TOKEN_COMMA);
  if ((p->has_mask && !af_parse_operand(parser, &p->mask)) ||
      !af_parse_op_attributes(parser, p->state))
    return false;
  p->types_position = af_parser_position(parser);
  af_type_list types = {0};
  if (!af_parse_colon_types(parser, &types))
    return false;
  if (types.count != 2)
    return af_parser_error(parser, p->types_position, "requires two types");
  p->transfer = (Transfer){types.items[!is_read], types.items[is_read], NULL};
  bool base_fits = is_memref_or_tensor(p->transfer.base),
       vector_fits = is_vector(p->transfer.vector);
  if (!base_fits && (is_read || vector_fits))
    return af_parser_error(parser, p->types_position, "requires memref or ranked tensor type");
  return vector_fits || af_parser_error(parser, p->types_position, "requires vector type");
}

static bool add_permutation_map(TransferParse *p) {
  Transfer *transfer = &p->transfer;
  transfer->map = af_op_state_attribute(p->state, "permutation_map");
  if (transfer->map)
    return af_attribute_kind_of(transfer->map) == AF_ATTRIBUTE_AFFINE_MAP ||
           af_parser_error(p->parser, p->types_position,
                           "expected 'permutation_map' to be an affine map");
  size_t rank = af_type_rank(transfer->vector),
         element_rank = vector_rank(af_type_element(transfer->base));
  if (rank < element_rank || af_type_rank(transfer->base) < rank - element_rank)
    return af_parser_error(
        p->parser, p->types_position,
        "expected a custom permutation_map when rank(source) != rank(destination)");
  transfer->map = af_make_minor_identity_map(af_parser_context(p->parser), NULL,
                                             af_type_rank(transfer->base), rank - element_rank);
  return af_op_state_add_attribute(p->state, "permutation_map", transfer->map);
}

static bool add_in_bounds(TransferParse *p) {
  if (af_op_state_attribute(p->state, "in_bounds"))
    return true;
  af_context *context = af_parser_context(p->parser);
  af_attribute_list flags = {0};
  while (flags.count < af_affine_expr_count(p->transfer.map))
    AF_LIST_PUSH(p->parser, &flags, af_make_bool(context, false));
  return af_op_state_add_attribute(p->state, "in_bounds",
                                   af_make_array(context, flags.items, flags.count));
}

static bool resolve_mask(TransferParse *p) {
  af_parser *parser = p->parser;
  Transfer transfer = p->transfer;
  if (!p->has_mask)
    return true;
  if (is_vector(af_type_element(transfer.base)))
    return af_parser_error(parser, af_operand_position(p->mask),
                           "does not support masks with vector element type");
  if (af_type_rank(transfer.vector) != af_affine_expr_count(transfer.map))
    return af_parser_error(
        parser, p->types_position,
        "expected the same rank for the vector and the results of the permutation map");
  const af_type *type = infer_mask(af_parser_context(parser), transfer,
                                   shape_for_parser(parser, af_affine_dim_count(transfer.map) + 1));
  return type ? af_resolve_operand(parser, p->state, p->mask, type)
              : af_parser_error(parser, p->types_position, "requires a projected permutation_map");
}

// transfer-read ::= subscripted `,` operand tail
bool parse_vector_transfer_read(af_parser *parser, af_op_state *state) {
  TransferParse p = {.parser = parser, .state = state};
  af_operand padding;
  if (!parse_subscripted(parser, &p.base) || !af_expect(parser, AF_TOKEN_COMMA) ||
      !af_parse_operand(parser, &padding) || !parse_tail(&p, true) || !add_permutation_map(&p) ||
      !add_in_bounds(&p) || !resolve_subscripted(parser, state, &p.base, p.transfer.base) ||
      !af_resolve_operand(parser, state, padding, af_type_element(p.transfer.base)) ||
      !resolve_mask(&p))
    return false;
  size_t segments[DECLARED_OPERANDS] = {1, p.base.indices.count, 1, p.has_mask};
  return af_add_operand_segments(parser, state, segments, DECLARED_OPERANDS) &&
         af_op_state_add_result(state, p.transfer.vector);
}

// transfer-write ::= operand `,` subscripted tail
bool parse_vector_transfer_write(af_parser *parser, af_op_state *state) {
  TransferParse p = {.parser = parser, .state = state};
  af_operand vector;
  if (!af_parse_operand(parser, &vector) || !af_expect(parser, AF_TOKEN_COMMA) ||
      !parse_subscripted(parser, &p.base) || !parse_tail(&p, false) || !add_permutation_map(&p) ||
      !add_in_bounds(&p) || !af_resolve_operand(parser, state, vector, p.transfer.vector) ||
      !resolve_subscripted(parser, state, &p.base, p.transfer.base) || !resolve_mask(&p))
    return false;
  size_t segments[DECLARED_OPERANDS] = {1, 1, p.base.indices.count, p.has_mask};
  return af_add_operand_segments(parser, state, segments, DECLARED_OPERANDS) &&
         (af_type_kind_of(p.transfer.base) != AF_TYPE_TENSOR ||
          af_op_state_add_result(state, p.transfer.base));
}

// Printing.

static bool any_in_bounds(const af_op *op) {
  size_t count;
  const af_attribute *const *flags =
      af_attribute_elements(af_op_attribute(op, "in_bounds"), &count);
  for (size_t i = 0; i < count; i++)
    if (af_attribute_integer(flags[i]))
      return true;
  return false;
}

// Writes the operands, with the indices after the operand numbered `base`, and the attributes.
static void print_transfer(af_printer *printer, const af_op *op, size_t base) {
  af_values operands = af_op_operands(op), indices = af_part_values(op, "indices");
  af_values rest = af_values_slice(operands, base + 1 + indices.count, SIZE_MAX);
  af_print(printer, " ");
  af_print_values(printer, af_values_slice(operands, 0, base + 1));
  af_print(printer, "[");
  af_print_values(printer, indices);
  af_print(printer, rest.count ? "], " : "]");
  af_print_values(printer, rest);

  const char *elided[4] = {"operandSegmentSizes"}, **next = elided + 1;
  if (af_affine_map_is_minor_identity(af_op_attribute(op, "permutation_map")))
    *next++ = "permutation_map";
  if (!any_in_bounds(op))
    *next = "in_bounds";
  af_print_op_attributes(printer, op, elided);
  af_print(printer, " : ");
}

void print_vector_transfer_read(af_printer *printer, const af_op *op) {
  print_transfer(printer, op, 0);
  af_print_types(printer, (const af_type *[]){af_op_operand_type(op, 0), af_op_result_type(op, 0)},
                 2);
}

void print_vector_transfer_write(af_printer *printer, const af_op *op) {
  print_transfer(printer, op, 1);
  af_print_value_types(printer, af_values_slice(af_op_operands(op), 0, 2));
}

// Verifying.

static Transfer transfer_of(const af_op *op) {
  const af_type *stored = af_part_type(op, "valueToStore");
  return (Transfer){af_part_type(op, "base"), stored ? stored : af_op_result_type(op, 0),
                    af_op_attribute(op, "permutation_map")};
}

static const af_type *inferred_mask(af_context *context, const af_op *op) {
  Transfer transfer = transfer_of(op);
  return infer_mask(context, transfer,
                    shape_for_verifier(context, af_affine_dim_count(transfer.map) + 1));
}

af_datum transfer_mask(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return af_datum_type(inferred_mask(context, arguments[0].op));
}

static bool verify_index_count(const af_op *op, Transfer transfer) {
  size_t rank = af_type_rank(transfer.base);
  return af_part_values(op, "indices").count == rank ||
         af_op_error(op, "requires %zu indices", rank);
}

static bool verify_elements(const af_op *op, Transfer transfer) {
  const af_type *element = af_type_element(transfer.base);
  uint64_t unit = element_bits(op, scalar_of(element)) *
                  (uint64_t)(is_vector(element) ? minor_size(element) : 1);
  uint64_t row =
      element_bits(op, af_type_element(transfer.vector)) * (uint64_t)minor_size(transfer.vector);
  if (unit && row % unit)
    return af_op_error(op,
                       "requires the bitwidth of the minor 1-D vector to be an integral multiple "
                       "of the bitwidth of the %s",
                       is_vector(element) ? "minor 1-D vector of the source"
                                          : "source element type");
  if (vector_rank(element) > af_type_rank(transfer.vector))
    return af_op_error(op, "requires source vector element and vector result ranks to match.");
  if (af_affine_expr_count(transfer.map) != af_type_rank(transfer.vector) - vector_rank(element))
    return af_op_error(
        op, "requires a permutation_map with result dims of the same rank as the vector type");
  return !is_vector(element) || !af_part_values(op, "mask").count ||
         af_op_error(op, "does not support masks with vector element type");
}

static bool verify_mask(af_context *context, const af_op *op) {
  af_values mask = af_part_values(op, "mask");
  const af_type *inferred = mask.count ? inferred_mask(context, op) : NULL;
  return !inferred || inferred == af_value_type(mask.items[0]) ||
         af_op_error(op, "inferred mask type ('%s') and mask operand type ('%s') don't match",
                     af_type_text(context, inferred), af_value_type_text(mask.items[0]));
}

static bool verify_transfer(af_context *context, const af_op *op, Transfer transfer) {
  if (af_op_attribute(op, "masked"))
    return af_op_error(op, "masked attribute has been removed. Use in_bounds instead.");
  if (!is_memref_or_tensor(transfer.base))
    return af_op_error(op, "requires source to be a memref or ranked tensor type");
  if (!verify_elements(op, transfer))
    return false;
  if (af_affine_symbol_count(transfer.map))
    return af_op_error(op, "requires permutation_map without symbols");
  if (af_affine_dim_count(transfer.map) != af_type_rank(transfer.base))
    return af_op_error(
        op, "requires a permutation_map with input dims of the same rank as the source type");
  if (!verify_mask(context, op))
    return false;
  size_t flag_count;
  af_attribute_elements(af_op_attribute(op, "in_bounds"), &flag_count);
  return flag_count == af_affine_expr_count(transfer.map) ||
         af_op_error(op,
                     "expects the in_bounds attr of same rank as permutation_map results: %s vs "
                     "inBounds of size: %zu",
                     af_attribute_text(context, transfer.map), flag_count);
}

static bool verify_permutation(af_context *context, const af_op *op, const af_attribute *map) {
  bool *seen = af_verifier_allocate(context, af_affine_dim_count(map), sizeof *seen);
  for (size_t i = 0; i < af_affine_expr_count(map); i++) {
    const af_affine_expr *expr = af_affine_expr_at(map, i);
    int64_t value = af_affine_expr_value(expr);
    if (is_broadcast(expr) && value == 0)
      continue;
    if (!is_dimension(expr))
      return af_op_error(op, "requires a projected permutation_map (at most one dim or the zero "
                             "constant can appear in each result)");
    if (seen[value])
      return af_op_error(
          op,
          "requires a permutation_map that is a permutation (found one dim used more than once)");
    seen[value] = true;
  }
  return true;
}

static bool verify_padding(const af_op *op, const af_type *element) {
  const af_type *padding = af_part_type(op, "padding");
  if (is_vector(element))
    return padding == element ||
           af_op_error(op, "requires source element type and padding type to match.");
  if (af_type_is_shaped(padding) || af_type_kind_of(padding) == AF_TYPE_COMPLEX)
    return af_op_error(op, "requires valid padding vector elemental type");
  return padding == element ||
         af_op_error(op, "requires formal padding and source of the same elemental type");
}

bool verify_vector_transfer_read(af_context *context, const af_op *op) {
  Transfer transfer = transfer_of(op);
  return verify_index_count(op, transfer) && verify_transfer(context, op, transfer) &&
         verify_padding(op, af_type_element(transfer.base)) &&
         verify_permutation(context, op, transfer.map);
}

bool verify_vector_transfer_write(af_context *context, const af_op *op) {
  Transfer transfer = transfer_of(op);
  if (!verify_index_count(op, transfer))
    return false;
  for (size_t i = 0; i < af_affine_expr_count(transfer.map); i++)
    if (is_broadcast(af_affine_expr_at(transfer.map, i)))
      return af_op_error(op, "should not have broadcast dimensions");
  return verify_transfer(context, op, transfer) && verify_permutation(context, op, transfer.map);
}
