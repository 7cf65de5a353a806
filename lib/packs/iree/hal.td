// IREE's hal dialect: devices, buffers, command buffers and executables.
include "Shaped.td"
def : SyntaxFor<"hal", "::mlir::iree_compiler::IREE::HAL">;

// Types, which only C++ defines.

class HalType<string name, string mnemonic, list<string> interfaces = []>
    : CxxType<"hal", name # "Type", mnemonic> {
  let traits = interfaces;
}
def : HalType<"Allocator", "allocator">;
def : HalType<"Buffer", "buffer", ["InferTypeSizeInterface", "ReferenceTypeInterface"]>;
def : HalType<"BufferView", "buffer_view", ["InferTypeSizeInterface", "ReferenceTypeInterface"]>;
def : HalType<"Channel", "channel">;
def : HalType<"CommandBuffer", "command_buffer">;
def : HalType<"Device", "device", ["ReferenceTypeInterface"]>;
def : HalType<"Event", "event">;
def : HalType<"Executable", "executable">;
def : HalType<"Fence", "fence">;
def : HalType<"File", "file">;
def : HalType<"Semaphore", "semaphore">;

// Attributes.

// #hal.executable.target<"llvm-cpu", "embedded-elf-x86_64", {cpu = "generic"}>
def : AttrSyntax<"ExecutableTargetAttr", [{
  `<` $backend `,` $format (set($configuration, `{}`) | `,` $configuration) `>`
}]>;
def : Alias<"ExecutableTargetAttr", "'executable_target_' + asWord($format.getValue().lower())">;

// #hal.executable.object<{path = "a.o", data = dense<1> : vector<4xi8>}>
def : AttrSyntax<"ExecutableObjectAttr", [{
  `<` `{` oilist<`,`>(`path` `=` $path | `data` `=` qualified($data)) `}` `>`
}]>;

// #hal.executable.objects<{#target = [#object, #object]}>
def : AttrSyntax<"ExecutableObjectsAttr", [{
  `<` `{` each($targets `=` $targetObjects) `}` `>`
}]>;

// #hal.device.target<"local", {ordinal = 1 : index}, [#target, #target]>
def : AttrSyntax<"DeviceTargetAttr", [{
  `<` $deviceID
  ( set($configuration, `{}`) custom<Targets>($executable_targets)
  | `,` $configuration custom<Targets>($executable_targets)) `>`
}]>;
def : Rule<"Targets", "$targets", "(`,` `[` each(qualified($targets))^ `]`)?">;
def : Alias<"DeviceTargetAttr", [{
  auto ordinal = $configuration.get("ordinal");
  auto suffix = ordinal && isa<IntegerAttr>(ordinal) ? "_" + to_string(ordinal.getInt()) + "_" : "";
  return "device_target_" + asWord($deviceID.getValue().lower() + suffix);
}]>;

def : Alias<"PipelineLayoutAttr", "'pipeline_layout'">;

// , [0, 3], the bits that are set; or nothing if all are
def : Rule<"Queues", "$mask", [{
  ( set($mask, "-1")
  | let($queues, "filter(range(64), [](auto i) { return ($mask >> i & 1) != 0; })")
    `,` custom<Integers>($queues)
    set($mask, "accumulate($queues, 0, [](auto bits, auto i) { return bits | 1 << i; })"))
}]>;

// #hal.device.affinity<@device, [0, 3]>
def : AttrSyntax<"DeviceAffinityAttr DevicePromiseAttr", [{
  `<` symbol($device) custom<Queues>($queue_mask) `>`
}]>;

// Tensors and allocators.

// tensor<4xi1> as tensor<4xi8>, or one type for both
def : Rule<"TypeAlias", "$encoding, $storage", [{
  type($encoding) (set($storage, type($encoding)) | `as` $storage)
}]>;

// [(%device, %queues : !hal.device, i64)], with a line for each
def : Rule<"DeviceQueueAffinityList", "$devices, $types, $queues", [{
  `[` indent(`\n` each<`,` `\n`>(`(` $devices `,` $queues `:` $types `,` `i64` `)`)) `\n` `]`
}]>;

