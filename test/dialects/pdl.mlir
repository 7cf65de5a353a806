// The syntax of the pdl and pdl_interp dialects. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  pdl.pattern @named : benefit(1) {
    %0 = type
    %1 = types : [i32]
    %2 = attribute
    %3 = operand : %0
    %4 = operands
    %5 = operation "my.op"(%3, %4 : !pdl.value, !pdl.range<value>)  {"a" = %2, "b" = %2} -> (%0, %1 : !pdl.type, !pdl.range<type>)
    %6 = results of %5 
    %7 = results 1 of %5  -> !pdl.value
    %8 = operation(%6, %7 : !pdl.range<value>, !pdl.value) 
    rewrite %8 {
      %9 = range : !pdl.range<type>
      %10 = range %3, %4 : !pdl.value, !pdl.range<value> 
      replace %8 with(%10 : !pdl.range<value>)
    }
  }
  pdl_interp.func @matcher(%arg0: !pdl.operation, %arg1: !pdl.range<operation>) {
    pdl_interp.foreach %arg2 : !pdl.operation in %arg1 {
      pdl_interp.continue
    } {fast} -> ^bb1
  ^bb1:  // pred: ^bb0
    %0 = pdl_interp.create_attribute #arith.overflow<none>
    %1 = pdl_interp.create_type i8
    %2 = pdl_interp.create_types [i8]
    %3 = pdl_interp.create_range : !pdl.range<value>
    %4 = pdl_interp.create_range %2, %1 : !pdl.range<type>, !pdl.type 
    %5 = pdl_interp.create_operation "my.op" 
    %6 = pdl_interp.create_operation "my.op"(%3 : !pdl.range<value>) {"a" = %0}  -> (%1 : !pdl.type)
    %7 = pdl_interp.create_operation "arith.addi"  -> <inferred>
    pdl_interp.switch_operand_count of %arg0 to dense<[0, 1]> : vector<2xi32>(^bb2, ^bb2) -> ^bb2
  ^bb2:  // 3 preds: ^bb1, ^bb1, ^bb1
    pdl_interp.finalize
  }
}
