"""The pauses of a new move, at which the referees are asked."""

from collections.abc import Mapping

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.asking import Luck, as_rulings, ask
from ninetynine._engine.refereeing.bench import Bench, Verdict
from ninetynine._engine.refereeing.moment import Moment, moment_of
from ninetynine._engine.refereeing.offers import find_offers, offers_of
from ninetynine._engine.values.events import (
    HandRevealed,
    HandShown,
    RulingMade,
    waiting_event,
)
from ninetynine._engine.values.moves import Move
from ninetynine._engine.values.ruled import Details, Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Panel

_ONLY_TOLD = (RulingMade, HandShown, HandRevealed)


class Minutes:
    """All that the code said during one move."""

    stuck = 0  # How many times the player on turn was offered nothing.
    asked: tuple[int, ...] = ()  # The seats that must choose afterwards.

    def __init__(self) -> None:
        self.rulings: list[list[Ruling]] = []  # For each pause so far.
        self.by: list[str] = []


class Hearing(Bench):
    """With no ``before`` and no ``move``, a game is being set up."""

    is_a_guess = False  # A bot is looking ahead, and cannot know who will be stuck.

    def __init__(self, panel: Panel, before: State | None, move: Move | None) -> None:
        self._panel, self._before, self._move = panel, before, move
        self.has_offers = bool(panel.actions or panel.card_rules)
        self._minutes = Minutes()
        self._latest: Moment | None = None  # Unless a ruling has been made since.
        self._events_seen = [0] * len(panel.referees)

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        self.begin_pause(game, after, round_is_open)
        self._minutes.rulings.append([])
        lap = 0
        while self._panel.referees and self._ask_each(game, after, lap):
            after, lap = "ruling", lap + 1
        return self.round_is_open

    def waits(self, game: Draft) -> bool:
        # If the last referee asked for the plays, the card rules have had their say.
        offers = find_offers(game, self._latest and self._latest._alternatives)
        if offers.leave_stuck(game.turn):
            self._minutes.stuck += 1
            return False
        game._offers, game._plays = offers, offers.plays
        self._minutes.asked = offers.asked
        game.events.append(waiting_event(offers.asked, game.turn))
        return True

    def recorded(self, verdict: Verdict) -> Ruled:
        minutes, (move, taken, play) = self._minutes, verdict
        stuck = minutes.stuck if self.has_offers else None
        details = Details(tuple(minutes.by), taken, play, stuck, minutes.asked)
        return Ruled(move, minutes.rulings, details=details)  # type: ignore[arg-type]

    def _ask_each(self, game: Draft, after: After, lap: int) -> bool:
        """Tell whether they must all be asked again."""
        number, ask_again = len(self._minutes.rulings), False
        luck = Luck(game.seed, ("pause", game.ply, number, lap))
        owed: Mapping[str, list[int]] | None = None
        if self._panel.actions and self._before and (number, lap) == (1, 0):
            owed = offers_of(self._before).owed
        now, since = None, 0
        for index, part in enumerate(self._panel.referees):
            if game.winners:
                return False
            # Until one of them rules, they all see the same.
            if now is None or since != self._events_seen[index]:
                since = self._events_seen[index]
                now = moment_of(
                    game,
                    luck,
                    after=after,
                    events=tuple(game.events[since:]),
                    before=self._before,
                    move=self._move,
                    round_is_over=not self.round_is_open,
                    owed=owed,
                    is_a_guess=self.is_a_guess,
                )
            self._events_seen[index] = len(game.events)
            if answer := ask(part, now):
                now = None
                for ruling in as_rulings(part, answer):
                    has_changed = self._hear(game, ruling, part.rule)
                    ask_again = ask_again or has_changed or after != "ruling"
        self._latest = now
        return ask_again

    def _hear(self, game: Draft, ruling: Ruling, rule: str) -> bool:
        """Keep the ruling unless it does nothing. Tell whether it changed anything."""
        if game.winners:
            return False
        first, was_open = len(game.events), self.round_is_open
        secrets = game._memory.secrets
        self.carry_out(game, ruling, rule)
        has_changed = self.round_is_open != was_open or bool(ruling.winners)
        has_changed |= game._memory.secrets != secrets
        has_changed |= not all(isinstance(e, _ONLY_TOLD) for e in game.events[first:])
        if has_changed or ruling.show or ruling.note:
            self._minutes.rulings[-1].append(ruling)
            self._minutes.by.append(rule)
            self.count_in(ruling, len(game.events) - first, rule)
        else:
            del game.events[first:]
        return has_changed
