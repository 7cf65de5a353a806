// Text that the llvm, xevm, omp and acc dialects read, but print in another way.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s
// RUN: ir-roundtrip %s --allow-unregistered-dialect \
// RUN:   --dialect %mlir_include/mlir/Dialect/LLVMIR/LLVMOps.td | FileCheck %s

// Each of the dialect's files is whole, with what is built in.
// RUN: fmt-verify -w --summary %mlir_include/mlir/Dialect/LLVMIR/LLVMOps.td > %t
// RUN: fmt-verify -w --summary %mlir_include/mlir/Dialect/LLVMIR/LLVMTypes.td >> %t
// RUN: fmt-verify -w --summary %mlir_include/mlir/Dialect/LLVMIR/ROCDLOps.td >> %t
// RUN: not grep incomplete %t

// A group of bits is a keyword, and any other set of them a string.
// CHECK: #llvm.di_composite_type<flags = Public>
// CHECK: #llvm.di_composite_type<flags = "Public|Vector">
// CHECK: #llvm.di_composite_type<flags = Private>
"t.flags"() {a = #llvm.di_composite_type<flags = "Public">,
             b = #llvm.di_composite_type<flags = "Vector|Public">,
             c = #llvm.di_composite_type<flags = Bit0>} : () -> ()

// CHECK: xevm.memfence <{addrspace = #xevm.addr_space<generic>, scope = #xevm.mem_scope<lane>}>
xevm.memfence <{scope = #xevm.mem_scope<lane>}>

// CHECK: llvm.mlir.global external @plain() {addr_space = 0 : i32} : !llvm.array<2 x ptr>
llvm.mlir.global @plain() : !llvm.array<2 x !llvm.ptr<0>>

// CHECK: llvm.func @usual(i64){{$}}
llvm.func external ccc @usual(i64 loc("a.c":1:2)) -> !llvm.void

// CHECK: llvm.func @members
llvm.func @members(%n: i64, %s: !llvm.struct<(i32, array<2 x f32>)>) -> f32 {
  // CHECK-NEXT: llvm.call @usual(%arg0) : (i64) -> ()
  llvm.call ccc none @usual(%n) [] : (i64) -> ()
  // CHECK-NEXT: llvm.alloca %arg0 x i8 : (i64) -> !llvm.ptr
  %0 = llvm.alloca %n x i8 {alignment = 0 : i64} : (i64) -> !llvm.ptr
  // CHECK-NEXT: llvm.extractvalue %arg1[1, 0]
  %1 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  llvm.return %1 : f32
}

// CHECK: func.func @clauses
func.func @clauses(%p: !llvm.ptr, %i: i32) {
  // CHECK-NEXT: map_clauses(always, tofrom)
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to, from, always) capture(ByRef)
      -> !llvm.ptr
  // CHECK-NEXT: omp.wsloop schedule(static, none, simd) {
  omp.wsloop schedule(static, simd) {
    // CHECK-NEXT: step (%arg1) {
    omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) collapse(1) {
      omp.yield
    }
  }
  // CHECK: acc.kernels async(%arg1 : i32) {
  acc.kernels async([#acc.device_type<host>], %i : i32) {
    acc.terminator
  }
  return
}
