import re
import subprocess
import sys

import pytest

import ninetynine as nn
from tests.games import ROOT


def run(example, *arguments):
    command = [sys.executable, ROOT / "examples" / example, *arguments]
    return subprocess.check_output(command, text=True).splitlines()


@pytest.mark.parametrize(
    ("example", "early_line"),
    [
        ("quickstart.py", "Round 1 begins, and Ava leads."),
        ("house_rules.py", "King of spades: makes the total 99."),
        ("hooks.py", "pays 1 token for being stuck and has 2 left."),
        ("server_loop.py", "Refused: Only a player who is still in the game"),
    ],
)
def test_an_example_plays_to_a_winner(example, early_line):
    *lines, last = run(example)
    assert any(early_line in line for line in lines)
    assert last.endswith("wins the game!")


def test_a_game_resumed_in_another_process_ends_as_it_would_have(tmp_path):
    assert run("save_and_resume.py", "start", tmp_path / "g") == [
        "Saved after 20 moves."
    ]
    start = nn.new_game(["Ava", "Ben", "Cyrus"], seed=7)
    end = nn.bots.play_out(start, [nn.bots.HeuristicBot()] * 3)
    assert run("save_and_resume.py", "finish", tmp_path / "g") == [
        f"After {end.ply} moves: {end.names[end.winner]} wins the game!"
    ]


@pytest.mark.slow
def test_comparing_rules(tmp_path):
    lines = run("compare_rules.py", "--games=40", f"--plot={tmp_path / 'plot.png'}")
    assert lines.count("Games: 40, shared wins: 0, unfinished: 0") == 2
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_the_agent_learns():
    pytest.importorskip("numba")
    _, *lines = run("learning_agent.py", "--games=6000", "--trials=200")
    random, heuristic = ([*map(float, re.findall(r"([\d.]+)%", x))] for x in lines)
    assert 40 < random[1] < random[0] < random[2]
    assert 5 < heuristic[0] < random[0]


@pytest.mark.parametrize("example", ["chat_bot.py", "server_loop.py"])
def test_an_example_plays_choices(example, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")
    (tmp_path / "r.toml").write_text('tokens = 1\nreferee = ["pass_a_card", "knock"]')
    assert run(example, tmp_path / "r.toml")[-1].endswith("wins the game!")
