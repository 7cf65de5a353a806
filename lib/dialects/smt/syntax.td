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

// What its verifiers check.

def : Check<"BitVectorType", "$width > 0", "bit-vector must have at least a width of one">;
def : Check<"ArrayType", "isAnySMTValueType($domainType)", "domain must be any SMT value type">;
def : Check<"ArrayType", "isAnySMTValueType($rangeType)", "range must be any SMT value type">;
def : Function<"smt::areValues", "$types",
               "all_of($types, [](auto type) { return isAnyNonFuncSMTValueType(type); })">;
def : Check<"SMTFuncType", "areValues($domainTypes)",
            "domain types must be any non-function SMT type">;
def : Check<"SMTFuncType", "areValues({$rangeType})",
            "range type must be any non-function SMT type">;
def : Check<"SortType", "areValues($sortParams)",
            "sort parameter types must be any non-function SMT type">;

def : Check<"smt.eq smt.distinct", "$inputs.size() >= 2",
            "'inputs' must have at least size 2, but got ${$inputs.size()}">;
def : Check<"smt.bv.repeat", "type($result).getWidth() % type($input).getWidth() == 0",
            "result bit-vector width must be a multiple of the input bit-vector width">;
def : Check<"smt.bv.extract", "$lowBit + type($result).getWidth() <= type($input).getWidth()",
            "range to be extracted is too big, expected range starting at index ${$lowBit} of "
            # "length ${type($result).getWidth()} requires input width of at least "
            # "${$lowBit + type($result).getWidth()}, but the input width is only "
            # "${type($input).getWidth()}">;

def : Function<"smt::yielded", "$region", "$region.front().getTerminator().getOperandTypes()">;
def : Check<"smt.solver", "yielded($bodyRegion) == type($results)",
            "types of yielded values must match return values">;
def : Check<"smt.solver", "type(arg($bodyRegion)) == type($inputs)",
            "block argument types must match the types of the 'inputs'">;
foreach name = ["sat", "unknown", "unsat"] in
def : Check<"smt.check", "yielded($" # name # "Region) == type($results)",
            "types of yielded values in '" # name # "' region must match return values">;
def : Check<"smt.forall smt.exists", [{
  !qualified($boundVarNames) || qualified($boundVarNames).size() == arg($body).size()
}], "number of bound variable names must match number of block arguments">;
def : Check<"smt.forall smt.exists", "areValues(type(arg($body)))",
            "bound variables must by any non-function SMT value">;
def : Check<"smt.forall smt.exists", "yielded($body).size() == 1",
            "must have exactly one yielded value">;
def : Check<"smt.forall smt.exists", "isa<BoolType>(yielded($body)[0])",
            "yielded value must be of '!smt.bool' type">;
