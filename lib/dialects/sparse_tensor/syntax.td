// What the sparse_tensor dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"sparse_tensor", "::mlir::sparse_tensor">;
include "Checks.td"

//===- Encodings ------------------------------------------------------------------------------===//

// #sparse_tensor<slice(1, ?, 2)>
def : AttrSyntax<"SparseTensorDimSliceAttr", [{
  `` `(` custom<Extent>($offset) `,` custom<Extent>($size) `,` custom<Extent>($stride) `)`
}]>;
def : Rule<"Extent", "$number", [{
  ( `?` set($number, "-1")
  | int($number) if("$number >= 0", "expect positive value or ? for slice offset/size/stride"))
}]>;

// <{ map = (d0, d1) -> (d0 : dense, d1 : compressed), posWidth = 32 }>
// The map is read by sparse_tensor.c. Its inverse is never printed, and so is not kept.
def : HeldAs<"LevelType", "StringRef">;
def : AttrSyntax<"SparseTensorEncodingAttr", [{
  `<` `{` ` `
  oilist<`,`>( `map` `=` custom<DimLvlMap>($lvlTypes, $dimToLvl, $dimSlices)
             | `posWidth` `=` int($posWidth) print-if("$posWidth != 0")
             | `crdWidth` `=` int($crdWidth) print-if("$crdWidth != 0")
             | `explicitVal` `=` qualified($explicitVal)
             | `implicitVal` `=` qualified($implicitVal))
  (print-if("false") `,`)? ` ` `}` `>` set($lvlToDim, "nullptr")
}]>;
def : Alias<"SparseTensorEncodingAttr", "'sparse'">;

def : Function<"sparse_tensor::getSparseTensorEncoding", "$type", [{
  if (isa<RankedTensorType>($type))
    return dyn_cast_or_null<SparseTensorEncodingAttr>($type.getEncoding());
  return isa<StorageSpecifierType>($type) ? $type.getEncoding() : nullptr;
}]>;
def : Function<".isSlice", "", "!$_self.getDimSlices().empty()">;

// A storage specifier keeps only what decides the layout of the storage.
def : Simplify<"StorageSpecifierType", [{
  StorageSpecifierType::get($_ctxt, SparseTensorEncodingAttr::get(
      $_ctxt, map_range($encoding.getLvlTypes(), [](auto level) { return storedAs(level); }),
      AffineMap::getMultiDimIdentityMap($encoding.getLvlTypes().size()), nullptr, 0, 0, nullptr,
      nullptr, $encoding.getDimSlices()))
}]>;
def : Function<"storedAs", "$level",
               "split($level, '(')[0] + ($level.contains('soa') ? '(soa)' : '')">;

//===- Iteration ------------------------------------------------------------------------------===//

// 1, or 0 to 2
def : HeldAs<"Level", "uint64_t">;
def : Rule<"LevelRange", "$first, $end", [{
  int($first) (set($end, "$first + 1") | `to` int($end))
  if("$end > $first", "expect larger level upper bound than lower bound")
}]>;

// (_, %j): a value for each place whose bit is set
def : Rule<"Some", "$values, $bits, $count", [{
  let($marks, "map_range(range($count), [](auto i) { return $bits >> i & 1; })")
  each((`_` set($marks, "0") | operand($values) loc($values) set($marks, "1")))
  set($bits, "sum(map_range(enumerate($marks), [](auto mark) { return mark[1] << mark[0]; }))")
}]>;
def : Function<"bitCount", "$bits", "count_if(range(64), [](auto i) { return $bits >> i & 1; })">;
def : Function<"levelCount", "$space", "$space.getHiLvl() - $space.getLoLvl()">;
def : Function<"iteratorOf", "$space", [{
  IteratorType::get($_ctxt, $space.getEncoding(), $space.getLoLvl(), $space.getHiLvl())
}]>;

// %it in %space at(_, %j) iter_args(%sum = %zero) : !sparse_tensor.iter_space<...> -> f32 {...}
def : OpSyntax<"sparse_tensor.iterate", [{
  let($carried, "arg($region).take_front($initArgs.size())")
  let($coordinates, "arg($region).drop_front($initArgs.size()).drop_back()")
  let($iterator, "arg($region).back()")
  operand($iterator) `in` $iterSpace
  ( set($crdUsedLvls, "0") each<"0">(operand($coordinates))
  | `at` `(` custom<Some>($coordinates, $crdUsedLvls, "levelCount(type($iterSpace))") `)`)
  (`iter_args` `(` each(operand($carried) `=` $initArgs^) `)` | each<"0">(operand($carried)))
  `:` type($iterSpace) ` ` (` ` `->` custom<ResultList>($results)^)? ` `
  set(type($initArgs), type($results))
  set(arg($region), "concat($carried, $coordinates, $iterator)")
  set(type(arg($region)), "concat(type($results), repeat($coordinates.size(), IndexType::get()),
                                  iteratorOf(type($iterSpace)))")
  $region attr-dict
}]>;

// (%a, %b) at(%i) iter_args(%sum = %zero) : (...) -> index
// case %it, _ { ... }
// Each region's arguments are those that all share, and then its own iterators.
def : OpSyntax<"sparse_tensor.coiterate", [{
  let($spaces, "type($iterSpaces)") let($first, "$caseRegions[0].getArguments()")
  let($carried, "$first.take_front($initArgs.size())")
  let($coordinates, "$first.slice($initArgs.size(), bitCount($crdUsedLvls))")
  ` ` `(` $iterSpaces `)`
  ( set($crdUsedLvls, "0") each<"0">(operand($coordinates))
  | `at` `(` custom<Some>($coordinates, $crdUsedLvls, "levelCount($spaces[0])") `)`)
  (`iter_args` `(` each(operand($carried) `=` $initArgs^) `)` | each<"0">(operand($carried)))
  `:` `(` type($iterSpaces) `)` custom<Arrow>($results) set(type($initArgs), type($results))
  each<>(
    match($caseRegions, $region) match($cases, $case)
    let($iterators, "arg($region).take_back(bitCount($case))")
    `\n` `case` custom<Some>($iterators, $case, "$spaces.size()")
    set(arg($region), "concat($carried, $coordinates, $iterators)")
    set(type(arg($region)),
        "concat(type($results), repeat($coordinates.size(), IndexType::get()),
                map_range(filter(range($spaces.size()), [](auto i) { return $case >> i & 1; }),
                          [](auto i) { return iteratorOf($spaces[i]); }))")
    $region)
  attr-dict
}]>;
