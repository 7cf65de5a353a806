// An op whose printer writes what its parser cannot read.
include "Tally.td"

def Tally_ScaleOp : Tally_Op<"scale"> {
  let arguments = (ins Variadic<I32>:$counts, I32:$factor);
  let assemblyFormat = "$counts `,` $factor attr-dict";
}
