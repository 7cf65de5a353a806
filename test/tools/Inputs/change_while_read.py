"""Resizes the input of ir-roundtrip, which waits meanwhile for its output pipe to be opened."""

import os
import subprocess
import sys
import time
from pathlib import Path

path, size = Path(sys.argv[1]), int(sys.argv[2])
pipe = path.with_suffix(".pipe")
path.write_text("module {}\n".rjust(16) * 2**17)  # It has no last piece, which would be copied.
pipe.unlink(missing_ok=True)
os.mkfifo(pipe)
tool = subprocess.Popen(["ir-roundtrip", path, "-o", pipe])
while str(path.resolve()) not in Path(f"/proc/{tool.pid}/maps").read_text():
    assert tool.poll() is None
    time.sleep(0.01)
os.truncate(path, size)
if size:  # Otherwise it may end before it opens the pipe.
    pipe.read_bytes()
else:
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
print("status", tool.wait())
