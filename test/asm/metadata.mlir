// A file's `{-# ... #-}`. Resources of dialects stay if they are used; external ones always do.
// RUN: ir-roundtrip --allow-unregistered-dialect --verify-roundtrip %s | FileCheck %s
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-elide-resource-strings-if-larger=8 %s \
// RUN:   | FileCheck %s --check-prefix=SHORT

"t.op"() {a = dense_resource<used> : tensor<1xi8>} : () -> ()

// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     used: "0x0100000007"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     flag: true,
// CHECK-NEXT:     "a text": "two\0Alines",
// CHECK-NEXT:     blob: "0x04000000AABBCCDD"
// CHECK-NEXT:   }
// CHECK-NEXT: }

// SHORT-NOT:  dialect_resources
// SHORT:      tool: {
// SHORT-NEXT:   flag: true
// SHORT-NEXT: }
{-#
  external_resources: {
    tool: { flag: true, "a text": "two\nlines", blob: "0x04000000aabbccdd" },
    empty: {}
  },
  dialect_resources: { builtin: { unused: "0x0100000001", used: "0x0100000007" } }
#-}
