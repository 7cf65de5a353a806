"""Usage: there_and_back.py FOLDER SEED...

Makes a dialect of random ops in two random syntaxes, and a test of it with CHECK lines. After a
migration its code must be what the new printer writes, and each CHECK line must hold, unless a
warning says that it is left. It must still check each number, value and type that it did. After the
way back its code must be as it was. Layout must restore the printer's text from an untidy copy.
"""

import random
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

OP_COUNT = 12
INSTANCES = 4
TYPES = ["i32", "f32", "tensor<4x?xi8>", "!r.pair<3, i1>", "memref<2xf16, strided<[2]>>"]
WORDS = ["at", "by", "from", "into", "on", "over", "under", "using", "via", "with", "near", "past"]
ATTRIBUTES = {
    "I64Attr": ["1 : i64", "-7 : i64"],
    "StrAttr": ['"a b"', '"c"'],
    "I64ArrayAttr": ["[]", "[1, 2]"],
    "TypeAttr": TYPES,
    "UnitAttr": ["unit"],
}
PAIR_FORMATS = ["`<` params `>`", "`<` struct(params) `>`", "`<` $item `times` $count `>`"]


@dataclass
class Part:
    name: str
    kind: str  # "single", "optional", "variadic", or a key of ATTRIBUTES.


def random_parts(rng):
    kinds = ["single"] * rng.randint(1, 2) + rng.sample(["optional", "variadic"], rng.randint(0, 1))
    kinds += rng.sample(list(ATTRIBUTES), rng.randint(0, 3))
    return [Part(f"p{i}", kind) for i, kind in enumerate(kinds)]


def declaration(part):
    wrapped = {
        "single": "AnyType",
        "optional": "Optional<AnyType>",
        "variadic": "Variadic<AnyType>",
        "UnitAttr": "UnitAttr",
    }
    return f"{wrapped.get(part.kind, f'OptionalAttr<{part.kind}>')}:${part.name}"


def random_format(rng, parts):
    """Each clause starts with a word of its own, so that the format round-trips."""
    words = iter(rng.sample(WORDS, len(WORDS)))
    clauses, types = ["attr-dict-with-keyword"], []
    for part in parts:
        word, name = f"`{next(words)}`", f"${part.name}"
        if part.kind == "single" and rng.random() < 0.5:
            clauses.append(f"{word} {name}")
            types.append(f"type({name})")
        elif part.kind == "single":
            clauses.append(f"{word} `[` {name} `:` type({name}) `]`")
        elif part.kind in ("optional", "variadic"):
            clauses.append(f"({word} `(` {name}^ `:` type({name}) `)`)?")
        elif rng.random() < 0.4:
            continue
        elif part.kind == "UnitAttr":
            clauses.append(f"({word} {name}^)?")
        else:
            clauses.append(
                f"({word} {rng.choice(['`=` X', '`(` X `)`'])})?".replace("X", f"{name}^")
            )
    rng.shuffle(clauses)
    if rng.random() < 0.3 and "`[`" in clauses[0]:  # No blank follows the op's name.
        clauses[0] = clauses[0].split(" ", 1)[1]
    types.append("type($result)")
    rng.shuffle(types)
    return " ".join(clauses) + " `:` " + rng.choice([" `,` ", " `->` ", " `to` "]).join(types)


def dialect(rng, ops):
    lines = [
        'include "mlir/IR/OpBase.td"',
        'include "mlir/IR/AttrTypeBase.td"',
        'def R : Dialect { let name = "r"; let useDefaultTypePrinterParser = 1; }',
        'def Pair : TypeDef<R, "Pair"> { let mnemonic = "pair";',
        '  let parameters = (ins "unsigned":$count, "::mlir::Type":$item);',
        f'  let assemblyFormat = "{rng.choice(PAIR_FORMATS)}"; }}',
    ]
    for i, parts in enumerate(ops):
        lines += [
            f'def Op{i} : Op<R, "op{i}"> {{',
            f"  let arguments = (ins {', '.join(map(declaration, parts))});",
            "  let results = (outs AnyType:$result);",
            f'  let assemblyFormat = "{random_format(rng, parts)}"; }}',
        ]
    return "\n".join(lines) + "\n"


def instance(rng, number, index, parts):
    counts = {"single": [1], "optional": [0, 1], "variadic": [0, 1, 3]}
    operands = [
        rng.randrange(len(TYPES)) for p in parts for _ in range(rng.choice(counts.get(p.kind, [0])))
    ]
    entries = [
        f"{p.name} = {rng.choice(ATTRIBUTES[p.kind])}"
        for p in parts
        if p.kind in ATTRIBUTES and rng.random() < 0.6
    ]
    entries += rng.choice([[], [], ["note = 2 : i8"]])
    return (
        f'%r{number} = "r.op{index}"({", ".join(f"%v{i}" for i in operands)})'
        f" {{{', '.join(entries)}}} : ({', '.join(TYPES[i] for i in operands)})"
        f" -> {rng.choice(TYPES)}"
    )


def generic_file(rng, ops):
    arguments = ", ".join(f"%v{i}: {name}" for i, name in enumerate(TYPES))
    chosen = [pair for pair in enumerate(ops) for _ in range(INSTANCES)]
    body = "\n".join(instance(rng, number, *pair) for number, pair in enumerate(chosen))
    return f'"any.unit"() ({{\n^entry({arguments}):\n{body}\n}}) : () -> ()\n'


