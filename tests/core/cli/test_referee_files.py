"""``--referee FILE``."""

import json
from pathlib import Path

import pytest

import ninetynine as nn
from tests.core.cli.terminal import run_apart as run
from tests.games import OTHERS, ROOT
from tests.referees import RULED

PEEK = """\
import ninetynine as nn
from ninetynine.referee import Ruling

RULES = nn.Rules(rulings=True, tokens=2)

def referee(now):
    if now.played and now.played.seat == 0 and now.in_round[2]:
        return Ruling(show={2: [0]}, counters={"peeks": {0: now.ply}}, note="Peek!")
"""


@pytest.fixture(autouse=True)
def peek(scratch_folder):
    Path("peek.py").write_text(PEEK)


@pytest.mark.parametrize(("more", "tokens"), [((), 2), (["--rules=milestones"], 9)])
def test_the_files_rules_are_used_unless_others_are_given(saved, more, tokens):
    run("play", "--referee=peek.py", "--save=g.json", *more)
    assert saved().start.tokens == (tokens,) * 4


def test_notes_counters_and_a_shown_hand_reach_the_screen_even_after_resuming(puzzle):
    arguments = [*puzzle("Ava", "Bot 1", "Bot 2", rules=RULED), "--referee=peek.py"]
    shown = "Bot 2 shows the nine of diamonds, the two of diamonds and the three"
    output = run(*arguments, typed="7\n").stdout
    assert output.index("Peek!") < output.index(shown) < output.index("Bot 2 plays")
    assert "Peeks: Ava (1), Bot 1 (0), Bot 2 (0)" in output
    assert "--resume g.json --referee=peek.py" in output
    assert shown in run(*arguments).stdout


def test_another_person_is_not_shown_the_hand():
    state = nn.position(
        ["7S 8H 8D", *OTHERS], rules=RULED, names=["A", "B", "Bot 1"], seed=0
    )
    Path("g.json").write_text(nn.to_json(nn.Record(state)))
    output = run("play", "--resume=g.json", "--referee=peek.py", typed="\n7\n\n").stdout
    assert "B, your move" in output
    assert "nine of diamonds" not in output


def test_a_save_needs_the_flag_again_and_a_replay_does_not():
    played = run(
        "play", "--watch", "--seed=0", "--referee=peek.py", "--save=g.json"
    ).stdout
    Path("peek.py").unlink()
    assert run("replay", "g.json").stdout == played
    done = run("play", "--resume=g.json")
    assert (done.returncode, "--referee FILE" in done.stderr) == (1, True)


def test_simulate_gives_the_same_report_on_several_processes():
    arguments = ["simulate", "--games=8", "--json", "--referee"]
    arguments.append(ROOT / "tests/core/data/variants_1.2.0/teams.py")
    report = json.loads(run(*arguments, "--jobs=2").stdout)
    assert report == json.loads(run(*arguments).stdout)
    assert report["shared"] == 8


@pytest.mark.parametrize("command", ["play --watch", "simulate --jobs=2"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "r.py: there is no such file"),
        ("RULES = 1", "r.py must define 'referee'"),
        ("\ndef referee(now)", "r.py, line 2: SyntaxError"),
        ("\n\nimport nowhere", "r.py, line 3: ModuleNotFoundError"),
        ("def referee(now):\n    now.ply and 1 / 0", "r.py, line 2: ZeroDivisionError"),
        (
            "def referee(now):\n    return 5",
            "r.py: r must return a Ruling, a list of them or None",
        ),
    ],
    ids=range(6),
)
def test_a_faulty_file_gets_one_line_with_the_place(command, text, message):
    if text:
        Path("r.py").write_text(text)
    done = run(*command.split(), "--referee=r.py")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr


def test_several_files_are_played_and_a_save_refuses_another(saved):
    Path("away.py").write_text("import os; os.chdir('..')\ndef referee(now): pass")
    run("play", "--referee=away.py", "--referee=peek.py", "--save=g.json", "--seed=0")
    assert nn.to_dict(saved().start.rules)["referee"] == ["own:away", "own:peek"]
    Path("other.py").write_text("def referee(now): pass")
    for files, name in (["other.py"], "other"), (["away.py"], "peek"):
        done = run("play", "--resume=g.json", *(f"--referee={f}" for f in files))
        assert (done.returncode, f"'{name}'" in done.stderr) == (1, True)


def test_the_example_plays_alike_on_several_processes():
    file = ROOT / "examples/variants/lucky_sevens.py"
    arguments = "simulate", "--games=4", "--json", "--referee", file
    assert json.loads(run(*arguments, "--jobs=2").stdout) == json.loads(
        run(*arguments).stdout
    )


def test_two_files_of_one_name_are_not_swapped_on_resuming(saved):
    for folder, total in ("a", 10), ("b", 20):
        Path(folder).mkdir()
        Path(folder, "ours.py").write_text(
            "from ninetynine.referee import Ruling\n"
            f"def referee(now):\n    'From {total}.'\n"
            f"    return now.played and Ruling(total={total})"
        )
    flags = ["--referee=a/ours.py", "--referee=b/ours.py"]
    run("play", *flags, "--save=g.json", "--seed=0")
    first = nn.legal_moves(nn.new_game(4, seed=0))[0]
    run("play", *reversed(flags), "--resume=g.json", typed=f"{first}\n")
    assert [*nn.replay(saved())][1].total == 20


def test_a_lambda_reaches_the_workers():
    Path("r.py").write_text("referee = lambda now: None")
    assert run("simulate", "--games=2", "--jobs=2", "--referee=r.py").returncode == 0
