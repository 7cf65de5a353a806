"""Usage: complete_at_end.py [FLAG]... TEXT. Runs ir-roundtrip with the cursor after TEXT."""

import subprocess
import sys

*flags, text = sys.argv[1:]
command = ["ir-roundtrip", *flags, f"--complete-at=1:{len(text) + 1}"]
subprocess.run(command, input=text, text=True, check=True)
