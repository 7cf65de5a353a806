// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --dialect %S/Inputs/Stock.td --bind 'net.aten.*=PlainOp' \
// RUN:   --split-input-file --verify-diagnostics

%a = arith.constant true
// expected-error @below {{2 operands present, but expected 1}}
%0 = net.add %a, %a : (i1) -> i1

// -----
%a = arith.constant true
// expected-error @below {{expected single output}}
%0 = net.join %a : (i1) -> (i1, i1)

// -----
%a = arith.constant true
// expected-error @below {{got 2 operands and 1 types}}
%0 = net.aten.call %a, %a : i1 -> i1
