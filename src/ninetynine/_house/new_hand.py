"""A new hand, once a game."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, action, rule


@action(once="game", says="{name} changes their hand.")
def new_hand(now: Moment, seat: int) -> list[Ruling] | None:
    """Once a game, you may use your turn to discard your whole hand and draw a new
    one.
    """
    hand = now.hands[seat]
    if seat != now.turn or not hand or seat in now.chosen("last_chance"):
        return None
    return [
        Ruling(discard={seat: hand}),
        Ruling(draw={seat: len(hand)}, turn=now.next_seat(seat)),
    ]


def check(rules: nn.Rules, players: int) -> str | None:
    if {"obstacle_race", "jubilee"} & {*map(str, rules.referee)}:
        return "In this game, discards are never shuffled back in."
    return None


referee = rule("new_hand", new_hand, check=check)
