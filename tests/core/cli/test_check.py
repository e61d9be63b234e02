"""``ninetynine check``."""

from pathlib import Path

import pytest

from tests.core.cli.terminal import run_apart as run
from tests.games import ROOT


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("zeus", "Largest hand: 4 cards."),
        (ROOT / "examples/house_rules.toml", "Unfinished: 0 of the 2"),
        (ROOT / "examples/variants/lucky_sevens.py", "peek acted"),
    ],
)
def test_rules_with_no_fault(source, line):
    done = run("check", source, "--games=2", "--players=Ava,Ben", "--seed=x")
    assert (done.returncode, line in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (
            "def referee(now):\n    now.ply and 1 / 0",
            "r.py, line 2: r: ZeroDivisionError",
        ),
        ("\ndef referee(now):\n    return 5", "r.py, line 2: r must return"),
        ("def referee(now):\n    exit(0)", "r.py, line 2: r: SystemExit"),
        ("\ndef referee(now)", "ninetynine: r.py, line 2: SyntaxError"),
    ],
)
def test_a_fault_has_its_file_and_line(text, start):
    Path("r.py").write_text(text)
    done = run("check", "r.py")
    assert (done.returncode, done.stderr[: len(start)]) == (1, start)


@pytest.mark.parametrize(
    "arguments", ["none.py", "none.toml", "zues", "zeus --players=1"]
)
def test_only_a_fault_gives_exit_code_1(arguments):
    done = run("check", *arguments.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
