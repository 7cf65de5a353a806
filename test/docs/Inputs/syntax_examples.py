"""Makes a dialect, a syntax file and a file of IR from the examples in docs/syntax-files.md.

usage: syntax_examples.py PAGE FOLDER
       syntax_examples.py --unused TABLE SYNTAX_FILE...
"""

import re
import sys
import textwrap
from pathlib import Path

DIALECT = """\
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def Loom : Dialect { let name = "loom"; let cppNamespace = "::loom"; }
class Loom_Op<string name, list<Trait> traits = []> : Op<Loom, name, traits>;
class Loom_Type<string name, string word> : TypeDef<Loom, name> { let mnemonic = word; }
class Loom_Attr<string name, string word> : AttrDef<Loom, name> { let mnemonic = word; }
"""
ARGUMENTS = "%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index"


def write_examples(page, folder):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    source = "".join(text for language, text in blocks if language == "tablegen")
    statements = re.split(r"^(?=def |include )", source, flags=re.MULTILINE)
    dialect = [text for text in statements if text.startswith("def Loom")]
    functions = []
    for index, text in enumerate(text for language, text in blocks if language == "mlir"):
        body = text if text.startswith("loom.end") else text + "return\n"
        function = f"func.func @example{index}({ARGUMENTS}) {{\n{textwrap.indent(body, '  ')}}}\n"
        functions.append(textwrap.indent(function, "  "))
    folder.mkdir(parents=True)
    (folder / "Loom.td").write_text(DIALECT + "".join(dialect))
    (folder / "syntax.td").write_text("".join(text for text in statements if text not in dialect))
    (folder / "examples.mlir").write_text("module {\n" + "".join(functions) + "}\n\n")


def list_unused(table, files):
    names = re.findall(r'^    {"([\w-]+)", (?:NULL|"[\w*]+"),', table, re.MULTILINE)
    unused = [name for name in names if not re.search(rf"(?<![\w$-]){name}(?![\w-])", files)]
    print("directives with no example:", ", ".join(unused) if unused or not names else "none")


if sys.argv[1] == "--unused":
    list_unused(Path(sys.argv[2]).read_text(), "".join(Path(p).read_text() for p in sys.argv[3:]))
else:
    write_examples(Path(sys.argv[1]).read_text(), Path(sys.argv[2]))
