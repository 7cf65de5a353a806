module {
  vm.module public @machine {
    vm.global.i32 private mutable @counter = 5 : i32
    vm.import private optional @log(%format : !vm.buffer, i32 ..., %pairs : tuple<i32, i64> ...) -> i32
    vm.export @main as("start")
    vm.initializer {
      vm.return
    }
    vm.func private @main(%arg0: !vm.buffer, %arg1: !vm.ref<?>, %arg2: !vm.list<?>, %arg3: i64) {
      %zero = vm.const.i32 0
      %c-2 = vm.const.i32 -2
      %counter = vm.global.load.i32 @counter : i32
      %ulte = vm.cmp.lte.i32.u %zero, %counter : i32
      %has_log = vm.import.resolved @log : i32
      %0 = vm.call.variadic @log(%arg0, [%zero, %c-2], [(%zero, %arg3), (%counter, %arg3)]) : (!vm.buffer, i32 ..., tuple<i32, i64> ...) -> i32
      %buffer = vm.switch.ref %counter[%arg0, %arg0] else %arg0 : !vm.buffer
      %list = vm.list.alloc %counter : (i32) -> !vm.list<i32>
      vm.cond_fail %0, "the log failed"
      vm.cond_fail %ulte, %0
      vm.br_table %counter {
        default: ^bb2,
        0: ^bb1(%zero : i32),
        1: ^bb2
      }
    ^bb1(%1: i32):  // pred: ^bb0
      vm.return
    ^bb2:  // 2 preds: ^bb0, ^bb0
      vm.return
    }
  }
}

