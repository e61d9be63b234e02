"""Trying a play out: deal the hidden cards at random, and let bots end the round."""

import hashlib
import math
from collections.abc import Sequence
from itertools import chain, count, dropwhile
from typing import NamedTuple, TypeAlias

from ninetynine._base.arguments import require
from ninetynine._engine.play.drawing import due_draw
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.play.payments import is_decided
from ninetynine._engine.refereeing.asking import guessing
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.seeing.views import View, view_with_no_signs
from ninetynine._engine.transition import apply, check
from ninetynine._engine.values.events import RoundEnded, TokensLost, TotalChanged
from ninetynine._engine.values.moves import Choice, Move, Play
from ninetynine._engine.values.shuffle import shuffled
from ninetynine._engine.values.standings import POINTS, side_of
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import STUCK, referee_missing
from ninetynine._rules.rules import panel_of
from ninetynine.bots._choosing import share_of
from ninetynine.bots._instant import HeuristicBot, usual_move
from ninetynine.bots._looking import (
    MOST_DEALS,
    fitting_deal,
    is_open,
    with_the_others_answers,
)

Tried: TypeAlias = Play | Choice

HORIZON = 2_000  # Longer than a round under any preset.
SHORT_HORIZON = 100
_ENDLESS_AFTER = 3  # Playouts, if none of them has ended.
_COST_UNDER_A_REFEREE = 4  # Of a move, against one with none.
MOST_OVERSPENT = 2  # Times the budget, to give every move one playout.
# So many plays, or choices, on offer cost as much to list and weigh as a move does.
_PLAYS_IN_A_MOVE, _CHOICES_IN_A_MOVE = 8, 1
_FEWEST_PLAYOUTS = 4  # No one playout may spend more of the budget than its share.
_COST_OF_A_FAILED_DEAL = 100
_WIN_IN_POINTS = 1_000  # For a win that no lead in points stands for.


class Playout(NamedTuple):
    share: float  # Of the win, or else of the tokens.
    has_paid: bool
    moves: int
    cost: int  # In moves of the classic game.
    lead: int | None = None  # In points, over the best other seat, if anyone has any.
    verdict: int = 0  # 1 or -1 for a win or a loss that the lead does not show.


class Budget(NamedTuple):
    """When to stop dealing. Both are counts, so that an answer can be repeated."""

    deals: int
    moves: float


class Trial(NamedTuple):
    """How a play did, in totals over all the deals."""

    deals: int
    share: float  # In a game for points, the lead.
    payments: float
    squares: float  # Of the gaps between its share and that of the first play.
    points: float | None = None


def candidates(view: View) -> list[Tried]:
    """Give one of each kind of move, with ``HeuristicBot``'s choice first."""
    if absent := panel_of(require("view", view, View).rules).absent:
        raise referee_missing(absent)
    kinds: dict[object, Tried] = {}
    for move in (HeuristicBot()(view), *view.legal_moves, *view.choices):
        kinds.setdefault(kind_of(move, view.rules), move)
    return list(kinds.values())


def luck_of(seed: str, view: View) -> int:
    """Give 64 random bits that are fixed by a seed and a view."""
    seen = (*view.hand, *view.discard[-2:])
    text = f"{view.seat} {view.ply} {view.total} {' '.join(map(str, seen))}:{seed}"
    return int.from_bytes(hashlib.shake_256(text.encode()).digest(8))


def _cost_of(state: State) -> int:
    """Give what the move that made a state cost, in moves of the classic game."""
    cost = len(state._plays) // _PLAYS_IN_A_MOVE
    if not state.rules.referee:
        return 1 + cost
    choices = sum(map(len, offers_of(state).choices.values()))
    return _COST_UNDER_A_REFEREE + cost + choices // _CHOICES_IN_A_MOVE


def _starts_afresh(state: State) -> bool:
    """Tell whether a ruling has done what the end of a round does, but for the deal."""
    has_paid = TokensLost in map(type, state.events)
    return has_paid and TotalChanged(state.rules.start_total) in state.events


