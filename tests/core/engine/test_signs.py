"""Signs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine.referee import Choice, Ruling, Sign, sign
from tests.core.engine.invariants import check_refereed_game
from tests.games import OTHERS, SEEDS, all_that_is_told, cards, reloaded
from tests.referees import RULED
from tests.shown_rules import SHOWN

HANDS = ["7S 8H 8D", *OTHERS]
KING = nn.Card.parse("KS")


def table(referee=None, hands=HANDS, **options):
    return nn.position(hands, referee=referee, seed=0, **options)


def showing(answer):
    return sign(label="it")(lambda now, viewer: answer)


@pytest.mark.parametrize(
    ("answer", "shown", "words"),
    [
        (None, [], []),
        (False, [], []),
        (True, [(None, None)], ["It"]),
        (0, [(None, 0)], ["It: 0"]),
        ("<b>", [(None, "<b>")], ["It: <b>"]),
        (KING, [(None, KING)], ["It: the king of spades"]),
        ((), [(None, ())], ["It: 0 cards"]),
        (
            {2: True, 1: None, 0: [KING]},
            [(0, (KING,)), (2, None)],
            ["It: Player 1 (the king of spades)", "It: Player 3"],
        ),
    ],
)
def test_what_a_sign_may_return(answer, shown, words):
    view = nn.view(table(showing(answer)), 1)
    assert view.signs == tuple(Sign("it", *each) for each in shown)
    assert [nn.describe(each) for each in view.signs] == words
    assert reloaded(view) == view
    assert all(text.replace("<b>", "")[:3] in nn.svg.table(view) for text in words)


@pytest.mark.parametrize("answer", [1.5, {7: 1}, {"Ava": 1}, "x" * 201, [KING] * 22])
def test_a_sign_that_fails_is_left_out_with_a_warning(answer):
    @sign
    def broken(now, viewer):
        return answer

    with pytest.warns(UserWarning, match="the sign broken is left out"):
        view = nn.view(table([broken, showing(1)]), 0)
    assert view.signs == (Sign("it", None, 1),)


def test_only_a_view_calls_a_sign_even_at_the_end_and_only_with_its_code():
    calls = []
    noted = sign(label="it")(lambda now, viewer: calls.append(viewer) or now.total)
    state = nn.apply(table([noted, "pair_skips"]), nn.Play("7S"))
    view = nn.view(state, 1)
    nn.analysis.analyse(view, playouts=6)
    nn.bots.HeuristicBot()(view)
    assert calls == [1]
    over = nn.apply(nn.apply(state, nn.Forfeit(0)), nn.Forfeit(1))
    assert nn.view(over, None).signs == (Sign("it", None, 7),)
    assert nn.view(reloaded(state), 1).signs == ()


def test_a_sign_sees_only_its_viewers_secrets_and_options():
    seen = {}

    @sign
    def spy(now, viewer):
        seen[viewer] = now.secret("bet"), now.chosen("pass_a_card")

    state = table([spy, "pass_a_card"], rules=RULED)
    state = nn.apply(state, Ruling(secrets={"bet": {0: 4, 1: 5}}))
    state = nn.apply(state, Choice(0, "pass_a_card", cards("7S")[0]))
    for viewer in 0, 1, None:
        nn.view(state, viewer)
    assert seen == {
        0: ((4, 0, 0), {0: cards("7S")[0]}),
        1: ((0, 5, 0), {0: None}),
        None: ((0, 0, 0), {0: None}),
    }


@given(SEEDS, st.integers(0, 9))
def test_what_a_sign_shows_to_others_is_hidden(seed, number):
    def shown_to_one(value):
        return sign(label="it")(lambda now, viewer: {0: value} if viewer == 1 else None)

    one, other = (
        nn.new_game(3, referee=shown_to_one(n), seed=seed) for n in (number, 10)
    )
    assert nn.view(one, 1) != nn.view(other, 1)
    for seat in 0, 2, None:
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SHOWN)
def test_each_family_rule_that_shows_something(name):
    start = nn.new_game(3, rules=SHOWN[name], seed=name)
    assert check_refereed_game(start, 0, most=30).ply
    bots = [nn.bots.RandomBot(), nn.bots.CasualBot(), nn.bots.HeuristicBot()]
    assert nn.bots.play_out(start, bots).winners


def test_a_failed_signs_warning_points_at_its_own_line():
    broken = sign(lambda now, viewer: 1 / 0)
    with pytest.warns(UserWarning, match="left out") as caught:
        nn.view(nn.new_game(2, referee=broken, seed=0), 0)
    assert (caught[0].filename, caught[0].lineno) == (
        __file__,
        broken.__code__.co_firstlineno,
    )
