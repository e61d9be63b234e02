"""Secrecy fails closed."""

import attrs
from hypothesis import given

import ninetynine as nn
from ninetynine import events as ev
from ninetynine._base.fields import declared_fields, facts
from tests.games import SEEDS, new_games, random_steps

KINDS = [getattr(ev, name) for name in ev.__all__ if name != "Event"]


def is_declared(field):
    return facts(field).is_shown or facts(field).seen_by is not None


def undeclared(kind):
    fields = declared_fields(kind)
    return [f.name for f in fields if "Card" in str(f.type) and not is_declared(f)]


@attrs.frozen
class Peeked(ev.Event):
    seat: int
    cards: tuple[nn.Card, ...]


def test_every_field_that_holds_cards_is_declared_shown_or_secret():
    assert [name for kind in KINDS for name in undeclared(kind)] == []
    assert all(map(is_declared, declared_fields(nn.State)))
    assert undeclared(Peeked) == ["cards"]


def test_a_field_that_is_not_declared_reaches_no_view():
    class Bare(ev.Event):
        pass

    state, bare = nn.new_game(2, seed=0), Bare()
    bare.cards = state.stock
    state = attrs.evolve(state, events=(Peeked(0, state.stock), bare))
    for seat in 0, 1, None:
        peeked, blank = nn.view(state, seat).events
        assert peeked == Peeked(0, None)
        assert not hasattr(blank, "cards")


def test_a_view_has_each_shown_field_and_no_secret_one():
    shown = {f.name for f in declared_fields(nn.State) if facts(f).is_shown}
    shared = attrs.fields_dict(nn.View).keys() & attrs.fields_dict(nn.State).keys()
    assert shared == shown | {"events"}
    assert not shown & {"hands", "stock", "seed", "shuffles"}


@given(new_games(), SEEDS)
def test_an_events_sentence_is_what_a_spectator_would_be_told(start, seed):
    for _, _, state in random_steps(start, seed, forfeits=0.02, most=30):
        for whole, seen in zip(state.events, nn.view(state, None).events, strict=True):
            for lang in "en", "fa":
                assert nn.describe(whole, lang=lang) == nn.describe(seen, lang=lang)
