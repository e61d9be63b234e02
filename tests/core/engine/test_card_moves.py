"""Where the cards go."""

import pytest

import ninetynine as nn
from ninetynine.referee import Ruling
from tests.games import OTHERS
from tests.referees import RULED

HANDS = ["KS 8H 8D", "5H 6H 7H"]


def table(hands=HANDS, **options):
    return nn.position(hands, seed=0, **options)


def ways(state, move, seat):
    views = nn.view(state, seat), nn.view(nn.apply(state, move), seat)
    return [
        (m.card and str(m.card), m.source, m.goal, m.event)
        for m in nn.card_moves(*views)
    ]


def test_each_card_goes_with_its_event_and_is_named_only_if_seen():
    state = table(["7S 8H 8D", *OTHERS], stock="KC", rules=RULED)
    played = ("7S", 0, "discard", 0)
    assert ways(state, nn.Play("7S"), 0) == [played, ("KC", "stock", 0, 1)]
    assert ways(state, nn.Play("7S"), 1) == [played, (None, "stock", 0, 1)]
    new = Ruling(hands={0: "8H 8D KC"})
    assert ways(state, new, 0) == [("7S", 0, "stock", 1), ("KC", "stock", 0, 1)]


def test_views_that_are_not_one_move_apart_are_refused():
    state = table()
    after = nn.apply(state, nn.Play("8H"))
    for before in None, nn.view(state, 1), nn.view(after, 0):
        with pytest.raises(nn.RulesError):
            nn.card_moves(before, nn.view(after, 0))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("hands", [OTHERS, [*OTHERS, "2S 3S 5S"]])
def test_views_of_two_games_are_refused(seat, hands):
    after = nn.apply(table(), nn.Play("8H"))
    with pytest.raises(nn.RulesError, match="two different games"):
        nn.card_moves(nn.view(table(hands), seat), nn.view(after, seat))
