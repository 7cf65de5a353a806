// Where each def holds the one before, the search stops at the limit, so its time stays linear.
// REQUIRES: mlir-td
// RUN: fmt-verify -I %S/Inputs -Wall -Werror --summary %s | FileCheck %s
include "Faulty.td"

def Link0 : TypeDef<My_Dialect, "Link0"> { let mnemonic = "link0"; }

foreach i = 1...40 in
  def Link#i : TypeDef<My_Dialect, "Link"#i> {
    let mnemonic = "link"#i;
    let parameters = (ins !cast<TypeDef>("Link"#!sub(i, 1)):$next);
    let assemblyFormat = "`<` $next `>`";
  }

// CHECK: not searched:
// CHECK-NOT: !my.link32
// CHECK: !my.link33
