// An attribute or type has no generic form, so its witness is spelt in some way that its parser takes.
// REQUIRES: mlir-td
// RUN: rm -rf %t && fmt-verify -Wall --source-order -I %S/Inputs %s --witness-dir %t 2>&1 | FileCheck %s
// RUN: cat %t/Reordered.mlir %t/Byte.mlir %t/Defaulted.mlir %t/Twins.mlir | FileCheck %s --check-prefix=WITNESS
// RUN: not ls %t/Hopeless.mlir
include "Faulty.td"

// CHECK: warning: '#my.reordered' prints text that its parser rejects [-Wgreedy-list]
// WITNESS: #my.reordered<rank = 1, sizes = 1>
def Reordered : My_Attr<"`<` struct(params) `>`"> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes, "int":$rank);
}

// CHECK: warning: '!my.byte' prints text that its parser rejects [-Wunreadable-value]
// CHECK: note: use a wider integer
// WITNESS: !my.byte<1>
def Byte : My_Type<"`<` $n `>`"> { let parameters = (ins "int8_t":$n); }

// CHECK: warning: '!my.defaulted' prints text that its parser rejects [-Wempty-list]
// WITNESS: !my.defaulted<8>
def Defaulted : My_Type<"`<` $n `>`"> { let parameters = (ins DefaultValuedParameter<"int", "8">:$n); }

// CHECK: warning: '#my.twins' prints text that reads back as a different attribute [-Wdropped-data]
// WITNESS: loc(fused<#my.twins<{{.*}}0{{.*}}1{{.*}}>
// WITNESS-NEXT: loc(fused<#my.twins<>>
def Twins : My_Attr<"`<` (`from` $start^ (`by` $step^)?)? `>`"> {
  let parameters = (ins OptionalParameter<"int">:$start, OptionalParameter<"int">:$step);
}

// CHECK: warning: '#my.hopeless' prints text that its parser rejects when C++ builds it [-Wgreedy-list]
// CHECK: note: no text is read as this value, so there is no witness
def Hopeless : My_Attr<"`<` $sizes `,` `end` `>`"> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes);
}

// An op is not blamed for the values that it holds.
// CHECK-NOT: 'my.holder'
def Holder : My_Op<"$x attr-dict `:` type($x)">, Arguments<(ins Defaulted:$x)>;
