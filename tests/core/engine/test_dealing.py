"""The deal: turning a card up, leaders, handicaps and positions."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, cards, every_card_does

TWICE = nn.Rules(effects={"J": "+0 twice", "Q": "+0 steal draw 0"}, twice_draw="after")


def test_cards_are_turned_until_a_number_card():
    rules = nn.Rules(turn_up=True, start_total=5)
    state = next(
        state
        for seed in range(99)
        if len((state := nn.new_game(2, rules=rules, seed=seed)).discard) == 3
    )
    assert all(card.rank in ("4", "9", "10", "K") for card in state.discard[:2])
    total = 5 + rules.effects_of(state.discard[2])[0].amount
    turned = [*map(ev.CardTurnedUp, state.discard, (5, 5, total))]
    assert [state.events[0], *state.events[3:6]] == [
        ev.RoundStarted(1, 0, 46, 5),
        *turned,
    ]


@pytest.mark.parametrize(("count", "total"), [(99, 0), (40, 7)])
def test_no_more_than_50_cards_are_turned(count, total):
    named = {"a": {"count": count, "effect": 0}, "7": {"count": 1}}
    rules = nn.Rules(decks=0, turn_up=True, cards=named)
    deals = [nn.new_game(2, rules=rules, seed=seed) for seed in range(60)]
    assert max(len(state.discard) for state in deals) <= 50
    in_stock = [s for s in deals if cards("[7]")[0] not in s.hands[0] + s.hands[1]]
    assert min(state.total for state in in_stock) == total


def test_a_leader_and_a_handicap():
    state = nn.new_game(3, seed=1, leader=2, tokens=[1, 3, 2])
    assert (state.turn, state.leader, state.standings) == (2, 2, ((1,), (2,), (0,)))
    assert state.hands == nn.new_game(3, seed=1).hands
    assert nn.to_dict(state)["version"] == 1


@pytest.mark.parametrize(
    "options",
    [{"leader": 3}, {"tokens": [0, 1, 1]}, {"tokens": [4, 1, 1]}, {"tokens": [1]}],
)
def test_bad_leaders_and_handicaps(options):
    with pytest.raises(nn.RulesError, match=next(iter(options))):
        nn.new_game(3, **options, seed=0)


def test_a_position_takes_only_what_its_rules_can_make():
    assert (
        nn.position(["2S", "2H 3H 4H 5H"], rules=TWICE, plays_owed=1, seed=0).plays_owed
        == 1
    )
    with pytest.raises(nn.RulesError, match="plays_owed"):
        nn.position(OTHERS, plays_owed=2, seed=0)
    with pytest.raises(nn.RulesError, match="at most 3 cards"):
        nn.position(["2S", "2H 3H 4H 5H"], rules=nn.Rules(drawing="manual"), seed=0)


@pytest.mark.parametrize(("number", "total"), [(9, 99), (10, 90)])
def test_a_card_is_turned_only_if_it_fits_above_the_starting_total(number, total):
    named = {str(number): {"count": 20}, "pass": {"count": 20, "effect": 0}}
    rules = nn.Rules(decks=0, cards=named, turn_up=True, start_total=90, hand_size=9)
    assert nn.new_game(2, rules=rules, seed=0).total == total


def test_a_card_that_sets_the_total_is_not_turned():
    rules = every_card_does("=50", turn_up=True)
    assert nn.new_game(2, rules=rules, seed=0).total == 0
