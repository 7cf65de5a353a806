import pytest

PROGRAM = """\
#shape = #far.shape<@kernel>
far.func @kernel(%x: i32, %y: f32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}
func.func @main(%n: i32) -> i32 {
  %pair:2 = far.launch @kernel[%n] {shape = #shape}
      on %n : i32
  %loop = far.loop (%i = %n) {
    %n = arith.muli %i, %pair#1 : i32
    far.branch ^next(%n)
  ^next(%j: i32):
    far.yield %j
  }
  %out = arith.subi %loop, %pair#0 : i32
  return %out : i32
}
"""


async def test_each_unknown_op_gets_one_hint(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert await file.problems() == []
    hints = await file.hints()
    assert [place[place.index("«") + 1 : place.index("»")] for place, _ in hints] == [
        *["#far.shape", "far.func", "return"],
        *["far.launch", "far.loop", "far.branch", "far.yield"],
    ]
    assert hints[1][1] == "'far.func' is not checked: no dialect named 'far' is loaded"


async def test_a_generic_op_of_an_unknown_dialect_gets_one_hint(editor):
    text = '%a = "far.make"() {t = !far.t} : () -> !far.t\n"far.use"(%a) : (!far.t) -> ()\n'
    file = editor.open("a.mlir", text)
    assert await file.problems() == []
    assert len(await file.hints()) == 2
    assert await file.definition("(%|a)") == '«%a» = "far.make"() {t = !far.t} : () -> !far.t'
    editor.write("other/asmform-flags.txt", "--allow-unregistered-dialect")
    assert await editor.open("other/a.mlir", text).diagnostics() == []


async def test_an_op_that_lacks_a_hook_gets_one_hint(editor):
    dialect = editor.open("Tally.td")
    dialect.set(dialect.text + 'def Odd : Tally_Op<"odd"> { let hasCustomAssemblyFormat = 1; }')
    file = editor.open("a.mlir", "tally.odd [1 -> 2]\n")
    ((place, message),) = await file.hints()
    assert (place, await file.problems()) == ("«tally.odd» [1 -> 2]", [])
    assert "cannot be parsed without a hook" in message


@pytest.mark.parametrize(
    "old, new, place, message",
    [
        ("%x, %x : i32", "%x, %x i32", "%sum = arith.addi %x, %x«» i32", "expected ':'"),
        ("%loop, %pair#0", "%loop, %lost", "«%lost»", "use of undeclared SSA value name"),
        ("%pair#0", "%pair#2", "«%pair»#2", "reference to invalid result number"),
        ("^next(%n)", "^lost(%n)", "«^lost»", "reference to an undefined block"),
        ("%loop = far", "%loop, %n = far", "«%n» = far", "redefinition of SSA value '%n'"),
        ("arith.subi", "arith.subf", "«arith.subf»", "operand #0 must be floating-point-like"),
        ("arith.muli", "arith.mulf", "«arith.mulf»", "operand #0 must be floating-point-like"),
        ("arith.subi", "arith.sub", "«arith.sub»", "custom op 'arith.sub' is unknown"),
        ("i32) -> i32 {\n  %pair", "i32) -> f32 {\n  %pair", "«return» %out", "doesn't match"),
    ],
)
async def test_the_rest_keeps_its_diagnostics(editor, old, new, place, message):
    ((found, said),) = await editor.open("a.mlir", PROGRAM.replace(old, new)).problems()
    assert place in found
    assert message in said


async def test_a_result_takes_the_type_of_its_first_use(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert "%loop : i32" in await file.hover("%lo|op =")
    assert await file.hover("%|y: f32") == "```mlir\n%y\n```"
    file.replace("  return %out", "  %f = arith.negf %loop : f32\n  return %out")
    ((_, message),) = await file.problems()
    assert "expects different type than prior uses: 'f32' vs 'i32'" in message


@pytest.mark.parametrize(
    "place, definition",
    [
        ("addi %|x", "far.func @kernel(«%x»: i32, %y: f32) -> i32 {"),
        ("on %|n", "func.func @main(«%n»: i32) -> i32 {"),
        ("^next(%|n)", "«%n» = arith.muli %i, %pair#1 : i32"),
        ("muli %|i", "%loop = far.loop («%i» = %n) {"),
        ("%pa|ir#0", "«%pair»:2 = far.launch @kernel[%n] {shape = #shape}"),
        ("branch ^ne|xt", "«^next»(%j: i32):"),
        ("launch @ker|nel", "far.func «@kernel»(%x: i32, %y: f32) -> i32 {"),
        ("<@ker|nel", "far.func «@kernel»(%x: i32, %y: f32) -> i32 {"),
        ("= #sha|pe}", "«#shape» = #far.shape<@kernel>"),
    ],
)
async def test_definitions_in_and_around_unknown_ops(editor, place, definition):
    assert await editor.open("a.mlir", PROGRAM).definition(place) == definition


async def test_a_use_before_the_definition(editor):
    file = editor.open("a.mlir", "far.when %clock {\n  far.use %clock\n}\n%clock = far.clock\n")
    assert await file.problems() == []
    assert len(await file.references("%cl|ock = ")) == 3


async def test_a_table_of_successors_is_no_region(editor):
    text = "far.func {\n  far.switch {\n    default: ^end\n  }\n^end:\n  far.return\n}\n"
    file = editor.open("a.mlir", text)
    assert await file.problems() == []
    assert await file.definition(": ^e|nd") == "«^end»:"


async def test_completion_in_and_after_unknown_ops(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert list(await file.complete("subi %|loop")) == ["%loop", "%n", "%pair", "%pair#1"]
    assert list(await file.complete("addi %|x")) == ["%x", "%y"]
    assert list(await file.complete("on %|n")) == ["%n"]
    assert list(await file.complete("launch @|kernel")) == ["@kernel", "@main"]
    assert list(await file.complete("branch ^|next")) == ["^next"]
    assert [symbol.name for symbol in await file.symbols()] == ["#shape", "kernel", "main"]


async def test_a_call_of_an_unknown_function_is_not_an_error(editor):
    text = "far.func @f() {\n}\nfunc.func @g() {\n  call @f() : () -> ()\n  return\n}\n"
    file = editor.open("a.mlir", text)
    assert await file.problems() == []
    file.replace("call @f", "call @h")
    ((_, message),) = await file.problems()
    assert "does not reference a valid function" in message


async def test_each_broken_line_gets_one_error(editor):
    text = """\
!t = tensor<
func.func @f(%a: i32, %b: !t) {
  %0 = arith.addi %a,
  %1 = arith.addi %0, %0 : i32
  %2 = arith.constant "open
  cf.br ^next(%1 : i32)
^next(%c: i3x):
  %3 = arith.addi %c, %2 : i32
  return
}
"""
    found = await editor.open("a.mlir", text).diagnostics()
    assert [d.range.start.line for d in found if d.severity == 1] == [0, 3, 4, 6]


async def test_nested_failures_take_no_longer_than_the_text(editor):
    depth = 100
    text = '"builtin.module"() ({\n' * depth + "}) : oops\n" * depth
    assert len(await editor.open("a.mlir", text).problems()) == depth


async def test_a_type_that_only_cpp_can_read_is_no_error(editor):
    more = """
def Bits : TypeDef<Tally_Dialect, "Bits"> { let typeName = "tally.bits"; }
def Flip : Tally_Op<"flip"> {
  let results = (outs Bits:$out);
  let assemblyFormat = "attr-dict `:` type($out) `times`";
}"""
    dialect = editor.open("Tally.td")
    dialect.set(dialect.text + more)
    file = editor.open("a.mlir", "tally.flip : b4 times\ntally.flip , b4 times\n")
    assert [(d.range.start.line, d.severity) for d in await file.diagnostics()] == [(0, 4), (1, 1)]


async def test_reading_stops_after_very_many_errors(editor):
    *errors, last = await editor.open("a.mlir", "arith.addx\n" * 2000).diagnostics()
    assert len(errors) == 1001
    assert last.message == "more than 1000 ops have errors, so the rest is not read"
