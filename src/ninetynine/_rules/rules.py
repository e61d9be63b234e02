"""A table's house rules, as one validated value."""

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, cast, final

import attrs

from ninetynine._base.errors import RulesError
from ninetynine._base.fields import (
    check_options,
    checked_option,
    declared_fields,
    option,
    stored,
)
from ninetynine._base.problems import at, problem
from ninetynine._base.spelling import suggest
from ninetynine._rules.alternatives import short_notation
from ninetynine._rules.cards import JOKER, STANDARD_PACK, Card, as_card, named_card
from ninetynine._rules.effects import DOUBLINGS, MAX_AMOUNT, MAX_HAND_SIZE, Effect
from ninetynine._rules.entries import (
    CLASSIC_ENTRIES,
    Entries,
    EntriesLike,
    merge,
    read_without,
)
from ninetynine._rules.milestones import Milestone, in_rising_order
from ninetynine._rules.named_cards import NamedCards, NamedCardsLike, merge_cards
from ninetynine._rules.referees import (
    KEPT_WITHOUT_CODE,
    Panel,
    Referees,
    Rule,
    as_referee,
    belongs_to_a_preset,
    panel_for,
    with_kept,
)

BelowZero: TypeAlias = Literal["allow", "clamp", "forbid"]
OnStuck: TypeAlias = Literal["redeal", "play_on", "reset"]
Leader: TypeAlias = Literal["rotate", "loser", "after_loser"]
GameEnd: TypeAlias = Literal["last_standing", "first_out"]
TwiceDraw: TypeAlias = Literal["between", "after"]
Drawing: TypeAlias = Literal["auto", "manual"]

MAX_DECK_SIZE = 500
MAX_ALTERNATIVES_IN_ALL = 1_024


class Changes(TypedDict, total=False):
    """The options again, as type checkers cannot take ``evolve``'s from the class."""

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
    cards: NamedCardsLike
    without: Iterable[Card | str | int]
    start_total: int
    turn_up: bool
    twice_draw: TwiceDraw
    drawing: Drawing
    bust: bool
    wrong_call_cost: int
    penalties: bool
    rulings: bool
    referee: Referees


def _as_given(effects: EntriesLike) -> Entries:
    return cast(Entries, effects)  # They are read once the limit is known.


def _as_named_cards(cards: NamedCardsLike) -> NamedCards:
    return merge_cards((), cards)


