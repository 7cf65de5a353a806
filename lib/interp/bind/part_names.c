#include "interp/bind/part_names.h"

#include "support/text.h"

// The declared parts of one kind.
typedef struct Declared {
  const void *rows; // Each starts with its name.
  size_t count, row_size;
  size_t named; // How many of them the hooks have named so far.
} Declared;

#define DECLARED(rows, count) {rows, count, sizeof *(rows), 0}

static size_t index_of(const Declared *kind, String name) {
  for (size_t i = 0; i < kind->count; i++)
    if (string_is(name, *(const char *const *)((const char *)kind->rows + i * kind->row_size)))
      return i;
  return kind->count;
}

// The order matters in the first `ordered` of the kinds.
static PartsFit parts_fit(const char *parts, Declared *kinds, size_t count, size_t ordered) {
  bool in_order = true;
  while (parts && *(parts += strspn(parts, " "))) {
    String name = {parts, strcspn(parts, " ")};
    parts += name.size;
    size_t k = 0;
    while (k < count && index_of(&kinds[k], name) == kinds[k].count)
      k++;
    if (k == count)
      return PARTS_LACKING;
    in_order &= k >= ordered || index_of(&kinds[k], name) == kinds[k].named++;
  }
  for (size_t k = 0; k < ordered; k++)
    in_order &= !kinds[k].named || kinds[k].named == kinds[k].count;
  return in_order ? PARTS_IN_ORDER : PARTS_REORDERED;
}

PartsFit op_parts_fit(const af_op_schema *op, const char *parts) {
  Declared kinds[] = {
      DECLARED(op->operands, op->operand_count),    DECLARED(op->results, op->result_count),
      DECLARED(op->regions, op->region_count),      DECLARED(op->successors, op->successor_count),
      DECLARED(op->properties, op->property_count), // A parser gives these by name.
  };
  return parts_fit(parts, kinds, COUNT_OF(kinds), COUNT_OF(kinds) - 1);
}

PartsFit def_parts_fit(const af_def_schema *def, const char *parts) {
  return parts_fit(parts, &(Declared)DECLARED(def->parameters, def->parameter_count), 1, 1);
}
