// The syntax that the smt dialect leaves to C++. Integers of any width are in smt.c.
include "asmform/Syntax.td"
def : SyntaxFor<"smt", "::mlir::smt">;

def : Function<"smt::isAnyNonFuncSMTValueType", "$type",
               "isa<BoolType, BitVectorType, ArrayType, IntType, SortType>($type)">;

def : Function<"smt::isAnySMTValueType", "$type",
               "isAnyNonFuncSMTValueType($type) || isa<SMTFuncType>($type)">;

// %0 = smt.eq %a, %b, %c : !smt.int
def : OpSyntax<"smt.eq smt.distinct", [{
  let($type, "type($inputs)[0]") $inputs attr-dict `:` type($type) set(type($inputs), $type)
}]>;

// %0 = smt.bv.repeat 4 times %a : !smt.bv<8>
def : OpSyntax<"smt.bv.repeat", [{
  let($count, "type($result).getWidth() / type($input).getWidth()")
  int($count) `times` if("$count > 0", "integer must be positive") $input attr-dict `:` type($input)
  if("isa<BitVectorType>(type($input))", "input must have bit-vector type")
  if("$count <= INT64_MAX / type($input).getWidth()",
     "result bit-width (provided integer times bit-width of the input type) must fit into 63 bits")
  set(type($result), "BitVectorType::get($count * type($input).getWidth())")
}]>;

def : ResultTypes<"smt.bv.concat", [{
  BitVectorType::get(cast<BitVectorType>(type($lhs)).getWidth() +
                     cast<BitVectorType>(type($rhs)).getWidth())
}]>;
def : ResultTypes<"smt.bv.constant", "qualified($value).getType()">;

def : ValueNames<"smt.constant", "$result", "$value ? 'true' : 'false'">;
def : ValueNames<"smt.declare_fun", "$result", "$namePrefix">;
