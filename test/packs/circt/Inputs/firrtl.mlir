module {
  firrtl.circuit "Top" attributes {annotations = [{class = "note"}]} {
    firrtl.layer @Debug  bind {
    }
    firrtl.option @Target {
      firrtl.option_case @Small
      firrtl.option_case @Large
    }
    firrtl.domain @Power [#firrtl.domain.field<"volts", !firrtl.integer>]
    firrtl.extmodule private @Cell<DEPTH: ui32 = 8, KIND: none = "fast">(in a: !firrtl.uint<8> sym @port [{class = "keep"}], out "0th": !firrtl.sint) attributes {defname = "cell"}
    firrtl.extmodule @Empty()
    firrtl.extmodule @Powered(in a: !firrtl.clock domains [p], in p: !firrtl.domain<@Power(volts: !firrtl.integer)>)
    firrtl.intmodule @Probe<LEVEL: si8 = -1>(in x: !firrtl.const.analog<2>) attributes {intrinsic = "probe"}
    firrtl.class @Part(in %label: !firrtl.string, out %labels: !firrtl.list<string>) {
      %0 = firrtl.list.create %label, %label : !firrtl.list<string>
      %1 = firrtl.list.create  : !firrtl.list<path>
      firrtl.propassign %labels, %0 : !firrtl.list<string>
    }
    firrtl.extclass @Outside(out n: !firrtl.integer)
    firrtl.module @Named(in %a_b: !firrtl.clock, in %arg0: !firrtl.reset) attributes {portNames = ["a b", ""]} {
    }
    firrtl.module @Top(in %clock: !firrtl.clock domains [%p], in %p: !firrtl.domain<@Power(volts: !firrtl.integer)>, in %io: !firrtl.const.bundle<on: uint<1>, "1st": vector<uint<8>, 2>> sym [<@on,1,public>], in %e: !firrtl.enum<Idle, Busy = 4: uint<8>, Done>, in %word: !firrtl.alias<Word, uint<8>>, out %open: !firrtl.openbundle<p: probe<uint<1>, @Debug>, back flip: openvector<string, 2>>) attributes {convention = #firrtl<convention scalarized>} {
      %cell_a, %cell_0th = firrtl.instance cell sym @c interesting_name {lowerToBind} @Cell(in a: !firrtl.uint<8> [{class = "here"}], out "0th": !firrtl.sint)
      %inst_a, %inst_p = firrtl.instance "" @Powered(in a: !firrtl.clock domains [p], in p: !firrtl.domain<@Power(volts: !firrtl.integer)>)
      firrtl.instance_choice pick @Empty alternatives @Target { @Small -> @Empty, @Large -> @Empty } ()
      %w, %w_ref = firrtl.wire forceable : !firrtl.vector<uint<8>, 2>, !firrtl.rwprobe<vector<uint<8>, 2>>
      %a_node, %a_node_ref = firrtl.node sym @n %word forceable {name = "a node"} : !firrtl.alias<Word, uint<8>>
      %r = firrtl.reg interesting_name %clock {annotations = [{class = "keep"}]} : !firrtl.clock, !firrtl.uint<8>
      firrtl.connect %r, %word : !firrtl.uint<8>, !firrtl.alias<Word, uint<8>>
      %0 = firrtl.subfield %io[on] : !firrtl.const.bundle<on: uint<1>, "1st": vector<uint<8>, 2>>
      %v = firrtl.subfield %io["1st"] {name = "v"} : !firrtl.const.bundle<on: uint<1>, "1st": vector<uint<8>, 2>>
      %1 = firrtl.subindex %v[1] : !firrtl.const.vector<uint<8>, 2>
      %2 = firrtl.subaccess %v[%r] : !firrtl.const.vector<uint<8>, 2>, !firrtl.uint<8>
      %3 = firrtl.add %1, %2 : (!firrtl.const.uint<8>, !firrtl.uint<8>) -> !firrtl.uint<9>
      %4 = firrtl.multibit_mux %0, %r, %2 : !firrtl.const.uint<1>, !firrtl.uint<8>
      %5 = firrtl.opensubfield %open[p] : !firrtl.openbundle<p: probe<uint<1>, @Debug>, back flip: openvector<string, 2>>
      %6 = firrtl.ref.sub %w_ref[0] : !firrtl.rwprobe<vector<uint<8>, 2>>
      %7 = firrtl.ref.resolve %6 : !firrtl.rwprobe<uint<8>>
      %8 = firrtl.ref.send %7 : !firrtl.uint<8>
      %c-3_si4 = firrtl.constant -3 : !firrtl.sint<4>
      %c340282366920938463463374607431768211455_ui128 = firrtl.constant 340282366920938463463374607431768211455 : !firrtl.uint<128>
      %c9_ui = firrtl.constant 9 : !firrtl.uint
      %c1_asyncreset = firrtl.specialconstant 1 : !firrtl.asyncreset
      %invalid_analog3 = firrtl.invalidvalue : !firrtl.analog<3>
      %9 = firrtl.integer -12345678901234567890123
      %WIDTH = firrtl.verbatim.expr "`WIDTH + 1" : () -> !firrtl.uint<8>
      %10 = firrtl.istag %e Busy : !firrtl.enum<Idle, Busy = 4: uint<8>, Done>
      %11 = firrtl.tagextract %e : !firrtl.enum<Idle, Busy = 4: uint<8>, Done>
      %12 = firrtl.not %11 : (!firrtl.uint<3>) -> !firrtl.uint<3>
      %13 = firrtl.subtag %e[Busy] : !firrtl.enum<Idle, Busy = 4: uint<8>, Done>
      %14 = firrtl.enumcreate Busy(%13) : (!firrtl.uint<8>) -> !firrtl.enum<Idle, Busy = 4: uint<8>, Done>
      firrtl.match %e : !firrtl.enum<Idle, Busy = 4: uint<8>, Done> {
        case Busy(%arg0) {
          firrtl.matchingconnect %r, %arg0 : !firrtl.uint<8>
        }
        case Idle(%arg0) {
        }
        case Done(%arg0) {
        }
      }
      %part = firrtl.object @Outside(out n: !firrtl.integer)
      %15 = firrtl.object.subfield %part[n] : !firrtl.class<@Outside(out n: !firrtl.integer)>
      %rail = firrtl.domain.create(%15) : !firrtl.domain<@Power(volts: !firrtl.integer)>
      %16 = firrtl.domain.subfield %rail[volts] : !firrtl.domain<@Power(volts: !firrtl.integer)>
      %m_r = firrtl.mem  Old {depth = 4 : i64, name = "m", portNames = ["r"], readLatency = 0 : i32, writeLatency = 1 : i32} : !firrtl.bundle<addr: uint<2>, en: uint<1>, clk: clock, data flip: uint<8>>
      firrtl.printf %clock, %10, "%d" (%r) : !firrtl.clock, !firrtl.uint<1>, !firrtl.uint<8>
      firrtl.fprintf %clock, %10, "log%d"(%r), "%d"(%11) {name = "log"} : !firrtl.clock, !firrtl.uint<1>, !firrtl.uint<8>, !firrtl.uint<3>
      firrtl.stop %clock, %10, 1 : !firrtl.clock, !firrtl.uint<1>
      %17 = firrtl.int.generic "plus" <N: i32 = 1> %r : (!firrtl.uint<8>) -> !firrtl.uint<8>
      %store = chirrtl.seqmem interesting_name  Undefined  : !chirrtl.cmemory<vector<uint<8>, 2>, 16>
      %port_data, %port_port = chirrtl.memoryport Read %store {name = "port"} : (!chirrtl.cmemory<vector<uint<8>, 2>, 16>) -> (!firrtl.vector<uint<8>, 2>, !chirrtl.cmemoryport)
    }
  }
}

