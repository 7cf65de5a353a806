module {
  stream.async.func private @external(%arg0: !stream.resource<*>, %arg1: i32) -> %arg0
  stream.cmd.func private @command(%arg0[%arg1 for %arg2]: !stream.resource<transient> {stream.flag}, %arg3: i32)
  util.func public @resources(%arg0: index, %arg1: !util.buffer, %arg2: i64) attributes {now = #stream.timepoint<immediate> : !stream.timepoint} {
    %0:3 = stream.resource.pack slices({
      [0, 4] = %arg0,
      [2, 9] = %arg0
    }) : index
    %results, %result_timepoint = stream.resource.constants :
      !stream.resource<constant>{%arg0} = dense<1> : tensor<4xi8>
      => !stream.timepoint
    %results_0:2, %result_timepoint_1 = stream.cmd.parameter.load {
      %arg1::%arg1[%arg2] : !stream.resource<constant>{%arg0},
      %arg1::%arg1[%arg2] : !stream.resource<constant>{%arg0}
    } => !stream.timepoint
    util.return
  }
  util.func public @asynchronous(%arg0: !stream.resource<*>, %arg1: index, %arg2: i32, %arg3: !util.buffer, %arg4: i64, %arg5: !stream.channel) {
    %0 = stream.tensor.dispatch @kernels::@main(%arg0, %arg2) : (tensor<?xf32>{%arg1} in !stream.resource<*>{%arg1}, i32) -> tensor<?xf32>{%arg1} in %arg0{%arg1}
    %1 = stream.async.call @external(%arg0[%arg1 to %arg1 for %arg1], %arg2) : (!stream.resource<*>{%arg1}, i32) -> %arg0{%arg1}
    %results, %result_timepoint = stream.async.execute with(%arg0 as %arg6: !stream.resource<*>{%arg1}) -> %arg0{%arg1} {
      %3 = stream.async.fill %arg2, %arg6[%arg1 to %arg1 for %arg1] : i32 -> %arg6 as !stream.resource<*>{%arg1}
      stream.yield %3 : !stream.resource<*>{%arg1}
    } => !stream.timepoint
    %2 = stream.async.collective<broadcast : f32>[%arg1] channel(%arg5) source(%arg2) %arg0[%arg1 to %arg1 for %arg1], %results[%arg1 to %arg1 for %arg1] : !stream.resource<*>{%arg1} -> %results as !stream.resource<*>{%arg1}
    %result, %result_timepoint_0 = stream.async.parameter.gather {
      %arg3[%arg4] -> %arg0[%arg1 to %arg1 for %arg1] : !stream.resource<*>{%arg1},
      %arg3[%arg4] -> %arg0[%arg1 to %arg1 for %arg1] : !stream.resource<*>{%arg1}
    } : !stream.resource<*> => !stream.timepoint
    util.return
  }
  util.func public @commands(%arg0: !stream.resource<transient>, %arg1: index, %arg2: i32, %arg3: !util.buffer, %arg4: i64) {
    %0 = stream.cmd.execute with(%arg0 as %arg5: !stream.resource<transient>{%arg1}) {
      stream.cmd.call @command(rw %arg5[%arg1 for %arg1], %arg2) : (!stream.resource<transient>{%arg1}, i32) -> ()
    } => !stream.timepoint
    %1 = stream.cmd.parameter.scatter {
      %arg0[%arg1 for %arg1] : !stream.resource<transient>{%arg1} -> %arg3::%arg3[%arg4]
    } => !stream.timepoint
    util.return
  }
  stream.executable private @kernels {
    stream.executable.export public @main
  }
}

