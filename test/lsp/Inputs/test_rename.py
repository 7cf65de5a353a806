import pytest
from pygls.exceptions import JsonRpcException

PROGRAM = """\
!t = i32
#one = 1 : !t
#far = #far.ref<@pair, #one>
func.func private @pair() -> (!t, !t)
"func.func"() <{sym_visibility = "private", sym_name = "private", function_type = () -> ()}> ({
}) : () -> ()
func.func @first(%x: !t, %y: !t) attributes {a = #one, b = @private} {
  %both:2 = call @pair() : () -> (!t, !t)
  far.use %both#1, %x {by = @pair}
  cf.br ^next
^next:
  %sum = arith.addi %both#0, %x : !t
  cf.br ^next
}
func.func @second(%x: !t) {
  far.loop (%i = %x) {
    far.use %x, %i, @nowhere
  }
  cf.br ^next
^next:
  return
}
"""
FIRST, _, SECOND = PROGRAM.partition("func.func @second")


def in_first(old, new):
    return FIRST.replace(old, new) + "func.func @second" + SECOND


@pytest.mark.parametrize(
    "place, name, expected",
    [
        ("@first(%|x", "%in", in_first("%x", "%in")),
        ("addi %bo|th#0", "two", PROGRAM.replace("%both", "%two")),
        ("br ^ne|xt", "loop", in_first("^next", "^loop")),
        ("call @pa|ir", "@two", PROGRAM.replace("@pair", "@two")),
        ("call @pa|ir", "a pair", PROGRAM.replace("@pair", '@"a pair"')),
        ("b = @pri|vate", "g", in_first('"private", f', '"g", f').replace("@private", "@g")),
        ("a = #o|ne", "unit", PROGRAM.replace("#one", "#unit")),
        ("!|t = ", "!int", PROGRAM.replace("!t", "!int")),
        ("%x, %|i", "%k", PROGRAM.replace("%i", "%k")),
    ],
)
async def test_rename(editor, place, name, expected):
    file = editor.open("a.mlir", PROGRAM)
    assert await file.problems() == []
    assert await file.rename(place, name) == expected


@pytest.mark.parametrize(
    "place, name, reason",
    [
        ("@first(%|x", "%y", "'%y' is already in use"),
        ("@first(%|x", "sum", "'%sum' is already in use"),
        ("(%|i = ", "%x", "'%x' is already in use"),
        ("@fir|st", "second", "'@second' is already in use"),
        ("@fir|st", "nowhere", "'@nowhere' is already in use"),
        ("a = #o|ne", "far", "'#far' is already in use"),
        ("@first(%|x", "a b", "'a b' is not a valid name"),
        ("@first(%|x", "^x", "'\\^x' is not a valid name"),
        ("a = #o|ne", "a.b", "'a.b' is not a valid name"),
        ("@fir|st", "", "'' is not a valid name"),
        ("@now|here", "here", "this name is not defined in this chunk"),
        ("arith.ad|di", "subi", "only values, blocks, symbols and aliases can be renamed"),
    ],
)
async def test_refusals(editor, place, name, reason):
    with pytest.raises(JsonRpcException, match=reason):
        await editor.open("a.mlir", PROGRAM).rename(place, name)


async def test_the_editor_is_told_what_to_select(editor):
    file = editor.open("a.mlir", PROGRAM)
    assert await file.prepare_rename("use %bo|th#1") == "far.use «%both»#1, %x {by = @pair}"
    assert await file.prepare_rename("attri|butes") is None


async def test_other_chunks_are_left_alone(editor):
    file = editor.open("a.mlir", "!t = i1\n// -----\n!t = i2\n!u = !t\n")
    assert await file.rename("!u = !|t", "v") == "!t = i1\n// -----\n!v = i2\n!u = !v\n"


async def test_a_name_that_an_affine_map_repeats(editor):
    text = "%m, %i = far.make\n%0 = affine.load %m[%i, %i] : memref<4x4xf32>\n"
    assert await editor.open("a.mlir", text).rename("[%|i", "k") == text.replace("%i", "%k")
