"""The races. Each yields rows of the report."""

import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from . import editor, inputs, real_tool
from .measure import LLVM, ROOT, Command, Cost, Row, Setting, race, run, seconds_of, time_command

OPT = LLVM / "bin/mlir-opt"
MINIMAL_OPT = LLVM / "bin/mlir-minimal-opt"
UNREGISTERED = "--allow-unregistered-dialect"
GENERIC = "--mlir-print-op-generic"
# MLIR at its quickest: one thread and no verifier. Our tools run as they do by default.
UNCHECKED = [
    "--mlir-disable-threading",
    "--mlir-very-unsafe-disable-verifier-on-parsing",
    "--verify-each=false",
    "--mlir-print-assume-verified",
]
SHORT_ROUNDS = 21  # For runs of milliseconds.
SMALL_SIZE = 10_000


def program_file(setting: Setting, size: int) -> Path:
    return inputs.write(setting.scratch / f"programs-{size}.mlir", inputs.programs(), size)


def size_of(path: Path) -> str:
    size = path.stat().st_size
    return f"{size / 1e6:.0f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"


def against_opt(setting: Setting, title: str, path: Path, rounds: int) -> Row:
    ours: Command = [setting.bin / "ir-roundtrip", path]
    peer: Command = [OPT, *UNCHECKED, path]
    return Row(f"{title}, {size_of(path)}", "mlir-opt", *race(setting, ours, peer, rounds))


def against_minimal_opt(setting: Setting, title: str, path: Path, *flags: str) -> Row:
    ours: Command = [setting.bin / "ir-roundtrip", "--builtin-only", UNREGISTERED, *flags, path]
    peer: Command = [MINIMAL_OPT, *UNCHECKED, UNREGISTERED, *flags, path]
    costs = race(setting, ours, peer, setting.rounds)
    return Row(f"{title}, {size_of(path)}", "mlir-minimal-opt", *costs)


def edit_loop(setting: Setting) -> Iterator[Row]:
    """From a changed format to round-tripped IR, beside mlir-tblgen and g++."""
    compiling = seconds_of(lambda: real_tool.build(setting.dialect, setting.scratch))
    ours: Command = [
        setting.bin / "ir-roundtrip",
        "--dialect",
        setting.dialect,
        setting.dialect_input,
    ]
    peer: Command = [setting.scratch / "opt", setting.dialect_input]
    our_cost, peer_cost = race(setting, ours, peer, SHORT_ROUNDS)
    total = Cost(compiling + peer_cost.seconds)
    yield Row(f"edit loop, {setting.dialect.name}", "mlir-tblgen + g++", our_cost, total)


def custom(setting: Setting) -> Iterator[Row]:
    """Programs in the core dialects' own syntax."""
    yield against_opt(setting, "custom syntax", program_file(setting, setting.size), setting.rounds)


def generic(setting: Setting) -> Iterator[Row]:
    """The same programs in generic form."""
    path = setting.scratch / "generic.mlir"
    run([OPT, GENERIC, program_file(setting, setting.size)], path)
    yield against_minimal_opt(setting, "generic form", path, GENERIC)


def weights(setting: Setting) -> Iterator[Row]:
    """A model's constants, in decimal and hex."""
    path = inputs.write(setting.scratch / "weights.mlir", inputs.weights(), 2 * setting.size)
    yield against_minimal_opt(setting, "weights", path)


def startup(setting: Setting) -> Iterator[Row]:
    """One small test file."""
    yield against_opt(setting, "start-up", program_file(setting, SMALL_SIZE), SHORT_ROUNDS)


def layout(setting: Setting) -> Iterator[Row]:
    """Laying a file out, beside our own round trip of it."""
    for size, rounds in ((setting.size, setting.rounds), (SMALL_SIZE, SHORT_ROUNDS)):
        path = program_file(setting, size)
        ours, peer = ([setting.bin / tool, path] for tool in ("ir-format", "ir-roundtrip"))
        costs = race(setting, ours, peer, rounds, same_output=False)
        yield Row(f"layout, {size_of(path)}", "ir-roundtrip", *costs)


def tablegen(setting: Setting) -> Iterator[Row]:
    """Checking MLIR's largest dialects, beside only reading them."""
    for name in ("LLVMIR/LLVMOps.td", "SPIRV/IR/SPIRVOps.td", "LLVMIR/NVVMOps.td"):
        path = LLVM / "include/mlir/Dialect" / name
        arguments = [str(path), f"-I{LLVM / 'include'}"]
        ours: Command = [setting.bin / "fmt-verify", "-w", *arguments]
        peer: Command = [LLVM / "bin/llvm-tblgen", "--null-backend", *arguments]
        costs = race(setting, ours, peer, SHORT_ROUNDS, same_output=False)
        yield Row(f"fmt-verify -w {path.name}", "llvm-tblgen --null-backend", *costs)


def threads(setting: Setting) -> Iterator[Row]:
    """Custom syntax, beside mlir-opt as it runs by default: all threads, verifier on."""
    path = program_file(setting, setting.size)
    costs = race(setting, [setting.bin / "ir-roundtrip", path], [OPT, path], setting.rounds)
    yield Row(f"custom syntax, {size_of(path)}", "mlir-opt with its defaults", *costs)


def growth(setting: Setting) -> Iterator[Row]:
    """Ten times the input, beside ten times the cost of the usual size: 1 means linear."""
    small, large = (program_file(setting, setting.size * factor) for factor in (1, 10))
    tool = setting.bin / "ir-roundtrip"
    cost, base = race(setting, [tool, large], [tool, small], setting.rounds, same_output=False)
    linear = Cost(10 * base.seconds, 10 * (base.peak_kilobytes or 0))
    yield Row(f"custom syntax, {size_of(large)}", f"10 x our {size_of(small)}", cost, linear)


def xdsl(setting: Setting) -> Iterator[Row]:
    """Generic form at 1/100 of the size, beside xDSL, which is written in Python."""
    venv = ROOT / "build/xdsl"
    if not (venv / "bin/xdsl-opt").exists():
        run([sys.executable, "-m", "venv", venv])
        run([venv / "bin/pip", "install", "xdsl"])
    path = setting.scratch / "xdsl.mlir"
    run([OPT, GENERIC, program_file(setting, setting.size // 100)], path)
    ours: Command = [setting.bin / "ir-roundtrip", GENERIC, path]
    peer: Command = [venv / "bin/xdsl-opt", "--print-op-generic", "--disable-verify", path]
    costs = race(setting, ours, peer, setting.rounds, same_output=False)
    yield Row(f"generic form, {size_of(path)}", "xdsl-opt", *costs)


def editing(setting: Setting) -> Iterator[Row]:
    """From an edit to asmform-lsp's diagnostics, beside one run of mlir-tblgen."""
    command = real_tool.tblgen_command(setting.dialect, "op-defs")
    peer = Cost(statistics.median(time_command(command) for _ in range(SHORT_ROUNDS)))
    for suffix, seconds in zip((".mlir", ".td"), editor.latencies(setting)):
        title = f"diagnostics after a {suffix} edit"
        yield Row(title, "mlir-tblgen -gen-op-defs", Cost(seconds), peer)


RACES: dict[str, Callable[[Setting], Iterator[Row]]] = {
    "edit-loop": edit_loop,
    "custom": custom,
    "generic": generic,
    "weights": weights,
    "startup": startup,
    "layout": layout,
    "tablegen": tablegen,
    "threads": threads,
    "growth": growth,
    "xdsl": xdsl,
    "editor": editing,
}