def outcome(world: State, seat: int, move: Tried, horizon: int, most: float) -> Playout:
    """Follow a move with up to ``horizon`` more, since some rounds never end."""
    has_referee = bool(world.rules.referee)
    # An action can depend on hidden cards, so this deal may not offer the move.
    is_shut = has_referee and not is_open(world, move) and check(world, move)
    state, cost = world if is_shut else apply(world, move), 0
    for _ in range(horizon):
        if state.is_over or state.round > world.round or cost > most:
            break
        if has_referee and state is not world and _starts_afresh(state):
            break
        if not (state.tokens[seat] or has_referee):  # A referee may bring them back.
            break
        cost += _cost_of(state)
        state = apply(state, due_draw(state) or _guided(state))
    cost += _cost_of(state)
    # The move that ends a round deals the next, in which a player may be stuck at once.
    tokens = [*state.tokens]
    for event in dropwhile(lambda each: type(each) is not RoundEnded, state.events):
        if isinstance(event, TokensLost):
            tokens[event.seat] += event.amount
    has_paid, moves = tokens[seat] < world.tokens[seat], state.ply - world.ply
    winners = state.winners if has_referee and state.round == world.round else ()
    side, is_over = side_of(world, seat), is_decided(state.rules, tuple(tokens))
    if winners:
        share = len({*side} & {*winners}) / len(winners)
    else:
        share = sum(share_of(tokens, each, is_over) for each in side)
    if not has_referee:
        return Playout(share, has_paid, moves, cost)
    points = state.counter(POINTS)
    sides = {side_of(world, each) for each in range(len(points))} - {side}
    best = max((sum(points[s] for s in each) for each in sides), default=0)
    has_points, lead = any(points), sum(points[each] for each in side) - best
    verdict = (1 if seat in winners else -1) if winners else 0
    if moves > 1 and verdict * lead >= 0:
        verdict = 0
    return Playout(share, has_paid, moves, cost, lead if has_points else None, verdict)


def _guided(state: State) -> Move:
    """Move as the usual bot would without looking ahead, but never give in early."""
    seen = view_with_no_signs(state, state.waiting_for[0])
    if seen.legal_moves or len(seen.choices) == 1:
        return usual_move(seen)
    ways_out = [choice for choice in seen.choices if choice.action != STUCK]
    return shuffled(ways_out, state.seed, state.ply)[0]


def trying_order(count: int, luck: int) -> list[int]:
    """Mix all but the first, so that a range which is cut short is tried all along."""
    return [0, *shuffled(range(1, count), str(luck), 0)]


def trials(
    view: View, plays: Sequence[Tried], luck: int, budget: Budget, most: int = HORIZON
) -> list[Trial]:
    """Try all the moves on each deal, following each for at ``most`` so many more."""
    results: list[list[Playout]] = [[] for _ in plays]
    seat, share = view.seat or 0, budget.moves / _FEWEST_PLAYOUTS
    moves, tried, has_ended = 0, 0, False
    order = trying_order(len(plays), luck)
    for deals in count(1):
        made: dict[int, Playout] = {}
        is_whole = False
        with guessing():
            world, dealt = fitting_deal(view, f"{luck}/{deals - 1}", MOST_DEALS)
            if view.rules.referee:
                moves += (1 + dealt) * _cost_of(world)
                world = with_the_others_answers(world, seat)
            for index in order:
                if not results[0] and made and moves >= MOST_OVERSPENT * budget.moves:
                    break  # The rest go untried.
                horizon = most if has_ended or tried < _ENDLESS_AFTER else SHORT_HORIZON
                made[index] = outcome(world, seat, plays[index], horizon, share)
                has_ended |= made[index].moves <= horizon
                moves, tried = moves + made[index].cost, tried + 1
            is_whole = True
        # A deal on which a rule fails is left out for every move.
        for index in made if is_whole else ():
            results[index].append(made[index])
        moves += 0 if is_whole else _COST_OF_A_FAILED_DEAL
        if deals == budget.deals or moves >= budget.moves:
            break
    is_for_points = any(each.lead is not None for each in chain(*results))
    return [_summed(outcomes, results[0], is_for_points) for outcomes in results]


def _summed(
    outcomes: list[Playout], first: list[Playout], is_for_points: bool
) -> Trial:
    def worth(each: Playout) -> float:
        lead = (each.lead or 0) + _WIN_IN_POINTS * each.verdict
        return lead if is_for_points else each.share

    gaps = (worth(a) - worth(b) for a, b in zip(outcomes, first, strict=False))
    return Trial(
        deals=len(outcomes),
        share=sum(map(worth, outcomes)),
        payments=sum(each.has_paid for each in outcomes),
        squares=sum(gap**2 for gap in gaps),
        points=sum(each.lead or 0 for each in outcomes) if is_for_points else None,
    )


def best_first(plays: list[Tried], trials: list[Trial]) -> list[tuple[Tried, Trial]]:
    # Rounded, so that the order of adding cannot break a tie.
    pairs = zip(plays, trials, strict=True)
    return sorted(pairs, key=lambda pair: -round(_mean_share(pair[1]), 9))


def _mean_share(trial: Trial) -> float:
    return trial.share / trial.deals if trial.deals else -math.inf


def is_surely_better(trial: Trial, first: Trial, standard_errors: float) -> bool:
    """Tell whether a play clearly beat the first one that was tried with it."""
    gain = trial.share - first.share if trial.deals else 0
    return gain > standard_errors * math.sqrt(trial.squares)
