"""Which house rule an exception came from."""

import pickle
import traceback
from concurrent.futures import ProcessPoolExecutor

import pytest

import ninetynine as nn
from ninetynine.referee import Ruling, action, card_rule, rule, rule_at_fault


def raises(now):
    return 1 / 0


def returns_text(now):
    return "pay"


def rules_badly(now):
    return Ruling(pay={9: 1})


def never_rests(now):
    return Ruling(counters={"laps": {0: now.counter("laps")[0] + 1}})


@action
def offers_badly(now, seat):
    return {"one": object()}


@card_rule
def changes_badly(now, card, effects):
    return "sideways"


FAULTY = [raises, returns_text, rules_badly, never_rests, offers_badly, changes_badly]


def idle(now):
    return None


@pytest.mark.parametrize(
    "ours",
    [rule("ours", each) for each in FAULTY]
    + [rule("ours", idle, check=check) for check in (lambda *_: 1 / 0, lambda *_: 5)],
)
def test_every_kind_of_mistake_names_its_rule(ours):
    with pytest.raises((ZeroDivisionError, TypeError, ValueError)) as caught:
        nn.new_game(3, referee=[idle, ours, "knock"], seed=0)
    assert rule_at_fault(caught.value) == "ours"
    traceback.clear_frames(caught.value.__traceback__)
    assert rule_at_fault(caught.value) == "ours"
    assert rule_at_fault(pickle.loads(pickle.dumps(caught.value))) == "ours"


def test_a_refusal_is_no_mistake_of_the_rule():
    with pytest.raises(nn.RulesError) as table:
        nn.new_game(3, referee="partners")
    assert rule_at_fault(table.value) is None
    none = card_rule(
        lambda now, card, effects: "unplayable" if card.rank == "2" else None
    )
    state = nn.position(["2S 3S 5S", "5H 6H 7H"], referee=rule("none", none))
    with pytest.raises(nn.IllegalMoveError) as play:
        nn.apply(state, nn.Play("2S"))
    assert (play.value.rule, rule_at_fault(play.value)) == ("none", None)


@card_rule
def divides(now, card, effects):
    return 1 / 0


@pytest.mark.parametrize("game", ["zeus", "jubilee", "obstacle_race"])
@pytest.mark.parametrize("ours", [divides, changes_badly])
def test_a_rule_that_a_built_in_game_has_called_is_the_one_at_fault(game, ours):
    with pytest.raises((ZeroDivisionError, TypeError)) as caught:
        nn.new_game(3, rules=nn.presets.get(game), referee=ours, seed=0)
    assert rule_at_fault(caught.value) == ours.__name__


def test_the_rule_is_named_through_a_process_pool():
    with ProcessPoolExecutor(1) as pool:
        error = pool.submit(nn.new_game, 3, referee=raises).exception()
    assert rule_at_fault(error) == "raises"


def test_a_check_that_fails_on_a_latecomer_is_a_mistake_and_no_refusal():
    def check(rules, players):
        return players == 3 and nn.Rules(limit=0)

    state = nn.new_game(2, referee=rule("ours", idle, check=check), seed=0)
    with pytest.raises(nn.RulesError) as caught:
        nn.apply(state, nn.Join("Cy"))
    assert rule_at_fault(caught.value) == "ours"
