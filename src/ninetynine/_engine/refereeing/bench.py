"""What hearing a new move and replaying a stored one have in common."""

from typing import NamedTuple

from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.asking import bad_ruling
from ninetynine._engine.refereeing.carrying_out import blamed_on, carry_out, draw_if_due
from ninetynine._engine.refereeing.remembering import remember_card
from ninetynine._engine.values.moves import Move, Play
from ninetynine._engine.values.ruled import Taken
from ninetynine._engine.values.rulings import Ruling
from ninetynine._rules.effects import LARGEST_HAND

MOST_RULINGS = 100
# Cards, effects and events in all of a move's rulings, so that its state can be saved.
MOST_ITEMS = 2_000


class Verdict(NamedTuple):
    """A move that was accepted, and what the code said of it."""

    move: Move
    taken: Taken | None = None  # For a choice, its action.
    play: Play | None = None  # If a choice plays a card, or a card rule changed it.


class Bench:
    """Carries out the rulings of one move, and keeps them within bounds."""

    round_is_open = True
    has_offers = False
    deals_again = True
    _count = _items = 0

    def begin_pause(self, game: Draft, after: After, round_is_open: bool) -> None:
        self.round_is_open = round_is_open
        if after == "play" and game.rules.referee:
            remember_card(game)
        elif after == "deal" and game.rules.referee:
            game._memory = game._memory.after(None, game.ply)

    def carry_out(self, game: Draft, ruling: Ruling, rule: str | None) -> None:
        try:
            self.round_is_open = carry_out(game, ruling, self.round_is_open, rule)
        except IllegalMoveError as error:
            raise blamed_on(rule, error) if rule else error from error.__cause__
        if self.round_is_open:
            draw_if_due(game)

    def count_in(self, ruling: Ruling, events: int, rule: str | None) -> None:
        self._count += 1
        self._items += events + items_in(ruling)
        if self._count > MOST_RULINGS or self._items > MOST_ITEMS:
            error = too_much("the referee never rests")
            raise blamed_on(rule, error) if rule else error


def items_in(ruling: Ruling) -> int:
    tables = ruling.effects + ruling.hands + ruling.discard + ruling.counters
    listed = sum([len(items) or 1 for _, items in tables + ruling.secrets])
    for _, shares in ruling.give:
        listed += sum(len(cards) for _, cards in shares)
    return listed + LARGEST_HAND * len(ruling.show)


def too_much(fault: str) -> IllegalMoveError:
    return bad_ruling(
        fault,
        f"a move has at most {MOST_RULINGS} rulings, "
        f"with {MOST_ITEMS:,} cards, effects and events in all",
    )
