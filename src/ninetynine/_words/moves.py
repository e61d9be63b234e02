"""Sentences and short labels for moves."""

from ninetynine._base.fields import tag_of
from ninetynine._engine.values.moves import Draw, Forfeit, Penalty, Play
from ninetynine._rules.cards import Card
from ninetynine._rules.ranks import SYMBOLS
from ninetynine._words.effects import effect_label, tell_effect
from ninetynine._words.voice import Voice


def tell_move(voice: Voice, move: Play | Forfeit | Draw | Penalty, short: bool) -> str:
    if isinstance(move, Play):
        return voice.line(_label(voice, move) if short else _sentences(voice, move))
    tokens = voice.tokens(move.tokens) if isinstance(move, Penalty) else ""
    key = f"{'button' if short else 'move'}.{tag_of(type(move))}"
    return voice.line(voice.say(key, name=voice.name(move.seat), tokens=tokens))


def card_label(voice: Voice, card: Card) -> str:
    if card.suit is None:
        return voice.card(card)
    return voice.sum(f"{card.rank}{SYMBOLS[card.suit]}")


def _sentences(voice: Voice, play: Play) -> str:
    if play.effect is None:
        sentences = [voice.say("move.play", card=play.card)]
    else:
        effect = tell_effect(voice, play.effect)
        sentences = [voice.say("move.play_as", card=play.card, effect=effect)]
    if play.target is not None:
        sentences.append(voice.say("move.target", name=voice.name(play.target)))
    if play.call is not None:
        sentences.append(voice.say("move.call", total=play.call))
    return " ".join(sentences)


def _label(voice: Voice, play: Play) -> str:
    parts = [card_label(voice, play.card)]
    if play.effect is not None:
        parts.append(effect_label(voice, play.effect))
    if play.target is not None:
        parts += ["←" if voice.language.right_to_left else "→", voice.name(play.target)]
    if play.call is not None:
        parts += ["=", voice.number(play.call)]
    return " ".join(parts)
