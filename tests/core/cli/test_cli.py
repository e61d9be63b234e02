import contextlib
import json
import os
import re
import signal
import subprocess
import sys

import pytest

import ninetynine as nn
from tests.core.cli.terminal import COMMAND, launch, posix_only, read_until, run
from tests.games import ROOT, every_card_does


@pytest.mark.parametrize("preset", ["classic", "taiwan", "ono_99", "swap_steal", "neu"])
def test_a_person_finishes_a_game_by_typing_what_is_shown(preset, saved):
    with launch("play", "--seed=1", f"--rules={preset}", "--save=g.json") as game:
        while (screen := read_until(game.stdout, b"your move: ")).endswith("move: "):
            game.stdin.write(re.findall("Type (.+?)  ", screen)[-1].encode() + b"\n")
    assert game.returncode == 0
    assert screen.strip().endswith("wins the game!")
    assert run("replay", "g.json").stdout.splitlines()[-1] == screen.splitlines()[-1]
    assert saved().start.names == ("Player", "Bot 1", "Bot 2", "Bot 3")


def test_the_screen_shows_the_table_and_explains_mistakes(puzzle, saved):
    typed = "blah\na\nq\n7 = 46\nhelp\nrules\n7 = 47\nquit\n"
    done = run(*puzzle("Ava", "Bot 1", "Bot 2"), typed=typed)
    for text in [
        "Total: 40 (limit 99)",
        "Direction: clockwise, Ava > Bot 1 > Bot 2",
        "Tokens: Ava (3), Bot 1 (3), Bot 2 (3)",
        "Your hand: A♠  7♥  K♦",
        "Type A 11  to make 51",
        "'blah' is not a move",
        "'a' could mean AS +1 or AS +11",
        "not in your hand",
        "Count again",
        "King: makes the total 99.",
        "Ava plays the seven of hearts. The total is 47.",
        "ninetynine play --resume g.json",
    ]:
        assert text in done.stdout
    assert "\x1b" not in done.stdout
    assert (done.returncode, len(saved().moves)) == (0, 3)


@pytest.mark.parametrize("word", ["quit", "Exit", "خروج"])
def test_ways_to_stop(word, puzzle, saved):
    done = run(*puzzle("Ava", "Bot 1", "Bot 2"), typed=f"{word}\n7\n")
    assert (done.returncode, saved().moves) == (0, ())


@pytest.mark.parametrize("lang", ["FA", "fa-IR", "fa_IR"])
def test_any_spelling_of_a_language_gives_the_same_screen(lang):
    typed = "قوانين\n"
    output = run("play", "--seed=1", f"--lang={lang}", typed=typed).stdout
    assert output == run("play", "--seed=1", "--lang=fa", typed=typed).stdout
    assert nn.describe(nn.Rules(), lang="fa") in output


@posix_only
def test_a_closed_standard_output_is_an_error():
    command = ["sh", "-c", 'exec "$@" >&-', "sh", *COMMAND, "play", "--watch"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "ninetynine: standard output is closed\n"


def test_a_game_in_persian(puzzle):
    output = run(
        *puzzle("آوا", "ربات 1", "ربات 2"), "--lang=fa", typed="چی\nشاه\n"
    ).stdout
    assert "حرکت نیست" in output
    assert "شاه خشت را بازی کرد" in output


def test_a_resumed_game_goes_on_as_the_whole_one_did(tmp_path, saved):
    run("play", "--watch", "--seed=5", "--save=g.json")
    whole = saved()
    part = nn.Record(whole.start, whole.moves[:30])
    (tmp_path / "g.json").write_text(nn.to_json(part))
    assert "wins the game" in run("play", "--resume=g.json").stdout
    assert saved() == whole
    assert [path.name for path in tmp_path.iterdir()] == ["g.json"]


def test_another_file_is_replaced_only_when_asked(tmp_path, saved):
    (tmp_path / "g.json").write_text("precious")
    for arguments in ["--save=g.json"], ["--resume=g.json"]:
        assert run("play", *arguments).returncode == 1
    assert (tmp_path / "g.json").read_text() == "precious"
    assert run("play", "--save=g.json", "--overwrite").returncode == 0
    assert saved().moves == ()


def test_a_failed_write_leaves_the_last_save(puzzle, saved, tmp_path):
    program = (
        "import os, sys; from ninetynine.__main__ import main\n"
        "def full(_): raise OSError(28, 'No space left')\n"
        "os.fsync = full; sys.exit(main())"
    )
    arguments = puzzle("Ava", "Ben", "Cy")
    before = saved()
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True
    )
    assert b"cannot save to g.json: No space left" in done.stderr
    assert (saved(), len(list(tmp_path.iterdir()))) == (before, 1)


