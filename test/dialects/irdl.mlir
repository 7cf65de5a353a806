// The syntax of the irdl dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  irdl.dialect @empty 
  irdl.dialect @shop {
    irdl.type @plain 
    irdl.type @box {
      %0 = irdl.any
      irdl.parameters(item: %0, size: %0)
    }
    irdl.attribute @tag {
      irdl.parameters()
    }
    irdl.operation @pack {
      %0 = irdl.is i32 
      %1 = irdl.base "!builtin.integer" 
      %2 = irdl.parametric @shop::@box<%0, %1> 
      %3 = irdl.region(%0) with size 2
      irdl.operands(a: %0, b: optional %1, c: variadic %2)
      irdl.results(d: %2)
      irdl.attributes {"e" = %0, "f" = %1}
      irdl.regions(g: %3)
    }
    irdl.operation @idle {
      irdl.attributes 
    }
  }
}