// Executables.

def : Rule<"WorkgroupCountRegion", "$body", "custom<CountRegion>($body)">;

// (%device: !hal.device) -> i1 { ... }
def : Rule<"ExportConditionRegion", "$body", [{
  custom<RegionArguments>($body) `->` (`i1` | `(` `i1` `)`) body<keep-terminator>($body)
}]>;

def : OpSyntax<"hal.executable.condition", [{
  custom<ExportConditionRegion>($body) attr-dict-with-keyword
  set($function_type, `(!hal.device) -> i1`)
}]>;

// #target if(%device: !hal.device) -> i1 { ... } ordinal(1) = [#object], with a line for each
def : Rule<"TargetConditionObjects", "$targets, $ordinals, $objects, $regions", [{
  indent(`\n` each<`,` `\n`>(
    $targets match($regions, $region) (`if` custom<ExportConditionRegion>($region)^)?
    `ordinal` `(` int($ordinals) `)` `=` $objects)) `\n`
}]>;

// hal.executable.constant.block(%device: !hal.device) -> (i32, i32) as ("a", "b") { ... }
def : OpSyntax<"hal.executable.constant.block", [{
  custom<Signature>($body, $function_type, $arg_attrs, $res_attrs)
  `as` (print-if("$keys.size() == 1") each(string($keys)^) | ` ` `(` each(string($keys)) `)`)
  attr-dict-with-keyword body<keep-terminator>($body)
}]>;

// Names of values.

def : Named<"hal.allocator.allocate hal.buffer.subspan hal.buffer_view.buffer", "'buffer'">;
def : Named<"hal.allocator.import", "'did_import', 'mapped'">;
def : Named<"hal.allocator.resolve_memory_properties", "'memory_types', 'buffer_usage'">;
def : Named<"hal.allocator.select", "'device', 'queue_affinity'">;
def : Named<"hal.buffer.allocation.discard", "'was_terminal'">;
def : Named<"hal.buffer.allocation.is_terminal", "'is_terminal'">;
def : Named<"hal.buffer.length", "'length'">;
def : Named<"hal.buffer_usage", "'buffer_usage'">;
def : Named<"hal.buffer_view.create", "'view'">;
def : Named<"hal.channel.create hal.channel.split", "'channel'">;
def : Named<"hal.channel.rank_and_count", "'ccl_rank', 'ccl_count'">;
def : Named<"hal.command_buffer.create", "'cmd'">;
def : Named<"hal.device.allocator", "'allocator'">;
def : Named<"hal.device.queue.alloca", "'transient_buffer'">;
def : Named<"hal.devices.count", "'device_count'">;
def : Named<"hal.element_type", "'element_type_' + to_string($type)">;
def : Named<"hal.encoding_type", "$encoding ? nullptr : 'dense_row_major'">;
def : Named<"hal.ex.file.from_memory", "'memory_file'">;
def : Named<"hal.executable.create", "'executable'">;
def : Named<"hal.executable.export.ordinal", "'ordinal'">;
def : Named<"hal.executable.lookup", "'exe'">;
def : Named<"hal.executable.lookup.function", "'function_id'">;
def : Named<"hal.fence.await", "'status'">;
def : Named<"hal.fence.create hal.fence.join", "'fence'">;
def : Named<"hal.memory_type", "'memory_type'">;

foreach query = ["id", "count", "size"] in
def : Named<"hal.interface.workgroup." # query,
            "'workgroup_" # query # "_' + 'xyz'.substr($dimension, 1)">;

def : ValueNames<"hal.device.resolve", "results", [{
  map_range(type(results), [](auto t) {
    return isa<DeviceType>(t) ? "device" : isa<AllocatorType>(t) ? "allocator" : "queue_affinity";
  })
}]>;

def : ValueNames<"hal.devices.get", "results", [{
  auto source = $index.getDefiningOp();
  auto value = source && source.hasTrait<ConstantLike>() ? source.getAttr("value") : nullptr;
  return "device_" + (value && isa<IntegerAttr>(value) ? to_string(value.getInt()) : "n");
}]>;
