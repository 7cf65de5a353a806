module {
  arc.define @Invert(%arg0: i1, %arg1: !arc.arrayref<2xi8>) -> i1 {
    arc.output %arg0 : i1
  }
  func.func @storage(%arg0: !arc.storage) {
    %in_a = arc.root_input "a", %arg0 : (!arc.storage) -> !arc.state<i1>
    %out_b = arc.root_output "b", %arg0 : (!arc.storage) -> !arc.state<i1>
    arc.sim.instantiate @Bench as %arg1 {
    }
    arc.sim.instantiate @Bench as %arg1 runtime ("debug") attributes {note} {
    }
    return
  }
  sim.func.dpi private @call(in %a : i1, inout %b : i8, out "c d" : i8, return r : i32) attributes {signature = !sim.dpi_functy<in "a" : i1, return "r" : i8>}
  hw.module @Bench(in %c : !seq.clock, in %a : i1, in %n : i2, in %s : !hw.struct<f: i1>, in %v : !hw.array<4xi1>, in %q : !ltl.sequence, in %p : !ltl.property) {
    sim.clocked_terminate %c, %a, failure, verbose
    sim.clocked_pause %c, %a, quiet
    %any = verif.symbolic_value : i2
    %0 = verif.has_been_reset %a, async %a
    %1 = ltl.and %a, %a : i1, i1
    %2 = ltl.or %a, %q : i1, !ltl.sequence
    %3 = ltl.intersect %q, %p : !ltl.sequence, !ltl.property
    %4 = ltl.clock %1, posedge %a : i1
    %5 = dbg.struct {"a": %a, "n": %n} {note} : i1, i2
    %6 = dbg.array [%a, %a] : i1
    %7 = dbg.array []
    %8 = dbg.struct {}
    %9 = synth.aig.and_inv not %a, %a {note} : i1
    %10 = hwarith.constant -2 : si3
    hw.output
  }
  verif.simulation @Run {} {
  ^bb0(%clock: !seq.clock, %init: i1):
    verif.yield %init, %init : i1, i1
  }
  fsm.machine @Toggle(%arg0: i1) attributes {initialState = "On"} {
    %count = fsm.variable "count" {initValue = 0 : i4} : i4
    fsm.state @On
  }
}

