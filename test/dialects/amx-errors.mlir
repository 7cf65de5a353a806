// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{bad row height: 17}}
  %0 = amx.tile_zero : !amx.tile<17x16xf32>
  return
}

// -----
func.func @f() {
  // expected-error @below {{bad column width: 65}}
  %0 = amx.tile_zero : !amx.tile<16x65xi8>
  return
}

// -----
func.func @f(%a: !amx.tile<8x8xbf16>, %c: !amx.tile<4x4xf32>) {
  // expected-error @below {{bad mult shape: 4 x 4 x 4}}
  %0 = amx.tile_mulf %a, %a, %c : !amx.tile<8x8xbf16>, !amx.tile<8x8xbf16>, !amx.tile<4x4xf32>
  return
}
