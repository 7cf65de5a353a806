// Resources print in order of first use. One with no use or no blob is left out.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: a = dense_resource<"two words"> : tensor<1xi8>
// CHECK-SAME: b = dense_resource<first> : tensor<?xi16>
// CHECK-SAME: c = dense_resource<missing>
"t.op"() {a = dense_resource<"two words"> : tensor<1xi8>, b = dense_resource<first> : tensor<?xi16>,
          c = dense_resource<missing> : tensor<1xi8>} : () -> ()

// CHECK: builtin: {
// CHECK-NEXT: "two words": "0x01000000AB",
// CHECK-NEXT: first: "0x020000000100"
// CHECK-NEXT: }
{-# dialect_resources: { builtin: {
  first: "0x020000000100", unused: "0x0100000000", "two words": "0x01000000ab"
} } #-}

// -----
// expected-error @+1 {{expected hex string blob for key 'key'}}
{-# dialect_resources: { builtin: { key: "text" } } #-}

// -----
// expected-error @+1 {{to encode alignment in first 4 bytes}}
{-# dialect_resources: { builtin: { key: "0x0100" } } #-}

// -----
// expected-error @+1 {{but got non-power-of-2 value: 3}}
{-# dialect_resources: { builtin: { key: "0x0300000001" } } #-}

// -----
// MLIR aborts on this one.
// expected-error @+1 {{but got non-power-of-2 value: 0}}
{-# dialect_resources: { builtin: { key: "0x0000000001" } } #-}
