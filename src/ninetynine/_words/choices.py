"""Words for choices, and reading one that a person types."""

import contextlib
import re

from ninetynine._base.errors import FormatError
from ninetynine._base.spelling import fold
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.events import ChoiceMade
from ninetynine._engine.values.moves import Choice, Move, Play
from ninetynine._engine.values.options import Option
from ninetynine._rules.card_grammar import FULL_STOPS
from ninetynine._rules.cards import Card
from ninetynine._rules.ranks import SYMBOLS
from ninetynine._rules.referees import STUCK
from ninetynine._words.grammar import grammar_for
from ninetynine._words.moves import card_label, tell_move
from ninetynine._words.voice import Voice, capitalised, own_key


def tell_choice(voice: Voice, choice: Choice | ChoiceMade, *, short: bool) -> str:
    """Give a choice's label with its option."""
    label = voice.foreign(capitalised(label_of(voice, choice)))
    if choice.option is None:
        return label
    option = _tell_option(voice, choice.option, short)
    return voice.say("button.option", label=label, option=option)


def tell_choosing(voice: Voice, choice: Choice, short: bool) -> str:
    """Word a choice as a move: a button's text, or else a sentence."""
    told = tell_choice(voice, choice, short=short)
    return told if short else voice.say("move.choice", choice=told)


def label_of(voice: Voice, choice: Choice | ChoiceMade) -> str:
    if choice.action == STUCK:
        return voice.say("button.stuck")
    return voice.own(choice.label or choice.action.replace("_", " "))


def _tell_option(voice: Voice, option: Option, short: bool) -> str:
    if isinstance(option, int):
        return voice.number(option)
    if isinstance(option, str):
        text, _, last = option.rpartition(", ")
        if not (play := _as_play(last)):
            return voice.foreign(voice.own(option))
        own = [voice.foreign(voice.own(text))] if text else []
        return voice.joined([*own, tell_move(voice, play, True)])
    cards = option if isinstance(option, tuple) else filter(None, [option])
    told = [card_label(voice, c) if short else voice.the_card(c) for c in cards]
    return (voice.joined if short else voice.listed)(told) or voice.cards(0)


def _as_play(option: str) -> Play | None:
    """Read the option that the engine gives each way of playing a card."""
    with contextlib.suppress(FormatError):
        if (
            re.match(r"\S+ [-+=x]\d", option)
            and str(move := Move.parse(option)) == option
        ):
            return move if isinstance(move, Play) else None
    return None


def choices_meant(text: str, view: View, voice: Voice, *, bare: bool) -> list[Choice]:
    """Read ``#2``, or a label and then an option. If ``bare``, an option is enough."""
    typed = fold(text)
    if match := re.fullmatch("# ?([1-9][0-9]{0,5})", typed):
        return [*view.choices[int(match[1]) - 1 : int(match[1])]]
    # Options may differ in letter case alone, as players' names can.
    if exact := [
        c for c in view.choices if text.strip() in (str(c), bare and c.option)
    ]:
        return exact
    for folded in dict.fromkeys([typed, typed.rstrip(FULL_STOPS)]):
        if meant := [c for c in view.choices if _means(folded, c, voice, bare)]:
            return meant
    return []


def _means(typed: str, choice: Choice, voice: Voice, bare: bool) -> bool:
    names = choice.action, choice.label or choice.action, label_of(voice, choice)
    for name in {*map(fold, names), *map(own_key, names)}:
        if typed == name:
            return True
        rest = re.fullmatch(rf"{re.escape(name)}(?: ?: ?| )(.+)", typed)
        if rest and _is_option(rest[1], choice.option, voice):
            return True
    return bare and _is_option(typed, choice.option, voice)


def _is_option(typed: str, option: Option, voice: Voice) -> bool:
    if option is None:
        return False
    if typed == fold(_tell_option(voice, option, True)):
        return True
    if isinstance(option, str):
        suits = (s for s, symbol in SYMBOLS.items() if option in (s, symbol))
        is_suit = any(_is_card(f"a {typed}", Card.parse(f"A{s}"), voice) for s in suits)
        return is_suit or typed == fold(option)
    if isinstance(option, int):
        return typed.removeprefix("+") == str(option)
    if isinstance(option, Card):
        return _is_card(typed, option, voice)
    words = re.split(" ?[,،] ?" if re.search("[,،]", typed) else " ", typed)
    return len(words) == len(option) and all(
        _is_card(word, card, voice) for word, card in zip(words, option, strict=True)
    )


def _is_card(typed: str, card: Card, voice: Voice) -> bool:
    found = grammar_for(voice.language).readings(typed, (), [card] if card.name else [])
    return any(card in each.cards and each[1:] == _CARD_ALONE for each in found)


_CARD_ALONE = ("", frozenset[object](), None, None)
