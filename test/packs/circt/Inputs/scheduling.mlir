module {
  hw.module @Pipe(in %x : i8, in %c : !seq.clock, in %g : i1) {
    %sum, %done = pipeline.scheduled "two"(%a : i8 = %x) stall(%g) clock(%c) reset(%g) go(%g) entryEn(%s0_enable)  {note} -> (sum : i8) {
      pipeline.stage ^bb1 regs("kept" = %a : i8 gated by [%s0_enable, %s0_enable], %a : i8) pass(%a : i8, "by" = %a : i8)
    ^bb1(%kept: i8, %s1_reg1: i8, %s1_pass0: i8, %by: i8, %s1_enable: i1):  // pred: ^bb0
      pipeline.stage ^bb2
    ^bb2(%s2_enable: i1):  // pred: ^bb1
      pipeline.return %x : i8
    }
    %done_0 = pipeline.unscheduled() clock(%c) go(%g) entryEn(%s0_enable)  -> () {
      pipeline.return
    }
    hw.output
  }
  hw.module @Grid(in %rows : !hw.array<2xi8>, in %columns : !hw.array<3xi4>) attributes {bounds = #msft.physical_bounds<x: [0, 9], y: [1, 8]>, places = #msft.location_vec<i3, [<1, 2, 3>, *, #msft.physloc<DSP, 4, 5, 6>]>} {
    %0 = msft.systolic.array [%rows : 2 x i8] [%columns : 3 x i4] pe (%arg0, %arg1) -> (i8) {
      msft.pe.output %arg0 : i8
    }
    hw.output
  }
  msft.instance.hierarchy @Grid {
    msft.instance.dynamic @Grid::@cell {
      msft.pd.location M20K x: 1 y: 2 n: 3
      msft.pd.reg_location i2 [*, <1, 2, 3>]
    }
  }
  kanagawa.design @D {
    kanagawa.container sym @Leaf {
      %data = kanagawa.port.input "data" sym @in : i1
      %data.val = kanagawa.port.read %data : !kanagawa.portref<in i1>
      %w = kanagawa.wire.output @w, %data.val : i1
      %loop, %loop.out = kanagawa.wire.input @loop : i1
      %parent = kanagawa.path [#kanagawa.step<parent : !kanagawa.scoperef> : !kanagawa.scoperef]
    }
    kanagawa.class sym @Owner {
      %leaf = kanagawa.container.instance @leaf, <@D::@Leaf>
      %leaf.in.ref = kanagawa.get_port %leaf, @in : !kanagawa.scoperef<@D::@Leaf> -> !kanagawa.portref<in i1>
      kanagawa.method @copy(%x: i8)  -> i8 {
        %0 = kanagawa.sblock (%arg0 : i8 = %x) -> i8 attributes {maxThreads = 2 : i64} {
          kanagawa.sblock.return %arg0 : i8
        }
        kanagawa.return %0 : i8
      }
      kanagawa.method @idle()  -> () {
        kanagawa.return
      }
    }
  }
}

