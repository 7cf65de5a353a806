"""Damages valid ops at random, and checks that ir-roundtrip answers each without crashing.

The ops come from the given files, in generic form. A mutant still parses: a value that is added or
retyped gets an unregistered op to define it. So it reaches verifiers and printers.
"""

import argparse
import copy
import random
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

TOOL = ["ir-roundtrip", "--split-input-file", "--allow-unregistered-dialect"]
SEPARATOR = "\n// -----\n"
HEAD = re.compile(r'(?:(%.*?) = )?"([^"]+)"\((.*?)\)(?:\[(\^.*?)\])?(.*)')
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|->|>=|.')
NUMBER = re.compile(r"(?<![A-Za-wyz#!%^_\d.])-?\d+(?![\d.])|\?")
SEGMENTS = "operandSegmentSizes = array<i32: "
ODD_TYPES = ["index", "i0", "i1", "f32", "none", "tensor<*xf32>", "memref<*xf32>", "memref<f32>"]
ODD_TYPES += ["tensor<f32>", "vector<f32>", "vector<[4]xi1>", "() -> ()", "!odd.type"]
ODD_VALUES = ["unit", "[]", "[[]]", "array<i64>", "-1 : i64", '"text"', "affine_map<() -> ()>"]
ODD_NUMBERS = ["0", "1", "2", "3", "-1", "?", "9223372036854775807", "-9223372036854775808"]


@dataclass
class Block:
    label: str = ""
    arguments: list = field(default_factory=list)  # [name, type]
    ops: list = field(default_factory=list)


@dataclass
class Op:
    name: str
    results: list = field(default_factory=list)  # [name, type]
    operands: list = field(default_factory=list)  # [name, type]
    successors: list = field(default_factory=list)
    properties: list = field(default_factory=list)
    regions: list = field(default_factory=list)  # Lists of blocks.
    attributes: str = ""


def split(text, separator=", "):
    """Splits at the separators that are outside all brackets and strings."""
    parts, depth, start = [], 0, 0
    for token in TOKEN.finditer(text):
        if depth == 0 and token.start() >= start and text.startswith(separator, token.start()):
            parts.append(text[start : token.start()])
            start = token.start() + len(separator)
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
    return [*parts, text[start:]] if text else []


def plain(name):
    """Each result gets a name of its own, so that one can change alone."""
    return name.replace("#", "_").replace("%", "%v")


def read_results(text):
    name, _, count = (text or "").partition(":")
    if count:
        return [plain(f"{name}#{i}") for i in range(int(count))]
    return [plain(name)] if name else []


def read_region(lines):
    blocks = []
    while not lines[-1].startswith("}"):
        if label := re.match(r"(\^\w+)(?:\((.*)\))?:", lines[-1]):
            arguments = [text.split(": ", 1) for text in split(label[2] or "")]
            blocks.append(Block(label[1], [[plain(name), kind] for name, kind in arguments]))
            lines.pop()
        else:
            blocks = blocks or [Block("^bb0")]
            blocks[-1].ops.append(read_op(lines))
    return blocks


def read_op(lines):
    """Reads from the end of `lines`."""
    results, name, operands, successors, rest = HEAD.match(lines.pop()).groups()
    op = Op(name, successors=split(successors or ""))
    if rest.endswith(" ({"):
        closing = "}, {"
        while closing == "}, {":
            op.regions.append(read_region(lines))
            closing = lines.pop()
        rest = rest.removesuffix(" ({") + closing.removeprefix("})")
    dictionaries, signature = split(rest, " : ")
    for part in split(dictionaries.strip(), " "):
        if part.startswith("<{"):
            op.properties = split(part[2:-2])
        else:
            op.attributes = part
    inputs, outputs = split(signature, " -> ")
    outputs = split(outputs[1:-1]) if outputs.startswith("(") else [outputs]
    op.operands = [[plain(n), t] for n, t in zip(split(operands), split(inputs[1:-1]), strict=True)]
    op.results = [[n, t] for n, t in zip(read_results(results), outputs, strict=True)]
    return op


