// IREE's stream dialect: resources, and the asynchronous work on them.
include "Parameters.td"
def : SyntaxFor<"stream", "::mlir::iree_compiler::IREE::Stream">;

// Types and attributes.

// !stream.resource<transient>, or !stream.resource<*>
def : TypeSyntax<"ResourceType", "`<` (`*` set($lifetime, \"0\") | keyword($lifetime)) `>`">;

// #stream.timepoint<immediate>
def : AttrSyntax<"TimepointAttr", "`<` `immediate` `>` set($type, `!stream.timepoint`)">;

// #stream.partitioning_config<"max-concurrency">
// IREE prints <favor-max-concurrency>, which it cannot read. This prints what it can.
def : AttrSyntax<"PartitioningConfigAttr", [{
  let($words, "{'debug', 'min-peak-memory', 'max-concurrency'}")
  let($word, "$words[$favor.getInt()]")
  `<` string($word) if("contains($words, $word)", "unknown favor value: ${$word}") `>`
  set($favor, "IntegerAttr::get(IntegerType::get(32), index_of($words, $word))")
}]>;

// #stream.resource_config<{max_allocation_size = 16, index_bits = 64, memory_model = Unified}>
def : AttrSyntax<"ResourceConfigAttr", [{
  // What the text leaves out. The printer writes every entry.
  (print-if("false") set($maxAllocationSize, "0") set($minBufferOffsetAlignment, "0")
   set($maxBufferRange, "0") set($minBufferRangeAlignment, "0") set($indexBits, "32")
   set($aliasMutableBindings, "false") set($memoryModel, "MemoryModel::Discrete"))?
  `<` `{`
  oilist<`,`>( `max_allocation_size` `=` int($maxAllocationSize)
             | `min_buffer_offset_alignment` `=` int($minBufferOffsetAlignment)
             | `max_buffer_range` `=` int($maxBufferRange)
             | `min_buffer_range_alignment` `=` int($minBufferRangeAlignment)
             | `index_bits` `=` int($indexBits)
             | `alias_mutable_bindings` `=` (int($aliasMutableBindings) | $aliasMutableBindings)
             | `memory_model` `=` keyword($memoryModel))
  custom<TrailingComma>() `}` `>`
}]>;

// Resources.

// [0, 10] = %size, on each line
def : Rule<"PackSliceRanges", "$intervals, $sizes, $types", [{
  ( each(indent(`\n`) `[` int($intervals) `,` int($intervals) `]` `=` $sizes set($types, `index`))^
    custom<TrailingComma>() `\n`
  | set($intervals, `[]`))
}]>;

// !stream.resource<constant>{%size} = dense<1> : tensor<4xi8>, on each line
def : Rule<"ConstantValueList", "$types, $sizes, $values", [{
  each(indent(`\n`) custom<SizeAwareType>($types, $sizes) `=` $values)
}]>;

// Tensors, which have an encoding as well as the resource that holds them.

// %a : tensor<?xf32>{%n} in !stream.resource<staging>{%size}, on each line
def : Rule<"EncodedResourceOperands", "$resources, $types, $sizes, $encodings, $dims", [{
  indent(`\n` each<`,` `\n`>($resources `:` custom<SizedType>($encodings, $dims)
                             `in` custom<SizeAwareType>($types, $sizes))) `\n`
}]>;

// tensor<?xf32>{%n} in $held{%size}, or a type that has no encoding
def : Rule<"Encoded", "$type, $sizes, $encoding, $dims, $held, $plain", [{
  let($first, "isa<Util::UnusedType>($encoding) ? $type : $encoding") type($first)
  (if("isSizeAware($first)") custom<SizesOf>($first, $sizes) | custom<SizesOf>($first, $dims))
  ( set($encoding, `!util.unused`) set($type, $first) $plain
  | `in` set($encoding, $first) $held custom<SizesOf>($type, $sizes))
}]>;

// (tensor<4xf32> in !stream.resource<*>{%size}, i32) -> tensor<4xf32> in %operand{%size}
def : Rule<"EncodedShapedFunctionType", [{
  $operands, $types, $sizes, $encodings, $dims,
  $results, $result_sizes, $result_encodings, $result_dims, $tied
}], [{
  `(` each(custom<Encoded>($types, $sizes, $encodings, $dims, $types, ())) `)` `->`
  let($ties, "tiesOf($tied, $results.size())") custom<KeptIn>($tied, $ties)
  custom<ResultGroup>($results,
    custom<Encoded>($results, $result_sizes, $result_encodings, $result_dims,
                    custom<TiedResult>($operands, $types, $results, $ties), set($ties, "-1")))
}]>;

// Asynchronous ops.

// source(%rank), for the kinds of collective that have a parameter
def : Function<"parameterWord", "$collective", [{
  lookup({"broadcast", "recv", "reduce", "send", "send_recv"},
         {"source", "source", "target", "target", "source_target_pair"},
         stringifyCollectiveKind($collective.getKind())).value_or("")
}]>;
def : Rule<"CollectiveParam", "$collective, $value", [{
  ( if("parameterWord($collective).empty()")
  | let($word, "parameterWord($collective)") keyword($word)
    if("$word == parameterWord($collective)", "expected '${parameterWord($collective)}'")
    `(` $value `)` ` `)
}]>;

