// As in MLIR, a function whose type holds one that is not LLVM's is printed as text that the parser
// refuses.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s | FileCheck %s
// RUN: ir-roundtrip %s | not ir-roundtrip 2>&1 | FileCheck %s --check-prefix=BACK

// CHECK: llvm.func @f() -> index
// BACK: expected LLVM type for function results
"llvm.func"() <{function_type = !llvm.func<index ()>, sym_name = "f"}> ({}) : () -> ()
// CHECK: llvm.func @g(index)
"llvm.func"() <{function_type = !llvm.func<void (index)>, sym_name = "g"}> ({}) : () -> ()
