"""Swapping hands and stealing cards."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, cards, every_card_does, play


def test_a_swap_and_a_theft_are_seen_by_those_two_alone():
    swapped = play("7S 8H 8D", "7S @2", stock="KC", effects={"7": "+0 swap"})
    whole = ev.HandsSwapped(0, 2, cards("8H 8D KC"), cards("9D 2D 3D"))
    robbed = play("7S 8H 8D", "7S @2", effects={"7": "+0 steal"})
    theft = ev.CardStolen(0, 2, robbed.hands[0][-1])
    for state, event, blank in (
        (swapped, whole, ev.HandsSwapped(0, 2, None, None)),
        (robbed, theft, ev.CardStolen(0, 2, None)),
    ):
        seen = [nn.view(state, seat).events[2] for seat in (0, 1, 2, None)]
        assert seen == [event, blank, event, blank]
        assert nn.describe(event) == nn.describe(blank)


def test_a_thief_may_hold_21():
    state = play("7S 8H 8D", "7S @1", effects={"7": "+0 steal draw 20"})
    assert [*map(len, state.hands)] == [21, 2, 3]
    assert nn.from_json(nn.to_json(state), nn.State) == state


def test_a_forfeit_that_leaves_nobody_to_rob_makes_the_thief_stuck():
    rules = every_card_does("+0 steal draw 0", hand_size=1)
    state = nn.position(["JS", "JH", "JD"], rules=rules, seed=0)
    state = nn.apply(nn.apply(state, nn.Play("JS", target=2)), nn.Forfeit(0))
    assert ev.PlayerStuck(1, cards("JH")) in state.events


@pytest.mark.parametrize("word", ["swap", "steal"])
@pytest.mark.parametrize(
    ("payer", "tokens"), [("others_pay", [3, 1, 3]), ("player_pays", [1, 3, 3])]
)
def test_no_cards_change_hands_once_either_player_is_out(word, payer, tokens):
    rules = nn.Rules(
        effects={"7": f"+7 {word}"}, milestones=[nn.Milestone(7, **{payer: 1})]
    )
    state = nn.position(
        ["7S 8H 8D", *OTHERS], tokens=tokens, stock="KC", rules=rules, seed=0
    )
    state = nn.apply(state, nn.Play("7S", target=1))
    kept = ["8H 8D KC", ""] if payer == "others_pay" else ["", OTHERS[0]]
    assert state.hands == tuple(map(cards, [*kept, OTHERS[1]]))


def test_only_a_theft_needs_its_target_to_hold_a_card():
    effects = {"J": "+0 steal draw 0", "5": "+5 swap", "7": "+0 steal or +7"}
    rules = nn.Rules(effects=effects | {"9": "+0 skip"})
    state = nn.position(["JS 9S 5S 7S", "2H"], rules=rules, seed=0)
    state = nn.apply(state, nn.Play("JS", target=1))
    assert ev.PlayerStuck(1, ()) in state.events
    rules = rules.evolve(effects={"J": "+0 steal skip draw 0"})
    state = nn.position(["JS 5S 7S", "2H"], rules=rules, seed=0)
    state = nn.apply(state, nn.Play("JS", target=1))
    assert [*map(str, nn.legal_moves(state))] == ["5S +5 swap @1", "7S +7", "2H +2"]
    assert nn.apply(state, nn.Play("7S")).events[0].total == 7


def test_a_thief_draws_at_once_even_by_hand():
    state = play("7S 8H 8D", "7S @1", drawing="manual", effects={"7": "+0 steal"})
    assert (len(state.hands[0]), state.draws_due) == (4, (0, 0, 0))
