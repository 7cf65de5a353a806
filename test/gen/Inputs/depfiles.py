"""Usage: depfiles.py make|ninja NAME...

Builds a header from a folder of each name, and checks when the build tool builds it again.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

DIALECT = 'include "mlir/IR/OpBase.td"\ndef D : Dialect { let name = "d"; }\n'
COMMAND = "sh ./generate"
SCRIPT = 'echo >>runs; fmt-gen --gen-h "$NAME/D.td" -o out.h -d out.d\n'
MAKEFILE = f"out.h:\n\t{COMMAND}\n-include out.d\n"
NINJA_FILE = f"rule r\n command = {COMMAND}\n depfile = out.d\nbuild out.h: r\n"


def check(program, name, top):
    def count_runs():
        environment = {**os.environ, "NAME": name}
        environment.pop("MAKELEVEL", None)
        subprocess.run([program], cwd=top, env=environment, check=True)
        return len((top / "runs").read_text())

    (top / name).mkdir(parents=True)
    (top / "generate").write_text(SCRIPT)
    (top / "Makefile").write_text(MAKEFILE)
    (top / "build.ninja").write_text(NINJA_FILE)
    main, part = top / name / "D.td", top / name / "Part.td"
    main.write_text(DIALECT + 'include "Part.td"\n')
    part.touch()
    assert count_runs() == 1
    assert count_runs() == 1, f"{name}: built again with no change"
    later = time.time() + 60
    os.utime(part, (later, later))
    assert count_runs() == 2, f"{name}: not built again after a change"
    main.write_text(DIALECT)
    part.unlink()
    assert count_runs() == 3, f"{name}: not built again after a removal"


for number, folder in enumerate(sys.argv[2:]):
    check(sys.argv[1], folder, Path(f"{sys.argv[1]}{number}"))
