// The hand-written syntax of CIRCT's loopschedule dialect.
include "Common.td"

def : SyntaxFor<"loopschedule", "::circt::loopschedule">;

// loopschedule.pipeline II = 1 trip_count = 8 iter_args(%arg0 = %x) : (i8) -> i8 { ... } do { ... }
def : OpSyntax<"loopschedule.pipeline", [{
  `II` `=` ` ` ` ` int($II) (`trip_count` `=` ` ` ` ` int($tripCount))?
  (`iter_args` `(` each(arg($condition) `=` $iterArgs) `)`)?
  `:` functional-type($iterArgs, $results)
  set(type(arg($condition)), type($iterArgs)) $condition
  `do` set(arg($stages), arg($condition)) set(type(arg($stages)), type($iterArgs)) $stages
}]>;
