// Constraints that look at more of an op than its types and attributes.
include "mlir/IR/OpBase.td"

def Alike_Dialect : Dialect { let name = "alike"; }

def DistinctOp : Op<Alike_Dialect, "distinct",
    [PredOpTrait<"the operands differ", CPred<"$_op.getOperand(0) != $_op.getOperand(1)">>]> {
  let arguments = (ins I32:$first, I32:$second);
}

def InnerOp : Op<Alike_Dialect, "inner",
    [PredOpTrait<"the parent has no operands", CPred<"$_op.getParentOp()->getNumOperands() == 0">>]>;

def CountOp : Op<Alike_Dialect, "count"> {
  let arguments = (ins ConfinedAttr<I32Attr, [IntPositive]>:$count);
}

def BoxOp : Op<Alike_Dialect, "box", [IsolatedFromAbove, NoTerminator]> {
  let arguments = (ins Variadic<I32>:$inputs);
  let regions = (region AnyRegion:$body);
}

def EndOp : Op<Alike_Dialect, "end", [Terminator]>;
