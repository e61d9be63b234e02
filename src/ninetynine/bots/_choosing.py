"""How the built-in bots choose, and what a playout is worth, for both engines.

The batch kernel compiles these very functions, so they keep to numbers, loops and
attributes. Where the engine passes cards and tuples, the kernel passes numbers and
arrays.
"""

from typing import Any, TypeAlias

from ninetynine._rules.milestones import is_met
from ninetynine._rules.totals import FIRST_OF_TWO

Either: TypeAlias = Any  # One of the engine's values, or the kernel's record of it.

# A move's score is in units of one card that can always be played.
_RAISING_TO_THE_LIMIT = 0.1
_ONE_TOKEN = 3.0
_DEMANDING_TWO = 0.3
_NEAR_THE_LIMIT = 10
# One swaps away a poor hand, and the next player must play from it at once.
_SADDLING_THE_NEXT = 0.05
# Others have spent their best cards, so those in their hands are below the mean.
_SHARE_LEFT_IN_A_HAND = 0.5
_32_BITS = 0xFFFFFFFF
ALWAYS = 2**20  # A chance is a whole number out of this many.


def pick(
    seed: int, seat: int, ply: int, total: int, top: int, hand: Either, count: int
) -> int:
    """Give a number below ``count``, mixed from a seed and what a seat sees.

    No product reaches 2^63, so Python's integers and the kernel's agree.
    """
    mixed = seed
    for seen in (seat, ply, total, top):
        mixed = (mixed * 1_000_003 + seen) & _32_BITS
    for card in hand:
        mixed = (mixed * 1_000_003 + int(card)) & _32_BITS
    for factor in (0x21F0AAAD, 0x735A2D97):
        mixed = ((mixed ^ (mixed >> 15)) * factor) & _32_BITS
    return ((mixed ^ (mixed >> 15)) * count) >> 32


def is_careless(
    seed: int, chance: int, seat: int, ply: int, total: int, top: int, hand: Either
) -> bool:
    """Tell whether to play at random, in a way that does not steer which play."""
    return pick(seed ^ _32_BITS, seat, ply, total, top, hand, ALWAYS) < chance


def score(
    values: Either,
    milestones: Either,
    effect: Either,
    card: Either,
    hand: Either,
    before: int,
    after: int,
    plays_owed: int,
    target_tokens: int,
    target_cards: int,
    target_is_next: bool,
) -> float:
    """Weigh a play that takes the total from ``before`` to ``after``."""
    gain: float = _RAISING_TO_THE_LIMIT * after / values.limit
    for milestone in milestones:
        if not is_met(milestone, before, after):
            continue
        if milestone.total != after:
            gain -= _ONE_TOKEN * milestone.crossing_cost
        else:
            gain += _ONE_TOKEN * (milestone.others_pay - milestone.player_pays)
    if target_tokens:
        gain += 1e-6 / target_tokens
    gain += cards_gained(values, effect, card, hand, target_cards)
    if effect.swap and target_is_next:
        gain += _SADDLING_THE_NEXT
    is_first = plays_owed == FIRST_OF_TWO
    if is_first and not effect.deflect:
        gain -= cost_of_second_card(values, card, hand, after)
    elif (effect.twice or is_first) and after > values.limit - _NEAR_THE_LIMIT:
        gain += _DEMANDING_TWO
    return gain - float(values.worth[card])


def cards_gained(
    values: Either, effect: Either, card: Either, hand: Either, target_cards: int
) -> float:
    """Weigh what a play does to the hand, beyond the usual draw."""
    gain: float = values.mean_worth * (effect.draw - 1)
    if effect.steal:
        gain += 2 * values.mean_worth  # What one gains, the other loses.
    if effect.swap:
        gain = values.mean_worth * (_SHARE_LEFT_IN_A_HAND * target_cards - 1)
        gain += values.worth[card]
        for held in hand:
            gain -= values.worth[held]
    return gain


def cost_of_second_card(
    values: Either, card: Either, hand: Either, total: int
) -> float:
    """Give the worth of the cheapest card that could follow, or a token if none."""
    cheapest, is_played = _ONE_TOKEN, False
    for held in hand:
        if held == card and not is_played:
            is_played = True
        elif values.reach[held] >= total:
            cheapest = min(cheapest, values.worth[held])
    return cheapest


def share_of(tokens: Either, seat: int, is_decided: bool) -> float:
    """Give a seat's share of the win or, if the game goes on, of the tokens."""
    held = most = leaders = 0
    for count in tokens:
        held, most = held + count, max(most, count)
    for count in tokens:
        leaders += count == most
    share: float = (
        (tokens[seat] == most) / leaders if is_decided else tokens[seat] / held
    )
    return share
