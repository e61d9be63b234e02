"""Sentences for hints and reviews. They give figures, and never a reason."""

import math

from ninetynine._engine.values.advice import Advice, Mistake
from ninetynine._words.moves import tell_move
from ninetynine._words.voice import Voice


def tell_advice(voice: Voice, advice: Advice, short: bool) -> str:
    move, risk = tell_move(voice, advice.move, short), _risk(voice, advice)
    key = "advice.label" if short else "advice.move"
    return voice.line(voice.say(key, move=move, total=advice.total, risk=risk))


def tell_mistake(voice: Voice, mistake: Mistake) -> str:
    return voice.say(
        "advice.mistake",
        number=mistake.ply + 1,
        played=tell_move(voice, mistake.played.move, True),
        played_risk=_risk(voice, mistake.played),
        better=tell_move(voice, mistake.better.move, True),
        better_risk=_risk(voice, mistake.better),
    )


def _risk(voice: Voice, advice: Advice) -> str:
    percent, margin = round(100 * advice.risk), math.ceil(100 * advice.margin)
    return voice.say("advice.risk", percent=percent, margin=margin)
