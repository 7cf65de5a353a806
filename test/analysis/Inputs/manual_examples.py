"""Runs each example of docs/warnings.md, and prints the warnings that it gets."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

page, names = (Path(path).read_text() for path in sys.argv[1:3])
examples = dict(re.findall(r"(?ms)^### ([a-z-]+)$.*?^```tablegen\n(.*?)^```", page))
assert list(examples) == re.findall(r'\[WARNING_\w+\] = {"([a-z-]+)"', names), (
    "each warning has one section"
)
for name, example in examples.items():
    command = ["fmt-verify", "-Wall", "--examples", "--summary", "-I", str(Path(__file__).parent)]
    with tempfile.NamedTemporaryFile("w", suffix=".td") as syntax:
        is_syntax = "OpSyntax" in example
        syntax.write('include "asmform/Syntax.td"\n' + (example if is_syntax else ""))
        syntax.flush()
        ops = 'def Good : My_Op<"attr-dict">;' if is_syntax else example
        done = subprocess.run(
            [*command, "--syntax", syntax.name],
            input=f'include "Faulty.td"\n{ops}',
            capture_output=True,
            text=True,
            check=True,
        )
    found = re.findall(r"(?m)^\S+:(\d+):\d+: warning: .*\[-W(.*)\]$", done.stderr)
    repair_line = example[: example.index("def Good")].count("\n") + 2
    assert {kind for _, kind in found} == {name}, f"{name}:\n{done.stderr}"
    assert all(int(line) < repair_line for line, _ in found), f"{name}:\n{done.stderr}"
    assert "my.good" not in done.stdout.partition("not searched")[2], f"{name}:\n{done.stdout}"
print(len(examples), "examples hold")
