"""Compares the names on standard input with docs/snippets.md and with the scripts beside this."""

import re
import sys
from pathlib import Path

# These are tested and described under their C++ spelling.
SPELLINGS = {"?:": "?", "[]": "[", "{}": "{"}


def spelled(name):
    """`=k` is a constant, and `*::f` a function in any namespace."""
    return SPELLINGS.get(name) or re.sub(r"^(=(?=[.\w])|\*::)", "", name)


def occurs(name, text):
    before = r"(?<![\w.])" if name[0].isalpha() else ""
    after = r"(?!\w)" if name[-1].isalnum() else ""
    return re.search(before + re.escape(name) + after, text)


def main():
    names = {spelled(name) for name in sys.stdin.read().split()}
    manual = (Path(sys.argv[1]) / "docs/snippets.md").read_text()
    scripts = "".join(path.read_text() for path in Path(__file__).parent.glob("*.txt"))
    lines = scripts.replace("\n ", " ").splitlines()
    tested = "\n".join(line.split("==>")[0] for line in lines if not line.startswith("#"))
    reference = manual.split("\n## Reference\n")[1]
    cells = re.findall(r"^\| (.*?) \|", reference, re.MULTILINE)
    listed = {
        quoted.split("(")[0].replace("\\|", "|")
        for cell in cells
        for quoted in re.findall(r"`([^`]+)`", cell)
    }
    listed = {SPELLINGS.get(name, name) for name in listed}
    faults = [f"untested: {name}" for name in names if not occurs(name, tested)]
    faults += [f"not in the manual: {name}" for name in names - listed]
    faults += [f"only in the manual: {name}" for name in listed - names]
    print(*sorted(faults), f"{len(names)} names, {len(faults)} faults", sep="\n")


main()
