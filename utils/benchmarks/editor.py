"""Times asmform-lsp from an edit to its diagnostics."""

from __future__ import annotations

import json
import shlex
import shutil
import statistics
import subprocess
from functools import partial
from pathlib import Path
from typing import Any

from .measure import BenchError, Setting, seconds_of

EDITS = 50


class Client:
    """As much of an editor as it takes to change files and wait for the verdict."""

    def __init__(self, server: subprocess.Popen[bytes]) -> None:
        assert server.stdin and server.stdout
        self.to_server, self.from_server = server.stdin, server.stdout
        self.version = 0

    def send(self, method: str, params: object, **fields: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
        self.to_server.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.to_server.flush()

    def receive(self) -> Any:
        headers = {}
        while line := self.from_server.readline().strip():
            name, _, value = line.partition(b":")
            headers[name.lower()] = value
        if not headers:
            raise BenchError("asmform-lsp ended")
        return json.loads(self.from_server.read(int(headers[b"content-length"])))

    def await_diagnostics(self, path: Path) -> None:
        while self.receive().get("params", {}).get("uri") != path.as_uri():
            pass

    def settle(self) -> None:
        """Reads all that the server still has to say."""
        self.send("$/settle", {}, id="settle")
        while self.receive().get("id") != "settle":
            pass

    def open(self, path: Path, language: str) -> None:
        document = {"uri": path.as_uri(), "languageId": language, "version": 0}
        self.send("textDocument/didOpen", {"textDocument": {**document, "text": path.read_text()}})
        self.await_diagnostics(path)

    def change(self, path: Path, text: str, watched: Path) -> None:
        self.version += 1
        document = {"uri": path.as_uri(), "version": self.version}
        params = {"textDocument": document, "contentChanges": [{"text": text}]}
        self.send("textDocument/didChange", params)
        self.await_diagnostics(watched)

    def latency(self, path: Path, watched: Path) -> float:
        times = []
        for edit in range(EDITS):
            self.settle()
            text = f"{path.read_text()}// Edit {edit}.\n"
            times.append(seconds_of(partial(self.change, path, text, watched)))
        return statistics.median(times)


def latencies(setting: Setting) -> tuple[float, float]:
    """Seconds until the .mlir file is checked again: after an edit to it, and to its dialect."""
    project = setting.scratch / "project"
    shutil.copytree(setting.dialect.parent, project, dirs_exist_ok=True)
    dialect = project / setting.dialect.name
    program = Path(shutil.copy(setting.dialect_input, project))
    (project / "asmform-flags.txt").write_text(f"--dialect={shlex.quote(dialect.name)}\n")
    pipe = subprocess.PIPE
    with subprocess.Popen([setting.bin / "asmform-lsp"], stdin=pipe, stdout=pipe) as server:
        client = Client(server)
        client.send("initialize", {"rootUri": project.as_uri(), "capabilities": {}}, id=0)
        client.receive()
        client.send("initialized", {})
        client.open(dialect, "tablegen")
        client.open(program, "mlir")
        return client.latency(program, program), client.latency(dialect, program)
