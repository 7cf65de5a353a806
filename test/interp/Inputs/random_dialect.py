"""Makes a random dialect, and instances of each of its ops, attributes and types."""

import random
from dataclasses import dataclass, field

PRELUDE = """\
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def R : Dialect {
  let name = "r";
  let cppNamespace = "::r";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}
let cppNamespace = "::r" in {
def Way : I32EnumAttr<"Way", "a way", [I32EnumAttrCase<"Up", 0, "up">,
    I32EnumAttrCase<"Down", 1, "down">, I32EnumAttrCase<"Far", 5, "far off">]>;
def Bits : I32BitEnumAttr<"Bits", "some bits", [I32BitEnumAttrCaseNone<"none">,
    I32BitEnumAttrCaseBit<"a", 0>, I32BitEnumAttrCaseBit<"b", 1>]>;
def Tone : I32Enum<"Tone", "a tone", [I32EnumCase<"Low", 0, "low">, I32EnumCase<"Hi", 1, "hi">]>;
def Mask : I32BitEnum<"Mask", "a mask", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"p", 0>,
    I32BitEnumCaseBit<"q", 1>]> { let separator = ", "; }
}
def ToneAttr : EnumAttr<R, Tone, "tone">;
def MaskAttr : EnumAttr<R, Mask, "mask"> { let assemblyFormat = "`<` $value `>`"; }
def Box : TypeDef<R, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "Type":$element);
  let assemblyFormat = "`<` $element `>`";
}
def EndOp : Op<R, "end", [Terminator]> { let assemblyFormat = "attr-dict"; }
"""

ANY_TYPES = ["i32", "f32", "index", "tensor<2xf32>", "!r.box<i1>", "(i32) -> f32"]
TYPES = {"AnyType": ANY_TYPES, "I32": ["i32"], "Index": ["index"], "Box": ["!r.box<i1>"]}
BUILDABLE = ["I32", "Index"]

