"""A table's house rules, as one validated value."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict, Unpack, final, get_args

import attrs

from ninetynine._base.arguments import number_between, quote, require, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._base.spelling import fold_name, suggest
from ninetynine._rules.cards import JOKER, STANDARD_DECK, Card
from ninetynine._rules.effects import DOUBLINGS, MAX_AMOUNT, Effect
from ninetynine._rules.entries import (
    CLASSIC_ENTRIES,
    Entries,
    EntriesLike,
    merge,
    notation,
)
from ninetynine._rules.milestones import Milestone, in_rising_order

BelowZero: TypeAlias = Literal["allow", "clamp", "forbid"]
OnStuck: TypeAlias = Literal["redeal", "play_on"]
Leader: TypeAlias = Literal["rotate", "loser", "after_loser"]
GameEnd: TypeAlias = Literal["last_standing", "first_out"]

RANGES = {
    "limit": (1, MAX_AMOUNT),
    "hand_size": (1, 20),
    "tokens": (1, 1_000),
    "decks": (1, 8),
    "jokers": (0, 32),
    "stuck_cost": (1, MAX_AMOUNT),
}
CHOICES: dict[str, tuple[str, ...]] = {
    "below_zero": get_args(BelowZero),
    "on_stuck": get_args(OnStuck),
    "leader": get_args(Leader),
    "game_end": get_args(GameEnd),
}


class Changes(TypedDict, total=False):
    limit: int
    hand_size: int
    tokens: int
    decks: int
    jokers: int
    below_zero: BelowZero
    on_stuck: OnStuck
    stuck_cost: int
    leader: Leader
    game_end: GameEnd
    effects: EntriesLike
    milestones: Iterable[Milestone]


def _over_classic(effects: EntriesLike) -> Entries:
    return merge(CLASSIC_ENTRIES, effects)


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """The rules of one table. ``Rules()`` is the classic game.

    The ``effects`` given are laid over the classic ones.

    >>> nn.Rules(tokens=5, effects={"king": 10})
    Rules(tokens=5, effects={'K': '+10'})

    Attributes:
        limit (int): The highest total allowed.
        hand_size (int): The cards in each hand.
        tokens (int): The tokens that each player starts with.
        decks (int): How many 52-card decks are shuffled together.
        jokers (int): How many jokers are added in all.
        below_zero (str): ``"allow"``, ``"clamp"`` or ``"forbid"``.
        on_stuck (str): ``"redeal"`` or ``"play_on"``.
        stuck_cost (int): The tokens that a stuck player pays.
        leader (str): ``"rotate"``, ``"loser"`` or ``"after_loser"``.
        game_end (str): ``"last_standing"`` or ``"first_out"``.
        effects (tuple[tuple[str, tuple[Effect, ...]], ...]): Pairs of a rank or
            card (``"K"``, ``"KS"``) and its alternatives.
        milestones (tuple[Milestone, ...]): In rising order.

    Raises:
        RulesError: If the rules cannot be played.
        FormatError: If an effect cannot be read.
    """

    limit: int = 99
    hand_size: int = 3
    tokens: int = 3
    decks: int = 1
    jokers: int = 0
    below_zero: BelowZero = "allow"
    on_stuck: OnStuck = "redeal"
    stuck_cost: int = 1
    leader: Leader = "rotate"
    game_end: GameEnd = "last_standing"
    effects: Entries = attrs.field(default=(), converter=_over_classic)
    milestones: tuple[Milestone, ...] = attrs.field(
        default=(), converter=in_rising_order
    )

    def __attrs_post_init__(self) -> None:
        for name, (low, high) in RANGES.items():
            number = number_between(name, getattr(self, name), low, high)
            object.__setattr__(self, name, number)
        for name in CHOICES:
            object.__setattr__(self, name, _read_choice(name, getattr(self, name)))
        _check_combination(self)

    def evolve(self, **changes: Unpack[Changes]) -> "Rules":
        """Give these rules with some options changed.

        ``effects`` are merged into the present ones; ``milestones`` replace them.

        >>> nn.presets.CHICAGO.evolve(effects={"10": "+10 or -10"})
        Rules(effects={'9': '+0 skip', '10': '+10 or -10'})
        """
        for name in changes:
            if name not in OPTIONS:
                raise TypeError(f"unknown option {name!r}; {suggest(name, OPTIONS)}")
        changes["effects"] = merge(self.effects, changes.get("effects", ()))
        return attrs.evolve(self, **changes)

    def effects_of(self, card: Card | str) -> tuple[Effect, ...]:
        """Give a card's alternatives: its own entry, or else its rank's.

        A joker has none under rules without a ``JOKER`` entry.

        >>> [str(effect) for effect in nn.Rules().effects_of("AS")]
        ['+1', '+11']
        """
        card = as_card(card)
        entries = dict(self.effects)
        return entries.get(str(card)) or entries.get(card.rank, ())

    def __repr__(self) -> str:
        shown = {name: getattr(self, name) for name in OPTIONS}
        shown["effects"] = {
            key: notation(effects)
            for key, effects in self.effects
            if (key, effects) not in CLASSIC_ENTRIES
        }
        changed = (
            f"{name}={value!r}"
            for name, value in shown.items()
            if getattr(self, name) != getattr(CLASSIC, name)
        )
        return f"Rules({', '.join(changed)})"


OPTIONS = tuple(attrs.fields_dict(Rules))


def as_card(card: Card | str) -> Card:
    if isinstance(card, str):
        return Card.parse(card)
    if not isinstance(card, Card):
        raise wrong_type("card", "a Card or text such as 'KS'", card)
    return card


def deck_of(rules: Rules) -> tuple[Card, ...]:
    """Give every card in play, in the order from which deals are shuffled."""
    return STANDARD_DECK * rules.decks + (JOKER,) * rules.jokers


def total_after(rules: Rules, effect: Effect, total: int) -> int:
    """Give the total that an effect makes, whether or not that total is legal."""
    operation = effect.operation
    if operation == "add":
        total += effect.amount
    elif operation == "set":
        total = effect.amount
    elif operation == "double_or_halve" and total % 2 == 0 and 2 * total > rules.limit:
        total //= 2
    else:
        total *= 2
    return 0 if total < 0 and rules.below_zero == "clamp" else total


def allows_total(rules: Rules, total: int) -> bool:
    return total <= rules.limit and (total >= 0 or rules.below_zero == "allow")


def _read_choice(name: str, value: object) -> str:
    text = require(name, value, str)
    choice = fold_name(text)
    if choice not in CHOICES[name]:
        raise RulesError(
            f"{name}: unknown value {quote(text)}; {suggest(text, CHOICES[name])}"
        )
    return choice


def _check_combination(rules: Rules) -> None:
    if rules.jokers and not rules.effects_of(JOKER):
        raise RulesError("jokers: there are jokers, but effects has no JOKER entry")
    for key, effects in rules.effects:
        doubles = any(effect.operation in DOUBLINGS for effect in effects)
        if doubles and rules.below_zero == "allow":
            raise RulesError(
                f"effects.{key}: doubling needs below_zero to be 'clamp' or 'forbid', "
                "or a negative total could run away for ever"
            )
    for milestone in rules.milestones:
        if milestone.total > rules.limit:
            raise RulesError(
                f"milestones: the total {milestone.total} "
                f"is above the limit of {rules.limit}"
            )


CLASSIC = Rules()
