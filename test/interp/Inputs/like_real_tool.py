"""Usage: like_real_tool.py SEED COUNT FOLDER

Builds a random dialect of COUNT definitions with mlir-tblgen and g++, and checks that ir-roundtrip
prints, accepts and rejects the same as that tool.
"""

import itertools
import random
import re
import subprocess
import sys
from pathlib import Path

import random_dialect

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "utils"))
from benchmarks import real_tool

FAULT = re.compile(r"Random.td:(\d+):\d+: (?:error|warning: .* broken C\+\+)")
MARKER = "// -----\n"
TOKEN = re.compile(r'"[^"]*"|->|[%^#!@]?[\w.]+|\S')
SPARE_TOKENS = [",", ":", "(", ")", "<", ">", "[", "]", "{", "}", "1", "i32", "%arg0", "up", '"s"']


def write_dialect(path, definitions):
    path.write_text(random_dialect.PRELUDE + "".join(line + "\n" for line, _ in definitions))


def valid_definitions(seed, count, path):
    """mlir-tblgen fails later if fmt-verify lets an invalid one through."""
    drawn = list(itertools.islice(random_dialect.candidates(seed, 6), 3 * count))
    write_dialect(path, drawn)
    report = subprocess.run(["fmt-verify", path], capture_output=True, text=True, check=False)
    first_line = random_dialect.PRELUDE.count("\n") + 1
    faulty = {int(n) - first_line for n in FAULT.findall(report.stderr)}
    valid = [definition for i, definition in enumerate(drawn) if i not in faulty][:count]
    assert len(valid) == count, report.stderr
    return valid


def answers(command, files):
    """Returns the output and first error for each file, or None for one that crashes the tool."""
    done = subprocess.run(
        [*command, "--allow-unregistered-dialect", "--split-input-file"],
        input=MARKER.join(files),
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode not in (0, 1):
        half = len(files) // 2
        return answers(command, files[:half]) + answers(command, files[half:]) if half else [None]
    owners = [(i, n) for i, text in enumerate(files) for n in range(1, text.count("\n") + 2)]
    errors = {}
    for line, rest in re.findall(r"^<stdin>:(\d+):(\d+: error: .*)", done.stderr, re.MULTILINE):
        index, own_line = owners[min(int(line), len(owners)) - 1]
        errors.setdefault(index, f"{own_line}:{rest}")
    outputs = done.stdout.split(MARKER)
    assert len(outputs) == len(files), done.stderr
    return [(output.strip(), errors.get(i)) for i, output in enumerate(outputs)]


def mutate(rng, text):
    """Drops, repeats or replaces one token of the instance."""
    start = re.search(r"r\.(op|def)\d+", text)
    tokens = list(TOKEN.finditer(text, start.end(), text.index("\n", start.end())))
    if not tokens:
        return text
    token = rng.choice(tokens)
    replacement = rng.choice(["", f"{token[0]} {token[0]}", rng.choice(SPARE_TOKENS)])
    return f"{text[: token.start()]} {replacement} {text[token.end() :]}"


def compare(real, ours, flags, files):
    """Returns how many answers differ, and what the real tool printed."""
    expected, actual = answers([*real, *flags], files), answers([*ours, *flags], files)
    differences = 0
    for text, theirs, mine in zip(files, expected, actual, strict=True):
        # Where the real tool crashes, we must give an error.
        if mine is None or (mine != theirs if theirs else not mine[1]):
            differences += 1
            print(f"input:\n{text}real: {theirs}\nours: {mine}\n")
    return differences, [answer[0] + "\n" for answer in expected if answer and answer[0]]


def main():
    seed, count, folder = int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])
    folder.mkdir(parents=True, exist_ok=True)
    dialect = folder / "Random.td"
    definitions = valid_definitions(seed, count, dialect)
    write_dialect(dialect, definitions)
    # The build takes a minute, so it is kept for as long as the dialect stays the same.
    built = folder / "built.td"
    if not built.exists() or built.read_text() != dialect.read_text():
        real_tool.build(dialect, folder)
        built.write_text(dialect.read_text())
    real, ours = (
        [folder / "opt", "--mlir-disable-threading"],
        ["ir-roundtrip", "--dialect", dialect],
    )

    instances = list(dict.fromkeys(text for _, files in definitions for text in files))
    printing, printed = compare(real, ours, [], instances)
    rng = random.Random(seed)
    texts = printed + [mutate(rng, text) for text in printed for _ in range(2)]
    parsing, accepted = compare(real, ours, ["--mlir-print-op-generic"], texts)
    assert len(printed) > count and count < len(accepted) < len(texts)
    print(
        f"{len(instances)} printed and {len(texts)} parsed, with {printing + parsing} differences"
    )


main()
