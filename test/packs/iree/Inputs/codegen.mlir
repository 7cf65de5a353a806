#config = #iree_codegen.lowering_config<tile_sizes = [[4, [8]], {sizes = [2, 2], interchange = [1, 0]}, []]>
#config1 = #iree_cpu.lowering_config<distribution = [64, 64], note = 1 : i8, vector_reduction = [0, [4]]>
#pack_layout = #iree_map.pack_layout<(1, 32, (2, 2)) : (0, 1, (64, 128))>
#pack_map = #iree_map.pack_map<(2, (4, 8)) : (32, (8, 1))>
module {
  func.func private @attributes() attributes {a = #config, b = #config1, c = #iree_cpu.inner_tile_alignments<distribution = [Unknown, Multiple, Equal]>, d = #iree_gpu.lane_increment<16, step = 2, aligned>, e = #iree_gpu.lane_increment<8, aligned>, f = #iree_encoding.padding<[0, ?]>, g = #pack_map, h = #pack_layout, i = #iree_codegen.workgroup_scope<linearize>}
  func.func @parallel(%arg0: tensor<4xf32>, %arg1: index, %arg2: memref<?xf32>) {
    iree_codegen.workgroup_count_hint(%arg1, 4)
    %base_buffer, %offset, %sizes, %strides = iree_codegen.extract_strided_metadata %arg2 : memref<?xf32> -> memref<f32>, index, index, index
    %0:2 = pcf.generic scope(#pcf.sequential) initialize {
      pcf.yield %arg1 : index
    } -> (%arg3: index)
      execute(%ref = %arg0, %ref_0)[%id: index, %count: index]
           : (!pcf.sref<4xf32, sync(#pcf.sequential)>, !pcf.sref<?xf32, #pcf.sequential>)
          -> (tensor<4xf32>, tensor<?xf32>{%arg1}) {
      pcf.return
    }
    pcf.loop scope(#pcf.sequential) count(%arg1)
      execute[%id: index] {
      pcf.return
    }
    return
  }
}

