import asyncio

import pytest
from lsprotocol import types

PROGRAM = "func.func @f(%n: i32) {\n  tally.report %n\n  return\n}\n"
FORMAT = '"$count attr-dict"'
GREEDY = """\
def Pair : Tally_Op<"pair"> {
  let arguments = (ins Variadic<I32>:$xs, I32:$y);
  let assemblyFormat = "`(` $xs `,` $y `)` attr-dict";
}
"""


async def errors(file):
    found = await file.diagnostics()
    return [
        (file.marked(d.range), d.message)
        for d in found
        if d.severity == types.DiagnosticSeverity.Error
    ]


def has_greedy_list(diagnostics):
    return any("[-Wgreedy-list]" in d.message for d in diagnostics)


async def test_format_errors(editor):
    file = editor.open("Tally.td")
    assert await errors(file) == []
    file.replace(FORMAT, '/* é😀 */ "$cuont attr-dict"')
    ((place, message),) = await errors(file)
    assert place == 'let assemblyFormat = /* é😀 */ "«$cuont» attr-dict";'
    assert message.endswith("\nnote: did you mean '$count'?")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
async def test_a_byte_order_mark_and_crlf(editor, mark):
    editor.write("Base.td", "\ufeffclass Base;\r\n")
    file = editor.open("Top.td", f'{mark}include "Base.td" def A : Base;\r\ndef B : Bass;\r\n')
    assert [place for place, _ in await errors(file)] == ["def B : «Bass»;"]
    assert await file.definition("A : Ba|se") == "Base.td: class «Base»;"
    assert (await file.references("A : Ba|se"))[1].endswith("def A : «Base»;")


async def test_tablegen_errors(editor):
    file = editor.open("Tally.td")
    file.replace("(ins I32:$count)", "(ins I33:$count)")
    ((place, message),) = await errors(file)
    assert place == "let arguments = (ins «I33»:$count);"
    assert message.startswith("Variable not defined: 'I33'")


async def test_an_error_in_an_included_file_is_shown_at_the_include(editor):
    editor.write("Middle.td", 'include "Bad.td"\n')
    editor.write("Bad.td", "def A : Missing;\n")
    file = editor.open("Top.td", '\ninclude "Middle.td"\n')
    (error,) = await file.diagnostics()
    assert error.range.start.line == 1
    assert editor.marked(error.related_information[0].location) == "Bad.td: def A : «Missing»;"


async def test_round_trip_warnings(editor):
    file = editor.open("Pair.td", f'include "Tally.td"\n{GREEDY}')
    (warning,) = await file.diagnostics()
    assert warning.severity == types.DiagnosticSeverity.Warning
    assert has_greedy_list([warning])


async def test_the_warnings_of_a_large_dialect_follow_its_errors(editor):
    many = 'foreach i = 0...19 in def Op#i : Tally_Op<"op"#i>;\n'
    file = editor.open("Pair.td", f'include "Tally.td"\n{many}{GREEDY}')
    for _ in range(1200):
        if has_greedy_list(editor.client.diagnostics.get(file.uri, [])):
            return
        await asyncio.sleep(0.1)
    pytest.fail("no warning came")


async def test_flags_silence_warnings(editor):
    editor.write("asmform-flags.txt", "-Wno-greedy-list")
    assert await editor.open("Pair.td", f'include "Tally.td"\n{GREEDY}').problems() == []


async def test_an_unsaved_edit_checks_the_ir_again(editor):
    program, dialect = editor.open("a.mlir", PROGRAM), editor.open("Tally.td")
    assert await program.problems() == []
    dialect.replace(FORMAT, '"`of` $count attr-dict"')
    assert await program.problems() == [
        ("tally.report «%n»", "custom op 'tally.report' expected 'of'")
    ]
    dialect.close()
    assert await program.problems() == []


@pytest.mark.parametrize("broken", ['"`of` $oops attr-dict"', '"`of` $count'])
async def test_the_last_good_dialect_stays(editor, broken):
    program, dialect = editor.open("a.mlir", PROGRAM), editor.open("Tally.td")
    assert await program.problems() == []
    dialect.replace(FORMAT, broken)
    assert await errors(dialect)
    assert await program.problems() == []
    program.replace("report %n", "report of %n")
    assert await program.problems()
    dialect.replace(broken, '"`of` $count attr-dict"')
    assert await program.problems() == []


async def test_an_unsaved_include_counts(editor):
    editor.write("asmform-flags.txt", "--dialect All.td")
    editor.write("All.td", 'include "sub/../Tally.td"\n')
    editor.write("sub/other", "")
    program, included = editor.open("a.mlir", PROGRAM), editor.open("Tally.td")
    assert await program.problems() == []
    included.replace('"report"', '"show"')
    assert await program.problems()


async def test_a_change_on_disk_counts(editor):
    program = editor.open("a.mlir", PROGRAM)
    assert await program.problems() == []
    text = (editor.folder / "Tally.td").read_text()
    editor.notice(editor.write("Tally.td", text.replace('"report"', '"show"')))
    assert await program.problems()


async def test_a_fragment_is_checked_within_its_includer(editor):
    editor.write("asmform-flags.txt", "--dialect All.td")
    editor.write("All.td", 'include "Tally.td"\ninclude "Pair.td"\n')
    editor.write("Pair.td", GREEDY.replace("$y `)`", "$z `)`"))
    ((place, _),) = await errors(editor.open("Pair.td"))
    assert "«$z»" in place


@pytest.mark.parametrize("rest", [' attr-dict";', '"', ""])
async def test_completion_in_a_format(editor, rest):
    file = editor.open("Tally.td")
    file.replace(f"{FORMAT};", f'"`of` $co{rest}')
    found = await file.complete("`of` $co|")
    assert {label: item.detail for label, item in found.items()} == {"$count": "operand"}
    assert "«$co»" in file.marked(found["$count"].text_edit.range)


async def test_hover_shows_examples(editor):
    file = editor.open("Tally.td")
    text = await file.hover("(`res|et`")
    assert text.startswith("Reads a counter\n\n```mlir\n")
    assert "tally.read %arg0 : " in text
    assert "tally.read %arg0 reset : " in text
    assert await file.hover("def Tally_Re|adOp") == text
    assert "!tally.counter<" in await file.hover("`<` $bi|ts")
    assert await file.hover("(ins I3|2") == "32-bit signless integer"


async def test_definitions_references_and_symbols(editor):
    file = editor.open("Tally.td")
    assert (await file.definition(": Tally_|Op<")).startswith("class «Tally_Op»<")
    assert (await file.definition("StrA|ttr")).startswith("CommonAttrConstraints.td: def «StrAttr»")
    assert (await file.definition("IR/Op|Base.td")).startswith("OpBase.td: «»")
    assert len(await file.references("class Tally_|Op", with_definition=False)) == 4
    assert [s.name for s in await file.symbols()][:2] == ["Tally_Dialect", "Tally_Counter"]


async def test_includes_are_links(editor):
    file = editor.open("Both.td", 'include "Tally.td"\ninclude "mlir/IR/OpBase.td"\ndef A;\n')
    assert await file.links() == [
        ('include «"Tally.td"»', "Tally.td"),
        ('include «"mlir/IR/OpBase.td"»', "OpBase.td"),
    ]
