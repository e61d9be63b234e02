"""What the library writes for a move, typed back, is that move."""

import pytest

import ninetynine as nn
from tests.games import OTHERS


@pytest.mark.parametrize(
    ("name", "card"), [("as", "AS"), ("10h", "10H"), ("joker", "JOKER"), ("ks", "KS")]
)
def test_a_card_that_is_named_like_a_standard_one(name, card):
    rules = nn.presets.JOKERS.evolve(
        effects={card: "+1"}, cards={name: {"count": 1, "effect": "+1 or +2"}}
    )
    view = nn.view(
        nn.position([f"{card} [{name}] 5S", *OTHERS], rules=rules, seed=0), 0
    )
    for play in view.legal_moves:
        assert nn.parse_move(str(play), view) == play