def test_rules_that_never_end_are_stopped(tmp_path):
    (tmp_path / "r.json").write_text(nn.to_json(every_card_does("+0")))
    assert "may never end" in run("play", "--watch", "--rules=r.json").stdout


@posix_only
def test_ctrl_c_loses_nothing(puzzle, saved):
    def heed_ctrl_c():
        # A test run in the background ignores it, and children inherit that.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with launch(*puzzle("Ava", "Bot 1", "Bot 2"), preexec_fn=heed_ctrl_c) as game:
        game.stdin.write(b"7\n")
        for _ in range(2):
            read_until(game.stdout, b"your move: ")
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (130, b"")
    assert len(saved().moves) == 3


@posix_only
def test_a_closed_pipe_loses_nothing(puzzle, saved):
    with launch(*puzzle("Ava", "Bot 1", "Bot 2")) as game:
        read_until(game.stdout, b"your move: ")
        game.stdout.close()
        game.stdin.write(b"7\n")
        assert (game.wait(60), game.stderr.read()) == (141, b"")
    assert str(saved().moves[0]) == "7H +7"


def on_a_terminal(arguments, typed):
    ours, theirs = os.openpty()
    os.write(ours, typed)
    output = b""
    with launch(*arguments, stdin=theirs, stdout=theirs), contextlib.suppress(OSError):
        os.close(theirs)
        while chunk := os.read(ours, 4096):
            output += chunk
    os.close(ours)
    return output.decode()


@posix_only
def test_people_at_one_keyboard_do_not_see_each_others_hands(puzzle, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    output = on_a_terminal(puzzle("Ava", "Ben", "Cy"), b"\n7\n\nquit\n")
    avas, bens = output.split("\x1b[H\x1b[2J\x1b[3J")
    assert avas.index("keyboard to Ava") < avas.index("A♠")
    assert bens.index("keyboard to Ben") < bens.index("9♥")
    assert "9♥" not in avas
    assert "A♠" not in bens
    assert "\x1b" not in avas + bens


@posix_only
def test_colour_on_a_terminal(puzzle):
    assert "\x1b[31m7♥" in on_a_terminal(puzzle("Ava", "Bot 1", "Bot 2"), b"quit\n")


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_terminal_with_ascii_alone(puzzle, monkeypatch, lang):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = run(*puzzle("آوا", "Bot 1", "Bot 2"), "--lang", lang, typed="k♦\n")
    assert done.returncode == 0
    assert "Your hand: AS  7H  KD" in done.stdout


def test_the_printing_commands():
    assert run("--version").stdout == f"ninetynine {nn.__version__}\n"
    assert "simulate" in run().stdout
    assert tuple(run("rules").stdout.split()) == nn.presets.names()
    assert run("rules", "japan", "--lang=fa").stdout.strip() == nn.describe(
        nn.presets.JAPAN, lang="fa"
    )
    assert "5 tokens" in run("rules", ROOT / "examples/house_rules.toml").stdout
    assert json.loads(run("schema", "View").stdout) == nn.json_schema(nn.View)


def test_simulate():
    bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot(1)]
    report = nn.simulation.simulate(bots, games=20, seed=4)
    arguments = ["simulate", "--games=20", "--seed=4", "--bots=heuristic,random"]
    assert run(*arguments).stdout == f"{report}\n"
    assert json.loads(run(*arguments, "--json", "--jobs=2").stdout) == report.to_dict()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "invalid choice"),
        (["play", "--players=1"], "from 2 to 12"),
        (["play", "--players=999999999"], "from 2 to 12"),
        (["play", "--players=Ava"], "such as Ava,bot"),
        (["play", "--players=Ava,Ava"], "repeated"),
        (["play", "--rules=clasic"], "did you mean 'classic'"),
        (["play", "--rules=no\x1b\n.toml"], r"no\x1b\n.toml"),
        (["play", "--lang=de"], "unknown language"),
        (["play", "--save=no/such/folder.json"], "cannot save"),
        (["play", "--save=.", "--overwrite"], "not an ordinary file"),
        (["play", "--resume=g.json", "--seed=1"], "cannot go with --resume"),
        (["replay", "missing.json"], "missing.json"),
        (["replay", ROOT / "pyproject.toml"], "broken JSON"),
        (["simulate", "--games=0"], "from 1 up"),
        (["simulate", "--bots=clever"], "unknown bot"),
        (["simulate", "--bots=random,random", "--players=3"], "lists 2"),
        (["schema", "card"], "invalid choice"),
    ],
)
def test_an_error_is_one_line_on_standard_error(arguments, cause):
    done = run(*arguments)
    assert done.returncode in (1, 2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert cause in done.stderr
