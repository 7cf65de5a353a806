// A dialect whose constraints call C++ that is not in this file.
include "mlir/IR/OpBase.td"

def Calls_Dialect : Dialect {
  let name = "calls";
  let cppNamespace = "::demo::calls";
}

def Byte : Type<CPred<"::demo::calls::isByte($_self)">, "a byte">;
def Wide : Type<CPred<"::llvm::isa<::demo::calls::WideType>($_self)">, "a wide type">;

def Calls_MakeOp : Op<Calls_Dialect, "make"> {
  let results = (outs Byte:$byte, Wide:$wide);
  let assemblyFormat = "attr-dict `:` type(results)";
}

def Calls_WidenOp : Op<Calls_Dialect, "widen",
    [TypesMatchWith<"the result is twice as wide", "input", "result", "widen($_self)">]> {
  let arguments = (ins AnyInteger:$input);
  let results = (outs AnyInteger:$result);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
