// The hand-written syntax of CIRCT's seq dialect.
include "Common.td"

def : SyntaxFor<"seq", "::circt::seq">;

// !seq.hlmem<4x8xi32>
def : TypeSyntax<"HLMemType", "`<` each<>(int($shape) `` `x` ``) $elementType `>`">;
def : Function<"HLMemType.getAddressTypes", "",
               "map_range($_self.getShape(), [](auto size) { return hw::indexFor(size); })">;

def : Function<"seq::ClockConstAttr.getType", "", "seq::ClockType::get($_ctxt)">;

// Registers.

def : ValueNames<"seq.compreg seq.compreg.ce seq.firmem seq.firreg seq.hlmem seq.shiftreg",
                 "results", "$name">;

def : Rule<"OptionalTypeMatch", "$data, $operand, $type", [{
  (if("$operand") set($type, $data))?
}]>;
def : Rule<"OptionalImmutableTypeMatch", "$data, $operand, $type", [{
  (if("$operand") set($type, "ImmutableType::get($_ctxt, $data)"))?
}]>;

// %r = seq.firreg %next clock %c sym @r reset async %reset, %zero preset 3 : i8
def : OpSyntax<"seq.firreg", [{
  $next `clock` $clk custom<InnerSymbol>($inner_sym)
  (`reset` (`async` $isAsync | `sync`) $reset^ `,` $resetValue)?
  ( `preset` let($number, "parseAttribute(to_digits(qualified($preset), 10) + ' : i' +
                                          to_string(max(64, hw::getBitWidth(type($data)) + 1)))")
    int($number) if("!to_string($number).starts_with('-')", "preset value must not be negative")
    set($preset, "parseAttribute(to_digits($number, 10) + ' : i' +
                                 to_string(hw::getBitWidth(type($data))))"))?
  (set($name, "nameFromResults(name(results))"))?
  attr-dict `:` type($data) set(type($resetValue), type($data))
}]>;

// FIFOs.

// almost_full 2, which gives the op that result
def : Rule<"Threshold", "$word, $threshold, $flag", [{
  ($word int($threshold) set($flag, `i1`))?
}]>;
def : Rule<"FIFOAFThreshold", "$threshold, $flag",
           "custom<Threshold>(`almost_full`, $threshold, $flag)">;
def : Rule<"FIFOAEThreshold", "$threshold, $flag",
           "custom<Threshold>(`almost_empty`, $threshold, $flag)">;

// The last record names its value first, which decides the numbers of names that are taken.
foreach result = ["almostFull", "almostEmpty", "full", "empty"] in
  def : ValueNames<"seq.fifo", "$" # result, "'" # result # "'">;
def : ValueNames<"seq.fifo", "$output", "'out'">;

// Memories.

def : Rule<"MemoryType", "$data", [{
  attr-dict `:` type($memory)
  set(type($addresses), "type($memory).getAddressTypes()")
  set(type($data), "type($memory).getElementType()")
}]>;

// %m_rdata = seq.read %m[%i] rden %e {latency = 1} : !seq.hlmem<4xi8>
def : OpSyntax<"seq.read", [{
  $memory `[` $addresses `]` (`rden` $rdEn^)? custom<MemoryType>($readData)
}]>;
def : ValueNames<"seq.read", "$readData",
                 "$memory.getDefiningOp<HLMemOp>().getAttr('name').str() + '_rdata'">;

// seq.write %m[%i] %data wren %e {latency = 1} : !seq.hlmem<4xi8>
def : OpSyntax<"seq.write", [{
  $memory `[` $addresses `]` $inData `wren` $wrEn custom<MemoryType>($inData)
}]>;
