"""The worked cases of data/cases.json and more_cases.json; see their "about"."""

import json

import pytest

import ninetynine as nn
from tests.games import DATA

CASES = [
    case
    for name in ("cases.json", "more_cases.json")
    for case in json.loads((DATA / name).read_bytes())["cases"]
]


def read_move(data):
    sender = {key: data[key] for key in ("seat", "ply") if key in data}
    if "forfeit" in data:
        return nn.Forfeit(data["forfeit"]), sender
    if "draw" in data:
        return nn.Draw(data["draw"]), sender
    if "penalty" in data:
        return nn.Penalty(data["penalty"], data.get("tokens", 1)), sender
    return nn.Play(**{key: data[key] for key in data.keys() - sender.keys()}), sender


def observe(state, key, expected):
    """Give what the state shows and what is expected, in comparable forms."""
    match key:
        case "hands":
            return (
                {seat: sorted(map(str, state.hands[int(seat)])) for seat in expected},
                {seat: sorted(hand.split()) for seat, hand in expected.items()},
            )
        case "legal":
            return sorted(map(str, nn.legal_moves(state))), sorted(expected)
        case "hand_sizes":
            return [len(hand) for hand in state.hands], expected
        case "stock_size":
            return len(state.stock), expected
        case "discard":
            return " ".join(map(str, state.discard)), expected
        case "tokens" | "winners" | "in_round" | "draws_due":
            return list(getattr(state, key)), expected
    return getattr(state, key), expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    state = nn.position(
        **{"seed": 0} | case["position"], rules=nn.from_dict(case["rules"], nn.Rules)
    )
    moves = [read_move(data) for data in case["moves"]]
    expect = dict(case["expect"])
    code = expect.pop("error", None)
    for move, sender in moves[:-1] if code else moves:
        state = nn.apply(state, move, **sender)
    if code:
        move, sender = moves[-1]
        with pytest.raises(nn.IllegalMoveError) as caught:
            nn.apply(state, move, **sender)
        assert caught.value.code == nn.check(state, move, **sender).code == code
    for key, expected in expect.items():
        actual, wanted = observe(state, key, expected)
        assert actual == wanted, key
