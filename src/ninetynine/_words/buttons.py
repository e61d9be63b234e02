"""Labels for the moves of one view, of which no two are the same."""

import weakref
from itertools import count
from typing import cast

from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Choice, Draw, Move, Play
from ninetynine._words.choices import choice_button
from ninetynine._words.language import Language
from ninetynine._words.moves import tell_move
from ninetynine._words.voice import Voice

# A front end asks for each label in turn, and each depends on all the others.
_latest: tuple[weakref.ref[View], Language, dict[Move, str]] | None = None


def button_for(voice: Voice, move: Play | Choice | Draw) -> str:
    global _latest
    view, latest = voice.view, _latest
    if view is None:
        return _label(voice, move)
    if not (latest and latest[0]() is view and latest[1] == voice.language):
        latest = _latest = weakref.ref(view), voice.language, _labels(voice, view)
    return latest[2].get(move) or _label(voice, move)


def _labels(voice: Voice, view: View) -> dict[Move, str]:
    labels: dict[Move, str] = {}
    taken: set[str] = set()
    for move in dict.fromkeys([*view.moves, *view.attempts]):
        label = plain = _label(voice, cast(Play | Choice | Draw, move))
        numbers = count(2)
        while label in taken:
            label = f"{plain} ({voice.number(next(numbers))})"
        taken.add(labels.setdefault(move, label))
    return labels


def _label(voice: Voice, move: Play | Choice | Draw) -> str:
    if isinstance(move, Choice):
        return voice.line(choice_button(voice, move))
    return tell_move(voice, move, True)
