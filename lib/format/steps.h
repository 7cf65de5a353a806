// Lowering a checked format to the steps and type rules of its schema.
#ifndef ASMFORM_FORMAT_STEPS_H
#define ASMFORM_FORMAT_STEPS_H

#include "format/format.h"
#include "format/lower.h"

typedef struct StepLowering {
  Lowering *lowering;
  Arena *schema_arena;
  Arena *source_arena; // For the slices that are returned.
} StepLowering;

// Each fills in `schema`, and returns for each step the slice of the format that it comes from.
const String *format_lower_op(const StepLowering *lowering, const OdsOp *op,
                              const CheckedFormat *format, af_op_schema *schema);
const String *format_lower_def(const StepLowering *lowering, const OdsDef *def,
                               const CheckedFormat *format, af_def_schema *schema);

#endif
