module {
  hw.module @Signals(in %n : i2, in %s : !hw.struct<f: i1>, in %v : !hw.array<4xi1>, in %x : i8) {
    %0 = llhd.constant_time <5ns, 1d, 2e>
    %record = llhd.sig %s : !hw.struct<f: i1>
    %some_bits = llhd.sig name "some bits" %v : !hw.array<4xi1>
    %1 = llhd.sig.struct_extract %record["f"] : <!hw.struct<f: i1>>
    %2 = llhd.sig.array_get %some_bits[%n] : <!hw.array<4xi1>>
    %3:2 = datapath.compress %x, %x, %x : i8 [3 -> 2]
    hw.output
  }
  func.func @tokens(%arg0: !dc.token, %arg1: i8) {
    %0:2 = dc.fork [2] %arg0
    %1 = dc.pack %0#0, %arg1 : i8
    %token, %output = dc.unpack %1 : !dc.value<i8>
    %2 = dc.to_esi %0#1 : !dc.token
    %3 = dc.from_esi %2 : <i0>
    %4 = loopschedule.pipeline II =  2 trip_count =  8 iter_args(%arg2 = %arg1) : (i8) -> i8 {
      %5 = arith.cmpi ult, %arg2, %arg1 : i8
      loopschedule.register %5 : i1
    } do {
      %5 = loopschedule.pipeline.stage start = 0 {
        loopschedule.register %arg2 : i8
      } : i8
      loopschedule.terminator iter_args(%5), results(%5) : (i8) -> i8
    }
    return
  }
  ssp.instance @loop of "CyclicProblem" [II<2>] {
    library {
      operator_type @Add [latency<1>]
      operator_type @Free
    }
    resource {
      resource_type @Unit [limit<1>]
    }
    graph {
      %0:2 = operation<@Add> @first(@last [dist<1>]) uses[@Unit] [t<0>]
      operation<> @last(%0#0, %0#1 [#ssp.dist<2>], @first)
    }
  }
  systemc.module @Leaf (%a: !systemc.in<!systemc.uint<8>>, %b: !systemc.out<!systemc.uint<8>>) {
    %copy = systemc.func {
      %0 = systemc.signal.read %a : !systemc.in<!systemc.uint<8>>
      systemc.signal.write %b, %0 : !systemc.out<!systemc.uint<8>>
      %held = systemc.cpp.variable %0 : !systemc.uint<8>
      %blank = systemc.cpp.variable : !systemc.lv_base
    }
  }
  systemc.module @Tree () {
    %leaf = systemc.instance.decl  @Leaf : !systemc.module<Leaf(a: !systemc.in<!systemc.uint<8>>, b: !systemc.out<!systemc.uint<8>>)>
    %wire = systemc.signal  named : !systemc.signal<!systemc.uint<8>>
    systemc.ctor {
      systemc.instance.bind_port %leaf["b"] to %wire : !systemc.module<Leaf(a: !systemc.in<!systemc.uint<8>>, b: !systemc.out<!systemc.uint<8>>)>, !systemc.signal<!systemc.uint<8>>
    }
  }
  systemc.cpp.func externC private @same(%value: i32) -> i32 {
    systemc.cpp.return %value : i32
  }
}

