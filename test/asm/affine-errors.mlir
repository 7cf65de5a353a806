// Errors in affine maps and integer sets.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{redefinition of identifier 'i'}}
"t.op"() {a = affine_map<(i, i) -> ()>} : () -> ()

// -----
// expected-error @+1 {{expected bare identifier}}
"t.op"() {a = affine_map<(1) -> ()>} : () -> ()

// -----
// expected-error @+1 {{use of undeclared identifier}}
"t.op"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----
// expected-error @+1 {{expected '->' or ':'}}
"t.op"() {a = affine_map<(i) (i)>} : () -> ()

// -----
// expected-error @+1 {{expected '(' in affine map range}}
"t.op"() {a = affine_map<(i) -> i>} : () -> ()

// -----
// expected-error @+1 {{missing right operand of binary operator}}
"t.op"() {a = affine_map<(i) -> (i +)>} : () -> ()

// -----
// expected-error @+1 {{missing left operand of binary operator}}
"t.op"() {a = affine_map<(i) -> (* i)>} : () -> ()

// -----
// expected-error @+1 {{no expression inside parentheses}}
"t.op"() {a = affine_map<(i) -> (())>} : () -> ()

// -----
// expected-error @+1 {{unexpected ssa identifier}}
"t.op"() {a = affine_map<(i) -> (%i)>} : () -> ()

// -----
// expected-error @+1 {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(i) -> (i * i)>} : () -> ()

// -----
// expected-error @+1 {{non-affine expression: right operand of mod has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(i) -> (2 mod i)>} : () -> ()

// -----
// expected-error @+1 {{constant too large for index}}
"t.op"() {a = affine_map<(i) -> (9223372036854775808)>} : () -> ()

// -----
// expected-error @+1 {{expected AffineMap, but got IntegerSet}}
"t.op"() {a = affine_map<(i) : (i >= 0)>} : () -> ()

// -----
// expected-error @+1 {{expected IntegerSet, but got AffineMap}}
"t.op"() {a = affine_set<(i) -> (i)>} : () -> ()

// -----
// expected-error @+1 {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"t.op"() {a = affine_set<(i) : (i > 0)>} : () -> ()
