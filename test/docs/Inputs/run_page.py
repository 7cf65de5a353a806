"""Usage: run_page.py PAGE.md

Follows a page of the manual in the current folder. A code block with a file name after its language
is saved as that file. In a `console` block, each `$ command` must print the lines that follow it.
"""

import difflib
import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)

commands = differences = 0
for language, name, text in BLOCK.findall(Path(sys.argv[1]).read_text()):
    if name:
        Path(name).write_text(text)
    for command, expected in COMMAND.findall(text) if language == "console" else []:
        actual = subprocess.getoutput(command).rstrip().splitlines()
        difference = list(difflib.unified_diff(expected.rstrip().splitlines(), actual, lineterm=""))
        commands += 1
        differences += bool(difference)
        print(f"$ {command}", *difference, sep="\n")
sys.exit(f"{differences} of {commands} commands differ" if differences or not commands else 0)