# For each: the C++ of a default (the first value), and values in generic form.
ATTRIBUTES = {
    "I32Attr": ("0", ["0 : i32", "-7 : i32"]),
    "IndexAttr": ("1", ["1 : index", "9 : index"]),
    "F32Attr": ("1.0", ["1.0 : f32", "-2.5 : f32"]),
    "BoolAttr": ("false", ["false", "true"]),
    "StrAttr": (r"\"x\"", ['"x"', '"a b"', '"t" : i32']),
    "SymbolNameAttr": (None, ['"name"', '"odd name"']),
    "FlatSymbolRefAttr": (None, ["@f"]),
    "TypeAttr": (None, ["i32", "!r.box<i1>"]),
    "ArrayAttr": (None, ["[]", "[1, unit]"]),
    "I64ArrayAttr": ("{}", ["[]", "[1, 2]"]),
    "DenseI64ArrayAttr": ("{}", ["array<i64>", "array<i64: 1, -2>"]),
    "DictionaryAttr": (None, ["{}", "{k = 1}"]),
    "AffineMapAttr": (None, ["affine_map<(d0) -> (d0 + 1)>"]),
    "ElementsAttr": (None, ["dense<1> : tensor<2xi8>"]),
    "AnyAttr": (None, ["1", "unit", '"s"', "{k}", "i8", "#r<tone hi>"]),
    "Way": ("::r::Way::Up", ["0 : i32", "1 : i32", "5 : i32"]),
    "Bits": ("::r::Bits::none", ["0 : i32", "1 : i32", "3 : i32"]),
    "ToneAttr": ("::r::Tone::Low", ["#r<tone low>", "#r<tone hi>"]),
    "MaskAttr": ("::r::Mask::none", ["#r.mask<none>", "#r.mask<p, q>"]),
}
PROPERTIES = {
    "I64Prop": ("0", ["0 : i64", "-3 : i64"]),
    "I32Prop": ("4", ["4 : i32", "0 : i32", "1 : i32"]),
    "BoolProp": ("false", ["false", "true"]),
    "StringProp": (r"\"x\"", ['"x"', '"a b"']),
    "IntArrayProp<I32Prop>": (None, ["array<i32>", "array<i32: 1, 2>"]),
    "ArrayProp<StringProp>": (None, ["[]", '["a", "b"]']),
    "OptionalProp<I64Prop>": (None, ["[]", "[4]"]),
    "OptionalProp<BoolProp>": (None, ["[]", "[true]"]),
    "EnumProp<Tone>": ("::r::Tone::Low", ["0 : i32", "1 : i32"]),
    "EnumProp<Mask>": ("::r::Mask::none", ["0 : i32", "3 : i32"]),
}
# For each: whether it is optional, and its values as they are written.
PARAMETERS = {
    '"int64_t"': (False, ["0", "-4"]),
    '"unsigned"': (False, ["7"]),
    '"bool"': (False, ["true", "0"]),
    '"Type"': (False, ["i32", "!r.box<f32>"]),
    '"Attribute"': (False, ["1 : i8", '"s"', "[1]"]),
    '"StringAttr"': (False, ['"s"']),
    "Box": (False, ["<i1>", "!r.box<i8>"]),
    '"ToneAttr"': (False, ["hi", "#r<tone low>"]),
    "StringRefParameter<>": (False, ['"text"']),
    "EnumParameter<Tone>": (False, ["low", "hi"]),
    'ArrayRefParameter<"int64_t">': (False, ["1", "1, 2"]),
    'OptionalArrayRefParameter<"Type">': (True, ["i1", "i1, f32"]),
    'OptionalParameter<"Type">': (True, ["f32"]),
    'OptionalParameter<"std::optional<int64_t>">': (True, ["0", "3"]),
    'DefaultValuedParameter<"int64_t", "5">': (True, ["5", "6"]),
}
LITERALS = ["`,`", "`:`", "`=`", "`->`", "`*`", "`+`", "`?`", "`to`", "`of`", "``", "` `"]
LITERALS += [r"`\\n`", "`...`"]
BRACKETS = [("(", ")"), ("[", "]"), ("<", ">"), ("{", "}")]


@dataclass
class Part:
    """An operand, result, attribute, property, region or successor."""

    role: str
    name: str
    declaration: str
    counts: list  # How many of it an op may have.
    values: list = field(default_factory=list)
    needs_type: bool = False
    has_groups: bool = False  # It is a variadic of variadics.
    tie: tuple = ()  # A trait, the part that gives it its type, and how.


def declare(base, counts):
    return {1: base, 2: f"Optional<{base}>", 3: f"Variadic<{base}>"}[len(counts)]


def random_value(rng, role, name):
    constraint = rng.choice(list(TYPES))
    counts = rng.choice([[1], [1], [0, 1], [0, 1, 2]])
    is_implied = constraint in BUILDABLE and (role == "operand" or counts == [1])
    needs_type = not is_implied or rng.random() < 0.3
    part = Part(role, name, declare(constraint, counts), counts, TYPES[constraint], needs_type)
    if role == "operand" and len(counts) == 3 and rng.random() < 0.3:
        part.has_groups = True
        part.declaration = (
            f'DenseI32ArrayAttr:${name}_sizes, VariadicOfVariadic<{constraint}, "{name}_sizes">'
        )
    return part


