"""The bots that answer at once."""

import functools
import zlib
from typing import NamedTuple, final

import attrs

from ninetynine._base.arguments import quote, require, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._engine.play.legal_plays import on_offer
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.playbook import Playbook, playbook_for
from ninetynine._engine.values.seats import next_seat
from ninetynine._engine.values.shuffle import seed_text
from ninetynine._engine.values.standings import side_of
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import STUCK
from ninetynine._rules.rules import Rules, panel_of
from ninetynine._rules.totals import total_after
from ninetynine.bots._bot import BotBase, moves_to_weigh
from ninetynine.bots._choosing import ALWAYS, is_careless, pick, score
from ninetynine.bots._looking import Glimpse, cards_in, glimpses

# A card that must lower the total lets the others off too, so it is spent first.
_EASING_THE_LIMIT = 0.2
# How much it is worth to be playable 0, 1, 2, ... below the limit.
_WORTH_BY_ROOM = (1.0, 0.06, 0.01, 0.01, 0.01, 0.005, 0.005, 0.002, 0.002, 0.002)
_HARMING_A_PARTNER = 10.0  # By naming them to play next, or by taking their cards.
_NEVER = -(2**62)
_BELOW_ANY_PLAY = -1_000.0


@final
@attrs.frozen
class HeuristicBot(BotBase):
    """Keeps the cards that can be played near the limit, and drives the total up.

    It minds milestones, leaves itself a second card when it owes two, and swaps
    away a poor hand. It reads effects, not ranks, so it suits any house rules.

    Under a referee it first tries each move on one deal of the hidden cards. It prefers
    a win, then the counter ``points``, then tokens, and only then its usual choice. It
    plays for its ``team``, if it has one.
    """

    def __call__(self, view: View) -> Play | Choice:
        moves = moves_to_weigh(view)
        if len(moves) == 1:
            return moves[0]
        if not view.rules.referee or panel_of(view.rules).absent:
            return usual_move(view)
        # With no referee to rule on it, a play does only what it says.
        plain = () if panel_of(view.rules).referees else view.legal_moves
        if plain == moves or not (seen := glimpses(view, [None, *moves[len(plain) :]])):
            return usual_move(view)
        now, seen = seen[0], [seen[0]] * len(plain) + seen[1:]
        scores = _scores(view) + _appeals(view, now, seen[len(view.legal_moves) :])
        return moves[
            max(range(len(moves)), key=lambda n: (seen[n].prospect, scores[n]))
        ]

    def interrupt(self, view: View) -> Choice | None:
        """Take a choice off turn, if it gains something or gets rid of a poor card."""
        rules = require("view", view, View).rules
        if not rules.referee or panel_of(rules).absent:
            return RandomBot().interrupt(view)
        values, moves = card_values(view.rules), (None, *view.choices)
        gains = [
            (prospect, values.mean_worth - values.worth[card] if card else 0)
            for prospect, _, card, _ in glimpses(view, moves) or ()
        ]
        return moves[gains.index(max(gains))] if gains else None


def usual_move(view: View) -> Play | Choice:
    """Choose without looking ahead."""
    if not view.legal_moves:
        return RandomBot()(view)
    scores = _scores(view)
    return view.legal_moves[scores.index(max(scores))]


def _appeals(view: View, now: Glimpse, seen: list[Glimpse]) -> list[float]:
    """Rank choices that gain alike: below every play, and by the hand they leave."""
    if len(view.choices) < 2:
        return [_BELOW_ANY_PLAY] * len(view.choices)
    worth, appeals = card_values(view.rules).worth, []
    luck = zlib.crc32(f"{view.ply} {view.total} {view.hand}".encode())
    held = sum(worth[card] for card in now.cards or ())
    for choice, glimpse in zip(view.choices, seen, strict=True):
        if glimpse.cards is None or glimpse.cards == now.cards:
            # Looking showed nothing, so a card that it names is taken to come or go.
            cards = cards_in(choice)
            gain = sum(worth.get(c, 0) * (-1 if c in view.hand else 1) for c in cards)
        else:
            gain = sum(worth[card] for card in glimpse.cards) - held
        gain += zlib.crc32(str(choice).encode(), luck) / 2**52
        appeals.append(2 * _NEVER if choice.action == STUCK else _BELOW_ANY_PLAY + gain)
    return appeals


def _scores(view: View) -> list[float]:
    values, milestones = card_values(view.rules), view.rules.milestones
    hand, before, owed = view.hand, view.total, view.plays_owed
    scores = []
    for number, play in enumerate(view.legal_moves):
        tokens, cards, is_next = 0, 0, False
        if (target := play.target) is not None:
            tokens, cards = view.tokens[target], view.hand_sizes[target]
            is_next = target == _next(view, play)
        effect, card, after = play.effect, play.card, view.totals[number]
        gain = score(
            values,
            milestones,
            effect,
            card,
            hand,
            before,
            after,
            owed,
            tokens,
            cards,
            is_next,
        )
        if target is not None and target in side_of(view, view.turn):
            gain -= _HARMING_A_PARTNER
        scores.append(gain)
    return scores


