"""A series of games between the same bots, and the counting of its results."""

import contextlib
import copy
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import attrs

from ninetynine._base.errors import RulesError
from ninetynine._base.extras import needing
from ninetynine._engine.records import Record
from ninetynine._engine.setup import check_referee, new_game
from ninetynine._engine.soundness import check_enough_cards
from ninetynine._engine.values.events import CardPlayed
from ninetynine._engine.values.seats import seat_names
from ninetynine._engine.values.shuffle import seed_text
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import Rules
from ninetynine.bots._bot import Bot, checked_bots, checked_cap, moves_made, name_of
from ninetynine.bots._instant import CasualBot, HeuristicBot, RandomBot
from ninetynine.simulation._report import Report

# Counts by (what is counted, for which bot, seat or length). As all are whole
# numbers, the sum is the same however the games were shared out.
Tally: TypeAlias = Counter[tuple[str, int]]


class Outcome(NamedTuple):
    number: int
    moves: int
    cards: int
    rounds: int
    winners: tuple[int, ...]
    games: int = 1  # How many were like it.


@attrs.frozen
class Match:
    bots: tuple[Bot, ...] = attrs.field(converter=checked_bots)
    rules: Rules
    seed: str = attrs.field(converter=seed_text)
    max_moves: int = attrs.field(converter=checked_cap)
    fast: bool = False

    def __attrs_post_init__(self) -> None:
        players = len(seat_names(len(self.bots)))
        check_enough_cards(self.rules, players)
        check_referee(self.rules, players)
        if self.rules.rulings and not self.rules.referee:
            raise RulesError(
                "rulings: no host makes any in a simulation; give the rules a referee"
            )
        for index, bot in enumerate(self.bots if self.fast else ()):
            if not isinstance(bot, RandomBot | CasualBot | HeuristicBot):
                raise RulesError(
                    f"bots[{index}]: the fast engine plays CasualBot, "
                    f"RandomBot and HeuristicBot, not {name_of(bot)}"
                )

    def record(self, number: int) -> Record:
        with _naming_game(number):
            start, bots = self._set_up(number)
            made = moves_made(start, bots, self.max_moves, is_for_record=True)
            return Record(start, [move for move, _ in made])

    def play(self, numbers: range) -> Tally:
        players = len(self.bots)
        tally: Tally = Counter({("games", 0): len(numbers)})
        play = self._play_in_kernel if self.fast else self._play_by_apply
        for number, length, cards, rounds, winners, count in play(numbers):
            if not winners:
                tally["unfinished", 0] += count
                continue
            tally["length", length] += count
            tally["cards", 0] += cards * count
            tally["rounds", 0] += rounds * count
            kind = "wins"
            if len(winners) > 1:
                tally["shared", 0] += count
                kind = "shared_wins"
            for seat in winners:
                tally[kind, (seat - number) % players] += count
                tally[f"seat_{kind}", seat] += count
        return tally

    def report(self, tally: Tally) -> Report:
        def for_each(kind: str) -> tuple[int, ...]:
            return tuple(tally[kind, index] for index in range(len(self.bots)))

        lengths = ((n, count) for (kind, n), count in tally.items() if kind == "length")
        return Report(
            bots=tuple(map(name_of, self.bots)),
            games=tally["games", 0],
            wins=for_each("wins"),
            shared_wins=for_each("shared_wins"),
            seat_wins=for_each("seat_wins"),
            seat_shared_wins=for_each("seat_shared_wins"),
            shared=tally["shared", 0],
            unfinished=tally["unfinished", 0],
            lengths=tuple(sorted(lengths)),
            cards=tally["cards", 0],
            rounds=tally["rounds", 0],
        )

    def _set_up(self, number: int) -> tuple[State, list[Bot]]:
        players = len(self.bots)
        seated = [self.bots[(seat - number) % players] for seat in range(players)]
        seed = f"{self.seed}/{number}"
        start = new_game(players, rules=self.rules, seed=seed)
        return start, [copy.deepcopy(bot) for bot in seated]

    def _play_by_apply(self, numbers: range) -> Iterator[Outcome]:
        for number in numbers:
            with _naming_game(number):
                (end, bots), cards = self._set_up(number), 0
                for _, end in moves_made(end, bots, self.max_moves):  # noqa: B020
                    cards += CardPlayed in map(type, end.events)
            yield Outcome(number, end.ply, cards, end.round, end.winners)

    def _play_in_kernel(self, numbers: range) -> Iterable[Outcome]:
        with needing("batch", "a fast simulation"):
            from ninetynine.batch._matches import outcomes

        found = outcomes(self.bots, self.rules, self.seed, self.max_moves, numbers)
        return map(Outcome._make, found)


@contextlib.contextmanager
def _naming_game(number: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(f"in game {number} of the simulation")
        raise
