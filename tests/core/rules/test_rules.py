import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from tests.games import effects as any_effects
from tests.games import house_rules

NEAR_MISSES = st.text("0123456789۱٢+-=x×/ ortevskipagjKSH♠\u200c", max_size=14)


def effects(given, card="KS"):
    rules = nn.Rules(below_zero="clamp", effects={"K": given})
    return " or ".join(map(str, rules.effects_of(card)))


@pytest.mark.parametrize(
    ("text", "card"),
    [
        (" th ", "10H"),
        ("۱۰ ♥️", "10H"),
        ("٧d", "7D"),
        ("K♠", "KS"),
        ("King of Spades", "KS"),
        ("ace clubs", "AC"),
        ("Ks", "KS"),
        ("king s", "KS"),
        ("kingspades", "KS"),
        ("Joker", "JOKER"),
    ],
)
def test_card_spellings(text, card):
    assert str(nn.Card.parse(text)) == card


@pytest.mark.parametrize("text", ["", "K", "1S", "11H", "KX", "JOKERS", "KS KH"])
def test_bad_cards(text):
    with pytest.raises(nn.FormatError):
        nn.Card.parse(text)


@pytest.mark.parametrize("word", [rank.name.lower() for rank in nn.Rank])
def test_a_plural_is_not_a_spade(word):
    with pytest.raises(nn.FormatError, match=f"did you mean '{word}'"):
        nn.Card.parse(f"{word}s")
    with pytest.raises(nn.RulesError, match=f"did you mean '{word}'"):
        nn.Rules(effects={f"{word.title()}s": 10})
    with pytest.raises(nn.FormatError, match="is not a move"):
        nn.parse_move(f"{word}s", nn.view(nn.new_game(seed=0), 0))


@pytest.mark.parametrize(
    ("given", "meaning"),
    [
        (10, "+10"),
        (-10, "-10"),
        ("10", "+10"),
        ("-0", "+0"),
        (" − ۱۰  SKIP ", "-10 skip"),
        ("= ٩٩", "=99"),
        ("×2", "x2"),
        ("X 2 / 2", "x2/2"),
        ("+10/-10", "+10 or -10"),
        ("+1 OR +11", "+1 or +11"),
        ([1, "11"], "+1 or +11"),
        ("x2/2/+1", "x2/2 or +1"),
        ("x2/+2", "x2 or +2"),
        ("x2/20", "x2 or +20"),
        ("+2/2 skip", "+2 or +2 skip"),
        ("+0 target reverse", "+0 reverse target"),
        ("+9999/-9999/=9999", "+9999 or -9999 or =9999"),
    ],
)
def test_effect_spellings(given, meaning):
    assert effects(given) == meaning


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("", "bad effect"),
        ("reverse", r"\+0 reverse"),
        ("+1 0", "bad effect"),
        ("+1 or", "bad effect"),
        ("x3", "bad effect"),
        ("=-5", "bad effect"),
        ("+1.5", "bad effect"),
        ("+0 revers", "did you mean 'reverse'"),
        ("+0 skip skip", "twice"),
        ("+0 skip target", "both skip and target"),
        ("+1 or 1", "twice"),
        ("+10000", "9,999"),
        ("+" + "9" * 5000, "9,999"),
        (10_000, "9,999"),
        (list(range(129)), "at most 128"),
        ([], "at least one"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_effects(given, cause):
    with pytest.raises(nn.NinetyNineError, match=f"effects.K: .*{cause}"):
        effects(given)


@given(any_effects(limit=9_998))
def test_an_effect_reads_back_with_its_words_in_any_order(effect):
    operation, *words = re.split(" (?=[a-z])", str(effect))
    assert nn.Effect.parse(str(effect)) is effect
    assert nn.Effect.parse(" ".join([operation, *words[::-1]]).upper()) is effect


@given(st.text() | NEAR_MISSES)
def test_parsers_give_a_value_or_our_error(text):
    for cls in nn.Card, nn.Effect:
        with contextlib.suppress(nn.FormatError):
            assert isinstance(cls.parse(text), cls)
    for data in (
        {text: 1},
        {"base": text},
        {"effects": {text: 1}},
        {"effects": {"K": text}},
    ):
        with contextlib.suppress(nn.FormatError, nn.RulesError):
            assert isinstance(nn.from_dict(data, nn.Rules), nn.Rules)


def test_spelling_and_key_order_do_not_count_but_the_order_of_alternatives_does():
    one = nn.Rules(
        effects={"K": "+10", "10": "+10 or -10"},
        milestones=[nn.Milestone(5), nn.Milestone(9)],
    )
    two = nn.Rules(
        effects={"t": [10, -10], nn.Rank.KING: 10},
        milestones=(nn.Milestone(9), nn.Milestone(5)),
    )
    assert one == two
    assert hash(one) == hash(two)
    assert one != one.evolve(effects={"10": "-10 or +10"})


def test_evolve_merges_effects_and_validates():
    rules = nn.presets.TAIWAN.evolve(tokens=5, effects={"A": "+1 or +11"})
    assert (rules.tokens, rules.hand_size) == (5, 5)
    assert [str(e) for card in ("AS", "AH") for e in rules.effects_of(card)] == [
        "=0",
        "+1",
        "+11",
    ]
    with pytest.raises(nn.RulesError, match="doubling"):
        nn.presets.JAPAN.evolve(below_zero="allow")
    with pytest.raises(TypeError, match="did you mean 'tokens'"):
        rules.evolve(token=1)


@given(house_rules())
def test_the_repr_of_rules_rebuilds_them(rules):
    assert eval(repr(rules), vars(nn).copy()) == rules


def test_presets():
    assert nn.presets.get("classic") == nn.Rules()
    assert len(nn.presets.names()) == 22
    for name in nn.presets.names():
        assert nn.presets.get(name) is getattr(nn.presets, name.upper())
    with pytest.raises(nn.RulesError, match="did you mean 'taiwan'"):
        nn.presets.get("tiawan")


def test_no_hint_is_worked_out_for_names_that_are_right(monkeypatch):
    monkeypatch.setattr(
        "difflib.get_close_matches", lambda *_, **__: pytest.fail("asked")
    )
    rules = nn.Rules(
        cards={"tiger": {"count": 1, "effect": "+0 skip"}, "7": {"count": 1}}
    )
    assert len(rules.deck) == 54


def test_mistakes_cost_under_bust_and_under_a_cost_for_a_wrong_call():
    options = {}, {"penalties": True}, {"bust": True}, {"wrong_call_cost": 2}
    assert [nn.Rules(**each).mistakes_cost for each in options] == [
        False,
        False,
        True,
        True,
    ]
