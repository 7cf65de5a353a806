// Definitions for search.td.
include "Base.td"

def BranchesOp : R_Op<"branches", (ins OptionalAttr<I64Attr>:$low, OptionalAttr<I64Attr>:$high)>;
def ListsOp : R_Op<"lists", (ins DenseI64ArrayAttr:$firsts, I64Attr:$last)>;
def TailOp : R_Op<"tail", (ins Optional<I32>:$x)>;
def GlueOp : R_Op<"glue", (ins StrAttr:$word, I64Attr:$n)>;
def LossyOp : R_Op<"lossy", (ins OptionalAttr<StrAttr>:$note)>;
def PickyOp : R_Op<"picky", (ins I64Attr:$n)>;
def DetourOp : R_Op<"detour", (ins OptionalAttr<StrAttr>:$note)>;
def StockOp : R_Op<"stock", (ins OptionalAttr<StrAttr>:$visibility)>;
def LooseOp : R_FormatOp<"loose", (ins Variadic<I32>:$xs, I32:$y), "custom<Loose>($xs) `,` $y attr-dict">;
def AllowedOp : R_Op<"allowed", (ins OptionalAttr<StrAttr>:$note)>;
def SoundOp : R_Op<"sound", (ins DenseI64ArrayAttr:$low, DenseI64ArrayAttr:$high)>;

def Weave : AttrDef<R, "Weave"> {
  let mnemonic = "weave";
  let parameters = (ins "Side":$face, "Opaque":$rest);
  let assemblyFormat = "`<` $face `,` $rest `>`";
}

def Stripe : AttrDef<R, "Stripe"> {
  let mnemonic = "stripe";
  let parameters = (ins "Pick":$pick);
  let assemblyFormat = "`<` $pick `>`";
}
