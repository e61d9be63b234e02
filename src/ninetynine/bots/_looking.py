"""Looking one move ahead under a referee, on one deal of the hidden cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.draft import Draft, draft_of
from ninetynine._engine.play.payments import is_decided
from ninetynine._engine.play.turns import settle_stuck_player
from ninetynine._engine.refereeing.carrying_out import draw_if_due
from ninetynine._engine.refereeing.choosing import judge_by_offers
from ninetynine._engine.refereeing.offers import find_offers
from ninetynine._engine.seeing.views import View
from ninetynine._engine.transition import take_steps
from ninetynine._engine.values.events import CardPlayed
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.state import State, counter_in, offers_of
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import panel_of

POINTS = "points"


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
        game = _after(world, move, seat) if move and is_open(world, move) else None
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


def _after(world: State, move: Play | Choice, seat: int) -> Draft:
    """Go as far as the first pause. Who is stuck after it depends on hidden cards."""
    asked = judge_by_offers(world, move, panel_of(world.rules))
    asked.is_a_guess = True
    game = draft_of(world)
    game.ply += 1
    round_is_open, after = take_steps(game, asked.move or move, asked)
    if round_is_open:
        draw_if_due(game)
    round_is_open = asked.hold(game, after, round_is_open)
    if round_is_open and after == "choice" and game.turn == seat:
        offers = find_offers(game)
        if not (offers.plays or offers.asked):  # The choice has not saved the player.
            asked.hold(game, "stuck", settle_stuck_player(game))
    return game


def _prospect(table: Draft | State, seat: int) -> Prospect:
    winners, players = table.winners, len(table.tokens)
    if not winners and is_decided(table.rules, table.tokens):
        winners = table.standings[0]
    points = counter_in(table.counters, POINTS, players) if table.counters else ()
    return Prospect(
        win=(1 if seat in winners else -1) if winners else 0,
        # Each is a lead over the mean, in whole numbers so that ties stay ties.
        points=players * points[seat] - sum(points) if points else 0,
        tokens=players * table.tokens[seat] - sum(table.tokens),
    )
