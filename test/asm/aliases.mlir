// Aliases that are read are expanded. The printer chooses its own.
// RUN: ir-roundtrip --allow-unregistered-dialect %s | FileCheck %s
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s \
// RUN:   | FileCheck %s --check-prefix=LOCAL

!word = i32
#one = 1 : !word
#double = affine_map<(i) -> (i * 2)>

// Those that hold no other come first: types, and then attributes by name.
// CHECK:      !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #loc = loc("inner")
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #distinct = distinct[0]<#map>
// CHECK-NEXT: module {
// LOCAL-NOT: {{^[#!]}}
// LOCAL: module {

// CHECK-NEXT: {a = 1 : i32, b = #set, c = #map, d = #map1, e = #map}
// LOCAL-NEXT: c = affine_map<(d0) -> (d0 * 2)>
"t.op"() {a = #one, b = affine_set<(i) : (i >= 0)>, c = #double,
          d = affine_map<(i) -> (i)>, e = affine_map<(j) -> (2 * j)>} : () -> ()

// CHECK-NEXT: {a = #distinct, b = #loc} : () -> !tuple
"t.op"() {a = distinct[7]<#double>, b = loc("inner")}
    : () -> tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
