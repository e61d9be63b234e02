"""The pauses of one move, at which referees are asked or their rulings replayed."""

from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.legal_plays import legal_plays
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.asking import Luck, as_rulings, ask
from ninetynine._engine.refereeing.carrying_out import (
    bad_ruling,
    blamed_on,
    carry_out,
    draw_if_due,
)
from ninetynine._engine.refereeing.moment import moment_of
from ninetynine._engine.refereeing.offers import find_offers
from ninetynine._engine.refereeing.remembering import remember_card, remember_deal
from ninetynine._engine.values.events import (
    TURN_STARTED,
    HandRevealed,
    HandShown,
    RulingMade,
    waiting_event,
)
from ninetynine._engine.values.moves import Move, Play
from ninetynine._engine.values.ruled import Details, Ruled, Taken
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.referees import Panel

MOST_RULINGS = 100
# Cards, effects and events in all of a move's rulings, so that its state can be saved.
MOST_ITEMS = 2_000
_ONLY_TOLD = (RulingMade, HandShown, HandRevealed)


class Pauses:
    """What asking the code and replaying its answers have in common."""

    # What the code said of the move itself.
    taken: Taken | None = None
    play: Play | None = None
    round_is_open = True
    _count = _items = 0

    def carry_out(self, game: Draft, ruling: Ruling, rule: str | None) -> None:
        try:
            self.round_is_open = carry_out(game, ruling, self.round_is_open, rule)
        except IllegalMoveError as error:
            raise blamed_on(rule, error) if rule else error from error.__cause__
        if self.round_is_open:
            draw_if_due(game)

    def count_in(self, ruling: Ruling, events: int) -> None:
        self._count += 1
        self._items += events + items_in(ruling)
        if self._count > MOST_RULINGS or self._items > MOST_ITEMS:
            raise too_much("the referee never rests")

    def _begin_pause(self, game: Draft, after: After, round_is_open: bool) -> None:
        self.round_is_open = round_is_open
        if after == "play" and game.rules.referee:
            remember_card(game)
        elif after == "deal" and game.rules.referee:
            remember_deal(game)


class Asked(Pauses):
    """A new move, about which the code is asked."""

    is_a_guess = False  # A bot is looking ahead, and cannot know who will be stuck.
    _stuck = 0
    _asked: tuple[int, ...] = ()

    def __init__(self, panel: Panel, before: State | None, move: Move | None) -> None:
        self._panel, self._before, self.move = panel, before, move
        self._rulings: list[list[Ruling]] = []  # For each pause so far.
        self._by: list[str] = []
        self._events_seen = [0] * len(panel.referees)

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        """Hear every ruling at a pause. Tell whether the round is still open."""
        self._begin_pause(game, after, round_is_open)
        self._rulings.append([])
        lap = 0
        while self._panel.referees and self._ask_each(game, after, lap):
            after, lap = "ruling", lap + 1
        return self.round_is_open

    def waits(self, game: Draft) -> bool:
        """Tell whether anyone is waited for. If not, the player on turn is stuck."""
        if not (self._panel.actions or self._panel.card_rules):
            # Referees alone need no offers, and making them costs a tenth of a move.
            if plays := legal_plays(game, game.hands[game.turn]):
                game._plays = plays
                game.events.append(TURN_STARTED[game.turn])
            return bool(plays)
        offers = find_offers(game)
        if not (offers.plays or offers.asked or len(offers.choices[game.turn]) > 1):
            self._stuck += 1
            return False
        game._offers, game._plays, self._asked = offers, offers.plays, offers.asked
        game.events.append(waiting_event(offers.asked, game.turn))
        return True

    def as_recorded(self) -> Ruled:
        stuck = self._stuck if self._panel.actions or self._panel.card_rules else None
        details = Details(tuple(self._by), self.taken, self.play, stuck, self._asked)
        return Ruled(self.move, self._rulings, details=details)  # type: ignore[arg-type]

    def _ask_each(self, game: Draft, after: After, lap: int) -> bool:
        """Tell whether they must all be asked again."""
        number, ask_again = len(self._rulings), False
        luck = Luck(game.seed, ("pause", game.ply, number, lap))
        for index, part in enumerate(self._panel.referees):
            if game.winners:
                return False
            events = tuple(game.events[self._events_seen[index] :])
            self._events_seen[index] = len(game.events)
            told = after, events, self._before, self.move, not self.round_is_open
            is_first = number == 1 and not lap
            now = moment_of(game, *told, luck, is_first, self.is_a_guess, None)
            if answer := ask(part, now):
                for ruling in as_rulings(part, answer):
                    has_changed = self._hear(game, ruling, part.rule)
                    ask_again = ask_again or has_changed or after != "ruling"
        return ask_again

    def _hear(self, game: Draft, ruling: Ruling, rule: str) -> bool:
        """Keep the ruling unless it does nothing. Tell whether it changed anything."""
        if game.winners:
            return False
        first, was_open = len(game.events), self.round_is_open
        self.carry_out(game, ruling, rule)
        has_changed = self.round_is_open != was_open or bool(ruling.winners)
        has_changed |= not all(isinstance(e, _ONLY_TOLD) for e in game.events[first:])
        if has_changed or ruling.show or ruling.note:
            self._rulings[-1].append(ruling)
            self._by.append(rule)
            self.count_in(ruling, len(game.events) - first)
        else:
            del game.events[first:]
        return has_changed


class Replayed(Pauses):
    """A stored move, which is taken on trust."""

    def __init__(self, move: Ruled) -> None:
        details = move._details
        self.taken, self.play = details.taken, details.play
        self._stuck, self._asked = details.stuck, details.asked
        self._pauses, self._by = iter(move.rulings), iter(details.by)
        self._left = sum(map(len, move.rulings))

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        self._begin_pause(game, after, round_is_open)
        for ruling in next(self._pauses, ()):
            if not game.winners:
                first, self._left = len(game.events), self._left - 1
                self.carry_out(game, ruling, next(self._by, None))
                self.count_in(ruling, len(game.events) - first)
        return self.round_is_open

    def waits(self, game: Draft) -> bool:
        if self._stuck:
            self._stuck -= 1
            return False
        if self._stuck is None and not legal_plays(game, game.hands[game.turn]):
            return False
        seats = [seat for seat, is_in in enumerate(game.in_round) if is_in]
        if [seat for seat in seats if seat in self._asked] != [*self._asked]:
            raise bad_ruling("asked", "list seats that are in the round, in order")
        game._plays = ()
        game.events.append(waiting_event(self._asked, game.turn))
        return True

    def check_that_all_came(self) -> None:
        if self._left or self._stuck:
            raise bad_ruling("rulings", "one is for a pause that never comes")


def items_in(ruling: Ruling) -> int:
    tables = ruling.effects, ruling.hands, ruling.discard, ruling.counters
    listed = sum(max(len(items), 1) for table in tables for _, items in table)
    return listed + LARGEST_HAND * len(ruling.show)


def too_much(fault: str) -> IllegalMoveError:
    return bad_ruling(
        fault,
        f"a move has at most {MOST_RULINGS} rulings, "
        f"with {MOST_ITEMS:,} cards, effects and events in all",
    )
