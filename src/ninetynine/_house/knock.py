"""Knocking."""

from ninetynine.referee import Moment, Ruling, action, rule


@action(once="round", says="{name} knocks.")
def knock(now: Moment, seat: int) -> Ruling | None:
    """Once a round you may pass your turn, unless someone has knocked since the last
    card.
    """
    if seat != now.turn or now.chosen(knock) or seat in now.chosen("last_chance"):
        return None
    return Ruling(turn=now.next_seat(seat))


referee = rule("knock", knock)
