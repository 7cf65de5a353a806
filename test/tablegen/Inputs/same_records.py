"""Fails unless fmt-verify and llvm-tblgen dump the same records: same_records.py FILE.td..."""

import json
import subprocess
import sys


def dump(tool, path):
    result = subprocess.run([tool, "--dump-json", path], stdout=subprocess.PIPE, check=True)
    records = json.loads(result.stdout)
    for name, record in records.items():
        if not name.startswith("!"):
            del record["!locs"][1:]  # llvm-tblgen forgets a defm that expands a loop.
    return records


def main():
    differences = []
    for path in sys.argv[1:]:
        ours, theirs = dump("fmt-verify", path), dump("llvm-tblgen", path)
        for name in sorted(ours.keys() | theirs.keys()):
            if ours.get(name) != theirs.get(name):
                differences.append(f"{path}: {name}\n  {ours.get(name)}\n  {theirs.get(name)}")
    sys.exit("\n".join(differences) or None)


main()
