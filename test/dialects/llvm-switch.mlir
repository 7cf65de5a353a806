// The cases of llvm.switch are signed, however wide they are and however many.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s | FileCheck %s

// CHECK-LABEL: @narrow
// CHECK: {{^ *}}0: ^bb1,
// CHECK-NEXT: -1: ^bb1
llvm.func @narrow(%flag: i1) {
  llvm.switch %flag : i1, ^end [0: ^end, 1: ^end]
^end:
  llvm.return
}

// No digit of a case is lost.
// CHECK-LABEL: @wide
// CHECK: 18446744073709551617
llvm.func @wide(%flag: i128) {
  "llvm.switch"(%flag)[^end, ^end] <{case_operand_segments = array<i32: 0>,
      case_values = dense<18446744073709551617> : vector<1xi128>,
      operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
^end:
  llvm.return
}

// RUN: %python -c "print('llvm.func @many(%%a: i128) { llvm.switch %%a : i128, ^b [', \
// RUN:   ', '.join(f'{-i}: ^b' for i in range(200)), '] ^b: llvm.return }')" \
// RUN:   | ir-roundtrip | FileCheck %s --check-prefix=MANY
// MANY: llvm.switch %arg0 : i128, ^bb1 [
// MANY: -199: ^bb1
