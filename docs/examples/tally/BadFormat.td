// An op whose format has a mistake.
include "Tally.td"

def Tally_DoubleOp : Tally_Op<"double"> {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in $in attr-dict";
}
