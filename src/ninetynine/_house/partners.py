"""Two teams."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, rule, sign


def partners(now: Moment) -> Ruling | None:
    """Seats alternate between two teams, and a team wins when the other is out."""
    if not all(now.counter("team")):
        teams = {seat: seat % 2 + 1 for seat in range(len(now.names))}
        return Ruling(counters={"team": teams})
    return None


@sign
def team(now: Moment, viewer: int | None) -> dict[int, int]:
    return {seat: seat % 2 + 1 for seat in range(len(now.names))}


def last_team_wins(now: Moment) -> Ruling | None:
    left = {seat % 2 for seat, tokens in enumerate(now.tokens) if tokens}
    if len(left) != 1 or waits_for_the_bus(now):
        return None
    winners = range(left.pop(), len(now.names), 2)
    return Ruling(winners=winners, note="One team is out, so the other wins.")


def waits_for_the_bus(now: Moment) -> bool:
    """Tell whether that rule, if it is played, is about to bring someone back."""
    has_bus = any(each.name == "on_the_bus" for each in now.rules.referee)
    out = {e.seat for e in now.events if isinstance(e, nn.events.PlayerEliminated)}
    return has_bus and bool(out - {*now.gave_up}) and not any(now.counter("on_the_bus"))


def check(rules: nn.Rules, players: int) -> str | None:
    if players % 2:
        return "Two teams need an even number of players."
    if rules.game_end == "first_out":
        return (
            "This game ends when the first player is out, before a whole team can be."
        )
    if "tokens" in rules.omitted:
        return "This game is played for points, and nobody loses a token."
    return None


referee = rule("partners", partners, team, last_team_wins, check=check, omit=["team"])
