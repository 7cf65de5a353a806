// The constraints that ODS states, in the order that MLIR checks them.
// RUN: ir-roundtrip %s --dialect %S/Inputs/Checked.td --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics

%v:2 = "x.values"() : () -> (i32, i32)
// expected-error@below {{'c.pair' op operand #1 must be floating-point, but got 'i32'}}
"c.pair"(%v#0, %v#1) : (i32, i32) -> (f32, i32)

// -----

%v:2 = "x.values"() : () -> (i32, f32)
// expected-error@below {{result #0 must be integer, but got 'f32'}}
"c.pair"(%v#0, %v#1) : (i32, f32) -> (f32, i32)

// -----

%v:3 = "x.values"() : () -> (i32, i32, i64)
// expected-error@below {{operand #2 must be variadic of 32-bit signless integer, but got 'i64'}}
"c.segments"(%v#0, %v#1, %v#2) <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i32, i32, i64) -> ()

// -----

// Of two missing attributes, the one whose name sorts first is reported.
// expected-error@below {{requires attribute 'label'}}
"c.attributes"() : () -> ()

// -----

// expected-error@below {{attribute 'width' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive}}
"c.attributes"() <{label = "a", width = 0 : i32}> : () -> ()

// -----

"c.attributes"() <{label = "a", width = 1 : i32}> : () -> ()

// -----

// expected-error@below {{property 'count' failed to satisfy constraint: positive}}
"c.property"() <{count = 0}> : () -> ()

// -----

%v:2 = "x.values"() : () -> (i32, i64)
// expected-error@below {{failed to verify that all of {a, b} have same type}}
"c.match"(%v#0, %v#1) : (i32, i64) -> ()

// -----

// expected-error@below {{region #2 ('rest') failed to verify constraint: region with 1 blocks}}
"c.regions"() ({}, {^bb0:}, {}) : () -> ()

// -----

%v:1 = "x.values"() : () -> (tensor<4xf32>)
// expected-error@below {{inferred type(s) 'tensor<4xf32>' are incompatible with return type(s) of operation 'tensor<?xf32>'}}
// expected-error@below {{failed to infer returned types}}
"c.inferred"(%v#0) : (tensor<4xf32>) -> (tensor<?xf32>)

// -----

// expected-error@below {{failed to verify 'content': 32-bit signless integer or 32-bit float}}
"x.values"() : () -> !c.box<i8>

// -----

// What only C++ can tell is taken on trust.
%v:1 = "x.values"() : () -> (i32)
"c.mystery"(%v#0) : (i32) -> ()
