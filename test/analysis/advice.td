// Advice starts from what the format already does.
// REQUIRES: mlir-td
// RUN: fmt-verify --source-order -I %S/Inputs %s 2>&1 | FileCheck %s
include "Faulty.td"

// CHECK: warning: '!my.anchored'
// CHECK: note: start its group with a literal, so that the parser can tell it is absent: (`n` $n^)?
def Anchored : My_Type<"`<` ($n^)? `>`"> { let parameters = (ins DefaultValuedParameter<"int", "0">:$n); }

// CHECK: warning: 'my.guest' can crash its printer
// CHECK: note: take it out of the group of '$m', and give it one of its own: (`n` $n^)?
// CHECK: note: it is written only if '$m' says so; give it a group of its own
def Guest : My_Op<"(`m` $m^ `n` $n)? attr-dict">,
            Arguments<(ins OptionalAttr<I64Attr>:$m, OptionalAttr<I64Attr>:$n)>;

// CHECK: warning: 'my.nested'
// CHECK: note: it is written only if '$outer' says so; move its group out of the group of '$outer'
def Nested : My_Op<"(`outer` $outer^ (`inner` $inner^)?)? `end` attr-dict">,
             Arguments<(ins OptionalAttr<I64Attr>:$outer, OptionalAttr<I64Attr>:$inner)>;

// CHECK: warning: 'my.single' {{.*}} [-Wempty-region]
// CHECK: note: declare the region as SizedRegion<1>{{$}}
def Single : My_Op<"$body attr-dict", [SingleBlock, NoTerminator]> { let regions = (region AnyRegion:$body); }

// CHECK: warning: 'my.sized' {{.*}} [-Wempty-region]
// CHECK: note: add the SingleBlock trait
def Sized : My_Op<"$body attr-dict", [NoTerminator]> { let regions = (region SizedRegion<1>:$body); }

// CHECK: warning: '#my.last' {{.*}} [-Wgreedy-list]
// CHECK: note: enclose '$sizes' in brackets, or follow it with something other than `,`
def Last : My_Attr<"`<` params `,` `end` `>`"> {
  let parameters = (ins "int":$rank, ArrayRefParameter<"int">:$sizes);
}
