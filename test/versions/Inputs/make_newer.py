"""make_newer.py OLD NEW: copies MLIR 22's includes, and edits them as later versions did."""

import re
import shutil
import sys
from pathlib import Path

old, new = map(Path, sys.argv[1:])
for path in (old / "mlir").rglob("*.td"):
    copy = new / path.relative_to(old)
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, copy)


def edit(name, pattern, replacement):
    path = new / "mlir" / name
    text, count = re.subn(pattern, replacement, path.read_text(), count=1, flags=re.DOTALL)
    assert count == 1, pattern
    path.write_text(text)


edit(
    "IR/DialectBase.td",
    r"class Dialect \{",
    r"\g<0> bit useStrictPropertiesInAssemblyFormat = 0; bit unheardOf = 1;",
)
edit(
    "Dialect/MemRef/IR/MemRefOps.td",
    r"(class AllocLikeOp.*?let assemblyFormat.*?)attr-dict",
    r"\1(`alignment` `=` $alignment^)? attr-dict",
)
edit(
    "Dialect/Vector/IR/VectorOps.td",
    r"(def Vector_LoadOp.*?let assemblyFormat.*?)attr-dict",
    r"\1oilist(`alignment` `=` $alignment | `nontemporal` `=` $nontemporal) attr-dict",
)
