// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

%n = index.constant 1
// expected-error @below {{mismatch in number of loop-carried values and defined values}}
%0:2 = scf.for %i = %n to %n step %n iter_args(%a = %n) -> (index, index) {}

// -----
%n = index.constant 1
// expected-error @below {{0-th region iter_arg and 0-th yielded value have different type: 'index' != 'i1'}}
%0 = scf.for %i = %n to %n step %n iter_args(%a = %n) -> index {
  %no = arith.constant false
  scf.yield %no : i1
}

// -----
%n = index.constant 1
// expected-error @below {{from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
// expected-note @below {{region branch point}}
%0 = scf.for %i = %n to %n step %n iter_args(%a = %n) -> index {}

// -----
%n = index.constant 1
// expected-error @below {{expected induction variable to be same type as bounds and step}}
"scf.for"(%n, %n, %n) ({
^body(%i: i32):
  scf.yield
}) : (index, index, index) -> ()

// -----
// expected-error @below {{expected as many input types as operands (expected 0 got 1)}}
scf.while : (i1) -> () {} do {}

// -----
// expected-error @below {{expects the 'before' region to terminate with 'scf.condition'}}
scf.while : () -> () {
  // expected-note @below {{terminator here}}
  scf.yield
} do {
  scf.yield
}

// -----
%go = arith.constant true
// expected-error @below {{from Operation scf.condition to Region #1: successor operand type #0 'i1' should match successor input type #0 'i8'}}
%0 = scf.while : () -> i1 {
  // expected-note @below {{region branch point}}
  scf.condition(%go) %go : i1
} do {
^body(%a: i8):
  scf.yield
}

// -----
%c = arith.constant true
// expected-error @below {{must have an else block if defining values}}
%0 = scf.if %c -> i1 { scf.yield %c : i1 }

// -----
%c = arith.constant true
// expected-error @below {{from Operation scf.yield to parent: successor operand type #0 'i1' should match successor input type #0 'i8'}}
%0 = scf.execute_region -> i8 {
  // expected-note @below {{region branch point}}
  scf.yield %c : i1
}

// -----
// expected-error @below {{region needs to have at least one block}}
scf.execute_region {}

// -----
%n = index.constant 1
// expected-error @below {{has duplicate case value: 7}}
scf.index_switch %n case 2 { scf.yield } case 7 { scf.yield } case 7 { scf.yield } case 2 { scf.yield } default {}

// -----
%n = index.constant 1
// expected-error @below {{expected each region to return 0 values, but case region #0 returns 1}}
scf.index_switch %n
// expected-note @below {{see yield operation here}}
case 0 { scf.yield %n : index }
default {}

// -----
%n = index.constant 0
// expected-error @below {{constant step operand must be positive}}
scf.parallel (%i) = (%n) to (%n) step (%n) {}

// -----
%n = index.constant 1
// expected-error @below {{expects number of results: 1 to be the same as number of reductions: 0}}
%0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {}

// -----
%n = index.constant 1
%0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
  // expected-error @below {{expected two block arguments with type 'index' in the 0-th reduction region}}
  scf.reduce(%i : index) {
  ^combine(%a: index):
    scf.reduce.return %a : index
  }
}

// -----
%n = index.constant 1
%0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
  scf.reduce(%i : index) {
  ^combine(%a: index, %b: index):
    %no = arith.constant false
    // expected-error @below {{must have type 'index' (the type of the reduction inputs)}}
    scf.reduce.return %no : i1
  }
}

// -----
// expected-error @below {{expected 2 upper bound values, got 1}}
scf.forall (%i, %j) in (4) {}

// -----
scf.forall (%i) in (4) {
  // expected-error @below {{expected only ParallelCombiningOpInterface ops}}
  scf.forall.in_parallel { "my.op"() : () -> () }
}

// -----
%t = "my.value"() : () -> tensor<4xf32>
%0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
  scf.forall.in_parallel {
    // expected-error @below {{may only insert into an output block argument}}
    tensor.parallel_insert_slice %out into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  }
}

// -----
// expected-error @below {{attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
scf.forall (%i) in (4) {} {mapping = ["x"]}
