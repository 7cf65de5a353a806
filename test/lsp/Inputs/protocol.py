"""Scripted sessions about the protocol itself."""

import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from session import END, START, did_change, did_open, frame, message, receive, request, run, show


def at(file, line, character):
    return {
        "textDocument": {"uri": file.as_uri()},
        "position": {"line": line, "character": character},
    }


def cancel(folder):
    """The input is a file, so that every cancellation has arrived before any work is done."""
    file, script = folder / "a.mlir", folder / "script"
    asks = [message("textDocument/completion", at(file, 0, 0), id=n) for n in range(101)]
    cancels = [message("$/cancelRequest", {"id": n}) for n in [*range(100), "unknown"]]
    script.write_bytes(b"".join([START, did_open(file, ""), *asks, *cancels, END]))
    with script.open() as stdin:
        server = subprocess.Popen(["asmform-lsp"], stdin=stdin, stdout=subprocess.PIPE)
    replies = [r for r in iter(lambda: receive(server.stdout), b"") if r.get("id") in range(101)]
    for outcome, count in Counter(json.dumps(r.get("error", "a result")) for r in replies).items():
        print(count, "x", outcome.strip('"'))


def plain_client(folder):
    file = folder / "a.mlir"
    value = '%a = "builtin.unrealized_conversion_cast"() : () -> i32\n'
    text = f"module @outer {{\nmodule @inner {{}}\n{value}{value}}}\n"
    asks = request("hover", file, 2, 1) + request("documentSymbol", file)
    show(run(START + did_open(file, text) + asks + request("completion", file, 2, 44) + END))


def edit(file, character, text):
    place = {"line": 0, "character": character}
    change = {"range": {"start": place, "end": place}, "text": text}
    params = {"textDocument": {"uri": file.as_uri(), "version": 10**30}, "contentChanges": [change]}
    return message("textDocument/didChange", params)


def spoiled(framed):
    """Puts a byte that is not UTF-8 in place of `?`."""
    return framed.replace(b"?", b"\xff")


def odd_json(folder):
    file = folder / "a.mlir"
    text = 'module attributes {a.b = "\ud83d😀"} {"builtin.module"() : (i1) -> ()}'
    far = at(file, 10**30, 10**30)
    script = [
        did_open(file, text.replace("builtin.module", "far.use.the.it")),
        edit(file, 50, "%x"),
        *(message("textDocument/hover", far, id=n) for n in [int("1234567890" * 3), "\ud800", 1.5]),
        frame(b'{"params": {"id": 6}, "id": 7, "method": "\xff"}'),
        spoiled(edit(file, 0, "?")),
        edit(file, 0, " "),
        request("hover", file),
        did_open(folder / "other.mlir", "") + request("documentSymbol", folder / "other.mlir"),
        did_change(file, ""),
        request("hover", file),
        spoiled(did_open(folder / "b.mlir", "?")),
    ]
    replies = run(START + b"".join(script) + END, "--allow-unregistered-dialect")[1:]
    show(r for r in replies if "other.mlir" not in str(r) and r.get("id") != "documentSymbol")


def orphan(_):
    for way in ["processId", "--clientProcessId"]:
        client = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        flags = [f"{way}={client.pid}"] if way.startswith("-") else []
        pipe = subprocess.PIPE
        with subprocess.Popen(["asmform-lsp", *flags], stdin=pipe, stdout=pipe) as server:
            server.stdin.write(message("initialize", {way: client.pid}, id=1))
            server.stdin.flush()
            receive(server.stdout)
            time.sleep(0.1)
            before = "alive" if server.poll() is None else "dead"
            client.communicate()
            print(f"{way}: {before}, then status {server.wait(120)}")


if __name__ == "__main__":
    sessions = {run.__name__: run for run in (cancel, plain_client, odd_json, orphan)}
    sessions[sys.argv[1]](Path(sys.argv[2]))
