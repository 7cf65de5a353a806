// An op is tried before all that can follow it.
// REQUIRES: mlir-td
// RUN: fmt-verify -Wall --source-order -I %S/Inputs %s 2>&1 | grep -e 'warning[:]' -e 'note: it prints' | FileCheck %s
include "Faulty.td"

class Flag_Op<string format> : My_Op<format>, Arguments<(ins UnitAttr:$flag)>;

// CHECK: 'my.operand' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: if an op with a result follows, '$x' takes its `%0`
def Operand : My_Op<"attr-dict ($x^)?">, Arguments<(ins Optional<I32>:$x)>;

// CHECK-NEXT: 'my.text' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: if an op in generic form follows, '$text' takes its `"some.op"`
def Text : My_Op<"attr-dict ($text^)?">,
           Arguments<(ins DefaultValuedProp<StringProp, "\"\"">:$text)>;

// CHECK-NEXT: 'my.jump' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: if a block label follows, '$targets' takes its `^bb1`
def Jump : My_Op<"$targets attr-dict", [Terminator]> {
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
}

// CHECK-NEXT: 'my.placed' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: if its location follows
def Placed : Flag_Op<"attr-dict (`loc` $flag^)?">;

// CHECK-NEXT: 'my.returning' prints text that reads back as a different op [-Wambiguous-end]
// CHECK-NEXT: if 'return' follows
def Returning : Flag_Op<"attr-dict (`return` $flag^)?">;

// CHECK-NEXT: 'my.calling' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: if 'call' follows
def Calling : Flag_Op<"attr-dict (`call` $flag^)?">;

// Inside a scope, this dialect's own ops have bare names.
// CHECK-NEXT: 'my.halting' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: if 'halt' follows
def Halting : Flag_Op<"attr-dict (`halt` $flag^)?">;
def Halt : My_Op<"attr-dict", [Terminator]>;
def Scope : My_Op<"$body attr-dict", [SingleBlock, NoTerminator, OpAsmOpInterface]> {
  let regions = (region SizedRegion<1>:$body);
  let extraClassDeclaration = [{ static ::llvm::StringRef getDefaultDialect() { return "my"; } }];
}

// An op that needs a parent is tried inside one.
// CHECK-NEXT: 'my.nested' {{.*}} [-Wambiguous-end]
// CHECK-NEXT: it prints `nested`
def Nested : My_Op<"$xs attr-dict", [HasParent<"Scope">]>, Arguments<(ins Variadic<I32>:$xs)>;

// No op follows a terminator, and none is called `quietly`.
// CHECK-NOT: warning
def Yield : My_Op<"$xs attr-dict", [Terminator]>, Arguments<(ins Variadic<I32>:$xs)>;
def Quiet : Flag_Op<"attr-dict (`quietly` $flag^)?">;
