"""A project's lit configuration. With `--param asmform`, its tests need no build."""

import shlex
from pathlib import Path

import lit.formats  # type: ignore[import-untyped, import-not-found, unused-ignore]

config = globals()["config"]
lit_config = globals()["lit_config"]

config.name = "adopting"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]

if "asmform" in lit_config.params:
    flags = Path(__file__).resolve().parent / "asmform-flags.txt"
    config.substitutions.append(("relay-opt", f"ir-roundtrip @{shlex.quote(str(flags))}"))
