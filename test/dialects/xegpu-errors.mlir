// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected non-zero rank tensor}}
func.func private @f(!xegpu.tensor_desc<f32>)

// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>) {
  // expected-error @below {{Result shape [8, 16, 2] is not consistent with tensor descriptor}}
  %0 = xegpu.load_nd %d <{packed}> : !xegpu.tensor_desc<8x16xf16> -> vector<8x16x2xf16>
  return
}

// -----
func.func @f(%d: !xegpu.tensor_desc<8x16xf16>) {
  // expected-error @below {{invalid l1_hint: #xegpu.cache_hint<write_back>}}
  xegpu.prefetch_nd %d <{l1_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8x16xf16>
  return
}

// -----
func.func @f(%a: vector<8x16xf16>) {
  // expected-error @below {{K-dimension mismatch.}}
  %0 = xegpu.dpas %a, %a : vector<8x16xf16>, vector<8x16xf16> -> vector<8x16xf32>
  return
}
