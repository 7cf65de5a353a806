// --witness-dir writes the smallest instance of each fault, which reads but does not round-trip.
// REQUIRES: mlir-td
// RUN: rm -rf %t && fmt-verify -Wall --source-order -I %S/Inputs %s --witness-dir %t/new/folder 2>/dev/null
// RUN: ls %t/new/folder | count 2
// RUN: cat %t/new/folder/Wide.mlir %t/new/folder/Wide.2.mlir | FileCheck %s
// RUN: ir-roundtrip -I %S/Inputs --dialect %s --allow-unregistered-dialect %t/new/folder/Wide.mlir -o %t/printed.mlir
// RUN: not ir-roundtrip -I %S/Inputs --dialect %s --allow-unregistered-dialect %t/printed.mlir 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REREAD
// RUN: not fmt-verify -I %S/Inputs %s --witness-dir %s/inside 2>&1 | FileCheck %s --check-prefix=BLOCKED
include "Faulty.td"

// CHECK: // Wide prints text that its parser rejects [-Wgreedy-list].
// CHECK: "my.wide"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 0, 1, 1>}> : (i32, i32) -> ()
// CHECK: // Wide prints text that reads back as a different op [-Wtyped-string].
// CHECK: "my.wide"(%arg0) <{name = "text" : i32, operandSegmentSizes = array<i32: 0, 0, 1>}>
// REREAD: error: expected ','
// BLOCKED: error: cannot make the folder
def Wide : My_Op<[{
  (`name` $name^)? (`mask` $mask^ `:` type($mask))? `(` $xs `,` $y `)` (`fast` $fast^)? attr-dict
}], [AttrSizedOperandSegments]>,
  Arguments<(ins Optional<AnyType>:$mask, Variadic<I32>:$xs, I32:$y, OptionalAttr<StrAttr>:$name,
                 UnitAttr:$fast)>;