def _next(view: View, play: Play) -> int:
    turns_round = play.effect is not None and play.effect.reverse
    direction = -view.direction if turns_round else view.direction
    return next_seat(view.in_round, view.turn, direction)


class CardValues(NamedTuple):
    limit: int
    worth: dict[Card, float]
    mean_worth: float
    reach: dict[Card, int]  # The highest total on which the card can be played.


@functools.lru_cache(maxsize=8)
def card_values(rules: Rules) -> CardValues:
    playbook = playbook_for(rules)
    worth = {card: _worth(playbook, card) for card in playbook.copies}
    mean = sum(worth[card] for card in playbook.deck) / len(playbook.deck)
    reach = {
        card: max((_reach(rules, effect) for effect in effects), default=_NEVER)
        for card, effects in playbook.effects.items()
    }
    return CardValues(rules.limit, worth, mean, reach)


def _worth(playbook: Playbook, card: Card) -> float:
    rules, limit = playbook.rules, playbook.rules.limit
    worth = sum(
        value
        for room, value in enumerate(_WORTH_BY_ROOM[: limit + 1])
        if playbook.page(limit - room, 0).plays[card]
    )
    offered = on_offer(playbook.effects[card], limit, 0)
    totals = [total_after(rules, effect, limit) for effect in offered]
    if totals and min(totals) < limit and limit not in totals:
        worth -= _EASING_THE_LIMIT
    return worth


def _reach(rules: Rules, effect: Effect) -> int:
    if effect.operation == "set":
        reach = rules.limit if effect.amount <= rules.limit else _NEVER
    elif effect.operation == "add":
        reach = rules.limit - max(effect.amount, 0)
    else:
        reach = rules.limit // 2
    return reach if effect.below_total is None else min(reach, effect.below_total - 1)


@final
@attrs.frozen
class RandomBot(BotBase):
    """Picks a legal move at random. The same seed and view give the same move."""

    seed: str = attrs.field(default="0", converter=seed_text)

    def __call__(self, view: View) -> Play | Choice:
        moves = moves_to_weigh(view)
        return moves[pick(seed_number(self), *_seen(view), len(moves))]

    def interrupt(self, view: View) -> Choice | None:
        """Take one of the choices that are open off turn, or none."""
        moves = (*view.choices, None)
        return moves[pick(seed_number(self), *_seen(view), len(moves))]


def _as_share(mistakes: float) -> float:
    if isinstance(mistakes, bool) or not isinstance(mistakes, int | float):
        raise wrong_type("mistakes", "a number", mistakes)
    if not 0 <= mistakes <= 1:
        raise RulesError(f"mistakes must be from 0 to 1, not {quote(mistakes)}")
    return float(mistakes)


@final
@attrs.frozen(kw_only=True)
class CasualBot(BotBase):
    """Plays as :class:`HeuristicBot` does, but now and then at random.

    Attributes:
        mistakes (float): How often it plays at random, from 0 to 1. The terminal
            game's easy level is 0.7, and its normal level is 0.3.
        seed (str): The same seed and view always give the same move.
    """

    mistakes: float = attrs.field(default=0.3, converter=_as_share)
    seed: str = attrs.field(default="0", converter=seed_text)

    def __call__(self, view: View) -> Play | Choice:
        plays, seed, seen = moves_to_weigh(view), seed_number(self), _seen(view)
        if is_careless(seed, carelessness(self), *seen):
            return plays[pick(seed, *seen, len(plays))]
        return HeuristicBot()(view)

    def interrupt(self, view: View) -> Choice | None:
        """Take a choice off turn as ``HeuristicBot`` does, or now and then miss it."""
        if is_careless(seed_number(self), carelessness(self), *_seen(view)):
            return None
        return HeuristicBot().interrupt(view)


def _seen(view: View) -> tuple[int, int, int, int, list[int]]:
    numbers = playbook_for(view.rules).numbers
    top = numbers[view.discard[-1]] if view.discard else -1
    return (
        view.seat or 0,
        view.ply,
        view.total,
        top,
        [numbers[card] for card in view.hand],
    )


def seed_number(bot: object) -> int:
    return zlib.crc32(getattr(bot, "seed", "").encode())


def carelessness(bot: object) -> int:
    """Give the chance that one of these bots plays at random."""
    if isinstance(bot, CasualBot):
        return round(bot.mistakes * ALWAYS)
    return ALWAYS if isinstance(bot, RandomBot) else 0
