// How many operands, results, regions and successors an op may have.
// RUN: ir-roundtrip %s --dialect %S/Inputs/Checked.td --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{'c.nothing' op requires zero operands}}
"c.nothing"(%v#0) : (i32) -> ()

// -----

// Results are counted before operands, and regions before both.
%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{requires zero results}}
"c.nothing"(%v#0) : (i32) -> (i32)

// -----

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{requires zero regions}}
"c.nothing"(%v#0) ({}) : (i32) -> (i32)

// -----

// expected-error@below {{requires a single operand}}
"c.inferred"() : () -> (i32)

// -----

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{requires one result}}
"c.inferred"(%v#0) : (i32) -> ()

// -----

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{expected 2 operands, but found 1}}
"c.pair"(%v#0) : (i32) -> (i32, i32)

// -----

%v:2 = "x.values"() : () -> (i32, f32)
// expected-error@below {{expected 2 or more results}}
"c.pair"(%v#0, %v#1) : (i32, f32) -> (i32)

// -----

// expected-error@below {{expected 1 or more operands, but found 0}}
"c.segments"() : () -> ()

// -----

// expected-error@below {{requires one region}}
"c.loop"() : () -> ()

// -----

// expected-error@below {{expected 1 or more regions}}
"c.regions"() : () -> ()

// -----

// expected-error@below {{requires 1 successor but found 0}}
"c.jump"() : () -> ()

// -----

%v:2 = "x.values"() : () -> (i32, f32)
// expected-error@below {{result group starting at #2 requires 0 or 1 element, but found 2}}
"c.pair"(%v#0, %v#1) : (i32, f32) -> (i32, i32, index, index)

// -----

%v:2 = "x.values"() : () -> (i32, i32)
// expected-error@below {{operand count (2) does not match with the total size (3) specified in attribute 'operandSegmentSizes'}}
"c.segments"(%v#0, %v#1) <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i32, i32) -> ()

// -----

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{'operandSegmentSizes' attribute cannot have negative elements}}
"c.segments"(%v#0) <{operandSegmentSizes = array<i32: 1, 1, -1>}> : (i32) -> ()

// -----

%v:3 = "x.values"() : () -> (i32, f32, f32)
// expected-error@below {{operand group starting at #1 requires 0 or 1 element, but found 2}}
"c.segments"(%v#0, %v#1, %v#2) <{operandSegmentSizes = array<i32: 1, 0, 2>}> : (i32, f32, f32) -> ()

// -----

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{groups count (1) does not match with the total size (2) specified in attribute 'sizes'}}
"c.groups"(%v#0) <{sizes = array<i32: 1, 1>}> : (i32) -> ()

// -----

%v:4 = "x.values"() : () -> (i32, i32, i32, f32)
"c.segments"(%v#0, %v#1, %v#2, %v#3) <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i32, i32, i32, f32) -> ()
