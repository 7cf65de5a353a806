// --complete-at lists what a format still may hold at a place. Most of these formats are unfinished.
// REQUIRES: mlir-td
// DEFINE: %{complete} = fmt-verify %s -I %S/Inputs --complete-at
include "TestDialect.td"

class Probe : Test_Op {
  let arguments = (ins I32:$lhs, I32:$rhs, I32Attr:$limit);
  let results = (outs AnyType:$out);
  let regions = (region AnyRegion:$body);
}

// What is bound, before the cursor or after it, is left out. So is a result, outside `type`.
// RUN: %{complete}=%(line+1):57 > %t && FileCheck %s --check-prefix=TOP < %t && count 10 < %t
def Top : Probe { let assemblyFormat = "$lhs attr-dict   $body"; }
// TOP:      attribute $limit
// TOP-NEXT: operand $rhs
// TOP-NEXT: directive functional-type
// TOP-NEXT: directive oilist
// TOP-NEXT: directive prop-dict
// TOP-NEXT: directive regions
// TOP-NEXT: directive successors
// TOP-NEXT: directive type
// TOP-NEXT: directive custom
// TOP-NEXT: directive qualified

// RUN: %{complete}=%(line+1):44 > %t && FileCheck %s --check-prefix=WORD < %t && count 2 < %t
def Word : Probe { let assemblyFormat = "$l"; }
// WORD:      attribute $limit
// WORD-NEXT: operand $lhs

// RUN: %{complete}=%(line+1):58 > %t && FileCheck %s --check-prefix=TYPE < %t && count 3 < %t
def Typed : Probe { let assemblyFormat = "type($lhs)type()"; }
// TYPE:      operand $rhs
// TYPE-NEXT: result $out
// TYPE-NEXT: directive results

// Only what is already bound can be referred to.
// RUN: %{complete}=%(line+1):61 > %t && FileCheck %s --check-prefix=REF < %t && count 1 < %t
def Ref : Probe { let assemblyFormat = "$rhs custom<X>(ref($"; }
// REF: operand $rhs

// The cursor is followed through pastes and escapes.
// RUN: %{complete}=%(line+1):63 > %t && FileCheck %s --check-prefix=PASTE < %t && count 1 < %t
def Paste : Probe { let assemblyFormat = "$lhs" # "\t$limit $r"; }
// PASTE: operand $rhs

// RUN: %{complete}=%(line+3):40 > %t && FileCheck %s --check-prefix=STRUCT < %t && count 3 < %t
def Box : Test_Type {
  let parameters = (ins "int":$width, "int":$height);
  let assemblyFormat = "struct($width, ";
}
// STRUCT:      parameter $height
// STRUCT-NEXT: directive custom
// STRUCT-NEXT: directive qualified

// There is nothing in a literal, after an error, or outside a format.
// RUN: %{complete}=%(line+3):47 | count 0
// RUN: %{complete}=%(line+2):58 | count 0
// RUN: %{complete}=%(line+1):5 | count 0
def Nothing : Probe { let assemblyFormat = "`ty` $oops     "; }
