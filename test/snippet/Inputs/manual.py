"""Prints the examples of docs/snippets.md as a script: the rows of its tables of results."""

import re
import sys
from pathlib import Path

manual = (Path(sys.argv[1]) / "docs/snippets.md").read_text()
for code, result in re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|$", manual, re.MULTILINE):
    print(code.replace("\\|", "|"), "==>", result)
