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

// Names of values.

foreach query = ["id", "count", "size"] in
def : ValueNames<"flow.dispatch.workgroup." # query, "$result",
                 "'workgroup_" # query # "_' + to_string($dimension)">;
def : ValueNames<"flow.channel.count", "$result", "'channel_count'">;
def : ValueNames<"flow.channel.default", "$result", "'default_channel'">;
def : ValueNames<"flow.channel.rank", "$result", "'channel_rank'">;
def : ValueNames<"flow.channel.split", "$result", "'channel'">;
