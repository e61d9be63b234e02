"""Sentences for moves, and for what a card does."""

from collections.abc import Sequence
from typing import NamedTuple

from ninetynine._base.fields import tag_of
from ninetynine._engine.values.moves import Draw, Forfeit, Penalty, Play
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._rules.alternatives import runs
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect, reworded, words_of
from ninetynine._rules.rules import Rules, panel_of
from ninetynine._words.labels import any_card_draws, is_first_of_two, plain, play_label
from ninetynine._words.voice import Voice, capitalised

_SHORTEST_RANGE = 3


def tell_move(voice: Voice, move: Play | Forfeit | Draw | Penalty, short: bool) -> str:
    if isinstance(move, Play):
        return voice.line(play_label(voice, move) if short else _sentences(voice, move))
    tokens = voice.tokens(move.tokens) if isinstance(move, Penalty) else ""
    key = f"{'button' if short else 'move'}.{tag_of(type(move))}"
    return voice.line(voice.say(key, name=voice.name(move.seat), tokens=tokens))


class CardLine(NamedTuple):
    """What a house rule says of a card, in its author's words."""

    text: str
    is_whole: bool  # Whether it stands in place of the words for the card's effects.


def rule_line_for(rules: Rules, key: str) -> CardLine | None:
    """Find the line of a card, or else of its rank. ``key`` is as in ``effects``."""
    lines = panel_of(rules).cards
    if not (line := lines.get(key) or lines.get(key.rstrip("SHDC"))):
        return None
    text = line.removeprefix("{effect} ")
    return CardLine(text, text == line)


def is_told_by(line: CardLine | None, effects: Sequence[Effect]) -> bool:
    """Tell whether a rule's line leaves nothing to be said of these effects."""
    return line is not None and (line.is_whole or [*map(str, effects)] == ["+0"])


def tell_if_unusual(voice: Voice, rules: Rules, card: Card, effect: Effect) -> str:
    """Say what a card did, if neither the sheet nor a rule's line says so."""
    printed = playbook_for(rules).effects[card]
    if effect in printed or plain(effect) in map(plain, printed):
        return ""
    if (line := rule_line_for(rules, str(card))) and line.is_whole:
        return ""
    # The events that follow tell of whoever was named.
    bare = reworded(plain(effect), target=False, swap=False, steal=False, deflect=False)
    return tell_effect(voice, bare)


def _sentences(voice: Voice, play: Play) -> str:
    view, effect = voice.view, play.effect
    line = view and rule_line_for(view.rules, str(play.card))
    if view and effect:
        # Only what is on offer is worded, so its conditions need not be.
        draw = effect.draw or int(not any_card_draws(view.rules))
        deflect = effect.deflect and is_first_of_two(view)
        effect = reworded(plain(effect), draw=draw, deflect=deflect)
        if is_told_by(line, [effect]) and len(view.effects_of(play.card)) < 2:
            effect = None
    if effect is None:
        sentences = [voice.say("move.play", card=play.card)]
    else:
        told = tell_effect(voice, effect)
        sentences = [voice.say("move.play_as", card=play.card, effect=told)]
    if line:
        sentences.append(capitalised(voice.own_sentence(line.text)))
    # A play that goes bust is accepted even if it names a seat that does not exist.
    if play.target is not None and voice.has_seat(play.target):
        sentences.append(voice.say("move.target", name=voice.name(play.target)))
    if play.call is not None:
        sentences.append(voice.say("move.call", total=play.call))
    return " ".join(sentences)


def tell_effect(voice: Voice, effect: Effect, last: Effect | None = None) -> str:
    """Say what an effect does, or a range of them that ends in ``last``."""
    parts = [_operation(voice, effect, last or effect)]
    for word, number in words_of(effect):
        if number is None:
            parts.append(voice.say(f"effect.{word}"))
        elif word == "draw":
            key = "effect.draw" if number else "effect.draw_none"
            parts.append(voice.say(key, cards=voice.cards(number)))
    return _with_condition(voice, effect, voice.listed(parts))


def tell_alternatives(voice: Voice, effects: Sequence[Effect]) -> str:
    groups = runs(effects, _SHORTEST_RANGE)
    choices = [tell_effect(voice, group[0], group[-1]) for group in groups]
    return voice.say("common.either").join(choices) or voice.say("effect.unplayable")


def _operation(voice: Voice, effect: Effect, last: Effect) -> str:
    operation: str = effect.operation
    if last is not effect:
        return voice.say(
            f"effect.{operation}_range", low=effect.amount, high=last.amount
        )
    if operation == "add" and effect.amount <= 0:
        operation = "subtract" if effect.amount else "keep"
    return voice.say(f"effect.{operation}", amount=abs(effect.amount))


def _with_condition(voice: Voice, effect: Effect, text: str) -> str:
    low, high = effect.from_total, effect.below_total
    if low is not None and high is not None:
        return voice.say("effect.between", effect=text, low=low, high=high - 1)
    if low is not None:
        return voice.say("effect.from", effect=text, total=low)
    if high is not None:
        return voice.say("effect.below", effect=text, total=high)
    return text
