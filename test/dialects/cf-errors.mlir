// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @count() {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%a: i32):
  return
}

// -----
func.func @type(%c: i1) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^plain, ^next(%c : i1)
^next(%a: i32):
  return
^plain:
  return
}

// -----
func.func @weights(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----
func.func @weightless(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}

// -----
func.func @case(%flag: i8) {
  // expected-error @below {{branch has 1 operands for successor #2, but target block has 0}}
  cf.switch %flag : i8, [default: ^next, 1: ^next, 2: ^next(%flag : i8)]
^next:
  return
}

// -----
func.func @case_type(%flag: i8) {
  // expected-error @below {{'flag' type ('i8') should match case value type ('i16')}}
  "cf.switch"(%flag)[^next, ^next] <{case_values = dense<1> : vector<1xi16>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----
func.func @case_count(%flag: i8) {
  // expected-error @below {{number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%flag)[^next, ^next] <{case_values = dense<1> : vector<2xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----
func.func @numbered(%flag: i8) {
  // expected-error @below {{result number not allowed in argument list}}
  cf.switch %flag : i8, [default: ^next(%flag#0 : i8)]
^next(%a: i8):
  return
}
