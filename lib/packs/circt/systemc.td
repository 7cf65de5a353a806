// The hand-written syntax of CIRCT's systemc dialect.
include "Common.td"

def : SyntaxFor<"systemc", "::circt::systemc">;

// Types.

// !systemc.int_base and its like
foreach row = [["IntBase", "int_base"], ["UIntBase", "uint_base"], ["Signed", "signed"],
               ["Unsigned", "unsigned"], ["BitVectorBase", "bv_base"],
               ["LogicVectorBase", "lv_base"]] in
  def : CxxType<"systemc", row[0] # "Type", row[1]>;

// !systemc.int<8> and its like
foreach row = [["Int", "int"], ["UInt", "uint"], ["BigInt", "bigint"], ["BigUInt", "biguint"],
               ["BitVector", "bv"], ["LogicVector", "lv"]] in {
  def : CxxType<"systemc", row[0] # "Type", row[1], (ins "unsigned":$width)>;
  def : TypeSyntax<row[0] # "Type", "`<` int($width) `>`">;
}

// !systemc.module<adder(a: !systemc.in<i8>)>
def : CxxStruct<"systemc", "ModuleType::PortInfo", (ins "StringAttr":$name, "Type":$type)>;
def : AttrSyntax<"ModuleType::PortInfo", "keyword($name) `` `:` $type">;
def : TypeSyntax<"ModuleType", "`<` keyword($moduleName) `(` each($ports) `)` `>`">;

def : Function<"systemc::getSignalBaseType", "$type", "$type.getBaseType()">;
def : ResultTypes<"systemc.signal.read", "type($input).getBaseType()">;

// Modules.

def : ValueNames<"systemc.cpp.variable systemc.func systemc.instance.decl systemc.signal",
                 "results", "$name">;
def : ValueNames<"systemc.interop.verilated", "results",
                 "instanceResultNames($instanceName, $resultNames)">;

// systemc.module @m (%a: !systemc.in<i8>) { ... }
def : OpSyntax<"systemc.module", [{
  custom<SymbolName>() ` `
  custom<Signature>($body, $function_type, $arg_attrs, $res_attrs)
  custom<Assumed>($portNames, "namesFromSSA(name(arg($body)))")
  attr-dict-with-keyword $body
}]>;
def : ValueNames<"systemc.module", "arg($body)", "$portNames">;
def : DefaultDialect<"systemc.cpp.func", "systemc">;

// systemc.instance.bind_port %i["a"] to %s : !systemc.module<...>, !systemc.signal<i8>
def : OpSyntax<"systemc.instance.bind_port", [{
  let($port, "type($instance).getPorts()[$portId].name.str()")
  $instance `[` string($port) `]` `to` $channel attr-dict `:` type($instance) `,` type($channel)
  if("contains(hw::namesOf(type($instance).getPorts()), $port)",
     "port name \"${$port}\" not found in module")
  set($portId, "index_of(hw::namesOf(type($instance).getPorts()), $port)")
}]>;

// C++.

// %v = systemc.cpp.variable %init : i32
def : OpSyntax<"systemc.cpp.variable", [{
  ( print-if("false") `name` string($name)
  | custom<Assumed>($name, "nameFromResults(name(results))"))
  $init attr-dict `:` type($variable) set(type($init), type($variable))
}]>;

// systemc.cpp.func externC private @f(%a: i32) -> i32 { ... }
def : OpSyntax<"systemc.cpp.func", [{
  (`externC` $externC)? custom<Assumed>($argNames, "name(arg($body))") custom<Function>($body)
}]>;
def : ValueNames<"systemc.cpp.func", "arg($body)", "$argNames">;
