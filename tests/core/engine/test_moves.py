"""A move as text, and as JSON."""

import pytest

import ninetynine as nn
from tests.games import OTHERS


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("AS", nn.Play("AS")),
        ("AS =51", nn.Play("AS", "=51")),
        ("AS = -51", nn.Play("AS", call=-51)),
        ("[7] @0", nn.Play("[7]", target=0)),
        (
            "[draw] +0 swap draw 0 @2 = 0",
            nn.Play("[draw]", "+0 swap draw 0", target=2, call=0),
        ),
        ("forfeit 1", nn.Forfeit(1)),
        ("draw 0", nn.Draw(0)),
        ("penalty 2 3", nn.Penalty(2, 3)),
    ],
)
def test_a_moves_text(text, move):
    assert (str(move), nn.Move.parse(text)) == (text, move)


def test_old_and_bad_texts_of_moves():
    for text in "", "draw", "draw 1 2", "penalty 1 0", "AS +1 @x", "A" * 999:
        with pytest.raises(nn.FormatError, match="bad move"):
            nn.Move.parse(text)


@pytest.mark.parametrize("name", nn.presets.names())
def test_every_play_fits_a_chat_button(name):
    rules = nn.presets.get(name)
    plays = [
        nn.Play(card, effect, target=11, call=-9_999)
        for card in rules.deck
        for effect in rules.effects_of(card)
    ]
    assert max(len(str(play).encode()) for play in plays) <= 64


@pytest.mark.parametrize(
    "number", [-(10**17), -1, 5, 2**53 - 1, 2**53, 10**5000], ids=range(6)
)
@pytest.mark.parametrize(
    ("card", "field"), [("7S", "call"), ("7S", "target"), ("9S", "call")]
)
def test_any_move_that_is_accepted_can_be_saved_and_told(card, field, number):
    rules = nn.Rules(bust=True, wrong_call_cost=1)
    state = nn.position(["7S 9S 8D", OTHERS[0]], total=95, rules=rules, seed=0)
    move = nn.Play(card, **{field: number})
    if abs(number) >= 2**53:
        assert nn.check(state, move).code in ("wrong_call", "bad_target")
        return
    record = nn.Record(state, [move])
    assert nn.from_json(nn.to_json(record), nn.Record) == record
    for short in True, False:
        assert "Player" not in nn.describe(move, state.names, short=short)