class _WithPanel:
    __slots__ = ("_panel",)  # A cache, and so no field.

    def __reduce__(self) -> tuple[object, ...]:
        rules = cast(Rules, self)
        return _unpickled, (_pickled_options(rules), rules.referee)


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules(_WithPanel):
    """The rules of one table. ``Rules()`` is the classic game.

    Give ``effects`` and ``cards`` as dicts, written as in a rule file. A rank that you
    leave out keeps its classic effect.

    >>> nn.Rules(tokens=5, effects={"king": 10})
    Rules(tokens=5, effects={'K': '+10'})

    Attributes:
        limit (int): The highest total allowed.
        hand_size (int): The cards dealt to each player.
        tokens (int): The tokens that each player starts with.
        decks (int): How many 52-card packs are shuffled together.
        jokers (int): How many jokers are added in all.
        below_zero (str): ``"allow"``, ``"clamp"`` or ``"forbid"``.
        on_stuck (str): ``"redeal"``, ``"play_on"`` or ``"reset"``.
        stuck_cost (int): The tokens that a stuck player pays.
        leader (str): ``"rotate"``, ``"loser"`` or ``"after_loser"``.
        game_end (str): ``"last_standing"`` or ``"first_out"``.
        effects (tuple[tuple[str, tuple[Effect, ...]], ...]): Each rank or card
            (``"K"``, ``"KS"``) with its alternatives.
        milestones (tuple[Milestone, ...]): Totals that cost tokens, in rising order.
        cards (tuple[tuple[str, int, tuple[Effect, ...]], ...]): Each named card's
            name, count and alternatives.
        without (tuple[str, ...]): The ranks and cards taken out of every pack.
        start_total (int): Where each round's total starts.
        turn_up (bool): Whether a number card is turned up to start the total.
        twice_draw (str): Whether the draw for the first of two cards comes
            ``"between"`` them or ``"after"``.
        drawing (str): ``"auto"``, or ``"manual"`` for draws that can be forgotten.
        bust (bool): Whether a play over the limit makes its player stuck, and is
            not refused.
        wrong_call_cost (int): What a wrong call costs. At 0 it is refused.
        penalties (bool): Whether the host may fine a player.
        rulings (bool): Whether the host may make rulings by hand.
        referee (tuple[~ninetynine.referee.Rule, ...]): The house rules that are code.
            Give a function, a built-in rule's name, or a list of them.

    Raises:
        RulesError: If the rules cannot be played.
        FormatError: If an effect cannot be read.
    """

    limit: int = option(99, range=(1, MAX_AMOUNT), is_common=True)
    hand_size: int = option(3, range=(1, MAX_HAND_SIZE), is_common=True)
    tokens: int = option(3, range=(1, 1_000), is_common=True)
    decks: int = option(1, range=(0, 8), later_values={0: 2})
    jokers: int = option(0, range=(0, 32))
    below_zero: BelowZero = option("allow")
    on_stuck: OnStuck = option("redeal", later_values={"reset": 2}, is_common=True)
    stuck_cost: int = option(1, range=(1, MAX_AMOUNT))
    leader: Leader = option("rotate")
    game_end: GameEnd = option("last_standing")
    effects: Entries = attrs.field(
        default=(), converter=_as_given, metadata=stored(holds="entries")
    )
    milestones: tuple[Milestone, ...] = attrs.field(
        default=(), converter=in_rising_order
    )
    cards: NamedCards = attrs.field(
        default=(), converter=_as_named_cards, metadata=stored(since=2)
    )
    without: tuple[str, ...] = attrs.field(
        default=(), converter=read_without, metadata=stored(holds="ranks", since=2)
    )
    start_total: int = option(0, range=(0, MAX_AMOUNT), since=2)
    turn_up: bool = option(False, since=2, is_told_if_set=True)
    twice_draw: TwiceDraw = option("between", since=2, is_told_if_set=True)
    drawing: Drawing = option("auto", since=2, is_told_if_set=True)
    bust: bool = option(False, since=2, is_told_if_set=True)
    wrong_call_cost: int = option(
        0, range=(0, MAX_AMOUNT), since=2, is_told_if_set=True
    )
    penalties: bool = option(False, since=2, is_for_host=True, is_told_if_set=True)
    rulings: bool = option(False, since=3, is_for_host=True, is_told_if_set=True)
    referee: tuple[Rule, ...] = attrs.field(
        default=(), converter=as_referee, metadata=stored(holds="rules", since=4)
    )

    def __attrs_post_init__(self) -> None:
        check_options(self)
        effects = merge(CLASSIC_ENTRIES, self.effects, self.limit)
        object.__setattr__(self, "effects", effects)
        _check_deck(self)
        _check_effects(self)
        _check_totals(self)
        if len(self.referee) > 1 or any(each.is_own for each in self.referee):
            panel_of(self)  # It refuses two actions of one name.

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card in play, in the order from which deals are shuffled."""
        gone = set(self.without)
        pack = [c for c in STANDARD_PACK if c.rank not in gone and str(c) not in gone]
        deck = pack * self.decks + [JOKER] * self.jokers
        for name, count, _ in self.cards:
            deck += [named_card(name)] * count
        return tuple(deck)

    @property
    def omitted(self) -> tuple[str, ...]:
        """What means nothing to players under these rules, such as ``"tokens"``."""
        return panel_of(self).omitted

    @property
    def mistakes_cost(self) -> bool:
        """Whether a wrong card or call costs tokens. If so, show no totals or hints."""
        return self.bust or self.wrong_call_cost > 0

    def evolve(self, **changes: Unpack[Changes]) -> "Rules":
        """Give these rules with some options changed.

        ``effects`` and ``cards`` are merged into the present ones; ``milestones``,
        ``without`` and ``referee`` replace them. A preset's own referee stays.

        >>> nn.presets.CHICAGO.evolve(effects={"10": "+10 or -10"})
        Rules(effects={'9': '+0 skip', '10': '+10 or -10'})
        """
        for name in changes:
            if name not in OPTIONS:
                raise TypeError(f"unknown option {name!r}; {suggest(name, OPTIONS)}")
        limit = changes.get("limit", self.limit)
        changes["effects"] = merge(self.effects, changes.get("effects", ()), limit)
        changes["cards"] = merge_cards(self.cards, changes.get("cards", ()))
        if "referee" in changes:
            kept = filter(belongs_to_a_preset, self.referee)
            changes["referee"] = [*kept, *as_referee(changes["referee"])]
        return attrs.evolve(self, **changes)

    def effects_of(self, card: Card | str) -> tuple[Effect, ...]:
        """Give a card's alternatives: its own entry, or else its rank's.

        The result is empty if the card is unplayable, or has no entry.

        >>> [str(effect) for effect in nn.Rules().effects_of("AS")]
        ['+1', '+11']
        """
        card = as_card(card)
        if card.name:
            return next((each for name, _, each in self.cards if name == card.name), ())
        entries = dict(self.effects)
        return entries.get(str(card), entries.get(card.rank, ()))

    def __repr__(self) -> str:
        shown = {name: getattr(self, name) for name in OPTIONS}
        shown["effects"] = {
            key: short_notation(effects)
            for key, effects in self.effects
            if (key, effects) not in CLASSIC_ENTRIES
        }
        shown["cards"] = {
            name: {"count": count, "effect": short_notation(effects)}
            for name, count, effects in self.cards
        }
        changed = (
            f"{name}={value!r}"
            for name, value in shown.items()
            if getattr(self, name) != getattr(CLASSIC, name)
        )
        return f"Rules({', '.join(changed)})"


OPTIONS = {field.name: field for field in declared_fields(Rules)}
# Those that are a number, a switch or a choice.
PLAIN_OPTIONS = {k: f for k, f in OPTIONS.items() if isinstance(f.default, int | str)}


def panel_of(rules: Rules) -> Panel:
    """Give the rules' functions. Never cache these by the rules, which hide code."""
    panel: Panel | None = getattr(rules, "_panel", None)
    if panel is None:
        object.__setattr__(rules, "_panel", panel := panel_for(rules.referee))
    return panel


