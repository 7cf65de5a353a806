// Text that is kept for want of a hook behaves as the real thing, as far as the .td file tells.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --dialect %S/Inputs/Kept.td --split-input-file > %t
// RUN: FileCheck %s < %t
// RUN: ir-roundtrip %t --dialect %S/Inputs/Kept.td --split-input-file | FileCheck %s

// Spaces, line breaks and comments do not tell two types apart. The first spelling is printed.
// CHECK: @spaces(%arg0: !loom.cloth<4 x ? x f32,"a b">) -> !loom.cloth<4 x ? x f32,"a b">
func.func @spaces(%a: !loom.cloth<4 x ? x f32,"a b">) -> !loom.cloth< 4x?xf32 , "a b" > {
  return %a : !loom.cloth<4x? xf32, // a comment
                          "a b">
}

// CHECK: @one_line(!loom.cloth<warp = [1, 2], weft = 3>)
func.func private @one_line(!loom.cloth<
  warp = [1,	2], // a comment
  weft = 3
>)

// CHECK: @no_comment(!loom.cloth<a//b>)
func.func private @no_comment(!loom.cloth<a//b>)

// -----

// It has the interfaces of its def.
// CHECK: @layout(memref<4x!loom.yarn<2>, #loom.weave<2>, 1>)
func.func private @layout(memref<4x!loom.yarn<2>, #loom.weave<2>, 1>)
// An attribute that no def describes may have any.
// CHECK: @unknown_layout(memref<4xf32, #loom.twill<2>, #loom.shelf>)
func.func private @unknown_layout(memref<4xf32, #loom.twill<2>, #loom.shelf>)
// CHECK: "loom.stain"() <{value = #loom.dye<red> : i8}>
"loom.stain"() <{value = #loom.dye<red> : i8}> : () -> ()
// CHECK: "loom.stain"() <{value = #loom.count<3> : i32}>
"loom.stain"() <{value = #loom.count<3> : i32}> : () -> ()
// The type that is written after it is its type.
// CHECK: loom.mix #loom.dye<red> : i8
// CHECK-NEXT: arith.addi %0, %0 : i8
%mixed = loom.mix #loom.dye<red> : i8
%sum = arith.addi %mixed, %mixed : i8

// -----

// It has the alias of its def.
// CHECK: #motif = #loom.motif<rose>
// CHECK: module attributes {loom.a = #motif}
module attributes {loom.a = #loom.motif<rose>} {}

// -----

// A declarative parent is parsed if the end of the kept text can be found, and is kept too if not.
// CHECK:      loom.a = #loom.hem<16, <1>>
// CHECK-SAME: loom.b = #loom.hem<0x10, [1]>
// CHECK-SAME: loom.c = #loom.hem<0x10, <1> twice>
// CHECK-SAME: loom.d = #loom.seam<32, <0x10, [1]>>
// CHECK-SAME: loom.e = #loom.label<<@a::@b>>
module attributes {
  loom.a = #loom.hem<0x10, #loom.knot<1>>,
  loom.b = #loom.hem<0x10, [1]>,
  loom.c = #loom.hem<0x10, <1> twice>,
  loom.d = #loom.seam<0x20, <0x10, [1]>>,
  loom.e = #loom.label<<@a::@b>>
} {
  // CHECK: loom.sew <0x10, [1]>
  loom.sew <0x10, [1]>
}

// -----

// What gets an alias, a number or a blob in the output does so inside kept text too.
// CHECK: #distinct = distinct[0]<7 : i64>
// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK: loom.a = #loom.knot<#map, #distinct, distinct[1]<>, distinct[2]<>>
// CHECK-SAME: loom.b = distinct[2]<>
// CHECK-SAME: loom.c = #loom.knot<distinct[1]<>>
// CHECK-SAME: loom.d = #loom.knot<distinct[2]<>>
// CHECK-SAME: loom.e = #loom.knot<dense_resource<pattern> : tensor<1xi8>>
// CHECK: pattern: "0x0100000007"
#shift = affine_map<(i) -> (i + 1)>
#mark = distinct[5]<7>
module attributes {
  loom.a = #loom.knot<#shift, #mark, distinct[9]<>, distinct[0]<>>,
  loom.b = distinct[0]<>,
  loom.c = #loom.knot<distinct[9]<>>,
  loom.d = #loom.knot<distinct[0]<>>,
  loom.e = #loom.knot<dense_resource<pattern> : tensor<1xi8>>
} {}
{-# dialect_resources: { builtin: { pattern: "0x0100000007" } } #-}
