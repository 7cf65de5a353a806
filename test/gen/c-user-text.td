// Names and descriptions stay text in generated C, whatever they hold.
// REQUIRES: mlir-td
// RUN: fmt-gen --gen-c %s -o %t.c
// RUN: %cc -Wpedantic %t.c %S/Inputs/print_summaries.c %link_runtime -o %t
// RUN: %t | FileCheck %s
include "mlir/IR/OpBase.td"

// CHECK: int: ends */ a comment \
def Keywords : Dialect {
  let name = "int";
  let summary = "ends */ a comment \\";
}

// CHECK-NEXT: int.static: "quoted", 100%s, trigraph ??/ and größe7
// CHECK-NEXT: #error on a second line
def static : Op<Keywords, "static"> {
  let summary = "\"quoted\", 100%s, trigraph ??/ and größe7\n#error on a second line";
  let arguments = (ins I32:$while, StrAttr:$struct);
  let assemblyFormat = "`return` $while $struct attr-dict";
}
