module {
  moore.module private @Leaf(in %a : !moore.l8, out b : !moore.l8, in %c_d "c d" : !moore.f32) {
    moore.output %a : !moore.l8
  }
  moore.module @Top(in %s : !moore.ustruct<{n: i32, "a b": queue<string, 4>, w: array<2 x l1>}>) {
    %0 = moore.constant -3 : l8
    %1 = moore.constant h1XZ : l12
    %2 = moore.constant b10XZ {note} : l5
    %3 = moore.constant 18446744073709551616 : i80
    %4 = moore.constant 1 : i1
    %5 = moore.constant_real 1.500000e+00 : f32
    %leaf.b = moore.instance "leaf" @Leaf(a: %0: !moore.l8, "c d": %5: !moore.f32) -> (b: !moore.l8)
    %v = moore.variable %leaf.b : <l8>
    %a_b = moore.net name "a b" wire : <l8>
    moore.assign %a_b, %leaf.b : l8
    %6 = moore.logic_to_int %leaf.b : l8
    %7 = moore.case_eq %0, %leaf.b : l8
    moore.output
  }
  moore.coroutine private @task(%arg0: !moore.time) attributes {start = #moore.fvint<hZ0 : 8>} {
    moore.return
  }
  moore.func.dpi private @foreign(in %a : !moore.i8, out b : !moore.i16, inout %c : !moore.i32, return d : !moore.i64)
}

