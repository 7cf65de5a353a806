module {
  func.func @example0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    %0 = loom.mix %arg0, %arg1 : i32
    %1 = loom.mix %arg0, %arg2 {warp} : (i32, f32) -> f32
    return
  }
  func.func @example1(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.dye %arg0
    loom.dye wet %arg0 in indigo times 3
    loom.dye %arg0 in "sea green" <heat = 60>
    return
  }
  func.func @example2(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.cut %arg0 [0:4, 1:9:2]
    loom.ply (%arg0, %arg1) twist[1, 2] + (%arg1) twist[]
    return
  }
  func.func @example3(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.tag @mill 2.500000e+00 lot 7 of 3 bolt<2x?xf32> {iron = true}
    loom.tag @mill 1.000000e+00 %peg of 1 index attributes {sale}
    return
  }
  func.func @example4(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.gauge w4f12
    loom.call from i32, f32 to index
    loom.call nothing to i1
    return
  }
  func.func @example5(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    %0 = loom.knot(%arg0, %arg2) 2 : i8 <{tight = true}>, i32, f32 -> %arg2 {
    }, {
    }
    return
  }
  func.func @example6(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    %0 = loom.repeat %arg4 to %arg3 with(%arg5 = %arg0) -> i32 {
      loom.end %arg5 : i32
    }
    loom.repeat %arg4 to %arg3 {
    }
    %1 = loom.fold %arg0 : i32 by arith.addi
    %2 = loom.fold %arg0 : i32
      by {
        loom.end
      }
    return
  }
  func.func @example7(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    %hem = loom.join %arg0, %arg1 seams = 2x4 : i32
    %0 = loom.join %arg0, %arg2 seams = [] : (i32, f32) -> i32
    %1 = loom.braid %0, %hem, %0 : i32
    return
  }
  func.func @example8(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.pattern private @plain(i32, f32 {loom.fine}) -> (i32 {loom.soft})
    loom.pattern @twill(%arg4: i32 {loom.fine}) -> i32 attributes {loom.hard} {
      end %arg4 : i32
    }
    return
  }
  func.func @example9(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    %bolt = loom.wind : <*xf32>
    %bolt_0, %yarns:2 = loom.wind : <4x?xi1> from !loom.raw.yarn, !loom.yarn<3>
    return
  }
  func.func @example10(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.end {a = #loom.weave<back : red of i8, blue of !loom.spool<20>>}
  }
  func.func @example11(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    %wide64 = loom.double %arg0 : i32
    %wide128 = loom.double %wide64 : i64
    return
  }
  func.func @example12(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index) {
    loom.seam %arg0 at 31 like @example0 : i32
    return
  }
}

