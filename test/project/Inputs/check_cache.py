"""Runs ir-roundtrip, with the given flags, while the files and the cache change."""

import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CACHE = Path("cache/asmform").absolute()
WORD = Path("shop/include/Word.td")


def run(*flags, text='"shop.sell"() : () -> ()', **environment):
    done = subprocess.run(
        ["ir-roundtrip", *sys.argv[1:], *flags],
        input=text,
        env={**os.environ, "XDG_CACHE_HOME": str(CACHE.parent), **environment},
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout, done.stderr


def expect(word, **environment):
    result = run(**environment)
    assert result == (0, f"module {{\n  shop.sell {word}\n}}\n\n", ""), result


def entries():
    """An entry that is written again gets a new inode and time."""
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in CACHE.iterdir()}


def edit_in_secret(old, new):
    """Keeps the file's inode, size and time of modification."""
    before = WORD.stat()
    WORD.write_text(WORD.read_text().replace(old, new))
    os.utime(WORD, ns=(before.st_atime_ns, before.st_mtime_ns))


def check_edits():
    expect("aaa")
    edit_in_secret("aaa", "bbb")
    expect("bbb")
    # Once the files have settled, their times are trusted, and a run writes nothing.
    time.sleep(3.1)
    expect("bbb")
    before = entries()
    expect("bbb")
    assert before
    assert entries() == before
    edit_in_secret("bbb", "aaa")
    expect("aaa")


def check_new_files():
    earlier = Path("first/Word.td")
    earlier.write_text(WORD.read_text().replace("aaa", "ccc"))
    expect("ccc")
    earlier.unlink()
    expect("aaa")
    if "--project" in sys.argv:
        Path("shop/include/More.td").write_text('include "Ops.td"\ndef BuyOp : Op<Shop, "buy">;\n')
        assert run(text='"shop.buy"() : () -> ()')[0] == 0


def check_messages():
    """Flags are part of the key, and a warm run repeats the messages of a cold one."""
    cold = run("-DFAULTY")
    assert "Ops.td:5:59:" in cold[2], cold
    assert run("-DFAULTY") == cold == run("-DFAULTY", ASMFORM_CACHE_KIB="0")
    expect("aaa")


def check_damage():
    generator = random.Random(1)
    for trial in range(12):
        for path in entries():
            data = bytearray(path.read_bytes())
            at = generator.randrange(len(data)) if len(data) > trial > 1 else 0
            if trial % 2 and data:
                data[at] ^= 1 << generator.randrange(8)
            else:
                del data[at:]
            path.write_bytes(data)
        expect("aaa")


def check_unwritable():
    CACHE.chmod(0o500)
    edit_in_secret("aaa", "ddd")
    expect("ddd")
    CACHE.chmod(0o700)
    # Permissions do not stop root, but these do.
    for path in entries():
        path.unlink()
        path.mkdir()
    expect("ddd")
    assert all(path.suffix == ".entry" for path in entries())
    expect("ddd", XDG_CACHE_HOME=str(WORD.absolute()))
    shutil.rmtree(CACHE)


def check_parallel_runs():
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(expect, ["ddd"] * 16))
    assert all(path.suffix == ".entry" for path in entries())


def check_size():
    (CACHE / "notes.txt").write_text("not ours")
    for i in range(10):
        assert run(f"-DUNUSED{i}", ASMFORM_CACHE_KIB="12")[0] == 0
    assert 0 < sum(path.stat().st_size for path in CACHE.glob("*.entry")) <= 12 << 10
    assert (CACHE / "notes.txt").exists()
    shutil.rmtree(CACHE)
    expect("ddd", ASMFORM_CACHE_KIB="0")
    assert not CACHE.exists()


check_edits()
check_new_files()
check_messages()
check_damage()
check_unwritable()
check_parallel_runs()
check_size()
