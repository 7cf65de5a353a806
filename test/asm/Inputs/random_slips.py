"""Writes seeded types and attributes, most with one wrong token: `random_slips.py SEED COUNT`."""

import random
import re
import sys

VALID = [
    "tuple<si7, complex<f32>, (index, none) -> (() -> i1)>",
    "vector<4x[8]xbf16>",
    'tensor<0x?x2xvector<2xi8>, "encoding">',
    "memref<2x?xf32, strided<[?, -1], offset: 3>, 1 : i32>",
    "memref<*xf64, {space}>",
    "memref<2xi1, affine_map<(i)[n] -> (i * 2 + n floordiv 4)>>",
    '[1, -0x10 : i8, 2.5, 0x7FC00000 : f32, true, unit, "a\\0A" : i1]',
    '{a = @b::@"c d", "e f", g = distinct[3]<[distinct[4]<>]>}',
    '[!t.a<(b -> c), "d">, #t<[e]> : i8]',
    'loc(fused<1>["a":1:2 to 3:4, callsite("b"("c":5) at unknown)])',
    "array<i16: 1, -2>",
    "dense<[[1.0, 2.0], [3.0, -4.0]]> : tensor<2x2xf16>",
    "sparse<[[0], [1]], [5, 6]> : tensor<4xui8>",
    "affine_set<(i)[n] : (i >= 0, n - i == 3)>",
]
TOKEN = re.compile(r'"[^"]*"|\d+\.\d*|0x[0-9A-F]+|\d+|x|\w+|->|.')
SPARE = sorted({token for text in VALID for token in TOKEN.findall(text)} | {"\n", "99999999999"})


def slip(rng):
    tokens = TOKEN.findall(rng.choice(VALID))
    at = rng.randrange(len(tokens))
    tokens[at : at + rng.randint(0, 1)] = rng.choices(SPARE, k=rng.randint(0, 1))
    return f'"t.op"() {{a = {"".join(tokens)}}} : () -> ()\n'


def main(seed, count):
    rng = random.Random(seed)
    print("// -----\n".join(slip(rng) for _ in range(count)), end="")


main(int(sys.argv[1]), int(sys.argv[2]))
