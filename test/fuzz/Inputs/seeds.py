"""Cuts the project's tests into first inputs for a fuzz target.

Usage: seeds.py TARGET FOLDER [FILE.td]...

The .td files hold the definitions that the `format` target is given. FOLDER.dict gets the words of
the inputs, as a libFuzzer dictionary.
"""

import hashlib
import re
import sys
from collections import Counter
from pathlib import Path

INPUTS = Path(__file__).resolve().parent
TESTS = INPUTS.parent.parent
FORMAT = r'assemblyFormat\s*=\s*(?:"((?:[^"\\]|\\.)*)"|\[\{(.*?)\}\])'


def read(path):
    return path.read_text(encoding="utf-8", errors="replace")


def without_comments(text):
    return re.sub(r"(?m)^\s*//.*\n", "", text)


def ir_seeds():
    for path in TESTS.rglob("*.mlir"):
        for chunk in re.split(r"(?m)^// -----.*\n", read(path)):
            yield from re.split(r"(?m)^(?=func\.func |module )", without_comments(chunk))


def tablegen_seeds():
    for path in TESTS.glob("tablegen/*.td"):
        yield without_comments(read(path))
        yield from map(without_comments, read(path).split("\n\n"))
    yield read(INPUTS / "Bare.td")


def format_seeds(files):
    """Each definition with its own format, and with a share of those in the tests of formats."""
    names = []
    for path in files:
        for name, body in re.findall(r"(?ms)^def (\w+)(.*?)(?=^def |^class |\Z)", read(path)):
            if found := re.search(FORMAT, body, re.DOTALL):
                names.append(name)
                yield f"{name} " + (found[2] or found[1].replace('\\"', '"'))
    tests = "".join(map(read, sorted(TESTS.glob("format/*.td"))))
    for i, (string, code) in enumerate(re.findall(FORMAT, tests, re.DOTALL)):
        yield f"{names[i % len(names)]} {string or code}"


def syntax_seeds():
    """Each record of the stored file with those that others need, and each of the invalid ones."""
    text = without_comments(read(TESTS / "rules/Inputs/version-1/syntax.td"))
    records = re.split(r"(?m)^(?=def )", text)[1:]
    yield from ("".join(records[i : i + 4]) for i in range(len(records)))
    yield from re.findall(r"(?m)^def .*", read(TESTS / "rules/errors.td"))


def main(target, folder, *files):
    makers = {
        "ir": ir_seeds,
        "tablegen": tablegen_seeds,
        "syntax": syntax_seeds,
        "format": lambda: format_seeds(map(Path, files)),
    }
    Path(folder).mkdir(parents=True, exist_ok=True)
    words = Counter()
    for seed in makers[target]():
        Path(folder, hashlib.sha256(seed.encode()).hexdigest()[:16]).write_bytes(seed.encode())
        words.update(set(re.findall(r"[!#$]?[A-Za-z_][\w.-]{1,40}|`[^`\"\\\s]`", seed, re.ASCII)))
    entries = [f'"{word}"\n' for word, _ in words.most_common(2000) if word.isascii()]
    Path(f"{folder}.dict").write_text("".join(entries))


if __name__ == "__main__":
    main(*sys.argv[1:])
