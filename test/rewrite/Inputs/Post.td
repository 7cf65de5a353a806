// A dialect in two versions. OldPost.td and NewPost.td choose one.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

class Pick<string old, string new> { string text = !if(isNew, new, old); }

def Post_Dialect : Dialect {
  let name = "post";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Post_Box : TypeDef<Post_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "unsigned":$slots, "::mlir::Type":$content);
  let assemblyFormat = Pick<"`<` $slots `,` $content `>`", "`<` $content `by` $slots `>`">.text;
}

def Post_Zone : AttrDef<Post_Dialect, "Zone"> {
  let mnemonic = Pick<"zone", "area">.text;
  let parameters = (ins "unsigned":$number);
  let assemblyFormat = "`<` $number `>`";
}

def Post_Speed : I32EnumAttr<"Speed", "", [I32EnumAttrCase<"slow", 0>, I32EnumAttrCase<"fast", 1>]>;

class Post_Op<string name, string old, string new, list<Trait> traits = []>
    : Op<Post_Dialect, name, traits> {
  let assemblyFormat = Pick<old, new>.text;
}

// Parts move, and literals change.
def Post_PutOp : Post_Op<"put",
    "$item `,` $shelf `[` $places `]` attr-dict `:` type($item) `,` type($shelf)",
    "$shelf `[` $places `]` `=` $item attr-dict `:` type($item) `in` type($shelf)"> {
  let arguments = (ins AnyType:$item, AnyType:$shelf, Variadic<Index>:$places);
}

// Attributes leave the dictionary.
def Post_SendOp : Post_Op<"send",
    "$speed $item (`*` $copies^)? attr-dict `:` type($item)",
    "$item $speed `via` $route (`times` $copies^)? (`stamps` `=` $stamps^)? attr-dict `:` type($item)"> {
  let arguments = (ins Post_Speed:$speed, AnyType:$item, I64ArrayAttr:$route,
                       DefaultValuedAttr<I64Attr, "1">:$copies, OptionalAttr<I64Attr>:$stamps);
}

def Post_WrapOp : Post_Op<"wrap",
    "$in attr-dict `:` type($in) `to` type($out)",
    "$in attr-dict `:` functional-type($in, $out)"> {
  let arguments = (ins AnyType:$in);
  let results = (outs AnyType:$out);
}

// A type is newly written,
def Post_WeighOp : Post_Op<"weigh",
    "$item attr-dict `:` type($item)",
    "$item attr-dict `:` type($grams) `of` type($item)"> {
  let arguments = (ins AnyType:$item);
  let results = (outs I32:$grams);
}

// and another newly inferred.
def Post_CopyOp : Post_Op<"copy",
    "$in attr-dict `:` type($in) `->` type($out)",
    "$in attr-dict `:` type($in)", [AllTypesMatch<["in", "out"]>]> {
  let arguments = (ins AnyType:$in);
  let results = (outs AnyType:$out);
}

def Post_SortOp : Post_Op<"sort",
    "$flag (`->` type($outs)^)? $yes (`else` $no^)? attr-dict",
    "$flag `then` $yes (`otherwise` $no^)? attr-dict (`:` type($outs)^)?", [NoTerminator]> {
  let arguments = (ins I1:$flag);
  let results = (outs Variadic<AnyType>:$outs);
  let regions = (region AnyRegion:$yes, AnyRegion:$no);
}

// The same text has another meaning.
def Post_SwapOp : Post_Op<"swap", "$from `,` $to attr-dict", "$to `,` $from attr-dict"> {
  let arguments = (ins I32:$from, I32:$to);
}

// Its format stays, but that of its type does not.
def Post_OpenOp : Op<Post_Dialect, "open"> {
  let results = (outs Post_Box:$box);
  let assemblyFormat = "attr-dict `:` type($box)";
}

if isNew then {
  def Post_DiscardOp : Op<Post_Dialect, "discard"> {
    let arguments = (ins I32:$letter);
    let assemblyFormat = "$letter attr-dict";
  }
} else {
  def Post_DropOp : Op<Post_Dialect, "drop"> {
    let arguments = (ins I32:$letter);
    let assemblyFormat = "$letter attr-dict";
  }
  def Post_FaxOp : Op<Post_Dialect, "fax"> { let assemblyFormat = "attr-dict"; }
}

def Post_SealOp : Op<Post_Dialect, "seal"> {
  let arguments = (ins I32:$letter, I32:$wax);
  let assemblyFormat = "$letter `,` $wax attr-dict";
}
