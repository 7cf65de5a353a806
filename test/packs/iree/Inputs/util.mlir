#composite_of_6b = #util.composite<6xi8, [
    dense<1> : vector<2xi8>,
    dense<2> : vector<1xi32>,
]>
module {
  util.global private mutable @count = 3 : i32
  util.global public @blob {data = #composite_of_6b} : !util.buffer
  util.global nested @spare {window = #util.byte_range<16, 8>} : !util.list<?>
  util.initializer attributes {early} {
    util.return
  }
  util.func private @declared(%arg0: tensor<?xf32>, %arg1: i32 {util.flag}) -> (f32 {util.flag})
  util.func private @reuse(%arg0: tensor<?xf32>, %arg1: index) -> (%arg0, %arg0 as tensor<?xi32>, index)
  util.func public @tied(%arg0: tensor<?xf32>, %arg1: index) -> %arg0 attributes {hot} {
    %0:3 = util.call @reuse(%arg0, %arg1) : (tensor<?xf32>, index) -> (%arg0, %arg0 as tensor<?xi32>, index)
    util.return %0#0 : tensor<?xf32>
  }
  util.func public @values(%arg0: index, %arg1: index, %arg2: f32, %arg3: !util.buffer) {
    %0 = util.assume.int %arg0<umin = 1> : index
    %1:2 = util.assume.int
        %arg0[<umin = 1>, <udiv = 4>],
        %arg1[<>, <umax = 9>]
      : index, index {note}
    %2 = util.unfoldable_constant  {note} 7 : i16
    %min, %max = util.range.extents [%arg0 for %arg1], [%arg1 for %arg0] : index
    %3 = util.switch f32 from [%arg2, %arg2] at %arg0 else %arg2 : f32
    %4 = util.list.construct [%arg0 : index, %arg2 : f32] : !util.list<?>
    %5 = util.list.get %4[%arg0] : !util.list<?> -> f32
    util.list.set %4[%arg0], %arg2 : f32 -> !util.list<?>
    %6 = util.list.create : !util.list<f32>
    util.list.set %6[%arg0], %arg2 : !util.list<f32>
    %count = util.global.load @count : i32
    %ptr_count = util.global.address @count : !util.ptr<i32>
    %layer_N_w = util.string.format "layer.{}/{{w}}"(%arg0) : (index) -> !util.buffer
    %7 = util.hoistable_conversion "to_bits" inverts("from_bits") (%arg4 = %arg2) : (f32) -> i32 {
      %8 = arith.bitcast %arg4 : f32 to i32
      util.return %8 : i32
    }
    util.return
  }
}

