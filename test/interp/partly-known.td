// What a dialect leaves to C++ stays text, and the rest still runs.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip %t/input.mlir --dialect %t/Whole.td --dialect %t/Attributes.td | FileCheck %s

//--- Attributes.td
include "mlir/IR/OpBase.td"

// It has no TypeDef for ODS to generate a parser from.
def Oven : Dialect {
  let name = "oven";
  let cppNamespace = "::oven";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

// This file alone does not say what a Heat is. The copy from Whole.td does, and is used.
def Dial : AttrDef<Oven, "Dial"> {
  let mnemonic = "dial";
  let parameters = (ins "Heat":$heat);
  let assemblyFormat = "`<` $heat `>`";
}

// Nothing shows where a Phase ends, so neither can a Plan be read.
def Phase : AttrDef<Oven, "Phase"> {
  let mnemonic = "phase";
  let parameters = (ins "int":$code);
  let assemblyFormat = "custom<Code>($code)";
}

def Plan : AttrDef<Oven, "Plan"> {
  let mnemonic = "plan";
  let parameters = (ins ArrayRefParameter<"PhaseAttr">:$phases);
  let assemblyFormat = "`<` $phases `>`";
}

//--- Whole.td
include "Attributes.td"
include "mlir/IR/EnumAttr.td"

def Heat : I32Enum<"Heat", "a heat", [I32EnumCase<"low", 0>]> { let cppNamespace = "::oven"; }

def BakeOp : Op<Oven, "bake"> {
  let arguments = (ins DefaultValuedAttr<I64Attr, "{}">:$minutes);
  let assemblyFormat = "attr-dict";
}

//--- input.mlir
// CHECK: oven.bake {dial = #oven.dial<low>, plan = #oven.plan<warm( 1 ), rest>, tray = !oven.tray< 2 >}
oven.bake {minutes = 0, dial = #oven.dial< low >, plan = #oven.plan<warm( 1 ), rest>, tray = !oven.tray< 2 >}
