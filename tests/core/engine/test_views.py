import pickle
from collections import Counter

import attrs
import pytest
from hypothesis import given

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, SEEDS, cards, every_card_does, new_games, random_states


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


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize(
    ("effect", "forgery"),
    [
        ("+0 twice", {"plays_owed": 2}),
        ("+0 steal draw 0", {"in_round": (True, False, False)}),
        ("+0", {"hand_sizes": (3, 3, 50)}),
    ],
)
def test_a_forged_view_in_which_nobody_can_move_is_refused(seat, effect, forgery):
    state = nn.new_game(3, rules=every_card_does(effect), seed=0)
    forged = attrs.evolve(nn.view(state, seat), **forgery)
    with pytest.raises(nn.RulesError):
        nn.determinize(forged, seed=0)
    with pytest.raises(nn.FormatError):
        nn.from_dict(nn.to_dict(forged), nn.View)


HANDS = ["KS 8H 8D", "5H 6H 7H"]


def table(hands=HANDS, **options):
    return nn.position(hands, seed=0, **options)


def test_attempts_are_all_that_could_be_tried_even_by_a_stuck_player():
    state = table(["AS 5H KS", *OTHERS], total=95)
    assert [*map(str, nn.view(state, 0).attempts)] == [
        "AS +1",
        "AS +11",
        "5H +5",
        "KS =99",
    ]
    assert (
        nn.view(state, 1).attempts
        == nn.view(table(referee="pass_a_card"), 0).attempts
        == ()
    )
    stuck = nn.view(table(HANDS[::-1], total=99, referee="knock"), 0)
    assert tuple(play.card for play in stuck.attempts) == cards(HANDS[1])
