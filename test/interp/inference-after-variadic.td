// ODS infers a result from an operand by its place in the declaration, even after a variadic one.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip --dialect %t/Late.td --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %t/input.mlir

//--- Late.td
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Late : Dialect { let name = "late"; }

def PassOp : Op<Late, "pass", [AllTypesMatch<["last", "out"]>]> {
  let arguments = (ins Variadic<I1>:$flags, AnyType:$last);
  let results = (outs AnyType:$out);
}

//--- input.mlir
%flag, %x = "u.values"() : () -> (i1, f32)
%0 = "late.pass"(%flag, %x) : (i1, f32) -> f32

// -----
%x = "u.values"() : () -> f32
// expected-error @+1 {{failed to infer returned types}}
%0 = "late.pass"(%x) : (f32) -> f32

// -----
%flag, %x = "u.values"() : () -> (i1, f32)
// expected-error @+2 {{inferred type(s) 'i1' are incompatible with return type(s) of operation 'f32'}}
// expected-error @+1 {{failed to infer returned types}}
%0 = "late.pass"(%flag, %flag, %x) : (i1, i1, f32) -> f32
