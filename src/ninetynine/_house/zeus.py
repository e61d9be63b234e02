"""Zeus on the Loose: hold Zeus when the total reaches 100. Four rounds win.

Source: ultraboardgames.com; w2do.info; dgrosch02/zeusOnTheLoose.
Ours: with no holder, nobody wins the round; the total stops at 0; Hermes turns 5 into
50; a player who cannot play passes, and if nobody can, nobody wins the round.
"""

import functools

import ninetynine as nn
from ninetynine._house.helpers import NOBODY_CAN_PLAY, for_points, passing
from ninetynine.referee import Moment, Ruling, action, card_rule, rule, sign

OLYMPUS, POINTS_TO_WIN = 100, 4
HERMES = "It swaps the two digits of the total, so 27 becomes 72 and 5 becomes 50."
APHRODITE = "It rounds the total to the nearest ten, with 5 going up, and takes Zeus."
THIEVES = {
    f"[{god}]": "{effect} It takes Zeus."
    for god in ("poseidon", "ares", "apollo", "artemis", "hera")
} | {"[aphrodite]": APHRODITE}


def take_zeus(now: Moment) -> Ruling | None:
    if not ((played := now.played) and now.before):
        return None
    card, last = played.card, now.before.last_play
    # Before the first play, a card that was turned up counts, but not one thrown away.
    is_turned_up = not (last or now.before.chosen("new_hand"))
    under = (last.card,) if last else now.before.discard[-1:] * is_turned_up
    if str(card) in THIEVES:
        note = "{name} takes Zeus with that god."
    elif played.total != now.before.total and played.total % 10 == 0:
        note = "{name} takes Zeus for making a multiple of ten."
    elif is_number(card) and card in under:
        note = "{name} takes Zeus for matching the number."
    else:
        return None
    has_zeus, note = now.counter("zeus"), note.format(name=now.names[played.seat])
    return None if has_zeus[played.seat] else taking(has_zeus, played.seat, note)


@functools.lru_cache  # Bots that look ahead meet the same few rulings at every move.
def taking(has_zeus: tuple[int, ...], seat: int, note: str) -> Ruling:
    return Ruling(counters={"zeus": let_go(has_zeus) | {seat: 1}}, note=note)


def olympus(now: Moment) -> list[Ruling] | None:
    if now.total < OLYMPUS or now.round_is_over:
        return None
    points, has_zeus = now.counter("points"), now.counter("zeus")
    won = {seat: points[seat] + 1 for seat in now.seats if has_zeus[seat]}
    ending = Ruling(
        counters={"points": won, "zeus": let_go(has_zeus)},
        end_round=True,
        note="At 100 or more, the round goes to whoever holds Zeus."
        if won
        else "Nobody holds Zeus, so nobody wins the round.",
    )
    if winners := [seat for seat in won if won[seat] == POINTS_TO_WIN]:
        return [ending, Ruling(winners=winners, note="4 points win the game.")]
    return [ending]


def pass_or_finish(now: Moment) -> Ruling | None:
    if not now.is_stuck:
        return None
    nobody = {"zeus": let_go(now.counter("zeus"))}
    return passing(now, Ruling(counters=nobody, end_round=True, note=NOBODY_CAN_PLAY))


def after_a_move(now: Moment) -> Ruling | list[Ruling] | None:
    """One at a time, since a referee is asked again after it has ruled."""
    return take_zeus(now) or olympus(now) or pass_or_finish(now)


@card_rule
def gods(now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]) -> str | None:
    """Hermes and Aphrodite make a total of their own."""
    if card.name == "hermes":
        total = max(now.total, 0)
        return f"={total % 10 * 10 + total // 10}"
    return (
        f"={(max(now.total, 0) + 5) // 10 * 10}" if card.name == "aphrodite" else None
    )


@action(says="{name} matches the card, out of turn.")
def match(now: Moment, seat: int) -> nn.Play | None:
    """You may match another player's number card out of turn."""
    if not (played := now.played) or seat in (played.seat, now.turn):
        return None
    card = played.card
    return nn.Play(card) if card in now.hands[seat] and is_number(card) else None


@sign
def zeus(now: Moment, viewer: int | None) -> dict[int, bool]:
    return {seat: True for seat in now.seats if now.counter("zeus")[seat]}


@sign
def round_ends_at(now: Moment, viewer: int | None) -> int:
    return OLYMPUS


@sign
def points_to_win(now: Moment, viewer: int | None) -> int:
    return POINTS_TO_WIN


def is_number(card: nn.Card) -> bool:
    return str(card.name).isdigit()


def let_go(has_zeus: tuple[int, ...]) -> dict[int, int]:
    return {seat: 0 for seat, has in enumerate(has_zeus) if has}


referee = rule(
    "zeus",
    *(after_a_move, gods, match, zeus, round_ends_at, points_to_win),
    check=for_points("zeus", OLYMPUS),
    omit=["tokens", "limit", "zeus"],
    cards={**THIEVES, "[hermes]": HERMES, "[athena]": "{effect} It leaves Zeus alone."},
)
