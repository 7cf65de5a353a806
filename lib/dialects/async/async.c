// How values flow through async.execute: each is unwrapped on the way in, and wrapped on the way
// out.
#include "asmform/verifier.h"

static af_datum successor_inputs(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  const af_op *op = arguments[0].op;
  return af_datum_values(count == 2 && arguments[1].integer != AF_PARENT
                             ? af_region_arguments(af_part_region(op, "bodyRegion"))
                             : af_part_values(op, "bodyResults"));
}

static const af_type *unwrapped(const af_type *type) {
  return af_type_is_instance(type, "async", "ValueType")
             ? af_attribute_held_type(af_type_part(type, "valueType"))
             : type;
}

static af_datum hold_same_type(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return count == 3 ? af_datum_integer(unwrapped(arguments[1].type) == unwrapped(arguments[2].type))
                    : af_datum_unknown();
}

static const af_op_hooks ops[] = {
    {"async.execute", .parts = "bodyOperands bodyResults bodyRegion",
     .methods = AF_METHODS({"getSuccessorRegions", .call = af_regions_run_once},
                           {"getEntrySuccessorOperands", .part = "bodyOperands"},
                           {"getSuccessorInputs", .call = successor_inputs},
                           {"areTypesCompatible", .call = hold_same_type})},
    {0},
};

const af_dialect_hooks async_hooks = {.dialect = "async", .ops = ops};
