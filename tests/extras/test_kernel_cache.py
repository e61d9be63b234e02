"""The compiled code on disk, tried on a copy of the library with one small entry."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ninetynine as nn
from tests.core.cli.terminal import posix_only

pytest.importorskip("numba")
pytestmark = pytest.mark.slow

OTHER_PYTHON = "import numba, sys; sys.version += '!'"
ENTRIES = """
from ninetynine._engine.play.rounds import MAX_IDLE_DEALS
from ninetynine.batch._kernel.compiling import entry

@entry
def rule():
    return MAX_IDLE_DEALS
"""
PROGRAM = """
{}
from ninetynine.batch._kernel.compiling import on_compiling
from ninetynine.batch._kernel.entries import rule
with on_compiling(lambda: print("compiling", end=" ")):
    print(rule())
"""


@pytest.fixture
def library(tmp_path):
    folder = tmp_path / "site/ninetynine"
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(nn.__file__).parent, folder, ignore=ignored)
    (folder / "batch/_kernel/entries.py").write_text(ENTRIES)
    return folder


def run(site, first="", **settings):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("NUMBA_")}
    return subprocess.check_output(
        [sys.executable, "-B", "-c", PROGRAM.format(first)],
        env=inherited | {"PYTHONPATH": str(site), **settings},
        text=True,
    ).strip()


def test_a_rule_changed_in_any_file_is_compiled_afresh(library):
    assert [run(library.parent), run(library.parent)] == ["compiling 10", "10"]
    file = library / "_engine/play/rounds.py"
    file.write_bytes(file.read_bytes().replace(b"DEALS = 10", b"DEALS = 11"))
    assert run(library.parent) == "compiling 11"
    assert len([*library.rglob("*.nbc")]) == 1


def test_a_damaged_cache_is_made_again(library):
    run(library.parent)
    for pattern, kept in ("*.nbi", 0), ("*.nbc", 200):
        [file] = library.rglob(pattern)
        file.write_bytes(file.read_bytes()[:kept])
        assert run(library.parent) == "compiling 10"
    assert run(library.parent) == "10"


@posix_only
def test_a_full_disk(library):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))"
    assert run(library.parent, no_room) == "compiling 10"
    assert not [*library.rglob("*.nbc")]


def test_a_zip_with_no_home_folder(library, tmp_path):
    archive = shutil.make_archive(tmp_path / "library", "zip", library.parent)
    assert run(archive, HOME=archive, XDG_CACHE_HOME=archive) == "compiling 10"


def test_a_block_of_zeros_in_the_machine_code_is_noticed(library):
    run(library.parent)
    [file] = library.rglob("*.nbc")
    content = bytearray(file.read_bytes())
    start = max(content.find(b"\x7fELF"), 0) + 64
    content[start : start + 256] = bytes(256)
    file.write_bytes(content)
    assert [run(library.parent), run(library.parent)] == ["compiling 10", "10"]


def test_two_machines_keep_their_own_code_in_one_folder(library):
    machines = [{}, {"NUMBA_CPU_NAME": "generic"}, {"first": OTHER_PYTHON}]
    assert {run(library.parent, **each) for each in machines} == {"compiling 10"}
    assert {run(library.parent, **each) for each in machines} == {"10"}