# Every pickled state has its rules, and checking those would be most of the work.
@functools.lru_cache(maxsize=32)
def _pickled_options(rules: Rules) -> bytes:
    import pickle  # Slow to import.

    return pickle.dumps(
        {name: getattr(rules, name) for name in OPTIONS} | {"referee": ()}
    )


@functools.lru_cache(maxsize=32)
def _without_own_code(options: bytes, referee: tuple[Rule, ...]) -> Rules:
    import pickle

    return copy_of(CLASSIC, **pickle.loads(options) | {"referee": referee})


def _unpickled(options: bytes, referee: tuple[Rule, ...]) -> Rules:
    if any(rule.is_own for rule in referee):  # Equal rules may hold other code.
        return copy_of(_without_own_code(options, ()), referee=referee)
    return _without_own_code(options, referee)


def read_with_kept(data: Mapping[str, Any], read: Callable[[Any], Rules]) -> Rules:
    """Read rules, and then what JSON keeps of the own rules in place of their code."""
    rules = read({key: data[key] for key in data if key not in KEPT_WITHOUT_CODE})
    for key in filter(data.__contains__, KEPT_WITHOUT_CODE):
        rules = copy_of(rules, referee=with_kept(rules.referee, key, data[key]))
    return rules


def as_ruled(rules: Rules, **changes: object) -> Rules:
    """Give rules with another limit or other entries, which are already read.

    A record may hold thousands of such changes, and ``evolve`` would read all again.
    """
    made = copy_of(rules, **changes)
    checked_option(OPTIONS["limit"], made.limit)
    _check_effects(made)
    _check_totals(made)
    return made


