#device_target_local_task = #hal.device.target<"local-task"> : !hal.device
#executable_target_embedded_elf = #hal.executable.target<"llvm-cpu", "Embedded-ELF", {cpu = "generic"}>
#pipeline_layout = #hal.pipeline.layout<bindings = [#hal.pipeline.binding<storage_buffer>]>
#device_target_local_1_ = #hal.device.target<"local", {ordinal = 1 : index}, [#executable_target_embedded_elf]> : !hal.device
module {
  util.global private @first = #device_target_local_1_
  util.global private @second = #device_target_local_task
  hal.executable.source private @kernels attributes {objects = #hal.executable.objects<{#executable_target_embedded_elf = [#hal.executable.object<{path = "k.o", data = dense<1> : vector<2xi8>}>]}>} {
    hal.executable.export public @main ordinal(0) layout(#pipeline_layout) count(%arg0: !hal.device, %arg1: index) -> (index, index, index) {
      hal.return %arg1, %arg1, %arg1 : index, index, index
    }
  }
  hal.executable private @linked {
    hal.executable.variant public @cpu target(#executable_target_embedded_elf) {
      hal.executable.condition(%arg0: !hal.device) -> i1 {
        %true = arith.constant true
        hal.return %true : i1
      }
      hal.executable.constant.block() -> (i32, i32) as ("rows", "columns") {
        %c4_i32 = arith.constant 4 : i32
        hal.return %c4_i32, %c4_i32 : i32, i32
      }
    }
  }
  util.func public @host(%arg0: !hal.buffer_view, %arg1: index, %arg2: i64, %arg3: i32, %arg4: !hal.fence, %arg5: !hal.fence, %arg6: !hal.command_buffer, %arg7: !util.buffer) attributes {here = #hal.device.affinity<@first, [0, 3, 63]>, later = #hal.device.promise<@second>} {
    %c2 = arith.constant 2 : index
    %device_2 = hal.devices.get %c2 : !hal.device
    %device_n = hal.devices.get %arg1 : !hal.device
    %element_type_f16 = hal.element_type<f16> : i32
    %0 = hal.tensor.import %arg0 "input" : !hal.buffer_view -> tensor<4xsi32> as tensor<4xi32>
    %device, %queue_affinity = hal.allocator.select from([
      (%device_2, %arg2 : !hal.device, i64),
      (%device_n, %arg2 : !hal.device, i64)
    ]) type(%arg3) usage(%arg3) : !hal.device, i64
    %buffer = hal.buffer_view.buffer<%arg0 : !hal.buffer_view> : !hal.buffer
    hal.device.queue.execute.indirect<%device_2 : !hal.device> affinity(%arg2) wait(%arg4) signal(%arg5) commands(%arg6) bindings([
      (%buffer : !hal.buffer)[%arg1, %c2],
      (%buffer : !hal.buffer)[%c2, %arg1]
    ]) flags("None")
    io_parameters.gather<%device_2 : !hal.device> affinity(%arg2) wait(%arg4) signal(%arg5) {
      %arg7[%arg2] -> %buffer[%arg1 for %c2] : !hal.buffer
    }
    %1 = hal.dispatch.extern "main"[%arg1](%0) : (tensor<4xi32>) -> %0 count(%arg8: !hal.device, %arg9: index) -> (index, index, index) {
      hal.return %arg9, %arg9, %arg9 : index, index, index
    } layout(#pipeline_layout) objects({
      #executable_target_embedded_elf ordinal(1) = [],
      #executable_target_embedded_elf if(%arg8: !hal.device) -> i1 {
        %true = arith.constant true
        hal.return %true : i1
      } ordinal(2) = []
    })
    %buffer_0, %storage = hal_inline.buffer.allocate.initialized source(%arg7 : !util.buffer)[%c2, %arg1] alignment(%c2) : !hal.buffer{%arg1} in !util.buffer
    util.return
  }
}

