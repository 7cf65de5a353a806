"""Writes random valid IR in generic form, as chunks: random_ir.py SEED COUNT."""

import itertools
import random
import sys

rng = random.Random(int(sys.argv[1]))
numbers = itertools.count()

SCALARS = ["i1", "i8", "si32", "ui100", "index", "f16", "f32", "f8E5M2"]
LEAVES = [
    "unit",
    "true",
    "-7 : i8",
    "2.5e-3 : f32",
    r'"caf\C3\A9 \"x\""',
    '@a::@"b c"',
    "array<i16: 1, -2>",
    "dense<[1, 2]> : tensor<2xi8>",
    "dense_resource<blob> : tensor<1xi8>",
    '#t.attribute<[1, "]"]>',
]


def several(make, most=3):
    return [make() for _ in range(rng.randint(0, most))]


def listed(make):
    return ", ".join(several(make))


def pick(depth, leaf, *nested):
    return rng.choice([leaf, *nested])() if depth else leaf()


def affine_map():
    return f"affine_map<(i) -> (i * {rng.randint(1, 4)})>"


def type_(depth=2):
    def inner():
        return type_(depth - 1)

    return pick(
        depth,
        lambda: rng.choice([*SCALARS, "none", "!t.type<1>"]),
        lambda: f"tuple<{listed(inner)}>",
        lambda: f"tuple<{', '.join([inner()] * 17)}>",
        lambda: f"({listed(inner)}) -> ({listed(inner)})",
        lambda: f"tensor<?x3x{rng.choice(SCALARS)}, {affine_map()}>",
        lambda: f"memref<4x{rng.choice(SCALARS)}, {affine_map()}, 1>",
    )


def location(depth=2):
    def inner():
        return location(depth - 1)

    return pick(
        depth,
        lambda: rng.choice(['"name"', f'"a.c":{rng.randint(1, 3)}:1', '"b.c":1:2 to :9']),
        lambda: f'"outer"({inner()})',
        lambda: f"callsite({inner()} at {inner()})",
        lambda: f"fused<{affine_map()}>[{inner()}, {inner()}]",
    )


def dictionary(depth):
    keys = rng.sample(["a", "b", '"c d"', "t.e"], rng.randint(0, 3))
    return "{" + ", ".join(f"{key} = {attribute(depth)}" for key in keys) + "}"


def attribute(depth=2):
    def inner():
        return attribute(depth - 1)

    return pick(
        depth,
        lambda: rng.choice([*LEAVES, affine_map(), "affine_set<(i) : (i >= 0)>"]),
        lambda: f"[{listed(inner)}]",
        lambda: dictionary(depth - 1),
        lambda: f"distinct[{next(numbers)}]<{inner()}>",
        lambda: f"loc({location()})",
        type_,
    )


def new_value():
    return f"%v{next(numbers)}", type_()


def op(visible, depth, successors=()):
    """Returns an op that uses values of `visible`, and adds its results to those."""
    operands = several(lambda: rng.choice(visible)) if visible else []
    regions = several(lambda: region(visible, depth - 1), 2) if depth else []
    results = several(new_value)
    visible += results
    parts = [
        ", ".join(name for name, _ in results) + " =" if results else "",
        '"t.op"(' + ", ".join(name for name, _ in operands) + ")",
        f"[{', '.join(successors)}]" if successors else "",
        # No locations or maps here: MLIR may print an alias for them before its definition.
        f"<{{p = {rng.choice(LEAVES)}}}>" if rng.random() < 0.2 else "",
        f"({', '.join(regions)})" if regions else "",
        dictionary(2),
        ": (" + ", ".join(type_ for _, type_ in operands) + ") ->",
        "(" + ", ".join(type_ for _, type_ in results) + ")",
        f"loc({location()})\n",
    ]
    return " ".join(parts)


def region(outer, depth):
    """Only the entry block is sure to dominate the others."""
    labels = several(lambda: f"^b{next(numbers)}")
    shared = list(outer)
    text = ""
    for label in labels:
        visible = shared if label == labels[0] else list(shared)
        arguments = several(new_value, 2)
        visible += arguments
        declared = ", ".join(f"{name}: {type_} loc({location()})" for name, type_ in arguments)
        text += f"{label}({declared}):\n"
        for _ in range(rng.randint(0, 1)):
            text += op(visible, depth)
        text += op(visible, 0, several(lambda: rng.choice(labels[1:])) if labels[1:] else [])
    return "{\n" + text + "}"


def chunk():
    visible = []
    ops = "".join(several(lambda: op(visible, 2)))
    resources = '{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}\n'
    return f"module {{\n{ops}}} loc(unknown)\n{resources}"


print("// -----\n".join(chunk() for _ in range(int(sys.argv[2]))), end="")