def write_block(block):
    arguments = ", ".join(f"{name}: {kind}" for name, kind in block.arguments)
    return f"{block.label}({arguments}):\n" + "".join(map(write_op, block.ops))


def write_op(op):
    def column(pairs, index):
        return ", ".join(pair[index] for pair in pairs)

    regions = ", ".join("{\n" + "".join(map(write_block, region)) + "}" for region in op.regions)
    parts = [
        op.results and f"{column(op.results, 0)} =",
        f'"{op.name}"({column(op.operands, 0)})',
        op.successors and f"[{', '.join(op.successors)}]",
        op.properties and f"<{{{', '.join(op.properties)}}}>",
        regions and f"({regions})",
        op.attributes,
        f": ({column(op.operands, 1)}) -> ({column(op.results, 1)})\n",
    ]
    return " ".join(part for part in parts if part)


def walk(block):
    """Yields each op with the block that holds it."""
    for op in block.ops:
        yield op, block
        for region in op.regions:
            for inner in region:
                yield from walk(inner)


def read_samples(paths):
    """Returns the files' functions, each with the declarations beside it, or else whole modules."""
    samples = []
    for path in paths:
        command = [*TOOL, "--mlir-print-op-generic", "--mlir-print-local-scope", path]
        text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        for chunk in text.split(SEPARATOR):
            lines = [line.strip() for line in reversed(chunk.strip().splitlines())]
            ops = read_op(lines).regions[0][0].ops
            if any(op.results for op in ops):
                samples.append(Block(ops=ops))
                continue
            declarations = [op for op in ops if not any(op.regions)]
            samples += [Block(ops=[*declarations, op]) for op in ops if any(op.regions)]
    return samples


