// The ops that read and write elements: loads, stores, atomics, prefetches and DMA.
#include "asmform/shapes.h"
#include "dialects/common/prefetch.h"
#include "dialects/common/shapes.h"
#include "dialects/common/subscripts.h"
#include "dialects/memref/memref.h"

#include <string.h>

bool memref_verify_load(af_context *context, const af_op *op) {
  (void)context;
  return is_fully_indexed(op, "memref") ||
         af_op_error(op, "incorrect number of indices for load, expected %zu but got %zu",
                     af_type_rank(af_part_type(op, "memref")), af_part_values(op, "indices").count);
}

bool memref_verify_store(af_context *context, const af_op *op) {
  (void)context;
  return is_fully_indexed(op, "memref") ||
         af_op_error(op, "store index operand count not equal to memref rank");
}

// The cases of arith's AtomicRMWKind for which MLIR checks the type.
static const struct {
  const char *keyword;
  af_type_kind takes;
} atomic_kinds[] = {
    {"addf", AF_TYPE_FLOAT},     {"addi", AF_TYPE_INTEGER}, {"andi", AF_TYPE_INTEGER},
    {"maximumf", AF_TYPE_FLOAT}, {"maxs", AF_TYPE_INTEGER}, {"maxu", AF_TYPE_INTEGER},
    {"minimumf", AF_TYPE_FLOAT}, {"mins", AF_TYPE_INTEGER}, {"minu", AF_TYPE_INTEGER},
    {"mulf", AF_TYPE_FLOAT},     {"muli", AF_TYPE_INTEGER}, {"ori", AF_TYPE_INTEGER},
    {"xori", AF_TYPE_INTEGER},
};

bool memref_verify_atomic_rmw(af_context *context, const af_op *op) {
  (void)context;
  if (!is_fully_indexed(op, "memref"))
    return af_op_error(op, "expects the number of subscripts to be equal to memref rank");
  const char *kind = af_part_keyword(op, "kind");
  for (size_t i = 0; kind && i < sizeof atomic_kinds / sizeof *atomic_kinds; i++) {
    af_type_kind takes = atomic_kinds[i].takes;
    if (strcmp(kind, atomic_kinds[i].keyword) == 0 &&
        takes != af_type_kind_of(af_part_type(op, "value")))
      return af_op_error(op, "with kind '%s' expects %s type", kind,
                         takes == AF_TYPE_FLOAT ? "a floating-point" : "an integer");
  }
  return true;
}

// generic-atomic-rmw ::= subscripted `:` memref-type region attr-dict
bool memref_parse_generic_atomic_rmw(af_parser *parser, af_op_state *state) {
  Subscripted access;
  const af_type *type = parse_subscripted(parser, &access)
                            ? af_parse_colon_type_of_kind(parser, AF_TYPE_MEMREF)
                            : NULL;
  return type && resolve_subscripted(parser, state, &access, type) &&
         af_parse_region(parser, af_op_state_add_region(state), NULL, 0, false) &&
         af_parse_op_attributes(parser, state) &&
         af_op_state_add_result(state, af_type_element(type));
}

// MLIR does not count this op's indices, so all that it has are written.
void memref_print_generic_atomic_rmw(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_part_values(op, "memref"));
  af_print(printer, "[");
  af_print_values(printer, af_part_values(op, "indices"));
  af_print(printer, "] : ");
  af_print_value_types(printer, af_part_values(op, "memref"));
  af_print(printer, " ");
  af_print_region(printer, af_op_region(op, 0), 0);
  af_print_op_attributes(printer, op, NULL);
}

// MLIR reports the innermost op that has an effect.
static const af_op *first_with_effect(const af_op *parent) {
  for (size_t i = 0; i < af_op_region_count(parent); i++) {
    for (const af_block *block = af_region_entry(af_op_region(parent, i)); block;
         block = af_block_next(block)) {
      for (const af_op *op = af_block_first_op(block); op; op = af_op_next(op)) {
        const af_op *inner = first_with_effect(op);
        if (inner || af_op_is_effect_free(op) == AF_NO)
          return inner ? inner : op;
      }
    }
  }
  return NULL;
}

bool memref_verify_generic_atomic_rmw(af_context *context, const af_op *op) {
  (void)context;
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  if (arguments.count != 1)
    return af_op_error(op, "expected single number of entry block arguments");
  if (af_value_type(arguments.items[0]) != af_op_result_type(op, 0))
    return af_op_error(op, "expected block argument of the same type result type");
  const af_op *culprit = first_with_effect(op);
  return !culprit || af_op_plain_error(culprit, "body of 'memref.generic_atomic_rmw' should "
                                                "contain only operations with no side effects");
}

bool memref_verify_atomic_yield(af_context *context, const af_op *op) {
  const af_type *yielded = af_part_type(op, "result"),
                *expected = af_op_result_type(af_op_parent(op), 0);
  return yielded == expected ||
         af_op_error(op, "types mismatch between yield op: '%s' and its parent: '%s'",
                     af_type_text(context, yielded), af_type_text(context, expected));
}