def careless(rng, text):
    """Cuts the text anywhere, and puts wildcards and line breaks anywhere in it."""
    name, *tokens = re.findall(r'\s*(?:"[^"]*"|->|[-%!\w.?]+|\S)', text)
    tokens = tokens[: rng.choice([len(tokens), rng.randint(0, len(tokens))])]
    while tokens:
        roll, blank = rng.random(), " " * tokens[0].startswith(" ")
        if roll < 0.06 and not name.endswith(("{", "}}")):
            name += rng.choice([blank, ""]) + "{{.*}}"
            del tokens[: rng.randint(1, 4)]
        elif roll > 0.95 and blank and "{{" not in name:
            name += "\n// CHECK-SAME:" + tokens.pop(0)
        else:
            name += tokens.pop(0)
    return name


def careful(rng, text):
    """Has patterns only for values and shapes, and is cut only at blanks."""
    seen = set()

    def pattern(match):
        name = match[1].upper()
        is_new = name not in seen
        seen.add(name)
        return f"%[[{name}:[a-z0-9]+]]" if is_new else f"%[[{name}]]"

    text = re.sub(r"%(\w+)", rng.choice([pattern, "%{{.*}}", r"%\1"]), text)
    if rng.random() < 0.3:
        text = text.replace("<4x?xi8>", "<{{.*}}>")
    words = re.findall(r'(?:"[^"]*"|<[^ ]* [^>]*>+|\S)+', text)
    if rng.random() < 0.4:
        words = words[: rng.randint(1, len(words))]
    # A wildcard is greedy, so it may take what a -SAME line is meant to match.
    cut = rng.randint(1, len(words)) if rng.random() < 0.3 and "{{" not in text else len(words)
    return "\n// CHECK-SAME: ".join(" ".join(part) for part in (words[:cut], words[cut:]) if part)


def check_lines(rng, text, style):
    """A check for each op of the output. The result's name keeps it from matching another."""
    ops = re.findall(r"(%\w+) = (r\.op.*)", text)
    return [f"// CHECK: {result} = {style(rng, op)}\n" for result, op in ops]


def finished(*command, text=None):
    done = subprocess.run(list(map(str, command)), input=text, capture_output=True, text=True)
    assert done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stderr}"
    return done


def run(*command, text=None):
    return finished(*command, text=text).stdout


def printed(td, text):
    return run("ir-roundtrip", "--allow-unregistered-dialect", "--dialect", td, text=text)


def code(text):
    return [line for line in text.splitlines() if not line.startswith("//")]


def checked_words(check):
    """What both syntaxes print. An attribute's `: i64` is not among that."""
    plain = re.sub(r"\{\{.*?\}\}|\[\[\w+(:\S*?\+)?\]\]", " ", check)
    return set(re.findall(r"%\w+|\b(?:\d+|[if]32|i1|pair|tensor|memref|strided)\b", plain))


def without_left(checks, migrated_text, messages):
    """Returns the checks, as migrated, but for those that a warning says are left.

    Asserts that none has lost a word.
    """
    left = set(map(int, re.findall(r":(\d+):\d+: warning: this CHECK line is left", messages)))
    lines, kept, start = migrated_text.splitlines(keepends=True), [], 0
    for check in checks:
        end = start + check.count("\n")
        new_check = "".join(lines[start:end])
        assert checked_words(check) <= checked_words(new_check), check + new_check
        if not left.intersection(range(start + 1, end + 1)):
            kept.append(new_check)
        start = end
    return kept


def migrated(rng, text, old, new, stem):
    """Adds CHECK lines to the printer's text, migrates it, and returns the new printer's."""
    # Even a careful line may also match another op in a way that cannot be carried over.
    for style, most_left in (careful, 2), (careless, OP_COUNT * INSTANCES // 2):
        checks = check_lines(rng, text, style)
        before, after = (stem.with_suffix(f".{style.__name__}.{end}") for end in ("mlir", "new"))
        before.write_text("".join(checks) + text)
        run("FileCheck", before, text=text)
        done = finished("ir-format", "--from", old, "--dialect", new, before)
        output = printed(new, done.stdout)
        assert code(done.stdout) == code(output)
        kept = without_left(checks, done.stdout, done.stderr)
        assert len(checks) - len(kept) <= most_left, done.stderr
        after.write_text("".join(kept))
        run("FileCheck", after, text=output)
    return output


def check_seed(folder, seed):
    rng = random.Random(seed)
    ops = [random_parts(rng) for _ in range(OP_COUNT)]
    old, new = folder / "Old.td", folder / "New.td"
    old.write_text(dialect(rng, ops))
    new.write_text(dialect(rng, ops))
    generic = generic_file(rng, ops)
    if "struct" in old.read_text():
        generic = generic.replace("<3, i1>", "<count = 3, item = i1>")
    elif "times" in old.read_text():
        generic = generic.replace("<3, i1>", "<i1 times 3>")
    tidy = printed(old, generic)

    untidy = tidy.replace(", ", " ,  ").replace(" = ", "=").replace(" : ", ": ").replace("(", "( ")
    untidy = re.sub(r"(?m)^ +", lambda _: " " * rng.randrange(9), untidy)
    assert run("ir-format", "--dialect", old, text=untidy) == tidy

    there = migrated(rng, tidy, old, new, folder / "there")
    assert migrated(rng, there, new, old, folder / "back") == tidy


if __name__ == "__main__":
    for seed in sys.argv[2:]:
        folder = Path(sys.argv[1], seed)
        folder.mkdir(parents=True, exist_ok=True)
        check_seed(folder, int(seed))
