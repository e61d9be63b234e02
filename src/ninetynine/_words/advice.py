"""Sentences for hints and reviews. They give figures, and never a reason."""

import math

from ninetynine._engine.values.advice import Advice, Mistake
from ninetynine._engine.values.moves import Choice
from ninetynine._words.choices import tell_choice, tell_choosing
from ninetynine._words.moves import tell_move
from ninetynine._words.voice import Voice

_WIDEST_MARGIN = 0.25  # Beyond it, there were too few playouts for a figure.


def tell_advice(voice: Voice, advice: Advice, short: bool) -> str:
    move, figure = _move(voice, advice, short), _figure(voice, advice)
    is_for_points = voice.view and "tokens" in voice.view.omitted
    if advice.margin > _WIDEST_MARGIN or (is_for_points and advice.points is None):
        if short or isinstance(advice.move, Choice):
            return voice.line(move)
        return voice.line(voice.say("advice.plain", move=move, total=advice.total))
    if short:
        return voice.line(voice.say("advice.label", move=move, risk=figure))
    if advice.points is not None and advice.points < -0.5:
        return voice.line(
            voice.say("advice.behind", move=move, count=round(-advice.points))
        )
    if advice.points is not None:
        lead = _lead(voice, advice.points)
        return voice.line(voice.say("advice.points", move=move, lead=lead))
    key = "advice.choice" if isinstance(advice.move, Choice) else "advice.move"
    return voice.line(voice.say(key, move=move, total=advice.total, risk=figure))


def tell_mistake(voice: Voice, mistake: Mistake) -> str:
    played, better = _figure(voice, mistake.played), _figure(voice, mistake.better)
    return voice.say(
        "advice.mistake" if mistake.played.points is None else "advice.points_mistake",
        number=mistake.ply + 1,
        played=_move(voice, mistake.played, True),
        better=_move(voice, mistake.better, True),
        played_risk=played,
        better_risk=better,
        played_lead=played,
        better_lead=better,
    )


def _move(voice: Voice, advice: Advice, short: bool) -> str:
    if isinstance(advice.move, Choice):
        if short:
            return tell_choice(voice, advice.move, short=True)
        return tell_choosing(voice, advice.move)
    return tell_move(voice, advice.move, short)


def _lead(voice: Voice, points: float) -> str:
    return voice.sum(f"{round(points, 1) + 0:+.1f}")  # Adding 0 turns -0.0 into 0.0.


def _figure(voice: Voice, advice: Advice) -> str:
    if advice.points is not None:
        return voice.say("advice.lead", lead=_lead(voice, advice.points))
    percent, margin = round(100 * advice.risk), math.ceil(100 * advice.margin)
    return voice.say("advice.risk", percent=percent, margin=margin)
