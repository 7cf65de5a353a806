"""Writes the inputs of limits.test into the current folder."""

from pathlib import Path

LIST = "custom<Integers>($ns)"


def write_syntax(name, rule, *others):
    records = "".join(f"def : {record};\n" for record in others)
    Path(f"{name}.td").write_text(
        f'include "asmform/Syntax.td"\ndef : OpSyntax<"r.op", [{{ {rule} }}]>;\n{records}'
    )


def chain(length, body):
    """Rules R0, R1..., in each of which NEXT calls the one after it."""
    rules = [body.replace("NEXT", f"custom<R{i + 1}>") for i in range(length)] + ["$x"]
    return [f'Rule<"R{i}", "$x", "{rule}">' for i, rule in enumerate(rules)]


def op(numbers):
    return f'"r.op"() <{{ns = array<i64: {", ".join(map(str, numbers))}>}}> : () -> ()\n'


Path("R.td").write_text("""include "Base.td"
def TheOp : R_Op<"op", (ins DenseI64ArrayAttr:$ns)>;
def Box : R_Type<"Box", "box", (ins "Type":$item)>;
""")
Path("generic.mlir").write_text(op([1]))
Path("long.mlir").write_text(op(range(1, 50_000)))
Path("boxes.mlir").write_text("!a = " + "!r.box<" * 5000 + "i1" + ">" * 5000)
write_syntax("groups", "(" * 5000 + ")" * 5000)
write_syntax("patterns", "match($ns, " + "A(" * 5000 + ")" * 5001)
write_syntax("doubling", "custom<R0>(`x`)", *chain(40, "NEXT($x) NEXT($x)"))
write_syntax("arguments", "custom<R0>(`x`)", *chain(40, "NEXT(($x $x))"))
write_syntax("chain", "custom<R0>(`x`)", *chain(5000, "NEXT($x)"))
write_syntax("locals", 'let($x, "1") ' * 5000)
write_syntax("choices", "((`a`)? | (`b`)? | ) " * 200 + LIST)
write_syntax("nested", '((`a` print-if("false"))? ' * 60 + LIST + " | `b`)" * 60)
write_syntax("list", LIST, 'TypeSyntax<"BoxType", "`<` $item `>`">')
write_syntax("count", 'let($n, "$ns.size()") int($n) each<"$n">(int($ns))')
