"""A game's history."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias, final

import attrs

from ninetynine._base.arguments import (
    number_between,
    pairs_of,
    quote,
    require,
    whole_number,
    wrong_type,
)
from ninetynine._base.errors import IllegalMoveError, RulesError
from ninetynine._base.fields import stored
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.transition import apply_for_record, replay_move
from ninetynine._engine.values.moves import Join, Move, not_a_move
from ninetynine._engine.values.ruled import MOVE_TYPES, Ruled
from ninetynine._engine.values.state import State

Tags: TypeAlias = tuple[tuple[str, str], ...]

MAX_TAGS = 64
MAX_TAG_LENGTH = 1_000


def _as_start(start: State) -> State:
    return require("start", start, State)


def _as_moves(moves: Iterable[Move]) -> tuple[Move, ...]:
    if isinstance(moves, str | set | frozenset) or not isinstance(moves, Iterable):
        raise wrong_type("moves", "a list of moves", moves)
    moves = tuple(moves)
    if not set(MOVE_TYPES).issuperset(map(type, moves)):
        index = [type(move) in MOVE_TYPES for move in moves].index(False)
        raise not_a_move(f"moves[{index}]", moves[index])
    return moves


def _as_tags(tags: Mapping[str, str] | Tags) -> Tags:
    pairs = pairs_of("tags", tags, "a table of names and texts")
    if len(pairs) > MAX_TAGS:
        raise RulesError(f"too many tags: the most allowed is {MAX_TAGS}")
    return tuple(sorted({_tag_text(name): _tag_text(t) for name, t in pairs}.items()))


def _tag_text(text: str) -> str:
    if len(require("a tag's name or text", text, str)) > MAX_TAG_LENGTH:
        raise RulesError(f"tags: {quote(text)} has over {MAX_TAG_LENGTH:,} characters")
    if re.search("[\ud800-\udfff]", text):
        raise RulesError("tags: a lone surrogate is not text")
    return str.__str__(text)


@final
@attrs.frozen
class Record:
    """A whole game: where it started, and every move since. It holds the seed.

    >>> dict(nn.Record(nn.new_game(2), tags={"place": "Shiraz"}).tags)
    {'place': 'Shiraz'}

    Attributes:
        start (State): The first state.
        moves (tuple[Move, ...]): The moves, in order. Under a referee each is kept as
            a :class:`~ninetynine.referee.Ruled`, which replays with no code.
        tags (tuple[tuple[str, str], ...]): A host's own text by name, such as the
            date. Give a dict of up to 64, each of up to 1,000 characters.
    """

    start: State = attrs.field(converter=_as_start)
    moves: tuple[Move, ...] = attrs.field(default=(), converter=_as_moves)
    tags: Tags = attrs.field(
        default=(),
        converter=_as_tags,
        kw_only=True,
        metadata=stored(holds="tags", since=3),
    )

    def __attrs_post_init__(self) -> None:
        if self.start.rules.referee and {*map(type, self.moves)} - {Ruled}:
            object.__setattr__(self, "moves", tuple(move for move, _ in _steps(self)))


def replay(record: Record) -> Iterator[State]:
    """Yield a record's start and then the state after each move, lazily.

    >>> record = nn.Record(nn.new_game(3), [nn.Forfeit(2), nn.Forfeit(0)])
    >>> [state.tokens for state in nn.replay(record)]
    [(3, 3, 3), (3, 3, 0), (0, 3, 0)]

    Raises:
        IllegalMoveError: On reaching a move that cannot be played, which it names.
    """
    return _states(require("record", record, Record))


def history(record: Record, seat: int | None, *, since: int = 0) -> Iterator[View]:
    """Yield a seat's view of each state whose ``ply`` is ``since`` or more, lazily.

    This catches a returning player up: pass one more than the last ``ply`` they saw.
    Until a latecomer joins, their views are a spectator's.

    >>> record = nn.Record(nn.new_game(3), [nn.Forfeit(2), nn.Forfeit(0)])
    >>> [view.tokens for view in nn.history(record, 1, since=1)]
    [(3, 3, 0), (0, 3, 0)]

    Raises:
        RulesError: If the table has no such seat.
        IllegalMoveError: On reaching a move that cannot be played, which it names.
    """
    states, since = replay(record), whole_number("since", since)
    if seat is not None:
        seat = number_between("seat", seat, 0, len(names_in(record)) - 1)
    return (view_if_seated(state, seat) for state in states if state.ply >= since)


def view_if_seated(state: State, seat: int | None) -> View:
    return view(state, seat if seat in range(len(state.names)) else None)


def names_in(record: Record) -> tuple[str, ...]:
    """Give every player's name, latecomers included."""
    moves = (each.move if isinstance(each, Ruled) else each for each in record.moves)
    return (*record.start.names, *(m.name for m in moves if isinstance(m, Join)))


def last_state(record: Record) -> State:
    for state in _states(record):  # noqa: B007
        pass
    return state


def _states(record: Record) -> Iterator[State]:
    yield record.start
    yield from (state for _, state in _steps(record))


def _steps(record: Record) -> Iterator[tuple[Move, State]]:
    state = record.start
    for index, move in enumerate(record.moves):
        try:
            if state.rules.referee and not isinstance(move, Ruled):
                move, state = apply_for_record(state, move)
            else:
                state = replay_move(state, move)
        except IllegalMoveError as error:
            error.args = (
                f"moves[{index}]: move {index + 1} ({move}) is illegal. {error}",
            )
            raise
        yield move, state
