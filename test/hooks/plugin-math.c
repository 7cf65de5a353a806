// A plugin may call the math library without linking it.
// REQUIRES: mlir-td
// RUN: %cc_plugin %s -o %t.so
// RUN: echo '%%0 = arith.constant 81 : i32' > %t.mlir
// RUN: ir-roundtrip --load-dialect-plugin %t.so %t.mlir | FileCheck %s
// CHECK: %root9 = arith.constant 81
#include <asmform/hooks.h>

#include <math.h>

static void name_by_root(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  double value = (double)af_attribute_integer(af_op_attribute(op, "value"));
  af_name_value_format(namer, af_op_result(op, 0), "root%.0f", pow(value, 0.5));
}

static const af_op_hooks ops[] = {{"arith.constant", .name_values = name_by_root}, {0}};
static const af_dialect_hooks hooks = {.dialect = "arith", .ops = ops};
static const af_dialect_hooks *const tables[] = {&hooks};
AF_API const af_plugin asmform_plugin_hooks = {
    .abi_version = AF_ABI_VERSION, .hooks = tables, .hook_count = 1};
