// StableHLO takes a quantized type only if it can store its zero points.
// REQUIRES: project-stablehlo
// RUN: ir-roundtrip --project %project-stablehlo %s --split-input-file --verify-diagnostics

func.func @edge(%x: tensor<2x!quant.uniform<i8:f32, 0.5:-128>>) {
  %0 = stablehlo.abs %x : tensor<2x!quant.uniform<i8:f32, 0.5:-128>>
  return
}

// -----

func.func @beyond(%x: tensor<2x!quant.uniform<i8:f32, 0.5:128>>) {
  // expected-error @+1 {{operand #0 must be}}
  %0 = stablehlo.abs %x : tensor<2x!quant.uniform<i8:f32, 0.5:128>>
  return
}

// -----

func.func @second(%x: tensor<2x!quant.uniform<i8<-8:7>:f32:0, {0.5:7, 0.5:-9}>>) {
  // expected-error @+1 {{operand #0 must be}}
  %0 = stablehlo.abs %x : tensor<2x!quant.uniform<i8<-8:7>:f32:0, {0.5:7, 0.5:-9}>>
  return
}
