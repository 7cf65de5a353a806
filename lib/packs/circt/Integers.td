// Integer literals of any size, which the op's type gives a width. A rule reads one with `int`.
#ifndef CIRCT_INTEGERS_TD
#define CIRCT_INTEGERS_TD

include "asmform/Syntax.td"

// The decimal text of a number or an integer attribute.
def : Function<"digitsOf", "$number", "split(to_string($number), ' ')[0]">;

def : Function<"resized", "$number, $width, $is_signed",
               "IntegerAttr::get($_builder.getIntegerType($width, $is_signed), $number)">;

// Only a negative number needs a sign bit.
def : Function<"bitsNeeded", "$number", [{
  auto bits = to_digits($number, 2);
  if (!digitsOf($number).starts_with("-"))
    return bits == "0" ? 0 : bits.size();
  return bits.contains("0") ? bits.size() - bits.find("0") + 1 : 1;
}]>;

#endif // CIRCT_INTEGERS_TD
