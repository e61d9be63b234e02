"""The ruling ``give``."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from ninetynine.referee import Ruling
from tests.games import OTHERS, cards, reloaded
from tests.referees import RULED

HANDS = ["7S 8H 8D", *OTHERS]


KING = nn.Card.parse("KS")


def table(referee=None, hands=HANDS, **options):
    return nn.position(hands, referee=referee, seed=0, **options)


def test_give_moves_cards_all_at_once():
    gifts = {0: {1: "7S", 2: "8H"}, 1: {0: "9H"}, "stock": {2: "KS"}}
    state = nn.apply(table(rules=RULED), ruling := Ruling(give=gifts))
    assert state.hands == (cards("8D 9H"), cards("2H 3H 7S"), cards("9D 2D 3D 8H KS"))
    assert nn.view(state, 2).events[1:-1] == (
        ev.CardsPassed(0, 1, 1, None),
        ev.CardsPassed(0, 2, 1, cards("8H")),
        ev.CardsPassed(1, 0, 1, None),
        ev.CardDrawn(2, KING),
    )
    assert reloaded(ruling) == ruling


def test_give_brings_a_player_back_to_the_round():
    state = table(hands=[*HANDS, ""], tokens=[1] * 4, rules=RULED)
    assert nn.apply(state, Ruling(give={0: {3: "7S"}})).in_round == (True,) * 4


@pytest.mark.parametrize(
    "gifts",
    [
        {0: {1: "7S"}, 1: {2: "7S"}},
        {0: {1: "7S", 2: "7S"}},
        {0: {0: "7S"}},
        {0: {3: "7S"}},
        {0: {9: "7S"}},
        {9: {0: "7S"}},
        {"stock": {0: "7S"}},
        {"stock": {0: table().stock[:19]}},
    ],
)
def test_what_give_cannot_do(gifts):
    error = nn.check(table(hands=[*HANDS, ""], rules=RULED), Ruling(give=gifts))
    assert (error.code, "give" in str(error)) == ("bad_ruling", True)


def test_cards_that_are_given_count_towards_the_size_of_a_move():
    state = nn.new_game(12, rules=RULED, seed=0)
    shares = {seat: ["2S"] * 21 for seat in range(12)}
    error = nn.check(
        state, Ruling(give=dict.fromkeys(range(8), shares))
    )  # 2,016 cards.
    assert "it is too large" in str(error)
