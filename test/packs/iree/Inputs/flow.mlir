module {
  flow.executable private @kernels {
    flow.executable.export public @scale as("scale_v2") workgroups(%arg0: index) -> (index, index, index) {
      flow.return %arg0, %arg0, %arg0 : index, index, index
    }
    flow.executable.export public @shift
  }
  flow.func private @external(%arg0: tensor<?xf32> {flow.flag}, %arg1: index) -> %arg0 as tensor<?xi32>
  util.global private @weights = #flow.parameter.named<"model"::"w0", {lazy}> : tensor<4xf32>
  util.func public @dispatches(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>, %arg2: index, %arg3: !util.buffer, %arg4: i64) {
    %0:2 = flow.dispatch {@kernels::@scale_v2, @kernels::@shift}[%arg2](%arg0, %arg2) : (tensor<?xf32>{%arg2}, index) -> (%arg0{%arg2}, tensor<?x?xi8>{%arg2, %arg2})
    %1 = flow.call @external(%arg0, %arg2) : (tensor<?xf32>{%arg2}, index) -> %arg0 as tensor<?xi32>{%arg2}
    %2 = flow.tensor.update %arg1, %arg0[%arg2] : tensor<2xf32> -> %arg0 as tensor<?xf32>{%arg2}
    %3 = flow.dispatch.region[%arg2] -> (tensor<?xf32>{%arg2}) {
      flow.return %arg0 : tensor<?xf32>
    } count(%arg5: index) -> (index, index, index) {
      flow.return %arg5, %arg5, %arg5 : index, index, index
    }
    %4 = flow.dispatch.workgroups[%arg2](%arg1) : (tensor<2xf32>) -> %arg1 =
        (%arg5: !iree_tensor_ext.dispatch.tensor<readwrite:tensor<2xf32>>) {
      %workgroup_id_1 = flow.dispatch.workgroup.id[1] : index
      flow.return
    }
    %5 = flow.parameter.load %arg3::%arg3[%arg4] : tensor<4xf32>
    flow.tensor.trace "both" = [%arg0 : tensor<?xf32>{%arg2}, %arg1 : tensor<2xf32>]
    util.return
  }
}

