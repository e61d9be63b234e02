"""Zeus on the Loose: hold Zeus when the total reaches 100. Four rounds win.

Source: ultraboardgames.com; w2do.info; dgrosch02/zeusOnTheLoose.
Ours: with no holder, nobody wins the round; the total stops at 0;
Hermes turns 5 into 50.
"""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

RULES = nn.Rules(
    rulings=True,
    decks=0,
    limit=109,  # The most that a card can make of 99, so nobody is ever stuck.
    hand_size=4,
    tokens=1,
    below_zero="clamp",
    cards={
        **{str(number): {"count": 4} for number in range(1, 11)},
        "poseidon": {"count": 4, "effect": "-10"},
        "ares": {"count": 3, "effect": "=50"},
        "athena": {"count": 3, "effect": "+0 skip"},
        "hermes": {"count": 3, "effect": "+0"},
        "aphrodite": {"count": 2, "effect": "+0"},
        "apollo": {"count": 2, "effect": "+0"},
        "artemis": {"count": 2, "effect": "+0"},
        "hera": {"count": 1, "effect": "=99"},
    },
)
THIEVES = ("poseidon", "ares", "aphrodite", "apollo", "artemis", "hera")


def zeus_with(holder: int | None, players: int) -> dict[str, dict[int, int]]:
    return {"zeus": {seat: int(seat == holder) for seat in range(players)}}


def gods(now: Moment) -> Ruling | None:
    if not (now.played and now.before):
        return None
    name, total = str(now.played.card.name), now.total
    if name == "hermes":
        total = total % 10 * 10 + total // 10
    elif name == "aphrodite":
        total = (total + 5) // 10 * 10
    makes_a_ten = total != now.before.total and total % 10 == 0
    matches = name.isdigit() and now.before.discard[-1:] == (now.played.card,)
    if makes_a_ten or matches or name in THIEVES:
        return Ruling(total=total, counters=zeus_with(now.played.seat, len(now.names)))
    return Ruling(total=total)


def olympus(now: Moment) -> Ruling | None:
    if now.total < 100 or now.round_is_over:
        return None
    won = {
        s: n + 1 for s, n in enumerate(now.counter("rounds")) if now.counter("zeus")[s]
    }
    return Ruling(
        counters={"rounds": won, **zeus_with(None, len(now.names))},
        end_round=True,
        winners=[seat for seat, rounds in won.items() if rounds == 4],
    )


referee = [gods, olympus]


def match(state: nn.State, seat: int) -> Ruling | None:
    """For a host's button: match the top card out of turn, if this seat can."""
    top, players = state.discard[-1] if state.discard else None, len(state.names)
    if top is None or top not in state.hands[seat] or not str(top.name).isdigit():
        return None
    ring = [(seat + step) % players for step in range(1, players)]
    return Ruling(
        total=state.total + int(str(top.name)),
        draw={seat: 1},
        discard={seat: [top]},
        counters=zeus_with(seat, players),
        turn=next(other for other in ring if state.in_round[other]),
    )
