"""Hints, levels and reviews at the terminal."""

from pathlib import Path

import attrs
import pytest

import ninetynine as nn
from tests.core.analysis.test_analysis import PLAIN, SKIP, small_game
from tests.core.cli.terminal import run


def save(start, *moves, **tags):
    text = nn.to_json(nn.Record(start, moves, tags=tags))
    Path("g.json").write_text(text, encoding="utf-8")
    return "g.json"


def test_a_hint_is_the_better_move_and_plays_nothing(saved):
    file = save(small_game("+0 skip or +0"))
    output = run("play", "--resume", file, typed="\nhelp\nHint\n").stdout
    assert "hint     suggests a move" in output
    assert "Play the mine card, which leaves the total as it is. The total" in output
    assert saved().moves == ()
    assert (
        "احتمال پرداخت"
        in run("play", "--resume", file, "--lang", "fa", typed="\nپیشنهاد\n").stdout
    )


@pytest.mark.parametrize("option", [{"bust": True}, {"wrong_call_cost": 1}])
def test_there_is_no_hint_where_mistakes_cost(option):
    file = save(small_game("+0", **option))
    output = run("play", "--resume", file, typed="\nhelp\nhint\n").stdout
    assert "no hints in this game" in output
    assert "risk" not in output
    assert "suggests" not in output


def test_a_card_named_hint_is_still_played(saved):
    rules = nn.Rules(cards={"hint": {"effect": "+1", "count": 1}})
    file = save(nn.position(["[hint] 2S 3S", "2H 3H 4H"], rules=rules, seed=0))
    run("play", "--resume", file, typed="\nhint\n")
    assert [*map(str, saved().moves)] == ["[hint] +1"]


@pytest.mark.parametrize(
    ("level", "mistakes"), [("easy", 0.7), ("Normal", 0.3), ("hard", 0)]
)
def test_a_save_keeps_the_level(saved, level, mistakes):
    run("play", "--level", level, "--seed", 1, "--save", "g.json")
    run("play", "--resume", "g.json", "--watch")
    record, bots = saved(), [nn.bots.CasualBot(mistakes=mistakes)] * 4
    assert nn.Table(record).state == nn.bots.play_out(record.start, bots)
    assert bool(record.tags) == bool(mistakes)  # Earlier releases can open a hard game.


def test_a_level_that_cannot_be_used_is_explained():
    start = nn.new_game(2, seed=0)
    assert (
        "the save has its own"
        in run("play", "--resume", save(start), "--level", "easy").stderr
    )
    file = save(start, **{"ninetynine.level": "cruel"})
    assert "easy, normal, hard" in run("play", "--resume", file).stderr


def test_a_review_shows_the_hand_and_the_better_play():
    start = attrs.evolve(small_game("+0 skip or +0", safe=2), names=("Ava", "Ben"))
    output = run("replay", save(start, SKIP), "--review", "ava").stdout
    assert "Your hand: mine\nMove 1: Mine skip was played" in output
    assert output.endswith("1 play was clearly worse than another.\n")
    assert "No play was" in run("replay", save(start, PLAIN), "--review", "Ava").stdout
    assert "Ava, Ben" in run("replay", "g.json", "--review", "Eve").stderr


def test_a_review_needs_the_code_of_the_rules():
    Path("r.py").write_text("def referee(now): pass")
    run("play", "--referee=r.py", "--save=g.json", "--seed=0")
    done = run("replay", "g.json", "--review=Player")
    assert (done.returncode, "--referee FILE" in done.stderr) == (1, True)
    assert run("replay", "g.json", "--review=Player", "--referee=r.py").returncode == 0
