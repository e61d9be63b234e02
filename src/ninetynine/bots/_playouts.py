"""Trying a play out: deal the hidden cards at random, and let bots end the round."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from itertools import count, dropwhile
from typing import NamedTuple

from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.drawing import due_draw
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.play.payments import is_decided
from ninetynine._engine.seeing.views import View, view
from ninetynine._engine.transition import apply
from ninetynine._engine.values.events import RoundEnded, TokensLost
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.state import State
from ninetynine.bots._choosing import share_of
from ninetynine.bots._instant import HeuristicBot

_GUIDE = HeuristicBot()
HORIZON = 2_000  # Longer than a round under any preset.
SHORT_HORIZON = 100
_ENDLESS_AFTER = 3  # Playouts, if none of them has ended.


class Outcome(NamedTuple):
    share: float  # Of the win, or else of the tokens.
    has_paid: bool
    moves: int


class Budget(NamedTuple):
    """When to stop dealing. Both are counts, so that an answer can be repeated."""

    deals: int
    moves: float


class Trial(NamedTuple):
    """How a play did, in totals over all the deals."""

    deals: int
    share: float
    payments: float
    squares: float  # Of the gaps between its share and that of the first play.


def candidates(view: View) -> list[Play]:
    """Give one of each kind of legal play, with ``HeuristicBot``'s choice first."""
    kinds: dict[object, Play] = {}
    for play in (_GUIDE(view), *view.legal_moves):
        if isinstance(play, Play):
            kinds.setdefault(kind_of(play, view.rules), play)
    return list(kinds.values())


def luck_of(seed: str, view: View) -> int:
    """Give 64 random bits that are fixed by a seed and a view."""
    seen = (*view.hand, *view.discard[-2:])
    text = f"{view.seat} {view.ply} {view.total} {' '.join(map(str, seen))}:{seed}"
    return int.from_bytes(hashlib.shake_256(text.encode()).digest(8))


def worlds(view: View, luck: int) -> Iterator[State]:
    return (determinize(view, seed=f"{luck}/{number}") for number in count())


def outcome(world: State, play: Play, horizon: int) -> Outcome:
    """Follow a play with up to ``horizon`` moves, since some rounds never end."""
    seat, state = world.turn, apply(world, play)
    for _ in range(horizon):
        if state.is_over or state.round > world.round or not state.tokens[seat]:
            break
        state = apply(state, due_draw(state) or _GUIDE(view(state, state.turn)))
    # The move that ends a round deals the next, in which a player may be stuck at once.
    tokens = [*state.tokens]
    for event in dropwhile(lambda each: type(each) is not RoundEnded, state.events):
        if isinstance(event, TokensLost):
            tokens[event.seat] += event.amount
    share = share_of(tokens, seat, is_decided(state.rules, tuple(tokens)))
    return Outcome(share, tokens[seat] < world.tokens[seat], state.ply - world.ply)


def trials(
    view: View, plays: Sequence[Play], luck: int, budget: Budget, most: int = HORIZON
) -> list[Trial]:
    """Try all the plays on each deal, following each for at ``most`` so many moves."""
    totals = [Trial(0, 0, 0, 0)] * len(plays)
    moves, tried, has_ended = 0, 0, False
    for deals, world in enumerate(worlds(view, luck), 1):
        for index, play in enumerate(plays):
            horizon = most if has_ended or tried < _ENDLESS_AFTER else SHORT_HORIZON
            share, has_paid, length = outcome(world, play, horizon)
            has_ended |= length <= horizon
            moves, tried = moves + length, tried + 1
            if not index:
                par = share
            _, shares, payments, squares = totals[index]
            totals[index] = Trial(
                deals, shares + share, payments + has_paid, squares + (share - par) ** 2
            )
        if deals == budget.deals or moves >= budget.moves:
            break
    return totals


def best_first(plays: list[Play], trials: list[Trial]) -> list[tuple[Play, Trial]]:
    # Rounded, so that the order of adding cannot break a tie.
    pairs = zip(plays, trials, strict=True)
    return sorted(pairs, key=lambda pair: -round(pair[1].share / pair[1].deals, 9))


def is_surely_better(trial: Trial, first: Trial, standard_errors: float) -> bool:
    """Tell whether a play clearly beat the first one that was tried with it."""
    return trial.share - first.share > standard_errors * math.sqrt(trial.squares)
