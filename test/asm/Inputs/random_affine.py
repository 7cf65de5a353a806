"""Writes seeded MLIR that holds affine maps and sets: `random_affine.py SEED COUNT`."""

import random
import sys

CONSTANTS = [0, 1, 1, 2, 2, 3, 4, 4, 6, 8, 16, -1, -1, -2, -4]


def expression(rng, depth, symbolic=False):
    if depth == 0 or rng.random() < 0.1:
        names = ["s0", "s1"] if symbolic else ["d0", "d0", "d1", "s0", "s1"]
        return rng.choice(names) if rng.random() < 0.7 else str(rng.choice(CONSTANTS))
    left, right = (expression(rng, depth - 1, symbolic) for _ in range(2))
    factor = rng.choice(CONSTANTS) if rng.random() < 0.8 else f"({expression(rng, 1, True)})"
    return rng.choice(
        [
            f"{left} + {right}",
            f"{left} + ({right})",
            f"{left} - ({right})",
            f"-({left})",
            f"({left}) * {factor}",
            f"{factor} * {left}",
            f"({left}) floordiv {factor}",
            f"({left}) ceildiv {factor}",
            f"({left}) mod {factor}",
            f"{left} mod {factor}",
            f"{left} - (({left}) floordiv {factor}) * {factor}",
            f"{right} + ({left}) - (({left}) floordiv {factor}) * {factor}",
        ]
    )


def main(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        left, right = (expression(rng, rng.randint(1, 4)) for _ in range(2))
        if rng.random() < 0.8:
            value = f"affine_map<(d0, d1)[s0, s1] -> ({left})>"
        else:
            relation = rng.choice([">=", "<=", "=="])
            value = f"affine_set<(d0, d1)[s0, s1] : ({left} {relation} {right})>"
        print(f'"t.op"() {{a = {value}}} : () -> ()')


main(int(sys.argv[1]), int(sys.argv[2]))
