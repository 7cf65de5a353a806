module {
  hw.module @Registers(in %c : !seq.clock, in %r : i1, in %d : i8, in %wide : i80, in %first : !seq.immutable<i8>) {
    %plain = seq.compreg %d, %c : i8
    %all_of_it = seq.compreg.ce sym @full name "all of it" %d, %c, %r reset %r, %d initial %first : i8
    %shift = seq.shiftreg[2] %d, %c, %r reset %r, %d powerOn %d : i8
    %f = seq.firreg %d clock %c sym @f reset async %r, %d preset 200 : i8
    %g_g = seq.firreg %wide clock %c reset sync %r, %wide preset 1208925819614629174706175 {name = "g g"} : i80
    %0 = seq.const_clock low
    hw.output
  }
  hw.module @Storage(in %c : !seq.clock, in %r : i1, in %d : i8, in %i : i2) {
    %m = seq.hlmem @m %c, %r : <4x2xi8>
    seq.write %m[%i, %r] %d wren %r {latency = 1 : i64} : !seq.hlmem<4x2xi8>
    %m_rdata = seq.read %m[%i, %r] rden %r {latency = 0 : i64} : !seq.hlmem<4x2xi8>
    %m_rdata_0 = seq.read %m[%i, %r] {latency = 2 : i64} : !seq.hlmem<4x2xi8>
    %out, %full, %empty, %almostEmpty = seq.fifo depth 4  almost_empty 1 in %d rdEn %r wrEn %r clk %c rst %r : i8
    %out_1, %full_3, %empty_2, %almostFull, %almostEmpty_4 = seq.fifo depth 4 rd_latency 2 almost_full 3 almost_empty 1 in %d rdEn %r wrEn %r clk %c rst %r : i8
    hw.output
  }
}

