// References to parameters, which are data that a program loads when it runs.
#ifndef IREE_PACK_PARAMETERS_TD
#define IREE_PACK_PARAMETERS_TD

include "Shaped.td"

// #flow.parameter.named<"scope"::"key", {config}>
def : AttrSyntax<"NamedParameterAttr", [{
  `<` (string($scope) `` `:` `` `:` ``)? string($key) (`,` $config^)? `>`
}]> {
  let replacesFormat = 1;
}

// %scope::%key
def : Rule<"ParameterReference", "$scope, $key", "($scope `` `:` `` `:` ``)? $key">;

// An op has one scope and one buffer, and each of its rows writes them again.

def : Rule<"SameValue", "$row, $value", [{
  ( if("$row == 0") $value
  | let($again, "$value") operand($again)
    if("$again == $value", "each operation must use the same scope and resource"))
}]>;
def : Rule<"SameType", "$row, $type", [{
  ( if("$row == 0") $type
  | let($again, "$type") type($again)
    if("$again == $type", "each operation must use the same scope and resource"))
}]>;

// !stream.resource<*>{%size}
def : Rule<"SameSizedType", "$row, $type, $size", [{
  custom<SameType>($row, $type) `` `{` custom<SameValue>($row, $size) `}`
}]>;

// %scope::%key[%offset]
def : Rule<"ParameterAt", "$row, $scope, $keys, $offsets", [{
  ( custom<SameValue>($row, $scope) `` `:` `` `:` ``
  | if("$scope == nullptr", "each operation must use the same scope"))
  $keys `[` $offsets `]`
}]>;

// %scope::%key[%offset] : !hal.buffer{%size}
def : Rule<"ParameterLoadOperations", "$scope, $keys, $offsets, $types, $sizes", [{
  indent(`\n` each<`,` `\n`>(custom<ParameterAt>($_index, $scope, $keys, $offsets) `:`
                             custom<SizeAwareType>($types, $sizes))) `\n`
}]>;

// %scope::%key[%offset] -> %buffer[$range] : !stream.resource<*>{%size}
def : Rule<"GatherRows", "$scope, $keys, $offsets, $buffer, $range, $type, $size", [{
  indent(`\n` each<`,` `\n`>(custom<ParameterAt>($_index, $scope, $keys, $offsets) `->`
                             custom<SameValue>($_index, $buffer) `[` $range `]` `:`
                             custom<SameSizedType>($_index, $type, $size))) `\n`
}]>;

// %buffer[$range] : !stream.resource<*>{%size} -> %scope::%key[%offset]
def : Rule<"ScatterRows", "$buffer, $range, $type, $size, $scope, $keys, $offsets", [{
  indent(`\n` each<`,` `\n`>(custom<SameValue>($_index, $buffer) `[` $range `]` `:`
                             custom<SameSizedType>($_index, $type, $size) `->`
                             custom<ParameterAt>($_index, $scope, $keys, $offsets))) `\n`
}]>;

#endif // IREE_PACK_PARAMETERS_TD
