"""Seeded generators of valid IR."""

import random
from collections.abc import Iterator
from itertools import count
from pathlib import Path

SEED = 22


def arithmetic(rng: random.Random, name: str) -> str:
    kind, operations = rng.choice(
        [
            ("i32", ["arith.addi", "arith.muli", "arith.andi", "arith.maxsi", "arith.shli"]),
            ("i64", ["arith.addi", "arith.subi", "arith.divui", "arith.xori"]),
            ("f32", ["arith.addf", "arith.mulf", "arith.divf", "math.powf"]),
            ("vector<8xf32>", ["arith.addf", "arith.subf", "arith.maximumf"]),
        ]
    )
    length = rng.randint(4, 16)
    body = "".join(
        f"  %v{i} = {rng.choice(operations)} %v{i - 1}, %v{rng.randrange(i)} : {kind}\n"
        for i in range(2, length + 1)
    )
    return (
        f"func.func @{name}(%v0: {kind}, %v1: {kind}) -> {kind} {{\n"
        f"{body}  return %v{length} : {kind}\n}}\n"
    )


def reduction(rng: random.Random, name: str) -> str:
    size = rng.randint(2, 512)
    return f"""\
func.func @{name}(%data: memref<{size}xf32>) -> f32 {{
  %from = arith.constant 0 : index
  %step = arith.constant 1 : index
  %to = arith.constant {size} : index
  %start = arith.constant {rng.uniform(-8, 8):.3f} : f32
  %total = scf.for %i = %from to %to step %step iter_args(%sum = %start) -> (f32) {{
    %item = memref.load %data[%i] : memref<{size}xf32>
    %larger = arith.cmpf ogt, %item, %sum : f32
    %term = arith.select %larger, %item, %start : f32
    %next = arith.addf %sum, %term fastmath<fast> : f32
    scf.yield %next : f32
  }}
  return %total : f32
}}
"""


def stencil(rng: random.Random, name: str) -> str:
    rows, columns = rng.randint(4, 64), rng.randint(4, 64)
    grid = f"memref<{rows}x{columns}xf64>"
    return f"""\
func.func @{name}(%in: {grid}) -> {grid} {{
  %out = memref.alloc() {{alignment = 64 : i64}} : {grid}
  affine.for %i = 1 to {rows} {{
    affine.for %j = 0 to {columns - 2} {{
      %above = affine.load %in[%i - 1, %j] : {grid}
      %right = affine.load %in[%i, %j + {rng.randint(1, 2)}] : {grid}
      %sum = arith.addf %above, %right : f64
      affine.store %sum, %out[%i, %j] : {grid}
    }}
  }}
  return %out : {grid}
}}
"""


def branches(rng: random.Random, name: str) -> str:
    return f"""\
func.func private @{name}_step(i32) -> i32
func.func @{name}(%n: i32) -> i32 {{
  %limit = arith.constant {rng.randint(1, 10000)} : i32
  cf.br ^test(%n : i32)
^test(%x: i32):
  %more = arith.cmpi {rng.choice(["slt", "ule", "ne"])}, %x, %limit : i32
  cf.cond_br %more, ^again, ^done(%x : i32)
^again:
  %y = call @{name}_step(%x) : (i32) -> i32
  cf.br ^test(%y : i32)
^done(%result: i32):
  return %result : i32
}}
"""


def slices(rng: random.Random, name: str) -> str:
    size = 2 ** rng.randint(1, 5)
    whole, part = "tensor<?x64xf32>", f"tensor<4x{size}xf32>"
    return f"""\
func.func @{name}(%t: {whole}, %i: index) -> {whole} {{
  %tile = tensor.extract_slice %t[%i, 0] [4, {size}] [1, 1] : {whole} to {part}
  %scale = arith.constant dense<{rng.randint(1, 99) / 4}> : {part}
  %scaled = arith.mulf %tile, %scale : {part}
  %new = tensor.insert_slice %scaled into %t[%i, 8] [4, {size}] [1, 1] : {part} into {whole}
  return %new : {whole}
}}
"""


def programs() -> Iterator[str]:
    """Functions in the core dialects, without end."""
    rng = random.Random(SEED)
    for number in count():
        make = rng.choice([arithmetic, reduction, stencil, branches, slices])
        yield make(rng, f"{make.__name__}_{number}")


def weights() -> Iterator[str]:
    """A model's layers, without end: a large matrix in hex, then small vectors in decimal."""
    rng = random.Random(SEED)

    def constant(value: str, shape: str) -> str:
        return f'"model.constant"() {{value = dense<{value}> : tensor<{shape}xf32>}} : () -> ()\n'

    while True:
        yield constant(f'"0x{rng.randbytes(4 * 512 * 512).hex().upper()}"', "512x512")
        for _ in range(512):
            yield constant(f"[{', '.join(f'{rng.gauss(0, 1):.8e}' for _ in range(64))}]", "64")


def write(path: Path, pieces: Iterator[str], size: int) -> Path:
    """Writes whole pieces until the file has `size` bytes, unless it is already there."""
    if not path.exists():
        with path.open("w") as file:
            while size > 0:
                size -= file.write(next(pieces))
    return path
