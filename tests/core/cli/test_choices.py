"""The terminal plays rules that it knows nothing of."""

import re
import sys
from pathlib import Path

import pytest

import ninetynine as nn
from ninetynine._cli.screen import Screen
from tests.core.cli.terminal import run
from tests.family_rules import TWELVE
from tests.games import OTHERS, ROOT


def write_file(name):
    Path("ours.py").write_text(
        f"import sys; sys.path.append({str(ROOT)!r})\n"
        f"from tests.family_rules import TWELVE; referee = TWELVE[{name!r}]"
    )


def resume(name, hands, names, typed):
    write_file(name)
    start = nn.position(hands, names=names, referee=TWELVE[name], seed=0)
    Path("g.json").write_text(nn.to_json(nn.Record(start)), encoding="utf-8")
    return run("play", "--resume=g.json", "--referee=ours.py", typed=typed).stdout


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("name", TWELVE)
def test_a_person_finishes_a_game_by_typing_lines_of_the_menu(
    name, lang, monkeypatch, saved
):
    answers = []

    def ask(screen, prompt):
        sys.stdout.flush()
        shown = re.sub("[\u2066-\u2069]", "", sys.stdout.buffer.getvalue().decode())
        menu = re.findall(
            "(?m)^  (?:Type|بنویسید) (.+?)  ", shown.rpartition("\n\n")[2]
        )
        # Choices come last, and most turns take one.
        answers.append(menu[-1 - (len(answers) % 3 == 0 and len(menu) > 1)].strip())
        return answers[-1]

    write_file(name)
    monkeypatch.setattr(Screen, "ask", ask)
    for seed in range(20):
        options = f"--lang={lang}", f"--seed={seed}", "--save=g.json", "--overwrite"
        done = run("play", "--players=3", "--referee=ours.py", *options)
        record = saved()
        assert (done.returncode, nn.Table(record).state.is_over) == (0, True), (
            done.stderr
        )
        mine = [m.move for m in record.moves if getattr(m.move, "seat", 0) == 0]
        if any(getattr(move, "action", "") == name for move in mine):
            return
    pytest.fail("the action was never taken")


def test_each_person_who_is_waited_for_is_asked_in_turn(saved):
    output = resume("vote", OTHERS, ["Ava", "Ben"], "\nyes\n\nvote yes\n")
    assert output.index("Ava, your choice") < output.index("Ben, your choice")
    assert "Ava chooses: Vote.\n" in output
    assert nn.Table(saved()).state.total == 30


def test_a_person_steps_in_off_turn_or_lets_it_go(saved):
    hands, names = ["7H", "9C 2C 3C", "5H 6D 6C"], ["Bot 1", "Bot 2", "Ava"]
    assert "type a choice, or press Enter" in resume("snap", hands, names, "5h\n")
    assert str(saved().moves[1].move) == "choice 2 snap 5H"
    resume("snap", hands, names, "\n")
    assert isinstance(saved().moves[1].move, nn.Play)


@pytest.mark.parametrize(("card", "can"), [("5H", True), ("5S", False)])
def test_a_shared_screen_does_not_tell_who_can_step_in(card, can):
    hands = ["7H", "9C 2C 3C", f"{card} 6D 6C"]
    output = resume("snap", hands, ["Bot 1", "Ben", "Ava"], "ava\n")
    assert "To step in out of turn, type your name." in output
    assert ("Pass the keyboard to Ava" in output) == can
