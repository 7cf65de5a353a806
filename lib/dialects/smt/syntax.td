// What the smt dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"smt::isAnyNonFuncSMTValueType", "$type",
               "isa<BoolType, BitVectorType, ArrayType, IntType, SortType>($type)">;

def : Function<"smt::isAnySMTValueType", "$type",
               "isAnyNonFuncSMTValueType($type) || isa<SMTFuncType>($type)">;
