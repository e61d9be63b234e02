"""Zeus on the Loose: hold Zeus when the total reaches 100. Four rounds win.

Source: ultraboardgames.com; w2do.info; dgrosch02/zeusOnTheLoose.
Ours: with no holder, nobody wins the round; the total stops at 0;
Hermes turns 5 into 50; a player who cannot play passes, and if nobody can, nobody wins
the round.
"""

import ninetynine as nn
from ninetynine._house.helpers import for_points, passing
from ninetynine.referee import Moment, Ruling, action, card_rule, rule

THIEVES = ("poseidon", "ares", "aphrodite", "apollo", "artemis", "hera")


def take_zeus(now: Moment) -> Ruling | None:
    """Take Zeus by making a multiple of ten, by matching a number, or with a god."""
    if not (now.played and now.before):
        return None
    card, total, last = now.played.card, now.played.total, now.before.last_play
    # Before the first play, a card that was turned up counts, but not one thrown away.
    turned_up = () if now.before.chosen("new_hand") else now.before.discard[-1:]
    under = (last.card,) if last else turned_up
    makes_a_ten = total != now.before.total and total % 10 == 0
    if makes_a_ten or (is_number(card) and card in under) or card.name in THIEVES:
        return Ruling(counters={"zeus": held_by(now, now.played.seat)})
    return None


def olympus(now: Moment) -> Ruling | None:
    if now.total < 100 or now.round_is_over:
        return None
    points, has_zeus = now.counter("points"), now.counter("zeus")
    won = {seat: points[seat] + 1 for seat in now.seats if has_zeus[seat]}
    return Ruling(
        counters={"points": won, "zeus": held_by(now, None)},
        end_round=True,
        winners=[seat for seat in won if won[seat] == 4],
    )


def pass_or_finish(now: Moment) -> Ruling | None:
    if not now.is_stuck:
        return None
    return passing(now, Ruling(counters={"zeus": held_by(now, None)}, end_round=True))


@card_rule
def gods(now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]) -> str | None:
    total = max(now.total, 0)
    if card.name == "hermes":
        return f"={total % 10 * 10 + total // 10}"
    return f"={(total + 5) // 10 * 10}" if card.name == "aphrodite" else None


@action
def match(now: Moment, seat: int) -> nn.Play | None:
    if not now.played or seat in (now.played.seat, now.turn):
        return None
    card = now.played.card
    return nn.Play(card) if is_number(card) and card in now.hands[seat] else None


def is_number(card: nn.Card) -> bool:
    return str(card.name).isdigit()


def held_by(now: Moment, holder: int | None) -> dict[int, int]:
    return {seat: int(seat == holder) for seat in range(len(now.names))}


referee = rule(
    "zeus",
    take_zeus,
    olympus,
    pass_or_finish,
    gods,
    match,
    check=for_points("zeus", 100),
)
