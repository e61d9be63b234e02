import pickle
from collections import Counter

import attrs
import pytest
from hypothesis import given

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, SEEDS, cards, new_games, random_states


@given(new_games(), SEEDS)
def test_a_view_is_the_same_whatever_the_hidden_cards(start, seed):
    for state in random_states(start, seed, forfeits=0.02, most=40)[::-7]:
        for seat in {None, state.turn, seed % len(state.names)}:
            view = nn.view(state, seat)
            twin = nn.determinize(view, seed=seed + 1)
            seen = nn.view(twin, seat)
            assert seen == view
            assert (repr(seen), nn.to_json(seen)) == (repr(view), nn.to_json(view))
            assert nn.from_json(nn.to_json(twin), nn.State) == twin
            for event in view.events:
                if isinstance(event, ev.HandDealt | ev.CardDrawn):
                    secret = attrs.astuple(event, recurse=False)[-1]
                    assert (secret is None) == (event.seat != seat)


def test_nothing_hidden_is_in_a_views_repr_json_or_pickle():
    state = nn.new_game(4, seed="hush-hush")
    view = nn.view(state, 0)
    pickled = pickle.dumps(view)
    assert b"hush" not in pickled
    assert "hush" not in repr(view) + nn.to_json(view)
    assert pickled == pickle.dumps(nn.view(nn.determinize(view, seed=1), 0))
    for card in state.stock + state.hands[1]:
        assert f"'{card}'" not in repr(view)
        assert f'"{card}"' not in nn.to_json(view)


def test_an_error_off_turn_is_the_same_for_any_card():
    state = nn.position(["7S 8H 8D", *OTHERS], seed=0)
    errors = {repr(nn.check(state, nn.Play(c), seat=1)) for c in ("7S", "9H", "KC")}
    assert len(errors) == 1


def test_a_view_has_what_a_screen_needs():
    state = nn.position(["AS 5S 10S", *OTHERS], total=95, discard="KC", seed=0)
    mine, theirs = nn.view(state, 0), nn.view(state, 1)
    assert (mine.hand, mine.hand_sizes) == (cards("AS 5S 10S"), (3, 3, 3))
    assert (mine.stock_size, mine.discard, mine.totals) == (42, cards("KC"), (96, 85))
    assert theirs.legal_moves == theirs.totals == ()
    assert mine.total_after(nn.Play("AS")) == 96
    assert mine.total_after(nn.Play("AS", "+11")) == 106
    assert theirs.total_after(nn.Play("3H")) == 98


@pytest.mark.parametrize(
    ("play", "code"),
    [(nn.Play("AS"), "effect_required"), (nn.Play("AS", "+5"), "effect_not_allowed")],
)
def test_total_after_needs_a_definite_effect(play, code):
    with pytest.raises(nn.IllegalMoveError) as caught:
        nn.view(nn.new_game(seed=0), 0).total_after(play)
    assert caught.value.code == code


@pytest.mark.parametrize("seat", [-1, 4])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(nn.RulesError, match="seat must be from 0 to 3"):
        nn.view(nn.new_game(4, seed=0), seat)


def test_determinize_deals_each_playable_card_to_the_player_on_turn_alike():
    state = nn.position(["9S", "2H"], total=99, rules=nn.Rules(hand_size=1), seed=0)
    view = nn.view(state, 1)
    dealt = Counter(nn.determinize(view, seed=n).hands[0][0] for n in range(1600))
    assert {card.rank for card in dealt} == {"4", "9", "10", "K"}
    assert len(dealt) == 16
    assert 60 < min(dealt.values()) <= max(dealt.values()) < 140
