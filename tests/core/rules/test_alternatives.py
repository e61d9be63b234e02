"""Ranges, conditions and unplayable cards."""

import pytest

import ninetynine as nn


def effects(given):
    return [str(effect) for effect in nn.Rules(effects={"K": given}).effects_of("KS")]


@pytest.mark.parametrize(
    ("given", "meaning"),
    [
        ("=0..2", ["=0", "=1", "=2"]),
        ("-1..+1 reverse", ["-1 reverse", "+0 reverse", "+1 reverse"]),
        ("۱ … ۲ or −۱۰", ["+1", "+2", "-10"]),
        ("+0 BELOW 9 draw2 twice from 3", ["+0 twice draw 2 from 3 below 9"]),
        ("+0 draw 1", ["+0"]),
        ("+0 from 0", ["+0 from 0"]),
        (" Unplayable ", []),
    ],
)
def test_spellings(given, meaning):
    assert effects(given) == meaning


def test_an_exact_card_can_be_unplayable_where_its_rank_is_not():
    rules = nn.Rules(effects={"KS": "unplayable"})
    assert (rules.effects_of("KS"), len(rules.effects_of("KH"))) == ((), 1)
    assert rules.evolve(tokens=1).effects_of("KS") == ()
