"""Runs each example of docs/warnings.md, and prints the warnings that it gets."""

import re
import subprocess
import sys
from pathlib import Path

page, names = (Path(path).read_text() for path in sys.argv[1:3])
examples = dict(re.findall(r"(?ms)^### ([a-z-]+)$.*?^```tablegen\n(.*?)^```", page))
assert set(examples) <= set(re.findall(r'\[WARNING_\w+\] = {"([a-z-]+)"', names)), (
    "each warning has one section"
)
for name, example in examples.items():
    command = ["fmt-verify", "-Wall", "--summary", "-I", str(Path(__file__).parent)]
    done = subprocess.run(
        command, input=f'include "Faulty.td"\n{example}', capture_output=True, text=True, check=True
    )
    found = set(re.findall(r"warning: '[#!]?my\.(\w+)'.*\[-W(.*)\]", done.stderr))
    assert found == {("bad", name)}, f"{name}:\n{done.stderr}"
    assert "not searched" not in done.stdout, f"{name}:\n{done.stdout}"
print(len(examples), "examples hold")
