// A file's ops go in a module, unless they are one module already.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file %s | FileCheck %s

// CHECK: module @only attributes {t.flag} {
// CHECK-NEXT: }
module @only attributes {t.flag} {}

// -----
// CHECK:      module {
// CHECK-NEXT:   module @a {
// CHECK-NEXT:   }
// CHECK-NEXT:   module @"b c" attributes {sym_visibility = "private"} {
builtin.module @a {}
"builtin.module"() <{sym_name = "b c", sym_visibility = "private"}> ({^body:}) : () -> ()

// -----
// Inherent attributes may stand among the others.
// CHECK: module @old {
"builtin.module"() ({^body:}) {sym_name = "old"} : () -> ()

// -----
// `builtin.` goes without saying only directly inside a module.
// CHECK:      "t.region"() ({
// CHECK-NEXT:   builtin.module {
// CHECK-NEXT:     %0 = unrealized_conversion_cast to i1
"t.region"() ({
  builtin.module {
    %x = builtin.unrealized_conversion_cast to i1
  }
}) : () -> ()

// -----
// CHECK:      module {
// CHECK-NEXT: }
