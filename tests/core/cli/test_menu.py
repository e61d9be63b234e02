"""Each line of the menu plays what it shows."""

import contextlib
import io
import re

import pytest
from hypothesis import HealthCheck, given, settings

import ninetynine as nn
from ninetynine._cli.screen import Screen
from ninetynine._cli.turn import _show_table
from tests.games import OTHERS, SEEDS, house_rules, new_games, random_states

AS_SHOWN = str.maketrans("×÷", "x/", "\u200e\u2068\u2069")


def menu_of(state, seat):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        _show_table(Screen("en"), state, nn.view(state, seat))
    return output.getvalue()


def check_menu(state):
    view, menu = nn.view(state, state.turn), menu_of(state, state.turn)
    lines = re.findall(r"  Type (.+?)  +(?:to make \S+  )?\((.*)\)", menu)
    for typed, shown in lines:
        if "to choose a number" in typed:
            continue
        try:
            move = nn.parse_move(typed, view)
        except nn.IllegalMoveError:
            assert view.rules.bust or view.rules.wrong_call_cost
        else:
            label = nn.describe(move, view, short=True).translate(AS_SHOWN).lower()
            card = nn.describe(move.card, short=True).translate(AS_SHOWN).lower()
            effect = re.sub(r" \(\d+\)$", "", label).removeprefix(card)
            assert effect.strip(" ()") in shown.translate(AS_SHOWN).lower(), typed
    return len(lines)


@pytest.mark.parametrize("option", [{"bust": True}, {"wrong_call_cost": 1}])
@pytest.mark.parametrize("other", ["-6 reverse", "=6 skip", "-6"])
def test_a_line_that_is_over_the_limit_does_not_play_its_neighbour(option, other):
    rules = nn.Rules(effects={"3": f"+6 or {other}"}, **option)
    assert (
        check_menu(nn.position(["3S 8H 9S", *OTHERS], total=95, rules=rules, seed=0))
        == 4
    )


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(new_games(house_rules()), SEEDS)
def test_under_any_rules(start, seed):
    for state in random_states(start, seed, most=4):
        if not state.is_over:
            check_menu(state)


@pytest.mark.parametrize(
    ("referee", "lines"), [(None, 1), ("knock", 1), ("name_a_suit", 3)]
)
def test_sevens_that_do_the_same_share_a_line_unless_a_rule_minds_suits(referee, lines):
    rules = nn.presets.OBSTACLE_RACE
    state = nn.position(["7S 7H 7D", "8S"], rules=rules, referee=referee, seed=0)
    assert menu_of(state, 0).count("to make 7 ") == lines


def test_a_match_is_offered_with_its_card_and_total():
    state = nn.position(["[7] [1]", "[2]", "[7]"], rules=nn.presets.ZEUS, seed=0)
    menu = menu_of(nn.apply(state, nn.Play("[7]")), 2)
    assert "Type match  to make 14  (Match: 7)" in menu


def test_the_menu_says_what_a_named_card_does_beside_its_total():
    hands = ["[turn] [double] [5]", "[1] [2] [3]"]
    menu = menu_of(nn.position(hands, rules=nn.presets.NEU, seed=0), 0)
    assert re.findall(r"\((.*)\)", menu)[-3:] == [
        "turn - reverse",
        "double - next plays two",
        "5",
    ]
