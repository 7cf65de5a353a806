"""Usage: check_links.py ROOT. Prints each link of the manual that leads nowhere."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
readme = root / "README.md"
pages = sorted((root / "docs").glob("*.md"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


for page in [readme, *pages]:
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            print(f"{page.name}: {path}#{anchor} leads nowhere")
for page in pages:
    if f"docs/{page.name}" not in readme.read_text():
        print(f"README.md does not list {page.name}")