def tie_types(rng, parts):
    """May let a trait derive the type of one operand or result from another's."""
    values = [part for part in having(parts, "operand", "result") if len(part.counts) < 3]
    if len(values) < 2:
        return
    source, target = rng.sample(values, 2)
    if len(source.counts) > 1 or rng.random() < 0.3:
        return
    # The C++ that would count such results does not compile.
    if target.role == "result" and len(target.counts) > 1 and needs_segments(parts, "result"):
        return
    names = f'"{source.name}", "{target.name}"'
    arguments = f'<"is boxed", {names}, "::r::BoxType::get($_self.getContext(), $_self)">'
    form = "!r.box<{}>"
    if len(target.counts) > 1:
        target.tie = ("OptionalTypesMatchWith" + arguments, source.name, form)
    elif rng.random() < 0.5:
        target.tie = ("TypesMatchWith" + arguments, source.name, form)
    else:
        target.tie = (f"AllTypesMatch<[{names}]>", source.name, "{}")
    target.declaration, target.needs_type = declare("AnyType", target.counts), False
    source.needs_type = True


def random_attribute(rng, name):
    if rng.random() < 0.15:
        return Part("attribute", name, "UnitAttr", [0, 1], ["unit"])
    base = rng.choice(list(ATTRIBUTES))
    default, values = ATTRIBUTES[base]
    wrappers = [base, f"OptionalAttr<{base}>"]
    if default:
        wrappers += [f'DefaultValued{kind}Attr<{base}, "{default}">' for kind in ("", "Optional")]
    declaration = rng.choice(wrappers)
    return Part("attribute", name, declaration, [1] if declaration == base else [0, 1], values)


def random_property(rng, name):
    if rng.random() < 0.15:
        return Part("property", name, "UnitProp", [0, 1], ["unit"])
    base = rng.choice(list(PROPERTIES))
    default, values = PROPERTIES[base]
    if default and rng.random() < 0.5:
        return Part("property", name, f'DefaultValuedProp<{base}, "{default}">', [0, 1], values)
    return Part("property", name, base, [0, 1] if base.startswith("Optional") else [1], values)


def random_parts(rng):
    parts = [random_value(rng, "operand", f"in{i}") for i in range(rng.randint(0, 3))]
    parts += [random_attribute(rng, f"at{i}") for i in range(rng.randint(0, 2))]
    parts += [random_property(rng, f"pr{i}") for i in range(rng.choice([0, 0, 1, 2]))]
    parts += [random_value(rng, "result", f"out{i}") for i in range(rng.choice([0, 1, 1, 2]))]
    if rng.random() < 0.25:
        bodies = ["{}", '{ "r.end"() : () -> () }', '{ ^a(%x: i1): "r.end"() : () -> () }']
        declaration, counts = rng.choice(
            [("AnyRegion", [1]), ("VariadicRegion<AnyRegion>", [0, 2])]
        )
        parts.append(Part("region", "body", declaration, counts, bodies))
    if rng.random() < 0.15:
        choices = [("AnySuccessor", [1]), ("VariadicSuccessor<AnySuccessor>", [0, 1, 2])]
        parts.append(Part("successor", "dest", *rng.choice(choices)))
    tie_types(rng, parts)
    return parts


def enclose(rng, text):
    if rng.random() < 0.6:
        return text
    left, right = rng.choice(BRACKETS)
    return f"`{left}` {text} `{right}`"


def type_element(rng, part):
    element = f"type(${part.name})"
    return f"qualified({element})" if rng.random() < 0.2 else element


def place(rng, part, elements, clauses, types):
    """Writes a part plainly, in an optional group, or in a clause of the oilist."""
    variable = type_element(rng, part) if part.role == "result" else f"${part.name}"
    if part.role == "attribute" and rng.random() < 0.15:
        variable = f"qualified({variable})"
    suffix = ""
    if part.role == "operand" and part.needs_type:
        if len(part.counts) > 1 and rng.random() < 0.8:
            suffix = f" `:` {type_element(rng, part)}"
        else:
            types.append(type_element(rng, part))
    is_optional = 0 in part.counts or part.declaration == "AnyRegion"
    style = rng.choice(["plain", "group", "group", "else", "clause"]) if is_optional else "plain"
    # Printing an absent enum is undefined behaviour, which may not crash.
    if style == "plain" and part.declaration in ("OptionalAttr<Way>", "OptionalAttr<Bits>"):
        style = "group"
    if style == "clause" and part.role != "result":
        clauses.append(f"`{part.name}` {enclose(rng, variable + suffix)}")
    elif style in ("group", "else") and part.role != "successor":
        keyword = rng.choice([f"`{part.name}` ", f"`{part.name}` ", "`,` ", ""])
        branches = [f"({keyword}{enclose(rng, variable + '^' + suffix)})"]
        if style == "else":
            branches.insert(rng.choice([0, 1, 1]), f"(`no_{part.name}`)")
        elements.append(":".join(branches) + "?")
    elif part.role in ("region", "successor") and rng.random() < 0.3:
        elements.append(enclose(rng, part.role + "s"))
    else:
        elements.append(enclose(rng, variable + suffix))


def random_format(rng, parts):
    elements, clauses, types = [], [], []
    has_prop_dict = rng.random() < 0.15
    if rng.random() < 0.2:
        types.append(rng.choice(["functional-type(operands, results)", "type(operands)"]))
        for part in parts:
            part.needs_type &= part.role == "result" and "results" not in types[0]
    for part in parts:
        if part.role in ("attribute", "property") and rng.random() < 0.2:
            has_prop_dict |= part.role == "property"
        elif part.role != "result" or part.needs_type:
            place(rng, part, elements, clauses, types)
    elements += [f"oilist({' | '.join(clauses)})"] if clauses else []
    rng.shuffle(elements)
    dictionary = rng.choice(["attr-dict", "attr-dict", "attr-dict-with-keyword"])
    position = rng.choice([len(elements), rng.randint(0, len(elements))])
    elements.insert(position, ("prop-dict " if has_prop_dict else "") + dictionary)
    elements += ["`:` " + " `,` ".join(types)] if types else []
    spaced = (f"{rng.choice(LITERALS)} {e}" if rng.random() < 0.3 else e for e in elements)
    return " ".join(spaced)


def having(parts, *roles):
    return [part for part in parts if part.role in roles]


def needs_segments(parts, role):
    return sum(len(part.counts) > 1 for part in having(parts, role)) > 1


def op_definition(rng, name, parts):
    traits = [
        f"AttrSized{r.title()}Segments" for r in ("operand", "result") if needs_segments(parts, r)
    ]
    traits += [part.tie[0] for part in parts if part.tie]
    if having(parts, "successor"):
        traits.append("Terminator")
    if having(parts, "region") and rng.random() < 0.5:
        traits.append(rng.choice(["SingleBlock", 'SingleBlockImplicitTerminator<"EndOp">']))
    fields = [
        ("arguments", "ins", having(parts, "operand", "attribute", "property")),
        ("results", "outs", having(parts, "result")),
        ("regions", "region", having(parts, "region")),
        ("successors", "successor", having(parts, "successor")),
    ]
    body = "".join(
        f"let {key} = ({head} {', '.join(f'{p.declaration}:${p.name}' for p in members)}); "
        for key, head, members in fields
    )
    body += "let skipDefaultBuilders = 1; let builders = [OpBuilder<(ins), [{ return; }]>]; "
    body += f'let assemblyFormat = "{random_format(rng, parts)}";'
    return f'def {name.title()} : Op<R, "{name}", [{", ".join(traits)}]> {{ {body} }}'


def op_instance(rng, name, parts):
    chosen = {}
    for part in parts:
        count = rng.choice(part.counts)
        chosen[part.name] = [rng.choice(part.values or ["^next"]) for _ in range(count)]
    for part in parts:
        if part.tie:
            _, source, form = part.tie
            chosen[part.name] = [form.format(chosen[source][0]) for _ in chosen[part.name]]

    def all_of(role):
        return [value for part in having(parts, role) for value in chosen[part.name]]

    entries = [
        f"{p.name} = {v}" for p in having(parts, "attribute", "property") for v in chosen[p.name]
    ]
    for part in (part for part in parts if part.has_groups):
        sizes = rng.choice(
            [["", ": 0"], [": 1", ": 0, 1"], [": 2", ": 1, 1"]][len(chosen[part.name])]
        )
        entries.append(f"{part.name}_sizes = array<i32{sizes}>")
    for role in ("operand", "result"):
        if needs_segments(parts, role):
            sizes = ", ".join(str(len(chosen[part.name])) for part in having(parts, role))
            entries.append(f"{role}SegmentSizes = array<i32: {sizes}>")
    inputs, outputs = all_of("operand"), all_of("result")
    text = f"%r:{len(outputs)} = " if outputs else ""
    text += f'"r.{name}"({", ".join(f"%v{i}" for i in range(len(inputs)))})'
    text += f" [{', '.join(all_of('successor'))}]" if all_of("successor") else ""
    text += f" <{{{', '.join(entries)}}}>" if entries else ""
    text += f" ({', '.join(all_of('region'))})" if all_of("region") else ""
    text += rng.choice(["", "", " {u.extra = 1}"])
    text += f" : ({', '.join(inputs)}) -> ({', '.join(outputs)})"
    arguments = ", ".join(f"%v{i}: {type_}" for i, type_ in enumerate(inputs))
    follower = "^next:\n" if having(parts, "successor") else ""
    follower += rng.choice(['"u.end"() : () -> ()', '%e = "u.end"() : () -> i1', "r.end"])
    return f'"u.body"() ({{\n^entry({arguments}):\n{text}\n{follower}\n}}) : () -> ()\n'


def def_syntax(rng, parameters):
    """Returns a format, and a function that writes the body of an instance."""

    def written(name):
        is_optional, values = PARAMETERS[parameters[name]]
        return None if is_optional and rng.random() < 0.5 else rng.choice(values)

    def some(template):
        values = [(name, written(name)) for name in parameters]
        return [template.format(name, value) for name, value in values if value]

    style = rng.choice(["params", "struct", "groups"])
    if style == "params":
        return "params", lambda: ", ".join(some("{1}"))
    if style == "struct":
        return "struct(params)", lambda: ", ".join(
            sorted(some("{} = {}"), key=lambda _: rng.random())
        )
    elements = [
        f"(`{name}` ${name}^)?" if PARAMETERS[kind][0] else f"`{name}` ${name}"
        for name, kind in parameters.items()
    ]
    return " ".join(elements), lambda: " ".join(some("{} {}"))


def random_def(rng, name, instance_count):
    kind, sigil = rng.choice([("AttrDef", "#"), ("TypeDef", "!")])
    # The C++ declares attributes before types.
    choices = [choice for choice in PARAMETERS if choice != "Box" or kind == "TypeDef"]
    parameters = {f"p{i}": rng.choice(choices) for i in range(rng.randint(1, 3))}
    syntax, body = def_syntax(rng, parameters)
    declarations = ", ".join(f"{kind}:${name}" for name, kind in parameters.items())
    definition = (
        f'def {name.title()} : {kind}<R, "{name.title()}"> {{ let mnemonic = "{name}"; '
        f'let parameters = (ins {declarations}); let assemblyFormat = "`<` {syntax} `>`"; }}'
    )
    uses = [f"{sigil}r.{name}<{body()}>" for _ in range(instance_count)]
    return definition, [f'"u.holder"() {{\nheld = {use}\n}} : () -> ()\n' for use in uses]


def candidates(seed, instance_count):
    """Yields, without end, a definition on one line and files that use it. Not all are valid."""
    rng = random.Random(seed)
    for index in range(10**9):
        if index % 8 == 7:
            yield random_def(rng, f"def{index}", instance_count)
            continue
        name, parts = f"op{index}", random_parts(rng)
        definition = op_definition(rng, name, parts)
        yield definition, [op_instance(rng, name, parts) for _ in range(instance_count)]
