"""Checks that a reference page is well formed and stands alone, and that its diagrams are tidy.

Prints each entry's name, the texts of its boxes, and its examples.
"""

import sys
from itertools import combinations
from xml.etree import ElementTree


def bounds(rect):
    x, y, width, height = (int(rect.get(key)) for key in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def check_diagram(svg):
    boxes = [bounds(rect) for rect in svg.iter("rect")]
    for left, top, right, bottom in boxes:
        assert 0 < left < right < int(svg.get("width"))
        assert 0 < top < bottom < int(svg.get("height"))
    for a, b in combinations(boxes, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1], "boxes overlap"


def main():
    text = sys.stdin.read()
    head, body = text.split("</head>")
    assert "url(" not in head
    page = ElementTree.fromstring(body.removesuffix("</html>\n"))
    anchors = {f"#{section.get('id')}" for section in page.iter("section")}
    for element in page.iter():
        assert element.tag != "script"
        assert element.tag != "a" or element.get("href") in anchors
    for paragraph in page.findall("main/p"):
        print("".join(paragraph.itertext()))
    for section in page.iter("section"):
        svg = section.find("figure/svg")
        check_diagram(svg)
        print(section.get("id"), "::", *(box.text for box in svg.iter("text")))
        print(section.findtext("pre", ""))


main()