class Mutator:
    """Each `change_` method damages `self.op`, which is in `self.block`, if it can."""

    def __init__(self, samples, seed):
        self.random = random.Random(seed)
        self.places = {}
        for sample in samples:
            for index, (op, _) in enumerate(walk(sample)):
                self.places.setdefault(op.name, []).append((sample, index))
        ops = [op for sample in samples for op, _ in walk(sample)]
        self.types = sorted({kind for op in ops for _, kind in op.operands + op.results})
        self.properties = sorted({entry for op in ops for entry in op.properties})
        self.changes = [getattr(self, name) for name in dir(self) if name.startswith("change_")]
        self.count = 0
        self.op = self.block = None

    def mutant(self):
        places = self.places[self.random.choice(sorted(self.places))]
        sample, index = self.random.choice(places)
        sample = copy.deepcopy(sample)
        self.op, self.block = list(walk(sample))[index]
        target = write_op(self.op)
        while write_op(self.op) == target or self.random.random() < 0.25:
            self.random.choice(self.changes)()
        return "".join(map(write_op, sample.ops))

    def new_name(self):
        self.count += 1
        return f"%new{self.count}"

    def define(self, block, position, value):
        block.ops.insert(position, Op("mutant.value", results=[list(value)]))

    def define_before(self, value):
        position = next(i for i, op in enumerate(self.block.ops) if op is self.op)
        self.define(self.block, position, value)

    def tweak(self, text):
        """Changes, drops or repeats one number."""
        if not (numbers := list(NUMBER.finditer(text))):
            return text
        number = self.random.choice(numbers)
        before, after = text[: number.start()], text[number.end() :]
        joint = next((j for j in ["x", ", "] if after.startswith(j)), None)
        if joint and self.random.random() < 0.3:
            return before + self.random.choice([0, 2]) * (number[0] + joint) + after[len(joint) :]
        return before + self.random.choice(ODD_NUMBERS) + after

    def other_type(self, kind):
        alike = [other for other in self.types if other[:3] == kind[:3]] or ODD_TYPES
        return self.random.choice(self.random.choice([ODD_TYPES, alike, *[[self.tweak(kind)]] * 2]))

    def edit_values(self, values):
        """Drops, adds or retypes one. Returns the value that went, and the one that came."""
        action = self.random.choice(["drop", "add", "retype", "retype"]) if values else "add"
        index = self.random.randrange(len(values) + (action == "add"))
        kind = self.random.choice(values)[1] if values else "index"
        old = values.pop(index) if action != "add" else None
        if action == "drop":
            return old, None
        if old or self.random.random() < 0.3:
            kind = self.other_type(old[1] if old else kind)
        values.insert(index, [self.new_name(), kind])
        return old, values[index]

    def fit_segments(self):
        for i, entry in enumerate(self.op.properties):
            if re.fullmatch(re.escape(SEGMENTS) + r"[-\d, ]+>", entry):
                sizes = [int(size) for size in entry[len(SEGMENTS) : -1].split(", ")]
                sizes[self.random.randrange(len(sizes))] += len(self.op.operands) - sum(sizes)
                self.op.properties[i] = SEGMENTS + ", ".join(map(str, sizes)) + ">"

    def change_operand(self):
        _, new = self.edit_values(self.op.operands)
        if new:
            self.define_before(new)
        self.fit_segments()

    def change_result(self):
        if self.op.results or self.random.random() < 0.1:
            old, _ = self.edit_values(self.op.results)
            if old:
                self.define_before(old)

    def change_type_everywhere(self):
        if not (values := self.op.operands + self.op.results):
            return
        old = self.random.choice(values)[1]
        new = self.other_type(old)
        for value in self.op.results:
            if value[1] == old:
                self.define_before(value)
                value[:] = self.new_name(), new
        for value in self.op.operands:
            if value[1] == old:
                value[:] = self.new_name(), new
                self.define_before(value)

    def change_property(self):
        if not (entries := self.op.properties):
            return
        entry = entries.pop(self.random.randrange(len(entries)))
        name = entry.split(" = ")[0]
        alike = [other for other in self.properties if other.split(" = ")[0] == name]
        odd = f"{name} = {self.random.choice(ODD_VALUES)}"
        entries += self.random.choice(
            [[], [odd], [self.random.choice(alike)], *[[self.tweak(entry)]] * 3]
        )

    def change_block(self):
        if not (blocks := [block for region in self.op.regions for block in region]):
            return
        block = self.random.choice(blocks)
        if self.random.random() < 0.2:
            block.ops[-1:] = self.random.choice([[], [Op("mutant.end")]])
        elif old := self.edit_values(block.arguments)[0]:
            self.define(block, 0, old)

    def change_regions(self):
        regions = self.op.regions
        if regions:
            index = self.random.randrange(len(regions))
            region, extra = regions[index], Block("^extra", ops=[Op("mutant.end")])
            regions[index : index + 1] = self.random.choice(
                [[], [[]], [region, region], [[*region, extra]], [[Block("^empty")]]]
            )
        elif self.random.random() < 0.05:
            regions.append([])

    def change_successors(self):
        if successors := self.op.successors:
            self.op.successors = self.random.choices(
                successors, k=self.random.randrange(len(successors) + 2)
            )

    def change_name(self):
        if self.random.random() < 0.2:
            dialect = self.op.name.split(".")[0] + "."
            self.op.name = self.random.choice([n for n in self.places if n.startswith(dialect)])


def survives(mutants):
    text = SEPARATOR.join(mutants).encode()
    try:
        done = subprocess.run(TOOL, input=text, capture_output=True, timeout=60, check=False)
    except subprocess.TimeoutExpired:
        return False
    return done.returncode in (0, 1)


def find_culprit(mutants):
    while len(mutants) > 1:
        half = len(mutants) // 2
        mutants = mutants[half:] if survives(mutants[:half]) else mutants[:half]
    return mutants[0]


def valid_files(folder):
    """The tests that need no other dialect, and expect no error."""
    paths = sorted(Path(folder).glob("*.mlir"))
    return [p for p in paths if not re.search(r"--dialect|expected-error|RUN: not", p.read_text())]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="where the .mlir tests are")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000)
    options = parser.parse_args()
    mutator = Mutator(read_samples(valid_files(options.folder)), options.seed)
    mutants = [mutator.mutant() for _ in range(options.count)]
    if not survives(mutants):
        sys.exit(f"ir-roundtrip crashes or hangs on:\n{find_culprit(mutants)}")
    print(f"survived {len(mutants)} mutants of", *sorted({n.split(".")[0] for n in mutator.places}))


if __name__ == "__main__":
    main()
