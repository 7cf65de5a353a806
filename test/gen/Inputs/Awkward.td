// Names and text that mean something in C, HTML, Markdown, lit or FileCheck.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Awkward : Dialect {
  let name = "static";
  let cppNamespace = "::awkward";
  let summary = "ends */ a comment \\";
  let description = [{
    <script>alert("&")</script> and [a link](to) with `<code>`, and größe.

    ```
    </pre> & code
    ```
  }];
}

let cppNamespace = "::awkward" in {
  def Assert : I32EnumAttr<"Assert", "trigraph ??/", [
    I32EnumAttrCase<"fooBar", 0, "[[x]] {{y}}">, I32EnumAttrCase<"foo_bar", 1, "CHECK: no">,
    I32EnumAttrCase<"Run", 2, "RUN: false">, I32EnumAttrCase<"Split", 3, "// -----">,
    I32EnumAttrCase<"Tag", 4, "<b>">]>;
  def Schema : I32Enum<"Schema", "named as the dialect's schema is", []>;
}

def while : Op<Awkward, "while"> {
  let summary = "\"quoted\" */ 100%s\n#error on a second line \\";
  let arguments = (ins I32:$int, I32:$fooBar, I32:$FOO_BAR, Assert:$struct);
  let assemblyFormat = "$struct `(` operands `)` attr-dict";
}

def Other_while : Op<Awkward, "größe"> {
  let arguments = (ins Variadic<I32>:$x, StrAttr:$op);
  let assemblyFormat = [{ custom<X>($x, "\"*/ \\\\\"") custom<X>($op) custom<x>("0") attr-dict }];
  let hasVerifier = 1;
}
