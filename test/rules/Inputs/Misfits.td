// Definitions for misfits.td. A record warns only once, so each has its own.
include "Base.td"

foreach i = 0...3 in
  def T#i : R_Type<"T"#i, "t"#i, (ins "int":$n)>;

foreach i = 0...31 in
  def Op#i : R_Op<"op"#i, (ins AnyType:$a, Variadic<AnyType>:$xs, I64Attr:$n, DenseI64ArrayAttr:$ns),
                  (outs AnyType:$r)> {
    let regions = (region AnyRegion:$body);
  }

foreach name = ["Greedy", "Lazy", "Dictionary"] in
  def name#Op : R_FormatOp<name, (ins I32:$a, I64Attr:$n), "custom<"#name#">($a) attr-dict">;
