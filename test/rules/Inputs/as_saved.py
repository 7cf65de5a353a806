"""Copies standard input as some editors would save it."""

import re
import sys

text = re.sub(r"(?m)^  +", "\t", sys.stdin.read()) + "// Métier à tisser"
sys.stdout.buffer.write(text.replace("\n", "\r\n").encode("utf-8-sig"))
