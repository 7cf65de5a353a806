// The types of the llvm dialect, and its ranges. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  "t.types"() {a = !llvm.void, b = !llvm.array<2 x array<3 x ptr<1>>>, c = !llvm.func<void ()>, d = !llvm.func<i32 (...)>, e = !llvm.func<ptr (i32, struct<()>, ...)>, f = !llvm.struct<packed (i8, vector<4x!llvm.ptr>)>, g = !llvm.array<1 x !llvm.ppc_fp128>, h = !llvm.struct<(index, !llvm.array<2 x index>, ptr)>, i = !llvm.x86_amx, j = !llvm.func<token (label, metadata)>} : () -> ()
  "t.named"() {a = !llvm.struct<"a b\0A", (i32, struct<"in", packed (struct<"a b\0A">)>)>, b = !llvm.struct<"none", opaque>, c = !llvm.struct<"empty", ()>} : () -> ()
  "t.target"() {a = !llvm.target<"a">, b = !llvm.target<"a", i32, !llvm.ptr, !llvm.void>, c = !llvm.target<"a", 1, 2>, d = !llvm.target<"a", f32, 0>} : () -> ()
  "t.range"() {a = #llvm.constant_range<i32, -4, 12>, b = #llvm.constant_range<i8, 0, -56>, c = #llvm.constant_range<i1, 0, -1>, d = #llvm.constant_range<i128, 0, 18446744073709551617>} : () -> ()
}