def copy_of(rules: Rules, **changes: object) -> Rules:
    made = object.__new__(Rules)
    for name in vars(Rules)["__slots__"]:
        if name != "__weakref__":
            kept = getattr(rules, name) if name in OPTIONS else None  # Or the hash.
            object.__setattr__(made, name, changes.get(name, kept))
    return made


def has_rulings(rules: Rules) -> bool:
    """Tell whether a referee or the host can rule, and so make almost any state."""
    return rules.rulings or bool(rules.referee)


def keys_in_deck(cards: Iterable[Card]) -> set[str]:
    """Give every rank and card of the deck, as an entry's key."""
    deck = set(cards)
    return {*map(str, deck), *(str(card.rank) for card in deck if not card.name)}


def too_few_cards(rules: Rules, players: int, cards: int) -> str | None:
    needed = players * rules.hand_size + 1
    if cards >= needed:
        return None
    return problem(
        "few_cards", players=players, size=rules.hand_size, needed=needed, count=cards
    )


def entries_by_key(rules: Rules) -> dict[str, tuple[Effect, ...]]:
    """Give each entry by its key in a ruling: ``"K"``, ``"KS"`` or ``"[name]"``."""
    return dict(rules.effects) | {f"[{name}]": each for name, _, each in rules.cards}


def entries_by_place(rules: Rules) -> dict[str, tuple[Effect, ...]]:
    entries = {f"effects.{key}": effects for key, effects in rules.effects}
    return entries | {f"cards.{name}": effects for name, _, effects in rules.cards}


def entries_in_play(rules: Rules) -> dict[str, tuple[Effect, ...]]:
    """Give, by its place in a rule file, each entry that some card of the deck uses."""
    entries, used = entries_by_place(rules), set()
    for card in set(rules.deck):
        own = f"cards.{card.name}" if card.name else f"effects.{card}"
        used.add(own if own in entries else f"effects.{card.rank}")
    return {place: effects for place, effects in entries.items() if place in used}


def _check_deck(rules: Rules) -> None:
    size = len(rules.deck)
    if size > MAX_DECK_SIZE:
        raise RulesError(
            at("cards", problem("big_deck", count=size, most=MAX_DECK_SIZE))
        )
    if fault := too_few_cards(rules, 2, size):
        key = "without" if rules.decks else "cards" if rules.cards else "decks"
        raise RulesError(at(key, fault))
    if rules.jokers and str(JOKER) not in dict(rules.effects):
        raise RulesError(at("jokers", problem("no_joker_entry")))


def _check_effects(rules: Rules) -> None:
    entries = entries_by_place(rules)
    if (count := sum(map(len, entries.values()))) > MAX_ALTERNATIVES_IN_ALL:
        fault = problem("most_in_all", count=count, most=MAX_ALTERNATIVES_IN_ALL)
        raise RulesError(at("effects", fault))
    for place, effects in entries.items():
        for effect in effects:
            if reason := fault_in_effect(rules, effect):
                raise RulesError(at(place, reason))


def fault_in_effect(rules: Rules, effect: Effect) -> str | None:
    goes_negative, text = rules.below_zero == "allow", f"'{effect}'"
    if effect.operation in DOUBLINGS and goes_negative:
        return problem("doubling")
    if (effect.from_total or 0) > rules.limit:
        return problem("from_over_limit", effect=text, limit=rules.limit)
    if effect.below_total == 0 and not goes_negative:
        return problem("below_the_floor", effect=text, value=repr(rules.below_zero))
    return None


def _check_totals(rules: Rules) -> None:
    # The highest says how far the limit must rise.
    totals = [("milestones", milestone.total) for milestone in rules.milestones[-1:]]
    for place, total in ("start_total", rules.start_total), *totals:
        if total > rules.limit:
            fault = problem("over_limit", total=total, limit=rules.limit)
            raise RulesError(at(place, fault))


CLASSIC = Rules()
