// Ops that MLIR crashes on, or reads past the end of.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @no_values(%flag: i8) {
  // expected-error @below {{number of case values (0) should match number of case destinations (1)}}
  "cf.switch"(%flag)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----
func.func @no_sizes(%flag: i8) {
  // expected-error @below {{has 1 case destinations, but 'case_operand_segments' has only 0 sizes}}
  "cf.switch"(%flag)[^next, ^next] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----
%n = index.constant 1
// expected-error @below {{expected induction variable to be same type as bounds and step}}
"scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()

// -----
// expected-error @below {{element type of the complex attribute must be float like type}}
"my.op"() {z = #complex.number<:i32 1.0, 2.0>} : () -> ()
