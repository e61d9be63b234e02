"""The pauses of one move, at which referees are asked or their rulings replayed."""

from collections.abc import Sequence
from itertools import count

import attrs

from ninetynine._base.arguments import ordered, wrong_type
from ninetynine._base.errors import RulesError
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.drawing import draw_before_turn
from ninetynine._engine.play.legal_plays import legal_plays
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.carrying_out import bad_ruling, carry_out
from ninetynine._engine.refereeing.moment import Moment, Referee, Referees
from ninetynine._engine.values.events import HandRevealed, HandShown, RulingMade
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.rules import Rules

MOST_RULINGS = 100
# Cards, effects and events in all of a move's rulings, so that its state can be saved.
MOST_ITEMS = 2_000
_MOST_REFEREES = 1_000
_ONLY_TOLD = (RulingMade, HandShown, HandRevealed)
_AS_IN_THE_DRAFT = attrs.fields_dict(Moment).keys() & attrs.fields_dict(
    State
).keys() - {"events", "hands"}


def checked_referees(referee: Referees, rules: Rules) -> tuple[Referee, ...]:
    if referee is None:
        return ()
    given = [referee] if callable(referee) else referee
    referees = ordered("referee", given, _MOST_REFEREES)
    for each in referees:
        if isinstance(each, type) or not callable(each):
            raise wrong_type("a referee", "a function", each)
    if not rules.rulings:
        raise RulesError("referee: the rules must have the option rulings = true")
    return referees


class Pauses:
    def __init__(
        self,
        referees: Sequence[Referee] = (),
        before: State | None = None,
        move: Move | None = None,
        recorded: Sequence[Sequence[Ruling]] = (),
    ) -> None:
        self.rulings: list[list[Ruling]] = []  # For each pause so far.
        self._referees, self._before, self._move = referees, before, move
        self._recorded = recorded
        self._events_seen = [0] * len(referees)
        self._round_is_open = True
        self._items = 0

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        """Hear every ruling at a pause. Tell whether the round is still open."""
        self._round_is_open = round_is_open
        number = len(self.rulings)
        self.rulings.append([])
        for ruling in self._recorded[number] if number < len(self._recorded) else ():
            if not game.winners:
                self._carry_out(game, ruling, is_recorded=True)
        self._ask_until_they_rest(game, after)
        return self._round_is_open

    def check_that_all_came(self) -> None:
        if sum(map(len, self.rulings)) < sum(map(len, self._recorded)):
            raise bad_ruling("rulings", "one is for a pause that never comes")

    def _ask_until_they_rest(self, game: Draft, after: After) -> None:
        for lap in count():
            ask_again = False
            for index, referee in enumerate(self._referees):
                if game.winners:
                    return
                ruling = referee(self._moment(game, after, lap, index))
                if ruling is None:
                    continue
                if not isinstance(ruling, Ruling):
                    raise wrong_type("a referee's answer", "a Ruling or None", ruling)
                has_changed = self._carry_out(game, ruling, is_recorded=False)
                ask_again = ask_again or has_changed or after != "ruling"
            if not ask_again:
                return
            after = "ruling"

    def _moment(self, game: Draft, after: After, lap: int, index: int) -> Moment:
        seen, self._events_seen[index] = self._events_seen[index], len(game.events)
        luck = f"pause:{game.ply}:{len(self.rulings)}:{lap}:{game.seed}"
        is_open = self._round_is_open
        return Moment(
            after=after,
            events=tuple(game.events[seen:]),
            before=self._before,
            move=self._move,
            is_stuck=is_open and not legal_plays(game, game.hands[game.turn]),
            round_is_over=not is_open,
            luck=luck,
            hands=tuple(game.hands),
            **{name: getattr(game, name) for name in _AS_IN_THE_DRAFT},
        )

    def _carry_out(self, game: Draft, ruling: Ruling, *, is_recorded: bool) -> bool:
        """Keep the ruling unless it does nothing. Tell whether it changed anything."""
        first, was_open = len(game.events), self._round_is_open
        self._round_is_open = carry_out(game, ruling, was_open)
        if self._round_is_open and game.draws_due[game.turn]:
            draw_before_turn(game)
        has_changed = self._round_is_open != was_open or bool(ruling.winners)
        has_changed |= not all(isinstance(e, _ONLY_TOLD) for e in game.events[first:])
        if not (is_recorded or has_changed or ruling.show or ruling.note):
            del game.events[first:]
            return False
        self.rulings[-1].append(ruling)
        self._items += len(game.events) - first + _items_in(ruling)
        if sum(map(len, self.rulings)) > MOST_RULINGS or self._items > MOST_ITEMS:
            raise bad_ruling(
                "the referee never rests",
                f"a move has at most {MOST_RULINGS} rulings, "
                f"with {MOST_ITEMS:,} cards, effects and events in all",
            )
        return has_changed


def _items_in(ruling: Ruling) -> int:
    tables = ruling.effects, ruling.hands, ruling.discard, ruling.counters
    listed = sum(max(len(items), 1) for table in tables for _, items in table)
    return listed + LARGEST_HAND * len(ruling.show)
