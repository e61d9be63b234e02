"""Pairs skip."""

from ninetynine.referee import Moment, Ruling, rule


def pair_skips(now: Moment) -> Ruling | None:
    """A card on another of its rank skips the next player."""
    if not (now.played and now.before and now.before.last_play) or now.round_is_over:
        return None
    card, last = now.played.card.face, now.before.last_play.card.face
    if (card.rank, card.name) == (last.rank, last.name) and now.turn != now.played.seat:
        return Ruling(
            turn=now.next_seat(now.turn), note="A pair skips the next player."
        )
    return None


referee = rule("pair_skips", pair_skips)
