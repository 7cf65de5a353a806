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

// -----

// expected-error @below {{expected sg_data and sg_layout to have the same rank}}
module attributes {a.a = #xegpu.layout<sg_layout = [2, 2], sg_data = [8]>} {}

// -----

// expected-error @below {{expected sg_layout being used with sg_data}}
module attributes {a.a = #xegpu.layout<lane_layout = [2], sg_data = [8]>} {}

// -----

// expected-error @below {{expected at least one of sg_layout, inst_data or lane_layout}}
module attributes {a.a = #xegpu.layout<order = [0]>} {}
