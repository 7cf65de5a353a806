// A file may name ops that another defines, and include a dialect without its ops.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip %t/both.mlir --dialect %t/Locks.td --dialect %t/Boats.td \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %t/both.mlir
// RUN: not ir-roundtrip %t/alone.mlir --dialect %t/Locks.td --split-input-file > %t/out 2> %t/err
// RUN: cat %t/err %t/out | FileCheck %t/alone.mlir
// RUN: fmt-verify --summary %t/Locks.td | FileCheck %t/Locks.td
// RUN: fmt-verify --summary %t/Locks.td --dialect %t/Boats.td -o %t/summary
// RUN: FileCheck %t/Locks.td --check-prefix=BOTH < %t/summary

//--- BoatBase.td
include "mlir/IR/OpBase.td"

def Boat : Dialect {
  let name = "boat";
  let cppNamespace = "::canal::boat";
  let useDefaultTypePrinterParser = 1;
}

def Barge : TypeDef<Boat, "Barge"> { let mnemonic = "barge"; }

//--- Boats.td
include "BoatBase.td"

def Boat_MoorOp : Op<Boat, "moor", [Terminator]> { let assemblyFormat = "attr-dict"; }
def Boat_HoldOp : Op<Boat, "hold", [NoTerminator]> { let regions = (region AnyRegion); }

//--- Locks.td
include "BoatBase.td"

def Lock : Dialect {
  let name = "lock";
  let cppNamespace = "::canal::lock";
}

// BOTH: 2 ops: 2 fully declarative
// CHECK: 2 ops: 1 fully declarative, 1 incomplete
// CHECK: the terminator `boat::MoorOp`, from another file (1): lock.fill
def FillOp : Op<Lock, "fill", [SingleBlockImplicitTerminator<"boat::MoorOp">]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}

def TollOp : Op<Lock, "toll", [ParentOneOf<["::canal::boat::HoldOp", "scf::ForOp"]>]> {
  let assemblyFormat = "attr-dict";
}

//--- both.mlir
// CHECK: lock.fill {
// CHECK-NEXT: }
lock.fill {
  boat.moor
}

// -----
// expected-error @+1 {{expects parent op to be one of 'boat.hold, scf.for'}}
lock.toll

// -----
// expected-error @+1 {{unregistered operation 'boat.sail' found in dialect ('boat')}}
"boat.sail"() : () -> ()

//--- alone.mlir
// CHECK: error: custom op 'boat.moor' is unknown
// CHECK: note: no loaded file defines ops of 'boat'; load the one that does with --dialect
boat.moor

// -----
// CHECK: error: custom op 'lock.drain_and_clean' is unknown
// CHECK: note: if another .td file defines it, load that too with --dialect
lock.drain_and_clean

// -----
// CHECK: note: load the .td file that defines 'weir' with --dialect
weir.spill

// -----
// CHECK: cannot be parsed without the definition of its implicit terminator 'boat::MoorOp'
lock.fill {}

// -----
// CHECK: "boat.sail"() <{knots = 4 : i8}> : () -> ()
// CHECK-NEXT: lock.toll
"boat.sail"() <{knots = 4 : i8}> : () -> ()
lock.toll
