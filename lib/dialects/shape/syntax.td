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
  $witness (`->` (`(` type($results)^ `)` | next(type($results))))? $doRegion attr-dict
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
  symbol($sym_name) attr-dict-with-keyword $body `mapping` $mapping
}]>;

def : DefaultDialect<"shape.func shape.function_library", "shape">;
