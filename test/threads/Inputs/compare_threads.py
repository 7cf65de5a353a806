"""Usage: compare_threads.py FIRST_SEED COUNT BYTES FILE

For each seed, writes a program of about that size to FILE, and checks that ir-roundtrip says the
same on several threads as on one. The programs hold all that depends on order, and some a fault.
"""

import random
import subprocess
import sys
from pathlib import Path

FLAGS = [
    [],
    [],
    ["--mlir-print-op-generic"],
    ["--mlir-print-debuginfo"],
    ["--mlir-print-local-scope", "--mlir-use-nameloc-as-prefix"],
    ["--mlir-print-unique-ssa-ids"],
]

# In these, NEW is a fresh name, OLD is an i32 in scope, and N is a small number.
COMMON = [
    "NEW = arith.addi OLD, OLD : i32",
    "NEW = arith.constant N : i32",
    'NEW = arith.muli OLD, OLD : i32 loc("argN")',
    "NEW = arith.subi OLD, OLD : i32 loc(#late)",
    "NEW = func.call @callee(OLD) : (i32) -> i32",
    'NEW = "t.map"(OLD) {m = affine_map<(i) -> (i + N)>, a = #early} : (i32) -> i32',
    'NEW, NEW_b:2 = "t.many"() : () -> (i32, i1, i8)\n"t.use"(NEW_b#1) : (i8) -> ()',
    "NEW_t = tensor.empty() : tensor<Nxi32>\nNEW_s = tensor.from_elements OLD : tensor<i32>\n"
    "NEW_d = linalg.dot ins(NEW_t, NEW_t : tensor<Nxi32>, tensor<Nxi32>) outs(NEW_s : tensor<i32>)"
    " -> tensor<i32>\nNEW = tensor.extract NEW_d[] : tensor<i32>",
    "// a comment\n\nNEW = arith.xori OLD,\nOLD : i32",
    "NEW = scf.for %i = OLD to OLD step OLD iter_args(%sum = OLD) -> i32 : i32 {\n"
    "  %k = arith.constant N : i32\n  %next = arith.addi %sum, OLD : i32\n"
    "  scf.yield %next : i32\n}",
    'NEW = "t.blocks"() ({\n  "t.jump"()[^a] : () -> ()\n^a:\n  %x = "t.x"(OLD) : (i32) -> i32\n'
    '  "t.jump"()[^b] : () -> ()\n^b:\n  "t.end"(%x) : (i32) -> ()\n}) : () -> i32',
]
RARE = [
    'NEW = "t.d"() {a = distinct[N]<>, b = distinct[10N]<N>} : () -> i32',
    'NEW = "t.r"() {a = dense_resource<blobN> : tensor<1xi8>} : () -> i32',
    'NEW = "t.s"() {a = !llvm.struct<"sN", (i32, ptr)>} : () -> i32',
    'NEW = "t.warns"() {a = 1.0e100 : f16} : () -> i32',
    'NEW = "t.wide"() {a = N : i100000} : () -> i32',
    'NEW = "t.fused"() : () -> i32 loc(fused[fused["a", "bN"], "c"])',
    "NEW_c = complex.constant [1.0, 2.0] : complex<f64>\nNEW = math.absi OLD : i32",
]
FAULTS = [
    "OLD = arith.constant 1 : i32",
    'NEW = "t.inner"() ({\n  OLD = "t.again"() : () -> i32\n}) : () -> i32',
    'NEW = "t.other_type"(OLD) : (i64) -> i32',
    "NEW = arith.addi %never, OLD : i32",
    "NEW = arith.addi NEW_later, OLD : i32\nNEW_later = arith.constant 1 : i32",
    "NEW = func.call @nobody(OLD) : (i32) -> i32",
    'NEW = "arith.addi"(OLD) : (i32) -> i32',
    'NEW = "t.in"() ({\n  builtin.module {\n    "t.use"(OLD) : (i32) -> ()\n  }\n}) : () -> i32',
    'NEW = "t.jump"()[^nowhere] : () -> i32',
    'NEW = "t.s"() {a = !llvm.struct<"sN", (i8)>} : () -> i32',
    "NEW = arith.addi OLD OLD : i32",
    'NEW = "t.unclosed() : () -> i32',
]


class Program:
    def __init__(self, seed, size):
        self.random = random.Random(seed)
        self.size = size
        self.step = self.random.choice(["  ", "  ", "  ", "\t", ""])
        self.rare = self.random.sample(RARE, self.random.randrange(4))
        self.faults = [FAULTS[seed // 2 % len(FAULTS)]] * (seed % 2)
        self.count = 0

    def indent(self, text):
        return "".join(self.step + line for line in text.splitlines(keepends=True))

    def fill(self, template, values):
        self.count += 1
        text = template.replace("NEW", f"%v{self.count}").replace(
            "N", str(self.random.randrange(9))
        )
        while "OLD" in text:
            text = text.replace("OLD", self.random.choice(values), 1)
        values.append(f"%v{self.count}")
        return text + "\n"

    def function(self, size):
        values, lines = ["%a"], []
        while size > 0:
            chance = self.random.random() * self.size / 60
            templates = self.faults if chance < 3 else self.rare if chance < 20 else []
            lines.append(self.fill(self.random.choice(templates or COMMON), values))
            size -= len(lines[-1])
        body = self.indent("".join(lines) + f"return {values[-1]} : i32\n")
        return f"func.func @f{self.count}(%a: i32) -> i32 {{\n{body}}}\n"

    def functions(self, size):
        """Mostly small ones, or mostly one that is huge."""
        sizes = self.random.choice([[size // 300], [size // 20, size // 300], [size * 9 // 10]])
        items = ["func.func private @callee(i32) -> i32\n"]
        while size > 0:
            items.append(self.function(min(size, self.random.choice(sizes)) + 1))
            size -= len(items[-1])
        return items

    def file(self, size):
        items = self.functions(size)
        if self.random.random() < 0.5:
            items = ["module {\n", self.indent("".join(items)), "}\n"]
        else:
            items.insert(self.random.randrange(len(items)), "#between = 1 : i8\n")
        return f'#early = affine_set<(i) : (i >= 0)>\n{"".join(items)}#late = loc("f":1:2)\n'

    def text_and_flags(self):
        flags = ["--allow-unregistered-dialect", *self.random.choice(FLAGS)]
        chunk_count = self.random.choice([1, 1, 1, 1, 40])
        text = "// -----\n".join(self.file(self.size // chunk_count) for _ in range(chunk_count))
        line_end = self.random.choice(["\n", "\n", "\r\n"])
        return text.replace("\n", line_end), [*flags, "--split-input-file"]


def run(path, flags):
    done = subprocess.run(["ir-roundtrip", path, *flags], capture_output=True, check=False)
    return done.returncode, done.stderr, done.stdout


def main():
    first, count, size = map(int, sys.argv[1:4])
    path, statuses = Path(sys.argv[4]), set()
    for seed in range(first, first + count):
        text, flags = Program(seed, size).text_and_flags()
        path.write_bytes(text.encode())
        expected = run(path, [*flags, "-j1"])
        threaded = [*flags, f"-j{2 + seed % 3}"]
        actual = run(path, threaded)
        if actual != expected or expected[0] not in ([0, 1] if seed % 2 else [0]):
            print(actual[1][:3000].decode())
            sys.exit(f"seed {seed}: ir-roundtrip {path} {' '.join(threaded)}")
        statuses.add(expected[0])
    if statuses != {0, 1}:
        sys.exit("some programs should be valid, and some not")


main()
