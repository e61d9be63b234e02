"""Asking the signs what one viewer sees."""

import functools
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from ninetynine._base.arguments import number_between
from ninetynine._engine.refereeing.asking import Luck, ask
from ninetynine._engine.refereeing.moment import moment_of
from ninetynine._engine.refereeing.offers import offers_of
from ninetynine._engine.seeing.secrecy import as_seen_by
from ninetynine._engine.values.memory import Memory
from ninetynine._engine.values.signs import Sign
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import Part, name_of, place_of
from ninetynine._rules.rules import panel_of

_WARNED: dict[Any, Any] = {}  # So that by default each warning is shown once.
_sign = functools.lru_cache(maxsize=256, typed=True)(Sign)


def _warn(part: Part, error: Exception) -> None:
    cause = f"{type(error).__name__}: {error}"
    message = f"the sign {name_of(part.function)} is left out: {cause}"
    place = place_of(part.function, error) or (part.rule, 0)
    warnings.warn_explicit(message, UserWarning, *place, registry=_WARNED)


def signs_for(
    state: State,
    viewer: int | None,
    on_failure: Callable[[Part, Exception], None] = _warn,
) -> tuple[Sign, ...]:
    panel = panel_of(state.rules)
    if panel.absent or not panel.signs:
        return ()
    luck, alternatives = Luck(state.seed), offers_of(state).alternatives
    now = moment_of(state, luck, round_is_over=state.is_over, alternatives=alternatives)
    if state._memory.choices or state._memory.secrets:
        object.__setattr__(now, "_memory", _known_to(viewer, state._memory))
    signs: list[Sign] = []
    for index, part in enumerate(panel.signs):
        luck.source = ("sign", state.round, state._memory.since_ply, index)
        luck.shuffles = 0
        try:
            signs += as_signs(part, ask(part, now, viewer), len(state.names))
        except Exception as error:
            on_failure(part, error)  # The move has been made, so the game must go on.
    return tuple(signs)


def _known_to(viewer: int | None, memory: Memory) -> Memory:
    secrets = tuple(
        (name, tuple(value * (seat == viewer) for seat, value in enumerate(values)))
        for name, values in memory.secrets
    )
    return memory.changed(choices=as_seen_by(viewer, memory.choices), secrets=secrets)


def as_signs(part: Part, answer: object, players: int) -> list[Sign]:
    placed: list[tuple[int | None, Any]] = [(None, answer)]
    if answer is not None and isinstance(answer, Mapping):
        by_seat = {
            number_between("a seat", s, 0, players - 1): answer[s] for s in answer
        }
        placed = [*sorted(by_seat.items())]
    return [
        _sign(part.label, seat, None)
        if value is True
        else Sign(part.label, seat, value)
        for seat, value in placed
        if value is not None and value is not False and value != ""
    ]
