PROGRAM = '%c = tally.new "c" : !tally.counter<8>\n'


def entry(file, *folders):
    includes = ";".join(map(str, folders))
    return f'--- !FileInfo:\n  filepath: "{file}"\n  includes: "{includes}"\n'


def messages(editor):
    return [shown.message for shown in editor.client.messages]


async def test_flags_in_a_parent_folder(bare_editor):
    flags = "-I lib -D WANTED --dialect Ops.td --mlir-print-op-generic --allow-unregistered-dialect"
    bare_editor.write("asmform-flags.txt", flags)
    bare_editor.write("lib/Ops.td", '#ifdef WANTED\ninclude "../Tally.td"\n#endif\n')
    file = bare_editor.open("test/deep/a.mlir", PROGRAM + '"some.op"() : () -> ()')
    assert await file.diagnostics() == []
    assert messages(bare_editor) == []


async def test_compile_commands_give_dialects_and_folders(bare_editor):
    folder = bare_editor.folder
    ops = bare_editor.write("include/Ops.td", 'include "Far.td"\n')
    bare_editor.write("far/Far.td", 'include "Tally.td"\n')
    passes = bare_editor.write("include/Passes.td", "def NoDialect;\n")
    commands = entry(passes) + 2 * entry(ops, folder / "far", folder)
    bare_editor.write("build/tablegen_compile_commands.yml", commands)
    assert await bare_editor.open("test/a.mlir", PROGRAM).diagnostics() == []
    assert await bare_editor.open("include/New.td", 'include "Far.td"\n').diagnostics() == []


async def test_with_no_dialect_named_the_open_ones_serve(bare_editor):
    file = bare_editor.open("a.mlir", PROGRAM)
    assert await file.hints()
    bare_editor.open("Tally.td")
    assert await file.diagnostics() == []


async def test_flags_are_read_again(bare_editor):
    file = bare_editor.open("a.mlir", PROGRAM)
    assert await file.hints()
    bare_editor.write("more.txt", "--dialect Tally.td")
    bare_editor.notice(bare_editor.write("asmform-flags.txt", "@more.txt"))
    assert await file.diagnostics() == []
    bare_editor.notice(bare_editor.write("more.txt", "-I ."))
    assert await file.hints()


async def test_projects_are_kept_apart(editor):
    editor.write("other/asmform-flags.txt", "")
    inside, outside = editor.open("a.mlir", PROGRAM), editor.open("other/a.mlir", PROGRAM)
    assert await inside.diagnostics() == []
    assert await outside.hints()


async def test_a_dialect_that_does_not_load_is_named(bare_editor):
    bare_editor.write("asmform-flags.txt", "--dialect Missing.td")
    *_, (_, message) = await bare_editor.open("a.mlir", PROGRAM).problems()
    assert message.startswith("a dialect could not be loaded: cannot open input file")


async def test_bad_flags_are_shown_once(editor):
    editor.write("asmform-flags.txt", "@-\n--dialect 'Tally.td")
    file = editor.open("a.mlir", "// Old.")
    await file.problems()
    file.replace("Old", "New")
    await file.problems()
    (message,) = messages(editor)
    assert message.endswith("asmform-flags.txt:2:11: unterminated quote")


async def test_a_flag_names_the_compile_commands(bare_editor):
    bare_editor.write("out/commands.yml", entry("../Tally.td"))
    for folder, flag in [("a", "compile-commands"), ("b", "tablegen-compilation-database")]:
        bare_editor.write(f"{folder}/asmform-flags.txt", f"--{flag}=../out/commands.yml")
        assert await bare_editor.open(f"{folder}/a.mlir", PROGRAM).diagnostics() == []
