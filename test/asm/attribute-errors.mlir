// Errors in attributes, each in the words and at the place that MLIR gives.
// RUN: not ir-roundtrip --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s

// CHECK: :[[# @LINE + 1]]:9: error: expected attribute value
#a = [1, ]

// -----
// CHECK: :[[# @LINE + 1]]:8: error: expected ',' or ']'
#a = [1 2]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: expected constant integer or floating point value
#a = -true

// -----
// CHECK: :[[# @LINE + 1]]:7: error: integer constant out of range for attribute
#a = [256 : i8]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: integer constant out of range for attribute
#a = [128 : si8]

// -----
// CHECK: :[[# @LINE + 1]]:8: error: negative integer literal not valid for unsigned integer type
#a = [-1 : ui8]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: integer literal not valid for specified type
#a = [1 : none]

// -----
// CHECK: :[[# @LINE + 1]]:16: error: floating point value not valid for specified type
#a = [1.0 : i32]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: unexpected decimal integer literal for a floating point value
#a = [1 : f32]

// -----
// CHECK: :[[# @LINE + 1]]:8: error: hexadecimal float literal should not have a leading minus
#a = [-0x1 : f32]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: hexadecimal float constant out of range for type
#a = [0x10000 : f16]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: expected attribute name
#a = {1 = 2}

// -----
// CHECK: :[[# @LINE + 1]]:7: error: expected valid attribute name
#a = {"" = 1}

// -----
// CHECK: :[[# @LINE + 1]]:13: error: duplicate key 'a' in dictionary attribute
#a = {a, b, "a"}

// -----
// CHECK: :[[# @LINE + 1]]:64: error: duplicate key 'r' in dictionary attribute
#a = {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, r}

// -----
// CHECK: :[[# @LINE + 1]]:8: error: expected '}' in attribute dictionary
#a = {a b}

// -----
// CHECK: :[[# @LINE + 1]]:11: error: expected nested symbol reference identifier
#a = [@a::b]

// -----
// CHECK: :[[# @LINE + 1]]:15: error: expected a 64-bit signed integer or '?'
#a = strided<[1.0]>

// -----
// CHECK: :[[# @LINE + 1]]:17: error: expected ','
#a = strided<[1] 2>

// -----
// CHECK: :[[# @LINE + 1]]:18: error: expected 'offset' after comma
#a = strided<[1], 2>

// -----
// CHECK: :[[# @LINE + 1]]:25: error: expected ':' after 'offset'
#a = strided<[1], offset 2>

// -----
// CHECK: :[[# @LINE + 1]]:14: error: expected '[' after 'distinct'
#a = distinct<>

// -----
// CHECK: :[[# @LINE + 1]]:15: error: expected distinct ID
#a = distinct[a]<>

// -----
// CHECK: :[[# @LINE + 1]]:35: error: expected an unsigned 64-bit integer
#a = distinct[18446744073709551616]<>

// -----
// CHECK: :[[# @LINE + 1]]:19: error: expected '>' to close distinct attribute
#a = distinct[0]<1 2>

// -----
// CHECK: :[[# @LINE + 1]]:23: error: referenced attribute does not match previous definition: 1 : i64
#a = [distinct[0]<1>, distinct[0]<2>]

// -----
// CHECK: :[[# @LINE + 1]]:15: error: undefined symbol alias id 'missing'
#a = [#missing]

// -----
// CHECK: :[[# @LINE + 2]]:21: error: expected location attribute, but got#t.a : i8
#a = #t.a : i8
"t.op"() {a = loc(#a)} : () -> ()
