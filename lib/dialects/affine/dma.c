// affine.dma_start and affine.dma_wait. The operands of each are a memref and its indices for each
// of its accesses, and then the number of elements and, if the copy is strided, two more numbers.
#include "asmform/shapes.h"
#include "dialects/affine/operands.h"
#include "dialects/affine/ops.h"

typedef struct Role {
  const char *map_name, *noun;
  const char *index; // How messages name one of its indices.
} Role;

typedef struct Dma {
  const char *name;
  const Role *roles;
  size_t role_count;
} Dma;

enum { START_ACCESSES = 3, STRIDE_OPERANDS = 2 };

static const Role start_roles[START_ACCESSES] = {
    {"src_map", "source", "src index"},
    {"dst_map", "destination", "dst index"},
    {"tag_map", "tag", "tag index"},
};
static const Role wait_role = {"tag_map", "tag", "index"};
static const Dma start = {"dma_start", start_roles, START_ACCESSES};
static const Dma wait = {"dma_wait", &wait_role, 1};

// accesses ::= (access `,`)+ operand
static bool parse_accesses(af_parser *parser, af_op_state *state, const Dma *dma, Access *accesses,
                           af_operand_list *numbers) {
  for (size_t i = 0; i < dma->role_count; i++)
    if (!parse_access(parser, state, dma->roles[i].map_name, &accesses[i]) ||
        !af_expect(parser, AF_TOKEN_COMMA))
      return false;
  af_operand element_count;
  if (!af_parse_operand(parser, &element_count))
    return false;
  af_operand_list_add(parser, numbers, element_count);
  return true;
}

// dma-start ::= accesses (`,` operand `,` operand)? `:` type `,` type `,` type
bool parse_affine_dma_start(af_parser *parser, af_op_state *state) {
  af_position name = af_parser_name_position(parser);
  Access accesses[START_ACCESSES];
  af_operand_list numbers = {0};
  af_type_list types = {0};
  if (!parse_accesses(parser, state, &start, accesses, &numbers) ||
      !af_parse_trailing_operands(parser, &numbers))
    return false;
  if (numbers.count != 1 && numbers.count != 1 + STRIDE_OPERANDS)
    return af_parser_error(parser, name, "expected two stride related operands");
  if (!af_parse_colon_types(parser, &types))
    return false;
  if (types.count != START_ACCESSES)
    return af_parser_error(parser, name, "expected three types");
  for (size_t i = 0; i < START_ACCESSES; i++)
    if (!resolve_access(parser, state, accesses[i], types.items[i]))
      return false;
  return resolve_indices(parser, state, numbers);
}

// dma-wait ::= accesses `:` type
bool parse_affine_dma_wait(af_parser *parser, af_op_state *state) {
  Access tag;
  af_operand_list numbers = {0};
  const af_type *type =
      parse_accesses(parser, state, &wait, &tag, &numbers) ? af_parse_colon_type(parser) : NULL;
  if (!type || !resolve_access(parser, state, tag, type) ||
      !resolve_indices(parser, state, numbers))
    return false;
  return af_type_kind_of(type) == AF_TYPE_MEMREF ||
         af_parser_error(parser, af_parser_name_position(parser),
                         "expected tag to be of memref type");
}

// Returns where the operands of the `index`th access start, or, past the last, the numbers.
static size_t first_operand(const af_op *op, const Dma *dma, size_t index) {
  size_t first = 0;
  for (size_t i = 0; i < index; i++)
    first += 1 + affine_input_count(af_op_attribute(op, dma->roles[i].map_name));
  return first;
}

static af_values access_operands(const af_op *op, const Dma *dma, size_t index) {
  size_t first = first_operand(op, dma, index);
  return af_values_slice(af_op_operands(op), first, first_operand(op, dma, index + 1) - first);
}

static void print_dma(af_printer *printer, const af_op *op, const Dma *dma, size_t number_count) {
  af_print(printer, " ");
  for (size_t i = 0; i < dma->role_count; i++) {
    print_access(printer, af_op_attribute(op, dma->roles[i].map_name), access_operands(op, dma, i));
    af_print(printer, ", ");
  }
  af_print_values(printer, af_values_slice(af_op_operands(op),
                                           first_operand(op, dma, dma->role_count), number_count));
  for (size_t i = 0; i < dma->role_count; i++) {
    af_print(printer, i ? ", " : " : ");
    af_print_type(printer, af_op_operand_type(op, first_operand(op, dma, i)));
  }
}

void print_affine_dma_start(af_printer *printer, const af_op *op) {
  print_dma(printer, op, &start, SIZE_MAX);
}

void print_affine_dma_wait(af_printer *printer, const af_op *op) {
  print_dma(printer, op, &wait, 1);
}

static bool verify_memrefs(const af_op *op, const Dma *dma) {
  for (size_t i = 0; i < dma->role_count; i++) {
    const Role *role = &dma->roles[i];
    if (af_type_kind_of(af_op_operand_type(op, first_operand(op, dma, i))) != AF_TYPE_MEMREF)
      return af_op_error(op, "expected DMA %s to be of memref type", role->noun);
    if (af_attribute_kind_of(af_op_attribute(op, role->map_name)) != AF_ATTRIBUTE_AFFINE_MAP)
      return af_op_error(op, "requires an affine map attribute '%s'", role->map_name);
  }
  return true;
}

static bool verify_dma(const af_op *op, const Dma *dma) {
  if (!verify_memrefs(op, dma))
    return false;
  size_t count = af_op_operands(op).count, least = first_operand(op, dma, dma->role_count) + 1;
  if (count != least && (dma != &start || count != least + STRIDE_OPERANDS))
    return af_op_error(op, "incorrect number of operands");
  for (size_t i = 0; i < dma->role_count; i++) {
    af_values operands = access_operands(op, dma, i);
    const char *index = dma->roles[i].index;
    for (size_t j = 1; j < operands.count; j++) {
      if (af_type_kind_of(af_value_type(operands.items[j])) != AF_TYPE_INDEX)
        return af_op_error(op, "%s to %s must have 'index' type", index, dma->name);
      if (!may_be_dimension(op, operands.items[j]))
        return af_op_error(op, "%s must be a valid dimension or symbol identifier", index);
    }
  }
  return true;
}

bool verify_affine_dma_start(af_context *context, const af_op *op) {
  (void)context;
  return verify_dma(op, &start);
}

bool verify_affine_dma_wait(af_context *context, const af_op *op) {
  (void)context;
  return verify_dma(op, &wait);
}
