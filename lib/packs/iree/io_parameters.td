// IREE's io_parameters dialect, whose buffers are written with no size.
include "Parameters.td"
def : SyntaxFor<"io_parameters", "::mlir::iree_compiler::IREE::IO::Parameters">;

// %scope::%key[%offset] -> %buffer[%start for %length] : !hal.buffer
def : Rule<"ParameterGatherOperations",
           "$scope, $keys, $offsets, $buffer, $type, $starts, $lengths", [{
  indent(`\n` each<`,` `\n`>(custom<ParameterAt>($_index, $scope, $keys, $offsets) `->`
                             custom<SameValue>($_index, $buffer) `[` $starts `for` $lengths `]`
                             `:` custom<SameType>($_index, $type))) `\n`
}]>;

// %buffer[%start for %length] : !hal.buffer -> %scope::%key[%offset]
def : Rule<"ParameterScatterOperations",
           "$buffer, $type, $starts, $lengths, $scope, $keys, $offsets", [{
  indent(`\n` each<`,` `\n`>(custom<SameValue>($_index, $buffer) `[` $starts `for` $lengths `]`
                             `:` custom<SameType>($_index, $type) `->`
                             custom<ParameterAt>($_index, $scope, $keys, $offsets))) `\n`
}]>;
