// A dialect whose file shows types or attributes that only C++ defines must have a parser for them.
// REQUIRES: mlir-td
// RUN: echo 'func.func private @f(!mill.wheel<2>, !barn.loft, tensor<f32, #mill.grain<1>>)' \
// RUN:   | ir-roundtrip --dialect %s | FileCheck %s
// CHECK: @f(!mill.wheel<2>, !barn.loft, tensor<f32, #mill.grain<1>>)

// RUN: echo 'func.func private @f(tensor<f32, #barn.hay>)' | not ir-roundtrip --dialect %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NONE
// NONE: error: dialect 'barn' provides no attribute parsing hook
include "mlir/IR/OpBase.td"

def Mill : Dialect { let name = "mill"; }
def Wheel : DialectType<Mill, CPred<"isa<WheelType>($_self)">, "wheel">;
def Grain : DialectAttr<Mill, CPred<"isa<GrainAttr>($_self)">, "grain">;

def Barn : Dialect {
  let name = "barn";
  let cppNamespace = "::farm::barn";
}
def Loft : Type<CPred<"::llvm::isa<barn::LoftType>($_self)">, "loft">;
