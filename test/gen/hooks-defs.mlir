// The hooks of types and attributes: formats, verifiers, aliases, and a dialect's own parser.
// REQUIRES: mlir-td
// RUN: %cc_plugin %S/Inputs/hooked.c -o %t.so
// DEFINE: %{opt} = ir-roundtrip --dialect %S/Inputs/Hooked.td --load-dialect-plugin=%t.so \
// DEFINE:   --allow-unregistered-dialect --split-input-file
// RUN: %{opt} %s --verify-diagnostics | FileCheck %s
// RUN: %{opt} %s --verify-diagnostics --mlir-print-op-generic | %{opt} | FileCheck %s

// CHECK-DAG: #half = #hooked.ratio<1/2>
// CHECK-DAG: !byte = !hooked.word<1 bytes>

// CHECK: "t.hold"() {a = #half, b = #hooked.ratio<2/3>, c = !byte, d = !hooked.word<2 bytes>}
"t.hold"() {a = #hooked.ratio<1 / 2>, b = #hooked.ratio<0x2 / 3>, c = !hooked.word<1 bytes>,
            d = !hooked.word<2 bytes>} : () -> ()

// CHECK-NEXT: %0 = "t.make"() : () -> !own.q<16>
// CHECK-NEXT: own.keep #own.hot for %0 : !own.q<16>
// CHECK-NEXT: own.keep #own<"very hot"> for %0 : !own.q<16>
%0 = "t.make"() : () -> !own.q<0x10>
"own.keep"(%0) <{mark = #own<"hot">}> : (!own.q<16>) -> ()
"own.keep"(%0) <{mark = #own<"very hot">}> : (!own.q<16>) -> ()

// -----

// expected-error @+1 {{a ratio cannot divide by zero}}
#bad = #hooked.ratio<1/0>

// -----

// expected-error @+1 {{a word must have a byte}}
!bad = !hooked.word<0 bytes>

// -----

// expected-error @+1 {{expected 'q'}}
!bad = !own.fixed<8>
