// A plugin supplies what a .td file's C++ calls: a function in a predicate, a class that only C++
// defines, and a function that builds a type.
// REQUIRES: mlir-td
// RUN: %cc_plugin %s -o %t.so
// RUN: echo "--dialect=%S/Inputs/Calls.td --load-dialect-plugin=%t.so" > %t.flags
// RUN: ir-roundtrip @%t.flags %S/Inputs/calls.mlir --split-input-file --verify-diagnostics
// RUN: fmt-verify -w --summary %S/Inputs/Calls.td | FileCheck %s --check-prefix=ALONE
// RUN: fmt-verify -w --summary %S/Inputs/Calls.td --load-dialect-plugin=%t.so | FileCheck %s

// ALONE-DAG: which uses `::demo::calls::isByte`
// ALONE-DAG: which uses `::demo::calls::WideType`
// ALONE-DAG: a type built by `widen`

// CHECK: 2 ops: 2 fully declarative
// CHECK-NOT: `
#include <asmform/hooks.h>

static unsigned width_of(const af_datum *arguments, size_t count) {
  return count == 1 ? af_type_width(arguments[0].type) : 0;
}

static af_datum is_byte(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(width_of(arguments, count) == 8);
}

static af_datum is_wide(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(width_of(arguments, count) > 8);
}

static af_datum widen(af_context *context, const af_datum *arguments, size_t count) {
  return af_datum_type(
      af_make_integer_type(context, NULL, 2 * width_of(arguments, count), AF_SIGNLESS));
}

static const af_function_hook functions[] = {
    {"calls::isByte", is_byte}, {"calls::WideType", is_wide}, {"calls::widen", widen}, {0}};
static const af_dialect_hooks hooks = {.dialect = "calls", .functions = functions};
static const af_dialect_hooks *const all_hooks[] = {&hooks};

AF_API const af_plugin asmform_plugin_hooks = {AF_ABI_VERSION, NULL, 0, all_hooks, 1};
