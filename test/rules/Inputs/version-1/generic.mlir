"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example0"}> ({
  ^bb0(%arg53: i32, %arg54: i32, %arg55: f32, %arg56: index):
    %12 = "loom.mix"(%arg53, %arg54) : (i32, i32) -> i32
    %13 = "loom.mix"(%arg53, %arg55) {warp} : (i32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example1"}> ({
  ^bb0(%arg49: i32, %arg50: i32, %arg51: f32, %arg52: index):
    "loom.dye"(%arg49) <{dips = 1 : i64}> : (i32) -> ()
    "loom.dye"(%arg49) <{dips = 3 : i64, shade = "indigo", wet}> : (i32) -> ()
    "loom.dye"(%arg49) <{dips = 1 : i64, heat = 60 : i32, shade = "sea green"}> : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example2"}> ({
  ^bb0(%arg45: i32, %arg46: i32, %arg47: f32, %arg48: index):
    "loom.cut"(%arg45) <{by = array<i64: 1, 2>, high = array<i64: 4, 9>, low = array<i64: 0, 1>}> : (i32) -> ()
    "loom.ply"(%arg45, %arg46, %arg46) <{strands = array<i32: 2, 1>, twists = [[1, 2], []]}> : (i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example3"}> ({
  ^bb0(%arg41: i32, %arg42: i32, %arg43: f32, %arg44: index):
    "loom.tag"() <{care = {iron = true}, count = 3 : i8, kind = !loom.bolt<2x?xf32>, maker = @mill, weight = 2.500000e+00 : f32}> {lot = 7 : i64} : () -> ()
    "loom.tag"() <{count = 1 : i8, kind = index, maker = @mill, weight = 1.000000e+00 : f32}> {hook = "peg", sale} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example4"}> ({
  ^bb0(%arg37: i32, %arg38: i32, %arg39: f32, %arg40: index):
    "loom.gauge"() <{warp = 4 : i32, weft = 12 : i32}> : () -> ()
    "loom.call"() <{signature = (i32, f32) -> index}> : () -> ()
    "loom.call"() <{signature = () -> i1}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example5"}> ({
  ^bb0(%arg33: i32, %arg34: i32, %arg35: f32, %arg36: index):
    %11 = "loom.knot"(%arg33, %arg35) <{kind = 2 : i8, tied = 1 : i64, tight = true}> ({
    }, {
    }) : (i32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example6"}> ({
  ^bb0(%arg25: i32, %arg26: i32, %arg27: f32, %arg28: index):
    %7 = "loom.repeat"(%arg28, %arg25) ({
    ^bb0(%arg31: index, %arg32: i32):
      "loom.end"(%arg32) : (i32) -> ()
    }) : (index, i32) -> i32
    "loom.repeat"(%arg28) ({
    ^bb0(%arg30: index):
      "loom.end"() : () -> ()
    }) : (index) -> ()
    %8 = "loom.fold"(%arg25) ({
    ^bb0(%arg29: i32):
      %10 = "arith.addi"(%arg29, %arg29) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "loom.end"(%10) : (i32) -> ()
    }) : (i32) -> i32
    %9 = "loom.fold"(%arg25) ({
      "loom.end"() : () -> ()
    }) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example7"}> ({
  ^bb0(%arg21: i32, %arg22: i32, %arg23: f32, %arg24: index):
    %4 = "loom.join"(%arg21, %arg22) <{label = "hem", seams = array<i64: 2, 4>}> : (i32, i32) -> i32
    %5 = "loom.join"(%arg21, %arg23) <{seams = array<i64>}> : (i32, f32) -> i32
    %6 = "loom.braid"(%5, %4, %5) : (i32, i32, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example8"}> ({
  ^bb0(%arg16: i32, %arg17: i32, %arg18: f32, %arg19: index):
    "loom.pattern"() <{arg_attrs = [{}, {loom.fine}], function_type = (i32, f32) -> i32, res_attrs = [{loom.soft}], sym_name = "plain"}> ({
    }) {sym_visibility = "private"} : () -> ()
    "loom.pattern"() <{arg_attrs = [{loom.fine}], function_type = (i32) -> i32, sym_name = "twill"}> ({
    ^bb0(%arg20: i32):
      "loom.end"(%arg20) : (i32) -> ()
    }) {loom.hard} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example9"}> ({
  ^bb0(%arg12: i32, %arg13: i32, %arg14: f32, %arg15: index):
    %2 = "loom.wind"() : () -> !loom.bolt<*xf32>
    %3:3 = "loom.wind"() : () -> (!loom.bolt<4x?xi1>, !loom.raw.yarn, !loom.yarn<3>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example10"}> ({
  ^bb0(%arg8: i32, %arg9: i32, %arg10: f32, %arg11: index):
    "loom.end"() {a = #loom.weave<back : red of i8, blue of !loom.spool<20>>} : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example11"}> ({
  ^bb0(%arg4: i32, %arg5: i32, %arg6: f32, %arg7: index):
    %0 = "loom.double"(%arg4) : (i32) -> i64
    %1 = "loom.double"(%0) : (i64) -> i128
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32, index) -> (), sym_name = "example12"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index):
    "loom.seam"(%arg0) <{bit = 31 : i64, like = @example0}> : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

