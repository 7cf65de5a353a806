module attributes {calyx.entrypoint = "main"} {
  hw.module.extern @prim<W: i32>(in %x : i8, out y : i8) attributes {filename = "prim.sv"}
  calyx.comb_component @pass(%in: i8) -> (%out: i8) {
    calyx.wires {
      calyx.assign %out = %in : i8
    }
  }
  calyx.component @main(%go: i1 {go}, %reset: i1 {reset}, %clk: i1 {clk}, %a: i8, %b: i8) -> (%done: i1 {done}) {
    %r.in, %r.write_en, %r.clk, %r.reset, %r.out, %r.done = calyx.register @r : i8, i1, i1, i1, i8, i1
    %p.in, %p.out = calyx.instance @p of @pass : i8, i8
    %q.x, %q.y = calyx.primitive @q of @prim<W: i32 = 8> : i8, i8
    %s.left, %s.right, %s.out = calyx.std_add @s : i8, i8, i8
    %d.clk, %d.reset, %d.go, %d.left, %d.right, %d.out_quotient, %d.done = calyx.std_divu_pipe @d : i1, i1, i1, i8, i8, i8, i1
    %m.addr0, %m.addr1, %m.write_data, %m.write_en, %m.clk, %m.read_data, %m.done = calyx.memory @m <[4, 4] x 8> [2, 2] : i2, i2, i8, i1, i1, i8, i1
    calyx.wires {
      calyx.group @store {
        %store.go = calyx.group_go %go ? %go : i1
        calyx.assign %r.in = %store.go ? %s.out : i8
        calyx.group_done %r.done : i1
      }
      calyx.static_group latency<3> @timed {
        %0 = calyx.cycle 0
        %1 = calyx.cycle [1:3]
      }
    }
    calyx.control {
      calyx.seq {
        calyx.enable @store
        calyx.invoke @r[inner = m](%r.in = %a) -> (i8)
      }
    }
  } {toplevel}
}

