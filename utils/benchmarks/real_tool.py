"""Builds a dialect's opt tool the usual way: mlir-tblgen, then a C++ compiler."""

import re
from pathlib import Path

from .measure import LLVM, BenchError, run

# What mlir-tblgen generates, in the order that C++ needs it.
PARTS = ["dialect", "enum", "attrdef", "typedef", "op"]
ADDERS = {"attrdef": "addAttributes", "typedef": "addTypes", "op": "addOperations"}
HEADERS = [
    "llvm/ADT/StringExtras.h",
    "llvm/ADT/TypeSwitch.h",
    "mlir/Dialect/Func/IR/FuncOps.h",
    "mlir/IR/DialectImplementation.h",
    "mlir/IR/RegionKindInterface.h",
    "mlir/IR/TypeUtilities.h",
    "mlir/Tools/mlir-opt/MlirOptMain.h",
]


def main_file(folder: Path) -> str:
    found = re.search(r"TYPE_ID\((?:::)?(.+)\)", (folder / "dialect-decls.inc").read_text())
    if not found:
        raise BenchError("the .td file defines no dialect")
    lines = [f'#include "{header}"' for header in HEADERS] + ["using namespace mlir;"]
    for half in ("decls", "defs"):
        for part in PARTS:
            lines += [f"#define GET_{part.upper()}_CLASSES", f'#include "{part}-{half}.inc"']
    lines.append(f"void {found[1]}::initialize() {{")
    for part, adder in ADDERS.items():
        macro = f"GET_{part.upper()}_LIST"
        if macro in (folder / f"{part}-defs.inc").read_text():
            lines += [f"{adder}<", f"#define {macro}", f'#include "{part}-defs.inc"', ">();"]
    lines += [
        "}",
        "int main(int argc, char **argv) {",
        "  DialectRegistry registry;",
        f"  registry.insert<func::FuncDialect, {found[1]}>();",
        '  return failed(MlirOptMain(argc, argv, "", registry));',
        "}",
    ]
    return "\n".join(lines)


def tblgen_command(dialect: Path, generator: str) -> list[str]:
    includes = [f"-I{LLVM / 'include'}", f"-I{dialect.parent}"]
    return [str(LLVM / "bin/mlir-tblgen"), f"-gen-{generator}", *includes, str(dialect)]


def build(dialect: Path, folder: Path) -> Path:
    """Takes the quickest way: no optimisation, one file, and MLIR as a shared library."""
    for part in PARTS:
        for half in ("decls", "defs"):
            run(tblgen_command(dialect, f"{part}-{half}"), folder / f"{part}-{half}.inc")
    source, tool, libraries = folder / "opt.cpp", folder / "opt", LLVM / "lib"
    source.write_text(main_file(folder))
    compile_flags = ["-std=c++17", "-O0", "-w", "-DNDEBUG", f"-I{LLVM / 'include'}"]
    link_flags = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lMLIR", "-lLLVM"]
    run(["g++", *compile_flags, source, *link_flags, "-o", tool])
    return tool
