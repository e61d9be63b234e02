"""Looking one move ahead under a referee, on one deal of the hidden cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ninetynine._engine.determinize import determinize
from ninetynine._engine.play.draft import Draft, draft_of, finish
from ninetynine._engine.refereeing.asking import guessing
from ninetynine._engine.refereeing.choosing import judge_by_offers
from ninetynine._engine.refereeing.hearing import Hearing
from ninetynine._engine.refereeing.moment import moment_of_turn
from ninetynine._engine.refereeing.offers import find_offers, offered_to, offers_of
from ninetynine._engine.seeing.views import View
from ninetynine._engine.transition import make
from ninetynine._engine.values.events import CardPlayed, ChoiceDue, RoundEnded
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.shuffle import shuffled
from ninetynine._engine.values.standings import POINTS, side_of
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import panel_of

MOST_DEALS = 30
_MOST_DEALS_IF_BLIND = 300  # While no move is on offer, and so none can be tried.


class Prospect(NamedTuple):
    """What a move leads to, for the player's side. Higher is better."""

    win: int
    points: int
    tokens: int


class Glimpse(NamedTuple):
    prospect: Prospect
    total: int
    card: Card | None = None  # The one that it played.
    # The side's cards afterwards, unless this deal does not offer the move.
    cards: tuple[Card, ...] | None = None


def glimpses(
    view: View, moves: Sequence[Play | Choice | None], *, settles: bool = True
) -> list[Glimpse] | None:
    """Try each move, unless a rule fails on this deal. ``None`` is doing nothing."""
    seat = view.seat or 0
    with guessing():
        world, _ = fitting_deal(view, f"{view.ply}/{view.total}", _MOST_DEALS_IF_BLIND)
        side = side_of(view, seat)
        if settles and panel_of(view.rules).referees:  # Only they read the answers.
            world = with_the_others_answers(world, seat)
        now = _glimpse(world, seat, side)
        # What this deal does not offer tells nothing, for better or worse.
        shut = Glimpse(now.prospect, now.total)
        found = [shut if move else now for move in moves]
        for number, move in enumerate(moves):
            if move and is_open(world, move):
                found[number] = _glimpse(_after(world, move), seat, side)
        return found
    return None


def fitting_deal(view: View, seed: str, most: int) -> tuple[State, int]:
    """Deal until the view's choices are on offer, as they may depend on hidden cards.

    Give the deal that offers the most of them, and how many deals were made.
    """
    # No likely number of deals would put a named card back where it was.
    seen = {*view.hand, *view.discard} if view.choices else set()
    wanted = [each for each in view.choices if seen.issuperset(cards_in(each))]
    best, found = determinize(view, seed=seed), -1
    for deals in range(1, most + 1):
        world = determinize(view, seed=f"{seed}/{deals}") if deals > 1 else best
        if (offered := sum(is_open(world, each) for each in wanted)) > found:
            best, found = world, offered
        if found == len(wanted) or (
            deals >= MOST_DEALS and (found or view.legal_moves)
        ):
            break
    return best, deals


def cards_in(choice: Choice) -> list[Card]:
    named = choice.option if isinstance(choice.option, tuple) else [choice.option]
    return [each for each in named if isinstance(each, Card)]


def is_open(world: State, move: Play | Choice) -> bool:
    offers = offers_of(world)
    if isinstance(move, Choice):
        return move in offers.choices.get(move.seat, ())
    return move in offers.plays


def with_the_others_answers(world: State, seat: int) -> State:
    """Let all the others answer an open question, so that this seat settles it.

    Each is asked alone, or the cost would grow with the square of their number.
    """
    offers = offers_of(world)
    if seat not in offers.asked or len(offers.asked) == 1:
        return world
    game, action = draft_of(world), next(iter(offers.owed))
    for other in offers.asked:
        if other != seat and (choices := offered_to(game, action, other)):
            game.events = [ChoiceDue(offers.asked)]
            game._offers = offers._replace(choices={other: choices})
            game = _after(finish(game), shuffled([*choices], world.seed, other)[0])
            if RoundEnded in map(type, game.events) or not game.in_round[seat]:
                return world
    game.events = [ChoiceDue((seat,))]
    return finish(game)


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
        return bool(moment_of_turn(game, game.seed).plays or find_offers(game).asked)


def _after(world: State, move: Play | Choice) -> Draft:
    verdict = judge_by_offers(world, move, panel_of(world.rules))
    return make(world, verdict, _Guess(world, move))


def _glimpse(table: Draft | State, seat: int, side: tuple[int, ...]) -> Glimpse:
    card = None
    for event in table.events if isinstance(table, Draft) else ():
        if type(event) is CardPlayed:
            card = event.card
    cards = sum([table.hands[each] for each in side], ())
    return Glimpse(_prospect(table, seat, side), table.total, card, cards)


def _prospect(table: Draft | State, seat: int, side: tuple[int, ...]) -> Prospect:
    winners, counters = table.winners, table.counters
    return Prospect(
        (1 if seat in winners else -1) if winners else 0,
        _lead(points, side) if (points := dict(counters).get(POINTS)) else 0,
        _lead(table.tokens, side),
    )


def _lead(counts: tuple[int, ...], side: tuple[int, ...]) -> int:
    """Give the lead over the mean, in whole numbers so that ties stay ties."""
    return len(counts) * sum(map(counts.__getitem__, side)) - len(side) * sum(counts)
