"""Words stay true when a card is changed."""

import pickle
import re

import pytest

import ninetynine as nn
from ninetynine import events as ev

STATED = r"(?:makes the total|total (?:is|is now|becomes|will be|goes back to)) (-?\d+)"


def changed(rules, card, effect):
    if card.name:
        return rules.evolve(cards={card.name: {"effect": effect}})
    return rules.evolve(effects={card: effect})


def holding(rules, card, total):
    """Give a position in which that card comes first in the hand on turn."""
    deck, size = [*rules.deck], rules.hand_size
    deck.remove(card)
    hands = [[card, *deck[: size - 1]], deck[-size:]]
    return nn.position(hands, total=total, rules=rules, seed=0)


def check_totals(state, play):
    view, after = nn.view(state, state.turn), nn.apply(state, play)
    made = next(e.total for e in after.events if isinstance(e, ev.CardPlayed))
    sentence = nn.describe(play, view)
    assert {*map(int, re.findall(STATED, sentence))} <= {made}, sentence
    for word, amount in re.findall(r"(adds|subtracts) (\d+)", sentence):
        total = state.total + int(amount) * (1 if word == "adds" else -1)
        assert made == (max(total, 0) if state.rules.below_zero == "clamp" else total)
    assert made == state.total or "leaves the total" not in sentence
    kinds = ev.CardPlayed, ev.TotalChanged, ev.TotalReset, ev.CardTurnedUp
    real = {event.total for event in after.events if isinstance(event, kinds)}
    story = nn.narrate(nn.view(after, None))
    assert story[0].endswith(f"The total is {made}.")
    assert {*map(int, re.findall(STATED, " ".join(story)))} <= real, story


@pytest.mark.parametrize("name", nn.presets.names())
def test_every_total_that_is_stated_is_real_whatever_the_form_changes(name):
    preset, checked = nn.presets.get(name), 0
    kinds = {
        (card.rank, card.name, preset.effects_of(card)): card for card in preset.deck
    }
    for card in kinds.values():
        for effect, _ in nn.settings.effects(preset, card):
            state = holding(changed(preset, card, effect), card, 13)
            for play in [p for p in nn.legal_moves(state) if p.card is card][:2]:
                check_totals(state, play)
                checked += 1
    assert checked > 10 * len(kinds)


@pytest.mark.parametrize(
    ("name", "card", "effect", "line"),
    [
        ("zeus", "hera", "=90", "Hera (1 card): makes the total 90. It takes Zeus."),
        ("zeus", "apollo", "+0", "Apollo (2 cards): It takes Zeus."),
        (
            "five_alive",
            "re-deal",
            "+1 draw 0",
            "Re-deal (1 card): adds 1. All hands are",
        ),
        (
            "boom_o",
            "draw_1",
            "+5 draw 0",
            "Draw 1 (2 cards): adds 5. Every other player",
        ),
        ("ono_99_mattel", "ono_99", "-10", "Ono 99 (10 cards): subtracts 10. Four of"),
    ],
)
def test_the_sheet_follows_a_changed_card(name, card, effect, line):
    rules = nn.presets.get(name).evolve(cards={card: {"effect": effect}})
    assert f"\n{line}" in nn.describe(rules)


def test_a_card_that_its_rule_decides_cannot_be_changed_on_the_form():
    [(_, label)] = nn.settings.effects(nn.presets.ZEUS, "[hermes]")
    [change] = nn.settings.changes(
        nn.presets.ZEUS.evolve(cards={"hermes": {"effect": 5}})
    )
    assert label.startswith("It swaps the two digits")
    assert change.endswith(label)


@pytest.mark.parametrize(
    ("rules", "is_told"),
    [
        (nn.Rules(effects={"K": "=99 from 50"}), False),
        (nn.Rules(turn_up=True), False),
        (nn.presets.ONO_99, False),
        (nn.Rules(start_total=99, hand_size=1), True),
        (nn.Rules(effects=dict.fromkeys("A23456789JQ", "unplayable")), True),
    ],
)
def test_the_sheet_tells_of_deals_with_no_move_only_where_they_can_well_happen(
    rules, is_told
):
    assert ("deals in a row" in nn.describe(rules)) == is_told


@pytest.mark.parametrize("points", [None, 3.0])
def test_a_hint_from_too_few_playouts_has_no_figure(points):
    advice = nn.analysis.Advice(nn.Play("7S", "+7"), 47, 0, 0.57, points)
    assert nn.describe(advice, short=True) == "7♠ +7"
    assert nn.describe(advice).endswith("which adds 7. The total will be 47.")


@pytest.mark.parametrize("owed", [0, 1, 2])
def test_a_hold_passes_on_a_duty_only_as_the_first_of_two(owed):
    hands = ["[hold] [2] [3] [4]", "[5] [6] [7] [8]"]
    view = nn.view(
        nn.position(hands, rules=nn.presets.ONO_99, plays_owed=owed, seed=0), 0
    )
    sentence = nn.describe(view.legal_moves[0], view)
    assert ("leaves the total" in sentence, "duty" in sentence) == (True, owed == 2)


@pytest.mark.parametrize("referee", [None, "name_a_suit"])
@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("=99 from 50", "The total must be 50 or more."),
        (
            "+1 from 10 below 20 or =0 below 5",
            "The total must be from 10 to 19, or below 5.",
        ),
        ("unplayable", "That card can never be played."),
    ],
)
def test_a_refusal_gives_the_condition_that_fails(effect, words, referee):
    rules = nn.Rules(effects={"K": effect}, referee=referee)
    state = nn.position(["KS 2S 3S", "2H 3H 4H"], total=49, rules=rules, seed=0)
    with pytest.raises(nn.IllegalMoveError) as typed:
        nn.parse_move("k", nn.view(state, 0))
    for error in (
        typed.value,
        pickle.loads(pickle.dumps(nn.check(state, nn.Play("KS")))),
    ):
        assert str(error) == nn.describe(error)
        assert str(error).removeprefix("You cannot play that now. ") == words
        assert not re.search("[a-z0-9]", nn.describe(error, lang="fa"))


def test_a_rules_line_is_the_first_docstring_that_there_is():
    def told(now):
        """Nothing happens."""

    ours = nn.referee.rule("ours", lambda now: None, told)
    assert nn.describe(nn.Rules(referee=ours)).endswith("Ours: Nothing happens.")
