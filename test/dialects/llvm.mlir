// The hand-written ops of the llvm dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  module {
    llvm.comdat @table {
      llvm.comdat_selector @any any
    }
    llvm.mlir.global external @plain() {addr_space = 0 : i32} : i32
    llvm.mlir.global private unnamed_addr constant @text("a\00") {addr_space = 3 : i32, alignment = 1 : i64}
    llvm.mlir.global weak_odr hidden thread_local local_unnamed_addr @one(1 : i32) comdat(@table::@any) {addr_space = 0 : i32, dso_local} : i32
    llvm.mlir.global internal @zero() {addr_space = 0 : i32} : !llvm.ptr {
      %0 = llvm.mlir.zero : !llvm.ptr
      llvm.return %0 : !llvm.ptr
    }
    llvm.mlir.alias private protected unnamed_addr @other {dso_local} : i32 {
      %0 = llvm.mlir.addressof @one : !llvm.ptr
      llvm.return %0 : !llvm.ptr
    }
    llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @choose
    llvm.func @choose() -> (!llvm.ptr {llvm.noundef}) {
      %0 = llvm.mlir.zero : !llvm.ptr
      llvm.return %0 : !llvm.ptr
    }
    llvm.func @printf(!llvm.ptr {llvm.noalias}, ...) -> i32
    llvm.func @any(...)
    llvm.func @void()
    llvm.func @usual()
    llvm.func internal hidden unnamed_addr fastcc @all(%arg0: i32 {llvm.signext}, ...) vscale_range(1, 16) comdat(@table::@any) attributes {no_inline, sym_visibility = "private"} {
      llvm.return
    }
  }
  module {
    llvm.func @f(i32) -> i32
    llvm.func @printf(!llvm.ptr, ...) -> i32
    llvm.func @g()
    llvm.func @calls(%arg0: i32, %arg1: !llvm.ptr, %arg2: f32) attributes {personality = @g} {
      llvm.call @g() : () -> ()
      %0 = llvm.call fastcc musttail @f(%arg0) {will_return} : (i32 {llvm.signext}) -> (i32 {llvm.noundef})
      %1 = llvm.call %arg1(%arg2, %arg0) {fastmathFlags = #llvm.fastmath<fast>} : !llvm.ptr, (f32, i32) -> f32
      llvm.call %arg1() : !llvm.ptr, () -> ()
      %2 = llvm.call @printf(%arg1, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) ["a"(%arg0, %arg2 : i32, f32), "b"(), "c"(%arg1 : !llvm.ptr)] : (!llvm.ptr, i32) -> i32
      llvm.call @g() : () -> ()
      %3 = llvm.call_intrinsic "llvm.fabs"(%arg2) ["a"()] : (f32 {llvm.noundef}) -> f32
      llvm.call_intrinsic "llvm.trap"() {fastmathFlags = #llvm.fastmath<nnan>} : () -> ()
      %4 = llvm.mlir.constant(true) : i1
      llvm.intr.assume %4 : i1
      llvm.intr.assume %4 ["align"(%arg1, %arg0 : !llvm.ptr, i32)] : i1
      %5 = llvm.mlir.undef : !llvm.array<0 x ptr>
      %6 = llvm.mlir.zero : !llvm.ptr
      %7 = llvm.invoke @f(%arg0) to ^bb1(%arg0 : i32) unwind ^bb2 : (i32) -> i32
    ^bb1(%8: i32):  // pred: ^bb0
      llvm.invoke fastcc %arg1(%8) to ^bb4 unwind ^bb3 vararg(!llvm.func<void (...)>) ["a"()] {branch_weights = array<i32: 1, 2>} : !llvm.ptr, (i32) -> ()
    ^bb2:  // pred: ^bb0
      %9 = llvm.landingpad cleanup (catch %6 : !llvm.ptr) (filter %5 : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
      llvm.resume %9 : !llvm.struct<(ptr, i32)>
    ^bb3:  // pred: ^bb1
      %10 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
      %11 = llvm.landingpad (catch %6 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
      llvm.unreachable
    ^bb4:  // pred: ^bb1
      llvm.return
    }
  }
  module {
    llvm.func @branches(%arg0: i8, %arg1: !llvm.ptr, %arg2: f32, %arg3: i128) {
      llvm.switch %arg0 : i8, ^bb1 [
        -1: ^bb3(%arg0, %arg2 : i8, f32),
        -56: ^bb1,
        3: ^bb2(%arg1 : !llvm.ptr)
      ] {branch_weights = array<i32: 1, 2, 3, 4>}
    ^bb1:  // 6 preds: ^bb0, ^bb0, ^bb2, ^bb4, ^bb4, ^bb4
      llvm.switch %arg0 : i8, ^bb2(%arg1 : !llvm.ptr) [
      ]
    ^bb2(%0: !llvm.ptr):  // 2 preds: ^bb0, ^bb1
      llvm.indirectbr %0 : !llvm.ptr, [
      ^bb1,
      ^bb3(%arg0, %arg2 : i8, f32)
      ]
    ^bb3(%1: i8, %2: f32):  // 2 preds: ^bb0, ^bb2
      llvm.indirectbr %arg1 : !llvm.ptr, []
    ^bb4:  // no predecessors
      llvm.switch %arg3 : i128, ^bb1 [
        -2: ^bb1,
        4: ^bb1
      ]
    }
  }
  module {
    llvm.func @values(%arg0: i32, %arg1: !llvm.ptr, %arg2: vector<4xf32>, %arg3: !llvm.struct<(i32, array<2 x f32>)>, %arg4: vector<[2]xi8>) {
      %0 = llvm.icmp "ult" %arg1, %arg1 : !llvm.ptr
      %1 = llvm.fcmp "_true" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<nnan>} : vector<4xf32>
      %2 = llvm.alloca inalloca %arg0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr<5>
      %3 = llvm.getelementptr inbounds %arg1[%arg0, 1, -1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
      %4 = llvm.extractvalue %arg3[1, 0] : !llvm.struct<(i32, array<2 x f32>)> 
      %5 = llvm.insertvalue %4, %arg3[1, 1] : !llvm.struct<(i32, array<2 x f32>)> 
      %6 = llvm.shufflevector %arg2, %arg2 [0, -1, 7] : vector<4xf32> 
      %7 = llvm.shufflevector %arg4, %arg4 [0, 0] : vector<[2]xi8> 
      %8 = llvm.cmpxchg %arg1, %arg0, %arg0 acq_rel monotonic : !llvm.ptr, i32
      %9 = llvm.mlir.none : !llvm.token
      %10 = llvm.icmp "eq" %arg4, %arg4 : vector<[2]xi8>
      llvm.return
    }
  }
}
