"""Named cards and the deck."""

import gc
import weakref

import pytest

import ninetynine as nn
from tests.games import RANKS, cards

# The deck sizes follow from the published counts.
DECK_SIZES = {"rs_games": 60, "ono_99": 54, "lobo_77": 56, "neu": 58, "one_hundred": 52}


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (" Double   Play ", "double_play"),
        ("−۱۰", "-10"),
        ("Zoe\u0308", "zo\u00eb"),
        ("بی\u200cبی\u200f", "بی\u200cبی"),
        ("हिन्दी", "हिन्दी"),
    ],
)
def test_a_name_is_kept_in_one_spelling(given, name):
    card = nn.Card.parse(f"[{given}]")
    assert (card.name, str(card)) == (name, f"[{name}]")
    assert (card.rank, card.suit, nn.Card.parse("JOKER").name) == ("JOKER", None, None)


def test_the_order_of_the_deck():
    named = {"b": {"count": 1, "effect": 0}, 7: {"count": 2}, "-1": {"count": 1}}
    rules = nn.presets.JOKERS.evolve(cards=named, without=[*RANKS[2:], "2s", "AH"])
    assert rules.deck == cards("AS 2H AD 2D AC 2C JOKER JOKER [-1] [7] [7] [b]")


def test_an_entry_is_laid_over_the_bases_field_by_field():
    changes = {"Hold": {"count": 1}, "10": {"effect": "=10"}, "reverse": {"count": 0}}
    rules = nn.presets.ONO_99.evolve(cards=changes)
    told = {name: (count, *map(str, each)) for name, count, each in rules.cards}
    assert (told["hold"], told["10"]) == ((1, "+0 deflect"), (10, "=10"))
    assert "reverse" not in told


@pytest.mark.parametrize(("name", "size"), DECK_SIZES.items())
def test_the_presets_decks(name, size):
    assert len(nn.presets.get(name).deck) == size


def entry(**fields):
    return {"cards": {"hold": {"count": 1, "effect": "+0"} | fields}}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"decks": 0}, "decks: too few cards"),
        ({"without": RANKS[1:]}, "without: too few cards"),
        ({"decks": 8, "cards": {"7": {"count": 85}}}, "cards: the deck has 501"),
        (entry(count=101), r"cards.hold: count must be from 0 to 100"),
        ({"cards": {str(n): {"count": 1} for n in range(65)}}, "cards: .* 64"),
        ({"cards": {"hold": {"count": 1}}}, "cards.hold: .*needs the key 'effect'"),
        ({"cards": {"7": {"effect": 1}}}, "cards.7: .*needs the key 'count'"),
        ({"base": "ono_99", "cards": {"hodl": {"count": 0}}}, "did you mean 'hold'"),
        (entry(efect=1), "cards.hold: unknown key 'efect'; did you mean 'effect'"),
        ({"cards": {"hold": 4}}, "cards.hold: an entry must be a table"),
        ({"cards": {"<b>": {"count": 1}}}, "cards: bad name '<b>'"),
        ({"cards": {"+-": {"count": 1}}}, "needs a letter or a digit"),
        ({"cards": {"\u3164": {"count": 1}}}, "bad name"),
        ({"cards": {"x" * 25: {"count": 1}}}, "at most 24"),
        ({"cards": {"10000": {"count": 1}}}, "cards.10000.effect: .*9,999"),
        ({"cards": {"7": {"count": 1}, "۷": {"count": 1}}}, "'7' is given twice"),
        (entry(effect="+5..+1"), "cards.hold.effect: bad range .*backwards"),
        (entry(effect="=0..128"), "too long"),
        (entry(effect="+1..=5"), "bad range"),
        (entry(effect="+1..+9 swap"), "names a player has at most 8"),
        (entry(effect="+0 from 50 below 50"), "can never hold"),
        (entry(effect="+0 from 100"), "cards.hold: .*can never hold"),
        (entry(effect="+0 below 0") | {"below_zero": "clamp"}, "can never hold"),
        (entry(effect="+0 swap steal"), "cannot both swap and steal"),
        (entry(effect="+0 draw 21"), "draw must be from 0 to 20"),
        (entry(effect="+0 draw"), "draw takes a number"),
        (entry(effect="+0 twise"), "did you mean 'twice'"),
        (entry(effect="unplayble"), "did you mean 'unplayable'"),
        (entry(effect="unplayable or +1"), "stands alone"),
        (entry(effect="x2"), "cards.hold: doubling needs"),
        ({"effects": dict.fromkeys(RANKS[:9], "=0..127")}, "at most|1,024"),
        ({"without": ["kign"]}, "without: unknown card 'kign'; did you mean 'king'"),
        ({"without": "K"}, "without must be a list"),
        ({"without": ["joker"]}, "set jokers = 0"),
        ({"cards": {"tokens": 5}}, "cards: 'tokens' is a table option"),
        (entry(limit=5), "'limit' is a table option"),
        ({"base": "ono_99", "effects": {"7": "+0"}}, r"effects.7: .*\[cards\]"),
        ({"base": "ono_99", "effects": {"hold": "+0"}}, r"\[cards\]"),
        ({"effects": {"[hold]": "+0"}}, r"\[cards\]"),
        ({"start_total": 100}, "start_total: .*above the limit"),
        ({"bust": 1}, "bust must be true or false"),
        ({"drawing": "manuel"}, "did you mean 'manual'"),
        ({"milestones": [{"total": [5, 5]}]}, "5 is given twice"),
        ({"milestones": [{"total": []}]}, r"milestones\[0\]: total"),
    ],
    ids=lambda value: ascii(value)[-40:],
)
def test_a_fault_names_the_key_and_the_cause(data, message):
    with pytest.raises((nn.RulesError, nn.FormatError), match=message):
        nn.from_dict(data, nn.Rules)


def test_cards_and_effects_that_nobody_uses_are_let_go():
    def use(number):
        name, effect = f"card{number}", f"+0 below {9_000 + number}"
        rules = nn.Rules(cards={name: {"count": 60, "effect": effect}})
        state = nn.from_json(nn.to_json(nn.new_game(rules=rules, seed=0)), nn.State)
        nn.describe(nn.view(nn.bots.play_out(state, [nn.bots.HeuristicBot()] * 4), 0))
        return [
            *map(weakref.ref, [nn.Card.parse(f"[{name}]"), nn.Effect.parse(effect)])
        ]

    first, *_ = map(use, range(40))
    gc.collect()
    assert [each() for each in first] == [None, None]
