"""Usage: random_rules.py SEED COUNT

Writes R.td and syntax.td with so many random ops into the current folder. plain.mlir gets instances
that their rules can write, and all.mlir also some that they may not.
"""

import random
import sys
from pathlib import Path

# An attribute's class, rules for it, values that each rule can write, and values that some cannot.
ATTRIBUTES = [
    (
        "I64Attr",
        [
            "$X",
            "int($X)",
            'let($l, "$X + 1") int($l) set($X, "$l - 1")',
            '(`one` set($X, "1") | int($X))',
        ],
        ["0", "1", "-7", "4096"],
        ["-9223372036854775808"],
    ),
    ("I8Attr", ["$X", "int($X)"], ["0 : i8", "-128 : i8", "127 : i8"], []),
    ("F32Attr", ["$X", "float($X)"], ["1.5 : f32", "-0.0 : f32", "0x7F800000 : f32"], []),
    (
        "StrAttr",
        ["string($X)", "keyword($X)", "custom<Name>($X)", "symbol($X)"],
        ['"a"', '"i32"', '"w.x_1"'],
        ['""', '"two words"', '"\\22\\0A"', '"a" : i8'],
    ),
    (
        "DenseI64ArrayAttr",
        [
            "custom<Integers>($X)",
            "custom<Sizes>($X)",
            "each<`+`>(int($X))",
            "`[` each<>(`*` int($X)) `]`",
        ],
        ["array<i64: 1>", "array<i64: 0, 4, 2>"],
        ["array<i64>", "array<i64: -9223372036854775808, -1>"],
    ),
    (
        "ArrayAttr",
        ["$X", "`[` each(match($X, $row) `[` each(int($row)) `]`) `]`"],
        ["[[1, 2], []]", "[[3]]"],
        ["[]", "[1]", '[["a"]]', "[[1 : i8]]"],
    ),
    (
        "TypeAttr",
        ["type($X)", "match($X, FunctionType($i, $o)) `[` type($i) `]` custom<Arrow>($o)"],
        ["() -> ()", "(i1, f32) -> i8", "(i1) -> (() -> ())"],
        ["i32"],
    ),
    ("DictionaryAttr", ["$X", "dict($X)"], ["{a}", '{b = 1, "c d" = i1}'], ["{}"]),
    (
        "AnyAttr",
        ["$X", "typed($X, `i8`)", "qualified($X)"],
        ["3 : i8"],
        ["4", '"a"', "unit", "[1]", "true", "1.0 : f32", "i1", "dense<1> : tensor<i8>"],
    ),
]
LISTS = ["$X `:` type($X)", "each($X `:` type($X))", "each<`and`>(type($X) `=` $X)"]
TYPES = ["i32", "f32", "() -> ()"]


def clause(name, rule, is_optional):
    """Brackets and a keyword of its own keep each part apart from the others."""
    return f"`{name}` `(` ({rule}){'^' * is_optional} `)`".replace("$X", f"${name}")


def make_op(index):
    attributes = {f"a{i}": random.choice(ATTRIBUTES) for i in range(random.randrange(5))}
    optional = {name for name in attributes if random.randrange(2)}
    list_count = random.randrange(3)
    arguments = [f"Variadic<AnyType>:$v{i}" for i in range(list_count)]
    required = []
    clauses = [clause(f"v{i}", random.choice(LISTS), True) for i in range(list_count)]
    for name, (kind, rules, _, _) in attributes.items():
        arguments.append(f"OptionalAttr<{kind}>:${name}" if name in optional else f"{kind}:${name}")
        (clauses if name in optional else required).append(
            clause(name, random.choice(rules), name in optional)
        )
    random.shuffle(clauses)
    if clauses and random.randrange(2):
        required.append(f"oilist{random.choice(['', '<`,`>'])}({' | '.join(clauses)})")
    else:
        required += [f"({text})?" for text in clauses]
    random.shuffle(required)
    traits = "[AttrSizedOperandSegments]" if list_count > 1 else "[]"
    definition = (
        f'def Op{index} : R_Op<"op{index}", (ins {", ".join(arguments)}), (outs), {traits}>;\n'
    )
    record = f'def : OpSyntax<"r.op{index}", [{{ {" ".join(required)} attr-dict `end` }}]>;\n'
    return definition, record, (index, attributes, optional, list_count)


def make_instance(index, attributes, optional, list_count, is_plain):
    entries = [
        f"{name} = {random.choice(plain if is_plain else plain + odd)}"
        for name, (_, _, plain, odd) in attributes.items()
        if name not in optional or random.randrange(3)
    ]
    sizes = [random.randrange(3) for _ in range(list_count)]
    if list_count > 1:
        entries.append(f"operandSegmentSizes = array<i32: {', '.join(map(str, sizes))}>")
    picks = [random.randrange(len(TYPES)) for _ in range(sum(sizes))]
    operands = ", ".join(f"%v#{i}" for i in picks)
    properties = f" <{{{', '.join(entries)}}}>" if entries else ""
    note = random.choice(["", " {note}"])
    types = ", ".join(TYPES[i] for i in picks)
    return f'"r.op{index}"({operands}){properties}{note} : ({types}) -> ()\n'


def main(seed, count):
    random.seed(seed)
    definitions, records, ops = zip(*map(make_op, range(count)), strict=True)
    Path("R.td").write_text('include "Base.td"\n' + "".join(definitions))
    Path("syntax.td").write_text('include "asmform/Syntax.td"\n' + "".join(records))
    plain = f'%v:{len(TYPES)} = "some.values"() : () -> ({", ".join(TYPES)})\n'
    plain += "".join(make_instance(*op, True) for op in ops * 4)
    Path("plain.mlir").write_text(plain)
    Path("all.mlir").write_text(plain + "".join(make_instance(*op, False) for op in ops * 12))


main(*map(int, sys.argv[1:]))
