"""Lists the struct members and enum constants of some headers that a layout file does not name."""

import re
import sys
from pathlib import Path

layout, *headers = (re.sub(r"//.*", "", Path(name).read_text()) for name in sys.argv[1:])
declarations = "".join(headers)

wanted = {}
for body in re.findall(r"enum \w+ \{(.*?)\}", declarations, re.DOTALL):
    for constant in re.findall(r"(?:^|,)\s*(AF_\w+)", body):
        wanted[constant] = rf"CONSTANT\({constant}\)"
for struct, body in re.findall(r"struct (\w+) \{(.*?)\}", declarations, re.DOTALL):
    for member in re.findall(r"(\w+)[;,]", body):
        wanted[f"{struct}.{member}"] = rf"\({struct},\s+(\w+,\s+)?{member}\b"

for name, pattern in wanted.items():
    if not re.search(pattern, layout):
        print(f"no row for {name}")
print(f"checked {len(wanted)} names")
