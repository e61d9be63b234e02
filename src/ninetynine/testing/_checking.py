"""Random games, in which every function of a house rule is watched."""

import contextlib
import random
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple, NoReturn

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, require
from ninetynine._base.blame import blamed, rule_at_fault
from ninetynine._base.errors import NinetyNineError
from ninetynine._engine.records import Record
from ninetynine._engine.refereeing.asking import WrongAnswerError
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.seeing.showing import signs_for
from ninetynine._engine.seeing.views import view_with_no_signs
from ninetynine._engine.setup import new_game
from ninetynine._engine.transition import apply_for_record, check
from ninetynine._engine.values.moves import Choice, Forfeit, Join, Move
from ninetynine._engine.values.seats import seat_names
from ninetynine._engine.values.shuffle import seed_text
from ninetynine._engine.values.state import State
from ninetynine._json.api import to_json
from ninetynine._loading.values import from_json
from ninetynine._rules.referees import Part
from ninetynine._rules.rules import Rules, copy_of
from ninetynine.testing._faults import RuleFault, cause_of, scene_of
from ninetynine.testing._findings import Findings, RuleCheck
from ninetynine.testing._watching import Answered, Watch, Watched

# In one game of so many people come and go, each with this chance at a move.
_UNSETTLED_EVERY, _COMING_OR_GOING = 4, 0.02
# Of a game's moves, these many are made again: at random, and where a referee ruled.
_REPEATED = 8
_TWO_RESULTS = (
    "gave two results for the same state and move. It must keep nothing between "
    "calls, and use now.shuffled in place of random."
)


def check_rules(
    rules: Rules,
    *,
    players: int | Iterable[str] = 4,
    games: int = 50,
    seed: int | str = 0,
    max_moves: int = 1000,
) -> RuleCheck:
    """Play random games by some rules, and raise the first mistake in their code.

    Any seat makes any move that it is offered. Now and then someone gives up, or joins
    where that is allowed. Every sign is asked, for every seat and for a spectator. Some
    moves are made again after each game, last first, on states that were saved and
    loaded.

    >>> def tax(now):
    ...     return now.played and nn.referee.Ruling(pay={now.played.seat: 1})
    >>> nn.testing.check_rules(nn.Rules(referee=tax), games=2).acted["tax"] > 0
    True

    Args:
        rules: The rules, with their code.
        players: A count or names, as for :func:`~ninetynine.new_game`.
        games: How many games to play.
        seed: Fixes every deal and move.
        max_moves: Where to stop a game, since some rules never end.

    Raises:
        RuleFault: If a function raises, gives a wrong answer or makes a bad ruling, if
            a sign fails, or if the same state and move give two results.
        ~ninetynine.RulesError: If these players cannot play by these rules.
    """
    watch, names = Watch(require("rules", rules, Rules)), seat_names(players)
    findings, seed = Findings(watch), seed_text(seed)
    max_moves = number_between("max_moves", max_moves, 0, MAX_SAFE_INTEGER)
    for number in range(number_between("games", games, 1, MAX_SAFE_INTEGER)):
        game = _Game(watch, findings, names, f"{seed}/{number}")
        game.play(max_moves, is_unsettled=(number + 1) % _UNSETTLED_EVERY == 0)
        game.repeat_some_moves()
    return findings.result()


class _Step(NamedTuple):
    """A move, or with none the deal, and all that came of it."""

    move: Move | None
    stored: Move | None
    state: State
    calls: list[Answered]


