module {
  handshake.func private @outside(i32 {a.b}, ...) -> i32 attributes {argNames = ["in0"], resNames = ["out0"]}
  handshake.func @nothing(...) attributes {argNames = [], resNames = []}
  handshake.func @flow(%arg0: i32, %arg1: index, %arg2: i1, %arg3: none, ...) -> (i32, none) attributes {argNames = ["a", "i", "c", "go"], resNames = ["x", "y"]} {
    %0:2 = fork [2] %arg0 : i32
    %1 = lazy_fork [1] %0#0 {note} : i32
    %2 = buffer [2] seq %1 {initValues = [1, 2]} : i32
    %3 = merge %2, %0#1 : i32
    %result, %index = control_merge %3, %arg0 : i32, index
    %4 = mux %arg1 [%result, %arg0] : index, i32
    %trueResult, %falseResult = cond_br %arg2, %4 : i32
    %5 = br %trueResult : i32
    sink %falseResult : i32
    %6 = source
    %dataResult, %addressResults:2 = load [%arg1, %arg1] %5, %6 : index, index, i32
    %dataResult_0, %addressResult = store [%arg1] %dataResult, %arg3 : index, i32
    %7 = pack %arg0, %arg2 : tuple<i32, i1>
    %8:2 = unpack %7 : tuple<i32, i1>
    %9 = join %6, %arg0 : none, i32
    return %8#0, %9 : i32, none
  }
}

