"""Configures lit. `lit test/` tests build/; `--param build=DIR` tests another build.

docs/contributing.md lists the substitutions and features.
"""

import importlib.util
import json
import os
import shlex
import shutil
import sys
from pathlib import Path

import lit.formats

config = globals()["config"]
lit_config = globals()["lit_config"]

root = Path(__file__).resolve().parent.parent
build = Path(lit_config.params.get("build", root / "build")).resolve()
llvm_bin = Path(os.environ.get("LLVM_PREFIX", "/usr/lib/llvm-22")) / "bin"
if not (build / "test/build.json").exists():
    lit_config.fatal(f"{build} holds no build; run utils/check, or pass --param build=DIR")
site = json.loads((build / "test/build.json").read_text())


def find_filecheck():
    """--param filecheck=PATH, else pip's beside this lit, else either kind on the PATH."""
    folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], str(llvm_bin)])
    names = [lit_config.params.get("filecheck")] if "filecheck" in lit_config.params else []
    for name in names or ["filecheck", "FileCheck"]:
        if found := shutil.which(name, path=folders):
            return os.path.abspath(found)
    return lit_config.fatal("no FileCheck found; run utils/check, or `pip install filecheck`")


def quote(path):
    return shlex.quote(str(path))


config.name = "asmform"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".td", ".mlir", ".test", ".c"]
config.excludes = ["Inputs"]
config.test_source_root = str(root / "test")
config.test_exec_root = str(build / "test")

config.environment["PATH"] = os.pathsep.join(
    map(str, [build / "bin", root / "utils/lit", llvm_bin, os.environ["PATH"]])
)
config.environment["FILECHECK"] = find_filecheck()
config.environment["XDG_CACHE_HOME"] = str(Path(config.test_exec_root) / "cache")
config.environment["LC_ALL"] = "C.UTF-8"
# An abort, unlike the default exit status of 1, cannot pass for an expected error.
config.environment["ASAN_OPTIONS"] = "abort_on_error=1:detect_leaks=1:allocator_may_return_null=1"
config.environment["UBSAN_OPTIONS"] = "abort_on_error=1:print_stacktrace=1"
config.environment["TSAN_OPTIONS"] = "abort_on_error=1:halt_on_error=1:allocator_may_return_null=1"

has_td = Path(site["mlir_include"], "mlir/IR/OpBase.td").exists()
features = {
    "mlir": (llvm_bin / "mlir-opt").exists(),
    "mlir-cxx": shutil.which("g++") and (llvm_bin.parent / "include/llvm/ADT").exists(),
    "mlir-td": has_td,
    "clang": shutil.which("clang", path=config.environment["PATH"]),
    "git": shutil.which("git"),
    "gnu-time": Path("/usr/bin/time").exists(),
    "make": shutil.which("make"),
    "ninja": shutil.which("ninja"),
    "pytest-lsp": importlib.util.find_spec("pytest_lsp"),
    "sanitizers": site["sanitizer_flags"],
    "thread-sanitizer": "thread" in site["sanitizer_flags"],
    "slow": "slow" in lit_config.params,
}
# `--param projects=DIR` names a folder with a checkout of each project that has a pack.
projects = Path(lit_config.params.get("projects", os.environ.get("ASMFORM_PROJECTS", os.devnull)))
for pack in sorted((root / "lib/packs").iterdir(), key=lambda pack: -len(pack.name)):
    features[f"project-{pack.name}"] = (projects / pack.name).is_dir()
    config.substitutions.append((f"%project-{pack.name}", quote(projects / pack.name)))
config.available_features.update(name for name, present in features.items() if present)

cc = (
    f"{quote(site['cc'])} -std=c11 -Wall -Wextra -Werror -g {site['sanitizer_flags']}"
    f" -I{quote(root / 'lib/include')}"
)
dependencies = "-ltommath -ljansson -lyaml -lm -pthread"
# Where one name starts another, the longer comes first.
config.substitutions += [
    ("%cc_plugin", f"{cc} -shared -fPIC -DASMFORM_PLUGIN"),
    (
        "%cc_internal",
        f"{cc} -I{quote(root / 'lib')}"
        + (" -DASMFORM_SANITIZE" if "address" in site["sanitizer_flags"] else ""),
    ),
    ("%cc", cc),
    ("%link_runtime", f"{quote(build / 'lib/libasmform-runtime.a')} {dependencies}"),
    ("%link", f"{quote(build / 'lib/libasmform-whole.a')} {dependencies}"),
    ("%cmake", quote(site["cmake"])),
    (
        "%pytest",
        f"{quote(sys.executable)} -B -m pytest -q -p no:cacheprovider -o asyncio_mode=auto",
    ),
    ("%python", quote(sys.executable)),
    ("%mlir_include", quote(site["mlir_include"])),
    ("%include", quote(root / "lib/include")),
    ("%examples", quote(root / "docs/examples")),
    ("%root", quote(root)),
    ("%build", quote(build)),
]
