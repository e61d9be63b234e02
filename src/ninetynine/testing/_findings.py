"""What the rules did in games that had no fault."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any, TypeAlias, final

import attrs

from ninetynine._engine.refereeing.card_rules import Change
from ninetynine._engine.refereeing.moment import moment_of_turn
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.seeing.showing import as_signs
from ninetynine._engine.seeing.views import view
from ninetynine._engine.values import events as ev
from ninetynine._engine.values.moves import Choice, Move
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.rules import panel_of
from ninetynine._words.describing import describe
from ninetynine._words.moves import tell_alternatives
from ninetynine._words.narration import narrate, rules_explained_in
from ninetynine._words.voice import Voice
from ninetynine.testing._watching import Answered, Watch, Watched

_LINES_OF_AN_EXAMPLE = 6
# Functions that acted, each with a way to get an example's lines.
Found: TypeAlias = Iterator[tuple[Any, Callable[[], list[str]]]]


@final
@attrs.frozen(kw_only=True)
class RuleCheck:
    """What :func:`check_rules` saw. Print it: it judges nothing.

    Attributes:
        games (int): How many games were played.
        acted (~collections.abc.Mapping[str, int]): For each of your functions, by name,
            in how many moves a referee ruled, an action was taken, a card rule changed
            a card or a sign was shown.
        largest_hand (int): The most cards that anyone held.
        unfinished (int): How many games were stopped at ``max_moves``, of those in
            which nobody gave up.
    """

    games: int
    acted: Mapping[str, int] = attrs.field(hash=False)
    largest_hand: int
    unfinished: int
    _words: str = attrs.field(repr=False)

    def __str__(self) -> str:
        return self._words


class Findings:
    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._acted = dict.fromkeys(watch.functions.values(), 0)
        self._examples: dict[Watched, list[str]] = {}
        self._silent: set[str | None] = set()  # Rules that move tokens with no word.
        self._largest_hand = self._games = self._played_out = self._unfinished = 0

    def note_move(
        self,
        before: State | None,
        stored: Move | None,
        after: State,
        calls: Sequence[Answered],
    ) -> None:
        """Take in a move, or with no ``before`` a deal, and the state that it made."""
        self._largest_hand = max(self._largest_hand, *map(len, after.hands))
        self._silent.update(_moving_tokens_in_silence(after.events))
        if not self._acted:
            return
        examples = chain(
            _rulings(stored, after, calls),
            _choice(before, stored),
            _cards(after),
            _signs(after, calls),
        )
        for function, example in dict(examples).items():
            if function in self._acted:
                self._acted[function] += 1
                if function not in self._examples:
                    self._examples[function] = example()

    def note_game(self, last: State, *, has_a_forfeit: bool) -> None:
        self._games += 1
        self._played_out += not has_a_forfeit
        self._unfinished += not (has_a_forfeit or last.is_over)

    def result(self) -> RuleCheck:
        return RuleCheck(
            games=self._games,
            acted={function.name: count for function, count in self._acted.items()},
            largest_hand=self._largest_hand,
            unfinished=self._unfinished,
            words="\n".join(self._lines()),
        )

    def _lines(self) -> Iterator[str]:
        yield f"No fault in {self._games:,} game{'s' * (self._games != 1)}."
        for function, count in self._acted.items():
            if count:
                times = f"{count:,} times" if count > 1 else "once"
                yield f"{function.name} acted {times}. For example:"
                yield from (f"    {line}" for line in self._examples[function])
            else:
                yield f"{function.name} never acted."
        yield f"Largest hand: {Voice('en').cards(self._largest_hand)}."
        yield (
            f"Unfinished: {self._unfinished:,} of the {self._played_out:,} "
            "in which nobody gave up."
        )
        for rule in (each for each in self._watch.given.referee if each.is_own):
            if not rule.line:
                yield f"{rule.name} has no line for the sheet: give it a docstring."
            if rule.name in self._silent:
                yield f"{rule.name} moves tokens and does not say why: give it a note."


def _moving_tokens_in_silence(events: Sequence[ev.Event]) -> Iterator[str | None]:
    rule = None
    for event in events:
        if isinstance(event, ev.RulingMade | ev.ChoiceMade):
            rule = event.rule
        is_paid = isinstance(event, ev.TokensLost) and event.reason == "ruling"
        is_moved = is_paid or isinstance(event, ev.TokensGained)
        if is_moved and rule not in rules_explained_in(events):
            yield rule


def _rulings(stored: Move | None, after: State, calls: Sequence[Answered]) -> Found:
    # A stored move has only the rulings that did something. A deal has no such list.
    kept = [*chain(*stored.rulings)] if isinstance(stored, Ruled) else None
    for function, answer in calls:
        if function.kind == "referee" and answer:
            given = answer if isinstance(answer, list | tuple) else [answer]
            if any(r and r != Ruling() if kept is None else r in kept for r in given):
                yield (
                    function,
                    lambda: narrate(view(after, None))[:_LINES_OF_AN_EXAMPLE],
                )


def _choice(before: State | None, stored: Move | None) -> Found:
    if before and isinstance(stored, Ruled) and isinstance(move := stored.move, Choice):
        offer = offers_of(before).choices[move.seat][move]
        if offer.action:
            yield (
                offer.action.function,
                lambda: [describe(offer.choice, view(before, move.seat), short=True)],
            )


def _cards(state: State) -> Found:
    def example(change: Change) -> list[str]:
        voice = Voice("en")
        card, effects = voice.card(change.card), tell_alternatives(voice, change.after)
        return [f"At a total of {state.total}, the {card} {effects}."]

    trail: list[Change] = []
    if not state.is_over:
        moment_of_turn(state, state.seed, trail)
    for change in trail:
        if change.after != change.before:
            yield change.part.function, partial(example, change)


def _signs(state: State, calls: Sequence[Answered]) -> Found:
    parts = {part.function: part for part in panel_of(state.rules).signs}
    for function, answer in calls:
        if function in parts and (
            signs := as_signs(parts[function], answer, len(state.names))
        ):
            del parts[function]
            yield (
                function,
                partial(lambda sign: [describe(sign, state.names)], signs[0]),
            )
