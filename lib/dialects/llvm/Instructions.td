// The ops of the llvm dialect that stand in the body of a function.

// %0 = llvm.icmp "slt" %a, %b : i32
def : OpSyntax<"llvm.icmp llvm.fcmp", [{
  string($predicate) $lhs `,` $rhs attr-dict<hide-defaults> `:` type($lhs)
}]>;

// %0 = llvm.alloca inalloca %n x f32 {alignment = 8 : i64} : (i64) -> !llvm.ptr
def : OpSyntax<"llvm.alloca", [{
  (`inalloca` $inalloca)? $arraySize `x` $elem_type
  (print-if("$alignment == 0") drop($alignment))? attr-dict `:` functional-type($arraySize, $res)
}]>;

// 0, %i, 2
def : Rule<"GEPIndices", "$values, $integers", [{
  each((set($integers, "INT32_MIN") $values | int($integers)))
}]>;

// These two have no text.
def : Rule<"InsertExtractValueElementType", "$member, $container, $position", [{
  if("memberFault($container, $position).empty()", "${memberFault($container, $position)}")
  set($member, "memberAt($container, $position)")
}]>;
def : Rule<"ShuffleType", "$input, $result, $mask", [{
  if("isCompatibleVectorType($input)", "expected an LLVM compatible vector type")
  set($result, "VectorType::get({$mask.size()}, $input.getElementType(), $input.getScalableDims())")
}]>;

// Branches.

// ^bb1(%a, %b : i32, f32)
def : Rule<"Target", "$block, $operands", [{
  $block (`(` $operands^ `:` type($operands) `)` | print-if("false") `(` `)`)?
}]>;

// %a, %b : i32, f32, for the next group of a variadic of variadics
def : Rule<"Group", "$groups, $types", [{
  each<sizes($groups)>($groups)^ `:` each<"sizes($groups)">($types)
}]>;

// [
//   1: ^bb1(%a : i32),
//   2: ^bb2
// ]
def : Rule<"SwitchOpCases", "$flag, $values, $blocks, $operands, $types", [{
  let($cases, "caseValues($values)") `[` `\n`
  ( print-if("$blocks.empty()") `]` drop($values)
  | each<`,` `\n`>(` ` ` ` int($cases)^ `` `:` custom<GroupTarget>($blocks, $operands, $types))
    ( set($values, "DenseElementsAttr::get(VectorType::get({$cases.size()}, $flag), $cases)")
    | drop($values))
    `\n` `]`)
}]>;

// [
// ^bb1(%a : i32),
// ^bb2
// ]
def : Rule<"IndirectBrOpSucessors", "$address, $blocks, $operands, $types", [{
  `[` (each(`\n` custom<GroupTarget>($blocks, $operands, $types))^ `\n`)? `]`
}]>;

def : Rule<"GroupTarget", "$block, $groups, $types", [{
  $block (set(sizes($groups), "0") | `(` custom<Group>($groups, $types) `)`)
}]>;

// Calls.

// ["align"(%p, %n : !llvm.ptr, i32), "cold"()]
def : Rule<"OpBundles", "$operands, $types, $tags", [{
  ( print-if("false") `[` `]` set(sizes($operands), "{}")
  | `[` each(string($tags)^
             `(` (set(sizes($operands), "0") | custom<Group>($operands, $types)) `)`) `]`)
}]>;
def : Rule<"OptionalBundles", "", [{
  ( ` ` custom<OpBundles>($op_bundle_operands, type($op_bundle_operands), $op_bundle_tags)
  | set($op_bundle_sizes, "{}") drop($op_bundle_tags))
}]>;

// @f(%a, %b), or %pointer(%a, %b)
def : Rule<"Callee", "", [{
  (symbol($callee) | next($callee_operands)) `(` $callee_operands `)`
}]>;

// vararg(!llvm.func<i32 (ptr, ...)>)
def : Rule<"VariadicCallee", "", [{ (`vararg` `(` $var_callee_type `)`)? }]>;

// (i32 {llvm.signext}, f32) -> (i32 {llvm.noundef})
def : Rule<"CallSignature", "$inputs, $outputs", [{
  `(` each(type($inputs) dict($arg_attrs)) `)` `->`
  ( print-if("concat(type($outputs)).size() == 1 && (!$res_attrs || $res_attrs[0].empty())")
    type($outputs) drop($res_attrs)
  | `(` (type($outputs)^ dict(next($res_attrs)))? `)`)
}]>;

// !llvm.ptr, (i32) -> (), where the first is that of a pointer that is called
def : Rule<"CalleeTypes", "", [{
  (if("!$callee") next(type($callee_operands)) `,`)? ` `
  custom<CallSignature>($callee_operands, $result)
}]>;

// %0 = llvm.call fastcc tail @f(%a) {will_return} : (i32) -> f32
def : OpSyntax<"llvm.call", [{
  custom<Convention>($CConv)
  match($TailCallKind, TailCallKindAttr($kind)) (set($kind, "0") | keyword($kind))
  custom<Callee>() custom<VariadicCallee>() custom<OptionalBundles>() attr-dict<hide-defaults>
  `:` custom<CalleeTypes>()
}]>;

// %0 = llvm.invoke @f(%a) to ^bb1 unwind ^bb2(%a : i32) : (i32) -> f32
def : OpSyntax<"llvm.invoke", [{
  custom<Convention>($CConv) custom<Callee>()
  `to` custom<Target>($normalDest, $normalDestOperands)
  `unwind` custom<Target>($unwindDest, $unwindDestOperands)
  custom<VariadicCallee>() custom<OptionalBundles>() attr-dict `:` custom<CalleeTypes>()
}]>;

// %0 = llvm.call_intrinsic "llvm.fabs"(%a) : (f32) -> f32
def : OpSyntax<"llvm.call_intrinsic", [{
  $intrin `(` $args `)` custom<OptionalBundles>() attr-dict<hide-defaults>
  `:` ` ` custom<CallSignature>($args, $results)
}]>;

// %0 = llvm.landingpad cleanup (catch %a : !llvm.ptr) (filter %b : !llvm.array<1 x i8>) : i32
def : OpSyntax<"llvm.landingpad", [{
  (`cleanup` $cleanup)? ` `
  each<>(`(` (print-if("isa<LLVM::LLVMArrayType>(type(operands))") `filter` | `catch`)
         operands `:` type(operands) `)` ` `)
  (` ` attr-dict^ | attr-dict) `` `:` type($res)
}]>;
