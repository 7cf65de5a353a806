#include "dialects/common/subscripts.h"

#include "asmform/shapes.h"

// subscripted ::= value `[` (value (`,` value)*)? `]`
bool parse_subscripted(af_parser *parser, Subscripted *access) {
  *access = (Subscripted){0};
  return af_parse_operand(parser, &access->memref) &&
         af_parse_operands(parser, AF_DELIMITER_SQUARE, &access->indices);
}

bool resolve_subscripted(af_parser *parser, af_op_state *state, const Subscripted *access,
                         const af_type *type) {
  return af_resolve_operand(parser, state, access->memref, type) &&
         af_resolve_operands_as(parser, state, access->indices.items, access->indices.count,
                                af_make_index_type(af_parser_context(parser)));
}

size_t print_subscripted(af_printer *printer, const af_op *op, size_t first) {
  size_t rank = af_type_rank(af_op_operand_type(op, first));
  af_print_value(printer, af_op_operand(op, first));
  af_print(printer, "[");
  af_print_values(printer, af_values_slice(af_op_operands(op), first + 1, rank));
  af_print(printer, "]");
  return first + 1 + rank;
}
