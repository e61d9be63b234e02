"""What a referee or the host decides, as data."""

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Literal, Protocol, TypeAlias, TypeVar, final

import attrs

from ninetynine._base.arguments import (
    inside,
    number_between,
    ordered,
    pairs_of,
    require,
    whole_number,
)
from ninetynine._base.errors import RulesError
from ninetynine._base.fields import DIRECTION, stored
from ninetynine._base.shown_text import check_shown_text
from ninetynine._engine.values.moves import Move, as_seat
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._rules.card_grammar import read_card_name
from ninetynine._rules.cards import Card, as_cards
from ninetynine._rules.effects import LARGEST_HAND, MAX_AMOUNT
from ninetynine._rules.entries import Entries, EntriesLike, read_any_key, read_entries

T = TypeVar("T")
Amounts: TypeAlias = tuple[tuple[int, int], ...]
Hands: TypeAlias = tuple[tuple[int, tuple[Card, ...]], ...]
Viewers: TypeAlias = tuple[tuple[int, tuple[int, ...] | None], ...]
NewCounts: TypeAlias = tuple[tuple[str, Amounts], ...]
HandsLike: TypeAlias = Mapping[int, str | Iterable[Card | str]] | Hands

Source: TypeAlias = int | Literal["stock"]
Gifts: TypeAlias = tuple[tuple[Source, Hands], ...]


class GiftTable(Protocol):
    """``Mapping`` alone would not take a dict whose keys are of just one kind."""

    def items(self) -> Iterable[tuple[int | str, HandsLike]]: ...


STOCK: Literal["stock"] = "stock"
MAX_TOKENS = MAX_AMOUNT
MAX_COUNTERS = 16
MAX_COUNTER = 10**9
MAX_NOTE_LENGTH = 200
_LEFT_OUT = ()  # Tested by identity, as a NumPy array cannot be compared with it.


def _by_seat(
    name: str, given: object, read: Callable[[str, Any], T]
) -> tuple[tuple[int, T], ...]:
    if given is _LEFT_OUT:  # Most fields of most rulings.
        return ()
    pairs = pairs_of(name, given, "a dict by seat")
    if read in (_amount, _count) and all(
        type(seat) is type(n) is int and 0 <= n <= MAX_AMOUNT for seat, n in pairs
    ):
        return tuple(sorted(dict(pairs).items()))  # Spares a message for each seat.
    values = {whole_number(f"a seat in {name}", seat): each for seat, each in pairs}
    return tuple(
        (seat, read(f"{name}[{seat}]", values[seat])) for seat in sorted(values)
    )


def _amounts(name: str, given: object) -> Amounts:
    if given is _LEFT_OUT:
        return ()
    return tuple([pair for pair in _by_seat(name, given, _amount) if pair[1]])


def _amount(place: str, value: object) -> int:
    return number_between(place, value, 0, MAX_AMOUNT)


def _hand(place: str, given: str | Iterable[Card | str]) -> tuple[Card, ...]:
    if len(cards := as_cards(place, given)) > LARGEST_HAND:
        raise RulesError(f"{place}: a hand holds at most {LARGEST_HAND} cards")
    return cards


def _seats(place: str, given: Iterable[int]) -> tuple[int, ...]:
    listed = list(given) if isinstance(given, set | frozenset) else given
    with inside(place):
        return tuple(sorted({*map(as_seat, ordered("seats", listed, MAX_PLAYERS))}))


def _count(place: str, value: object) -> int:
    return number_between(place, value, -MAX_COUNTER, MAX_COUNTER)


# Each field has a converter of its own, as type checkers take its argument's type.
def _as_effects(effects: EntriesLike) -> Entries:
    if effects is _LEFT_OUT:
        return ()
    return tuple(sorted(read_entries(effects, read_any_key).items()))


def _as_gain(gain: Mapping[int, int] | Amounts) -> Amounts:
    return _amounts("gain", gain)


def _as_draw(draw: Mapping[int, int] | Amounts) -> Amounts:
    return _amounts("draw", draw)


def _as_pay(pay: Mapping[int, int] | Amounts) -> Amounts:
    return _amounts("pay", pay)


def _as_hands(hands: HandsLike) -> Hands:
    return _by_seat("hands", hands, _hand)


def _some_cards(place: str, given: HandsLike) -> Hands:
    hands = _by_seat(place, given, _hand)
    return hands and tuple(pair for pair in hands if pair[1])


def _as_give(give: Mapping[int | str, HandsLike] | GiftTable | Gifts) -> Gifts:
    if give is _LEFT_OUT:
        return ()
    given = dict(pairs_of("give", give, "a dict by seat"))
    from_stock = _some_cards("give.stock", given.pop(STOCK, ()))
    gifts: Gifts = (*_by_seat("give", given, _some_cards), (STOCK, from_stock))
    return tuple(pair for pair in gifts if pair[1])


def _as_discard(discard: HandsLike) -> Hands:
    return () if discard is _LEFT_OUT else _some_cards("discard", discard)


def _as_show(show: Mapping[int, Iterable[int] | None] | Viewers) -> Viewers:
    if show is _LEFT_OUT:
        return ()
    shown = _by_seat(
        "show", show, lambda place, to: None if to is None else _seats(place, to)
    )
    return shown and tuple(pair for pair in shown if pair[1] != ())


