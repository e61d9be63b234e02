"""What several of the games have in common."""

from collections.abc import Callable
from typing import TypeAlias

import ninetynine as nn
from ninetynine.referee import Moment, Ruling

Check: TypeAlias = Callable[[nn.Rules, int], str | None]

# It changes nothing, but the referee is asked again once the other rules have spoken.
ASK_AGAIN = Ruling()
NOBODY_CAN_PLAY = "Nobody can play, so the round ends."


def others(now: Moment, *seats: int) -> list[int]:
    return [seat for seat in now.seats if seat not in seats]


def passing(now: Moment, ending: Ruling, *, shows_hand: bool = False) -> Ruling:
    """Let a stuck player pass, or make the ``ending`` if nobody can play."""
    if now.after != "ruling":
        return ASK_AGAIN  # Another rule may yet move the turn.
    if not any(now.draws_due[seat] or now.plays_of(seat) for seat in now.seats):
        return ending
    shown = {now.turn: None} if shows_hand and now.hands[now.turn] else {}
    note = "A player who cannot play passes."
    return Ruling(show=shown, turn=now.next_seat(now.turn), note=note)


def scoring(seat: int, points: int, notes: list[str]) -> list[Ruling]:
    """Give every reason, and with the last of them the points that they come to."""
    *first, last = dict.fromkeys(notes)
    total = Ruling(counters={"points": {seat: points}}, note=last)
    return [*(Ruling(note=note) for note in first), total]


def added_to_effects(lines: dict[str, str]) -> dict[str, str]:
    return {card: f"{{effect}} {line}" for card, line in lines.items()}


def needs_its_preset(name: str) -> Check:
    def check(rules: nn.Rules, players: int) -> str | None:
        if set(nn.presets.get(name).deck) <= set(rules.deck):
            return None
        return "This game needs all the cards of its preset."

    return check


def for_points(name: str, goal: int | None = None) -> Check:
    """Refuse what would put a player out, or end a round before it begins."""

    def check(rules: nn.Rules, players: int) -> str | None:
        costs = (
            m.others_pay + m.crossing_cost + m.player_pays for m in rules.milestones
        )
        if rules.bust or rules.wrong_call_cost or any(costs):
            return (
                "This game is played for points, so going bust, a wrong call and a "
                "milestone cannot cost tokens."
            )
        if rules.game_end == "first_out":
            return "This game is won on points, so it cannot end when a player is out."
        if rules.limit < nn.presets.get(name).limit:
            return "This game cannot be played with a lower limit. Set the limit back."
        if goal and rules.start_total >= goal:
            return "A round would be over before it began: lower the starting total."
        return needs_its_preset(name)(rules, players)

    return check
