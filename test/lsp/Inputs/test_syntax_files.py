import pytest

DIALECT = """\
include "mlir/IR/OpBase.td"
def Lamp_Dialect : Dialect { let name = "lamp"; }
def Lamp_DimOp : Op<Lamp_Dialect, "dim"> {
  let summary = "Dims a lamp";
  let arguments = (ins I32Attr:$level);
  let results = (outs I1:$lit);
  let hasCustomAssemblyFormat = 1;
}
"""
SYNTAX = """\
include "asmform/Syntax.td"
def : SyntaxFor<"lamp">;
def : Rule<"Percent", "$amount", "int($amount) `percent`">;
def : OpSyntax<"lamp.dim", [{ `to` custom<Percent>($level) attr-dict }]>;
"""
PROGRAM = "%0 = lamp.dim to 5 percent\n"


@pytest.fixture(params=["workspace", "flags"])
def project(bare_editor, request):
    bare_editor.write("Lamp.td", DIALECT)
    bare_editor.write("syntax.td", SYNTAX)
    if request.param == "flags":
        bare_editor.write("asmform-flags.txt", "--dialect Lamp.td --syntax syntax.td")
    else:
        bare_editor.add_folder(bare_editor.folder)
    return bare_editor


async def test_ir_follows_the_rule_as_it_is_edited(project):
    file, syntax = project.open("a.mlir", PROGRAM), project.open("syntax.td")
    assert await file.diagnostics() == []
    syntax.replace("`to`", "`by`")
    ((_, said),) = await file.problems()
    assert "expected 'by'" in said


@pytest.mark.parametrize("old, new", [("$level", "$lever"), ("attr-dict", "attr-dic")])
async def test_an_error_is_on_its_cause(project, old, new):
    syntax = project.open("syntax.td")
    assert await syntax.diagnostics() == []
    syntax.replace(old, new)
    ((place, _),) = await syntax.problems()
    assert f"«{new}»" in place


async def test_an_edit_of_the_dialect_checks_the_rules_again(project):
    syntax = project.open("syntax.td")
    project.open("Lamp.td").replace("$level", "$height")
    ((place, _),) = await syntax.problems()
    assert "«$level»" in place


@pytest.mark.parametrize(
    "old, new, cause, flag",
    [
        ("int($amount) `percent`", "int($amount) `` `percent` `` `s`", "`percent`", "glued-tokens"),
        ('"lamp.dim"', '"lamp.dim lamp.dimm"', "lamp.dimm", "unmatched-record"),
    ],
)
async def test_rules_get_the_warnings_of_fmt_verify(project, old, new, cause, flag):
    syntax = project.open("syntax.td")
    syntax.replace(old, new)
    ((place, said),) = await syntax.problems()
    assert f"«{cause}»" in place
    assert flag in said


async def test_completion(project):
    syntax = project.open("syntax.td")
    assert list(await syntax.complete("($l|evel")) == ["$level", "$lit"]
    assert list(await syntax.complete("int($|amount")) == ["$amount"]
    assert list(await syntax.complete("custom<Perc|ent")) == ["Percent"]
    assert (await syntax.complete("`to` cus|tom"))["custom"].detail == "custom<Name>(arguments)"
    assert await syntax.complete("`t|o`") == {}


async def test_hover(project):
    syntax = project.open("syntax.td")
    assert "custom<Name>(arguments)" in await syntax.hover("cus|tom")
    assert (await syntax.hover("`t|o`")).startswith("Dims a lamp")


async def test_a_call_leads_to_its_rule(project):
    syntax = project.open("syntax.td")
    assert await syntax.definition("custom<Perc|ent") == (
        'def : Rule<"«Percent»", "$amount", "int($amount) `percent`">;'
    )
    assert not await syntax.definition("`t|o`")


async def test_the_number_of_arguments_says_which_rule(project):
    syntax = project.open("syntax.td")
    syntax.replace("def : OpSyntax", 'def : Rule<"Percent", "$a, $b", "$a $b">;\ndef : OpSyntax')
    assert '"$amount"' in await syntax.definition("custom<Perc|ent")
    syntax.replace("($level)", "(int($level), (`,` `x`))")
    assert '"$a, $b"' in await syntax.definition("custom<Perc|ent")


async def test_a_format_leads_to_the_rule_that_it_calls(project):
    dialect = project.open("Lamp.td")
    dialect.replace(
        "hasCustomAssemblyFormat = 1", 'assemblyFormat = "custom<Percent>($level) attr-dict"'
    )
    found = await dialect.definition("custom<Perc|ent")
    assert found.startswith('syntax.td: def : Rule<"«Percent»"')
