"""Saves, and other processes."""

import contextlib
import os
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

import ninetynine as nn
from tests.core.cli.terminal import launch, posix_only, read_until, run
from tests.games import every_card_does
from tests.waiting import until

NAMES = ("Ava", "Bot 1", "Bot 2")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.mark.parametrize(("typed", "code"), [(b"quit\n", 0), (b"k\n", 1)])
def test_no_process_writes_over_moves_that_it_has_not_seen(puzzle, saved, typed, code):
    arguments = puzzle(*NAMES)
    with launch(*arguments) as idle:
        read_until(idle.stdout, b"your move: ")
        run(*arguments, typed="7\n")
        theirs = saved()
        _, errors = idle.communicate(typed, 60)
    assert (len(theirs.moves), saved(), idle.returncode) == (3, theirs, code)
    if code:
        assert b"this game is saved as g-2.json" in errors
        ours = nn.from_json(Path("g-2.json").read_bytes(), nn.Record)
        assert [*map(str, ours.moves)] == ["KD =99"]


def test_a_process_that_only_looked_does_not_stop_the_first(puzzle, saved):
    arguments = puzzle(*NAMES)
    with launch(*arguments) as first:
        read_until(first.stdout, b"your move: ")
        run(*arguments)
        first.communicate(b"7\n", 60)
    assert (first.returncode, len(saved().moves)) == (0, 3)


@posix_only
@pytest.mark.parametrize("mode", [0o664, 0o600])
def test_a_save_keeps_its_mode(puzzle, mode):
    arguments = puzzle(*NAMES)
    Path("g.json").chmod(mode)
    run(*arguments, typed="7\n")
    assert Path("g.json").stat().st_mode & 0o777 == mode


def test_a_killed_processs_draft_is_cleared_away_and_nothing_else(puzzle):
    program = (
        "import os; from ninetynine.__main__ import main\n"
        "os.fsync = lambda _: os._exit(9); main()"
    )
    subprocess.run([sys.executable, "-c", program, *puzzle(*NAMES)], check=False)
    Path(".ninetynine-settings").write_text("mine")
    assert len([*Path().iterdir()]) == 3
    run("play", "--resume=g.json")
    assert {path.name for path in Path().iterdir()} == {
        "g.json",
        ".ninetynine-settings",
    }


def test_a_long_game_is_saved_whole(saved):
    Path("r.json").write_text(nn.to_json(every_card_does("+0")))
    run("play", "--watch", "--rules=r.json", "--save=g.json")
    assert len(saved().moves) == 10_000
    assert Path("g.json").read_text() == nn.to_json(saved()) + "\n"


def is_alive(pid):
    with contextlib.suppress(OSError):
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()


def descendants(pid):
    children = []
    # Not every kernel lists a process's children, but all give its parent.
    for file in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if int(file.read_bytes().rpartition(b")")[2].split()[1]) == pid:
                children.append(int(file.parent.name))
    return [each for child in sorted(children) for each in (child, *descendants(child))]


@linux_only
@pytest.mark.parametrize(
    ("victim", "number", "code", "lines"),
    [
        ("parent", "SIGTERM", -15, None),
        ("parent", "SIGKILL", -9, None),
        ("worker", "SIGKILL", 1, 1),
        ("all", "SIGINT", 130, 0),
    ],
)
def test_workers_go_with_the_command_and_quietly(victim, number, code, lines):
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    arguments = ["simulate", "--jobs=2", "--games=100000000"]
    with launch(*arguments, start_new_session=True, preexec_fn=heed_ctrl_c) as command:
        until(lambda: len(descendants(command.pid)) >= min(2, os.cpu_count()))
        time.sleep(0.5)  # Some Pythons start helpers first, and workers last.
        workers = descendants(command.pid)
        pid = {"parent": command.pid, "worker": workers[-1], "all": -command.pid}[
            victim
        ]
        os.kill(pid, getattr(signal, number))
        _, errors = command.communicate(timeout=60)
    until(lambda: not any(map(is_alive, workers)))
    assert command.returncode == code
    assert b"Traceback" not in errors
    assert lines in (None, errors.count(b"\n"))


@posix_only
def test_a_new_save_is_for_its_owner_alone():
    run("play", "--seed=0", "--save=g.json")
    assert Path("g.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("refusals", "code"), [(3, 0), (99, 1)])
def test_a_save_that_is_held_open_is_tried_again_briefly(refusals, code, monkeypatch):
    replace, left = Path.replace, [*range(refusals)]

    def held_open(draft, path):
        if left:
            raise PermissionError(left.pop(), "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held_open)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    assert run("play", "--seed=0", "--save=g.json").returncode == code
    assert [path.name for path in Path().iterdir()] == ["g.json"] * (1 - code)


@posix_only
def test_with_no_lock_another_games_new_draft_is_left(monkeypatch):
    def no_locks(*_):
        raise OSError

    monkeypatch.setattr("fcntl.flock", no_locks)
    new, old = (Path(f".ninetynine-0000000{n}") for n in (1, 2))
    for draft in new, old:
        draft.write_text('{"version":')
    os.utime(old, (0, 0))
    run("play", "--seed=0", "--save=g.json")
    assert (new.exists(), old.exists()) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such locks")
def test_a_lock_that_another_program_keeps_does_not_stop_a_save(saved):
    import fcntl

    folder = os.open(".", os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    try:
        run("play", "--watch", "--seed=0", "--save=g.json")
    finally:
        os.close(folder)
    assert [*nn.replay(saved())][-1].is_over


@pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's ACLs")
def test_a_save_that_is_shared_with_one_user_stays_so():
    run("play", "--seed=0", "--save=g.json")
    # The owner writes; user 1234 reads, within the mask; the group and others do not.
    entries = [(1, 6, -1), (2, 4, 1234), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *e) for e in entries)
    try:
        os.setxattr("g.json", "system.posix_acl_access", acl)
    except OSError:
        pytest.skip("this file system has no ACLs")
    before = Path("g.json").read_bytes()
    run("play", "--resume=g.json", "--watch")
    assert Path("g.json").read_bytes() != before
    assert os.getxattr("g.json", "system.posix_acl_access") == acl


def test_a_game_with_a_latecomer_is_replayed_reviewed_and_resumed():
    start = nn.new_game(["Bot 1", "Bot 2"], seed=0)
    Path("g.json").write_text(nn.to_json(nn.Record(start, [nn.Join("Cy")])))
    assert "Cy joins with 3 tokens" in run("replay", "g.json").stdout
    assert "No play was" in run("replay", "g.json", "--review=Cy").stdout
    assert "Cy, your move" in run("play", "--resume=g.json").stdout


def test_a_read_only_save_is_left_as_it_is(puzzle):
    arguments, save = puzzle(*NAMES), Path("g.json")
    save.chmod(0o400)
    before = save.read_bytes()
    for each in arguments, ("play", "--save=g.json", "--overwrite"):
        done = run(*each, typed="7\n")
        assert (done.returncode, "read-only" in done.stderr) == (1, True)
    assert run(*arguments, "--save=copy.json", typed="7\n").returncode == 0
    assert save.read_bytes() == before


@posix_only
def test_the_folder_is_synced_once_the_save_is_in_it(monkeypatch):
    synced = []

    def note(handle):
        synced.append(
            (os.path.samestat(os.fstat(handle), Path().stat()), Path("g.json").exists())
        )

    monkeypatch.setattr(os, "fsync", note)
    run("play", "--save=g.json")
    assert synced == [(False, False), (True, True)]
