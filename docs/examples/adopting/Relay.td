// The project's dialect. The syntax of one op, and a part of the other's, is in its C++.
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/FunctionInterfaces.td"

def Relay : Dialect { let name = "relay"; }

def Relay_RaceOp : Op<Relay, "race", [FunctionOpInterface, IsolatedFromAbove, NoTerminator,
                                      SingleBlock]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Relay_LegOp : Op<Relay, "leg"> {
  let arguments = (ins Variadic<I1>:$batons);
  let results = (outs I1:$done);
  let assemblyFormat = "custom<Start>($batons) attr-dict";
}
