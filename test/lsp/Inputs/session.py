"""Scripted sessions, for what a well-behaved client cannot send. Prints one line a message."""

import io
import json
import random
import subprocess
import sys
from pathlib import Path


def frame(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def message(method, params=None, **fields):
    return frame(json.dumps({"method": method, "params": params, **fields}).encode())


def did_open(path, text):
    return message("textDocument/didOpen", {"textDocument": {"uri": path.as_uri(), "text": text}})


def did_change(path, text):
    params = {"textDocument": {"uri": path.as_uri()}, "contentChanges": [{"text": text}]}
    return message("textDocument/didChange", params)


def request(method, path, line=0, character=0):
    position = {"line": line, "character": character}
    params = {"textDocument": {"uri": path.as_uri()}, "position": position}
    return message(f"textDocument/{method}", params, id=method)


START = message("initialize", {}, id="start")
END = message("shutdown", id="end") + message("exit")
METHODS = ["completion", "hover", "definition", "references", "documentSymbol", "prepareRename"]


def receive(stream):
    header = stream.readline()
    return header and stream.readline() and json.loads(stream.read(int(header.split()[1])))


def run(script, *flags):
    server = subprocess.run(["asmform-lsp", *flags], input=script, stdout=subprocess.PIPE)
    output = io.BytesIO(server.stdout)
    return [*iter(lambda: receive(output), b""), {"status": server.returncode}]


def show(messages):
    for reply in messages:
        reply.pop("jsonrpc", None)
        print(json.dumps(reply, sort_keys=True))


def malformed(folder):
    file = folder / "a.mlir"
    bad_change = {"textDocument": {"uri": file.as_uri()}, "contentChanges": [7, {"range": 1}]}
    script = [
        request("hover", file),
        START,
        frame(b"{"),
        frame(b'{"method": "\xff"}'),
        frame(b"[" * 100000),
        frame(b""),
        frame(b"[1]"),
        frame(b'{"id": 1}'),
        frame(b'{"id": 2, "result": null}'),
        b"noise\r\n\r\n" + b"x" * 100000,
        b"Content-Length: -5\r\n\r\n",
        b"Content-Length: 99999999999999999999999\r\n\r\n{}",
        b"content-length: 2\r\nContent-Type: any\r\n\r\n{ and the rest}",
        message("no/such", id=3),
        message("textDocument/didOpen", {"textDocument": 5}),
        message("textDocument/didChange"),
        request("hover", file),
        did_open(file, "\0"),
        message("textDocument/didChange", bad_change),
        did_change(file, '%a = "é'),
        request("hover", file, -1),
        request("hover", file, 10**9, 10**9),
    ]
    show(run(b"".join(script) + END))
    show(run(START + b"Content-Length: 10\r\n\r\n{")[1:])


def diagnose(file, *flags):
    show(run(START + did_open(file, file.read_text()) + END, *flags)[1:])


def half_typed(*files):
    """Cuts pieces out of each file, and asks everything at the cut."""
    choose = random.Random(1)
    script = [START]
    for file in map(Path, files):
        text = file.read_text()
        script.append(did_open(file, text))
        for _ in range(20 if file.suffix == ".td" else 300):
            cut = choose.randrange(len(text))
            script.append(did_change(file, text[:cut] + text[cut + choose.choice([1, 9, 9999]) :]))
            lines = text[:cut].split("\n")
            script += [request(m, file, len(lines) - 1, len(lines[-1])) for m in METHODS]
    replies = run(b"".join(script) + END)
    print(
        "refused:",
        sum(r.get("error", {}).get("code", -32803) != -32803 for r in replies),
        json.dumps(replies[-1]),
    )


def memory(program, dialect, edits, period):
    """Every `period`th edit is to the dialect. Compares memory after a tenth and after all."""
    dialect, pipe = Path(dialect), subprocess.PIPE
    sizes = []
    with subprocess.Popen(["asmform-lsp", "--dialect", dialect], stdin=pipe, stdout=pipe) as server:
        server.stdin.write(START + b"".join(did_open(f, f.read_text()) for f in (program, dialect)))
        for edit in range(1, int(edits) + 1):
            file = program if edit % int(period) else dialect
            text = file.read_text() + ["", "oops {", f"// {edit}"][edit % 3]
            method = METHODS[edit % len(METHODS)]
            server.stdin.write(did_change(file, text) + request(method, file, 2, 6))
            server.stdin.flush()
            while receive(server.stdout).get("id") != method:
                pass
            if edit in (int(edits) // 10, int(edits)):
                status = Path(f"/proc/{server.pid}/status").read_text()
                sizes.append(int(status.partition("VmHWM:")[2].split()[0]))
        server.communicate(END)
    # The peak depends on how far the search for warnings gets between edits, hence the slack.
    print("flat" if sizes[1] - sizes[0] < 4096 else "growing", "from {} to {} kB".format(*sizes))


if __name__ == "__main__":
    sessions = {run.__name__: run for run in (malformed, diagnose, half_typed, memory)}
    sessions[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
