// CIRCT folds a #hw.param.expr as it reads it: constants are worked out, operands are sorted, and
// sums and products become a polynomial. Operators go by their keywords here.
include "asmform/Syntax.td"

def : HeldAs<"PEO", "int">;
def : Function<"operators", "", [{
  split("add mul and or xor shl shru shrs divu divs modu mods clog2 str.concat", " ")
}]>;
def : Function<"operatorOf", "$x", "isa<hw::ParamExprAttr>($x) ? operators()[$x.getOpcode()] : ''">;
def : Function<"makeExpression", "$op, $operands", [{
  hw::ParamExprAttr::get($_ctxt, index_of(operators(), $op), $operands, $operands[0].getType())
}]>;
def : Function<"operandsUnder", "$op, $x", "operatorOf($x) == $op ? $x.getOperands() : concat($x)">;
def : Function<"constantLike", "$x, $number", [{
  IntegerAttr::get($x.getType(), to_signed($number, $x.getType().getWidth()))
}]>;
def : Function<"signedOf", "$x", "to_signed($x.getInt(), $x.getType().getWidth())">;
def : Function<"unsignedOf", "$x", "to_unsigned($x.getInt(), $x.getType().getWidth())">;

// Expressions come first, then verbatim text, then parameters. Within each, it goes by name.
def : Function<"sortKey", "$x", [{
  if (isa<hw::ParamDeclRefAttr>($x))
    return "c" + $x.name.str();
  return isa<hw::ParamVerbatimAttr>($x) ? "b" + $x.value.str()
       : isa<hw::ParamExprAttr>($x)     ? "a" + operatorOf($x) : "d";
}]>;
def : Function<"precedes", "$x, $y", [{
  if (sortKey($x) != sortKey($y) || !isa<hw::ParamExprAttr>($x))
    return sortKey($x) < sortKey($y);
  if ($x.getOperands().size() != $y.getOperands().size())
    return $x.getOperands().size() > $y.getOperands().size();
  auto unlike = filter(zip($x.getOperands(), $y.getOperands()), [](auto pair) {
    return pair[0] != pair[1] && !(isa<IntegerAttr>(pair[0]) && isa<IntegerAttr>(pair[1]));
  });
  return !unlike.empty() && precedes(unlike[0][0], unlike[0][1]);
}]>;
def : Function<"inOrder", "$list", [{
  accumulate($list, {}, [](auto done, auto x) {
    auto place = count_if(done, [](auto y) { return !precedes(x, y); });
    return concat(done.take_front(place), x, done.drop_front(place));
  })
}]>;

// add, mul, and, or and xor take any number of operands, of which only the last is a constant.
def : Function<"foldAssociative", "$op, $operands", [{
  auto all = flatten(map_range($operands, [](auto x) { return operandsUnder($op, x); }));
  auto unknowns = inOrder(filter(all, [](auto x) { return !isa<IntegerAttr>(x); }));
  auto constants = filter(all, [](auto x) { return isa<IntegerAttr>(x); });
  auto neutral = $op == "mul" ? 1 : $op == "and" ? -1 : 0;
  if (constants.empty())
    return unknowns;
  auto constant = constantLike(constants[0], accumulate(constants, neutral, [](auto a, auto x) {
    auto b = x.getInt();
    return $op == "add" ? a + b : $op == "mul" ? a * b : $op == "and" ? a & b
         : $op == "or"  ? a | b : a ^ b;
  }));
  auto decides = $op == "or" ? signedOf(constant) == -1
                             : ($op == "mul" || $op == "and") && signedOf(constant) == 0;
  if (decides || unknowns.empty())
    return concat(constant);
  return constant == constantLike(constant, neutral) ? unknowns : concat(unknowns, constant);
}]>;
def : Function<"joinOperands", "$op, $operands",
               "$operands.size() == 1 ? $operands[0] : makeExpression($op, $operands)">;

// A term of a sum is a base times a coefficient.
def : Function<"hasCoefficient", "$term",
               "operatorOf($term) == 'mul' && isa<IntegerAttr>($term.getOperands().back())">;
def : Function<"baseOf", "$term", [{
  hasCoefficient($term) ? joinOperands("mul", $term.getOperands().drop_back()) : $term
}]>;
def : Function<"foldSum", "$terms", [{
  auto bases = map_range($terms, [](auto term) { return baseOf(term); });
  auto repeated = filter(bases, [](auto base) { return count(bases, base) > 1; });
  if (repeated.empty())
    return joinOperands("add", $terms);
  auto alike = filter($terms, [](auto term) { return baseOf(term) == repeated[0]; });
  auto coefficient = sum(map_range(alike, [](auto term) {
    return hasCoefficient(term) ? term.getOperands().back().getInt() : 1;
  }));
  return foldExpression("add", concat(
      filter($terms, [](auto term) { return baseOf(term) != repeated[0]; }),
      foldExpression("mul", {repeated[0], constantLike(repeated[0], coefficient)})));
}]>;
def : Function<"foldProduct", "$factors", [{
  auto first = index_of(map_range($factors, [](auto x) { return operatorOf(x); }), "add");
  if (first < 0)
    return joinOperands("mul", $factors);
  return foldExpression("add", map_range($factors[first].getOperands(), [](auto term) {
    return foldExpression("mul", with_element($factors, first, term));
  }));
}]>;

// Shifts, divisions and remainders.
def : Function<"foldBinary", "$op, $x, $y", [{
  if (!isa<IntegerAttr>($y))
    return makeExpression($op, {$x, $y});
  auto by = unsignedOf($y);
  auto width = $y.getType().getWidth();
  if ($op == "shl")
    return foldExpression("mul", {$x, constantLike($y, by < width ? 1 << by : 0)});
  if (by == ($op.starts_with("shr") ? 0 : 1))
    return $op.starts_with("mod") ? constantLike($y, 0) : $x;
  if (!isa<IntegerAttr>($x) || by == 0)
    return makeExpression($op, {$x, $y});
  return constantLike($x, $op == "shru" ? (by < width ? unsignedOf($x) >> by : 0)
                        : $op == "shrs" ? signedOf($x) >> min(by, width - 1)
                        : $op == "divu" ? unsignedOf($x) / by
                        : $op == "modu" ? unsignedOf($x) % by
                        : $op == "divs" ? signedOf($x) / signedOf($y)
                                        : signedOf($x) % signedOf($y));
}]>;

def : Function<"joinStrings", "$parts", [{
  accumulate($parts, {}, [](auto done, auto part) {
    if (done.empty() || !isa<StringAttr>(part) || !isa<StringAttr>(done.back()))
      return concat(done, {part});
    return concat(done.drop_back(), {StringAttr::get(done.back().str() + part.str())});
  })
}]>;

def : Function<"foldExpression", "$op, $operands", [{
  if ($op == "add")
    return foldSum(foldAssociative($op, $operands));
  if ($op == "mul")
    return foldProduct(foldAssociative($op, $operands));
  if ($op == "and" || $op == "or" || $op == "xor")
    return joinOperands($op, foldAssociative($op, $operands));
  if ($op == "str.concat")
    return joinOperands($op, joinStrings($operands));
  if ($op != "clog2")
    return foldBinary($op, $operands[0], $operands[1]);
  if (!isa<IntegerAttr>($operands[0]))
    return makeExpression($op, $operands);
  return constantLike($operands[0], Log2_64_Ceil(max(1, unsignedOf($operands[0]))));
}]>;
