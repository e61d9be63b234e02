"""One last card for a stuck player."""

import ninetynine as nn
from ninetynine.referee import Moment, Ruling, action, card_rule, rule


@action(says="{name} takes a last chance.")
def last_chance(now: Moment, seat: int) -> Ruling | None:
    """If you are stuck, you may draw the top card, and must play it. You do not draw
    again. If you cannot play it, you pay one token more.
    """
    if seat != now.turn or not now.is_stuck:
        return None
    can_draw = (now.stock or len(now.discard) > 1) and len(now.hands[seat]) < 20
    return Ruling(draw={seat: 1}) if can_draw else None


@card_rule
def already_drawn(
    now: Moment, card: nn.Card, effects: tuple[nn.Effect, ...]
) -> list[str] | None:
    """After a last chance, you do not draw again."""
    if now.turn not in now.chosen(last_chance):
        return None
    return [f"{each} draw 0" if each.draw == 1 else str(each) for each in effects]


def one_token_more(now: Moment) -> Ruling | None:
    for event in now.events:
        # Whoever has just paid their last token owes no more, even if given another.
        if isinstance(event, nn.events.TokensLost) and event.reason == "stuck":
            has_failed = event.seat in now.chosen(last_chance) and event.left
            note = "A last chance that fails costs one token more."
            return Ruling(pay={event.seat: 1}, note=note) if has_failed else None
    return None


def check(rules: nn.Rules, players: int) -> str | None:
    if "tokens" in rules.omitted:
        return "This game is played for points, and nobody loses a token."
    return None


referee = rule("last_chance", last_chance, already_drawn, one_token_more, check=check)
