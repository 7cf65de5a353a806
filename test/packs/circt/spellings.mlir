// What CIRCT reads in one spelling and prints in another.
// REQUIRES: project-circt
// RUN: ir-roundtrip --project %project-circt %s | FileCheck %s
// RUN: ir-roundtrip --project %project-circt %s --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=LOCATIONS

// CHECK-LABEL: @folded
// CHECK-SAME: in %a : i12, in %b : !hw.array<2xarray<3xi1>>
// CHECK-SAME: a = 7 : i8
// CHECK-SAME: b = #hw.param.expr.add<#hw.param.expr.mul<#hw.param.decl.ref<"n">, 5>, 4> : i8
// CHECK-SAME: c = #hw.param.expr.and<#hw.param.verbatim<"v">, #hw.param.decl.ref<"n">> : i8
// CHECK-SAME: d = 127 : i8
// CHECK-SAME: e = "ab"
// CHECK-SAME: f = #hw<innerSym[<@x,1,public>, <@y,2,private>]>
hw.module.extern @folded(in %a : !hw.int<#hw.param.expr.mul<3, 4>>,
                         in %b : !hw.array<2 x !hw.array<3 x i1>>) attributes {
  a = #hw.param.expr.clog2<100> : i8,
  b = #hw.param.expr.add<#hw.param.decl.ref<"n">,
                         #hw.param.expr.shl<#hw.param.expr.add<1, #hw.param.decl.ref<"n">>, 2>> : i8,
  c = #hw.param.expr.and<#hw.param.decl.ref<"n">, -1, #hw.param.verbatim<"v">> : i8,
  d = #hw.param.expr.shru<-1, 1> : i8,
  e = #hw.param.expr.str.concat<"a", "b">,
  f = #hw<innerSym[<@y,2,private>, <@x,1,public>]>
}

// CHECK-LABEL: @files
// CHECK-SAME: a = #hw.output_file<"a", excludeFromFileList, includeReplicatedOps>
// CHECK-SAME: b = #hw.output_file<"b", includeReplicatedOps>
hw.module.extern @files() attributes {
  a = #hw.output_file<"a", includeReplicatedOps, excludeFromFileList>,
  b = #hw.output_file<"b", includeReplicatedOps>
}

// CHECK-LABEL: @windows
// CHECK-SAME: <base = 0x0, last = 0xf, burst_specs = <<fixed, len = 1>>>
// CHECK-SAME: <base = 0x10, last = 0x1f, burst_specs = <<fixed, len = 1>, <incr, len = 2>>>
// CHECK-SAME: <base = 0x20, last = 0xffffffffffffffff, burst_specs = <<incr, len = 2>>>
hw.module.extern @windows() attributes {a = #axi4.window_set<
  <base = 16, last = 0xffffffffffffffff, burst_specs = <<incr, len = 2>, <incr, len = 2>>>,
  <base = 0, last = 31, burst_specs = <<fixed, len = 1>>>>}

// CHECK-LABEL: hw.module @names(in %renamed : i3, in %0 "" : i1)
hw.module @names(in %x renamed : i3, in %7 : i1) {
  // CHECK: %w = sv.wire : !hw.inout<i1>
  %0 = sv.wire name "w" : !hw.inout<i1>
  // CHECK: sv.xmr "top", "pc"
  %1 = sv.xmr top, pc : !hw.inout<i1>
  sv.initial {
    // CHECK: case b00x: {
    sv.case case plain %x : i3
    case bx: { sv.verbatim "short" }
  }
}

// LOCATIONS: hw.module.extern @located(in %a : i1 loc("a"), out b : i1)
hw.module.extern @located(in %a : i1 loc("a"), out b : i1 loc(unknown))
// LOCATIONS: sv.func private @declared(in %a : i1 loc("a"), out b : i1 loc("b"))
sv.func private @declared(in %a : i1 loc("a"), out b : i1 loc("b"))
