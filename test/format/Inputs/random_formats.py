"""Writes a dialect of random formats, most of them wrong: random_formats.py op|attr SEED COUNT."""

import random
import sys

# Attributes come first, since mlir-tblgen fails to infer a type from one that follows an operand.
ARGUMENTS = """AnyAttr:$a I32Attr:$n OptionalAttr<AnyAttr>:$m UnitAttr:$u
    AnyType:$x I32:$i Optional<AnyType>:$o Variadic<I32>:$v I32Prop:$p UnitProp:$q
    DefaultValuedProp<I32Prop,"1">:$d""".split()
RESULTS = ["AnyType:$r", "I1:$b", "Variadic<I1>:$w"]
REGIONS = ["AnyRegion:$g", "VariadicRegion<AnyRegion>:$h"]
SUCCESSORS = ["AnySuccessor:$s", "VariadicSuccessor<AnySuccessor>:$t"]
PARAMETERS = [
    '"int":$a',
    '"int":$b',
    'OptionalParameter<"int">:$c',
    'OptionalParameter<"int">:$d',
    'AttributeSelfTypeParameter<"">:$e',
    'AttributeSelfTypeParameter<"","Type","$_builder.getI1Type()">:$f',
]
LITERALS = ["`:`", "`:`", "`,`", "`k`", "`l`", "`->`", "` `"]
STRAYS = """( ) ? ^ : , | < * # $ $nope word "s" `1` `a-` `` operands results regions successors
    params struct type ref qualified custom oilist attr-dict-with-keyword""".split()


class Writer:
    """Makes one format that uses each of the given variables about once."""

    def __init__(self, rng, is_op, declared):
        self.rng, self.is_op = rng, is_op
        self.names = [item[item.rindex("$") :] for item in declared]
        self.unused = [name for name in self.names if not is_op or name[1] not in "rbw"]
        self.unused += [f"type({name})" for name in self.names if is_op and name[1] in "xiovrbw"]
        self.unused = [name for name in self.unused if rng.random() < 0.9]
        self.unused += ["attr-dict"] * is_op
        rng.shuffle(self.unused)

    def variable(self):
        if self.unused and self.rng.random() < 0.93:
            return self.unused.pop()
        whole = ["operands", "type(operands)", "type(results)"] if self.is_op else ["params"]
        return self.rng.choice(self.names + whole)

    def argument(self):
        if self.rng.random() < 0.2:
            return f"ref({self.rng.choice([*self.names, 'attr-dict', 'type($x)', 'regions'])})"
        return self.variable()

    def custom(self):
        return f"custom<C>({', '.join(self.argument() for _ in range(self.rng.randint(1, 2)))})"

    def run(self, depth):
        return [self.element(depth + 1) for _ in range(self.rng.randint(1, 2))]

    def group(self, depth):
        first = self.rng.choice(["`k`", "`:`", self.variable()])
        branches = [[first, *self.run(depth)]]
        if self.rng.random() < 0.3:
            branches.append(self.run(depth))
        anchored = self.rng.choice(branches)
        anchored[self.rng.choice([0, -1, -1])] += "^"
        return ":".join(f"({' '.join(branch)})" for branch in branches) + "?"

    def compound(self, depth):
        if self.is_op:
            keywords = self.rng.sample("klmn", 2)
            return f"oilist({' | '.join(' '.join([f'`{k}`', *self.run(depth)]) for k in keywords)})"
        members = [self.rng.choice([self.variable] * 3 + [self.custom])() for _ in range(2)]
        return f"struct({', '.join(members[: self.rng.randint(1, 2)])})"

    def element(self, depth):
        choices = [
            (40, self.variable),
            (25, lambda: self.rng.choice(LITERALS)),
            (10 * (depth < 2), lambda: self.group(depth)),
            (5 * (depth < 2), lambda: self.compound(depth)),
            (5, self.custom),
            (2, lambda: f"qualified({self.variable()})"),
            (1, lambda: f"type({self.variable()})"),
            (2, lambda: self.rng.choice(STRAYS)),
        ]
        weights, makers = zip(*choices, strict=True)
        return self.rng.choices(makers, weights)[0]()

    def format(self):
        elements = [self.element(0)]
        while self.unused:
            elements.append(self.element(0))
        return " ".join(elements)


def some(rng, items, chance):
    return [item for item in items if rng.random() < chance]


def random_traits(rng, arguments, results):
    typed = [item for item in arguments if item[-1] in "xin"] + results
    names = [f'"{item[-1]}"' for item in typed if item[-1] != "w"]
    traits = ["SameTypeOperands", "SameOperandsAndResultType", "InferTypeOpInterface"]
    if not any(item[-1] in "xi" for item in arguments):
        traits.remove("SameOperandsAndResultType")
    if len(names) > 1:
        traits.append(f"AllTypesMatch<[{', '.join(rng.sample(names, 2))}]>")
        traits.append(f'TypesMatchWith<"", {", ".join(rng.sample(names, 2))}, "$_self">')
    traits = some(rng, traits, 0.2)
    rng.shuffle(traits)
    return traits + ["AttrSizedOperandSegments"] * (sum(a[-1] in "ov" for a in arguments) > 1)


def random_op(rng, name):
    arguments, results = some(rng, ARGUMENTS, 0.25), some(rng, RESULTS, 0.25)
    regions, successors = some(rng, REGIONS, 0.15), some(rng, SUCCESSORS, 0.1)
    text = Writer(rng, True, arguments + results + regions + successors).format()
    return f"""def {name} : Test_Op<[{", ".join(random_traits(rng, arguments, results))}]> {{
  let arguments = (ins {", ".join(arguments)});
  let results = (outs {", ".join(results)});
  let regions = (region {", ".join(regions)});
  let successors = (successor {", ".join(successors)});
  let assemblyFormat = [{{ {text} }}];
}}"""


def random_attr(rng, name):
    parameters = some(rng, PARAMETERS[:4], 0.6) + some(rng, [rng.choice(PARAMETERS[4:])], 0.2)
    return f"""def {name} : Test_Attr {{
  let parameters = (ins {", ".join(parameters)});
  let assemblyFormat = [{{ {Writer(rng, False, parameters).format()} }}];
}}"""


def main():
    kind, seed, count = sys.argv[1:]
    rng = random.Random(int(seed))
    print('include "TestDialect.td"')
    for index in range(int(count)):
        print((random_op if kind == "op" else random_attr)(rng, f"Case{index:05}"))


main()