class _Game:
    def __init__(
        self, watch: Watch, findings: Findings, names: Sequence[str], seed: str
    ) -> None:
        self._watch, self._findings = watch, findings
        self._names, self._seed = names, seed
        self._chance = random.Random(seed)
        self._steps: list[_Step] = []

    def play(self, max_moves: int, *, is_unsettled: bool) -> None:
        before, move = None, None
        while True:
            self._steps.append(step := self._step(len(self._steps), before, move))
            self._findings.note_move(before, step.stored, step.state, step.calls)
            if (before := step.state).is_over or before.ply == max_moves:
                break
            move = self._pick(before, is_unsettled=is_unsettled)
        has_a_forfeit = any(isinstance(each.move, Forfeit) for each in self._steps)
        self._findings.note_game(before, has_a_forfeit=has_a_forfeit)

    def repeat_some_moves(self) -> None:
        """Go last first, as a rule that keeps something passes a repeat at once."""
        every = range(len(self._steps)) if self._watch.functions else range(0)
        ruled = [n for n in every if getattr(self._steps[n].stored, "rulings", ())]
        share = self._chance.sample(every, min(len(every), _REPEATED))
        for index in sorted({*every[:1], *ruled[:_REPEATED], *share}, reverse=True):
            first, before = self._steps[index], None
            if index:
                loaded = from_json(to_json(self._steps[index - 1].state), State)
                before = _with_the_code_of(self._watch.rules, loaded)
                self._compare_offers(index, before)
            if self._step(index, before, first.move) != first:
                self._fail_as_unsteady(index)

    def _compare_offers(self, index: int, loaded: State) -> None:
        """Ask a loaded state what it offers, which the first was told by its move."""
        earlier = self._steps[index - 1]
        self._watch.calls.clear()
        with contextlib.suppress(Exception):
            if offers_of(loaded) == offers_of(earlier.state):
                return
        odd = (each.function for each in self._watch.calls if each not in earlier.calls)
        function = next(odd, None) or self._function_at_odds(earlier.calls)
        self._fail(index, self._steps[index].move, function, _TWO_RESULTS)

    def _pick(self, state: State, *, is_unsettled: bool) -> Move:
        seats = [seat for seat, tokens in enumerate(state.tokens) if tokens]
        if is_unsettled and self._chance.random() < _COMING_OR_GOING:
            return Forfeit(self._chance.choice(seats))
        if is_unsettled and self._chance.random() < _COMING_OR_GOING:
            try:
                if not check(state, join := Join(f"Latecomer {len(state.names) + 1}")):
                    return join
            except Exception:
                return join  # A rule's check has failed, and will again.
        offered = (view_with_no_signs(state, seat).moves for seat in seats)
        return self._chance.choice(self._chance.choice([*filter(None, offered)]))

    def _step(self, index: int, before: State | None, move: Move | None) -> _Step:
        """Make a move, and ask all that a view of the result would ask."""
        calls, stored, state = self._watch.calls, None, None
        calls.clear()
        try:
            if before and move:
                stored, state = apply_for_record(before, move)
            else:
                state = new_game(self._names, rules=self._watch.rules, seed=self._seed)
            if state.rules.referee and not state.is_over:
                offers_of(state)
            for viewer in (None, *range(len(state.names))):
                signs_for(state, viewer, _raise)
        except (Exception, SystemExit) as error:
            if index < len(self._steps):  # It went well the first time.
                self._fail_as_unsteady(index)
            if isinstance(error, NinetyNineError) and not rule_at_fault(error):
                raise  # The rules refuse this table, or lack their code.
            self._fail(index, move, self._function_behind(error, move), error, state)
        return _Step(move, stored, state, [*calls])

    def _function_at_odds(self, first: list[Answered]) -> Watched:
        pairs = zip_longest(first, self._watch.calls)
        odd = next((a or b for a, b in pairs if a != b), None)
        return odd.function if odd else next(iter(self._watch.functions.values()))

    def _function_behind(
        self, error: BaseException, move: Move | None
    ) -> Watched | None:
        calls, rule = self._watch.calls, rule_at_fault(error)
        if not isinstance(error, WrongAnswerError):
            for function, answer in calls:  # The innermost call is the first to end.
                if answer is error or (answer is error.__cause__ is not None):
                    return function
        for function, answer in reversed(calls):
            if (
                answer is not None
                and answer is not error
                and rule in (None, function.rule)
            ):
                return function
        return (
            self._watch.functions.get(move.action) if isinstance(move, Choice) else None
        )

    def _fail_as_unsteady(self, index: int) -> NoReturn:
        first = self._steps[index]
        self._fail(index, first.move, self._function_at_odds(first.calls), _TWO_RESULTS)

    def _fail(
        self,
        index: int,
        move: Move | None,
        function: Watched | None,
        error: BaseException | str,
        made: State | None = None,
    ) -> NoReturn:
        """``made`` is the state after the move, if only viewing it has failed."""
        steps, cause = self._steps[:index], None if isinstance(error, str) else error
        states = [each.state for each in steps] + ([made] if made else [])
        rule = (cause and rule_at_fault(cause)) or (function.rule if function else "")
        record = None
        if states:
            start = _with_the_code_of(self._watch.given, states[0])
            record = Record(start, [each.stored for each in steps if each.stored])
        scene = scene_of(states, None if made else move)
        raise RuleFault(
            f"{cause_of(function, rule, error)}\n\n{scene}", rule, record, move
        ) from cause


def _with_the_code_of(rules: Rules, state: State) -> State:
    return attrs.evolve(state, rules=copy_of(state.rules, referee=rules.referee))


def _raise(part: Part, error: Exception) -> NoReturn:
    raise blamed(error, part.rule)
