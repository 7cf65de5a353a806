// The syntax of the dlti dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little", index = 32 : i32, f80 = dense<128> : vector<2xi64>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<8, function_dependent = true>>, dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096 : ui32>>} {
  "my.op"() {a = #dlti.dl_entry<i32, [1]>, b = #dlti.map<>, c = #dlti.map<"x" = #dlti.map<i1 = unit>>} : () -> ()
  func.func @narrow(%arg0: vector<2xindex>) {
    %0 = vector.bitcast %arg0 : vector<2xindex> to vector<1xi64>
    return
  }
}
