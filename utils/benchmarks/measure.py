"""Timing whole processes, and the rows of the report."""

from __future__ import annotations

import filecmp
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

ROOT = Path(__file__).resolve().parents[2]
LLVM = Path(os.environ.get("LLVM_PREFIX", "/usr/lib/llvm-22"))

Command = Sequence[Union[str, Path]]


class BenchError(Exception):
    """A race that cannot be run, or whose runners disagree."""


@dataclass(frozen=True)
class Setting:
    bin: Path
    scratch: Path
    size: int  # Of a large input, in bytes.
    rounds: int
    dialect: Path
    dialect_input: Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_kilobytes: int | None = None


@dataclass(frozen=True)
class Row:
    race: str
    peer_name: str
    ours: Cost
    peer: Cost

    def __str__(self) -> str:
        ours, peer = self.ours, self.peer
        memory = ""
        if ours.peak_kilobytes and peer.peak_kilobytes:
            memory = f"{ours.peak_kilobytes / peer.peak_kilobytes:.2f}"
        times = [f"{cost.seconds * 1e3:,.1f} ms" for cost in (ours, peer)]
        cells = [self.race, self.peer_name, *times, f"{peer.seconds / ours.seconds:,.1f}x", memory]
        return f"| {' | '.join(cells)} |"


def run(command: Command, output: Path = Path(os.devnull)) -> None:
    with output.open("wb") as stream:
        done = subprocess.run(command, stdout=stream, stderr=subprocess.PIPE)
    if done.returncode:
        words = " ".join(map(str, command))
        raise BenchError(f"`{words}` failed:\n{done.stderr.decode(errors='replace')[:2000]}")


def seconds_of(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def time_command(command: Command) -> float:
    return seconds_of(lambda: run(command))


def peak_of(setting: Setting, command: Command, output: Path) -> int:
    """Asks GNU time, since a child of this process would start with our own peak as its own."""
    report = setting.scratch / "peak"
    run(["/usr/bin/time", "--format=%M", f"--output={report}", *command], output)
    return int(report.read_text())


def race(
    setting: Setting, ours: Command, peer: Command, rounds: int, same_output: bool = True
) -> tuple[Cost, Cost]:
    """Warms both up and checks their output, then takes the medians of alternating runs."""
    our_output, peer_output = setting.scratch / "ours.out", setting.scratch / "peer.out"
    our_peak, peer_peak = peak_of(setting, ours, our_output), peak_of(setting, peer, peer_output)
    filecmp.clear_cache()
    if same_output and not filecmp.cmp(our_output, peer_output, shallow=False):
        raise BenchError(f"the output differs from that of {peer[0]}")
    our_times, peer_times = zip(*((time_command(ours), time_command(peer)) for _ in range(rounds)))
    return (
        Cost(statistics.median(our_times), our_peak),
        Cost(statistics.median(peer_times), peer_peak),
    )