// prefetch ::= subscripted hints `:` memref-type
bool memref_parse_prefetch(af_parser *parser, af_op_state *state) {
  Subscripted target;
  PrefetchWords words;
  if (!parse_subscripted(parser, &target) || !parse_prefetch_hints(parser, state, &words))
    return false;
  const af_type *type = af_parse_colon_type_of_kind(parser, AF_TYPE_MEMREF);
  return type && resolve_subscripted(parser, state, &target, type) &&
         add_prefetch_words(parser, state, words);
}

void memref_print_prefetch(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  print_subscripted(printer, op, 0);
  print_prefetch_hints(printer, op);
  af_print_op_attributes(printer, op, (const char *const[]){PREFETCH_ATTRIBUTES, NULL});
  af_print(printer, " : ");
  af_print_value_types(printer, af_part_values(op, "memref"));
}

bool memref_verify_prefetch(af_context *context, const af_op *op) {
  (void)context;
  return is_fully_indexed(op, "memref") || af_op_error(op, "too few indices");
}

// dma-start ::= subscripted `,` subscripted `,` value `,` subscripted (`,` value `,` value)?
//               `:` type `,` type `,` type
bool memref_parse_dma_start(af_parser *parser, af_op_state *state) {
  Subscripted source, target, tag;
  af_operand length;
  af_operand_list stride = {0};
  af_type_list types = {0};
  if (!parse_subscripted(parser, &source) || !af_expect(parser, AF_TOKEN_COMMA) ||
      !parse_subscripted(parser, &target) || !af_expect(parser, AF_TOKEN_COMMA) ||
      !af_parse_operand(parser, &length) || !af_expect(parser, AF_TOKEN_COMMA) ||
      !parse_subscripted(parser, &tag) ||
      (af_consume(parser, AF_TOKEN_COMMA) &&
       !af_parse_operands(parser, AF_DELIMITER_NONE, &stride)))
    return false;
  if (stride.count && stride.count != 2)
    return af_parser_error(parser, af_parser_name_position(parser),
                           "expected two stride related operands");
  if (!af_parse_colon_types(parser, &types))
    return false;
  if (types.count != 3)
    return af_parser_error(parser, af_parser_name_position(parser), "fewer/more types expected");
  const af_type *index = af_make_index_type(af_parser_context(parser));
  return resolve_subscripted(parser, state, &source, types.items[0]) &&
         resolve_subscripted(parser, state, &target, types.items[1]) &&
         af_resolve_operand(parser, state, length, index) &&
         resolve_subscripted(parser, state, &tag, types.items[2]) &&
         af_resolve_operands_as(parser, state, stride.items, stride.count, index);
}

void memref_print_dma_start(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  size_t target = print_subscripted(printer, op, 0);
  af_print(printer, ", ");
  size_t length = print_subscripted(printer, op, target);
  af_print(printer, ", ");
  af_print_value(printer, af_op_operand(op, length));
  af_print(printer, ", ");
  af_values stride =
      af_values_slice(af_op_operands(op), print_subscripted(printer, op, length + 1), SIZE_MAX);
  af_print(printer, stride.count ? ", " : "");
  af_print_values(printer, stride);
  af_print_op_attributes(printer, op, NULL);
  af_print(printer, " : ");
  const af_type *types[] = {af_op_operand_type(op, 0), af_op_operand_type(op, target),
                            af_op_operand_type(op, length + 1)};
  af_print_types(printer, types, 3);
}

static bool are_indices(const af_op *op, size_t first, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (af_type_kind_of(af_op_operand_type(op, first + i)) != AF_TYPE_INDEX)
      return false;
  return true;
}

// Checks the memref at operand `next` and its indices, and moves past them. At least `rest` more
// operands must follow.
static bool verify_dma_memref(const af_op *op, const char *role, size_t *next, size_t rest) {
  const af_type *type = af_op_operand_type(op, *next);
  size_t first_index = *next + 1, rank = af_type_rank(type);
  *next = first_index + rank;
  if (af_type_kind_of(type) != AF_TYPE_MEMREF)
    return af_op_error(op, "expected %s to be of memref type", role);
  if (af_op_operands(op).count < *next + rest)
    return af_op_error(op, "expected at least %zu operands", *next + rest);
  return are_indices(op, first_index, rank) ||
         af_op_error(op, "expected %s indices to be of index type", role);
}

bool memref_verify_dma_start(af_context *context, const af_op *op) {
  (void)context;
  size_t count = af_op_operands(op).count, next = 0;
  if (count < 4)
    return af_op_error(op, "expected at least 4 operands");
  if (!verify_dma_memref(op, "source", &next, 3) || !verify_dma_memref(op, "destination", &next, 2))
    return false;
  if (!are_indices(op, next++, 1))
    return af_op_error(op, "expected num elements to be of index type");
  if (!verify_dma_memref(op, "tag", &next, 0))
    return false;
  if (count != next && count != next + 2)
    return af_op_error(op, "incorrect number of operands");
  return are_indices(op, next, count - next) ||
         af_op_error(op, "expected stride and num elements per stride to be of type index");
}

bool memref_verify_dma_wait(af_context *context, const af_op *op) {
  (void)context;
  size_t rank = af_type_rank(af_part_type(op, "tagMemRef")),
         count = af_part_values(op, "tagIndices").count;
  return rank == count ||
         af_op_error(op,
                     "expected tagIndices to have the same number of elements as the tagMemRef "
                     "rank, expected %zu, but got %zu",
                     rank, count);
}