// (%resource[%offset to %end for %length], %number)
def : Rule<"DispatchOperands", "$operands, $offsets, $ends, $lengths", [{
  `(` each($operands (print-if("isa<Stream::ResourceType>(type($operands)[$_index])")
                      `[` $offsets `to` $ends `for` $lengths `]`)?) `)`
}]>;

// (%resource as %inside: !stream.resource<*>{%size})
def : Rule<"Captures", "$operands, $types, $sizes, $body", [{
  `(` each($operands `as` arg($body) `` `:` custom<SizedType>($types, $sizes)) `)`
  set(type(arg($body)), $types)
}]>;

// (%resource as %inside: !stream.resource<*>{%size}) -> %resource{%size} { ... }
def : Rule<"ResourceRegion", "$operands, $types, $sizes, $results, $result_sizes, $tied, $body", [{
  custom<Captures>($operands, $types, $sizes, $body)
  (`->` custom<SizedResults>($operands, $types, $results, $result_sizes, $tied)^ | drop($tied))
  body<keep-terminator>($body)
}]>;

def : Rule<"AsyncParameterGatherOperations",
           "$scope, $keys, $offsets, $target, $type, $size, $starts, $ends, $lengths", [{
  custom<GatherRows>($scope, $keys, $offsets, $target, ($starts `to` $ends `for` $lengths), $type,
                     $size)
}]>;
def : Rule<"AsyncParameterScatterOperations",
           "$source, $type, $size, $starts, $ends, $lengths, $scope, $keys, $offsets", [{
  custom<ScatterRows>($source, ($starts `to` $ends `for` $lengths), $type, $size, $scope, $keys,
                      $offsets)
}]>;

// Commands.

def : Rule<"ExplicitResourceRegion", "$operands, $types, $sizes, $body", [{
  custom<Captures>($operands, $types, $sizes, $body) $body
}]>;

// ro %resource[%offset for %length]
def : Rule<"Access", "$access, $resource, $offset, $length", [{
  (`ro` set($access, "1") | `wo` set($access, "2") | `rw` set($access, "3"))
  $resource `[` $offset `for` $length `]`
}]>;

// ro %resource[%offset for %length] : !stream.resource<transient>{%size}, on each line
def : Rule<"DispatchResources", "$resources, $types, $sizes, $offsets, $lengths, $accesses", [{
  each(indent(`\n`) custom<Access>($accesses, $resources, $offsets, $lengths)
       `:` custom<SizeAwareType>($types, $sizes))
}]>;

// (ro %resource[%offset for %length], %number)
def : Rule<"CmdCallOperands", "$operands, $offsets, $lengths, $accesses", [{
  `(` each(( print-if("isa<Stream::ResourceType>(type($operands)[$_index])")
             custom<Access>($accesses, $operands, $offsets, $lengths)
           | $operands)) `)`
}]>;

// (%arg0[%arg1 for %arg2]: !stream.resource<*>, %arg3: i32) -> i32
// In the function's type, the offset and length come after their resource.
def : Rule<"DispatchFunctionSignature", "$type, $arg_attrs, $res_attrs", [{
  match($type, FunctionType($inputs, $outputs)) let($names, "argumentNames($inputs.size())")
  let($input_attrs, "dictionariesOf($arg_attrs, $inputs.size())")
  custom<KeptIn>($arg_attrs, $input_attrs)
  `(` each(ssa-name($names)
           ( print-if("isa<Stream::ResourceType>($inputs)")
             `[` ssa-name($names) `for` ssa-name($names) `]` `` `:` $inputs dict($input_attrs)
             set($inputs, `index`) set($input_attrs, `{}`)
             set($inputs, `index`) set($input_attrs, `{}`)
           | `` `:` $inputs dict($input_attrs))) `)`
  let($output_attrs, "dictionariesOf($res_attrs, $outputs.size())")
  custom<KeptIn>($res_attrs, $output_attrs)
  (`->` custom<ResultGroup>($outputs, ($outputs dict($output_attrs)))^)?
}]>;

def : Rule<"CmdParameterGatherOperations",
           "$scope, $keys, $offsets, $target, $type, $size, $starts, $lengths", [{
  custom<GatherRows>($scope, $keys, $offsets, $target, ($starts `for` $lengths), $type, $size)
}]>;
def : Rule<"CmdParameterScatterOperations",
           "$source, $type, $size, $starts, $lengths, $scope, $keys, $offsets", [{
  custom<ScatterRows>($source, ($starts `for` $lengths), $type, $size, $scope, $keys, $offsets)
}]>;

// workgroups(%a: index) -> (index, index, index) { ... }, or nothing
def : Rule<"WorkgroupCountRegion", "$body", "(`workgroups` custom<CountRegion>($body)^)?">;

// Names of values.

def : Named<"stream.async.constant stream.tensor.constant", "'cst'">;
def : Named<"stream.channel.count", "'ccl_count'">;
def : Named<"stream.channel.create stream.channel.split", "'channel'">;
def : Named<"stream.channel.rank", "'ccl_rank'">;
def : Named<"stream.file.constant", "'file'">;
def : Named<"stream.resource.is_terminal stream.resource.release", "'is_terminal'">;
def : Named<"stream.resource.pack", "">;
def : Named<"stream.tensor.empty", "'empty'">;
foreach query = ["id", "count", "size"] in
def : Named<"stream.dispatch.workgroup." # query,
            "'workgroup_" # query # "_' + to_string($dimension)">;
