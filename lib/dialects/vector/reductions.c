// vector.reduction, vector.multi_reduction and vector.scan.
#include "asmform/elements.h"
#include "dialects/vector/combining.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

#include <inttypes.h>
#include <string.h>

typedef struct CombiningKind {
  const char *name;
  bool takes_integers, takes_floats;
} CombiningKind;

static const CombiningKind kinds[] = {
    {"add", true, true},       {"mul", true, true},      {"minui", true, false},
    {"minsi", true, false},    {"minnumf", false, true}, {"maxui", true, false},
    {"maxsi", true, false},    {"maxnumf", false, true}, {"and", true, false},
    {"or", true, false},       {"xor", true, false},     {"minimumf", false, true},
    {"maximumf", false, true},
};

// A kind that a user's own .td file adds is taken to be as general as `add`.
static const CombiningKind *kind_of(const af_op *op) {
  const char *keyword = af_part_keyword(op, "kind");
  for (size_t i = 0; keyword && i < sizeof kinds / sizeof *kinds; i++)
    if (strcmp(kinds[i].name, keyword) == 0)
      return &kinds[i];
  return kinds;
}

bool can_combine(const af_op *op, const af_type *element) {
  af_type_kind kind = af_type_kind_of(element);
  if (kind == AF_TYPE_FLOAT)
    return kind_of(op)->takes_floats;
  return (kind == AF_TYPE_INTEGER || kind == AF_TYPE_INDEX) && kind_of(op)->takes_integers;
}

const af_attribute *make_vector_enum(af_parser *parser, const char *class_name, int64_t value) {
  af_context *context = af_parser_context(parser);
  const af_attribute *parameter =
      af_make_integer(context, NULL, af_make_integer_type(context, NULL, 32, AF_SIGNLESS), value);
  return af_make_dialect_attribute(context, parser, "vector", class_name, &parameter, 1);
}

bool add_default_kind(af_parser *parser, af_op_state *state) {
  const af_attribute *kind = af_op_state_take_attribute(state, "kind");
  kind = kind ? kind : make_vector_enum(parser, "CombiningKindAttr", 0);
  return kind && af_op_state_add_attribute(state, "kind", kind);
}

bool verify_vector_reduction(af_context *context, const af_op *op) {
  size_t rank = af_type_rank(af_part_type(op, "vector"));
  if (rank > 1)
    return af_op_error(op, "unsupported reduction rank: %zu", rank);
  // The doubled quotes are MLIR's.
  return can_combine(op, af_op_result_type(op, 0)) ||
         af_op_error(op, "unsupported reduction type ''%s'' for kind '%s'",
                     af_type_text(context, af_op_result_type(op, 0)), kind_of(op)->name);
}

bool verify_vector_multi_reduction(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "source");
  const af_attribute *dimensions = af_op_attribute(op, "reduction_dims");
  size_t rank = af_type_rank(source);
  bool *is_reduced = af_verifier_allocate(context, rank, sizeof *is_reduced);
  for (size_t i = 0; i < af_elements_count(dimensions); i++)
    if ((uint64_t)af_elements_integer(dimensions, i) < rank)
      is_reduced[af_elements_integer(dimensions, i)] = true;
  Shape kept = shape_for_verifier(context, rank);
  for (size_t i = 0; i < rank; i++)
    if (!is_reduced[i])
      shape_append(&kept, source, i);
  return af_op_result_type(op, 0) ==
             shape_vector_or_scalar(context, kept, af_type_element(source)) ||
         af_op_error(op, "destination type '%s' is incompatible with source type '%s'",
                     af_type_text(context, af_op_result_type(op, 0)),
                     af_type_text(context, source));
}

bool verify_vector_scan(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "source"), *initial = af_part_type(op, "initial_value");
  int64_t dimension = af_attribute_integer(af_op_attribute(op, "reduction_dim"));
  size_t rank = af_type_rank(source);
  if (dimension >= (int64_t)rank)
    return af_op_error(op, "reduction dimension %" PRId64 " has to be less than %zu", dimension,
                       rank);
  if (af_type_rank(initial) + 1 != rank)
    return af_op_error(op, "initial value rank %zu has to be equal to %zu", af_type_rank(initial),
                       rank - 1);
  for (size_t i = 0; i + 1 < rank; i++)
    if (size_at(initial, i) != size_at(source, i + (i >= (uint64_t)dimension)))
      return af_op_error(op, "incompatible input/initial value shapes");
  return can_combine(op, af_type_element(source)) ||
         af_op_error(op, "unsupported reduction type '%s' for kind '%s'",
                     af_type_text(context, af_type_element(source)), kind_of(op)->name);
}
