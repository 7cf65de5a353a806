// --summary says what is declarative, which hooks are missing and who needs them, and what goes
// unchecked.
// REQUIRES: mlir-td
// RUN: fmt-verify -w --summary %s -I %S/Inputs | FileCheck %s --match-full-lines
include "TestDialect.td"
include "mlir/IR/OpAsmInterface.td"

def Plain : Test_Op { let assemblyFormat = "attr-dict"; }
def Stock : Test_Op {
  let arguments = (ins DenseI64ArrayAttr:$sizes);
  let assemblyFormat = "custom<DimensionList>($sizes) attr-dict";
}
class Shaped : Test_Op {
  let arguments = (ins I32Attr:$rank);
  let assemblyFormat = "custom<Shape>($rank) attr-dict";
}
def Load : Shaped;
def Store : Shaped { let hasVerifier = 1; }
def Loop : Test_Op { let hasCustomAssemblyFormat = 1; }
def Guess : Test_Op<[DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let results = (outs AnyType:$out);
  let assemblyFormat = "attr-dict";
}
def Scope : Test_Op<[DeclareOpInterfaceMethods<OpAsmOpInterface,
                                               ["getAsmResultNames", "getDefaultDialect"]>]>;
def Picky : Test_Op<[NativeOpTrait<"Private">]> {
  let arguments = (ins Type<CPred<"isPrime($_self)">, "prime type">:$in);
}

def Second_Dialect : Dialect {
  let name = "second";
  let useDefaultTypePrinterParser = 1;
}
def Unit : TypeDef<Second_Dialect, "Unit"> { let mnemonic = "unit"; }
def Cell : TypeDef<Second_Dialect, "Cell"> {
  let mnemonic = "cell";
  let parameters = (ins "::my::Layout":$layout);
  let assemblyFormat = "`<` $layout `>`";
}

// CHECK: dialect test
// CHECK-NEXT:   8 ops: 3 fully declarative, 1 with hooks, 4 incomplete
// CHECK-NEXT:   missing hooks:
// CHECK-NEXT:     custom<Shape> (2): test.load test.store
// CHECK-NEXT:     hand-written format (1): test.loop
// CHECK-NEXT:     result type inference (1): test.guess
// CHECK-NEXT:   spelt differently without a hook:
// CHECK-NEXT:     default dialect (1): test.scope
// CHECK-NEXT:     names of values (1): test.scope
// CHECK-NEXT:   unchecked:
// CHECK-NEXT:     C++ verifier (1): test.store
// CHECK-NEXT:     constraint 'prime type', which uses `isPrime` (1): test.picky
// CHECK-NEXT:     trait Private (1): test.picky
// CHECK-NEXT: dialect second
// CHECK-NEXT:   2 types: 1 fully declarative, 1 incomplete
// CHECK-NEXT:   syntax that needs C++:
// CHECK-NEXT:     the parser and printer of a `::my::Layout` (1): !second.cell
