// A dialect's own parser is taken to read a def by its mnemonic and format. The rest stays text.
// REQUIRES: mlir-td
// RUN: fmt-verify --summary -w %s | FileCheck %s
// RUN: echo 'func.func private @f(!forge.bar< 0x10 >, !forge.slag< 0x10 >)' \
// RUN:   | ir-roundtrip --dialect %s | FileCheck %s --check-prefix=IR
include "mlir/IR/OpBase.td"

def Forge : Dialect {
  let name = "forge";
  let extraClassDeclaration = "Type parseType(DialectAsmParser &parser) const override;";
}

def Bar : TypeDef<Forge, "Bar"> {
  let mnemonic = "bar";
  let parameters = (ins "unsigned":$length);
  let assemblyFormat = "`<` $length `>`";
}

def Slag : TypeDef<Forge, "Slag"> { let typeName = "forge.slag"; }

// CHECK:      2 types: 1 fully declarative, 1 incomplete
// CHECK-NEXT: missing hooks:
// CHECK-NEXT:   the dialect's own type parser (1): !forge.SlagType
// CHECK-NEXT: unchecked:
// CHECK-NEXT:   that the dialect's own type parser goes by the mnemonic (1): !forge.bar

// IR: @f(!forge.bar<16>, !forge.slag< 0x10 >)
