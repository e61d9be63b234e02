"""The pauses of one move, at which referees are asked or their rulings replayed."""

from itertools import count

from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import draw_before_turn
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.asking import as_rulings, ask
from ninetynine._engine.refereeing.carrying_out import bad_ruling, carry_out
from ninetynine._engine.refereeing.moment import Luck, moment_of
from ninetynine._engine.values.events import HandRevealed, HandShown, RulingMade
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.ruled import Details, Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.referees import Panel

MOST_RULINGS = 100
# Cards, effects and events in all of a move's rulings, so that its state can be saved.
MOST_ITEMS = 2_000
_ONLY_TOLD = (RulingMade, HandShown, HandRevealed)


class Pauses:
    """What asking the referees and replaying them have in common."""

    _round_is_open = True
    _count = _items = 0

    def _carry_out(self, game: Draft, ruling: Ruling, rule: str | None) -> None:
        self._round_is_open = carry_out(game, ruling, self._round_is_open, rule)
        if self._round_is_open and game.draws_due[game.turn]:
            draw_before_turn(game)

    def _count_in(self, ruling: Ruling, events: int) -> None:
        self._count += 1
        self._items += events + items_in(ruling)
        if self._count > MOST_RULINGS or self._items > MOST_ITEMS:
            raise too_much("the referee never rests")


class Asked(Pauses):
    """A new move, about which the code is asked."""

    def __init__(self, panel: Panel, before: State | None, move: Move | None) -> None:
        self._panel, self._before, self._move = panel, before, move
        self._rulings: list[list[Ruling]] = []  # For each pause so far.
        self._by: list[str] = []
        self._events_seen = [0] * len(panel.referees)

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        """Hear every ruling at a pause. Tell whether the round is still open."""
        self._round_is_open = round_is_open
        self._rulings.append([])
        for lap in count():
            if not self._ask_each(game, after, lap):
                break
            after = "ruling"
        return self._round_is_open

    def as_recorded(self) -> Ruled:
        details = Details(by=tuple(self._by))
        return Ruled(self._move, self._rulings, details=details)  # type: ignore[arg-type]

    def _ask_each(self, game: Draft, after: After, lap: int) -> bool:
        """Tell whether they must all be asked again."""
        luck = Luck(("pause", game.ply, len(self._rulings), lap, game.seed))
        ask_again = False
        for index, part in enumerate(self._panel.referees):
            if game.winners:
                return False
            events = tuple(game.events[self._events_seen[index] :])
            self._events_seen[index] = len(game.events)
            is_over = not self._round_is_open
            now = moment_of(
                game, after, events, self._before, self._move, is_over, luck
            )
            if answer := ask(part, now):
                for ruling in as_rulings(part, answer):
                    has_changed = self._hear(game, ruling, part.rule)
                    ask_again = ask_again or has_changed or after != "ruling"
        return ask_again

    def _hear(self, game: Draft, ruling: Ruling, rule: str) -> bool:
        """Keep the ruling unless it does nothing. Tell whether it changed anything."""
        if game.winners:
            return False
        first, was_open = len(game.events), self._round_is_open
        try:
            self._carry_out(game, ruling, rule)
        except IllegalMoveError as error:
            raise blamed_on(rule, error) from error.__cause__
        has_changed = self._round_is_open != was_open or bool(ruling.winners)
        has_changed |= not all(isinstance(e, _ONLY_TOLD) for e in game.events[first:])
        if has_changed or ruling.show or ruling.note:
            self._rulings[-1].append(ruling)
            self._by.append(rule)
            self._count_in(ruling, len(game.events) - first)
        else:
            del game.events[first:]
        return has_changed


class Replayed(Pauses):
    """A stored move, which is taken on trust."""

    def __init__(self, move: Ruled) -> None:
        self._move = move
        self._pauses, self._by = iter(move.rulings), iter(move._details.by)
        self._left = sum(map(len, move.rulings))

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        self._round_is_open = round_is_open
        for ruling in next(self._pauses, ()):
            if not game.winners:
                first, self._left = len(game.events), self._left - 1
                self._carry_out(game, ruling, next(self._by, None))
                self._count_in(ruling, len(game.events) - first)
        return self._round_is_open

    def check_that_all_came(self) -> None:
        if self._left:
            raise bad_ruling("rulings", "one is for a pause that never comes")


def items_in(ruling: Ruling) -> int:
    tables = ruling.effects, ruling.hands, ruling.discard, ruling.counters
    listed = sum(max(len(items), 1) for table in tables for _, items in table)
    return listed + LARGEST_HAND * len(ruling.show)


def blamed_on(rule: str, error: IllegalMoveError) -> IllegalMoveError:
    return IllegalMoveError(error.code, f"{error} It came from {rule}.", rule=rule)


def too_much(fault: str) -> IllegalMoveError:
    return bad_ruling(
        fault,
        f"a move has at most {MOST_RULINGS} rulings, "
        f"with {MOST_ITEMS:,} cards, effects and events in all",
    )
