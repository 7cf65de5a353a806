// IREE's flow dialect: dispatches and the tensors between them.
include "Parameters.td"
def : SyntaxFor<"flow", "::mlir::iree_compiler::IREE::Flow">;

// workgroups(%a: index) -> (index, index, index) { ... }, or nothing
def : Rule<"WorkgroupCountRegion", "$body", "(`workgroups` custom<CountRegion>($body)^)?">;

// The same, after `count`.
def : Rule<"DispatchWorkgroupsCountRegion", "$body", "(` ` `count` custom<CountRegion>($body)^)?">;

// (%a: !iree_tensor_ext.dispatch.tensor<readonly:tensor<4xf32>>) { ... }
def : Rule<"DispatchWorkgroupBody", "$operand_types, $result_types, $body", [{
  `(` each(arg($body) `` `:` type(arg($body))) `)` body<isolated, keep-terminator>($body)
}]>;

// %0 = flow.dispatch.region[%n] -> (tensor<?xf32>{%n}) { ... } count(...) -> (...) { ... }
def : OpSyntax<"flow.dispatch.region", [{
  (`[` $workload^ `]` | `[` `]` print-if("false"))?
  (`->` `(` custom<ShapedTypeList>(type($result), $result_dims) `)`)?
  attr-dict-with-keyword body($body, flow.return)
  custom<DispatchWorkgroupsCountRegion>($workgroup_count)
}]>;

// %a : tensor<?xf32>{%size}, %b : tensor<4xf32>
def : Rule<"ShapedOperandList", "$values, $types, $sizes", [{
  each($values `:` custom<SizedType>($types, $sizes))
}]>;

// Checks. A rule reads the right number of sizes; a declarative format and generic form do not.

def : Function<"dynamicCount", "$types", [{
  sum(map_range(concat($types), [](auto t) {
    auto held = isa<TensorExt::DispatchTensorType>(t) ? t.getBoundType() : t;
    return isa<ShapedType>(held) ? sizeCount(held) : 0;
  }))
}]>;
class HasSizes<string ops, string values, string sizes>
    : Check<ops, "dynamicCount(type(" # values # ")) == " # sizes # ".size()",
            "value set has ${dynamicCount(type(" # values # "))} dynamic dimensions but only ${"
            # sizes # ".size()} dimension values are attached">;

def : HasSizes<"flow.dispatch.tie_shape flow.tensor.tie_shape", "$operand", "$dynamic_dims">;
def : HasSizes<"flow.tensor.barrier flow.tensor.clone flow.tensor.encode flow.tensor.transfer",
               "$operand", "$operand_dims">;
def : HasSizes<"flow.tensor.bitcast flow.tensor.load flow.tensor.reshape flow.tensor.slice",
               "$source", "$source_dims">;
def : HasSizes<[{flow.tensor.alloca flow.tensor.bitcast flow.tensor.empty flow.tensor.encode
                 flow.tensor.reshape flow.tensor.slice flow.tensor.splat}],
               "$result", "$result_dims">;
def : HasSizes<"flow.tensor.update", "$update", "$update_dims">;
def : HasSizes<"flow.tensor.store flow.tensor.update", "$target", "$target_dims">;
def : HasSizes<"flow.tensor.trace", "$values", "$value_dims">;
def : Check<"flow.tensor.encode",
            "areCompatibleShapes(type($operand).getShape(), type($result).getShape())",
            "the operand shape and result shape are not compatible">;

// Names of values.

foreach query = ["id", "count", "size"] in
def : ValueNames<"flow.dispatch.workgroup." # query, "$result",
                 "'workgroup_" # query # "_' + to_string($dimension)">;
def : ValueNames<"flow.channel.count", "$result", "'channel_count'">;
def : ValueNames<"flow.channel.default", "$result", "'default_channel'">;
def : ValueNames<"flow.channel.rank", "$result", "'channel_rank'">;
def : ValueNames<"flow.channel.split", "$result", "'channel'">;
