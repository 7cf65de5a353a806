"""Prints a script that calls each function in docs/snippets.md with arguments drawn at random.

Usage: misuse.py ROOT SEED CALLS_OF_EACH
"""

import random
import re
import sys
from pathlib import Path

VALUES = [
    *["0", "1", "-1", "64", "INT64_MIN", "UINT64_MAX", "APInt(8, 3)", "1.5", "nullptr", "$_ctxt"],
    *['""', '"a"', "{}", "{1, 2}", "{-1, 0}", "{{}, 1}", '{"a", UnitAttr::get()}', "optional(1)"],
    *["$_op", "$lhs", "$rest", "$body", "$body.front()", "getAffineDimExpr(1)", "$color"],
    *[
        f'parseType("{text}")'
        for text in ["i1", "index", "f32", "tensor<?xi8>", "tensor<*xf32>", "vector<[2]xf16>"]
        + ["memref<2xi8>", "tuple<i1>", "() -> i1", "!snip.row<2 x i1>", "!other.t"]
    ],
    *[
        f'parseAttribute("{text}")'
        for text in ["[1]", "{a = 1}", "@a::@b", "array<i8: 1>", "dense<1> : tensor<2xi8>"]
        + ["affine_map<(i) -> (i)>", "loc(unknown)", "1 : i128", '\\"s\\"', "strided<[1]>"]
    ],
]
LAMBDAS = ["[](auto x) { return x; }", "[](auto x, auto y) { return y; }"]


def main():
    root, seed, calls = sys.argv[1:]
    choose = random.Random(int(seed))
    reference = (Path(root) / "docs/snippets.md").read_text().split("\n## Reference\n")[1]
    cells = re.findall(r"^\| (.*?) \|", reference, re.MULTILINE)
    for name in re.findall(r"`(\.?[A-Za-z][\w:]*|[-+*/%&^<>=]+)[`(]", " ".join(cells)):
        for _ in range(int(calls)):
            first, *rest = choose.choices(VALUES + LAMBDAS, k=choose.choice([1, 1, 2, 2, 3, 4]))
            if name.startswith("."):
                code = f"({first}){name}({', '.join(rest)})"
            elif name[0].isalpha():
                code = f"{name}({', '.join([first, *rest])})"
            else:
                code = f"({first}) {name} ({choose.choice(VALUES)})"
            print(code, "==> anything")


main()
