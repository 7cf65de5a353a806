"""Runs a tool on each case of a file, and prints its first error: each_case.py FILE COMMAND...

A case is one line that is no comment. It is read after the lines that end in `// shared`.
"""

import subprocess
import sys
from pathlib import Path


def main():
    shared = []
    for line in Path(sys.argv[1]).read_text().splitlines():
        is_shared = line.endswith("// shared")
        if line and not is_shared and not line.startswith("//"):
            text = "\n".join([*shared, line.replace("<newline>", "\n"), ""])
            result = subprocess.run(
                sys.argv[2:], input=text, capture_output=True, text=True, check=False, timeout=60
            )
            errors = [said for said in result.stderr.splitlines() if "error: " in said]
            refused = result.returncode == 1 and errors
            print(errors[0] if refused else f"{len(shared) + 1}: status {result.returncode}")
        shared.append(line if is_shared else "")


main()
