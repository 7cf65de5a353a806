// A value that no text is read as is still one that a pass can build. It gets a warning that shows
// the printed text, and no witness.
// REQUIRES: mlir-td
// RUN: rm -rf %t && fmt-verify --source-order -I %S/Inputs %s --witness-dir %t 2>&1 | FileCheck %s
// RUN: ls %t | count 0
include "Faulty.td"

// CHECK: warning: '#my.list' prints text that its parser rejects when C++ builds it [-Wempty-list]
// CHECK: note: it prints `#my.list<>`
// CHECK-NEXT: note: declare it as OptionalArrayRefParameter, and make it the anchor of an optional group
// CHECK-NEXT: note: no text is read as this value, so there is no witness
def List : My_Attr<"`<` $items `>`"> { let parameters = (ins ArrayRefParameter<"int">:$items); }

// CHECK: warning: '!my.named' {{.*}} when C++ builds it [-Wempty-list]
// CHECK: note: it prints `!my.named<items = >`
// CHECK-NEXT: note: declare it as OptionalArrayRefParameter, which is left out if it is empty
def Named : My_Type<"`<` struct(params) `>`"> { let parameters = (ins ArrayRefParameter<"int">:$items); }

// CHECK: warning: '!my.boxed' {{.*}} when C++ builds it
// CHECK: note: it prints `!my.boxed<i32>`
def Boxed : My_Type<"`<` ($key^ `,`)? $value `>`"> {
  let parameters = (ins OptionalParameter<"::mlir::Type">:$key, "::mlir::Type":$value);
}

// CHECK: warning: '#my.verified' {{.*}} when C++ builds it, unless C++ rules that out
def Verified : My_Attr<"`[` $items `]`"> {
  let parameters = (ins ArrayRefParameter<"int">:$items);
  let genVerifyDecl = 1;
}

// The repairs that the notes name are sound.
// CHECK-NOT: warning:
def MendedList : My_Attr<"`<` (`items` $items^)? `>`"> {
  let parameters = (ins OptionalArrayRefParameter<"int">:$items);
}
def MendedNamed : My_Type<"`<` struct(params) `>`"> {
  let parameters = (ins "int":$rank, OptionalArrayRefParameter<"int">:$items);
}

// That an APInt reads back with fewer bits is no fault.
def Wide : My_Attr<"`<` $n `>`"> { let parameters = (ins APIntParameter<"">:$n); }
