"""The pauses of a stored move, whose rulings are taken on trust."""

from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.settling import After
from ninetynine._engine.refereeing.asking import bad_ruling
from ninetynine._engine.refereeing.bench import Bench, Verdict
from ninetynine._engine.values.events import waiting_event
from ninetynine._engine.values.ruled import Ruled


class Replay(Bench):
    def __init__(self, move: Ruled) -> None:
        details = move._details
        self.verdict = Verdict(move.move, details.taken, details.play)
        self.has_offers = details.stuck is not None or bool(details.asked)
        self._stuck, self._asked = details.stuck, details.asked
        self._pauses, self._by = iter(move.rulings), iter(details.by)
        self._left = sum(map(len, move.rulings))

    def hold(self, game: Draft, after: After, round_is_open: bool) -> bool:
        self.begin_pause(game, after, round_is_open)
        for ruling in next(self._pauses, ()):
            if not game.winners:
                first, self._left = len(game.events), self._left - 1
                self.carry_out(game, ruling, rule := next(self._by, None))
                self.count_in(ruling, len(game.events) - first, rule)
        return self.round_is_open

    def waits(self, game: Draft) -> bool:
        if self._stuck:
            self._stuck -= 1
            return False
        seats = [seat for seat, is_in in enumerate(game.in_round) if is_in]
        if [seat for seat in seats if seat in self._asked] != [*self._asked]:
            raise bad_ruling("asked", "list seats that are in the round, in order")
        game.events.append(waiting_event(self._asked, game.turn))
        return True

    def close(self, game: Draft) -> None:
        if self._left or self._stuck:
            raise bad_ruling("rulings", "one is for a pause that never comes")
        game._plays = ()  # Today's code may allow others.
