// The index dialect: the names of constants, and casts.
#include "dialects/common/checks.h"
#include "dialects/registry.h"

static void name_constant(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  af_name_value_format(namer, af_op_result(op, 0), "idx%lld",
                       (long long)af_attribute_integer(af_op_attribute(op, "value")));
}

static void name_bool(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  bool value = af_attribute_integer(af_op_attribute(op, "value"));
  af_name_value(namer, af_op_result(op, 0), value ? AF_STRING("true") : AF_STRING("false"));
}

// One side is an index, and the other an integer.
static bool verify_index_cast(af_context *context, const af_op *op) {
  (void)context;
  return verify_cast(op, af_type_kind_of(af_op_operand_type(op, 0)) !=
                             af_type_kind_of(af_op_result_type(op, 0)));
}

static const af_op_hooks ops[] = {
    {"index.bool.constant", .name_values = name_bool},
    {"index.casts", .verify = verify_index_cast},
    {"index.castu", .verify = verify_index_cast},
    {"index.constant", .name_values = name_constant},
    {0},
};

const af_dialect_hooks index_hooks = {.dialect = "index", .ops = ops};
