// --examples reads the IR in descriptions as fragments, and puts each error in the .td file.
// REQUIRES: mlir-td
// RUN: fmt-verify -I %S/Inputs %s 2>&1 | count 0
// RUN: fmt-verify --examples -I %S/Inputs %s 2>&1 | FileCheck %s
// RUN: fmt-verify -Wbad-example -I %S/Inputs %s 2>&1 | FileCheck %s
// RUN: sed 's/$/\r/' %s | fmt-verify --examples -I %S/Inputs 2>&1 | FileCheck %s
include "Faulty.td"

class Unary_Op : My_Op<"$x attr-dict `:` type($x)">, Arguments<(ins AnyTypeOf<[F32, F64]>:$x)>;

// Values need no definition, and statements need not agree with each other.
def Good : Unary_Op {
  let description = [{
    ```mlir
    !real = f32
    my.good %x : !real
    my.good %x : f64
      [ a, b ] -> [ b, a ]
    %y = elsewhere.op with any syntax
    my.good %y {map = #undefined} : f32
    ```
  }];
}

// CHECK: :[[# @LINE + 7]]:16: warning: the example of 'my.stale' is not valid: expected ':' [-Wbad-example]
// CHECK: :[[# @LINE + 7]]:5: warning: the example of 'my.stale' is not valid: 'my.stale' op operand #0 must be 32-bit float or 64-bit float, but got 'i32'
def Stale : Unary_Op {
  let description = [{
    Example:

    ```mlir
    my.stale %x, %y : f32
    my.stale %x : i32
    ```
  }];
}

// Another file may define 'my.other', but an example that lacks its own op has misspelt it.
// CHECK: :[[# @LINE + 5]]:5: warning: the example of 'my.renamed' is not valid: custom op 'my.renamd' is unknown
def Renamed : Unary_Op {
  let description = [{
    ```
    my.other %x : f32
    my.renamd %x : f32
    ```
  }];
}

// CHECK: :[[# @LINE + 6]]:14: warning: the example of '!my.box' is not valid: expected '>'
def Box : My_Type<"`<` $size `>`"> {
  let parameters = (ins "int":$size);
  let description = [{
    ```mlir
    !my.box<4>
    !my.box<4, 2>
    ```
  }];
}

// CHECK-NOT: warning:
def Sketchy : Unary_Op {
  let description = [{
    ```mlir
    my.sketchy %x, ... : f32
    ```
    ```mlir
    my.sketchy %x : tensor<MxNxf32>
    ```
    ```
    op ::= `my.sketchy` ssa-use
    ```
    This is invalid:
    ```mlir
    my.sketchy %x : i1
    ```
    ```c++
    builder.create<my.sketchy>();
    ```
  }];
}

// asmform: allow(bad-example)
def Allowed : Unary_Op {
  let description = [{
    ```mlir
    my.allowed
    ```
  }];
}

def Erf : Unary_Op {
  let description = [{
    Computes the error function:
    ```mlir
    %y = arith.negf %x : f32
    ```
  }];
}

// CHECK: 4 warnings; 5 examples checked, 4 skipped
