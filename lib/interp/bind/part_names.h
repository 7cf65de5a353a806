// Comparing the `parts` of a row of hooks with what a definition declares.
#ifndef ASMFORM_INTERP_BIND_PART_NAMES_H
#define ASMFORM_INTERP_BIND_PART_NAMES_H

#include "asmform/schema.h"

typedef enum PartsFit {
  PARTS_LACKING,   // A name is not declared, so none of the row's hooks can run.
  PARTS_REORDERED, // The hooks can read the parts, but a parser would build them wrongly.
  PARTS_IN_ORDER,
} PartsFit;

// NULL fits anything.
PartsFit op_parts_fit(const af_op_schema *op, const char *parts);
PartsFit def_parts_fit(const af_def_schema *def, const char *parts);

#endif
