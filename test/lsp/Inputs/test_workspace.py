import pytest
from session import END, did_open, message, run

PROGRAM = "%0 = lamp.on\nlamp.off %0\n"
DIALECT = """\
include "mlir/IR/OpBase.td"
def Lamp_Dialect : Dialect { let name = "lamp"; }
class Lamp_Op<string mnemonic> : Op<Lamp_Dialect, mnemonic>;
"""
OPS = """\
include "Lamp/Dialect.td"
def Lamp_OnOp : Lamp_Op<"on"> {
  let results = (outs I1:$lit);
  let assemblyFormat = "attr-dict";
}
include "Lamp/More.td"
"""
MORE = """\
def Lamp_OffOp : Lamp_Op<"off"> {
  let arguments = (ins I1:$lit);
  let assemblyFormat = "$lit attr-dict";
}
"""


@pytest.fixture
def workspace(bare_editor):
    for name, text in [("Dialect", DIALECT), ("Ops", OPS), ("More", MORE)]:
        bare_editor.write(f"include/Lamp/{name}.td", text)
    bare_editor.add_folder(bare_editor.folder)
    return bare_editor


async def test_the_dialects_are_found(workspace):
    file = workspace.open("test/a.mlir", PROGRAM + '%c = tally.new "c" : !tally.counter<8>')
    assert await file.diagnostics() == []
    assert list(await file.complete("lamp.o|ff")) == ["lamp.off", "lamp.on"]
    assert (await file.definition("lamp.o|ff")).startswith("More.td: def «Lamp_OffOp»")


@pytest.mark.parametrize("field", ["rootUri", "rootPath", "workspaceFolders"])
async def test_each_way_to_name_the_folder(workspace, field):
    folder = workspace.folder
    values = {"rootUri": folder.as_uri(), "rootPath": str(folder)}
    start = message("initialize", {field: values.get(field, [{"uri": folder.as_uri()}])}, id=1)
    _, published, *_ = run(start + did_open(folder / "a.mlir", PROGRAM) + END)
    assert published["params"]["diagnostics"] == []


async def test_a_file_from_elsewhere_gets_the_workspace_too(workspace):
    assert await workspace.open("../dump.mlir", PROGRAM).diagnostics() == []


async def test_td_files_get_their_include_folders(workspace):
    assert await workspace.open("include/Lamp/Ops.td").diagnostics() == []


async def test_a_fragment_is_checked_through_its_includer(workspace):
    file = workspace.open("include/Lamp/More.td")
    assert await file.diagnostics() == []
    file.replace('"$lit', '"$lid')
    ((place, _),) = await file.problems()
    assert "«$lid»" in place


async def test_unsaved_edits_count_and_broken_ones_do_not(workspace):
    file, ops = workspace.open("a.mlir", PROGRAM), workspace.open("include/Lamp/More.td")
    assert await file.diagnostics() == []
    ops.replace('"$lit', '"`now` $lit')
    ((_, said),) = await file.problems()
    assert said == "custom op 'lamp.off' expected 'now'"
    ops.replace("def Lamp", "def def Lamp")
    workspace.notice(workspace.write("include/Lamp/More.td", ops.text))
    assert [said for _, said in await file.problems()] == [said]


async def test_files_that_come_and_go(workspace):
    file = workspace.open("a.mlir", "bell.ring\n")
    assert await file.hints()
    ring = 'def Ring : Lamp_Op<"ring"> { let assemblyFormat = "attr-dict"; }'
    bell = workspace.write("lib/Bell.td", DIALECT.replace('"lamp"', '"bell"') + ring)
    workspace.notice(bell)
    assert await file.diagnostics() == []
    bell.unlink()
    workspace.notice(bell)
    assert await file.hints()


async def test_a_broken_dialect_is_reported_only_where_it_is_needed(workspace):
    workspace.write("include/Lamp/Ops.td", OPS + 'include "third_party/Far.td"\n')
    workspace.write("include/Lamp/Dialect.td", DIALECT + "def : Missing;\n")
    assert await workspace.open("a.mlir", "far.away\n").problems() == []
    ((_, said),) = await workspace.open("b.mlir", PROGRAM).problems()
    assert said.startswith("a dialect could not be loaded: ")
    assert "Dialect.td:4:7: Couldn't find class 'Missing'" in said


async def test_flags_choose_other_dialects(workspace):
    workspace.write("a/asmform-flags.txt", "--dialect ../Tally.td")
    assert await workspace.open("a/a.mlir", PROGRAM).hints()
    workspace.write("b/asmform-flags.txt", "--project ../include")
    assert await workspace.open("b/a.mlir", PROGRAM).diagnostics() == []
    assert await workspace.open("b/b.mlir", "tally.report").hints()
    workspace.write("c/asmform-flags.txt", "--no-implicit-module")
    assert await workspace.open("c/a.mlir", f"module {{\n{PROGRAM}}}").diagnostics() == []
