// Integer literals of any size, which the op's type gives a width. A rule reads one with `int`.
#ifndef CIRCT_INTEGERS_TD
#define CIRCT_INTEGERS_TD

include "asmform/Syntax.td"

// The decimal text of a number or an integer attribute.
def : Function<"digitsOf", "$number", "split(to_string($number), ' ')[0]">;

def : Function<"resized", "$number, $width, $is_signed",
               "IntegerAttr::get($_builder.getIntegerType($width, $is_signed), $number)">;

// Whether so many bits hold the number. Only a negative one needs a sign bit.
def : Function<"fitsIn", "$number, $width", [{
  auto digits = digitsOf($number);
  return digitsOf(resized($number, $width, digits.starts_with("-"))) == digits;
}]>;

#endif // CIRCT_INTEGERS_TD
