"""Writes seeded MLIR that holds floats of every format: `random_floats.py SEED COUNT`."""

import random
import sys

# For each format: its width in bits, and the largest power of ten worth trying.
FORMATS = {
    "f4E2M1FN": (4, 2),
    "f6E2M3FN": (6, 2),
    "f6E3M2FN": (6, 3),
    "f8E5M2": (8, 6),
    "f8E4M3": (8, 4),
    "f8E4M3FN": (8, 4),
    "f8E5M2FNUZ": (8, 6),
    "f8E4M3FNUZ": (8, 4),
    "f8E4M3B11FNUZ": (8, 5),
    "f8E3M4": (8, 3),
    "f8E8M0FNU": (8, 42),
    "bf16": (16, 42),
    "f16": (16, 9),
    "tf32": (19, 42),
    "f32": (32, 47),
    "f64": (64, 326),
    "f80": (80, 326),
    "f128": (128, 326),
}


def bit_pattern(rng, width):
    """Often ends in a run of equal bits, as values at the edge of a binade do."""
    bits, run = rng.getrandbits(width), (1 << rng.randrange(width)) - 1
    return hex(rng.choice([bits, bits, bits | run, bits & ~run, bits & run]))


def decimal(rng, largest):
    digits = rng.choice([1, 2, 5, 6, 7, 9, 17, 25])
    fraction = "".join(rng.choices(rng.choice(["0123456789", "09", "9"]), k=digits))
    exponent = rng.choice([rng.randint(-largest, largest), rng.randint(-5, 9)])
    return f"{rng.choice(['', '-'])}{rng.randrange(10)}.{fraction}e{exponent}"


def tie(rng, largest):
    """A number of few bits, which lies half-way between two values of some format."""
    bits = rng.choice([2, 3, 4, 5, 6, 9, 12, 25])
    power = rng.randint(-3 * min(largest, 50), 3 * min(largest, 50)) - bits
    return f"{rng.getrandbits(bits) * 2.0**power:.150e}"


def main(seed, count):
    rng = random.Random(seed)
    for name, (width, largest) in FORMATS.items():
        if width <= 8:
            literals = [hex(bits) for bits in range(1 << width)]
        else:
            literals = [bit_pattern(rng, width) for _ in range(count)]
        literals += [make(rng, largest) for make in (decimal, tie) for _ in range(count)]
        for literal in literals:
            scalar, dense = f"{literal} : {name}", f"dense<{literal}> : tensor<{name}>"
            print(f'"t.op"() {{a = {scalar}, b = {dense}}} : () -> ()')


main(int(sys.argv[1]), int(sys.argv[2]))
