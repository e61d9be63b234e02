"""Secrecy fails closed."""

import pickle

import attrs
from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import events as ev
from ninetynine._base.fields import declared_fields, facts
from ninetynine.referee import Choice, action, card_rule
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
    assert shared == shown | {"events", "_memory"}  # Both have their secrets removed.
    assert not shown & {"hands", "stock", "seed", "shuffles"}


@given(new_games(), SEEDS)
def test_an_events_sentence_is_what_a_spectator_would_be_told(start, seed):
    for _, _, state in random_steps(start, seed, forfeits=0.02, most=30):
        for whole, seen in zip(state.events, nn.view(state, None).events, strict=True):
            for lang in "en", "fa":
                assert nn.describe(whole, lang=lang) == nn.describe(seen, lang=lang)


@action
def claim(now, seat):
    """Offer each card in the hand, so that the offers give it away."""
    return dict.fromkeys([*now.hands[seat], "x", 7])


@card_rule
def hearts_subtract(now, card, effects):
    return "-1" if card.suit == "H" else None


@given(SEEDS, st.data())
def test_offers_secret_options_and_refusals_tell_another_seat_nothing(seed, data):
    start = nn.new_game(3, referee=[claim, hearts_subtract], seed=seed)
    told = []
    for world in start, nn.determinize(nn.view(start, 2), seed=seed + 1):
        chosen = data.draw(st.sampled_from(nn.view(world, 0).choices))
        state = nn.apply(world, chosen)
        seen = nn.view(state, 2)
        tries = [Choice(s, "claim", c) for s in (0, 1) for c in state.rules.deck]
        refusals = [nn.check(state, move, seat=2) for move in tries]
        told.append(
            [
                nn.to_json(seen),
                pickle.dumps(seen.events),
                nn.svg.table(seen),
                [nn.describe(event, lang="fa") for event in state.events],
                {(each.code, str(each)) for each in refusals},
            ]
        )
    assert told[0] == told[1]
