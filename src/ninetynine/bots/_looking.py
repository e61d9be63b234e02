"""Looking one move ahead under a referee, on one deal of the hidden cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.refereeing.choosing import judge_by_offers
from ninetynine._engine.refereeing.hearing import Hearing
from ninetynine._engine.refereeing.offers import find_offers, offers_of
from ninetynine._engine.seeing.views import View
from ninetynine._engine.transition import make
from ninetynine._engine.values.events import CardPlayed
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.standings import POINTS
from ninetynine._engine.values.state import State, counter_in
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import panel_of


class Prospect(NamedTuple):
    """What a move leads to. Those that compare higher are better."""

    win: int
    points: int
    tokens: int


class Glimpse(NamedTuple):
    prospect: Prospect
    total: int
    card: Card | None  # The one that it played.


def glimpses(view: View, moves: Sequence[Play | Choice | None]) -> list[Glimpse]:
    """Try each move. ``None`` stands for doing nothing."""
    world, seat = determinize(view, seed=f"{view.ply}/{view.total}"), view.seat or 0
    found = []
    for move in moves:
        # What this deal does not offer tells nothing, for better or worse.
        game = _after(world, move) if move and is_open(world, move) else None
        played = (
            e.card for e in (game.events if game else ()) if type(e) is CardPlayed
        )
        table = game or world
        found.append(Glimpse(_prospect(table, seat), table.total, next(played, None)))
    return found


def is_open(world: State, move: Play | Choice) -> bool:
    offers = offers_of(world)
    if isinstance(move, Choice):
        return move in offers.choices.get(move.seat, ())
    return move in offers.plays


class _Guess(Hearing):
    """Stops at the first pause, as who is stuck after it depends on hidden cards."""

    is_a_guess, deals_again = True, False

    def __init__(self, world: State, move: Play | Choice) -> None:
        super().__init__(panel_of(world.rules), world, move)
        self.has_offers = True

    def waits(self, game: Draft) -> bool:
        move, minutes = self._move, self._minutes
        is_first = len(minutes.rulings) == 1 and game._memory.since_ply != game.ply
        if not (is_first and isinstance(move, Choice) and move.seat == game.turn):
            return True
        # A choice that leaves its player with no play has not saved them.
        offers = find_offers(game)
        return bool(offers.plays or offers.asked)


def _after(world: State, move: Play | Choice) -> Draft:
    verdict = judge_by_offers(world, move, panel_of(world.rules))
    return make(world, verdict, _Guess(world, move))


def _prospect(table: Draft | State, seat: int) -> Prospect:
    winners, players = table.winners, len(table.tokens)
    points = counter_in(table.counters, POINTS, players) if table.counters else ()
    return Prospect(
        win=(1 if seat in winners else -1) if winners else 0,
        # Each is a lead over the mean, in whole numbers so that ties stay ties.
        points=players * points[seat] - sum(points) if points else 0,
        tokens=players * table.tokens[seat] - sum(table.tokens),
    )
