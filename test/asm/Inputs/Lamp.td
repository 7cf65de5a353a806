// A dialect to complete in.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Lamp : Dialect {
  let name = "lamp";
  let summary = "Lights";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Hue : I32EnumAttr<"Hue", "a hue", [I32EnumAttrCase<"red", 0>, I32EnumAttrCase<"blue", 1>]>;

def Fade : AttrDef<Lamp, "Fade"> {
  let mnemonic = "fade";
  let summary = "How a light changes";
  let parameters = (ins "int":$start, "int":$stop, "int":$pace);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Bulb : TypeDef<Lamp, "Bulb"> {
  let mnemonic = "bulb";
  let parameters = (ins "Type":$level);
  let assemblyFormat = "`<` $level `>`";
}

def GlowOp : Op<Lamp, "glow"> {
  let summary = "Turns a bulb on";
  let arguments = (ins Hue:$hue, I32:$level, Optional<Index>:$delay, UnitAttr:$once);
  let assemblyFormat = "$hue $level oilist(`after` $delay | `once` $once) attr-dict `->` `on`";
}

def RawOp : Op<Lamp, "raw">;
