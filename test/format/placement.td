// The caret is on the token where it was written, however the format was put together. If that is
// outside the def, a note names the def. Faults come in source order, not in order of name.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2>&1 | FileCheck %s
include "TestDialect.td"

class Unary<string suffix> : Test_Op {
  let assemblyFormat = "$input " # !strconcat("attr-dict ", suffix);
}

// CHECK: [[# @LINE - 3]]:25: error: expected variable to refer to
// CHECK: [[# @LINE + 1]]:5: note: in the format of 'Zed'
def Zed : Unary<"">;

// CHECK: [[# @LINE + 2]]:27: error: operand 'input' is already bound
// CHECK-NOT: in the format of
def Argument : Unary<"`,` $input"> {
  let arguments = (ins I32:$input);
}

// CHECK: [[# @LINE + 3]]:27: error: Between has no parameter named 'x'
def Between : Test_Type {
  let parameters = (ins "int":$width);
  let assemblyFormat = "\t$x";
}

// CHECK: [[# @LINE + 6]]:9: error: expected valid literal but got '=>'
// CHECK-NEXT: `to` `=>`
// CHECK-NEXT: ^~~~
def Lines : Test_Op {
  let assemblyFormat = [{
    attr-dict
   `to` `=>`
  }];
}

// CHECK: [[# @LINE + 4]]:27: error: 'results' directive can can only
// CHECK: [[# @LINE + 6]]:13: note: in the format of 'PairFirst'
multiclass Family {
  def First : Test_Op {
    let assemblyFormat = "results";
  }
}
defm Pair : Family;

// CHECK: [[# @LINE + 1]]:5: error: cannot specify both 'assemblyFormat' and 'hasCustomAssemblyFormat'
def Both : Test_Type {
  let assemblyFormat = "`<` `>`";
  let hasCustomAssemblyFormat = 1;
}
// CHECK-NOT: error:
