"""Usage: wild_rules.py SEED COUNT

Writes R.td and syntax.td into the current folder, with so many ops and types whose rules put the
directives together at random. Every part may be left out, so that many of them fit.
"""

import random
import sys
from pathlib import Path

DIALECT = """include "Base.td"
def Pair : R_Attr<"Pair", "pair", (ins "int":$a, "Type":$b)>;
class WildOp<string name> : R_Op<name,
    (ins Variadic<I32>:$xs, OptionalAttr<I64Attr>:$n, OptionalAttr<DenseI64ArrayAttr>:$ns,
         OptionalAttr<AnyAttr>:$s, UnitAttr:$u), (outs Variadic<I1>:$rs)> {
  let regions = (region AnyRegion:$body);
}
class WildType<string name> : R_Type<name, name,
    (ins OptionalParameter<"int">:$n, OptionalArrayRefParameter<"int64_t">:$ns,
         OptionalParameter<"Attribute">:$s)>;
"""
DATA = ["$n", "$ns", "$s", "next($ns)"]
PARTS = ["$xs", "$u", "type($rs)", "type($xs)", "$body", "arg($body)", "type(arg($body))"]
PARTS += ["attr(k)", "operands", "regions", "attr-dict", "prop-dict"]
# V is a variable, E an expression, S a sequence, and L a new local.
FORMS = [
    *["V", "V", "V^", "`a`", "`,`", "`[` S `]`", "(S)?", "(S | S)", "oilist<`,`>(S | S)"],
    *["each(S)", "each<>(S)", "each<V>(S)", "each<E>(S)", "indent(S)", "struct(V, V)"],
    *["int(V)", "keyword(V)", "symbol(V)", "dict(V)", "loc(V)", "typed(V, E)", "type(V)"],
    *["set(V, V)", "set(V, E)", "drop(V)", "if(E)", "print-if(E)", "let(L, E) S", "operand(V)"],
    *["match(V, L) S", "match(V, PairAttr(L, L)) S", "match(V, ArrayAttr(L)) S", "qualified(V)"],
    *["custom<Sizes>(V)", "custom<Arrow>(V)", "custom<Joined>(V, V)", "custom<DimensionList>(V)"],
]
EXPRESSIONS = ["1", "V", "V.size()", "V[0]", "V == V", "concat(V, V)", "nullptr", "name(V)"]


def expand(text, variables, depth):
    """Replaces each capital that stands alone."""
    pieces = []
    for index, letter in enumerate(text):
        if text[index + 1 : index + 2].isalpha() or letter not in "VESL":
            pieces.append(letter)
        elif letter == "V":
            pieces.append(random.choice(variables))
        elif letter == "E":
            pieces.append('"' + expand(random.choice(EXPRESSIONS), variables, depth) + '"')
        elif letter == "L":
            pieces.append(f"$l{len(variables)}")
            variables = variables + [pieces[-1]] * 4
        else:
            forms = random.choices(FORMS if depth < 2 else FORMS[:5], k=random.randint(1, 2))
            pieces.append(" ".join(expand(form, variables, depth + 1) for form in forms))
    return "".join(pieces)


random.seed(int(sys.argv[1]))
definitions = [DIALECT]
records = ['include "asmform/Syntax.td"', 'def : Rule<"Joined", "$all...", "$all">;']
records.append('def : AttrSyntax<"PairAttr", "`<` $a `,` $b `>`">;')
for i in range(int(sys.argv[2])):
    definitions.append(f'def Op{i} : WildOp<"op{i}">;\ndef T{i} : WildType<"t{i}">;')
    rule = expand("S", DATA + PARTS[:-2], 0) + " " + random.choice(PARTS[-2:] + ["$body", ""])
    records.append(f'def : OpSyntax<"r.op{i}", [{{ {rule} }}]>;')
    records.append(f'def : TypeSyntax<"T{i}", [{{ `<` {expand("S", DATA, 0)} `>` }}]>;')
Path("R.td").write_text("\n".join(definitions) + "\n")
Path("syntax.td").write_text("\n".join(records) + "\n")
