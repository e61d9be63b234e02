"""Analysis in the kernel: the plain path's tests again, and the same expectation."""

import inspect
import math
from itertools import groupby

import pytest
from hypothesis import given, settings

import ninetynine as nn
from ninetynine.analysis import analyse, review
from tests.core.analysis import test_analysis as plain
from tests.games import (
    PLAIN_PRESETS,
    SEEDS,
    every_card_does,
    house_rules,
    new_games,
    random_states,
)

pytest.importorskip("numba")

globals().update(
    (name, test)
    for name, test in vars(plain).items()
    if name.startswith("test_") and "fast" in inspect.signature(test).parameters
)


@pytest.fixture
def fast():
    return True


def assert_alike(view, playouts):
    slow = {each.move: each for each in analyse(view, playouts=playouts)}
    for quick in analyse(view, playouts=20 * playouts, fast=True):
        # Twice the margin, as this is asked many times.
        margin = 2 * math.hypot(quick.margin, slow[quick.move].margin)
        assert quick.risk == pytest.approx(slow[quick.move].risk, abs=margin)


@pytest.mark.slow
@pytest.mark.parametrize("name", PLAIN_PRESETS[:15])
def test_both_engines_expect_the_same_under_each_preset(name):
    start = nn.new_game(
        2 if name == "taiwan" else 3, rules=nn.presets.get(name), seed=2
    )
    assert_alike(plain.first_view(random_states(start, most=9)[-1]), 1_000)


@pytest.mark.slow
@settings(max_examples=30)
@given(new_games(house_rules(version=2)), SEEDS)
def test_both_engines_expect_the_same_under_any_rules(start, seed):
    state = random_states(start, seed, most=5)[-1]
    if not state.is_over:
        assert_alike(plain.first_view(state), 100)


def test_a_gap_that_is_sure_but_small_is_no_mistake():
    start = plain.small_game("+0 skip or +0", safe=38)
    assert 0.02 < plain.true_risk(1, safe=38) - plain.true_risk(2, safe=38) < 0.03
    best, worst = analyse(plain.first_view(start), playouts=200_000, fast=True)
    assert best.risk + best.margin < worst.risk - worst.margin
    assert not [*review(nn.Record(start, [plain.SKIP]), 0, playouts=200_000, fast=True)]


def test_with_hundreds_of_moves_in_an_endless_round_some_go_untried():
    rules = every_card_does("=0..70").evolve(hand_size=20)
    view = plain.first_view(nn.new_game(2, rules=rules, seed=0))
    advice = analyse(view, fast=True)
    assert {each.move for each in advice} == {*view.legal_moves}
    # Nobody is ever stuck, so a move that was tried has no risk.
    assert [risk for risk, _ in groupby(each.risk for each in advice)] == [0, 0.5]


def test_rulings_are_refused_by_name():
    view = nn.view(nn.new_game(2, rules=nn.Rules(rulings=True), seed=0), 0)
    with pytest.raises(nn.RulesError, match=r"^rulings"):
        analyse(view, fast=True)
