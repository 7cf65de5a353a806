// What the gpu dialect leaves to C++. The syntax of `gpu.launch`, whose region arguments are not
// written in their order, is in launch.c.
include "asmform/Syntax.td"
def : SyntaxFor<"gpu", "::mlir::gpu">;

include "asmform/dialects/gpu/Checks.td"

// Types and attributes.

def : CxxType<"gpu", "AsyncTokenType", "async.token">;
def : CxxType<"gpu", "SparseDnTensorHandleType", "sparse.dntensor_handle">;
def : CxxType<"gpu", "SparseSpGEMMOpHandleType", "sparse.spgemmop_handle">;
def : CxxType<"gpu", "SparseSpMatHandleType", "sparse.spmat_handle">;

// !gpu.mma_matrix<16x16xf16, "AOp">
def : CxxType<"gpu", "MMAMatrixType", "mma_matrix",
              (ins "ArrayRef<int64_t>":$shape, "Type":$elementType, "StringRef":$operand)>;
def : TypeSyntax<"MMAMatrixType", [{
  `<` each<>(int($shape) `` `x` ``) $elementType `,` string($operand) `>`
}]>;

// assembly = "text", or for a fat binary only "text"
def : Rule<"Object", "$format, $object", "(keyword($format^) `=`)? $object">;

def : Simplify<"KernelTableAttr", "gpu::sortKernels($_self)">;

// Directives.

// async [%a, %b], of which either half may be left out
def : Rule<"AsyncDependencies", "$token, $dependencies", [{
  ( if("!name(results).empty()", "needs to be named when marked 'async'") `async`
    set($token, `!gpu.async.token`) (` ` `[` $dependencies^ `]`)?
  | `[` $dependencies^ `]`)?
}]>;

// add
def : Rule<"AllReduceOperation", "$op", [{
  (match($op, AllReduceOperationAttr($kind)) ` ` keyword($kind))?
}]>;

// : i32, or nothing for index
def : Rule<"LaunchDimType", "$type, $cluster, $x, $y, $z", [{
  (set($type, `index`) | `:` $type)
  (if("$cluster") set($x, $type) set($y, $type) set($z, $type) | drop($x) drop($y) drop($z))
}]>;

// args(%a : f32, %b : memref<4xf32>)
def : Rule<"LaunchFuncOperands", "$values, $types", [{
  (`args` `(` each($values^ `:` $types) `)`)?
}]>;

// <#gpu.select_object<1>>
def : Rule<"OffloadingHandler", "$handler", [{
  (set($handler, `#gpu.select_object`) | `<` $handler `>`)
}]>;

// Ops.

// workgroup(%a : memref<4xf32> {d.attr})
def : Rule<"Attributions", "$word, $count, $attrs", [{
  ( $word `(` each<$count>(arg($body)^ `:` type(arg($body)) dict($attrs)) `)`
  | set($count, "0"))
}]>;

// gpu.func @name(%a: f32) workgroup(...) private(...) kernel attributes {...} { ... }
def : OpSyntax<"gpu.func", [{
  symbol(attr(sym_name)) match($function_type, FunctionType($inputs, $outputs))
  let($plain, "$inputs.size()")
  let($shared, "$_op.hasAttr('workgroup_attributions')
                    ? $_op.getAttr('workgroup_attributions').getInt() : 0")
  let($own, "$body.getNumArguments() - $plain - $shared")
  `(` each<$plain>(arg($body) `` `:` type(arg($body)) dict($arg_attrs) loc(arg($body))) `)`
  set($inputs, "type(arg($body)).take_front($plain)") custom<Results>($outputs, $res_attrs)
  custom<Attributions>(`workgroup`, $shared, $workgroup_attrib_attrs)
  custom<Attributions>(`private`, $own, $private_attrib_attrs)
  ( set(attr(workgroup_attributions), "$_builder.getI64IntegerAttr($shared)")
  | drop(attr(workgroup_attributions)))
  (`kernel` set(attr(gpu.kernel), `unit`))? attr-dict-with-keyword body<keep-terminator>($body)
}]>;

// gpu.warp_execute_on_lane_0(%lane)[32] args(%v : vector<4xf32>) -> (f32) { ... }
def : OpSyntax<"gpu.warp_execute_on_lane_0", [{
  `(` $laneid `)` `` `[` int($warp_size) `]` (`args` `(` $args^ `:` type($args) `)`)?
  (`->` (`(` type($results)^ `)` | next(type($results))))? $warpRegion attr-dict
}]>;

// %thread_id_x
def : ValueNames<"GPU_IndexOp", "results",
                 "$_op.getName().str().drop_front(4) + '_' + stringifyDimension($dimension)">;
