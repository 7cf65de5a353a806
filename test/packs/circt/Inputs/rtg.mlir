module {
  rtg.effect @ask : (i32) -> i32
  rtg.effect @tell : () -> ()
  rtg.sequence @steps(%arg0: i32, %arg1: index) attributes {note} {
    %0 = rtg.set_create %arg0, %arg0 : i32
    %1 = rtg.bag_create (%arg1 x %arg0) : i32
    %2 = rtg.bag_create  : i32
    %3 = rtg.array_create %arg0 : i32
    %4 = rtg.set_cartesian_product %0, %0 : !rtg.set<i32>, !rtg.set<i32>
    %5 = rtg.tuple_create %arg0, %arg1 : i32, index
    %6 = rtg.tuple_extract %5 at 1 : !rtg.tuple<i32, index>
    %7 = rtg.isa.concat_immediate %arg0, %arg0 : i32, i32
    %t0 = rtg.constant #rtgtest.t0 : !rtgtest.ireg
    %8 = rtg.virtual_reg [#rtgtest.t0 : !rtgtest.ireg, #rtgtest.t1 : !rtgtest.ireg]
    %9 = rtg.constant #rtg.tuple<#rtg.isa.label<"a"> : !rtg.isa.label, #rtg.set<1 : i8> : !rtg.set<i8>, #rtg.map<1 : i8 -> true> : !rtg.map<i8 -> i1>> : !rtg.tuple<!rtg.isa.label, !rtg.set<i8>, !rtg.map<i8 -> i1>>
  }
  rtg.target @board : !rtg.dict<block: !rtg.isa.memory_block<80>> {
    %0 = rtg.isa.memory_block_declare [0x0 - 0xff0000000000000001f] : !rtg.isa.memory_block<80>
    rtg.yield %0 : !rtg.isa.memory_block<80>
  }
  rtg.test @check(block = %block: !rtg.isa.memory_block<80>) template "first" target @board {
    %0 = rtg.get_sequence @steps : !rtg.sequence<i32, index>
    %1 = rtg.constant 1 : i32
    %2 = rtg.substitute_sequence %0(%1) : !rtg.sequence<i32, index>
    rtg.with_handlers {
      handle @ask(%arg0: i32, %arg1: !rtg.continuation<i32>) {
        rtg.resume %arg1, %arg0 : <i32>, i32
        rtg.yield
      }
      do {
        %3 = rtg.perform @ask(%1) : (i32) -> i32
        rtg.perform @tell() : () -> none
        rtg.yield
      }
    }
  }
}

