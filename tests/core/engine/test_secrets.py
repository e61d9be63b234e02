"""Secrets, and options that others may not see."""

from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import events as ev
from ninetynine.referee import Ruling
from tests.games import OTHERS, all_that_is_told, reloaded
from tests.referees import RULED
from tests.shown_rules import SHOWN

HANDS = ["7S 8H 8D", *OTHERS]


def table(referee=None, hands=HANDS, **options):
    return nn.position(hands, referee=referee, seed=0, **options)


def test_a_secret_is_saved_and_replayed_but_never_told():
    def keep(now):
        return now.played and Ruling(secrets={"odd": {1: 98_765}})

    def spend(now):
        return now.played and now.ply == 2 and Ruling(total=now.secret("odd")[1] % 90)

    game = nn.Table(table([spend, keep]))
    state = game.submit(nn.Play("7S"))
    assert ev.RulingMade not in map(type, state.events)
    assert "98765" not in nn.to_json(nn.view(state, 1)) + repr(state)
    assert nn.Table(reloaded(game.record)).state == state
    assert nn.apply(reloaded(state, referee=[spend, keep]), nn.Play("2H")).total == 35
    guess = nn.determinize(nn.view(state, 1), seed=0)
    assert nn.apply(guess, nn.Play("2H")).total == 0


@given(st.lists(st.integers(0, 2), min_size=8, max_size=8), st.sampled_from([0, None]))
def test_what_others_pass_and_bet_is_hidden(picks, seat):
    """Seat 0 gets its card from seat 3, so only the picks of seats 1 and 2 differ."""
    rules = SHOWN["bets"].evolve(decks=4)
    start = table("pass_a_card", ["7S 8H 8D"] * 4, rules=rules)
    one = other = start
    for number, pick in enumerate(picks):
        mover = number % 4
        choices = nn.view(one, mover).choices
        one = nn.apply(one, choices[0])
        other = nn.apply(other, choices[pick if mover in (1, 2) else 0])
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)
    assert [type(e) for e in one.events].count(ev.CardsPassed) == 4


def test_a_ruling_that_sets_a_secret_and_ends_the_round_is_told():
    state = nn.position(["7S 8H 8D", *OTHERS], rules=RULED, seed=0)
    state = nn.apply(state, Ruling(secrets={"bet": {0: 1}}, end_round=True))
    assert state.events[:2] == (ev.RulingMade(None), ev.RoundEnded(1))
