import pytest

PROGRAM = """\
!count = !tally.counter<16>
#same = 1 : i32
#twin = 1 : i32
module @outer {
  func.func private @pair() -> (i32, f32)
  func.func @first(%flag: i1, %step: i32) attributes {a = #twin} {
    %visits = tally.new "visits" : !count
    %both:2 = call @pair() : () -> (i32, f32)
    cf.br ^define
  ^use:
    tally.add wrap %visits[%late, %both#0] : !count
    return
  ^define:
    %late = arith.addi %step, %step : i32 loc(#here)
    cf.cond_br %flag, ^use, ^use
  }
  func.func @second(%step: i32) attributes {b = @outer::@first} {
    tally.report %step
    return
  }
}
#here = loc("source.py":1:2)
"""


def outline(symbols):
    return [(s.name, outline(s.children)) if s.children else s.name for s in symbols]


async def test_diagnostics_follow_edits(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert await file.problems() == []
    file.replace("report %step", "report %stop")
    assert await file.problems() == [("tally.report «%stop»", "use of undeclared SSA value name")]
    file.replace("%stop", "%step")
    assert await file.problems() == []


async def test_each_chunk_is_checked_alone(editor):
    text = "!t = i32\n!u = i0x\n// -----\n!t = f32\n// ----------\n!v = !t\n// -----\n!w = !t\n"
    file = editor.open("a.mlir", text)
    assert [d.range.start.line for d in await file.diagnostics()] == [1, 7]
    assert await file.definition("!v = !|t") == "«!t» = f32"


async def test_notes_are_related(editor):
    file = editor.open("a.mlir", "%a = arith.constant 1\n%a = arith.constant 2\n")
    (error,) = await file.diagnostics()
    (note,) = error.related_information
    assert note.message == "previously defined here"
    assert editor.marked(note.location) == "«%a» = arith.constant 1"


async def test_a_verifier_error_is_on_the_op_whatever_its_location(editor):
    file = editor.open("a.mlir", '\n%c = "tally.new"() : () -> i32 loc("source.py":9:9)\n')
    ((place, message),) = await file.problems()
    assert place.startswith('%c = «"tally.new"»()')
    assert message.startswith("'tally.new' op ")


async def test_closing_clears_the_diagnostics(editor):
    file, other = editor.open("a.mlir", "oops"), editor.open("b.mlir", "")
    assert await file.problems()
    file.close()
    await other.symbols()
    assert not editor.client.diagnostics[file.uri]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
async def test_positions_count_utf16(editor, mark, newline):
    line = '%c = tally.new "é€😀" : !tally.counter<8> tally.read %c : !tally.counter<8>'
    file = editor.open("é 😀.mlir", f"{mark}{line}{newline}{line.replace('%c', '%d')}{newline}")
    assert await file.problems() == []
    assert await file.hover("read %|c") == "```mlir\n%c : !tally.counter<8>\n```"
    file.replace("read %c", "read %x")
    file.replace("read %d", "read %y")
    places = [place[place.index("read") :] for place, _ in await file.problems()]
    assert places == ["read «%x» : !tally.counter<8>", "read «%y» : !tally.counter<8>"]


async def test_completion(editor):
    file = editor.open("a.mlir", PROGRAM)
    item = (await file.complete("tally.rep|ort"))["tally.report"]
    assert item.detail == "Shows a count"
    assert file.marked(item.text_edit.range) == "«tally.rep»ort %step"
    assert list(await file.complete("tally.add |wrap")) == ["saturate", "wrap"]
    assert (await file.complete("report %|step"))["%step"].detail == "i32"


async def test_hover(editor):
    file = editor.open("a.mlir", PROGRAM)
    op = await file.hover("tally.a|dd")
    assert op.startswith("Adds amounts to a counter")
    assert "tally.add ::= `tally.add` (`wrap` | `saturate`)" in op
    assert "a counter" in await file.hover("!tally.co|unter")
    assert "%late : i32" in await file.hover("[%l|ate")
    assert "%both : i32, f32" in await file.hover("%b|oth:2")
    assert "!count = !tally.counter<16>" in await file.hover(": !co|unt")
    assert "func.func private @pair() -> (i32, f32)" in await file.hover("call @p|air")
    assert await file.hover("attri|butes") is None


@pytest.mark.parametrize(
    "place, definition",
    [
        ("%vi|sits[", '«%visits» = tally.new "visits" : !count'),
        ("[%la|te", "«%late» = arith.addi %step, %step : i32 loc(#here)"),
        ("%bo|th#0", "«%both»:2 = call @pair() : () -> (i32, f32)"),
        ("report %step|", "func.func @second(«%step»: i32) attributes {b = @outer::@first} {"),
        ("br ^de|fine", "«^define»:"),
        ("call |@pair", "func.func private «@pair»() -> (i32, f32)"),
        ("::@fi|rst", "func.func «@first»(%flag: i1, %step: i32) attributes {a = #twin} {"),
        ("a = #tw|in", "«#twin» = 1 : i32"),
        ("loc(#he|re", '«#here» = loc("source.py":1:2)'),
        ("tally.n|ew", 'Tally.td: def «Tally_NewOp» : Tally_Op<"new"> {'),
        ("!tally.c|ou", 'Tally.td: def «Tally_Counter» : TypeDef<Tally_Dialect, "Counter"> {'),
    ],
)
async def test_definition(editor, place, definition):
    assert await editor.open("a.mlir", PROGRAM).definition(place) == definition


async def test_definition_of_a_built_in_op(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert (await file.definition("arith.a|ddi")).startswith("ArithOps.td: def «Arith_AddIOp»")


async def test_references(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert await file.references("^u|se:") == [
        "«^use»:",
        "cf.cond_br %flag, «^use», ^use",
        "cf.cond_br %flag, ^use, «^use»",
    ]
    assert await file.references("%s|tep: i32) attributes {b", with_definition=False) == [
        "tally.report «%step»"
    ]
    assert len(await file.references("@pa|ir")) == 2
    assert len(await file.references("!co|unt")) == 3
    assert await file.references("#sa|me") == ["«#same» = 1 : i32"]


async def test_symbols(editor):
    generic = '"func.func"() <{sym_name = "last", function_type = () -> ()}> ({}) : () -> ()'
    file = editor.open("a.mlir", f"{PROGRAM}// -----\n{generic}")
    assert outline(await file.symbols()) == [
        *["!count", "#same", "#twin", "#here"],
        ("outer", ["pair", "first", "second"]),
        "last",
    ]


async def test_a_half_typed_line_spoils_only_itself(editor):
    file = editor.open("a.mlir", PROGRAM.replace("    cf.br", "    %x = tally.read\n    cf.br"))
    assert await file.problems()
    assert "Reads a counter" in await file.hover("tally.re|ad")
    assert await file.definition("br ^de|fine") == "«^define»:"
    assert "%step" in await file.complete("report %|step")
    assert outline(await file.symbols())[-1] == ("outer", ["pair", "first", "second"])


async def test_a_file_that_is_cut_short(editor):
    file = editor.open("a.mlir", PROGRAM[: PROGRAM.index("^use, ^use")])
    assert "%late : i32" in await file.hover("[%l|ate")
    assert (await file.definition("[%l|ate")).startswith("«%late» =")
    assert outline(await file.symbols())[-1] == ("outer", ["pair", "first"])


async def test_completion_of_symbols_and_blocks(editor):
    file = editor.open("a.mlir", PROGRAM)
    symbols = await file.complete("call @|pair")
    assert list(symbols) == ["@first", "@outer", "@pair", "@second"]
    assert symbols["@first"].detail == "func.func"
    assert list(await file.complete("@outer::@|first")) == ["@first", "@pair", "@second"]
    file.replace("cf.br ^define", "cf.br ^")
    assert list(await file.complete("cf.br ^|")) == ["^define", "^use"]
    file.replace("cf.br ^", "cf.br ^new\n  ^")
    assert list(await file.complete("^new\n  ^|")) == ["^new"]


UNTIDY = """\
func.func @f( %n:i32 ){
// é😀
%c=tally.new   "é😀":!tally.counter<8>
      far.op %c
return
    }
// -----
  module{
}
"""
TIDY = """\
func.func @f(%n: i32) {
  // é😀
  %c = tally.new "é😀" : !tally.counter<8>
  far.op %c
  return
}
// -----
module {
}
"""


@pytest.mark.parametrize("mark, newline", [("", "\n"), ("\ufeff", "\r\n")])
async def test_formatting(editor, mark, newline):
    file = editor.open("a.mlir", mark + UNTIDY.replace("\n", newline))
    assert await file.formatted() == mark + TIDY.replace("\n", newline)


async def test_formatting_a_range_takes_its_whole_lines(editor):
    untidy, tidy = UNTIDY.splitlines(True), TIDY.splitlines(True)
    found = await editor.open("a.mlir", UNTIDY).formatted("tally.n|ew", "|return")
    assert found == "".join(untidy[:2] + tidy[2:4] + untidy[4:])


async def test_a_td_file_is_not_formatted(editor):
    assert await editor.open("a.td", "def  A ;").formatted() == "def  A ;"
