// A slip inside `ins(...)` or `outs(...)` gets MLIR's error, not one about the op's region.
// REQUIRES: mlir-td
// RUN: not ir-roundtrip %s --split-input-file 2>&1 | FileCheck %s

func.func @f(%a: memref<4xf32>) {
  // CHECK: :19: error: expected ':'
  linalg.copy ins(a : memref<4xf32>) outs(%a : memref<4xf32>)
}

// -----

func.func @f(%a: memref<4xf32>) {
  // CHECK: :43: error: expected '('
  linalg.copy ins(%a : memref<4xf32>) outs %a : memref<4xf32>
}

// -----

func.func @f(%a: memref<4xf32>) {
  // CHECK: :23: error: expected non-function type
  linalg.copy ins(%a : memrf<4xf32>) outs(%a : memref<4xf32>)
}

// -----

func.func @f(%a: memref<4xf32>) {
  // CHECK: :18: error: custom op 'linalg.add' number of operands and types do not match: got 2 operands and 1 types
  linalg.add ins(%a, %a : memref<4xf32>) outs(%a : memref<4xf32>)
}

// -----

func.func @f(%a: memref<4xf32>) {
  // CHECK: :32: error: expected '('
  linalg.map { arith.negf } ins %a : memref<4xf32> outs(%a : memref<4xf32>)
}

// -----

func.func @f(%a: memref<4xf32>) {
  // CHECK: :60: error: expected ':'
  linalg.map { arith.negf } ins(%a : memref<4xf32>) outs(%a, %a : memref<4xf32>)
}

// -----

func.func @f(%a: memref<4xf32>) {
  // CHECK: error: custom op 'linalg.map' expected 'ins' or 'outs'
  linalg.map { arith.negf } in(%a : memref<4xf32>) outs(%a : memref<4xf32>)
}
