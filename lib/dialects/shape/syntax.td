// The syntax that the shape dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"shape", "::mlir::shape">;

// %0 = shape.const_shape [2, 3] : tensor<2xindex>
def : OpSyntax<"shape.const_shape", [{
  let($extents, "qualified($shape).getValues()")
  set($shape, "$_builder.getIndexTensorAttr($extents)")
  (` ` ` ` attr-dict^ `` | ` `) `[` each(int($extents)) `]` `:` type($result)
}]>;

// %c2 = shape.const_size 2
def : ValueNames<"shape.const_size", "$result", "'c' + to_string($value.getSExtValue())">;

// %0 = shape.assuming %witness -> (index) {...}
def : OpSyntax<"shape.assuming", [{
  $witness (`->` (`(` type($results)^ `)` | next(type($results))))?
  (print-if("$results.empty()") body<drop-terminator>($doRegion) | $doRegion) attr-dict
}]>;

// %0 = shape.reduce(%shape, %first) : !shape.shape -> !shape.size {...}
def : OpSyntax<"shape.reduce", [{
  `(` $shape (`,` ` ` $initVals)? `)` `:` type($shape) custom<Arrow>($result)
  set(type($initVals), type($result)) body<keep-terminator>($region) attr-dict
}]>;

// shape.func @same(%arg0: !shape.value_shape) -> !shape.shape {...}
def : OpSyntax<"shape.func", "custom<Function>($body)">;

// shape.function_library @library {...} mapping {test.op = @same}
def : OpSyntax<"shape.function_library", [{
  symbol($sym_name) attr-dict-with-keyword body<drop-terminator>($body) `mapping` $mapping
}]>;

def : DefaultDialect<"shape.func shape.function_library", "shape">;

// What its verifiers check.

// A shape or size may hold an error, and a result must be able to pass that on.
def : Function<"shape::mayBeError", "$types", [{
  any_of($types, [](auto type) { return isa<SizeType, ShapeType, ValueShapeType>(type); })
}]>;
def : Check<"shape.add shape.div shape.mul shape.get_extent shape.num_elements shape.rank",
            "!mayBeError(type(operands)) || isa<SizeType>(type(results)[0])",
            "if at least one of the operands can hold error values then the result must be of type "
            # "`size` to propagate them">;
def : Check<"shape.broadcast shape.shape_of",
            "!mayBeError(type(operands)) || isa<ShapeType>(type($result))",
            "if at least one of the operands can hold error values then the result must be of type "
            # "`shape` to propagate them">;
def : Check<"shape.const_shape", [{
  isa<ShapeType>(type($result)) || type($result).getShape() == {ShapedType::kDynamic} ||
  type($result).getShape() == {qualified($shape).getType().getNumElements()}
}], "inferred type(s) 'tensor<${qualified($shape).getType().getNumElements()}xindex>' are "
    # "incompatible with return type(s) of operation '${type($result)}'">;
def : Check<"shape.shape_of", [{
  !isa<RankedTensorType>(type($arg)) || !isa<RankedTensorType>(type($result)) ||
  areCompatibleShapes(type($result).getShape(), {type($arg).getRank()})
}], "inferred type(s) 'tensor<${type($arg).getRank()}xindex>' are incompatible with return type(s) "
    # "of operation '${type($result)}'">;
def : Function<"ToExtentTensorOp.areCastCompatible", "$inputs, $outputs", [{
  isa<ShapeType>($inputs[0]) || (isa<RankedTensorType>($inputs[0]) && $inputs[0].getRank() == 1)
}]>;
def : Check<"shape.assuming_all", "!$inputs.empty()", "no operands specified">;
def : Check<"shape.cstr_broadcastable", "$shapes.size() >= 2", "required at least 2 input shapes">;

def : Check<"shape.reduce", "arg($region).size() == $initVals.size() + 2",
            "ReduceOp body is expected to have ${$initVals.size() + 2} arguments">;
def : Check<"shape.reduce", "type(arg($region))[0].isIndex()",
            "argument 0 of ReduceOp body is expected to be of IndexType">;
def : Check<"shape.reduce", "!isa<ShapeType>(type($shape)) || isa<SizeType>(type(arg($region))[1])",
            "argument 1 of ReduceOp body is expected to be of SizeType if the ReduceOp operates on "
            # "a ShapeType">;
def : Check<"shape.reduce", "isa<ShapeType>(type($shape)) || type(arg($region))[1].isIndex()",
            "argument 1 of ReduceOp body is expected to be of IndexType if the ReduceOp operates "
            # "on an extent tensor">;
def : Check<"shape.reduce", "type(arg($region)).drop_front(2) == type($initVals)",
            "type mismatch between argument of ReduceOp body and initial value">;
def : Check<"shape.yield", "$operands.size() == $_op.getParentOp().getNumResults()",
            "number of operands does not match number of results of its parent">;
def : Check<"shape.yield shape.assuming_yield",
            "type($operands) == $_op.getParentOp().getResultTypes()",
            "types mismatch between yield op and its parent">;