def _as_counters(counters: Mapping[str, Mapping[int, int]] | NewCounts) -> NewCounts:
    return () if counters is _LEFT_OUT else _counts_by_name("counters", counters)


def _as_secrets(secrets: Mapping[str, Mapping[int, int]] | NewCounts) -> NewCounts:
    return () if secrets is _LEFT_OUT else _counts_by_name("secrets", secrets)


@functools.lru_cache(maxsize=64)
def counter_name(spelling: str, place: str = "") -> str:
    with inside(place):
        return read_card_name(require("a name", spelling, str))


def _counts_by_name(place: str, given: object) -> NewCounts:
    named: dict[str, Amounts] = {}
    for spelling, counts in pairs_of(place, given, "a dict by name"):
        name = counter_name(spelling, place)
        if name in named:
            raise RulesError(f"{place}: {name!r} is given twice")
        named[name] = _by_seat(f"{place}.{name}", counts, _count)
    return tuple(sorted(pair for pair in named.items() if pair[1]))


def _as_winners(winners: Iterable[int]) -> tuple[int, ...]:
    return () if winners is _LEFT_OUT else _seats("winners", winners)


def _as_note(note: str | None) -> str | None:
    if note is None or not require("note", note, str):
        return None
    check_shown_text("note", note, MAX_NOTE_LENGTH)
    return str.__str__(note)


@final
@attrs.frozen(kw_only=True, repr=False)
class Ruling(Move):
    """What a referee decides. It is also a move, which only the host can make.

    Every field may be left out, and they take hold in the order below. Give each table
    as a dict, as in ``gain={0: 1}``. It is kept as a tuple of pairs.

    >>> state = nn.new_game(2, rules=nn.Rules(rulings=True))
    >>> nn.apply(state, nn.referee.Ruling(gain={0: 2}, note="Well played!")).tokens
    (5, 3)

    Attributes:
        limit (int | None): The limit from now on.
        effects (tuple): What cards do from now on, written as in a rule file. A named
            card's key is ``"[name]"``.
        total (int | None): The new total.
        gain (tuple): The tokens that each seat wins, up to 9,999 in all. A player who
            was out is in the game again, from the next deal.
        hands (tuple): A new hand of up to 21 cards for each seat. The cards come from
            those seats' old hands, and then from the stock. Any left over go under it.
        give (tuple): For each seat, or ``"stock"``, the cards that it gives to each
            other seat. They all move at once, and go last in their new hands.
        draw (tuple): How many cards each seat draws. A seat with tokens that gets a
            card in any of these ways is in the round again, unless that is over.
        discard (tuple): The cards that each seat puts on the discard pile, face up and
            with no effect.
        show (tuple): For each seat, the seats that see its hand, or ``None`` for all.
        pay (tuple): The tokens that each seat loses. Nobody pays more than they have.
        counters (tuple): By a counter's name, its new value for each seat.
        secrets (tuple): As ``counters``, but in no view and no event.
        direction (int | None): The direction of play: 1 or -1.
        turn (int | None): Who is to play. If the turn moves, a duty to play twice
            lapses.
        end_round (bool): Whether the round ends.
        winners (tuple[int, ...]): The seats that win. The game ends at once.
        note (str | None): Up to 200 characters that everyone sees.
    """

    _since: ClassVar[int] = 3
    limit: int | None = None
    effects: Entries = attrs.field(default=(), converter=_as_effects)
    total: int | None = None
    gain: Amounts = attrs.field(default=(), converter=_as_gain)
    hands: Hands = attrs.field(default=(), converter=_as_hands)
    give: Gifts = attrs.field(default=(), converter=_as_give, metadata=stored(since=5))
    draw: Amounts = attrs.field(default=(), converter=_as_draw)
    discard: Hands = attrs.field(default=(), converter=_as_discard)
    show: Viewers = attrs.field(default=(), converter=_as_show)
    pay: Amounts = attrs.field(default=(), converter=_as_pay)
    counters: NewCounts = attrs.field(default=(), converter=_as_counters)
    secrets: NewCounts = attrs.field(
        default=(), converter=_as_secrets, metadata=stored(since=5)
    )
    direction: int | None = attrs.field(default=None, metadata=DIRECTION)
    turn: int | None = None
    end_round: bool = False
    winners: tuple[int, ...] = attrs.field(default=(), converter=_as_winners)
    note: str | None = attrs.field(
        default=None, converter=_as_note, metadata=stored(holds="note")
    )

    def __attrs_post_init__(self) -> None:
        for name in "limit", "total", "direction", "turn":
            if (number := getattr(self, name)) is not None and type(number) is not int:
                object.__setattr__(self, name, whole_number(name, number))
        if self.direction not in (None, 1, -1):
            raise RulesError("direction must be 1 or -1")
        require("end_round", self.end_round, bool)

    def __str__(self) -> str:
        return "ruling"

    def __repr__(self) -> str:
        values = (
            (f.name, getattr(self, f.name), f.default) for f in attrs.fields(Ruling)
        )
        given = (f"{name}={value!r}" for name, value, usual in values if value != usual)
        return f"Ruling({', '.join(given)})"
