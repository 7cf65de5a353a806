// The hand-written syntax of CIRCT's pipeline dialect.
include "Common.td"

def : SyntaxFor<"pipeline", "::circt::pipeline">;

// %b, %done = pipeline.scheduled "p"(%a : i8 = %x) stall(%s) clock(%c) reset(%r) go(%g)
//     entryEn(%s0_enable) -> (b : i8) { ... }
def : OpSyntax<"pipeline.scheduled pipeline.unscheduled", [{
  (string($name))? custom<Initializers>($body, $inputs)
  (`stall` `(` $stall^ `)`)? `clock` `(` $clock `)` (`reset` `(` $reset^ `)`)? `go` `(` $go `)`
  `entryEn` `(` arg($body) loc(arg($body)) `)`
  set(type(arg($body)), "concat(type($inputs), IntegerType::get(1))")
  custom<Assumed>($inputNames, "name(arg($body)).drop_back()")
  ` ` ` ` (attr-dict^)? `->` `(` each(custom<Name>($outputNames) `:` type($dataOutputs)) `)`
  body<keep-terminator>($body)
}]>;
def : ValueNames<"pipeline.scheduled pipeline.unscheduled", "results",
                 "concat($outputNames, {'done'})">;

// The arguments of a stage are its registers, the values that it passes on, and its enable.
def : Function<"namesOr", "$names, $count, $prefix", [{
  map_range(range($count), [](auto i) {
    return $names && !$names[i].empty() ? $names[i].str() : $prefix + to_string(i);
  })
}]>;
def : Function<"namesGivenBy", "$op, $prefix", [{
  auto stage = cast<StageOp>($op);
  return concat(
      namesOr(stage.getAttr("registerNames"), stage.getRegisters().size(), $prefix + "reg"),
      namesOr(stage.getAttr("passthroughNames"), stage.getPassthroughs().size(), $prefix + "pass"));
}]>;
def : ValueNames<"pipeline.scheduled pipeline.unscheduled", "arg($body)", [{
  auto blocks = $body.getBlocks();
  auto ends = map_range(blocks, [](auto block) { return block.getOperations().back(); });
  return flatten(map_range(enumerate(blocks), [](auto row) {
    auto prefix = "s" + to_string(row[0]) + "_";
    auto from = filter(ends, [](auto end) { return contains(end.getSuccessors(), row[1]); });
    auto names = from.size() == 1 ? namesGivenBy(from[0], prefix) : row[0] == 0 ? $inputNames : {};
    return concat(map_range(range(row[1].getNumArguments() - 1), [](auto i) {
      return i < names.size() ? names[i] : "";
    }), {prefix + "enable"});
  }));
}]>;

// "name" = %x : i8
def : Rule<"NamedValue", "$name, $value, $type", [{
  (set($name, "''") | string($name) `=`) $value `:` $type
}]>;

// regs("a" = %x : i8 gated by [%g], %y : i8)
def : Rule<"StageRegisters", "$registers, $types, $gates, $gate_counts, $names", [{
  ( print-if("!$registers.empty()") `regs` `(`
    each(custom<NamedValue>($names, $registers, $types)
         (set($gate_counts, "0") | `gated` `by` ` ` `[` each<$gate_counts>($gates) `]`)) `)`
  | set($gate_counts, "{}"))
}]>;

// pass("a" = %x : i8, %y : i8)
def : Rule<"Passthroughs", "$values, $types, $names", [{
  (print-if("!$values.empty()") `pass` `(` each(custom<NamedValue>($names, $values, $types)) `)`)?
}]>;
