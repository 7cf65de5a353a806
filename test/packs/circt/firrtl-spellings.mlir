// What FIRRTL's ops hold that their text does not show, and what is printed in another spelling.
// REQUIRES: project-circt
// RUN: ir-roundtrip --project %project-circt %s | FileCheck %s
// RUN: ir-roundtrip --project %project-circt %s --mlir-print-op-generic \
// RUN:   | FileCheck %s --check-prefix=GENERIC

firrtl.circuit "Top" {
  firrtl.domain @Clock

  // CHECK: in a: !firrtl.probe<clock>, in b: !firrtl.enum<A, B = 3, C>
  // CHECK-SAME: in c: !firrtl.const.alias<Bit, const.uint<1>>
  // GENERIC: "firrtl.extmodule"
  // GENERIC-SAME: domainInfo = []
  // GENERIC-SAME: portAnnotations = []
  // GENERIC-SAME: portSymbols = []
  firrtl.extmodule @Plain(in "a": !firrtl.ref<clock>,
                          in b: !firrtl.enum<A = 0, B = 3, C = 4: uint<0>>,
                          in c: !firrtl.alias<Bit, const.uint<1>> [])

  // GENERIC: "firrtl.module"
  // GENERIC-SAME: domainInfo = {{\[}}[1 : ui32], [], []]
  // GENERIC-SAME: portDirections = array<i1: false, false, true>
  // GENERIC-SAME: portNames = ["io", "d", ""]
  // GENERIC-SAME: portSymbols = [#hw<innerSym[]>, #hw<innerSym[]>, #hw<innerSym@s>]
  firrtl.module @Top(in %io: !firrtl.const.bundle<a flip: vector<sint, 2>> domains [%d],
                     in %d: !firrtl.domain<@Clock()>, out %0: !firrtl.clock sym @s) {
    // CHECK: %w = firrtl.wire : !firrtl.uint
    // GENERIC: annotations = [], name = "w", nameKind = #firrtl<name_kind droppable_name>
    %w = firrtl.wire droppable_name {annotations = [], name = "w"} : !firrtl.uint

    // CHECK: %c-1_si4 = firrtl.constant -1 : !firrtl.sint<4>
    // GENERIC: value = -1 : si4
    %1 = firrtl.constant 15 : !firrtl.sint<4>

    // GENERIC: fieldIndex = 0 : i32{{.*}} -> !firrtl.const.vector<sint, 2>
    %2 = firrtl.subfield %io[a] : !firrtl.const.bundle<a flip: vector<sint, 2>>
    // GENERIC: -> !firrtl.sint
    %3 = firrtl.subaccess %2[%w] : !firrtl.const.vector<sint, 2>, !firrtl.uint
    // GENERIC: -> !firrtl.probe<const.bundle<a: vector<sint, 2>>>
    %4 = firrtl.ref.send %io : !firrtl.const.bundle<a flip: vector<sint, 2>>
  }
}
